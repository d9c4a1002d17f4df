"""A question that waits, and what a later turn says to it: an answer, a wave of the hand, or something else."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass, field, replace
from typing import Any

from rapidfuzz import fuzz, utils

from assistant.campaign.connection import to_json
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import REPLIES, move_for, moves_for
from assistant.conversation.confidence import SURE, SURE_OVERHEARD, SURE_TO_WRITE
from assistant.conversation.mishearing import WHICH
from assistant.conversation.references import References, side_of
from assistant.conversation.reworking import recast
from assistant.conversation.talk import Talk
from assistant.games.kit import Move
from assistant.games.kit.scene import Question
from assistant.games.kit.turns import SIDES
from assistant.language.frames import FIGURES, TEXT, Frame, Heard, Slot

CONFIRM = "confirm"
_SORRY = "Sorry, I didn't follow. "
ANSWER_ALOUD = 45  # seconds, after which an overheard "yes" is about something else
SHORT = 4  # words that can be a name or a choice, whatever the reader made of them


@dataclass
class Open:
    """With all that is needed to run its turn again."""

    heard: str
    entities: list[dict[str, Any]] = field(default_factory=list)
    orders: list[dict[str, Any]] = field(default_factory=list)  # in place of entities, for a typed turn
    number: int = 0  # of the request that asked
    move: str = ""
    key: str = ""
    text: str = ""
    expects: str = ""
    choices: list[str] = field(default_factory=list)
    answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # by request, then by key
    given: dict[str, dict[str, Any]] = field(default_factory=dict)  # by request: fields that came with an answer
    dice: list[Any] = field(default_factory=list)
    doubtful: bool = False
    either: dict[str, Any] = field(default_factory=dict)  # mishearing.Readings
    overheard: bool = False
    at: float = 0


@dataclass(frozen=True)
class Answer:
    value: Any
    given: dict[str, Any] = field(default_factory=dict)  # other fields that came with it: "five, sharp"
    words: dict[str, Any] = field(default_factory=dict)  # by "kind:" and their kind, for the questions still to come


class Dropped(Exception):
    """The question was waved away."""


def offers(waiting: Open, text: str, talk: Talk) -> bool:
    """Whether `chosen` can take these words as they stand."""
    if waiting.expects in ("person", "people"):
        return talk.knows(text) or (waiting.expects == "people" and bool(_side_called(text, talk)))
    known = {"yes": ["yes", "no"], "choice": waiting.choices}.get(waiting.expects)
    return text in (known or talk.game.vocabulary.values(waiting.expects))


def chosen(waiting: Open, heard: Heard, talk: Talk) -> Answer:
    """A button's answer."""
    if waiting.key == CONFIRM and heard.text == "no":
        raise Dropped
    if waiting.expects == "people":
        return Answer([heard.text] if talk.knows(heard.text) else _side_called(heard.text, talk))
    return Answer(heard.text == "yes" if waiting.expects == "yes" else heard.text)


def _side_called(text: str, talk: Talk) -> list[str]:
    return next((side_of(talk, side) for side, called in SIDES.items() if called == text), [])


def answer_to(waiting: Open, heard: Heard, talk: Talk) -> Answer | None:
    """None if the speaker has moved on. Raises Question to ask again."""
    overheard, move = talk.asker.overheard, moves_for(talk.game).get(waiting.move)
    if move is None or (overheard and time.time() - waiting.at > ANSWER_ALOUD):
        return None
    frame = _reply_in(heard, waiting, talk)
    needed = SURE_TO_WRITE if frame and frame.verb in ("yes", "no") and not frame.unused else SURE_OVERHEARD
    if frame is None or (overheard and (frame.confidence < needed or waiting.expects == "text")):
        return None
    if frame.verb == "undo" and any(entry.status != "asked" for entry in talk.campaign.journal.latest(limit=1)):
        return None  # other talk has come between, so it is not the question that is taken back
    if frame.verb in ("cancel", "undo") or (frame.verb == "no" and not frame.has("who", "amount", "option", "tested")):
        if frame.verb == "no" and waiting.expects == "yes" and waiting.key != CONFIRM:
            return Answer(False)
        raise Dropped
    if answer := _Reply(waiting, frame, move, talk).answer():
        return answer
    if overheard or frame.verb not in REPLIES or len(heard.text.split()) > SHORT:
        return None
    raise Question(waiting.key, f"{_SORRY}{waiting.text.removeprefix(_SORRY)}", waiting.expects, waiting.choices)


def _reply_in(heard: Heard, waiting: Open, talk: Talk) -> Frame | None:
    """The whole turn as one reply, unless some of it is a request of its own."""
    text, frames = heard.text, heard.frames
    if not frames or (waiting.expects == "text" and text.strip(" .!").lower() in waiting.choices):
        short = len(text.split()) <= SHORT and not talk.asker.overheard and waiting.expects != "yes"
        return Frame("answer", "plain", 1.0, 0, len(text)) if short else None
    for frame in frames:
        move = move_for(talk.game, frame)
        mends = frame.verb in ("correct", "again", "undo", "modify") or (frame.verb == "spotlight" and not frame.unused)
        restates = move is not None and move.name == waiting.move and not frame.has("who", "target")
        vague = frame.confidence < SURE and not (frame.has("who") and frame.has("target"))
        if not (frame.verb in REPLIES or mends or restates or vague):
            return None
    slots = tuple(slot for frame in frames for slot in frame.slots)
    return replace(frames[0], end=frames[-1].end, slots=slots)


