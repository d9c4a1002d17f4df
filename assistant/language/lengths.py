"""The value of a slot that gives a length of time: "two and a half hours", "1d4 rounds", "an hour twenty"."""

from __future__ import annotations

import math
import re
from fractions import Fraction
from typing import Any

from assistant.games.kit.lengths import ROUNDS
from assistant.language.marks import Span
from assistant.language.matches import Match, Sentence, longest
from assistant.language.tokens import Token

_DECIMAL = re.compile(r"\d{0,9}\.\d{1,9}")
_BELOW = {86400: 3600, 3600: 60, 60: 1}  # the unit that a last, bare number counts
Count = Fraction | str  # or dice


def length_in(sentence: Sentence, span: Span) -> dict[str, Any] | None:
    """As a `Length`, or None if the words give none."""
    near = [m for m in sentence.matches if m.start < span.end and span.start < m.end]
    if ends := sorted((m for m in near if m.kind == "until"), key=lambda m: m.start - m.end):
        whose = [m.names[0] for m in near if len(m.names) == 1]
        return {"parts": [], "until": ends[0].value, "whose": "".join(whose[:1])}
    if any(m.kind in ("unmeasured", "negative") for m in near):
        return None
    phrases = {max(m.start, span.start): m for m in longest(m for m in near if m.kind in ("duration", "fraction"))}
    parts = [_whole(count, unit) for count, unit in _parts(sentence.words, span, phrases)]
    return {"parts": parts} if parts else None


def _parts(words: list[Token], span: Span, phrases: dict[int, Match]) -> list[tuple[Count, int]]:
    parts: list[tuple[Count, int]] = []
    count: Count | None = None
    place = span.start
    while place < span.end:
        phrase = phrases.get(place)
        end = phrase.end if phrase else place + 1
        figure = next((figure for word in words[place:end] if (figure := _figure(word)) is not None), None)
        if phrase and phrase.kind == "fraction":
            count = _with_fraction(count, Fraction(phrase.value.lstrip("+")), added=phrase.value.startswith("+"))
        elif phrase:
            given = [each for each in (figure, count) if each is not None]
            parts.append((given[0] if given else Fraction(1), 0 if phrase.value == ROUNDS else int(phrase.value)))
            count = None
        elif figure is not None:
            count = figure
        place = end
    if parts and isinstance(count, Fraction):  # "an hour and a half", "an hour twenty"
        unit = parts[-1][1]
        return [*parts, (count, unit if count < 1 else _BELOW[unit])] if count < 1 or unit in _BELOW else []
    return parts


def _figure(word: Token) -> Count | None:
    if word.kind == "dice":
        return str(word.value)
    return Fraction(word.low) if word.kind == "number" or _DECIMAL.fullmatch(word.low) else None


def _with_fraction(count: Count | None, fraction: Fraction, *, added: bool) -> Count:
    if not isinstance(count, Fraction):
        return fraction
    return count + fraction if added else count * fraction


def _whole(count: Count, unit: int) -> list[Any]:
    if isinstance(count, str) or count.denominator == 1:
        return [str(count), unit]
    return [str(math.ceil(count * (unit or 1))), min(unit, 1)]
