"""CSV as spreadsheets save it: a header, then a character to a row."""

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

HEADER_WITHIN = 50  # rows
DELIMITERS = ",;\t|"

# A spreadsheet runs what starts with the first four, and we skip a row that starts with "#". An apostrophe marks text.
_NEEDS_MARK = re.compile(r"'*[=+\-@#\t\r]")
_REMARKS = {"note", "notes", "remark", "remarks", "comment", "comments", "description"}
_SUMS = {"total", "totals", "sum", "average"}
_NO_VALUE = {"", "-", "–", "—", "n/a", "#n/a"}


def from_csv(text: str) -> Iterator[tuple[int, Pairs]]:
    """Each row's line number, with its filled cells by heading."""
    delimiter, header_line, header = _header(text)
    for line, row in _rows(text, delimiter):
        if line <= header_line or row == header or not any(row) or row[0].startswith("#"):
            continue
        if row[0].lower().rstrip(":") in _SUMS:
            raise Problem(f"row {line} looks like a row of totals. Delete it, or start it with '#'.")
        cells = Pairs()
        for column, (heading, cell) in enumerate(zip_longest(header, row, fillvalue=""), 1):
            if cell.lower() in _NO_VALUE or heading.startswith("#") or folded(heading) in _REMARKS:
                continue
            if not heading:
                raise Problem(
                    f"row {line} has {shown(cell)} in column {column}, which has no heading. "
                    f"Give it one, or put quotes around a cell that holds {delimiter!r}."
                )
            cells.append((heading, value_of(cell)))
        if cells:
            yield line, cells


def _header(text: str) -> tuple[str, int, list[str]]:
    """The widest of the early rows that have a heading for the name. A title may stand above it."""
    found = []
    for delimiter in DELIMITERS:
        with suppress(Problem):
            for line, row in islice(_rows(text, delimiter), HEADER_WITHIN):
                if any(folded(cell) in NAME_HEADINGS for cell in row):
                    found.append((delimiter, line, row))
    if not found:
        raise Problem(
            "I found no header row with a 'name' column. `henchman export --template --format csv` writes one."
        )
    return max(found, key=lambda header: sum(map(bool, header[2])))


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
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
