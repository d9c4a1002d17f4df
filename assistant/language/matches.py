"""Finds all that the lexicon knows in a sentence: people, numbers, dice and game words. The reader sees these."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from assistant.games.kit.fields import FIELD, TRAIT
from assistant.language import typos
from assistant.language.figures import with_dice, with_numbers
from assistant.language.frames import FOREIGN
from assistant.language.lexicon import Entry, Lexicon
from assistant.language.names import Names
from assistant.language.stems import singular, stem
from assistant.language.tokens import SMALL_WORDS, Token


class Match(NamedTuple):
    """Words `start` up to `end` name something. Phrases of different kinds may cover the same words."""

    kind: str
    value: Any
    start: int
    end: int
    names: tuple[str, ...] = ()  # for a person: who fits
    literal: tuple[int, ...] = ()  # for a phrase with placeholders: its own words

    def holds(self, other: Match) -> bool:
        return other is not self and self.start <= other.start and other.end <= self.end


@dataclass(frozen=True)
class Sentence:
    """A turn's words, in which a number or a dice expression is one, with their matches in order."""

    text: str
    words: list[Token]
    matches: list[Match]
    lexicon: Lexicon
    names: Names

    def written(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]


View = list[tuple[str, int, int]]


class Finder:
    def __init__(self, lexicon: Lexicon, names: Names) -> None:
        self.lexicon, self.names = lexicon, names
        self.loose = lexicon.vocabulary.loose
        self.named = lexicon.vocabulary.named | names.kinds

    def read(self, tokens: Sequence[Token], text: str) -> Sentence:
        following = [*(token.low for token in tokens[1:]), ""]
        mended = [self._clipped(self._mended(t), after, text) for t, after in zip(tokens, following, strict=False)]
        words = [word for word in self._with_figures(mended) if word.kind or word.low not in ("#", "%", "@", "~")]
        return self.matched(words, text)

    def matched(self, words: list[Token], text: str) -> Sentence:
        lows = [word.low for word in words]
        found = [Match(word.kind, word.value, place, place + 1) for place, word in enumerate(words) if word.kind]
        named = [Match("person", how, start, end, names) for start, end, how, names in self.names.find(lows)]
        pronouns = longest(Match("person", how, s, e) for s, e, (how, *_) in self.lexicon.pronouns.find(lows))
        terms = self._terms(words, longest(named), pronouns)
        found += [*named, *pronouns, *terms, *self._on_sheets(terms)]
        return Sentence(text, words, sorted(found, key=lambda m: (m.start, -m.end)), self.lexicon, self.names)

    def _with_figures(self, tokens: Sequence[Token]) -> list[Token]:
        """The 1 of "Orc 1 d6" is no count of dice."""
        numbered = with_numbers(tokens)
        tags = {end - 1 for start, end, *_ in self.names.find([token.low for token in numbered]) if end - start > 1}
        kept = [replace(t, kind="person") if t.kind and place in tags else t for place, t in enumerate(numbered)]
        return [replace(token, kind="number") if token.kind == "person" else token for token in with_dice(kept)]

    def _clipped(self, token: Token, after: str, text: str) -> Token:
        """A name cut short in haste: "gob 2". With a capital it may be a newcomer's whole name."""
        low = token.low
        known = low in SMALL_WORDS or low in self.names.words or stem(low) in self.lexicon.stems
        if known or len(low) < 3 or not text[token.start].islower():
            return token
        full = [word for word in self.names.first_words if word.startswith(low)]
        if len(full) == 1 and ((f"{full[0]} {after}" in self.names.numbered) or not typos.is_english(low)):
            return replace(token, low=full[0])
        return token

    def _mended(self, token: Token) -> Token:
        low = token.low
        if low in SMALL_WORDS or low in self.names.words or stem(low) in self.lexicon.stems:
            return token
        if len(low) < 4 or not low.isalpha() or typos.is_english(low):
            return token
        if low.endswith("s") and low[:-1] in self.names.words:
            return replace(token, low=low[:-1])  # "ralphs wear"
        fixed = typos.mended(low, self.names.words) or typos.mended(low, self.lexicon.words)
        if not fixed and low.endswith("s"):  # the vocabulary lists verbs without it
            fixed = (verb := typos.mended(low[:-1], self.lexicon.words)) and f"{verb}s"
        return replace(token, low=fixed) if fixed else token

    def _terms(self, words: list[Token], named: list[Match], pronouns: list[Match]) -> list[Match]:
        found: dict[Match, bool] = {}  # with whether it is spelt just as listed
        for view in _views(words, named, pronouns):
            keys = [key for key, _, _ in view]
            for phrases in (self.lexicon.phrases, self.names.things):
                for start, end, entries in phrases.find(keys):
                    spans = view[start:end]
                    lows = [words[last - 1].low for _, _, last in spans]
                    for entry in entries:
                        if self._fits(entry, keys[start:end], lows):
                            own = tuple(spans[i][1] if i >= 0 else -1 for i in entry.literal)
                            match = Match(entry.kind, entry.value, spans[0][1], spans[-1][2], literal=own)
                            found[match] = found.get(match, False) or list(entry.lows) == lows
        exact = {(m.kind, m.start, m.end) for m, spelt in found.items() if spelt}
        return [m for m, spelt in found.items() if spelt or (m.kind, m.start, m.end) not in exact]

    def _on_sheets(self, terms: list[Match]) -> Iterator[Match]:
        """The same words again as places on a sheet, so that the shared edits need know no game's kinds."""
        for term in terms:
            if path := self.lexicon.fields.get(term.kind):
                kind, value = (FIELD, path.format(term.value)) if "{}" in path else (TRAIT, (path, term.value))
                yield term._replace(kind=kind, value=value)

    def _fits(self, entry: Entry, keys: list[str], lows: list[str]) -> bool:
        for key, low, listed in zip(keys, lows, entry.lows, strict=True):
            if key in ("#", "%"):
                if listed not in (("1",) if low == "one" else (key, low)):  # the pronoun "one" is no number
                    return False
            elif entry.kind in self.named and key != "@" and singular(low) != singular(listed):
                return False  # a name has a plural, but "stun" is not "stunned"
        return True


