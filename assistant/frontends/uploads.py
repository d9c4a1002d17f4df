"""Importing a file that came from a browser or Discord."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from assistant.campaign import sheet_files, table_files
from assistant.errors import HenchmanError
from assistant.host import Host

_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # names that Windows keeps for itself


class Imported(NamedTuple):
    names: list[str]
    notes: list[str]  # what was left out or guessed


def import_upload(
    host: Host, filename: str, content: bytes, *, replace: bool, tables: bool = False, name: str | None = None
) -> Imported:
    """The sender's name for the file picks its format, may name a table, and appears in errors. It is never a path."""
    given = PurePosixPath(filename.replace("\\", "/"))
    stem = " ".join(re.findall(r"[^\W_]+", given.stem.replace("'", "")))[:60].strip()
    suffix = given.suffix if given.suffix[1:].isalnum() and len(given.suffix) < 10 else ""
    with tempfile.TemporaryDirectory(prefix="henchman-") as folder:
        path = Path(folder).resolve() / f"{stem if stem and not _DEVICE.fullmatch(stem) else 'upload'}{suffix}"
        path.write_bytes(content)
        try:
            if not tables:
                return Imported(host.load(path, replace=replace), sheet_files.left_out(path, host.game))
            notes: list[str] = []
            table_files.read_tables(path, name, notes=notes)
            return Imported(host.load_tables(path, name, replace=replace), notes)
        except HenchmanError as error:
            raise HenchmanError(str(error).replace(str(path), path.name).replace(path.name, filename, 1)) from error
