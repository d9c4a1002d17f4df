"""How likely some words are at a games table, from the runs of three words in the corpus.

Whisper knows English, in which "4 shark" is as good as "4 sharp". The reader makes the best of whatever it is given.
This is what knows that nobody says the first.
"""

import gzip
import heapq
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

from assistant.paths import project_folder
from assistant.voice.transcript import number_in

COUNTS = project_folder() / "models" / "phrasing" / "runs.json.gz"
EDGE, NAME, NUMBER, DICE, RARE = "|", "@", "#", "%", "?"
LEAST_COUNT, DISCOUNT = 3, 0.8
COMMON_WORDS, COMMON_PAIRS, LEADS_TO_NAMES = 1500, 1500, 14
# The chance of a word among those that it is counted with.
_SHARES = {NAME: 1 / 6, NUMBER: 1 / 10, DICE: 1 / 20, RARE: 1 / 4000}
OURS = 40  # a table's own first word is one in so many of the rare ones, and later words are rarer
EACH_WORD = 2.5  # or the fewer words would always win
_WORD = re.compile(r"@|\d*d\d+\b|\d+|[^\W\d_]+(?:'\w+)?|'s")
_SIGNS = {re.compile(r"\+ ?(?=\d)"): " plus ", re.compile(r"(?<![a-z])-(?=\d)"): " minus "}


@dataclass(frozen=True)
class Runs:
    """Interpolated Kneser-Ney. A run is its words, with spaces between."""

    chances: dict[str, float]  # of a run's last word, after the others
    leftovers: dict[str, float]  # of the chance after a run: it is shared out as after a shorter one

    @classmethod
    def counted(cls, lines: Sequence[list[str]]) -> "Runs":
        seen = Counter(word for line in lines for word in line)
        padded = ([EDGE, EDGE, *(w if seen[w] >= LEAST_COUNT else RARE for w in line), EDGE] for line in lines)
        counts = Counter(tuple(line[at : at + 3]) for line in padded for at in range(len(line) - 2))
        runs = cls({}, {})
        for length in (3, 2, 1):
            totals: Counter[tuple[str, ...]] = Counter()
            kept: dict[tuple[str, ...], float] = defaultdict(float)
            for run, count in counts.items():
                totals[run[:-1]] += count
            for run, count in counts.items():
                if count > 1 or length < 3:  # most runs of three come once, and say little
                    chance = (count - DISCOUNT * (length > 1)) / totals[run[:-1]]
                    runs.chances[" ".join(run)] = float(f"{chance:.2g}")
                    kept[run[:-1]] += chance
            runs.leftovers.update({" ".join(before): float(f"{1 - share:.2g}") for before, share in kept.items()})
            counts = Counter(run[1:] for run in counts)
        return runs

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress(json.dumps(asdict(self), sort_keys=True).encode(), mtime=0))

    @cached_property
    def common(self) -> list[str]:
        words = (run for run in self.chances if run.replace("'", "").isalpha())
        return heapq.nlargest(COMMON_WORDS, words, key=self.chances.__getitem__)

    @cached_property
    def pairs(self) -> list[str]:
        """The commonest runs of two words, which may be heard as one or as two others: "make it", "mid at"."""
        words = set(self.common)
        pairs = (run for run in self.chances if run.count(" ") == 1 and words.issuperset(run.split()))
        return heapq.nlargest(COMMON_PAIRS, pairs, key=lambda run: self.chances[run.split()[0]] * self.chances[run])

    @cached_property
    def before_names(self) -> list[str]:
        def chance(word: str) -> float:
            return self.chances[word] * self.chances.get(f"{word} {NAME}", 0.0)

        return heapq.nlargest(LEADS_TO_NAMES, self.common, key=chance)

    def chance(self, first: str, second: str, word: str) -> float:
        chance = self.chances[word]
        for before in (second, f"{first} {second}"):
            chance = self.chances.get(f"{before} {word}", 0.0) + self.leftovers.get(before, 1.0) * chance
        return chance


@cache
def shipped() -> Runs:
    return Runs(**json.loads(gzip.decompress(COUNTS.read_bytes())))


class Shapes:
    """Text as it is counted: with no marks, and with all names alike, all numbers alike and all dice alike."""

    def __init__(self, names: Iterable[str]) -> None:
        kinds = {name.lower().rstrip("0123456789 ") for name in names} - {""}
        ways = kinds | {part for kind in kinds for part in kind.split()[-1:]}
        either = "|".join(map(re.escape, sorted(ways, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(rf"\b(?:{either})s?\b")

    def __call__(self, text: str) -> list[str]:
        text = self._names.sub(NAME, text.lower().replace("’", "'"))
        for sign, word in _SIGNS.items():
            text = sign.sub(word, text)
        return [_shape(word) for word in _WORD.findall(text)]


def _shape(word: str) -> str:
    return NUMBER if number_in(word) is not None else DICE if word[-1].isdigit() else word


class Phrasing:
    """For one table, with its names and its words, the most used first."""

    def __init__(self, names: Iterable[str], words: Iterable[str]) -> None:
        self._runs = shipped()
        self._shapes = cache(Shapes(names))
        ranked = [(word, place) for place, phrase in enumerate(words) for word in phrase.lower().split()]
        self._ours = {word: 1 / (OURS + place) for word, place in reversed(ranked)}

    def ease(self, text: str) -> float:
        """The log-probability that this is said, with an allowance for its length."""
        return self.ease_between("", text, "")

    def ease_between(self, before: str, text: str, after: str) -> float:
        """Only the part of the whole's ease that depends on `text`."""
        leading, following = [EDGE, EDGE, *self._shapes(before)][-2:], [*self._shapes(after), EDGE][:2]
        return sum(ease + EACH_WORD for ease in self._eases([*leading, *self._shapes(text), *following]))

    def oddest(self, text: str) -> float:
        """The log-probability of the word that is least expected where it stands."""
        return min(self._eases([EDGE, EDGE, *self._shapes(text), EDGE]))

    def _eases(self, words: list[str]) -> list[float]:
        """Of each but the first two."""
        known = [word if word in self._runs.chances else RARE for word in words]
        eases = []
        for first, second, shape, word in zip(known, known[1:], known[2:], words[2:], strict=False):
            chance = self._runs.chance(first, second, shape) * _SHARES.get(shape, 1)
            if word in self._ours:  # the corpus may hardly know this campaign's weapons and skills
                chance += self._runs.chance(first, second, RARE) * self._ours[word]
            eases.append(math.log(chance))
        return eases
