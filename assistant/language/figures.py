"""A number or a dice expression as a single token, however it was said."""

from __future__ import annotations

import re
from collections.abc import Sequence

from spacy.lang.en.stop_words import STOP_WORDS
from text_to_num import text2num

from assistant.language.tokens import DICE, SMALL_WORDS, Token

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
    if lows[:2] in (["a", "dozen"], ["a", "couple"]):
        return 2 + (lows[2:3] == ["of"]), 12 if lows[1] == "dozen" else 2
    if lows[:2] in (["a", "hundred"], ["a", "thousand"]):
        lows[0] = "one"
    if lows[0] not in _NUMBER_WORDS:
        return 0, 0
    earlier = [token.low for token in tokens[max(0, place - 2) : place]]
    ends_phrase = len(lows) == 1 or not lows[1].isalpha() or lows[1] in STOP_WORDS or lows[1].endswith("s")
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


def with_dice(tokens: Sequence[Token]) -> list[Token]:
    """As in "2d6+1", "two d8 minus 3", "three six-sided dice" and "percentile"."""
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        end, notation = _die_at(tokens, place)
        if not notation and _is_die_by_size(tokens, place):
            end, notation = place + 1, f"1d{tokens[place].low}"
        if not notation:
            result.append(tokens[place])
            place += 1
            continue
        end += [token.low for token in tokens[end : end + 2]] in _SAID_SUMS and _is_number(tokens, end + 2)
        while end + 1 < len(tokens) and (sign := _OPERATORS.get(tokens[end].low)):
            more_end, more = _die_at(tokens, end + 1 + (tokens[end + 1].low == "a"))
            if not more and tokens[end + 1].kind != "number":
                break
            notation += sign + (more or tokens[end + 1].low)
            end = more_end if more else end + 2
        result.append(Token(notation, tokens[place].start, tokens[end - 1].end, "dice", notation))
        place = end
    return result


_OPERATORS = {"plus": "+", "minus": "-", "*": "*", "x": "*", "times": "*", "add": "+", "subtract": "-"}
_SAID_SUMS = (["and", "add"], ["and", "subtract"])


def _is_die_by_size(tokens: Sequence[Token], place: int) -> bool:
    """As in "a 14 on the twenty"."""
    lead = [token.low for token in tokens[max(0, place - 2) : place]]
    following = tokens[place + 1].low if place + 1 < len(tokens) else ""
    closes = not following.isalpha() or following in SMALL_WORDS
    return (
        lead == ["on", "the"]
        and _is_number(tokens, place - 3)
        and tokens[place].value in (4, 6, 8, 10, 12, 20)
        and closes
    )


def _is_number(tokens: Sequence[Token], place: int) -> bool:
    return 0 <= place < len(tokens) and tokens[place].kind == "number"


def _die_at(tokens: Sequence[Token], place: int) -> tuple[int, str]:
    ahead = tokens[place : place + 5]
    for counted in (1, 0):
        if len(ahead) <= counted or (counted and ahead[0].kind != "number"):
            continue
        count = ahead[0].low if counted else "1"
        keys = ["#" if token.kind == "number" else token.low for token in ahead[counted:]]
        start = place + counted
        if (die := DICE.fullmatch(keys[0])) and not (counted and die[1]):
            sides = "100" if die[2] == "00" else die[2]
            return start + 1, f"{die[1] or count}d{sides}{die[3] or ''}"
        if keys[:2] in (["d", "#"], ["dee", "#"]):
            return start + 2, f"{count}d{ahead[counted + 1].low}"
        if keys[:2] in (["#", "sided"], ["#", "sider"], ["#", "siders"]):
            return start + 2 + (keys[2:3] in (["die"], ["dice"])), f"{count}d{ahead[counted].low}"
        if keys[0] in ("percentile", "percentiles") or keys[:2] == ["d", "%"]:
            return start + 1 + (keys[1:2] in (["die"], ["dice"], ["%"])), f"{count}d100"
    return place, ""
