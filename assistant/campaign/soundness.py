"""Finds damage that SQLite can't see: a record that is still JSON, but no longer what was stored."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from assistant.campaign.faults import readable
from assistant.games.common.notebook.tables import TABLE, RandomTable
from assistant.games.kit import Game
from assistant.games.kit.records import SHEET
from assistant.games.kit.scene import Cast, Stage
from assistant.games.kit.timers import Timers


def check_records(path: Path, game: Game, records: Mapping[str, Any]) -> None:
    with readable(path, "the list of characters"):
        cast = Cast.parse_obj(records.get("cast") or {})
    with readable(path, "the state of play"):
        game.state.parse_obj(records.get("table") or {})
        Stage.parse_obj(records.get("stage") or {})
        Timers.parse_obj(records.get("timers") or {})
    for name in cast.names:
        with readable(path, f"the sheet of {name!r}"):
            game.sheet.parse_obj(records[SHEET + name])
    for name in cast.words.get("table", []):
        with readable(path, f"the random table {name!r}"):
            RandomTable.parse_obj(records[TABLE + name])