class _Reply:
    def __init__(self, waiting: Open, frame: Frame, move: Move[Any], talk: Talk) -> None:
        self.waiting, self.frame, self.talk = waiting, frame, talk
        self.binding = Binding(move, frame, talk)

    def answer(self) -> Answer | None:
        waiting, binding = self.waiting, self.binding
        readers = {"yes": self._yes, "choice": self._choice, "text": self._text}
        readers |= dict.fromkeys(("person", "people"), self._people)
        readers |= dict.fromkeys(("number", "dice", "amount"), self._figure)
        value = readers.get(waiting.expects, self._term)()
        answering = set(binding.used)
        confirming = waiting.key in (CONFIRM, WHICH)  # either may be met with another value altogether
        # A stray number never replaces the one that was said before.
        given = (
            {}
            if waiting.expects == "text"
            else binding.details(bare_numbers=confirming or self.frame.verb == "correct")
        )
        given |= recast(binding, None) if confirming else {}
        if value is None:
            value = True if confirming and given else given.get(waiting.key.removeprefix("field:"))
        if value is None:
            return None
        named = [slot for slot in self.frame.find(*self.talk.game.vocabulary.named) if slot not in answering]
        words = {f"kind:{slot.kind}": slot.value for slot in named}
        return Answer(value, json.loads(to_json(given)), words)

    def _first(self, *kinds: str) -> Slot | None:
        found = sorted(self.frame.find(*kinds), key=lambda slot: not slot.role)
        return self.binding.use(found[0])[0] if found else None

    def _yes(self) -> bool | None:
        return {"yes": True, "again": True, "no": False if self.waiting.key != CONFIRM else None}.get(self.frame.verb)

    def _figure(self) -> Any:
        whole = self.waiting.expects == "number"
        found = self._first(*FIGURES[: 2 - whole])
        return found and (found.value if whole else str(found.value))

    def _text(self) -> str | None:
        if self.frame.verb in ("yes", "no"):
            return None
        marked = [slot.text for slot in self.frame.find(TEXT) if slot.role in ("name", "text", "thing", "who")]
        return marked[0] if marked else self.talk.heard.text.strip(" .!") or None

    def _term(self) -> Any:
        expects, vocabulary = self.waiting.expects, self.talk.game.vocabulary
        if found := self._first(expects):
            return found.value
        if numbers := [slot for slot in self.frame.find("number") if slot.value in vocabulary.values(expects)]:
            return self.binding.use(numbers[0])[0].value
        if expects not in vocabulary.templates and expects != "length":  # a name of the DM's own
            return next((words.lower() for words in self.frame.words("thing")), None)
        return self._by_place()

    def _choice(self) -> str | None:
        words = self.talk.heard.text
        spoken = {str(slot.value).lower() for slot in self.frame.slots if not slot.denied}
        spoken |= {name.lower() for name in self.frame.names()}
        scores = {
            choice: 101
            if choice.lower() in spoken
            else fuzz.token_set_ratio(words, choice, processor=utils.default_process)
            for choice in self.waiting.choices
        }
        best = [choice for choice, score in scores.items() if score == max(scores.values()) and score >= 85]
        long_words = {word for word in utils.default_process(words).split() if len(word) > 3}
        shared = [choice for choice in self.waiting.choices if long_words & set(choice.lower().split())]
        chosen = next((found[0] for found in (best, shared) if len(found) == 1), None) or self._by_place()
        if chosen:
            self.binding.use(*(slot for slot in self.frame.slots if slot.text.lower() in chosen.lower()))
        return chosen

    def _by_place(self) -> str | None:
        choices, slots = self.waiting.choices, self.frame.slots
        picks = [slot.pick or slot.number for slot in slots if slot.kind == "person"]
        placing = ("pick",) if self.waiting.key == WHICH else ("pick", "number")  # to "13, or 30?", 2 is no place
        picks += [slot.value for slot in slots if slot.kind in placing]
        pick = next(filter(None, picks), None)
        if pick == "last" and choices:
            return choices[-1]
        if not isinstance(pick, int) or pick < 1:
            return None
        self.binding.use(*self.frame.find("number"))
        return (
            next((choice for choice in choices if str(pick) in choice.split()), None)
            or "".join(choices[pick - 1 : pick])
            or None
        )

    def _people(self) -> Any:
        waiting, talk = self.waiting, self.talk
        choices = [name for name in waiting.choices if talk.knows(name)]
        references = References(talk, self.frame, choices)
        people = [slot for slot in self.frame.find("person") if slot.role != "except" and slot.value != "stranger"]
        named = [slot for slot in talk.heard.named if not self.frame.has("except")]
        try:
            names = references.names(self.binding.use(*people) or named) if people or named else None
        except Question as doubt:
            text = f"That doesn't single one out. {waiting.text}"
            raise Question(waiting.key, text, waiting.expects, doubt.choices) from None
        if names is None and self.frame.has("except"):
            names = references.without_exceptions(choices)
        if names is None and (state := self._first("condition")):
            names = [name for name in choices if talk.sheet(name).has(state.value)]
        if not names and (placed := self._by_place()):
            names = [placed]
        if names and len(names) > 1 and waiting.expects == "person":
            raise Question(waiting.key, f"One at a time for that. {waiting.text}", "person", names)
        return (names[0] if waiting.expects == "person" else names) if names else None
