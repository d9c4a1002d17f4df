"""A campaign that lives in memory, for trying things out."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from assistant.campaign import backups, schema
from assistant.campaign.connection import Connection
from assistant.campaign.store import Campaign, Entry
from assistant.games.kit import Game


class _InMemory(Connection):
    def __init__(self) -> None:
        self.path, self.lock = Path("scratch"), threading.RLock()
        memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self.db = Database(memory, execute_plugins=False)

    def is_replaced(self) -> bool:
        return False


class _NoBackups(backups.Daily):
    def start_if_due(self) -> None:
        pass


class ScratchCampaign(Campaign):
    def __init__(self, game: Game, saved: Mapping[str, Any] | None = None) -> None:
        """Empty, or as it was when `saved` was taken."""
        connection = _InMemory()
        with connection.transaction():
            schema.upgrade(connection.db)
        super().__init__(connection, game, created=True)
        self._daily = _NoBackups(connection)
        if saved:
            self.write({key: (None, record) for key, record in saved["records"].items()})
            for entry in saved["journal"]:
                self.journal.append(Entry(**entry))
            for key, question in saved["questions"].items():
                self.set_question(key, question)

    def __enter__(self) -> ScratchCampaign:
        return self

    def saved(self) -> dict[str, Any]:
        """All of it, as JSON values."""
        keys = [key for (key,) in self._connection.rows("select speaker from questions")]
        return {
            "records": dict(self.records()),
            "journal": [vars(entry) for entry in self.journal.after(0, self.revision())],
            "questions": {key: self.question(key) for key in keys},
        }
