"""Finds the rows of a table among a file's lines, whichever way they are laid out."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.table_files.ranges import DASH, DATE, OPEN, RANGE, Entry, bare, looks_like_rolls

Line = tuple[int, str]
Cells = tuple[int, list[str]]

_HEADING = re.compile(r"#{1,6}\s+(.*?)[\s#]*")
_RULE = re.compile(r"[\s|:=*_-]+")
_BULLET = re.compile(r"\s*[-*+•‣◦·]\s+")
_NUMBERED = re.compile(rf"[*_]*({DATE}|{RANGE})(?![\w%])[*_]*(\s*(?:[.:),;|=]|{DASH}\s)[*_]*\s*|\s+|$)(.*)", re.I)
_COLUMN_NAMES = re.compile(
    r"\d*d(\d+|%)|roll|rolls|range|die|dice|#|no\.?|number|result|results|entry|entries|effect|outcome|description|text"
    r"|name|item|event|encounter|from|min|low",
    re.I,
)
_UPPER_ENDS = {"to", "max", "high", "maximum", "end"}
_NO_VALUE = {"", "-", "–", "—"}


@dataclass
class Layout:
    title: str = ""
    header: list[str] = field(default_factory=list)  # what stands above the rows, where the dice may be named
    entries: list[Entry] = field(default_factory=list)


def from_spreadsheet(text: str) -> Layout:
    """With the delimiter that gives the most rows a roll of their own. With none, a line is an entry."""
    text = re.sub(r"\Asep=.$|^```\w*$", "", text, flags=re.M)
    readings, problem = [], None
    for delimiter in ",;\t|":
        try:
            readings.append(list(_csv_rows(text, delimiter)))
        except Problem as unreadable:
            problem = problem or unreadable
    if problem and not any(map(_numbered_rows, readings)):
        raise problem
    rows = max(readings, key=_numbered_rows)
    if _numbered_rows(rows):
        return _from_cells(rows)
    rows = max(readings, key=lambda rows: all(len(cells) == len(rows[0][1]) > 1 for _, cells in rows))
    lines = [(line, ", ".join(filter(None, cells))) for line, cells in rows]
    if rows and all(_COLUMN_NAMES.fullmatch(cell) for cell in rows[0][1] if cell):
        return Layout("", rows[0][1], _from_list(lines[1:]).entries)
    return _from_list(lines)


def _numbered_rows(rows: list[Cells]) -> int:
    return sum(sum(map(bool, cells)) > 1 and looks_like_rolls(next(filter(None, cells))) for _, cells in rows) or sum(
        len(cells) > 1 and looks_like_rolls(cells[-1]) for _, cells in rows
    )


def _csv_rows(text: str, delimiter: str) -> Iterator[Cells]:
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 0
    try:
        for line, row in enumerate(reader, 1):
            cells = [cell.strip() for cell in row]
            if any(cells) and not (cells[0].startswith("#") and cells[0] != "#"):
                yield line, cells
    except csv.Error:
        raise Problem(f"row {line + 1} has a quotation mark that is not closed, or a cell that is too long.") from None


def from_document(text: str) -> list[Layout]:
    """A table under each Markdown heading that has one."""
    sections: list[tuple[str, list[Line]]] = [("", [])]
    text = re.sub(r"\A---\n.*?\n---\n|<!--.*?-->", lambda skipped: "\n" * skipped[0].count("\n"), text, flags=re.S)
    text = re.sub(r"^(\w.*)\n={3,} *$", r"# \1\n", text, flags=re.M)
    for number, line in enumerate(text.split("\n"), 1):
        if heading := _HEADING.fullmatch(line.strip()):
            sections.append((heading[1], []))
        elif line.strip() and not line.lstrip().startswith("```"):
            sections[-1][1].append((number, line.rstrip()))
    found = [(title, lines) for title, lines in sections if lines]
    marked = [(title, lines) for title, lines in found if any(_is_marked(line) for _, line in lines)]
    layouts = []
    for title, lines in found:
        if marked and (title, lines) not in marked and all(line.endswith((".", ":")) for _, line in lines):
            continue  # an introduction
        layout = _from_section(lines)
        layout.title = title or layout.title
        layouts.append(layout)
    return layouts


def _is_marked(line: str) -> bool:
    return "|" in line or bool(_BULLET.match(line) or _NUMBERED.match(line.strip()))


def _from_section(lines: list[Line]) -> Layout:
    piped = [(number, line) for number, line in lines if "|" in line]
    rules = [place for place, (_, line) in enumerate(piped) if _RULE.fullmatch(line) and "-" in line]
    if len(rules) > 1:
        raise Problem(f"row {piped[rules[1]][0]} is in a second table. Put a '# heading' over each table.")
    if not rules and len(piped) * 2 <= len(lines):
        return _from_list([(number, line) for number, line in lines if not _RULE.fullmatch(line)])
    rows = [
        (number, [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))])
        for number, line in piped
        if not _RULE.fullmatch(line)
    ]
    if _numbered_rows(rows):
        return _from_cells(rows)
    header = rows.pop(0)[1] if rules == [1] else []
    return Layout("", header, [Entry(number, "", _joined(cells)) for number, cells in rows])


def _joined(cells: list[str]) -> str:
    first, *others = [cell for cell in cells if cell not in _NO_VALUE] or [""]
    return f"{first}: {'; '.join(others)}" if others else first


def _from_cells(rows: list[Cells]) -> Layout:
    width = max(len(cells) for _, cells in rows)
    if width > 50:
        raise Problem(f"it has {width} columns. A table needs one for the roll, and a few for the entry.")
    rows = [(line, cells + [""] * (width - len(cells))) for line, cells in rows]
    counts = [sum(looks_like_rolls(cells[column]) for _, cells in rows) for column in range(width)]
    column = next(column for column, count in enumerate(counts) if count * 2 > max(counts))
    start = next(place for place, (_, cells) in enumerate(rows) if looks_like_rolls(cells[column]))
    above = [cells for _, cells in rows[:start]]
    header = [cell.lower() for cell in above[-1]] if above else [""] * width
    if header[column] in ("weight", "chance", "odds", "%"):
        raise Problem(f"its {shown(header[column])} column is not one that I read. Give each row a range, such as 1-3.")
    paired = column + 1 < width and header[column + 1] in _UPPER_ENDS
    entries = []
    for line, cells in rows[start:]:
        if cells in above:
            continue
        rolls = f"{bare(cells[column])}-{bare(cells[column + 1])}" if paired and cells[column + 1] else cells[column]
        entries.append(Entry(line, rolls, _joined(cells[:column] + cells[column + 1 + paired :])))
    return Layout("", [cell for cells in reversed(above) for cell in cells if cell], entries)


def _from_list(lines: list[Line]) -> Layout:
    bulleted = [number for number, line in lines if _BULLET.match(line)]
    texts = [(number, _BULLET.sub("", line, 1) if number in bulleted else line) for number, line in lines]
    matches = {number: match for number, line in texts if (match := _NUMBERED.fullmatch(line.strip()))}
    # "3 wolves" is an entry, and "3. Wolves" a roll. Bare numbers are rolls only where nearly every line has one.
    marked = [m for m in matches.values() if m[2].strip() or "\t" in m[2] or re.search(rf"{DASH}|{OPEN}", m[1])]
    numbered = len(marked) * 2 >= len(texts) or (not bulleted and len(matches) >= max(2, len(texts) * 0.6))
    starts = list(matches) if numbered else bulleted
    if not starts:
        titled = bool(texts) and (texts[0][1].endswith(":") or bool(re.search(r"\(\d*d\d+\)$", texts[0][1])))
        title = texts[0][1] if titled else ""
        return Layout(title, [], [Entry(number, "", line) for number, line in texts[titled:]])
    above = [line for number, line in texts if number < starts[0]]
    layout = Layout(above[0] if above and above[0].endswith(":") else "", above[::-1])
    for number, line in texts[len(above) :]:
        if number in starts:
            rolls, text = (matches[number][1], matches[number][3]) if numbered else ("", line)
            layout.entries.append(Entry(number, rolls, text))
        elif line[0].isspace():
            layout.entries[-1] = layout.entries[-1]._replace(text=f"{layout.entries[-1].text} {line.strip()}")
        elif numbered:
            layout.entries.append(Entry(number, "", line))
        else:
            raise Problem(f"row {number} ({shown(line)}) has no bullet, though other rows do. Add one, or indent it.")
    if all(entry.rolls == "1" for entry in layout.entries):  # Markdown numbers these by itself
        layout.entries = [entry._replace(rolls="") for entry in layout.entries]
    return layout
