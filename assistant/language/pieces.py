"""Where a sentence pauses, and what its "no" and "except" reach."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from assistant.games.kit import Mention
from assistant.games.kit.said import Word
from assistant.language.tokens import SMALL_WORDS, Token

PAUSES = {",", ".", "!", "?", ";", ":", "--", "(", ")"}
STOPS = {".", "!", "?", ";"}
JOINERS = {"and", "then", "so", "but", "while", "because", "meanwhile", "whilst"}
NEGATORS = {"no", "not", "n't", "never", "without", "nobody", "nor", "neither", "except", "excluding", "ignoring"}
_EXCEPTIONS = (["but"], ["except"], ["bar"], ["besides"], ["apart", "from"], ["other", "than"], ["except", "for"])
_DENIAL_REACH = 6  # words


class Pieces:
    """A pause ends a piece, and a conjunction begins one, unless they only separate the items of a list."""

    def __init__(self, tokens: list[Token], mentions: list[Mention], loose: set[str]) -> None:
        self.tokens = tokens
        self.lows = [token.low for token in tokens] + [".", ".", "."]
        self.inner = {i for m in mentions if m.kind not in loose for i in range(m.start + 1, m.end)}
        sorts = {"person": "person", "number": "number", "dice": "number"}
        self.kinds = {i: sorts[m.kind] for m in mentions if m.kind in sorts for i in range(m.start, m.end)}

    def numbers(self) -> list[int]:
        """For each token, which piece it is in."""
        numbers, piece, opened = [], 0, 0
        for place in range(len(self.tokens)):
            if place and place not in self.inner and self._begins(place, opened) and not self._lists(place, opened):
                piece, opened = piece + 1, place
            numbers.append(piece)
        return numbers

    def _head(self, place: int) -> int:
        while self.lows[place] in ("the", "a", "an", "and", "her", "his"):
            place += 1
        return place

    def _acts(self, place: int) -> bool:
        verb = self.lows[place + 1]
        return self.kinds.get(place) == "person" and (verb.endswith("s") or verb in ("are", "take"))

    def _begins(self, place: int, opened: int) -> bool:
        low, previous, following = self.lows[place], self.lows[place - 1], self.lows[place + 1]
        if previous in PAUSES:
            return low not in PAUSES
        if low in JOINERS:
            excepts = low == "but" and self.kinds.get(place - 1) == "person" == self.kinds.get(self._head(place + 1))
            return previous not in JOINERS and not excepts and (previous, low) not in (("try", "and"), ("ahead", "and"))
        if low == "as":
            return following in ("the", "you", "it") or self._acts(place + 1)
        if low == "who":
            return self.kinds.get(place - 1) == "person"
        # With no punctuation at all, a new subject is the only sign.
        name = place + (low == "the" and place + 1 < len(self.tokens))
        if not self.tokens[name].names or place - opened <= 2 or self.lows[name + 1] in ("'s", "versus", "as"):
            return False
        after_a_name = name == place and bool(self.tokens[place - 1].names) and following not in PAUSES | SMALL_WORDS
        return (self._acts(name) or after_a_name) and previous not in SMALL_WORDS and not previous.endswith("s")

    def _lists(self, place: int, opened: int) -> bool:
        link = place - 1 if self.lows[place - 1] == "," else place if self.lows[place] == "and" else 0
        following = self._head(link + 1)
        if not link or not self.kinds.get(link - 1) or self.kinds.get(link - 1) != self.kinds.get(following):
            return False
        if self.kinds[following] == "number":
            return True
        only_names = all(self.kinds.get(i) or self.lows[i] in SMALL_WORDS | {","} for i in range(opened, link))
        only_names &= not any(self._acts(i) for i in range(opened, link - 1))
        named = bool(self.tokens[following].kind) or self.lows[following] not in SMALL_WORDS
        return named and (only_names or not self._acts(following))


def denied(words: list[Word], mentions: list[Mention], own_words: set[int], loose: set[str]) -> set[Mention]:
    """What follows "no", "don't add" or "except", with no more than small words between."""
    found: set[Mention] = set()
    lows = [word.low for word in words]
    for place, low in enumerate(lows):
        if any(lows[place + 1 - len(phrase) : place + 1] == phrase for phrase in _EXCEPTIONS):
            found.update(_excepted(words, mentions, place))
        suggests = lows[max(0, place - 2) : place + 1] == ["why", "do", "n't"] or lows[place : place + 2] == [
            "no",
            "wait",
        ]
        if low in NEGATORS - {"except"} and place not in own_words and not suggests:
            found.update(_negated(words, mentions, place, loose))
    return found


def _excepted(words: list[Word], mentions: list[Mention], place: int) -> Iterator[Mention]:
    people = [m for m in mentions if m.kind == "person"]
    rest = [m for m in people if m.start > place and words[m.start].piece == words[place].piece]
    if (
        any(m.value != "name" and m.end <= place for m in people)
        and rest
        and rest[0].start <= place + 2
        and rest[0].names
    ):
        yield rest[0]
        yield from (m for before, m in itertools.pairwise(rest) if words[before.end].low == "and")


def _negated(words: list[Word], mentions: list[Mention], place: int, loose: set[str]) -> Iterator[Mention]:
    for later in range(place + 1, min(place + _DENIAL_REACH, len(words))):
        if words[later].piece != words[place].piece or (words[later].plain and later > place + 1):
            return
        here = [m for m in mentions if m.start == later and m.kind not in loose]
        here = [
            m for m in here if m.kind != "person" or (m.names and later <= place + 1 + (words[later - 1].low == "the"))
        ]
        if here and not (words[place].low == "no" and not place and here[0].kind in ("person", "number")):
            yield from (
                m for m in mentions if m in here or (m.kind != "person" and any(outer.holds(m) for outer in here))
            )
            yield from (m for m in mentions if m.kind not in loose | {"person", "number"} and m.start == here[0].end)
            return
