"""From a file to checked random tables, all or none."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path

from assistant.campaign.sheet_files.decoding import read_file
from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.sheet_files.workbook import Worksheet
from assistant.campaign.table_files.grids import from_csv, from_grid
from assistant.campaign.table_files.layout import DICE, Layout, is_sentence
from assistant.campaign.table_files.notes import from_notes
from assistant.campaign.table_files.ranges import Entry, checked_dice, spans_of
from assistant.errors import HenchmanError, Refusal
from assistant.games.common.keywords import keywords
from assistant.games.common.tables import INNER_DICE, RandomTable, Row, inner_notation

MAX_ROWS, MAX_TEXT, MAX_NAME, MAX_TABLES = 1000, 1000, 60, 100
_FORMATS = "CSV, .xlsx, .ods, Markdown and plain lists"
_UNNAMED_WORKSHEET = re.compile(r"(sheet|tabelle|feuille?|hoja|blad|foglio|arkusz|planilha|table) ?\d*", re.IGNORECASE)


def read_tables(path: Path, name: str | None = None, notes: list[str] | None = None) -> list[RandomTable]:
    """A table is called `name`, or else by its heading, or else by the file's name.

    `notes` gains what was passed over, and what had to be guessed.
    """
    try:
        layouts, passed_over = _sifted(_layouts(path))
        if not layouts:
            raise Problem("it has no entries.")
        if len(layouts) > MAX_TABLES:
            raise Problem(f"it holds over {MAX_TABLES} tables, which is the limit for one file.")
        if name is not None and len(layouts) > 1:
            raise Problem(f"it holds {len(layouts)} tables, which are named by their headings. Leave the name out.")
        titles = _titles(layouts, path.stem) if name is None else [name]
        tables = [_table(layout, title) for layout, title in zip(layouts, titles, strict=True)]
        names = [table.name for table in tables]
        for place, layout in enumerate(layouts):
            if names[place] in names[:place]:
                raise Problem(
                    f"it has two tables called {shown(names[place])}. "
                    f"Put a heading over the second, which starts in row {layout.entries[0].line}."
                )
    except Problem as problem:
        raise HenchmanError(f"I can't import {path.name!r}: {problem}") from None
    if notes is not None:
        notes += [layout.note for layout in layouts if layout.note]
        notes += [_passed_over(layout) for layout in passed_over[:MAX_TABLES] if len(layout.entries) > 1]
    return tables


def _layouts(path: Path) -> list[Layout]:
    content = read_file(path, _FORMATS)
    if not isinstance(content, str):
        return [layout for sheet in content for layout in _from_worksheet(sheet, path.stem)]
    if path.suffix.lower() in (".json", ".yml", ".yaml", ".html", ".rtf"):
        raise Problem(f"I read tables from {_FORMATS}.")
    return (from_csv if path.suffix.lower() in (".csv", ".tsv") else from_notes)(content, path.stem)


def _from_worksheet(sheet: Worksheet, file_name: str) -> list[Layout]:
    title = "" if _UNNAMED_WORKSHEET.fullmatch(sheet.name) else sheet.name
    try:
        layouts = from_grid(sheet.rows, title or file_name)
    except Problem as problem:
        raise Problem(f"in {shown(sheet.name)}, {problem}") from None
    for layout in layouts:
        layout.title = title or layout.title
        prose = len(layout.entries) < 2 or all(is_sentence(entry.text) for entry in layout.entries)
        layout.doubtful = layout.doubtful or (prose and not layout.has_rolls)
    return layouts


def _sifted(layouts: list[Layout]) -> tuple[list[Layout], list[Layout]]:
    """The tables, and what is passed over. A doubtful one counts only where the file has nothing surer."""
    layouts = [layout for layout in layouts if layout.entries]
    for is_table in (
        lambda layout: not layout.doubtful,
        lambda layout: layout.listed,
        lambda layout: len(layout.entries) > 1,
    ):
        if tables := list(filter(is_table, layouts)):
            return tables, [layout for layout in layouts if not is_table(layout)]
    return layouts, []


def _passed_over(layout: Layout) -> str:
    first = layout.entries[0]
    return (
        f"I passed over what starts in row {first.line} ({shown(first.text)}). "
        f"If it is a table, name its dice in a heading: 'd{len(layout.entries)}'."
    )


def _titles(layouts: list[Layout], file_name: str) -> list[str]:
    """Tables that share a heading go by their own labels."""
    sharing = Counter(layout.title for layout in layouts)
    alone = [len(layouts) == 1 or (layout.title and sharing[layout.title] == 1) for layout in layouts]
    return [
        ("" if is_alone else layout.label) or layout.title or file_name
        for layout, is_alone in zip(layouts, alone, strict=True)
    ]


def _name(title: str) -> str:
    """As it will be said: "mishap", for "Mishap Table (d20)"."""
    words = re.findall(r"[^\W_]+", DICE.sub(" ", title).lower().replace("'", "").replace("’", ""))
    name = " ".join(word for word in words if word not in ("table", "tables", "chart")).removeprefix("the ")
    if not keywords(name) or len(name) > MAX_NAME:
        raise Problem(f"{shown(title)} won't do as a table's name. Give it a short one with --name, such as 'mishap'.")
    return name


def _table(layout: Layout, title: str) -> RandomTable:
    name, entries = _name(title), layout.entries
    if not 2 <= len(entries) <= MAX_ROWS:
        raise Problem(f"a table needs from 2 to {MAX_ROWS:,} rows, and {shown(name)} has {len(entries):,}.")
    stated = next((found[0] for text in [*layout.header, layout.title, title] if (found := DICE.search(text))), "")
    stated = re.sub(r"^1d", "d", "".join(stated.lower().split()).replace("%", "100").replace("d00", "d100"))
    if not layout.has_rolls:
        entries = [entry._replace(rolls=str(number)) for number, entry in enumerate(entries, 1)]
    spans = spans_of(entries)
    dice = checked_dice(spans, stated)
    return RandomTable(name=name, dice=dice, rows=[Row(low=s.low, high=s.high, text=_text(s.entry)) for s in spans])


def _text(entry: Entry) -> str:
    text = re.sub(
        r"^dice: *(?=\d*d\d)|\*\*|__|`|\x1b\[[\d;]*m|<br */?>", lambda mark: " " * mark[0].startswith("<"), entry.text
    )
    text = "".join(letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)
    if not (text := " ".join(text.split())):
        raise Problem(f"row {entry.line} has a roll, but no entry.")
    if len(text) > MAX_TEXT:
        raise Problem(f"row {entry.line} is over {MAX_TEXT:,} characters long.")
    for dice in INNER_DICE.findall(text):
        try:
            inner_notation(dice)
        except Refusal as refusal:
            raise Problem(f"row {entry.line} has {shown(dice)}, which I can't roll. {refusal}") from None
    return text
