"""Sheet files."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import pydantic
import yaml

from assistant.errors import HenchmanError
from assistant.games.kit import Game, Sheet
from assistant.games.kit.sheet import fault
from assistant.games.kit.vocabulary import read_yaml


def read_sheets(path: str | Path, game: Game) -> list[Sheet]:
    try:
        return [game.sheet.parse_obj(data) for data in read_yaml(Path(path))["characters"]]
    except pydantic.ValidationError as error:
        raise HenchmanError(f"{path}: {fault(error)}") from None
    except (OSError, yaml.YAMLError) as error:
        raise HenchmanError(f"{path}: {error}") from None


def write_sheets(sheets: Sequence[Sheet], game: Game, format: str) -> str:
    data = {"game": game.name, "characters": [sheet.dump() for sheet in sheets]}
    return json.dumps(data, indent=2) if format == "json" else yaml.safe_dump(data, sort_keys=False)


def game_named_in(path: str | Path) -> str | None:
    return read_yaml(Path(path)).get("game")
