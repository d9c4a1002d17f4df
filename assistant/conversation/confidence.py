"""Whether to act on a request, ask first, or leave it alone. A wrong act is worse than a question.

The reader's card gives its error rate at each of these levels.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.errors import Refusal
from assistant.games.kit import Game, Move, Request, listed
from assistant.games.kit.wording import capitalised
from assistant.language.frames import FIGURES, FOREIGN, PEOPLE, Frame, Slot

WORTH_ASKING = 0.2
SURE = 0.4
SURE_TO_WRITE = 0.5  # for what changes a sheet without a roll
SURE_OVERHEARD = 0.85
SURE_OVERHEARD_CALL, CERTAIN_OVERHEARD = (
    0.7,
    0.98,
)  # for a check or a save that is put as a call, and for one that is not
_WRITING = {"damage", "heal", "edit", "spend", "rest"}


class NotForUs(Exception):
    """Overheard talk that is no request."""


def check_words(frame: Frame, game: Game) -> None:
    if foreign := frame.find(FOREIGN):
        raise Refusal(f"'{foreign[0].text}' is from another game: {game.title} has no such thing. Try 'help'.")


def is_sure(frame: Frame, move: Move[Any]) -> bool:
    return frame.mood != "maybe" and frame.confidence >= (SURE_TO_WRITE if move.intent in _WRITING else SURE)


def is_story(frame: Frame, move: Move[Any] | None) -> bool:
    """Beside a clear request: a doubtful one that names people, and lacks all else that its move needs."""
    if frame.has("text") and all(slot.role in ("", "text") for slot in frame.slots):
        return frame.confidence < SURE  # any words at all can be a text
    if frame.verb == "flee" and {slot.value for slot in frame.find("person")} == {"stranger"}:
        return True  # the onlookers scatter
    if any(slot.role not in ("", *PEOPLE) for slot in frame.slots) or (frame.has("who") and frame.has("target")):
        return frame.confidence < WORTH_ASKING
    needs_more = move is not None and any(spec.question and not spec.role for spec in move.request.specs().values())
    bare = not any(slot.role for slot in frame.slots)
    if bare and frame.unused and move and any(spec.question for spec in move.request.specs().values()):
        return frame.confidence < SURE_OVERHEARD
    return frame.confidence < (
        SURE_OVERHEARD if needs_more and frame.unused else SURE_TO_WRITE if bare or frame.unused > 1 else SURE
    )


def is_cause(frame: Frame, harm: Frame) -> bool:
    """Beside stated damage, a blow with no figure and no attacker from the table only tells how it came about."""
    blows = ("attack", "grapple", "cast", "damage") if frame.start > harm.start else ("attack", "grapple")
    if frame is harm or not harm.has("amount") or frame.verb not in blows:
        return False
    hurt, struck = (
        {name for slot in each.slots if slot.role == role for name in slot.names}
        for each, role in ((harm, "who"), (frame, "target"))
    )
    is_its_own = frame.start < harm.start or bool(hurt and struck - hurt)  # "the ogre takes 7, then it bites Pip"
    if is_its_own and frame.has("who") and frame.confidence >= SURE_OVERHEARD:
        return False
    return not frame.find(*FIGURES) and not any(slot.names for slot in frame.slots if slot.role == "who")


def is_bedtime(frame: Frame, later: Sequence[Frame]) -> bool:
    """Before a night's sleep, what they doubtfully take off only sets the scene."""
    sleeps = any(each.verb == "sleep" and each.confidence >= SURE_OVERHEARD for each in later)
    return sleeps and frame.verb == "unequip" and frame.confidence < SURE_OVERHEARD


def confirmation(move: Move[Any], request: Request, left: Sequence[Slot], text: str) -> str:
    what = request.describe(move.title)
    if what.endswith(" "):  # the description trails off, since nothing was given to do
        raise Refusal(
            f"That sounded like {move.title}, but I couldn't tell what. Nothing has changed. Try other words."
        )
    if left:
        return (
            f"I have this much: {what}. What about {quoted(left, text)}? Say it another way, or 'yes' to go on without."
        )
    return f"{capitalised(what)}?"


def quoted(slots: Sequence[Slot], text: str) -> str:
    """A bare figure comes with the word after it, which tells the DM which one is meant."""

    def words(slot: Slot) -> str:
        following = text[slot.end :].split(" ")[1:2] if slot.kind in FIGURES and text[slot.end :][:1] == " " else []
        return " ".join([slot.text, *(word.strip(",.!?;") for word in following if len(word) > 3)])

    return listed(f"'{words(slot)}'" for slot in slots[:4])
