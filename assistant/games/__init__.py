"""The games that Henchman plays: the folders here, and any that other packages add."""

from __future__ import annotations

import importlib
import os
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.errors import HenchmanError

if TYPE_CHECKING:
    from assistant.games.kit import Game

DEFAULT = "dragonhead"
ENTRY_POINTS = "henchman.games"

failures: dict[str, str] = {}
"""Plug-ins that would not load, and why."""


@cache
def installed() -> dict[str, Game]:
    """Every game by name, the default first."""
    from assistant.games.kit import Game

    folders = sorted(party.parent.name for party in Path(__file__).parent.glob("*/party.yml"))
    folders.sort(key=lambda name: name != DEFAULT)
    if only := os.environ.get("HENCHMAN_GAMES"):  # for work on one game: the others are neither loaded nor trained
        folders = [name for name in folders if name in only.split(",")]
    games = {name: importlib.import_module(f"{__name__}.{name}").GAME for name in folders}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            game = point.load()
            if not isinstance(game, Game):
                raise TypeError(f"{point.value} is not a Game")
            if game.name in games:
                raise ValueError(f"there is already a game called {game.name}")
            game.check()
            games[game.name] = game
        except Exception as error:  # a stranger's package must not take the other games down
            failures[point.name] = f"{type(error).__name__}: {error}"
    return games


def find(name: str) -> Game:
    games = installed()
    key = str(name).strip().lower()
    if key in games:
        return games[key]
    if key in failures:
        raise HenchmanError(f"The plug-in for {key} failed to load. {failures[key]}")
    raise HenchmanError(f"There is no game called {name!r}. Henchman plays {', '.join(games)}.")
