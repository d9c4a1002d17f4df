"""The tables in a Markdown or text file, wherever they stand among its prose."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from assistant.campaign.sheet_files.problems import Problem
from assistant.campaign.table_files.grids import from_grid
from assistant.campaign.table_files.layout import DICE, Layout, is_sentence
from assistant.campaign.table_files.lists import BULLET, NUMBERED, Line, from_list, is_roll

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_LINES = 15_000  # that are not blank

# Front matter, comments, the fences around code, and the "^id" that Obsidian puts under a table.
_UNREAD = re.compile(r"\A---\n(?s:.*?)\n---\n|<!--(?s:.*?)(?:-->|\Z)|^ *```.*$|^\^[\w-]+ *$", re.MULTILINE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_WRAPPED = re.compile(r"^(\*{1,2}|_{1,2}|`(?=dice: *\w+`))([^*_`]+)\1$")  # a whole cell, such as a bold heading
_RULE = re.compile(r"[\s|:=*_>-]+")


class Block(NamedTuple):
    kind: str  # "heading", "table", "list" or "prose"
    lines: list[Line]


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "reference", "fence"])


def plain(text: str) -> str:
    """Without Markdown's emphasis and links, or the `dice:` of Obsidian's Dice Roller."""
    if not re.search(r"[*_`\[\\&]", text):
        return text
    (line,) = _markdown().parseInline(re.sub(r"(?<=\d)\*(?=\d)", r"\\*", text))
    return "".join(
        re.sub(r"^dice(?:-mod|\+|-)?: *([^|]*).*", r"\1", piece.content)
        if piece.type == "code_inline"
        else piece.content
        for piece in line.children or []
    )


def from_notes(text: str, file_name: str) -> list[Layout]:
    if sum(bool(line.strip()) for line in text.split("\n")) > MAX_LINES:
        raise Problem(f"it has over {MAX_LINES:,} lines, which is the limit. Split it into several files.")
    text = _WIKI_LINK.sub(r"\1", _UNREAD.sub(lambda unread: "\n" * unread[0].count("\n"), text))
    sections: list[tuple[str, list[Block]]] = [("", [])]
    for block in _blocks(text):
        if block.kind == "heading":
            sections.append((plain(block.lines[0][1]), []))
        else:
            sections[-1][1].append(block)
    layouts = []
    for title, blocks in sections:
        found = list(_marked(blocks)) or _unmarked(blocks, file_name)
        is_named = len(found) == 1 and (DICE.search(title) or re.search(r"\btable\b", title, re.IGNORECASE))
        for layout in found:
            layout.title = title or layout.title
            layout.entries = [entry._replace(text=plain(entry.text[:2000])) for entry in layout.entries]
            layout.doubtful = layout.doubtful and not (is_named and len(layout.entries) > 1)
        layouts += found
    if not any(block.kind == "table" for _, blocks in sections for block in blocks):
        for layout in layouts:  # where no table has columns, lists are how this file writes them
            layout.doubtful = layout.doubtful and not layout.listed
    return layouts


def _blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    tokens: list[Token] = []
    _markdown().block.parse(text, _markdown(), {}, tokens)  # blocks only: inline marks are read in entries alone
    for place, token in enumerate(tokens):
        if not token.map or (token.level and token.type != "table_open"):
            continue
        rows = [(n + 1, lines[n].rstrip()) for n in range(*token.map) if lines[n].strip()]
        kept = [(number, line) for number, line in rows if not _RULE.fullmatch(line)]
        piped = [(number, line) for number, line in rows if "|" in line]
        if token.type == "heading_open" and len(kept) <= 1:
            yield Block("heading", [(token.map[0] + 1, tokens[place + 1].content)])
        elif token.type == "blockquote_open" or not kept:
            continue
        elif token.type == "table_open" or (token.type == "paragraph_open" and len(piped) * 2 > len(rows)):
            yield Block("table", piped)
        else:
            marks = sum(bool(BULLET.match(line) or NUMBERED.fullmatch(line.strip())) for _, line in kept)
            yield Block("list" if token.type.endswith("list_open") or marks * 2 > len(kept) else "prose", kept)


def _marked(blocks: list[Block]) -> Iterator[Layout]:
    """Its tables and lists. The prose just above one may name it, or its dice."""
    caption = ""
    has_grid = any(block.kind == "table" for block in blocks)
    for kind, run in groupby(blocks, lambda block: block.kind):
        parts = [block.lines for block in run]
        lines = [line for part in parts for line in part]
        if kind == "table":
            found = [layout for rows in _tables(parts) for layout in _from_pipes(rows)]
        elif kind == "list" and _is_list(lines):
            found = [layout := from_list(lines)]
            counted_off = all(entry.rolls.isdigit() or not entry.rolls for entry in layout.entries)
            layout.doubtful = counted_off and (has_grid or all(is_sentence(entry.text) for entry in layout.entries))
        else:
            caption = plain(lines[-1][1].strip())
            continue
        for layout in found:
            if caption and (kind == "list" or not is_sentence(caption)):
                layout.header.append(caption)
                layout.doubtful = layout.doubtful and not DICE.search(caption)
            if caption and len(caption) <= 40 and not is_sentence(caption) and DICE.sub("", caption).strip(" :"):
                layout.label = caption
                layout.title = layout.title or caption * caption.endswith(":")
            caption, layout.listed = "", True
            yield layout


def _tables(parts: list[list[Line]]) -> Iterator[list[Line]]:
    """A blank line ends a table in Markdown, but rows with no header of their own go on with the last."""
    rows: list[Line] = []
    for part in parts:
        if rows and any(_RULE.fullmatch(line) and "-" in line for _, line in part[1:]):
            yield rows
            rows = []
        rows += part
    yield rows


def _is_list(lines: list[Line]) -> bool:
    """Not a few lines that happen to start with a count."""
    numbers = [match for _, line in lines if (match := NUMBERED.fullmatch(line.strip()))]
    marked = any(BULLET.match(line) for _, line in lines) or any(map(is_roll, numbers))
    return len(lines) > 1 and (marked or numbers[0][1] == "1")


def _from_pipes(lines: list[Line]) -> list[Layout]:
    """Cut from the source, since the parser drops any cell past the header's last."""
    from markdown_it.rules_block.table import escapedSplit

    rows = [
        (number, [_WRAPPED.sub(r"\2", cell.strip()) for cell in escapedSplit(line.strip("> \t").removeprefix("|"))])
        for number, line in lines
        if not _RULE.fullmatch(line)
    ]
    headed = len(lines) > 1 and bool(_RULE.fullmatch(lines[1][1])) and not _RULE.fullmatch(lines[0][1])
    return from_grid(rows, headed=headed)


def _unmarked(blocks: list[Block], file_name: str) -> list[Layout]:
    lines = [line for block in blocks for line in block.lines]
    if not lines:
        return []
    layout = from_list(lines, file_name)
    prose = sum(is_sentence(line) or line.endswith(":") or len(line) > 70 for _, line in lines)
    layout.doubtful = len(lines) < 2 or (prose == len(lines) and not layout.has_rolls)
    return [layout]
