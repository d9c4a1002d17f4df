"""Which field a key or a heading means: "HP", "Hit Points", "Dex", "abilities.muscle", "Attack 1 damage"."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

import pydantic
from pydantic.fields import SHAPE_SINGLETON, ModelField

from assistant.campaign.sheet_files.problems import Problem, shown, suggestion
from assistant.games.kit import Game, listed

NAME_HEADINGS = ("name", "character", "character name", "char name", "pc name")
_SHARED = dict.fromkeys(NAME_HEADINGS, "name") | {"player name": "player", "played by": "player", "team": "side"}
_GAP = r"[\s._:/-]+"


class Pairs(list[tuple[str, Any]]):
    """Keys and values as they were given, where a key may come twice."""


def folded(text: str) -> str:
    """In lower case, with only single spaces between its words."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _squeezed(text: str) -> str:
    return folded(text).replace(" ", "")


def model_of(field: ModelField) -> type[pydantic.BaseModel] | None:
    single = field.shape == SHAPE_SINGLETON and isinstance(field.type_, type)
    return field.type_ if single and issubclass(field.type_, pydantic.BaseModel) else None


def has_parts(field: ModelField) -> bool:
    return field.shape != SHAPE_SINGLETON or model_of(field) is not None


def first_step(key: str) -> tuple[str, str]:
    """ "2.damage" and "2 damage" are both ("2", "damage")."""
    first, *rest = re.split(_GAP, key.strip(), maxsplit=1)
    return first, "".join(rest)


@cache
def spellings(model: type[pydantic.BaseModel]) -> dict[str, ModelField]:
    """Each field by its squeezed name, and in the other number if no field has that name."""
    exact = {_squeezed(name): field for field in model.__fields__.values() for name in (field.name, field.alias)}
    others = {
        other: field
        for name, field in exact.items()
        for other in (f"{name}s", name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name))
        if len(name) > 3
    }
    return others | exact


@cache
def aliases(game: Game) -> dict[str, set[str]]:
    """The dotted paths that each of the game's words for a part of a sheet may mean."""
    found: dict[str, set[str]] = {_squeezed(heading): {path} for heading, path in _SHARED.items()}
    stored = spellings(game.sheet)
    outright: dict[str, set[str]] = {}  # "str" is the attribute before it is the last step of "damage_bonus.str"
    for kind, pattern in game.fields.items():
        for value, phrase in game.vocabulary.phrases(kind) if "{}" in pattern else ():
            path = pattern.format(value)
            if _squeezed(path.partition(".")[0]) in stored and (word := _squeezed(phrase)):
                (found if pattern == "{}" and "." in path else outright).setdefault(word, set()).add(path)
    return found | outright


@lru_cache(maxsize=256)
def words_within(game: Game, path: str) -> dict[str, str]:
    """The game's own name for each word that is a key of the field at `path`: "dexterity" for "dex"."""
    prefix = f"{path}."
    inside = {word: [meant for meant in paths if meant.startswith(prefix)] for word, paths in aliases(game).items()}
    return {word: meant[0].removeprefix(prefix) for word, meant in inside.items() if len(meant) == 1}


def meant_within(game: Game, path: str, key: str) -> str | None:
    return words_within(game, path).get(_squeezed(key))


@lru_cache(maxsize=4096)
def resolve(game: Game, model: type[pydantic.BaseModel], key: str) -> tuple[ModelField, str]:
    """The field, and the rest of the key, which names a part of that field."""
    fields = spellings(model)
    if field := fields.get(_squeezed(key)):
        return field, ""
    words = aliases(game) if model is game.sheet else {}
    if paths := sorted(words.get(_squeezed(key), ())):
        if len(paths) > 1:
            raise Problem(f"{shown(key)} could be {listed(paths, 'or')}. Write the one that you mean.")
        first, _, rest = paths[0].partition(".")
        return fields[_squeezed(first)], rest
    for gap in reversed(list(re.finditer(rf"{_GAP}|(?<=[^\W\d])(?=\d)", key[:80]))):
        if (field := fields.get(_squeezed(key[: gap.start()]))) and has_parts(field):
            return field, key[gap.end() :]
    known = {word: min(paths) for word, paths in words.items()} | {word: field.alias for word, field in fields.items()}
    hint = suggestion(_squeezed(key), known) or f" The fields are {listed(f.alias for f in model.__fields__.values())}."
    raise Problem(f"there is no field called {shown(key)}.{hint}")
