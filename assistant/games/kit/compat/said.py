"""One request as a plug-in that reads words sees it: its words, and the things that they mention."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Word:
    text: str  # as written. A name, a number or dice is one word, however it was spelt.
    low: str  # in lower case, with a typo mended
    plain: bool  # an ordinary noun, verb or adjective that is in no mention
    piece: int  # which stretch between commas and conjunctions it is in
    start: int  # where it is in the turn's text
    end: int


@dataclass(frozen=True)
class Mention:
    """Words `start` up to `end` name something.

    Beside the vocabulary's kinds there are "number" (an int), "dice" (notation) and "person". A person's value says how
    they were referred to: "name", "either" (several fit), "each" (a plural), "stranger", "party", "foes", "all", or a
    pronoun ("he", "she", "it", "they", "you", "i", "we"). Phrases of different kinds may cover the same words.
    """

    kind: str
    value: Any
    start: int
    end: int
    names: tuple[str, ...] = ()  # for a person: who fits
    literal: tuple[int, ...] = ()  # for a phrase with placeholders: its own words
    denied: bool = False  # "no class bonus", "except Zitto"
    aside: bool = False  # an everyday word that seems to be narration

    def holds(self, other: Mention) -> bool:
        return other is not self and self.start <= other.start and other.end <= self.end


@dataclass
class Said:
    """Positions count words from the start of this request."""

    words: list[Word]
    mentions: list[Mention]
    text: str = ""  # the whole turn
    core: tuple[int, int] = (0, 0)  # the words that make the request, without the narration around them
    verb: Mention | None = None  # the phrase that called the move
    wanted: Collection[str] = ()  # the kinds that the move knows
    claimed: Collection[str] = ()  # those whose phrases hold a third person, who is neither actor nor target
    two_sided: bool = False  # the move has a target
    actors: list[str] = field(default_factory=list)  # once they have been read
    used: list[Mention] = field(default_factory=list)

    def find(self, *kinds: str, denied: bool = False) -> list[Mention]:
        """The mentions of these kinds in order, used or not."""
        return [m for m in self.mentions if m.kind in kinds and m.denied == denied and not m.aside]

    def take(self, *kinds: str) -> list[Mention]:
        """As `find`, and marks them as used."""
        return self.use(*self.find(*kinds))

    def use(self, *mentions: Mention) -> list[Mention]:
        """Mark these as understood, with the numbers and dice inside them. What is never used is asked about."""
        for mention in mentions:
            self.used += [mention, *self.inside(mention, "number", "dice")]
        return list(mentions)

    def used_any(self, kind: str) -> bool:
        return any(mention.kind == kind for mention in self.used)

    def unused(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.find(*kinds) if mention not in self.used]

    def inside(self, outer: Mention, *kinds: str) -> list[Mention]:
        """What filled a phrase's placeholders."""
        return [m for m in self.mentions if m.kind in kinds and outer.holds(m)]

    def number_in(self, outer: Mention) -> int | None:
        return next((int(m.value) for m in self.inside(outer, "number")), None)

    def before(self, mention: Mention, count: int = 1) -> list[str]:
        """The words that lead up to it, in order."""
        return [word.low for word in self.words[max(0, mention.start - count) : mention.start]]

    def after(self, mention: Mention, count: int = 1) -> list[str]:
        return [word.low for word in self.words[mention.end : mention.end + count]]

    def low(self, place: int) -> str:
        """The word there, or "" past either end."""
        return self.words[place].low if 0 <= place < len(self.words) else ""

    def piece_of(self, mention: Mention) -> int:
        return self.words[mention.start].piece

    def in_core(self, mention: Mention) -> bool:
        return self.core[0] <= mention.start < self.core[1]

    def written(self, start: int = 0, end: int | None = None) -> str:
        """Those words exactly as they were given, for a new name or a note."""
        words = self.words[start:end]
        return self.text[words[0].start : words[-1].end] if words else ""

    def quote(self, mention: Mention) -> str:
        return self.written(mention.start, mention.end)

    def plain_from(self, place: int) -> str:
        """The run of unknown words that starts there, such as the name of a new weapon."""
        end = place
        while end < len(self.words) and self.words[end].plain:
            end += 1
        return self.written(place, end).lower()

    def for_kinds(self, kinds: Collection[str]) -> Said:
        """A fresh copy, as a move that reads these kinds sees it: their phrases hide the shorter ones inside."""
        patterns = [m for m in self.mentions if m.literal and m.kind in kinds]
        mentions = [mention for mention in self.mentions if not _hidden(mention, patterns)]
        return Said(self.words, mentions, self.text, self.core, self.verb, kinds)


def _hidden(mention: Mention, patterns: Iterable[Mention]) -> bool:
    return any(
        outer.holds(mention)
        and outer.end - outer.start > mention.end - mention.start
        and any(mention.start <= place < mention.end for place in outer.literal)
        for outer in patterns
    )
