"""Requests that describe someone who is new or offstage, and the leniency that a pasted stat block gets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from assistant.conversation.catalog import moves_for, verbs_for
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.common import encounters, library, preparation
from assistant.games.common.newcomers import kin_of
from assistant.games.common.offstage import remembered
from assistant.games.common.supplies import counter_name, listed_as
from assistant.games.kit import Move
from assistant.games.kit.gear import things_of
from assistant.games.kit.nouns import fitting, is_same, singular
from assistant.games.kit.scene import Question
from assistant.language.frames import FIGURES, TEXT, Frame, Slot

MAKING = ("add", "prep", "library")
_CHANGING = ("lose", "set", "raise", "lower")
_GIVING = ("give", "equip", "learn", "forget", *_CHANGING)
_PRONOUNS = ("it", "they", "he", "she")


def begin(talk: Talk, frame: Frame, move: Move[Any]) -> None:
    """Prepared creatures are seated only for requests that may be about them. A copy's model stays the one meant."""
    if move.intent != "edit":
        talk.file_drafts()
    elif frame.verb in _GIVING and talk.role == "dm" and not talk.newcomers:
        who = next((slot for slot in frame.find("person") if slot.role == "who"), None)
        if who and who.value == "stranger":
            preparation.reopen(talk, who.text)
        elif (not who or who.value in _PRONOUNS) and not talk.steps and not talk.heard.named:
            latest = next(talk.entries("live", "look"), None)
            requests = [asked["request"] for asked in latest.data.get("asked", [])] if latest else []
            things = frame.words("thing") if not who and frame.verb in _CHANGING else []
            for name in latest.data.get("drafted", [])[-1:] if latest else []:
                bare = len(requests) == 1 and not requests[0].get("figures")
                if not (any(request.get("like") for request in requests) or (bare and kin_of(talk, name))):
                    preparation.reopen(talk, name, having=things)


def as_meant(talk: Talk, frame: Frame) -> Frame:
    """More of a sort that is not at the table are new ones. A change to a spell or a feat is not one to their gear."""
    frame = _with_model(talk, frame) if frame.verb == "copy" and not (talk.newcomers or talk.drafts) else frame
    frame = _as_prepared(talk, frame) if frame.verb == "add" and talk.role == "dm" else frame
    frame = _as_more_on_them(talk, frame) if frame.verb == "add" and talk.newcomers else frame
    frame = _as_counted(talk, frame) if frame.verb == "give" else frame
    absent = [slot.text for slot in frame.find("person") if (slot.role, slot.value) == ("who", "stranger")]
    if frame.verb == "look" and absent and talk.role == "dm" and remembered(talk, absent[0]):
        return replace(frame, verb="list_prep", slots=tuple(s for s in frame.find(TEXT) if s.role == "who"))
    if frame.verb == "learn" and {words.lower() for words in frame.words("thing")} & set(listed_as(talk.game, "back")):
        raise Refusal("Which skill or spell is that? Say it again with its name.")
    if frame.verb == "copy" and absent and not (frame.has("name") or talk.newcomers or talk.drafts):
        said = (replace(s, role="name") if s.role == "who" else s for s in frame.slots if s.kind != "person")
        return replace(frame, verb="add", slots=tuple(said)) if remembered(talk, singular(absent[0])) else frame
    for name in frame.words("thing")[: frame.verb == "set"]:
        for sheet in map(talk.sheet, frame.names()[:1] or talk.actors[:1]):
            known = any(is_same(name, word) for words in sheet.words().values() for word in words)
            if known and not fitting(name, [thing.item.name for thing in things_of(talk.game.outfit, sheet)]):
                return replace(frame, verb="learn") if "learn" in verbs_for(talk.game) else frame
    return frame


def _is_definite(frame: Frame) -> bool:
    return any(slot.value == "the" for slot in frame.find("determiner"))


def _as_more_on_them(talk: Talk, frame: Frame) -> Frame:
    """After "two wolves come with it", "the wolves have 8 hit points" adds no more of them."""
    names = frame.words("name")
    if not (len(names) == 1 and _is_definite(frame) and frame.has("value") and fitting(names[0], talk.newcomers)):
        return frame
    slots = [replace(slot, role="who") if slot.role == "name" else slot for slot in frame.slots]
    said = next(slot for slot in slots if (slot.role, slot.kind) == ("who", TEXT))
    return replace(frame, verb="set", slots=(*slots, replace(said, kind="person", value="stranger")))


def _as_counted(talk: Talk, frame: Frame) -> Frame:
    """The one figure of a coin or a supply is how many: "Gold: 18"."""
    things, figures = frame.words("thing"), frame.find(*FIGURES)
    alone = len(things) == len(figures) == 1 and figures[0].kind == "number" and not frame.has("field", "amount")
    if not (alone and counter_name(talk, things[0].lower())):
        return frame
    return replace(frame, slots=tuple(replace(s, role="amount") if s.role == "value" else s for s in frame.slots))


