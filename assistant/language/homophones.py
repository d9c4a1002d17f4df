"""Numbers that a speech recogniser spelt as other words: "orc to takes for". Only where the reader has marked one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from assistant.language.frames import PEOPLE
from assistant.language.marks import Marked, Span
from assistant.language.matches import Finder, Sentence
from assistant.language.tokens import SMALL_WORDS, Token

SOUNDS_LIKE = "sounds_like"  # the vocabulary's kind
_COUNTED = {"amount", "bonus", "goal", "face", "price", "time"}


def with_heard_numbers(sentence: Sentence, marks: Sequence[Marked]) -> Sentence:
    """Every word keeps its place, so the marks still hold."""
    words = list(sentence.words)
    for match in (m for m in sentence.matches if m.kind == SOUNDS_LIKE):
        place, value = match.start, match.value
        span = next((span for marked in marks for span in marked.spans if span.start <= place < span.end), None)
        if span is None:
            continue
        if span.role in _COUNTED and place + 1 < span.end and _is_one_die(sentence, die := words[place + 1]):
            notation = f"{value}{die.value.removeprefix('1')}"
            words[place + 1] = replace(die, low=notation, value=notation)
        elif _is_figure(sentence, span, place) or _is_tag(sentence, span, place, value):
            words[place] = replace(words[place], low=str(value), kind="number", value=value)
    return (
        sentence if words == sentence.words else Finder(sentence.lexicon, sentence.names).matched(words, sentence.text)
    )


def _is_one_die(sentence: Sentence, word: Token) -> bool:
    return word.kind == "dice" and sentence.text[word.start] in "dD" and word.value.startswith(("d", "1d"))


def _is_figure(sentence: Sentence, span: Span, place: int) -> bool:
    """As in "plus to" and "for rounds", but not "3 to 5" or "for the fight"."""
    following = sentence.words[place + 1 : span.end]
    counts = (m.kind in ("number", "dice", "quantity") and span.start <= m.start < span.end for m in sentence.matches)
    if span.role not in _COUNTED or any(counts) or len(following) > 1:
        return span.role == "value" and span.end - span.start == 1
    return not any(word.low in SMALL_WORDS or len(word.low) == 1 for word in following)


def _is_tag(sentence: Sentence, span: Span, place: int, value: int) -> bool:
    """It ends a name, and someone of that name has that number."""
    names = (name for m in sentence.matches if span.start <= m.start < place for name in m.names)
    exists = any(f"{name.rpartition(' ')[0]} {value}" in sentence.names.sides for name in names)
    return span.role in PEOPLE and place == span.end - 1 and exists
