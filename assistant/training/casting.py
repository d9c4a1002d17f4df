"""Who and what is at the table where some corpus lines were said, as far as their slots tell."""

from __future__ import annotations

import re
from collections.abc import Sequence

from assistant.games.kit import Game
from assistant.games.kit.nouns import singular
from assistant.language.corpus import Line
from assistant.language.frames import PEOPLE
from assistant.language.lexicon import lexicon
from assistant.language.marks import Span
from assistant.language.matches import Finder, Sentence
from assistant.language.names import names_in
from assistant.language.people import references
from assistant.language.roster import Roster
from assistant.language.tokens import SMALL_WORDS, split

BAND = 5  # of a kind, wherever a line numbers them or speaks of several
_ROLLS = ("check", "save", "contest")  # in which a bystander with a stated score has no sheet
_OWNED = {"attack": "weapon", "defend": "weapon", "cast": "spell", "roll_table": "table"}


def sentence_of(text: str, game: Game, roster: Roster) -> Sentence:
    return Finder(lexicon(game), names_in(roster)).read(split(text), text)


def roster_of(lines: Sequence[Line], game: Game) -> Roster:
    people: dict[str, str] = {}
    things: set[tuple[str, str]] = set()
    for line in lines:
        for request in line.requests:
            stated = any(
                span.role in ("their", "value") and re.search(r"\d", line.text[span.start : span.end])
                for span in request.spans
            )
            for span in request.spans:
                said = line.text[span.start : span.end]
                if span.role in PEOPLE and not (stated and request.verb in _ROLLS and said.islower()):
                    people |= _named(said, game)
                elif span.role == "thing" and request.verb in _OWNED and len(said) < 30:
                    things.add((_OWNED[request.verb], said.lower()))
    for name in [name for name in people if f"{name} 1" in people]:
        del people[name]
    return Roster(tuple(people.items()), (), tuple(sorted(things)))


def _named(said: str, game: Game) -> dict[str, str]:
    """Each name with its side."""
    sentence = sentence_of(said, game, Roster(()))
    words = sentence.words
    if not words or references(sentence, Span("who", 0, len(words)), ["who"] * len(words))[0].how != "stranger":
        return {}
    picks = {place for m in sentence.matches if m.kind in ("pick", "person") for place in range(m.start, m.end)}
    nouns = [
        w
        for place, w in enumerate(words)
        if w.low.isalpha() and place not in picks and (w.low not in SMALL_WORDS or len(words) == 1)
    ]
    if not nouns or len(nouns) > 3:
        return {}
    name = " ".join(said[word.start : word.end] for word in nouns)
    if picks or any(word.kind for word in words) or (singular(name) != name and name.islower()):
        return {f"{singular(name.lower()).title()} {number}": "foes" for number in range(1, BAND + 1)}
    return {name.title(): "foes" if name.islower() else "party"}
