"""A campaign: one SQLite file that holds the current records, each speaker's open question, and the journal."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from assistant import games
from assistant.campaign import backups, schema
from assistant.campaign.connection import Connection, to_json
from assistant.campaign.faults import Damaged, explained, readable
from assistant.campaign.files import checked_path
from assistant.campaign.journal import Entry, Journal
from assistant.campaign.soundness import check_records
from assistant.errors import HenchmanError
from assistant.games.kit import Game, Sheet
from assistant.games.kit.records import SHEET, Diff

__all__ = ["Campaign", "Entry", "Journal"]

CHECKED_ON_OPENING = 8_000_000  # bytes. A bigger file is checked with its daily backup, off the turn's path.


class Campaign:
    """Safe from any thread, and beside other processes on the same file."""

    def __init__(self, connection: Connection, game: Game, *, created: bool) -> None:
        self.path, self.game, self.created = connection.path, game, created
        self.journal = Journal(connection)
        self._connection = connection
        self._daily = backups.Daily(connection)
        self._records: dict[str, Any] = {}
        self._texts: dict[str, str] = {}  # the same, as stored
        self._read_at: int | None = None  # SQLite's data_version, which another connection's commit changes
        self._generation = 0

    @classmethod
    def open(cls, path: str | os.PathLike[str], game: str | None = None) -> Campaign:
        """Open the file, or make an empty campaign there for `game`."""
        path = checked_path(path)
        wanted = games.find(game) if game is not None else None
        _refuse_emptied(path)
        connection = Connection(path, create=True)
        try:
            created = _prepare(connection, wanted)
            campaign = cls(connection, games.find(connection.game_name()), created=created)
            check_records(path, campaign.game, campaign.records())
        except BaseException:
            connection.close()
            raise
        return campaign

    def close(self) -> None:
        self._daily.wait()
        self._connection.close()

    def __enter__(self) -> Campaign:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """One transaction: on disk when the block is left, and gone if it raises. Turns may nest."""
        with self._connection.lock:
            self._follow_restore()
            before = self._generation
            try:
                with self._connection.transaction():
                    yield
            except BaseException:
                if self._generation != before:
                    self._read_at = None
                raise
            self._daily.start_if_due()

    def _follow_restore(self) -> None:
        """Writing to a damaged file would make it worse, so after damage each turn looks whether it is mended."""
        if self._daily.damage or self._connection.is_replaced():
            self._reopen()

    def _reopen(self) -> None:
        with Connection(self.path) as fresh:
            fresh.game_name()
            fresh.check()
            _prepare(fresh, self.game)
            self._connection.take_over(fresh)
        self._daily.damage, self._read_at = None, None

    def records(self) -> Mapping[str, Any]:
        """A snapshot, by key: ask again after a write. Never change its values."""
        with self._connection.lock:
            if self._connection.is_replaced():
                self._reopen()
            version = self._connection.value("pragma data_version")
            if version != self._read_at:
                self._connection.format()  # a newer Henchman may have migrated it
                self._take(dict(self._connection.rows("select key, value from records")))
                self._read_at = version
            return self._records

    def _take(self, texts: dict[str, str]) -> None:
        """Parse only what differs, so that a turn in another process costs this one little."""
        if texts != self._texts:
            with explained(self.path):
                records = {
                    key: self._records[key] if text == self._texts.get(key) else json.loads(str(text))
                    for key, text in texts.items()
                }
            self._records, self._texts, self._generation = records, texts, self._generation + 1

    @property
    def generation(self) -> int:
        """Changes whenever the records may have: here, in another process, or by a rollback."""
        self.records()
        return self._generation

    def write(self, diff: Diff) -> None:
        """Give each record its second value. None deletes."""
        if not diff:
            return
        with self.turn():
            self.records()
            texts = dict(self._texts)
            for key, (_, after) in diff.items():
                if after is None:
                    self._connection.rows("delete from records where key = ?", key)
                    texts.pop(key, None)
                else:
                    texts[key] = to_json(after)
                    self._connection.rows("replace into records values (?, ?)", key, texts[key])
            self._take(texts)

    def sheets(self) -> list[Sheet]:
        records = self.records()
        with readable(self.path, "a sheet"):
            names = records.get("cast", {}).get("names", [])
            return [self.game.sheet.parse_obj(records[SHEET + name]) for name in names]

    def revision(self) -> int:
        return self.journal.last_id()

    def question(self, speaker: str) -> dict[str, Any] | None:
        """What is kept for a speaker outside the journal, such as the question that they were asked."""
        text = self._connection.value("select value from questions where speaker = ?", speaker)
        return None if text is None else dict(self._connection.parsed(text))

    def set_question(self, speaker: str, question: dict[str, Any] | None) -> None:
        if question is None:
            self._connection.rows("delete from questions where speaker = ?", speaker)
        else:
            self._connection.rows("replace into questions values (?, ?)", speaker, to_json(question))


def _refuse_emptied(path: Path) -> None:
    """An empty file is a place for a new campaign, unless backups show that it has held one."""
    with explained(path):
        if path.is_file() and not path.stat().st_size and backups.listed(path):
            raise Damaged(path, "it is empty")


def _prepare(connection: Connection, wanted: Game | None) -> bool:
    """Check the file, and bring it to today's format. True if it was empty."""
    path = connection.path
    found = connection.format()
    connection.rows("pragma synchronous = extra")
    connection.rows("pragma fullfsync = on")  # without it, macOS leaves a commit in the drive's cache
    if found:
        _require_game(connection, wanted)
        if path.stat().st_size <= CHECKED_ON_OPENING:
            connection.check()
    if found == schema.FORMAT:
        return False
    if found:
        backups.make(connection, "migration")
    with connection.transaction(), explained(path):
        created = not connection.format()  # asked again under the lock: two first starts may race
        schema.upgrade(connection.db)
        if created:
            connection.rows("insert into campaign values ('game', ?)", (wanted or games.find(games.DEFAULT)).name)
    _require_game(connection, wanted)
    return created


def _require_game(connection: Connection, wanted: Game | None) -> None:
    if wanted and (held := connection.game_name()) != wanted.name:
        raise HenchmanError(
            f"{connection.path} is a campaign of {held}, not {wanted.name}. Name another campaign for that."
        )
