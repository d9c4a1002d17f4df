"""The worksheets of an .xlsx or .ods file, as rows of text."""

from __future__ import annotations

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from assistant.campaign.sheet_files.problems import Problem, shown

MAX_CELLS = 1_000_000  # from A1 to the last filled cell of each worksheet, all together
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Cells = tuple[int, list[str]]
"""A row's number, and its cells."""


class Worksheet(NamedTuple):
    name: str
    rows: list[Cells]


def worksheets(data: bytes, most_bytes: int) -> list[Worksheet]:
    """Those that are not hidden, without their empty rows."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(_checked(data, most_bytes))
        grids = {
            about.name: book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            for about in book.sheets_metadata
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
        }
    except Problem:
        raise
    except Exception:  # zipfile, zlib, the XML parser and calamine share no narrower base
        raise Problem(
            "it is not a workbook that I can open. In your spreadsheet, save it as CSV, .xlsx or .ods."
        ) from None
    texts = {name: enumerate(([_text(cell) for cell in row] for row in grid), 1) for name, grid in grids.items()}
    return [Worksheet(name, [row for row in rows if any(row[1])]) for name, rows in texts.items()]


def _text(cell: object) -> str:
    """A date comes out in ISO form, so that one made of a range such as 1-3 can be named."""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return f"{cell:.15g}" if isinstance(cell, float) else unicodedata.normalize("NFC", str(cell).strip())


def _checked(data: bytes, most_bytes: int) -> io.BytesIO:
    """A copy that holds only what was measured. calamine would unpack any size, and lay out any number of cells."""
    copy, cells = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > most_bytes:
            raise Problem(f"unpacked, it is over {most_bytes >> 20} MB, which is the limit. Save it as CSV.")
        for part in packed.infolist():
            with packed.open(part) as stream:
                content = stream.read(part.file_size)
            if part.filename.lower().endswith(".xml") and content:
                cells += sum(_areas(ElementTree.fromstring(content)))
            if not part.filename.lower().endswith(".bin"):  # worksheets of an .xlsb, which can't be measured
                plain.writestr(part.filename, content)
    if cells > MAX_CELLS:
        raise Problem(f"it spreads over more than {MAX_CELLS:,} cells, which is the limit. Delete any far-off ones.")
    copy.seek(0)
    return copy


def _areas(root: ElementTree.Element) -> Iterator[int]:
    grids = [*map(_xlsx_cells, root.findall("{*}sheetData")), *map(_ods_cells, root.iter(f"{_ODS}table"))]
    for filled in map(list, grids):
        yield max((row for row, _ in filled), default=0) * max((column for _, column in filled), default=0)


def _xlsx_cells(sheet: ElementTree.Element) -> Iterator[tuple[int, int]]:
    line = 0
    for row in sheet:
        line, column = int(row.get("r", line + 1)), 0
        for cell in row:
            column += 1
            if place := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                line = int(place[2])
                column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(place[1])))
            if cell.get("t") == "e":
                _refuse_error(line, cell.findtext("{*}v"))
            if len(cell):
                yield line, column


def _ods_cells(table: ElementTree.Element) -> Iterator[tuple[int, int]]:
    line = 0
    for row in table.iter(f"{_ODS}table-row"):
        line, column = line + int(row.get(f"{_ODS}number-rows-repeated", 1)), 0
        for cell in row:
            column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            kinds = [kind for name, kind in cell.items() if name.endswith("value-type")]
            if "error" in kinds:
                _refuse_error(line, "".join(cell.itertext()))
            if kinds or len(cell):
                yield line, column


def _refuse_error(line: int, value: str | None) -> None:
    """calamine gives a failed formula as an empty cell, which would quietly take the default."""
    if value != "#N/A":
        raise Problem(f"row {line} of a worksheet has a formula that gives {shown(value)}. Mend it, or clear the cell.")
