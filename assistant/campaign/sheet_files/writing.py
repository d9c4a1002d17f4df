"""Sheets as text that reads back to the same sheets, and blank files to fill in."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from assistant.campaign.sheet_files.fields import Pairs
from assistant.campaign.sheet_files.problems import Problem
from assistant.campaign.sheet_files.spreadsheet import cell_for, to_csv, value_of
from assistant.campaign.sheet_files.tidying import sheet_from
from assistant.errors import HenchmanError
from assistant.games.kit import Game, Sheet, listed
from assistant.games.kit.sheet import LATER

FORMATS = ("yaml", "json", "csv")
NEW_NAME = "New character"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def write_sheets(sheets: Sequence[Sheet], game: Game, format: str) -> str:
    if _checked(format) == "csv":
        rows = [_row(sheet, game) for sheet in sheets]
        return to_csv(_header(rows, game), rows)
    data = {"game": game.name, "characters": [sheet.dump() for sheet in sheets]}
    if _checked(format) == "json":
        return _json(data, indent=2) + "\n"
    return _yaml(data, flow=None)


def template(game: Game, format: str) -> str:
    """Every field is left blank and not at its default, since some defaults follow from other fields."""
    samples = game.sample_party()
    if _checked(format) == "csv":
        blank = {"name": NEW_NAME, "game": game.name}
        return to_csv(_header([_row(sheet, game) for sheet in samples], game), [blank])
    dumps = [sheet.dump() for sheet in [*samples, game.sheet(name=NEW_NAME)]]
    examples = {key: next((dump[key] for dump in dumps if dump[key]), dumps[-1][key]) for key in dumps[-1]}
    del examples["name"]
    if _checked(format) == "json":
        blanks = {key: _blank(example) for key, example in examples.items()}
        return _json({"game": game.name, "characters": [{"name": NEW_NAME, **blanks}]}, indent=2) + "\n"
    lines = [f"# Characters for {game.title}. Only the name is needed: what you leave blank takes its default."]
    lines += [f"game: {game.name}", "characters:", f"- name: {NEW_NAME}"]
    for key, example in examples.items():
        hint = (
            f"# such as {_yaml([_brief(example)], flow=True).strip()[1:-1]}"
            if example not in (None, "", [], {})
            else ""
        )
        lines.append(f"  {key + ':':<22}{hint}".rstrip())
    return "\n".join(lines) + "\n"


def _checked(format: str) -> str:
    name = format.lower().replace("yml", "yaml")
    if name not in FORMATS:
        raise HenchmanError(f"There is no format called {format!r}. I write {listed(FORMATS)}.")
    return name


def _json(data: Any, indent: int | None = None) -> str:
    return json.dumps(data, indent=indent, ensure_ascii=False)


def _yaml(data: Any, flow: bool | None) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=10_000)


def _brief(example: Any) -> Any:
    """Enough of it to show the form."""
    if isinstance(example, list):
        return [_brief(item) for item in example[: 1 if isinstance(example[0], dict) else 2]]
    if isinstance(example, dict):
        filled = [(key, _brief(value)) for key, value in example.items() if value not in (None, "", [], {})]
        return dict(filled[:2] if any(isinstance(value, dict) for _, value in filled) else filled)
    return example


def _blank(example: Any) -> Any:
    if isinstance(example, dict):
        return {key: _blank(value) for key, value in example.items()}
    return [_blank(example[0])] if isinstance(example, list) and example and isinstance(example[0], dict) else None


def _row(sheet: Sheet, game: Game) -> dict[str, str]:
    """A column for each figure. A field that would not read back from those goes into one cell, as JSON."""
    data = sheet.dump()
    cells = {key: dict(_cells(key, value)) for key, value in data.items()}
    if (again := _read_back(cells, game)) != data:
        for key, value in data.items():
            if again is None or again[key] != value:
                whole = value in (None, "") or isinstance(value, dict | list)
                cells[key] = {key: _json(value) if whole else cell_for(value)}
    return {heading: cell for part in cells.values() for heading, cell in part.items() if cell} | {"game": game.name}


def _read_back(cells: dict[str, dict[str, str]], game: Game) -> dict[str, Any] | None:
    given = Pairs(
        (heading.strip(), value_of(cell)) for part in cells.values() for heading, cell in part.items() if cell
    )
    try:
        return sheet_from(given, game).dump()
    except Problem:
        return None


def _cells(heading: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells(f"{heading}.{key}", part)
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        yield from _cells(heading, dict(enumerate(value, 1)))
    elif value in (None, "", []):
        yield heading, ""
    else:
        yield heading, cell_for(", ".join(map(str, value)) if isinstance(value, list) else value)


def _header(rows: list[dict[str, str]], game: Game) -> list[str]:
    """In the sheet's order, with each field's parts together, and numbered parts in order."""
    given = {heading.partition(".")[0] for row in rows for heading in row}
    order = [*game.sheet(name=NEW_NAME).dump(), *(name for name in LATER if name in given), "game"]
    headings = dict.fromkeys(heading for row in rows for heading in row)
    split = {heading.partition(".")[0] for heading in headings if "." in heading}
    wholes = [key for key in order if key not in split or any(row.get(key) for row in rows)]

    def place(heading: str) -> tuple[int, int]:
        first, second, *_ = [*heading.split("."), ""]
        return order.index(first), int(second) if second.isdecimal() else 0

    return sorted([*wholes, *(heading for heading in headings if "." in heading)], key=place)
