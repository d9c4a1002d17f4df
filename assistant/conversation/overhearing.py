"""Whether talk that an open microphone picked up is meant for us. Nearly all of it is not."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.conversation.catalog import MODIFY, move_for
from assistant.conversation.confidence import CERTAIN_OVERHEARD, SURE_OVERHEARD, SURE_OVERHEARD_CALL
from assistant.conversation.references import default_actor
from assistant.conversation.talk import Talk
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Move
from assistant.language.frames import CALL, FOREIGN, TEXT, Frame, Heard

_WRITING = ("damage", "heal", "edit", "spend", "rest")


def requests_in(heard: Heard, talk: Talk) -> list[Frame]:
    """All that are clear, or none if one that would change a sheet is not: half of a blow is a wrong one."""
    clear: list[Frame] = []
    for frame in heard.frames:
        move = move_for(talk.game, frame)
        if _is_clear(_with_later_you(frame, heard), move, talk, follows=bool(clear)):
            clear.append(frame)
        elif clear and frame.verb == clear[-1].verb:
            return []
    return clear


def _with_later_you(frame: Frame, heard: Heard) -> Frame:
    """Harm is theirs who is told of more harm, or called on to save, in the same breath."""
    if frame.verb != "damage" or frame.has("who") or heard.named:
        return frame
    later = (each for each in heard.frames if each.start > frame.start and each.verb in ("damage", "save"))
    you = [slot for each in later for slot in each.find("person") if (slot.role, slot.value) == ("who", "you")]
    return replace(frame, slots=(*frame.slots, *you[:1]))


def _level(frame: Frame, *, follows: bool) -> float:
    """Talk is full of skills' names, so it takes less to believe a roll that is put as a call for one."""
    if frame.verb not in ("check", "save") or not frame.has("tested"):
        return SURE_OVERHEARD
    if all(slot.kind == TEXT for slot in frame.slots if slot.role == "tested"):
        return CERTAIN_OVERHEARD
    return SURE_OVERHEARD_CALL if frame.find(CALL) else SURE_OVERHEARD if follows else CERTAIN_OVERHEARD


def _is_clear(frame: Frame, move: Move[Any] | None, talk: Talk, *, follows: bool) -> bool:
    if frame.confidence < _level(frame, follows=follows) or frame.mood not in ("plain", "odds") or frame.find(FOREIGN):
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
    if not (follows or frame.unused or any(slot.role not in ("who", "amount") for slot in frame.slots)):
        return False  # a name and a number might be of anything
    owning = listed_as(talk.game, "determiner")
    if move.intent == "damage" and all(s.value in ("you", "i") and s.text.lower() in owning for s in people):
        return False  # it is of something of theirs, and no harm to them
    lit = default_actor(talk) or []
    mine = {"you": bool(lit) and talk.sheet(lit[0]).side == "party", "i": talk.role != "dm"}
    named = [slot for slot in people if slot.names or slot.value in ("party", "foes")]
    return bool(named) or all(mine.get(slot.value, follows) for slot in people)
