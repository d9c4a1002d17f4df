"""Slips of the keyboard, mended towards this campaign's names and this game's words."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA


@cache
def _english() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


def is_english(word: str) -> bool:
    return word in _english()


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
