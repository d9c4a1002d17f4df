"""A word without its regular ending."""

from __future__ import annotations

import re
from functools import lru_cache

_IRREGULAR = {"using": "use", "used": "use", "axes": "axe", "goes": "go", "going": "go", "does": "does", "died": "die"}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Takes off regular inflections and nothing else: a full stemmer would confuse "animism" with "animal"."""
    if word in _IRREGULAR or len(word) < 4 or not word.isalpha():
        return _IRREGULAR.get(word, word)
    word = singular(word)
    if word.endswith("ied") and len(word) > 4:
        return word[:-3] + "y"
    if cut := re.fullmatch(r"(.*[aeiouy].*?)(ing|(?<!e)ed)", word):
        word = cut[1]
        if word[-1] == word[-2:-1] and word[-1] not in "lszfd":
            return word[:-1]
        return word + "e" if _is_short(word) else word
    return word[:-1] if word.endswith("e") and len(word) > 3 and not _is_short(word[:-1]) else word


def _is_short(word: str) -> bool:
    return bool(re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word))


def singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "ches", "shes", "xes")) and word != "axes":
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is")) and len(word) > 3 else word
