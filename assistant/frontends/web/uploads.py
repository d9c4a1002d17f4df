"""A file that came from the page, handed to the readers that take a path."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from assistant.errors import HenchmanError

# The readers advise the terminal's user. The page has a control for each of these.
_ON_THE_PAGE = {
    r"Import with --replace to overwrite (that sheet|it)": r"Tick “Replace” to overwrite \1",
    r"with --name": "in the Name box",
    r"`henchman export --template` writes a file to fill in": "Export this party to see what a file looks like",
    r", character \d+ \((.+?)\):": r", \1:",
}
_PLACE = re.compile(r"(?<=: )(\w+(?:\.\w+)*)(?=: )")


def take(read: Callable[[Path], list[str]], content: bytes, filename: str, usual_suffix: str) -> list[str]:
    """The sender's name for the file picks its format and appears in the history, but is never a path here."""
    stem, _, suffix = filename.rpartition(".") if "." in filename else (filename, "", "")
    stem = " ".join(re.findall(r"[\w()+-]+", stem))[:50] or "upload"
    with tempfile.TemporaryDirectory(prefix="henchman-") as folder:
        path = Path(folder) / (stem + (f".{suffix}" if suffix.isalnum() and len(suffix) < 9 else usual_suffix))
        path.write_bytes(content)
        try:
            return read(path)
        except HenchmanError as error:
            message = str(error).replace(str(path), path.name).replace(path.name, filename)
    for advice, instead in _ON_THE_PAGE.items():
        message = re.sub(advice, instead, message)
    raise HenchmanError(_PLACE.sub(lambda place: re.sub(r"[._]", " ", place[0]), message))
