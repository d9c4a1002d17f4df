"""One connection to a campaign's file, shared between threads.

The file keeps SQLite's rollback journal and not a write-ahead log, so that between turns the one file is the whole
campaign: people copy it, mail it and keep it in synced folders.
"""

from __future__ import annotations

import json
import os
import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any

from pydantic.json import pydantic_encoder
from sqlite_utils import Database

from assistant.campaign import schema
from assistant.campaign.faults import Damaged, Foreign, explained
from assistant.errors import HenchmanError
from assistant.games.kit import Model

LOCK_WAIT = 10.0  # seconds
PAGES_A_STEP = 256
_BUSY_OR_LOCKED = (5, 6)


def to_json(value: Any) -> str:
    """A model within it, as in a half-filled request, goes in as it dumps itself."""
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> Any:
    return value.dump() if isinstance(value, Model) else pydantic_encoder(value)


def storable(value: Any) -> Any:
    """SQLite refuses the lone surrogates that undecodable input leaves in a string."""
    return value.encode("utf-8", "backslashreplace").decode() if isinstance(value, str) else value


def address_of(path: PurePath) -> str:
    """SQLite allows no host in an address, so that of a network drive goes into the path: file:////nas/games."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


def _connect(path: Path, options: str) -> sqlite3.Connection:
    address = f"{address_of(path.absolute())}?{options}"
    return sqlite3.connect(address, LOCK_WAIT, isolation_level=None, check_same_thread=False, uri=True)


def _refuse_what_sqlite_would_alter(path: Path) -> None:
    """It takes a file of one byte for an empty one, and folds a write-ahead log into its database on closing."""
    if path.stat().st_size == 1:
        raise Damaged(path, "it is one byte long")
    if Path(f"{path}-wal").exists():
        with closing(_connect(path, "immutable=1")) as untouched:
            if not schema.format_of(Database(untouched, execute_plugins=False), path):
                raise Foreign(path)


class Connection:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.lock = threading.RLock()
        with explained(path):
            if path.is_dir():
                raise HenchmanError(f"{path} is a folder, not a campaign file.")
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            elif not path.exists():
                raise HenchmanError(f"There is no campaign at {path}.")
            if path.exists():
                _refuse_what_sqlite_would_alter(path)
            self.db = Database(_connect(path, "mode=rwc" if create else "mode=rw"), execute_plugins=False)
            self._opened = path.stat()

    def is_replaced(self) -> bool:
        """Whether another file has taken this one's name, as when a damaged one is restored."""
        with suppress(OSError, sqlite3.ProgrammingError):  # gone or closed: its next use says so
            return not self.db.conn.in_transaction and not os.path.samestat(self._opened, self.path.stat())
        return False

    def take_over(self, other: Connection) -> None:
        """Go on with that connection's file, and leave it ours to close."""
        with self.lock:
            self.db, other.db, self._opened = other.db, self.db, other._opened

    def __enter__(self) -> Connection:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self.lock:
            self.db.close()

    def rows(self, sql: str, *values: Any) -> list[Any]:
        with self.lock, explained(self.path):
            return self.db.execute(sql, [storable(value) for value in values]).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def parsed(self, text: Any) -> Any:
        with explained(self.path):
            return json.loads(str(text))

    def format(self) -> int:
        with self.lock, explained(self.path):
            return schema.format_of(self.db, self.path)

    def game_name(self) -> str:
        if not self.format() or not (name := self.value("select value from campaign where key = 'game'")):
            raise Damaged(self.path, "it names no game")
        return str(name)

    def check(self) -> None:
        """Read every page, and raise for damage."""
        if (verdict := self.value("pragma quick_check(1)")) != "ok":
            raise Damaged(self.path, verdict.splitlines()[-1])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock at once. Inside another, it is a savepoint."""
        with self.lock:
            with explained(self.path):
                nested = self.db.conn.in_transaction
            self.rows("savepoint part" if nested else "begin immediate")
            try:
                yield
                self.rows("release part" if nested else "commit")
            except BaseException:
                if self.db.conn.in_transaction:  # SQLite has already rolled back after some faults
                    for statement in ("rollback to part", "release part") if nested else ("rollback",):
                        self.rows(statement)
                raise

    def copy_to(self, target: Connection) -> None:
        """Replace its contents with ours, in one transaction. Turns can go on here meanwhile, and are copied too."""
        waited_since = time.monotonic()

        def between_steps(status: int, remaining: int, total: int) -> None:
            nonlocal waited_since
            if status not in _BUSY_OR_LOCKED:
                waited_since = time.monotonic()
            elif time.monotonic() - waited_since >= LOCK_WAIT:  # Python would try for ever
                raise sqlite3.OperationalError("database is locked")
            self.lock.release()
            time.sleep(0.001)
            self.lock.acquire()

        with self.lock:
            self.db.conn.backup(target.db.conn, pages=PAGES_A_STEP, progress=between_steps, sleep=0)
