"""Slips of the keyboard, mended towards this campaign's names and this game's words."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection
from functools import cache
from importlib.metadata import version

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.language.kept import Kept


@cache
def _english() -> list[str]:
    """Sorted, for bisection. The spelling checker's own loader is slow, and keeps counts that we don't need."""
    kept = Kept("spelling", "english", [version("pyspellchecker")])
    return (kept.read() or kept.write(_dictionary())).decode().split("\n")


def _dictionary() -> bytes:
    from spellchecker import SpellChecker

    return "\n".join(sorted(SpellChecker(distance=1))).encode()


def is_english(word: str) -> bool:
    words, word = _english(), word.lower()
    place = bisect_left(words, word)
    return words[place : place + 1] == [word]


def mended(word: str, known: Collection[str]) -> str | None:
    """The one known word that this is a slip for. A real word is never one: "began" is not Megan."""
    if len(word) < 4 or not word.isalpha():
        return None
    reach = 1 if len(word) < 8 else 2
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=reach, limit=4)
    near = [(other, distance) for other, distance, _ in found if len(other) > 3 or other == word[: len(other)]]
    if not near or is_english(word):
        return None
    best = [other for other, distance in near if distance == near[0][1]]
    # Swapped letters are the commonest slip; else forms of one word ("check", "checks") are as good as each other.
    swapped = [other for other in best if sorted(other) == sorted(word)]
    best = sorted(swapped or best, key=len)
    return best[0] if all(other.startswith(best[0]) for other in best) else None