def _as_prepared(talk: Talk, frame: Frame) -> Frame:
    """One who comes on by name alone may be waiting offstage: an encounter, a boss put away, or "the wight"."""
    names = frame.words("name")
    if len(names) != 1 or frame.has("amount", "value", "trait") or remembered(talk, singular(names[0])):
        return frame
    if not encounters.is_waiting(talk, names[0], loosely=_is_definite(frame)) or fitting(names[0], talk.cast.names):
        return frame
    slots = (replace(slot, role="thing") for slot in frame.slots if slot.role == "name" and slot.kind == TEXT)
    return replace(frame, verb="start_encounter", slots=tuple(slots))


def _with_model(talk: Talk, frame: Frame) -> Frame:
    """More "of those" are of the foe that this turn names, that the last one saved, or that was last spoken of."""
    if any(slot.role == "who" and slot.value not in ("it", "they", "some") for slot in frame.find("person")):
        return frame
    latest = next(talk.entries("live", "look"), None)
    saved = latest.data.get("drafted", [])[-1:] if latest else []
    spoken = [name for slot in talk.heard.named for name in slot.names] + ([] if saved else talk.stage.recent[:2])
    foes = [name for name in spoken if talk.knows(name) and talk.sheet(name).side == "foes"][:1]
    if not (foes or saved):
        return frame
    name, slots = (foes or saved)[0], [slot for slot in frame.slots if slot.role != "who"]
    words = Slot("who", TEXT, name, name, frame.start, frame.start + 1)
    person = replace(words, kind="person", value="name" if foes else "stranger", names=tuple(foes))
    return replace(frame, slots=(words, person, *slots))


def lesson_for(talk: Talk, frame: Frame) -> tuple[Move[Any], dict[str, Any]] | None:
    """The move that teaches a spell in the library, and the figures that it was saved with."""
    names = frame.words("thing") if frame.verb == "learn" else []
    kept = library.look_up(talk, "lesson", names[0]) if names else None
    move = moves_for(talk.game).get(kept["move"]) if kept else None
    return (move, {k: v for k, v in kept["request"].items() if k in move.request.__fields__}) if kept and move else None


def is_pasted(talk: Talk, frame: Frame) -> bool:
    return talk.pasted and (frame.verb in MAKING or (bool(talk.newcomers) and not frame.names()))


def leave_out(talk: Talk, frame: Frame, slots: Sequence[Slot]) -> None:
    """Each figure, with the name that it stood beside."""
    for slot in slots:
        named = [each for each in frame.slots if each.kind == TEXT and (each.holds(slot) or each is slot)] or [slot]
        talk.unplaced.append(talk.heard.text[min(s.start for s in named) : max(s.end for s in named)])


@contextmanager
def lenient(talk: Talk, frame: Frame) -> Iterator[None]:
    """A line of a stat block that can't go on the sheet is noted there, and stops nothing."""
    if not is_pasted(talk, frame):
        yield
        return
    before, counts = [talk.sheet(name).copy(deep=True) for name in talk.newcomers], (len(talk.steps), len(talk.asked))
    try:
        yield
    except (Refusal, Question):
        if frame.verb in MAKING:
            raise
        for sheet in before:
            talk.replace(sheet)
        del talk.steps[counts[0] :], talk.asked[counts[1] :]
        talk.unplaced.append(talk.heard.text[frame.start : frame.end])
    talk.unplaced += _unread_lines(talk, frame)
    notes = [note for words in talk.unplaced if (note := " ".join(words.strip(" *_#|>-.,;").replace("*", "").split()))]
    for name in talk.actors:
        about = talk.sheet(name).described_as
        talk.sheet(name).described_as = about.copy(update={"notes": list(dict.fromkeys([*about.notes, *notes]))})
    talk.unplaced = []


def _unread_lines(talk: Talk, frame: Frame) -> list[str]:
    """Whole lines with nothing marked, from this request to the next."""
    text, start = talk.heard.text, 0
    end = next((each.start for each in talk.frames if each.start > frame.start), len(text))
    marked = [slot for each in talk.frames for slot in each.slots if slot.role]
    first = min((slot.start for slot in frame.slots if slot.role and slot.start >= frame.start), default=frame.start)
    lines = []
    for line in text.split("\n"):
        stop = start + len(line)
        if first < start and stop <= end and not any(start <= slot.start < stop for slot in marked):
            lines += [line] * (len(line.strip(" *_#:").split()) > 1 and any(map(str.isalpha, line)))
        start = stop + 1
    return lines