def unhidden(terms: list[Match], loose: set[str]) -> list[Match]:
    """Without the phrases that longer ones hide: see kit/vocabulary.py."""

    def hides(outer: Match, inner: Match) -> bool:
        if not outer.holds(inner):
            return False
        if outer.end - outer.start == inner.end - inner.start:
            return inner.kind == FOREIGN and outer.kind != FOREIGN and outer.kind not in loose
        if outer.kind == inner.kind or (inner.kind == FOREIGN and outer.kind not in loose):
            return not outer.literal or any(inner.start <= i < inner.end for i in outer.literal) or bool(inner.literal)
        return not (outer.literal or outer.kind == FOREIGN or outer.kind in loose or inner.kind in loose)

    return [inner for inner in terms if not any(hides(outer, inner) for outer in terms)]


def longest(matches: Iterable[Match]) -> list[Match]:
    """From the left, with none overlapping."""
    kept: list[Match] = []
    for match in sorted(matches, key=lambda m: (m.start, -m.end)):
        if not kept or match.start >= kept[-1].end:
            kept.append(match)
    return kept


def _views(words: list[Token], named: list[Match], pronouns: list[Match]) -> list[View]:
    """The sentence as (key, start, end), in each way that "@" might be meant: nobody, a name, or a pronoun too."""
    views: list[View] = [[("#" if word.low == "one" else word.key, i, i + 1) for i, word in enumerate(words)]]
    for people in ([], named, [*(m for m in pronouns if m.value not in ("i", "it")), *named], [*pronouns, *named]):
        ends = {m.start: m.end for m in people}
        view: View = []
        place = 0
        while place < len(words):
            end = ends.get(place, place + 1)
            key = "@" if place in ends else words[place].key
            view.append(
                ("@", view.pop()[1], end) if key == "@" and view and view[-1][0] == "the" else (key, place, end)
            )
            place = end
        if view not in views:
            views.append(view)
    return views
