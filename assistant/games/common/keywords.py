"""Finds the note, the timer or the table that a few words are about."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from rapidfuzz import fuzz

from assistant.games.kit.nouns import singular

T = TypeVar("T")
_SMALL = """
    a an the of on in at to for about from with and or is are was were s it its this that these those my our his her
    their i we me you do does did have has got please again there what so far now
"""
_NEAR = 84  # out of 100: a slip of one letter in a word of seven


def keywords(text: str) -> list[str]:
    folded = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return [singular(word) for word in re.findall(r"[^\W_]+", folded) if word not in _SMALL.split()]


def best_matches(wanted: Iterable[str], items: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """Those that hold the most of these keywords, in their order. Near spellings count only if no exact one does."""
    words = set(wanted)
    held = [(item, set(keywords(text_of(item)))) for item in items]
    scores = [len(words & its) for _, its in held]
    if not any(scores):
        scores = [sum(any(fuzz.ratio(a, b) >= _NEAR for b in its) for a in words) for _, its in held]
    best = max(scores, default=0)
    return [item for (item, _), score in zip(held, scores, strict=True) if score == best > 0]
