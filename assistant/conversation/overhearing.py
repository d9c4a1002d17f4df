"""Whether talk that an open microphone picked up is meant for us. Nearly all of it is not."""

from __future__ import annotations

from typing import Any

from assistant.conversation.catalog import MODIFY, move_for
from assistant.conversation.confidence import SURE_OVERHEARD
from assistant.conversation.references import default_actor
from assistant.conversation.talk import Talk
from assistant.games.kit import Move
from assistant.language.frames import FOREIGN, Frame, Heard

_WRITING = ("damage", "heal", "edit", "spend", "rest")


def requests_in(heard: Heard, talk: Talk) -> list[Frame]:
    """All that are clear, or none if one that would change a sheet is not: half of a blow is a wrong one."""
    clear: list[Frame] = []
    for frame in heard.frames:
        move = move_for(talk.game, frame)
        if _is_clear(frame, move, talk, follows=bool(clear)):
            clear.append(frame)
        elif clear and frame.verb == clear[-1].verb:
            return []
    return clear


def _is_clear(frame: Frame, move: Move[Any] | None, talk: Talk, *, follows: bool) -> bool:
    if frame.confidence < SURE_OVERHEARD or frame.mood not in ("plain", "odds") or frame.find(FOREIGN):
        return False
    if move is None:
        return follows and frame.verb == MODIFY
    people = [slot for slot in frame.find("person") if slot.role == "who"]
    if not move.overheard or any(slot.value == "stranger" for slot in people):
        return False
    if move.intent == "spotlight":
        return any(slot.names for slot in people)
    if move.intent not in _WRITING or "who" not in move.roles:
        return True
    # It changes a sheet, so the sentence itself must say whose.
    if not people:
        return follows
    lit = default_actor(talk) or []
    mine = {"you": bool(lit) and talk.sheet(lit[0]).side == "party", "i": talk.role != "dm"}
    named = [slot for slot in people if slot.names or slot.value in ("party", "foes")]
    return bool(named) or all(mine.get(slot.value, follows) for slot in people)
