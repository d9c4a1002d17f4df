"""Tables in rows and columns, from a spreadsheet or Markdown: one, or several side by side or one below another."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.sheet_files.spreadsheet import DELIMITERS, csv_rows
from assistant.campaign.sheet_files.workbook import Cells
from assistant.campaign.table_files.layout import DICE, Layout, as_label, heads_rolls, is_heading, is_sentence
from assistant.campaign.table_files.lists import from_list
from assistant.campaign.table_files.ranges import DATE, Entry, bare, looks_like_rolls

MAX_COLUMNS = 50
_UPPER_ENDS = {"to", "max", "high", "maximum", "end"}
_WEIGHTS = {"weight", "chance", "odds", "%"}
_COUNTS = {"count", "qty", "quantity", "amount", "how many", "number appearing", "no. appearing", "cost", "price"}
_NO_VALUE = {"", "-", "–", "—"}


def from_csv(text: str, file_name: str) -> list[Layout]:
    """With the delimiter that gives the most rows a roll of their own. With none, a line is an entry."""
    text = re.sub(r"\Asep=.$", "", text, flags=re.M)
    readings, problem = [], None
    for delimiter in DELIMITERS:
        try:
            readings.append(list(csv_rows(text, delimiter)))
        except Problem as unreadable:
            problem = unreadable if delimiter == "," else problem
    best = max(readings, key=lambda rows: (_numbered_rows(rows), _is_even(rows)), default=[])
    if problem and not _numbered_rows(best) and not _is_even(best):
        raise problem
    return from_grid(best, file_name)


def _is_even(rows: list[Cells]) -> bool:
    widths = [len(cells) for _, cells in rows if cells]
    return bool(widths) and widths.count(widths[-1]) * 3 > len(widths) * 2 and widths[-1] > 1


def _numbered_rows(rows: list[Cells]) -> int:
    filled = [kept for _, cells in rows if len(kept := list(filter(None, cells))) > 1]
    return sum(looks_like_rolls(cells[0]) for cells in filled) or sum(looks_like_rolls(cells[-1]) for cells in filled)


def from_grid(rows: list[Cells], file_name: str = "", *, headed: bool = False) -> list[Layout]:
    """`headed` says that the first row is a header, whatever it holds."""
    rows = [(line, cells) for line, cells in rows if any(cells) and (cells[0] == "#" or cells[0][:1] != "#")]
    if not rows:
        return []
    width = max(max(place for place, cell in enumerate(cells, 1) if cell) for _, cells in rows)
    if width > MAX_COLUMNS:
        raise Problem(f"it has {width} columns. A table needs one for the roll, and a few for the entry.")
    rows = [(line, (cells + [""] * width)[:width]) for line, cells in rows]
    columns = _roll_columns(rows) if _numbered_rows(rows) else []
    if not columns:
        return [_without_rolls(rows, file_name, headed)]
    # An entry lies to the right of its roll, unless the rolls come last.
    rolls_last = not any(any(cells[columns[-1] + 1 :]) for _, cells in rows)
    cuts = [column + 1 for column in columns[:-1]] if rolls_last else columns[1:]
    tables: list[Layout] = []
    for block in _stacked(rows, columns[0]):
        for column, start, end in zip(columns, [0, *cuts], [*cuts, width], strict=True):
            part = [(line, cells[start:end]) for line, cells in block if any(cells[start:end])]
            if not (piece := _with_rolls(part, column - start)):
                continue
            if tables and not _starts_afresh(piece, tables[-1]):
                tables[-1].entries += piece.entries
            else:
                tables.append(piece)
    return tables


def _starts_afresh(piece: Layout, last: Layout) -> bool:
    """Otherwise it carries the last table on, in the next columns or after a repeated header."""
    return piece.label != last.label and _lowest(piece.entries[0].rolls) <= _lowest(last.entries[0].rolls)


def _lowest(rolls: str) -> int:
    number = re.match(r"-?\d{1,6}", bare(rolls))
    return int(number[0]) if number else 0


def _roll_columns(rows: list[Cells]) -> list[int]:
    """The first column of rolls, and any that begin another table beside it. None, if the numbers are counts."""
    columns = list(zip(*(cells for _, cells in rows), strict=True))
    rolls = [[cell for cell in column if looks_like_rolls(cell)] for column in columns]
    headings = [
        next((above for above, cell in pairwise(("", *column)) if looks_like_rolls(cell)), "").lower()
        for column in columns
    ]
    filled = [place for place, column in enumerate(columns) if any(column)]
    most = max(map(len, rolls))
    likely = [place for place in filled if len(rolls[place]) * 2 > most]
    named = [place for place in filled if rolls[place] and heads_rolls(headings[place])]
    first = next((place for place in named if place in likely or place == filled[0]), likely[0])
    heading, numbers = headings[first], [_lowest(cell) or 100 for cell in rolls[first]]
    if heading in _WEIGHTS:
        raise Problem(f"its {shown(heading)} column is not one that I read. Give each row a range, such as 1-3.")
    if first not in named and all(bare(cell).isdigit() and not re.fullmatch(DATE, cell) for cell in rolls[first]):
        in_order = all(before < after for before, after in pairwise(numbers))
        if heading in _COUNTS or (first != filled[0] and not (in_order and numbers[0] == 1)):
            return []
        if not in_order and heading != "#" and len(set(numbers)) == len(numbers):
            line = next(line for line, cells in rows if looks_like_rolls(cells[first]))
            raise Problem(
                f"from row {line}, its numbers are out of order, so they may be rolls or counts. "
                "Head that column 'Roll' or 'Count'."
            )
    found = [first]
    for place in filled[:-1] if first == filled[0] else filled:
        carries_on = rolls[place] and _lowest(rolls[place][0]) > _lowest(rolls[found[-1]][-1])
        beside = place in named if heading and heading != headings[place] else rolls[place] and (heading or carries_on)
        if place > found[-1] + 1 and beside:
            found.append(place)
    return found


def _stacked(rows: list[Cells], column: int) -> Iterator[list[Cells]]:
    """Cut above each later header, and above the title that it may have."""
    start, seen = 0, False
    for place, (_, cells) in enumerate(rows):
        if seen and (
            heads_rolls(cells[column]) or cells in (above for _, above in rows[:3] if is_heading(above[column]))
        ):
            before = rows[place - 1][1]
            cut = place - (sum(map(bool, before)) == 1 and not any(map(looks_like_rolls, before)))
            yield rows[start:cut]
            start, seen = cut, False
        seen = seen or looks_like_rolls(cells[column])
    yield rows[start:]


def _with_rolls(rows: list[Cells], column: int) -> Layout | None:
    start = next((place for place, (_, cells) in enumerate(rows) if looks_like_rolls(cells[column])), None)
    if start is None:
        if len(rows) > 2:
            raise Problem(f"row {rows[-1][0]} has no roll, though other rows do.")
        return None
    heading = next((place for place in reversed(range(start)) if heads_rolls(rows[place][1][column])), start - 1)
    if any(sum(map(bool, cells)) > 1 for _, cells in rows[heading + 1 : start]):
        start = heading + 1  # what lies under the header is a row, and its fault must be named
    above = [cells for _, cells in rows[:start]]
    header = above[heading] if above else [""] * len(rows[0][1])
    paired = column + 1 < len(header) and header[column + 1].lower() in _UPPER_ENDS
    entries = []
    for line, cells in rows[start:]:
        if cells not in above:
            rolls = (
                f"{bare(cells[column])}-{bare(cells[column + 1])}" if paired and cells[column + 1] else cells[column]
            )
            entries.append(Entry(line, rolls, _joined(cells[:column] + cells[column + 1 + paired :])))
    titles = [cell for cells in above[:heading] for cell in cells if sum(map(bool, cells)) == 1]
    labels = map(as_label, [*reversed(titles), *header[:column], *header[column + 1 + paired :]])
    said = [header[column], *(cell for cells in reversed(above) for cell in cells if cell)]
    return Layout("", said, entries, next(filter(None, labels), ""))


def _without_rolls(rows: list[Cells], file_name: str, headed: bool) -> Layout:
    filled = [(line, list(filter(None, cells))) for line, cells in rows]
    wide = [place for place, (_, cells) in enumerate(filled) if len(cells) > 1]
    start = 0 if headed or not wide else wide[0]
    if not headed and wide:  # the header may have another above it
        start = max(wide[:2], key=lambda place: all(map(is_heading, filled[place][1])))
    line, first = filled[start]
    if len(filled[-1][1]) > 1 and filled[-1][1][0].lower().rstrip(":") in ("total", "totals", "sum"):
        raise Problem(f"row {filled[-1][0]} looks like a row of totals. Delete it, or start it with '#'.")
    if headed or (wide and start <= 2 and any(is_heading(cell) and not DICE.fullmatch(cell) for cell in first)):
        entries = [Entry(line, "", _joined(cells)) for line, cells in filled[start + 1 :] if cells != first]
        header = [cell for _, cells in filled[start::-1] for cell in cells]
        return Layout("", header, entries, as_label(first[0]), doubtful=len(first) > 1)
    others = [cell for _, cells in filled[1:] for cell in cells]
    if len(first) > 1 and others and all(map(is_sentence, others)) and not any(map(is_sentence, first)):
        raise Problem(
            f"row {line} heads {len(first)} columns and none has rolls, so {shown(first[0])} and {shown(first[1])} may "
            "be two tables or parts of one. For two, put a 'Roll' column before each. For one, before the first only."
        )
    layout = from_list([(line, ", ".join(cells)) for line, cells in filled], file_name)
    if layout.entries and not layout.header and not layout.has_rolls and not layout.note:
        entry = layout.entries[0]
        layout.note = f"I took row {entry.line} ({shown(entry.text)}) for an entry. Start a header with '#'."
    return layout


def _joined(cells: list[str]) -> str:
    first, *others = [cell for cell in cells if cell not in _NO_VALUE] or [""]
    return f"{first}: {'; '.join(others)}" if others else first
