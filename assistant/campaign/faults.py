"""What can go wrong with a campaign's file, in words that name the cause."""

from __future__ import annotations

import errno
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import HenchmanError

# Python 3.10 gives SQLite's messages, and not its codes.
_DAMAGE = ("malformed", "not a database", "no such table", "no such column", "could not decode", "unsupported file")


class Damaged(HenchmanError):
    def __init__(self, path: Path, how: object) -> None:
        super().__init__(
            f"{path} is damaged, or is not a Henchman campaign ({how}). I have left it as it is. "
            "`henchman restore` lists its backups."
        )


class Foreign(HenchmanError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is another program's database, not a Henchman campaign. I have left it as it is.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a fault in reading or writing that file into a HenchmanError."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise Damaged(path, "a record can't be read") from error
    except sqlite3.Error as error:
        if any(sign in str(error).lower() for sign in _DAMAGE):
            raise Damaged(path, error) from error
        raise HenchmanError(f"{_cause(path, str(error))} Nothing was changed.") from error
    except OSError as error:
        why = "the disk is full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else (error.strerror or str(error))
        raise HenchmanError(f"I can't use {error.filename or path}: {why.lower()}. Nothing was changed.") from error


@contextmanager
def readable(path: Path, what: str) -> Iterator[None]:
    """Around the reading of something stored, where any fault in its shape is damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Damaged(path, f"{what} can't be read") from error


def _cause(path: Path, message: str) -> str:
    if "locked" in message:
        return f"{path} is locked by another program. Close that, and try again."
    if "is full" in message:
        return f"The disk that holds {path} is full. Free some space, and try again."
    if "I/O error" in message:
        return f"The disk that holds {path} would not take the write: it may be full, failing or unplugged."
    if "closed database" in message:
        return f"{path} has been closed."
    if "readonly" in message or "unable to open" in message:
        return _access(path)
    return f"{path} could not be used: {message}."


def _access(path: Path) -> str:
    there = os.access(path, os.F_OK)
    if there and not os.access(path, os.R_OK):
        return f"You have no permission to read {path}."
    if there and not os.access(path, os.W_OK):
        return f"{path} is read-only. Allow writing to it, or play on a copy."
    if path.parent.is_dir() and not os.access(path.parent, os.W_OK):
        return f"The folder {path.parent} is read-only. Allow writing to it, or keep the campaign elsewhere."
    return f"{path} was moved, replaced or deleted while in use, or can't be opened. Open the campaign again."
