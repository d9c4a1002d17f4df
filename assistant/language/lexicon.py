"""A game's vocabulary, made ready for matching."""

from __future__ import annotations

import contextlib
import inspect
import pickle
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from assistant import games
from assistant.games.kit import Game, templates
from assistant.games.kit.vocabulary import Vocabulary, data_files, lines, read_yaml
from assistant.language.figures import with_dice, with_numbers
from assistant.language.frames import FOREIGN
from assistant.language.kept import Kept
from assistant.language.phrases import Phrases
from assistant.language.tokens import PLACEHOLDERS, Token, split
from assistant.paths import project_folder

PRONOUN = "referring"  # the kind whose phrases stand for people, and are matched as they are spelt
_MARKS = set(PLACEHOLDERS.values())


class Entry(NamedTuple):
    kind: str
    value: Any
    lows: tuple[str, ...]  # its words as written, or placeholders
    literal: tuple[int, ...]  # the places of its own words, if it has placeholders


Entries = dict[tuple[str, ...], list[Entry]]  # by their tokens' keys


@lru_cache(maxsize=20_000)
def _word(word: str) -> tuple[Token, ...]:
    if word in ("+", "-"):
        return (Token("plus" if word == "+" else "minus", 0, 0),)
    # "one" alone reads as a number, and the phrase "no one" is matched against either reading.
    return tuple(with_dice(with_numbers(split(word))))


def compiled(phrases: Iterable[tuple[str, Any, str]]) -> Phrases[Entry]:
    """From (kind, value, phrase)."""
    return Phrases(_entries(phrases))


def _entries(phrases: Iterable[tuple[str, Any, str]]) -> Entries:
    entries: Entries = defaultdict(list)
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
    return dict(entries)


class Lexicon:
    def __init__(self, game: Game) -> None:
        self.fields = game.sheet_fields
        self.vocabulary = game.vocabulary
        self.phrases = Phrases(_kept_entries(game))
        entries = [entry for same in self.phrases.entries.values() for entry in same]
        self.words = {low for entry in entries if entry.kind != FOREIGN for low in entry.lows if low.isalpha()}
        self.stems = {key for keys in self.phrases.entries for key in keys}
        said = game.vocabulary.phrases(PRONOUN)
        self.pronouns = Phrases({tuple(t.low for t in with_numbers(split(words))): [how] for how, words in said})


def _kept_entries(game: Game) -> Entries:
    """Expanding the templates takes many times as long as reading the result."""
    folders = [project_folder() / "data", game.folder, *games.folders().values()]
    code = [Path(inspect.getfile(shaper)) for shaper in (Entry, Token, Game, Vocabulary, templates)]
    kept = Kept("lexicons", game.name, [*code, *(path for each in folders for path in data_files(each, "vocabulary"))])
    data = kept.read()
    with contextlib.suppress(pickle.UnpicklingError, EOFError):  # cut short by a power failure
        if data:
            return cast(Entries, pickle.loads(data))
    entries = _entries(_every_phrase(game))
    kept.write(pickle.dumps(entries))
    return entries


def _every_phrase(game: Game) -> list[tuple[str, Any, str]]:
    kinds = [kind for kind in game.vocabulary.templates if kind != PRONOUN]
    own = [(kind, value, phrase) for kind in kinds for value, phrase in game.vocabulary.phrases(kind)]
    spoken_here = {phrase.replace("~", "") for _, _, phrase in own} | set(_own_phrases(game.folder))
    foreign = (phrase for folder in games.folders().values() for phrase in _own_phrases(folder))
    return own + [(FOREIGN, True, phrase) for phrase in foreign if phrase not in spoken_here]


def _own_phrases(folder: Path) -> list[str]:
    """Those that other games refuse."""
    own = (line for path in data_files(folder, "vocabulary") for line in lines(read_yaml(path).get("own")))
    return [phrase for template in own for phrase in templates.expand(template)]


@cache
def lexicon(game: Game) -> Lexicon:
    return Lexicon(game)
