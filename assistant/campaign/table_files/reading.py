"""From a file to checked random tables, all or none."""

from __future__ import annotations

import re
from pathlib import Path

from assistant.campaign.sheet_files.decoding import read_text
from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.table_files.layouts import Layout, from_document, from_spreadsheet
from assistant.campaign.table_files.ranges import Entry, checked_dice, span_of
from assistant.errors import HenchmanError, Refusal
from assistant.games.common.notebook.matching import keywords
from assistant.games.common.notebook.tables import INNER_DICE, RandomTable, Row, inner_notation

MAX_ROWS, MAX_TEXT, MAX_NAME, MAX_TABLES = 1000, 1000, 60, 100
_FORMATS = "CSV, Markdown and plain lists"
_DICE = re.compile(r"(?<![^\W_])\d*d(?:\d+|%)(?:[-+]\d+)?(?![^\W_])", re.IGNORECASE)


def read_tables(path: Path, name: str | None = None) -> list[RandomTable]:
    """A table is called `name`, or else by its heading, or else by the file's name."""
    try:
        text = read_text(path, _FORMATS)
        if path.suffix.lower() in (".json", ".yml", ".yaml", ".html", ".rtf"):
            raise Problem(f"I read tables from {_FORMATS}.")
        layouts = [from_spreadsheet(text)] if path.suffix.lower() in (".csv", ".tsv") else from_document(text)
        if not any(layout.entries for layout in layouts):
            raise Problem("it has no entries.")
        if len(layouts) > MAX_TABLES:
            raise Problem(f"it holds over {MAX_TABLES} tables, which is the limit for one file.")
        if name is not None and len(layouts) > 1:
            raise Problem(f"it holds {len(layouts)} tables, which are named by their headings. Leave the name out.")
        tables = [_table(layout, (layout.title or path.stem) if name is None else name) for layout in layouts]
        names = [table.name for table in tables]
        if twice := next((each for each in names if names.count(each) > 1), None):
            raise Problem(f"it has two tables called {shown(twice)}.")
    except Problem as problem:
        raise HenchmanError(f"I can't import {path.name!r}: {problem}") from None
    return tables


def _name(title: str) -> str:
    """As it will be said: "mishap", for "Mishap Table (d20)"."""
    words = re.findall(r"[^\W_]+", _DICE.sub(" ", title).lower().replace("'", "").replace("’", ""))
    name = " ".join(word for word in words if word not in ("table", "tables", "chart")).removeprefix("the ")
    if not keywords(name) or len(name) > MAX_NAME:
        raise Problem(f"{shown(title)} won't do as a table's name. Give it a short one with --name, such as 'mishap'.")
    return name


def _table(layout: Layout, title: str) -> RandomTable:
    name, entries = _name(title), layout.entries
    if not 2 <= len(entries) <= MAX_ROWS:
        raise Problem(f"a table needs from 2 to {MAX_ROWS:,} rows, and {shown(name)} has {len(entries):,}.")
    if not any(entry.rolls for entry in entries):
        entries = [entry._replace(rolls=str(number)) for number, entry in enumerate(entries, 1)]
    spans = sorted(map(span_of, entries), key=lambda span: (span.low, span.entry.line))
    stated = next((found[0] for text in [*layout.header, layout.title, title] if (found := _DICE.search(text))), "")
    dice = checked_dice(spans, re.sub(r"^1d", "d", stated.lower().replace("%", "100")))
    return RandomTable(name=name, dice=dice, rows=[Row(low=s.low, high=s.high, text=_text(s.entry)) for s in spans])


def _text(entry: Entry) -> str:
    text = re.sub(r"\*\*|__|`|\x1b\[[\d;]*m|<br */?>", lambda mark: " " * mark[0].startswith("<"), entry.text)
    text = " ".join("".join(letter if letter.isprintable() or letter == "\u200d" else " " for letter in text).split())
    if not text:
        raise Problem(f"row {entry.line} has a roll, but no entry.")
    if len(text) > MAX_TEXT:
        raise Problem(f"row {entry.line} is over {MAX_TEXT:,} characters long.")
    for dice in INNER_DICE.findall(text):
        try:
            inner_notation(dice)
        except Refusal as refusal:
            raise Problem(f"row {entry.line} has {shown(dice)}, which I can't roll. {refusal}") from None
    return text
