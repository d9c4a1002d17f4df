"""A game's vocabulary, made ready for matching."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from assistant import games
from assistant.conversation.heard import FOREIGN
from assistant.games.kit import Game, templates
from assistant.language.phrases import Phrases
from assistant.language.tokens import PLACEHOLDERS, Token, split, with_dice, with_numbers

_MARKS = set(PLACEHOLDERS.values())


class Entry(NamedTuple):
    kind: str
    value: Any
    lows: tuple[str, ...]  # its words as written, or placeholders
    literal: tuple[int, ...]  # the places of its own words, if it has placeholders


@lru_cache(maxsize=20_000)
def _word(word: str) -> tuple[Token, ...]:
    if word in ("+", "-"):
        return (Token("plus" if word == "+" else "minus", 0, 0),)
    # "one" alone reads as a number, and the phrase "no one" is matched against either reading.
    return tuple(with_dice(with_numbers(split(word))))


def compiled(phrases: Iterable[tuple[str, Any, str]]) -> Phrases[Entry]:
    """From (kind, value, phrase)."""
    entries: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for kind, value, phrase in phrases:
        words = re.sub(r"(?<=[^\s~])(?=[#%@])|(?<=[#%@])(?=\S)", " ", phrase).split()
        tokens = [(token, word.startswith("~")) for word in words for token in _word(word.lstrip("~"))]
        own = tuple(i for i, (token, nested) in enumerate(tokens) if not nested and token.low not in _MARKS)
        entry = Entry(
            kind, value, tuple(token.low for token, _ in tokens), (own or (-1,)) if len(own) < len(tokens) else ()
        )
        same_keys = entries[tuple(token.key for token, _ in tokens)]
        if entry not in same_keys:
            same_keys.append(entry)
    return Phrases(dict(entries))


class Lexicon:
    def __init__(self, game: Game) -> None:
        self.fields = game.sheet_fields
        self.vocabulary = vocabulary = game.vocabulary
        own = [(kind, value, phrase) for kind in vocabulary.templates for value, phrase in vocabulary.phrases(kind)]
        spoken_here = {phrase.replace("~", "") for _, _, phrase in own} | set(_own_phrases(game))
        others = [other for other in games.installed().values() if other is not game]
        foreign = [
            (FOREIGN, True, phrase) for other in others for phrase in _own_phrases(other) if phrase not in spoken_here
        ]
        self.phrases = compiled([*own, *foreign])
        entries = [entry for same in self.phrases.entries.values() for entry in same]
        self.words = {low for entry in entries if entry.kind != FOREIGN for low in entry.lows if low.isalpha()}
        self.stems = {key for keys in self.phrases.entries for key in keys}
        self.single_words = {
            keys[0]
            for keys, same in self.phrases.entries.items()
            if len(keys) == 1 and any(entry.kind != FOREIGN for entry in same)
        }


def _own_phrases(game: Game) -> list[str]:
    return [phrase for template in game.own_words for phrase in templates.expand(template)]


@cache
def lexicon(game: Game) -> Lexicon:
    return Lexicon(game)
