"""From a file to its text, however it was saved."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from assistant.campaign.sheet_files.problems import Problem

MAX_BYTES = 5 * 1024 * 1024

_MARKS = {  # UTF-32's begins with UTF-16's, so it comes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FILES = {
    b"PK\x03\x04": "a workbook or an archive. In your spreadsheet, save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document. In your spreadsheet, save it as CSV",
    b"%PDF": "a PDF. I read {formats}",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"SQLite format 3": "a database. To play a campaign, name it with --campaign",
}


def read_text(path: Path, formats: str = "YAML, JSON and CSV") -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Problem("there is no such file.") from None
    except OSError as error:
        raise Problem(f"I can't read it ({(error.strerror or str(error)).lower()}).") from None
    if len(data) > MAX_BYTES:
        raise Problem(f"it is over {MAX_BYTES >> 20} MB, which is the limit.")
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise Problem(f"it is {what.format(formats=formats)}.")
    text = _decoded(data).replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise Problem(f"it is not a text file. I read {formats}.")
    return unicodedata.normalize("NFC", re.sub(r"\r{1,2}\n|\r", "\n", text))


def _decoded(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) / 4:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Problem("I can't tell its encoding. Save it as UTF-8.")
