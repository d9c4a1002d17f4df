"""The ways of saying the names at a table: whole, in part, by nickname or in the plural."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from assistant.language.figures import with_numbers
from assistant.language.lexicon import compiled
from assistant.language.phrases import Phrases
from assistant.language.roster import Roster
from assistant.language.tokens import SMALL_WORDS, split

_EXACT, _PLURAL, _PART = range(3)
Lows = tuple[str, ...]


def plurals(word: str) -> set[str]:
    endings = [("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"), ("ouse", "ice"), ("", "s"), ("", "es")]
    return {word[: len(word) - len(old)] + new for old, new in endings if word.endswith(old)}


@lru_cache(maxsize=4096)
def _lows(name: str) -> Lows:
    return tuple(token.low for token in with_numbers(split(name)) if token.low != "#")


class Names:
    def __init__(self, roster: Roster) -> None:
        self.sides = dict(roster.people)
        ways: dict[Lows, list[tuple[int, str]]] = defaultdict(list)
        for said, name in [*((name, name) for name in self.sides), *roster.nicknames]:
            for rank, lows in _ways_to_say(_lows(said)):
                ways[lows].append((rank, name))
        self._people = Phrases(dict(ways))
        self.callings: dict[str, list[str]] = defaultdict(list)
        for calling, name in roster.callings:
            self.callings[calling].append(name)
        things = [(kind, way, way) for kind, name in roster.words for way in _ways_to_name(name)]
        self.things = compiled([*things, *((kind, name, name.replace(" ", "")) for kind, name in roster.words)])
        self.first_words = {lows[0] for name in self.sides if (lows := _lows(name))}
        self.numbered = {" ".join(lows) for lows in ways if len(lows) == 2 and lows[1].isdigit()}
        self.kinds = {kind for kind, _ in roster.words}
        self.words = {low for lows in ways for low in lows if low.isalpha()}
        self.words |= {low for same in self.things.entries.values() for entry in same for low in entry.lows}

    def find(self, lows: Sequence[str]) -> Iterator[tuple[int, int, str, tuple[str, ...]]]:
        """Each (start, end, how, who fits), overlapping ones too: the reader settles which are meant."""
        for start, end, fits in self._people.find(lows):
            rank = min(fits)[0]
            names = tuple(dict.fromkeys(name for other, name in fits if other == rank))
            yield start, end, "each" if rank == _PLURAL else "name" if len(names) == 1 else "either", names


def _ways_to_say(lows: Lows) -> list[tuple[int, Lows]]:
    lows = lows[1:] if lows[:1] == ("the",) and len(lows) > 1 else lows
    ways = [(_EXACT, lows)]
    base = lows
    if len(lows) > 1 and (lows[-1].isdigit() or len(lows[-1]) == 1):
        base, tag = lows[:-1], lows[-1]
        ways += [(_PART, base), (_EXACT, (*base, "number", tag)), (_PART, (base[-1], tag))]
    if base:
        ways += [(_PLURAL, (*base[:-1], plural)) for plural in plurals(base[-1]) if base is not lows or len(base) == 1]
    if len(base) > 1:
        ways += [(_PART, (word,)) for word in base if word not in SMALL_WORDS and len(word) > 1 and word.isalpha()]
        ways += [(_PLURAL, (plural,)) for plural in plurals(base[-1]) if base is not lows]
    return ways


def _ways_to_name(name: str) -> list[str]:
    name = "".join(letter if letter not in "#%@~" else " " for letter in name).strip()
    last = name.rpartition(" ")[2]
    return [name, last] if last != name and last.isalpha() and last not in SMALL_WORDS else [name]


@lru_cache(maxsize=32)
def names_in(roster: Roster) -> Names:
    return Names(roster)
