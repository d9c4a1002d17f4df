"""The file that holds a DM's library. Its records are changed by turns, and so undone, as a campaign's are."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from assistant.errors import Refusal
from assistant.games.common.library import LIBRARY
from assistant.games.kit.records import Diff
from assistant.paths import home_folder


class Library(Mapping[str, Any]):
    """Read afresh each time, since another campaign may have written to it. `owner` keeps one DM's from another's."""

    def __init__(self, game: str, owner: str = "") -> None:
        self.path = home_folder() / "library" / owner / f"{game}.sqlite"

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path)) as connection, connection:
                connection.execute("create table if not exists records (key text primary key, value text)")
                yield connection
        except (OSError, sqlite3.Error, json.JSONDecodeError) as error:
            raise Refusal(f"I can't use your library, {self.path.name}: {error}. Nothing has changed.") from error

    def __getitem__(self, key: str) -> Any:
        if key.startswith(LIBRARY) and self.path.exists():
            with self._opened() as connection:
                for (text,) in connection.execute("select value from records where key = ?", [key]).fetchall():
                    return json.loads(text)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        with self._opened() as connection:
            return iter([key for (key,) in connection.execute("select key from records")])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def write(self, diff: Diff) -> Diff:
        """Take the library's part of a turn's changes, and give back the rest."""
        if own := {key: after for key, (_, after) in diff.items() if key.startswith(LIBRARY)}:
            with self._opened() as connection:
                connection.executemany("delete from records where key = ?", [[key] for key in own])
                rows = [(key, json.dumps(value)) for key, value in own.items() if value is not None]
                connection.executemany("insert into records values (?, ?)", rows)
        return {key: change for key, change in diff.items() if key not in own}
