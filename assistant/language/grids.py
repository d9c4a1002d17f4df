"""A pasted table of creatures. Its layout tells each cell's role more surely than the reader can."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from assistant.games.kit.fields import FIELD
from assistant.language.marks import Marked, Span
from assistant.language.matches import Sentence

_MAKING = ("add", "prep")
Cell = tuple[int, int]  # its words


def by_rows(sentence: Sentence, marks: Sequence[Marked]) -> Sequence[Marked]:
    """A request for each row, if the reader saw newcomers in a table of names and figures. Else its own marks."""
    rows = list(_rows(sentence))
    if len(rows) < 2 or not _is_a_roster(sentence, rows[0], rows[1:]):
        return marks
    start, end = rows[0][0][0], rows[-1][-1][1]
    if any(span.role == "name" and span.end <= start for mark in marks for span in mark.spans):
        return marks  # it is part of that creature's block: its attacks, or its skills
    within = [mark for mark in marks if mark.start < end and start < mark.end]
    if not (making := [mark for mark in within if mark.verb in _MAKING]) or within[-1].end > end + 1:
        return marks
    first, headings = making[0], rows[0][1 - len(rows[1]) :]
    made = [
        first._replace(
            start=name[0],
            end=values[-1][1],
            spans=(Span("name", *name), *(Span("value", *cell) for cell in values)),
            confidence=1.0,
        )
        for name, *values in rows[1:]
    ]
    opening = (*(span for span in first.spans if span.end <= start), *(Span("field", *cell) for cell in headings))
    made[0] = made[0]._replace(start=min(first.start, start), spans=(*opening, *made[0].spans))
    return [*(mark for mark in marks if mark.end <= start), *made, *(mark for mark in marks if mark.start >= end)]


def _rows(sentence: Sentence) -> Iterator[list[Cell]]:
    """Each line that has cells, without the empty ones."""
    words = [(place, word.start) for place, word in enumerate(sentence.words) if any(map(str.isalnum, word.low))]
    for line in re.finditer(r"^.*[|\t].*$", sentence.text, re.MULTILINE):
        cells = (cell.span() for cell in re.compile(r"[^|\t]+").finditer(sentence.text, *line.span()))
        filled = ([place for place, at in words if start <= at < end] for start, end in cells)
        if row := [(places[0], places[-1] + 1) for places in filled if places]:
            yield row


def _is_a_roster(sentence: Sentence, head: list[Cell], rows: list[list[Cell]]) -> bool:
    """The heading over the names may be blank."""
    fields = {(match.start, match.end) for match in sentence.matches if match.kind == FIELD}
    figures = {(place, place + 1) for place, word in enumerate(sentence.words) if word.kind}
    width = len(rows[0])
    shaped = width > 1 and len(head) in (width, width - 1) and all(len(row) == width for row in rows)
    named = all(name not in figures and figures.issuperset(values) for name, *values in rows)
    named = named and not fields.issuperset(row[0] for row in rows)
    return shaped and named and figures.isdisjoint(head) and not fields.isdisjoint(head[1 - width :])
