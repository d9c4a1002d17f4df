"""Names the move of a stretch of words: the classifier's chances, held to the words that call each move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.games.kit import Mention, Move
from assistant.language.classifier import Classifier
from assistant.language.features import features
from assistant.language.mentions import Finder, Reading

LIKELY = 0.5
TYPED_ONLY = 0.8  # a confidence that is enough when typed, and not when overheard
UNCALLED = 0.15  # what a move's chance is worth when none of its calling words was said
# These are requests only when nothing else in the turn is: "Ralph is up, give me a luck save" is one request.
YIELDING = {"revisit", "spotlight", "help", "ask_rule"}
_GROUPS = ("party", "foes", "all", "stranger")


@dataclass(frozen=True, eq=False)
class Guess:
    reading: Reading
    start: int
    end: int
    label: str
    chance: float
    move: Move[Any] | None
    verb: Mention | None
    borrowed: bool = False  # its move is that of the request before it
    runner_up: Guess | None = None  # the likeliest move, where it seems to be chatter

    @property
    def strong(self) -> bool:
        return bool(self.move and self.verb and self.chance >= LIKELY and self.move.intent not in YIELDING)

    @property
    def lows(self) -> list[str]:
        return [word.low for word in self.reading.words[self.start : self.end]]

    @property
    def chat(self) -> int:
        """How many of its words mean nothing in the game."""
        return sum(word.plain for word in self.reading.words[self.start : self.end])

    @property
    def mentions(self) -> list[Mention]:
        return [m for m in self.reading.mentions if self.start <= m.start < self.end]

    @property
    def firm(self) -> list[Mention]:
        return [m for m in self.mentions if m.kind not in self.reading.loose]

    @property
    def needs(self) -> list[tuple[str, ...]]:
        """The kinds that would give each thing that its move must be told, people aside."""
        readers = self.move.request.readers().values() if self.move else ()
        return [reader.kinds for reader in readers if reader.question and reader.kinds and not reader.role]

    @property
    def essentials(self) -> set[tuple[str, Any]]:
        kinds = {kind for options in self.needs for kind in options}
        return {(m.kind, m.value) for m in self.mentions if m.kind in kinds or (m.kind == "dice" and "number" in kinds)}

    @property
    def complete(self) -> bool:
        kinds = {"number" if kind == "dice" else kind for kind, _ in self.essentials} | {m.kind for m in self.mentions}
        return all(kinds & set(options) for options in self.needs)

    @property
    def subject(self) -> set[Any]:
        return {
            m.names or m.value
            for m in self.firm
            if m.kind == "person" and (m.names or m.value in _GROUPS)
            if self.verb is None
            or m.start < self.verb.end
            or self.reading.words[m.start - 1].low in ("for", "from", "to")
        }

    @property
    def named(self) -> bool:
        return bool(self.subject - {"stranger"})


class Guesser:
    def __init__(self, classifier: Classifier, moves: Mapping[str, Move[Any]], finder: Finder) -> None:
        self.classifier, self.moves, self.finder = classifier, moves, finder

    def guess(self, reading: Reading, start: int, end: int) -> Guess:
        mentions = [m for m in reading.mentions if start <= m.start and m.end <= end]
        seen = start, end
        supposed = next((m.end for m in mentions if m.kind == "suppose"), None)
        if supposed and any(m.names and m.start >= supposed for m in mentions):  # a request, dressed as a question
            seen = supposed, end - (reading.words[end - 1].low == "?")
        chances = self.classifier.chances(features(reading, *seen, self.finder, self.classifier.rows))
        mentions.sort(key=lambda mention: mention.denied)
        verbs: dict[str, Mention | None] = {}
        chances = {label: chance for label, chance in chances.items() if chance > 1e-4}
        for label in chances:
            if move := self.moves.get(label):
                verbs[label] = next(move.calls(mentions), None)
                chances[label] *= 1 if verbs[label] else UNCALLED
        label = max(chances, key=chances.__getitem__)
        chance = chances[label] / sum(chances.values())
        guess = Guess(reading, start, end, label, chance, self.moves.get(label), verbs.get(label))
        called = [other for other in chances if verbs.get(other) and self.moves[other].intent not in YIELDING]
        if guess.move or not called:
            return guess
        second = max(called, key=chances.__getitem__)
        share = chances[second] / sum(chances.values())
        return replace(guess, runner_up=Guess(reading, start, end, second, share, self.moves[second], verbs[second]))

    def is_request(self, reading: Reading, start: int, end: int) -> bool:
        guess = self.guess(reading, start, end)
        return guess.strong and guess.complete
