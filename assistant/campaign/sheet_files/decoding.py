"""From a file to its text or its worksheets, however it was saved."""

from __future__ import annotations

import math
import re
import unicodedata
from pathlib import Path

from assistant.campaign.sheet_files.problems import Problem
from assistant.campaign.sheet_files.workbook import Worksheet, worksheets

MAX_BYTES = 5 * 1024 * 1024

# Only UTF-16 and UTF-32 have zero bytes. Offered both kinds at once, the library takes some short files for UTF-16.
_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old Office document, or has a password. In your spreadsheet, save it as .xlsx or CSV",
    b"%PDF": "a PDF. I read {formats}",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"SQLite format 3": "a database. To play a campaign, name it with --campaign",
}


def read_file(path: Path, formats: str = "YAML, JSON, CSV, .xlsx and .ods") -> str | list[Worksheet]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Problem("there is no such file.") from None
    except OSError as error:
        raise Problem(f"I can't read it ({(error.strerror or str(error)).lower()}).") from None
    if len(data) > MAX_BYTES:
        raise Problem(f"it is over {MAX_BYTES >> 20} MB, which is the limit.")
    if data.startswith(b"PK\x03\x04"):
        return worksheets(data, MAX_BYTES)
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise Problem(f"it is {what.format(formats=formats)}.")
    text = _decoded(data).replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise Problem(f"it is not a text file. I read {formats}.")
    text = unicodedata.normalize("NFC", re.sub(r"\r{1,2}\n|\r", "\n", text))
    fenced = re.fullmatch(r"```\w*(\n.*\n)```\s*", text, re.DOTALL)  # as copied from a chat
    return fenced[1] if fenced else text


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    wide = b"\0" in data.rstrip(b"\0") or data.startswith((b"\xff\xfe", b"\xfe\xff"))
    # No threshold, since names and dice look like noise to it.
    readings = from_bytes(data, cp_isolation=_WIDE if wide else _NARROW, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise Problem("I can't tell its encoding, or it is not a text file. Save it as UTF-8.")
    return str(min(readings, key=lambda reading: (reading.encoding != "utf_8", -str(reading).count("\n"))))
