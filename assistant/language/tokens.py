"""Text as spaCy tokens, in one spelling."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab

from assistant.language.stems import stem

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
DICE = re.compile(r"(\d*)d(\d+)(k[hl]\d+)?s?")
TERM = re.compile(r"(\d*)d(\d+|%|f(?![a-z]{3}))((?:(?!x\d)[a-z\d]|!{1,2}(?!!)|[<>=]+(?=\d))*)")
"""Dice of one size, with whatever is written on to them. assistant.dice refuses an operator that it doesn't know."""
_WRITTEN_DICE = re.compile(rf"(?:(?<![^\W_])|(?<=\dx)){TERM.pattern}")
_WORD_ON_DICE = re.compile(r"(?<=[\d!])(?:[a-z]{4,}|adv|dis|dmg|[hwgscx]p|ft)!*$")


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
    text = re.sub(r"(?<=\d)\n(?=\d)", ";", text)  # which as a full stop would make a decimal
    text = re.sub(r"(?<=\d)\n(?=\d)", ";", text)  # a full stop there would make a decimal of two lines' numbers
    text = text.replace("\n", ".").translate(_PLAIN)
    text = text.lower() if text.isascii() and text.isprintable() else "".join(map(_fold, text))
    tokens: list[Token] = []
    place = 0
    for dice in _WRITTEN_DICE.finditer(text):
        written = _WORD_ON_DICE.sub("", dice[0])
        tokens += [*_words(text, place, dice.start()), Token(written, dice.start(), dice.start() + len(written))]
        place = tokens[-1].end
    return tokens + _words(text, place, len(text))


def _words(text: str, first: int, last: int) -> list[Token]:
    tokens: list[Token] = []
    for word in _tokenizer()(text[first:last]):
        low, start, end = word.text, first + word.idx, first + word.idx + len(word)
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        if low == "-" and before.isalnum() and after.isalpha() and not DICE.match(text, end):
            continue  # a hyphen
        if (
            low == "-"
            and not (start == first > 0 and re.match(r"[\d(]|d\d", text[end:]))
            and (before.isalpha() or not re.match(r"\s*[-(]?\d*d?\d", text[end:]))
        ):
            low = "minus" if after.isdigit() or after == "#" or text[end : end + 2] == " #" else "--"
        if low.isspace() or low in FILLERS or low in ('"', "'") or unicodedata.combining(low[0]):
            continue
        if low == "im" or (low == "its" and re.match(r" (not|no|an?|the|now|still|dead)\b", text[end:])):
            tokens += [Token(low[:-1], start, end - 1), Token(f"'{low[-1]}", end - 1, end)]
            continue
        joined = re.fullmatch(r"(\d+)(?!st$|nd$|rd$|th$)([a-z]+)|([a-z]+)(\d+)", low)
        if joined:
            head, tail = filter(None, joined.groups())
            tokens += [Token(head, start, start + len(head)), Token(tail, start + len(head), end)]
        else:
            tokens.append(Token(_SPELLINGS.get(low, "--" if low == "—" else low), start, end))
    return tokens
