"""CSV and workbooks: a header, then a character to a row."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Any

from assistant.campaign.sheet_files.fields import NAME_HEADINGS, Pairs, folded
from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.sheet_files.workbook import Cells, Worksheet

HEADER_WITHIN = 50  # rows
DELIMITERS = ",;\t|"

# A spreadsheet runs what starts with the first four, and we skip a row that starts with "#". An apostrophe marks text.
_NEEDS_MARK = re.compile(r"'*[=+\-@#\t\r]")
_REMARKS = {"note", "notes", "remark", "remarks", "comment", "comments", "description"}
_SUMS = {"total", "totals", "sum", "average"}
_NO_VALUE = {"", "-", "–", "—", "n/a", "#n/a"}
_SECTIONS = {
    **dict.fromkeys(["party", "the party", "heroes", "players", "pcs", "player characters", "allies"], "party"),
    **dict.fromkeys(["foes", "enemies", "monsters", "villains", "opponents", "adversaries", "npcs"], "foes"),
}
_NO_HEADER = "I found no header row with a 'name' column. `henchman export --template --format csv` writes one."


def from_csv(text: str) -> Iterator[tuple[str, Pairs]]:
    """Where each row stands, with its filled cells by heading."""
    headers = {}
    for delimiter in DELIMITERS:
        early: list[Cells] = []
        with suppress(Problem):  # a fault further down is named when its row is reached
            for row in islice(csv_rows(text, delimiter), HEADER_WITHIN):
                early += [row]
        if header := _header(early):
            headers[delimiter] = header
    if not headers:
        raise Problem(_NO_HEADER)
    delimiter = max(headers, key=lambda each: sum(map(bool, headers[each][1])))
    advice = f"Give it one, or put quotes around a cell that holds {delimiter!r}."
    yield from _characters(csv_rows(text, delimiter), headers[delimiter], "row", advice)


def from_workbook(sheets: list[Worksheet], notes: list[str]) -> Iterator[tuple[str, Pairs]]:
    """From every worksheet with a header. One called "Enemies" is a section, as a row of that name is."""
    headers = [_header(sheet.rows[:HEADER_WITHIN]) for sheet in sheets]
    if not any(headers):
        raise Problem(_NO_HEADER)
    for sheet, header in zip(sheets, headers, strict=True):
        if header:
            row = f"worksheet {shown(sheet.name)}, row" if len(sheets) > 1 else "row"
            yield from _characters(sheet.rows, header, row, "Give it one.", _SECTIONS.get(folded(sheet.name)))
        elif sheet.rows:
            notes.append(f"I passed over the worksheet {shown(sheet.name)}, which has no 'name' column.")


def _header(rows: list[Cells]) -> Cells | None:
    """The widest row that has a heading for the name. A title may stand above it."""
    found = [row for row in rows if any(folded(cell) in NAME_HEADINGS for cell in row[1])]
    return max(found, key=lambda row: sum(map(bool, row[1])), default=None)


def _characters(
    rows: Iterable[Cells], top: Cells, called: str, advice: str, side: str | None = None
) -> Iterator[tuple[str, Pairs]]:
    """A row that says only "Party" or "Enemies" gives its side to those below it that name none."""
    header_line, header = top
    for line, row in rows:
        filled, place = list(filter(None, row)), f"{called} {line}"
        if len(filled) == 1 and folded(filled[0]) in _SECTIONS:
            side = _SECTIONS[folded(filled[0])]
            continue
        if line <= header_line or row == header or not filled or row[0].startswith("#"):
            continue
        if row[0].lower().rstrip(":") in _SUMS:
            raise Problem(f"{place} looks like a row of totals. Delete it, or start it with '#'.")
        cells = Pairs()
        for column, (heading, cell) in enumerate(zip_longest(header, row, fillvalue=""), 1):
            if cell.lower() in _NO_VALUE or heading.startswith("#") or folded(heading) in _REMARKS:
                continue
            if not heading:
                raise Problem(f"{place} has {shown(cell)} in column {column}, which has no heading. {advice}")
            cells.append((heading, value_of(cell)))
        if cells and side and not any(folded(heading) in ("side", "team") for heading, _ in cells):
            cells.append(("side", side))
        if cells:
            yield place, cells


def csv_rows(text: str, delimiter: str) -> Iterator[Cells]:
    # Strict reading notices a quote that is never closed, but objects to a space after one that is.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 0
    try:
        for line, row in enumerate(reader, 1):
            yield line, [cell.strip() for cell in row]
    except csv.Error as error:
        why = "a cell that is too long" if "limit" in str(error) else "a quotation mark that is not closed"
        raise Problem(f"row {line + 1} has {why}.") from None


def value_of(cell: str) -> Any:
    """JSON's null and quoted strings say what an empty or a bare cell cannot."""
    if cell == "null" or cell.startswith('"'):
        with suppress(ValueError):
            return json.loads(cell)
    return cell[1:] if cell.startswith("'") and _NEEDS_MARK.match(cell) else cell


def cell_for(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return str(value)
    if value.lower().rstrip(":") in _NO_VALUE | _SUMS or value == "null" or value.startswith('"'):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if _NEEDS_MARK.match(value) else value


def to_csv(header: list[str], rows: Iterable[Mapping[str, str]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, header, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
