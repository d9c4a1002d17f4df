"""Paths that users give."""

import os
from pathlib import Path

from assistant.errors import HenchmanError


def checked_path(path: str | os.PathLike[str]) -> Path:
    """Absolute, with ~ and links followed."""
    try:
        if not os.fspath(path):
            raise ValueError("it is empty")
        return Path(path).expanduser().resolve()
    except (TypeError, ValueError, RuntimeError, OSError) as error:
        raise HenchmanError(f"{path!r} is not a usable path: {error}.") from None
