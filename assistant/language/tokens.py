"""Text as spaCy tokens, in one spelling, with a number or a dice expression as a single token."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab
from text_to_num import text2num

PLACEHOLDERS = {"number": "#", "dice": "%", "person": "@"}
FILLERS = {"um", "uh", "er", "erm", "hmm", "uhh", "umm", "ah", "hm", "mm"}
SMALL_WORDS = STOP_WORDS | {
    *("okay", "ok", "alright", "alrighty", "right", "yeah", "yep", "oh", "hey", "ahead", "gonna", "wanna", "gotta"),
    *("need", "needs", "want", "let", "gets", "got", "going", "makes", "gives", "quick", "quickly", "sure", "sorry"),
    *("like", "actually", "wait", "mean", "meant", "fine", "cool", "great", "good", "nice", "nope", "plus", "minus"),
    *("henchman", "thanks", "oops", "pls", "plz", "anyway", "time", "goes", "takes", "uses", "use", "guys", "folks"),
    *("whoops", "supposed", "guess", "mistake", "correction", "nah", "ugh"),
}

_CLITICS = ("'s", "n't", "'re", "'ll", "'ve", "'d", "'m")
_UNAPOSTROPHISED = {
    **{f"{verb}nt": "nt" for verb in ("do", "does", "did", "is", "was", "are", "ca", "wo", "has", "should", "would")},
    **{"youre": "re", "theyre": "re", "youll": "ll", "youve": "ve"},
    **{f"{word}s": "s" for word in ("what", "that", "he", "she", "who", "how", "there", "let", "where")},
}
_SPELLINGS = {
    "+": "plus",
    "-": "minus",
    "&": "and",
    "nt": "n't",
    "re": "'re",
    "ll": "'ll",
    "ve": "'ve",
    "s": "'s",
    "vs": "versus",
    "v": "versus",
}
_PLAIN = str.maketrans({**dict.fromkeys("’‘`´ʼ", "'"), **dict.fromkeys("“”„«»", '"'), "−": "-", "–": "-", "…": "."})
_DICE = re.compile(r"(\d*)d(\d+)(k[hl]\d+)?s?")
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
_IRREGULAR = {"using": "use", "used": "use", "axes": "axe", "goes": "go", "going": "go", "does": "does", "died": "die"}
_LONGEST_NUMBER = 12


@dataclass(frozen=True)
class Token:
    low: str
    start: int
    end: int
    kind: str = ""  # "number", "dice" or "person"
    value: Any = None
    names: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """What phrases are matched on."""
        return PLACEHOLDERS[self.kind] if self.kind else stem(self.low)


@cache
def _tokenizer() -> Tokenizer:
    rules = {clitic: [{"ORTH": clitic}] for clitic in (*_CLITICS, "--")}
    rules |= {word: [{"ORTH": word[: -len(end)]}, {"ORTH": end}] for word, end in _UNAPOSTROPHISED.items()}
    return Tokenizer(
        Vocab(),
        rules=rules,
        prefix_search=re.compile(r"^(--|[^\w\s])").search,
        suffix_search=re.compile(rf"(?<=\w)({'|'.join(_CLITICS)})$|(--|[^\w\s])$").search,
        infix_finditer=re.compile(r"--|(?<!\d)[.,]|[.,](?!\d)|(?<=\d),(?!\d{3}\b)|[^\w\s.,']").finditer,
    )


def _fold(letter: str) -> str:
    """One character for one, so that offsets still point into the original."""
    return unicodedata.normalize("NFKD", letter)[0].lower()[0] if letter.isprintable() else " "


def split(text: str) -> list[Token]:
    """Words and punctuation, in lower case and without accents."""
    text = text.replace("\n", ".").translate(_PLAIN)
    text = text.lower() if text.isascii() and text.isprintable() else "".join(map(_fold, text))
    tokens: list[Token] = []
    for word in _tokenizer()(text):
        low, start, end = word.text, word.idx, word.idx + len(word)
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        if low == "-" and before.isalnum() and after.isalpha() and not _DICE.match(text, end):
            continue  # a hyphen
        if low == "-" and (before.isalpha() or not re.match(r"\s*\d*d?\d", text[end:])):
            low = "minus" if after.isdigit() or after == "#" or text[end : end + 2] == " #" else "--"
        if low.isspace() or low in FILLERS or low in ('"', "'") or unicodedata.combining(low[0]):
            continue
        if low == "im" or (low == "its" and re.match(r" (not|no|an?|the|now|still|dead)\b", text[end:])):
            tokens += [Token(low[:-1], start, end - 1), Token(f"'{low[-1]}", end - 1, end)]
            continue
        joined = re.fullmatch(r"(\d+)(?!st$|nd$|rd$|th$)([a-z]+)|([a-z]+)(\d+)", low)
        if joined and not _DICE.fullmatch(low):
            first, second = filter(None, joined.groups())
            tokens += [Token(first, start, start + len(first)), Token(second, start + len(first), end)]
        else:
            tokens.append(Token(_SPELLINGS.get(low, "--" if low == "—" else low), start, end))
    return tokens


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
        if (die := _DICE.fullmatch(keys[0])) and not (counted and die[1]):
            sides = "100" if die[2] == "00" else die[2]
            return start + 1, f"{die[1] or count}d{sides}{die[3] or ''}"
        if keys[:2] in (["d", "#"], ["dee", "#"]):
            return start + 2, f"{count}d{ahead[counted + 1].low}"
        if keys[:2] in (["#", "sided"], ["#", "sider"], ["#", "siders"]):
            return start + 2 + (keys[2:3] in (["die"], ["dice"])), f"{count}d{ahead[counted].low}"
        if keys[0] in ("percentile", "percentiles") or keys[:2] == ["d", "%"]:
            return start + 1 + (keys[1:2] in (["die"], ["dice"], ["%"])), f"{count}d100"
    return place, ""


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
