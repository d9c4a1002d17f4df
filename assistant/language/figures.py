"""A number as a single token, however it was said. Dice are made from these, in dice.py."""

from __future__ import annotations

import re
from collections.abc import Sequence

from spacy.lang.en.stop_words import STOP_WORDS
from text_to_num import text2num

from assistant.language.dice import with_dice
from assistant.language.tokens import Token

__all__ = ["with_dice", "with_numbers"]

_NUMBER = re.compile(r"\d{1,3}(,\d{3})+|\d+")
_NUMBER_WORDS = {
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty"),
    *("fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "thousand", "million"),
}
_BEFORE_PRONOUN_ONE = {
    "the",
    "this",
    "that",
    "which",
    "no",
    "each",
    "every",
    "other",
    "any",
    "last",
    "either",
    "whichever",
}
_DESCRIBING = {"first", "second", "third", "fourth", "fifth", "sixth", "hurt", "same", "wrong", "big", "small", "fresh"}
_DESCRIBING |= {"healthy", "prone", "dead", "unhurt", "another", "next", "nd", "2nd", "1st", "3rd", "left", "right"}
_BEFORE_THE_NUMBER = {"a", "an", "natural", "nat", "plus", "minus"}
_LONGEST_NUMBER = 12


def with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Digits and number words as number tokens."""
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        length, value = _number_at(tokens, place)
        first = tokens[place]
        result.append(
            Token(str(value), first.start, tokens[place + length - 1].end, "number", value) if length else first
        )
        place += length or 1
    return result


def _number_at(tokens: Sequence[Token], place: int) -> tuple[int, int]:
    low = tokens[place].low
    if _NUMBER.fullmatch(low) and low.isascii():
        return 1, min(int(low.replace(",", "")[: _LONGEST_NUMBER + 1]), 10**_LONGEST_NUMBER)
    lows = [token.low for token in tokens[place : place + 8]]
    if lows[:3] == ["half", "a", "dozen"]:
        return 3, 6
    if lows[:2] in (["a", "dozen"], ["a", "couple"]):
        return 2 + (lows[2:3] == ["of"]), 12 if lows[1] == "dozen" else 2
    if lows[:2] in (["a", "hundred"], ["a", "thousand"]):
        lows[0] = "one"
    if lows[0] not in _NUMBER_WORDS:
        return 0, 0
    earlier = [token.low for token in tokens[max(0, place - 2) : place]]
    ends_phrase = len(lows) == 1 or not lows[1].isalpha() or lows[1] in STOP_WORDS or lows[1].endswith("s")
    ends_phrase &= lows[1:2] != ["hundred"]
    if low == "one" and earlier and ends_phrase and (earlier[-1] in _BEFORE_PRONOUN_ONE or _describes(earlier)):
        return 0, 0
    length = 1
    while length < len(lows) and (lows[length] in _NUMBER_WORDS or lows[length - 1 : length + 1] == ["hundred", "and"]):
        length += 1
    for end in range(length, 0, -1):
        try:
            if lows[end - 1] != "and":
                return end, int(text2num(" ".join(lows[:end]), "en"))
        except ValueError:
            continue
    return 0, 0


def _describes(earlier: list[str]) -> bool:
    """As in "the wounded one" and "second one", but not "the orc one"."""
    return (
        earlier[-1] in _DESCRIBING
        or (earlier[0] in ("a", "an") and earlier[-1] not in _BEFORE_THE_NUMBER)
        or (earlier[0] == "the" and earlier[-1].endswith(("ed", "ing", "est")))
    )
