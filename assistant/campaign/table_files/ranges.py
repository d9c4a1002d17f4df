"""The rolls that a row stands for ("4", "1-3", "96-00", "20+"), and the dice that a whole table needs."""

from __future__ import annotations

import itertools
import re
import unicodedata
from typing import NamedTuple

from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.dice import Notation
from assistant.errors import Refusal
from assistant.games.common.tables import D66

DASH = r"(?:--?|[‐‑‒–—−~]|\.\.\.?|…|to)"
OPEN = r"(?:\+|or (?:more|higher|above|less|lower|below)|and up)"
RANGE = rf"(?:[<>≤≥]=? ?)?[-−+]?\d+(?:\s*{DASH}\s*[-−+]?\d+|\s?{OPEN})?"
_MONTH = (  # whole, so that "1. Marsh hag" is no date
    r"(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|märz?|apr(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?"
    r"|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?)\.?"
)
DATE = (
    rf"\d{{1,4}}[-/.]\d{{1,2}}[-/.]\d{{1,4}}(?:[ T][\d:]+)?|\d{{1,2}}/\d{{1,2}}|4\d{{4}}"
    rf"|\d{{1,2}}[-/. ]+{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{1,4}}(?:, \d{{4}})?"
)
_ONE_OF_66 = "d100rr>66"  # since "d66" means tens and units
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


class Entry(NamedTuple):
    line: int
    rolls: str  # as written; empty in a list without numbers
    text: str


class Span(NamedTuple):
    low: int
    high: int
    open: bool  # "20+" or "1 or less"
    entry: Entry


def bare(cell: str) -> str:
    """Without what a spreadsheet or Markdown puts around a range to keep it text."""
    cell = unicodedata.normalize("NFKC", cell).strip("=\"'*_`() \t").lower()
    cell = re.sub(r"^[−–]", "-", cell)
    if re.fullmatch(r"\d(\.\d+)?e\+0?\d", cell):
        cell = f"{float(cell):g}"
    return re.sub(r"^(\d+)[.,]0+$|^(\d+)[.:]$", r"\1\2", cell)


def looks_like_rolls(cell: str) -> bool:
    return bool(re.fullmatch(rf"{RANGE}|{DATE}|\d+(?:, ?\d+)+", bare(cell)))


def spans_of(entries: list[Entry]) -> list[Span]:
    """In order. Zeros are what the dice print for their highest face, unless a range starts from them."""
    spans = [_span(entry) for entry in entries]
    if bare(entries[-1].rolls) == "0" and max(span.high for span in spans) == 9 and spans[0].low == 1:
        spans[-1] = Span(10, 10, False, entries[-1])
    return sorted(spans, key=lambda span: (span.low, span.entry.line))


def _span(entry: Entry) -> Span:
    cell, where = bare(entry.rolls), f"row {entry.line}"
    if re.fullmatch(DATE, cell):
        raise Problem(
            f"{where} has {shown(entry.rolls)}, which looks like a range that a spreadsheet turned into a date. "
            "Format that column as text and type the range again, or write it like '1 to 3'."
        )
    if not cell:
        raise Problem(f"{where} ({shown(entry.text)}) has no roll, though other rows do.")
    if not looks_like_rolls(cell) or any(len(digits) > 6 for digits in re.findall(r"\d+", cell)):
        raise Problem(f"{where} has {shown(entry.rolls)} where I expect a number, or a range such as 1-3.")
    written = re.findall(r"-?\d+", re.sub(rf"(?<=\d)\s*{DASH}", " ", cell).replace("−", "-"))
    if re.fullmatch(r"-\d+--\d+", cell):
        written[1] = f"-{written[1]}"
    numbers = [int(digits) for digits in written]
    if written[-1] in ("00", "000") or (written[-1] == "0" and len(numbers) > 1 and numbers[0] > 0 and numbers[0] < 10):
        numbers[-1] = 10 ** len(written[-1])
    if bound := re.match(r"[<>](?!=)", cell):
        numbers = [numbers[0] + (1 if bound[0] == ">" else -1)]
    if "," in cell and numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        raise Problem(f"{where} has {shown(entry.rolls)}, which is not an unbroken range. Give each part its own row.")
    if numbers[0] > numbers[-1]:
        raise Problem(f"{where} has {shown(entry.rolls)}, which runs backwards.")
    return Span(numbers[0], numbers[-1], bool(re.search(rf"{OPEN}$|^[<>≤≥]", cell)), entry)


def checked_dice(spans: list[Span], stated: str) -> str:
    """The dice for these rows, which are in order. Raises Problem for a gap or an overlap."""
    first, last = spans[0], spans[-1]
    ends = {end for span in spans for end in (span.low, span.high)}
    reach = (first.low, last.high)
    if reach == (1, 66) and stated in ("", D66):
        stated = _ONE_OF_66
    elif reach in ((0, 9), (0, 99), (0, 999)) and stated in ("", f"d{last.high + 1}"):
        stated = f"d{last.high + 1}-1"
    tens_and_units = stated == D66 or (not stated and reach == (11, 66) and ends <= set(_D66))
    for before, span in itertools.pairwise(spans):
        where = f"row {span.entry.line} ({span.entry.rolls})"
        other = f"row {before.entry.line} ({before.entry.rolls})"
        if span.low <= before.high:
            raise Problem(f"{where} overlaps {other}: both have {span.low}.")
        missing = [n for n in range(before.high + 1, span.low) if not tens_and_units or n in _D66]
        if missing:
            raise Problem(f"there is a gap between {other} and {where}: no row has {_said(missing[0], missing[-1])}.")
    dice = D66 if tens_and_units else stated or _inferred(first, last)
    low, high = (11, 66) if tens_and_units else _reach(dice)
    if first.low > low and not first.open:
        gap = _said(low, first.low - 1)
        raise Problem(f"there is a gap before row {first.entry.line} ({first.entry.rolls}): {dice} can show {gap}.")
    if last.high < high and not last.open:
        gap = _said(last.high + 1, high)
        raise Problem(f"there is a gap after row {last.entry.line} ({last.entry.rolls}): {dice} can show {gap}.")
    if last.high > high and not last.open and "!" not in dice:
        raise Problem(
            f"row {last.entry.line} ({last.entry.rolls}) is past what {dice} can show. "
            f"If it is reached with a modifier, write it as '{last.low}+'."
        )
    return dice


def _said(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _reach(dice: str) -> tuple[int, int]:
    try:
        notation = Notation.parse(dice)
    except Refusal as refusal:
        raise Problem(f"I can't roll {dice} for it. {refusal}") from None
    return notation.reach


def _inferred(first: Span, last: Span) -> str:
    """Rows from 2 to 12 are for 2d6. Any other table that starts past 1 has more likely lost its first row."""
    count, (sides, spare) = first.low, divmod(last.high, max(1, first.low))
    if first.low < 1 and not first.open:
        raise Problem(
            f"row {first.entry.line} starts at {first.low}. Number from 1, or name the dice in a heading: 'd10-1'."
        )
    several = count in (2, 3, 4) and not spare and not first.open and (sides == 6 or (count, sides) == (2, 8))
    return f"{count}d{sides}" if several else f"d{last.high}"
