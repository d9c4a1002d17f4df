"""A file's characters as sheets: all of them, or an error that says where the fault is."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant import games
from assistant.campaign.files import checked_path
from assistant.campaign.sheet_files.decoding import read_file
from assistant.campaign.sheet_files.documents import from_json, from_yaml
from assistant.campaign.sheet_files.fields import NAME_HEADINGS, Pairs, folded
from assistant.campaign.sheet_files.problems import Problem, shown, suggestion
from assistant.campaign.sheet_files.spreadsheet import from_csv, from_workbook
from assistant.campaign.sheet_files.tidying import sheet_from
from assistant.errors import HenchmanError
from assistant.games.kit import Game, Sheet
from assistant.games.kit.scene import MAX_CHARACTERS
from assistant.yamlfile import Blank

_YAML_START = re.compile(r"^\s*(- |(game|characters|name)\s*:)", re.IGNORECASE | re.MULTILINE)


@dataclass
class _Contents:
    games: list[str] = field(default_factory=list)
    characters: list[tuple[str, Any]] = field(default_factory=list)  # each with where it stands: "row 4"
    notes: list[str] = field(default_factory=list)

    def with_rows(self, rows: Iterator[tuple[str, Pairs]]) -> _Contents:
        for place, cells in rows:
            if cells := self.without_game(cells):
                self.add(cells, place)
        return self

    def add(self, character: Any, place: str = "") -> None:
        if len(self.characters) >= MAX_CHARACTERS:
            raise Problem(f"it has over {MAX_CHARACTERS:,} characters, which is all that a campaign holds.")
        self.characters.append((place or f"character {len(self.characters) + 1}", character))

    def without_game(self, pairs: Pairs) -> Pairs:
        self.games += [str(value) for key, value in pairs if folded(key) == "game" and value not in (None, Blank, "")]
        return Pairs(pair for pair in pairs if folded(pair[0]) != "game")


def read_sheets(path: str | os.PathLike[str], game: Game) -> list[Sheet]:
    sheets: dict[str, Sheet] = {}
    with _blaming(path):
        contents = _contents(checked_path(path))
        for named in contents.games:
            if folded(named) not in (folded(game.name), folded(game.title)):
                raise Problem(f"its characters are for the game {shown(named)}, and this campaign is {game.name}.")
        if not contents.characters:
            raise Problem("it has no characters. `henchman export --template` writes a file to fill in.")
    for place, character in contents.characters:
        name = _name_of(character)
        with _blaming(path, f"{place} ({shown(name)})" if name else place):
            sheet = sheet_from(_converted(character, game), game)
            if sheets.setdefault(sheet.name.casefold(), sheet) is not sheet:
                raise Problem("someone earlier in the file has the same name.", "name")
    return list(sheets.values())


def left_out(path: str | os.PathLike[str], game: Game) -> list[str]:
    """What a file that reads well holds and the sheets don't, a sentence for each thing."""
    with _blaming(path):
        contents = _contents(checked_path(path))
    losses = [(_name_of(each), game.foreign_losses(each)) for _, each in contents.characters if isinstance(each, dict)]
    return contents.notes + [f"Not carried over for {name}: {'; '.join(lost)}." for name, lost in losses if lost]


def game_named_in(path: str | os.PathLike[str]) -> str | None:
    """The game that the file names, or the one that knows it as another program's export."""
    with _blaming(path):
        contents = _contents(checked_path(path))
    if contents.games:
        named = folded(contents.games[0])
        return next((game.name for game in games.installed().values() if folded(game.title) == named), named)
    for _, character in contents.characters[:1]:
        for game in games.installed().values():
            with suppress(Problem):
                if _converted(character, game) is not character:
                    return game.name
    return None


@contextmanager
def _blaming(path: str | os.PathLike[str], *places: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise HenchmanError(f"{', '.join([os.fspath(path), *places])}: {problem}") from None


def _contents(path: Path) -> _Contents:
    text, suffix, contents = read_file(path), path.suffix.lower(), _Contents()
    if not isinstance(text, str):
        return contents.with_rows(from_workbook(text, contents.notes))
    if not text.strip():
        return contents
    bracketed = text.lstrip()[0] in "[{"
    if suffix in (".yml", ".yaml"):
        documents = from_yaml(text)
    elif suffix == ".json" or (bracketed and suffix not in (".csv", ".tsv")):
        documents = from_json(text)
    elif suffix not in (".csv", ".tsv") and _YAML_START.search(text[:2000]):
        documents = from_yaml(text)
    else:
        return contents.with_rows(from_csv(text))
    for document in documents:
        for character in _characters(document, contents):
            contents.add(character)
    return contents


def _characters(document: Any, contents: _Contents) -> list[Any]:
    """A document is `game` and `characters`, or a list of characters, or just one."""
    if document is None or document is Blank:
        return []
    if isinstance(document, list):
        return document
    if not isinstance(document, dict):
        raise Problem("I expected `game` and a list of `characters`. `henchman export --template` shows the form.")
    rest = contents.without_game(Pairs(document.items()))
    lists = [value for key, value in rest if folded(key) == "characters"]
    if not lists and _name_of(document):
        return [dict(rest)]
    for key, _ in rest:
        if folded(key) != "characters" and not key.startswith(("x-", "_", "$")):  # these hold YAML anchors and the like
            hint = suggestion(key, ["game", "characters"]) or " It takes `game` and `characters`."
            raise Problem(f"{shown(key)} does not belong at the top of a sheet file.{hint}")
    return [character for value in lists for character in _listed(value)]


def _listed(characters: Any) -> list[Any]:
    if not isinstance(characters, dict) or _name_of(characters):
        items = characters if isinstance(characters, list) else [characters]
        return [item for item in items if item is not None and item is not Blank]
    if strays := [name for name, fields in characters.items() if isinstance(fields, str | int | list)]:
        raise Problem(f"{shown(strays[0])} stands where a character should. Start each one with '- name:'.")
    return [{"name": name} | (fields if isinstance(fields, dict) else {}) for name, fields in characters.items()]


def _name_of(character: Any) -> str:
    pairs = character.items() if isinstance(character, dict) else character if isinstance(character, Pairs) else []
    return next((value for key, value in pairs if folded(key) in NAME_HEADINGS and isinstance(value, str)), "")


def _converted(character: Any, game: Game) -> Any:
    try:
        return (isinstance(character, dict) and game.foreign_sheet(character)) or character
    except (AttributeError, LookupError, TypeError, ValueError, ArithmeticError, HenchmanError) as error:
        raise Problem(f"it looks like another program's export, but I can't follow it ({shown(error)}).") from None
