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
def _built_in() -> dict[str, Path]:
    found = sorted(party.parent for party in Path(__file__).parent.glob("*/party.yml"))
    found.sort(key=lambda folder: folder.name != DEFAULT)
    only = os.environ.get("HENCHMAN_GAMES")  # for work on one game: the others are neither loaded nor trained
    return {folder.name: folder for folder in found if not only or folder.name in only.split(",")}


@cache
def _plug_ins() -> dict[str, Game]:
    from assistant.games.kit import Game

    games: dict[str, Game] = {}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            game = point.load()
            if not isinstance(game, Game):
                raise TypeError(f"{point.value} is not a Game")
            if game.name in games or game.name in _built_in():
                raise ValueError(f"there is already a game called {game.name}")
            game.check()
            games[game.name] = game
        except Exception as error:  # a stranger's package must not take the other games down
            failures[point.name] = f"{type(error).__name__}: {error}"
    return games


def folders() -> dict[str, Path]:
    """Every game's folder by name, the default first, without the wait of importing them all."""
    return _built_in() | {name: game.folder for name, game in _plug_ins().items()}


def installed() -> dict[str, Game]:
    """Every game by name, the default first."""
    return {name: find(name) for name in folders()}


def find(name: str) -> Game:
    """Of Henchman's own games, this imports only the one asked for."""
    key = str(name).strip().lower()
    if plug_in := next((game for game in _plug_ins().values() if game.name.lower() == key), None):
        return plug_in
    if key in _built_in():
        game: Game = importlib.import_module(f"{__name__}.{key}").GAME
        return game
    if key in failures:
        raise HenchmanError(f"The plug-in for {key} failed to load. {failures[key]}")
    raise HenchmanError(f"There is no game called {name!r}. Henchman plays {', '.join(folders())}.")
