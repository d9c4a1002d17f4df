"""Holds the reader's marks to what a request can be. It marks word by word, so it may cut a name or a request in two."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from assistant.games.kit.fields import FIELD
from assistant.language.frames import PEOPLE
from assistant.language.marks import Marked, Span
from assistant.language.matches import Sentence, longest

# A request has one of each of these, so two requests with none in common are halves of one.
_SINGLE = {"thing", "name", "tested", "target", "amount", "condition", "time", "text", "price"}
_ITEMISED = {"give", "buy", "sell", "hand", "lose", "equip", "unequip", "use", "learn", "forget"}  # a request a thing
_NEAR = 4  # words between the halves of a request


def coherent(marks: Sequence[Marked], sentence: Sentence) -> list[Marked]:
    whole: list[Marked] = []
    for marked in (each._replace(spans=_snapped(each, sentence)) for each in marks):
        whole.append(_joined(whole.pop(), marked) if whole and _are_halves(whole[-1], marked, sentence) else marked)
    return [part for marked in whole for part in _items(marked, sentence)]


def _snapped(marked: Marked, sentence: Sentence) -> tuple[Span, ...]:
    """A name or a field's name of several words is one slot, with its first word's role."""
    spans = list(marked.spans)
    for match in longest(m for m in sentence.matches if m.end - m.start > 1 and (m.names or m.kind == FIELD)):
        within = [span for span in spans if span.start < match.end and match.start < span.end]
        roles = PEOPLE if match.names else {"field"}
        if within and match.end <= marked.end and not match.literal and all(span.role in roles for span in within):
            start, end = max(marked.start, min(match.start, within[0].start)), max(match.end, within[-1].end)
            spans = [*(span for span in spans if span not in within), within[0]._replace(start=start, end=end)]
            spans.sort(key=lambda span: span.start)
    for span in spans[:]:  # the "of" of "all of Wren's" is nobody
        linking = all(any(m.kind == "someone" and m.start == place for m in sentence.matches) for place in range(*span[1:3]))
        if span.role in PEOPLE and linking and not any(word.kind for word in sentence.words[span.start : span.end]):
            spans.remove(span)
    return tuple(spans)


def _are_halves(first: Marked, second: Marked, sentence: Sentence) -> bool:
    if (first.verb, first.mood) != (second.verb, second.mood) or second.start - first.end > _NEAR:
        return False
    ours, theirs = ({span.role for span in each.spans} for each in (first, second))
    if first.verb in ("add", "prep"):
        return not theirs & {"name", "amount", "who"}
    before, after = ([span for span in each.spans if span.role == "who"] for each in (first, second))
    said = {sentence.written(*span[1:3]).lower() for span in (*before, *after)}
    pronoun = any(m.value in ("he", "she", "it") and (m.start, m.end) == s[1:3] for s in after for m in sentence.matches)
    same = not (before and after) or len(said) == 1 or (pronoun and len(after) == 1 and "target" not in ours)
    return same and not ours & theirs & _SINGLE and not ("field" in ours and "value" in theirs and "field" not in theirs)


def _joined(first: Marked, second: Marked) -> Marked:
    named = any(span.role == "who" for span in first.spans)
    spans = (*first.spans, *(span for span in second.spans if not (named and span.role == "who")))
    return first._replace(end=second.end, spans=spans, confidence=max(first.confidence, second.confidence))


def _items(marked: Marked, sentence: Sentence) -> Iterator[Marked]:
    """Cut at the last comma or "and" before each further thing."""
    things = [span for span in marked.spans if span.role == "thing"] if marked.verb in _ITEMISED else []
    cuts = [marked.start]
    for before, thing in pairwise(things):
        breaks = [place for place in range(before.end, thing.start) if sentence.words[place].low in (",", "and", ";")]
        if breaks and not any(span.role in ("field", "value") and span.start >= before.end for span in marked.spans):
            cuts.append(breaks[-1] + 1)
    for start, end in pairwise([*cuts, marked.end]):
        yield marked._replace(start=start, end=end, spans=tuple(s for s in marked.spans if start <= s.start < end))
