"""From a character as someone wrote it to a sheet. The game's model says what each value ought to be."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import pydantic
from pydantic.fields import SHAPE_SINGLETON, SHAPE_TUPLE, ModelField

from assistant.campaign.sheet_files import scalars
from assistant.campaign.sheet_files.documents import from_yaml
from assistant.campaign.sheet_files.fields import (
    Pairs,
    first_step,
    has_parts,
    meant_within,
    model_of,
    resolve,
    words_within,
)
from assistant.campaign.sheet_files.problems import Problem, shown, suggestion, under
from assistant.errors import Refusal
from assistant.games.kit import Game, Sheet
from assistant.yamlfile import Blank

K = TypeVar("K")

MAX_ITEMS = 1000
_WHOLE = "\0"  # the key of what was given for a field as a whole, beside its parts
_ENTRY = re.compile(
    r"(?P<key>[^:=]+?) ?[:=] ?(?P<value>.+)|(?P<k>.+?) \(?(?P<v>[+-]?d?\d[^\s)]*)\)?|(?P<n>\d+) (?P<of>.+)"
)


def sheet_from(given: Any, game: Game) -> Sheet:
    data = _Tidier(game).model(game.sheet, given, "")
    try:
        return game.sheet.parse_obj(data)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        why = "it is missing" if first["type"] == "value_error.missing" else first["msg"]
        why = why.replace("ensure this value is", "it must be").replace("ensure this value has", "it must have")
        steps = _steps(game.sheet, first["loc"])
        hint = _misspelt(game, steps[0], data.get(steps[0]), why) if len(steps) == 1 else ""
        raise Problem(f"{why.rstrip('.')}.{hint}", *steps) from None
    except Refusal as refusal:
        raise Problem(str(refusal)) from None


def _misspelt(game: Game, path: str, value: Any, why: str) -> str:
    """A suggestion for the key that a game's own check objects to."""
    known = words_within(game, path)
    strays = [key for key in value if str(key) in why and key not in known.values()] if isinstance(value, dict) else []
    return suggestion(str(strays[0]), known) if strays else ""


def _steps(model: type[pydantic.BaseModel], place: tuple[Any, ...]) -> list[Any]:
    """Pydantic counts a list's items from 0, and people from 1."""
    field = model.__fields__.get(place[0])
    offset = 0 if field and field.key_field else 1
    return [step + offset if isinstance(step, int) else step for step in place if not str(step).startswith("__")]


class _Tidier:
    def __init__(self, game: Game) -> None:
        self._game = game

    def model(self, model: type[pydantic.BaseModel], given: Any, path: str) -> dict[str, Any]:
        given = _unpacked(given)
        if isinstance(given, str):  # a bare name
            given = {_WHOLE: given}

        def field_and_rest(key: str) -> tuple[str, str]:
            if key == _WHOLE:
                return next(iter(model.__fields__)), ""
            field, rest = resolve(self._game, model, key)
            return field.name, rest

        tidied = {}
        for name, value in _grouped(_pairs(given), field_and_rest).items():
            field = model.__fields__[name]
            with under(field.alias):
                tidied[field.alias] = self.value(field, value, f"{path}.{field.alias}".lstrip("."))
        return _filled(tidied)

    def value(self, field: ModelField, given: Any, path: str) -> Any:
        if given is None or given is Blank:
            return None if given is None and field.allow_none else Blank
        if isinstance(given, str) and field.outer_type_ is not str and "" not in get_args(field.outer_type_):
            if not given.strip():
                return Blank
            if given.strip().lower() in ("none", "null") and "none" not in get_args(field.outer_type_):
                return self.value(field, None, path)
        if model := model_of(field):
            fields = self.model(model, given, path)
            unfilled = all(value in (None, "", [], {}) for value in fields.values())
            return Blank if unfilled and any(part.required for part in model.__fields__.values()) else fields
        if field.key_field:
            return self._mapping(field, given, path)
        if field.shape != SHAPE_SINGLETON:
            return self._list(field, given, path)
        if field.sub_fields:
            return self._either(field.sub_fields, given, path)
        return _scalar(field.type_, given)

    def _either(self, options: list[ModelField], given: Any, path: str) -> Any:
        for option in options[:-1]:
            try:
                return self.value(option, given, path)
            except Problem:
                continue
        return self.value(options[-1], given, path)

    def _list(self, field: ModelField, given: Any, path: str) -> list[Any]:
        kinds = field.sub_fields or []
        given = _unpacked(given)
        if isinstance(given, dict | Pairs):  # from columns such as "attacks.2.name"
            numbered = _grouped(_pairs(given), _numbered)
            given = [numbered[number] for number in sorted(numbered)]
        elif not isinstance(given, list):
            given = _split(given)
        _limit(given)
        items = []
        for place, item in enumerate(given):
            with under(place + 1):
                kind = kinds[min(place, len(kinds) - 1) if field.shape == SHAPE_TUPLE else 0]
                items.append(self.value(kind, item, path))
        return [item for item in items if item is not Blank]

    def _mapping(self, field: ModelField, given: Any, path: str) -> dict[Any, Any]:
        assert field.key_field and field.sub_fields
        keys, values = field.key_field, field.sub_fields[0]
        given = _unpacked(given)
        parts = _pairs(given) if isinstance(given, dict | Pairs) else [(_WHOLE, given)]
        given = Pairs(pair for key, value in parts for pair in (_entries(value) if key == _WHOLE else [(key, value)]))

        def key_and_rest(written: str) -> tuple[Any, str]:
            key, rest = written, ""
            if has_parts(values):
                key, rest = first_step(written) if written[:1].isdigit() else written.partition(".")[::2]
            return self._key(keys, scalars.text(key).lower(), path), rest

        # An item's figures may be anything, but the game knows what its own are.
        typed = self._game.outfit.figures.__fields__ if path == "carried_items.figures" else {}
        tidied = {}
        for key, value in _grouped(_pairs(given), key_and_rest).items():
            with under(key):
                tidied[key] = self.value(typed.get(key, values), value, f"{path}.{key}")
        return _filled(tidied)

    def _key(self, keys: ModelField, key: str, path: str) -> Any:
        meant = meant_within(self._game, path, key)
        # A skill of the table's own keeps its name, even if the game knows it as a word for another.
        return _scalar(keys.type_, meant if meant and meant != key and self._refuses(path, key) else key)

    def _refuses(self, path: str, key: str) -> bool:
        def faults(key: str) -> set[tuple[str, str]]:
            try:
                self._game.sheet.parse_obj({"name": "Someone", path: {key: 1}})
            except pydantic.ValidationError as error:
                return {(fault["type"], fault["msg"]) for fault in error.errors()}
            return set()

        return faults(key) != faults(meant_within(self._game, path, key) or key)


def _scalar(kind: Any, given: Any) -> Any:
    if get_origin(kind) is Literal:
        return scalars.choice(given, get_args(kind))
    if kind is bool:
        return scalars.truth(given)
    if not isinstance(kind, type) or not issubclass(kind, int | float | str):
        return given
    if issubclass(kind, int):
        return scalars.whole_number(given)
    if issubclass(kind, float):
        return float(given) if isinstance(given, float) else float(scalars.number(given))
    return scalars.text(given) if kind is str or issubclass(kind, pydantic.ConstrainedStr) else scalars.notation(given)


def _unpacked(given: Any) -> Any:
    """A cell may hold a whole list or set of fields, in YAML's brackets."""
    return from_yaml(given)[0] if isinstance(given, str) and given.lstrip()[:1] in ("[", "{") else given


def _pairs(given: Any) -> Pairs:
    if not isinstance(given, dict | Pairs):
        raise Problem(f"I expected fields with their values, not {shown(given)}.")
    pairs = Pairs((str(key), value) for key, value in (given.items() if isinstance(given, dict) else given))
    _limit(pairs)
    return pairs


def _grouped(pairs: Pairs, split: Callable[[str], tuple[K, str]]) -> dict[K, Any]:
    """Each first step's value, or the Pairs of its parts: "skills.climbing" and "skills.riding" are one field."""
    groups: dict[K, Pairs] = {}
    for key, value in pairs:
        first, rest = split(key)
        groups.setdefault(first, Pairs()).append((rest, value))
    joined: dict[K, Any] = {}
    for first, group in groups.items():
        wholes = [value for rest, value in group if not rest]
        parts = Pairs(pair for pair in group if pair[0])
        if len(wholes) > 1:
            raise Problem("it is given twice.", first)
        with under(first):
            if wholes and parts and wholes[0] not in (None, Blank):
                parts = Pairs([*_parts_of(wholes[0]), *parts])
        joined[first] = parts or wholes[0]
    return joined


def _parts_of(whole: Any) -> Pairs:
    """For a field given both whole and in parts: "Slot 1" holds the item's name, and "Slot 1 traits" more of it."""
    whole = _unpacked(whole)
    if isinstance(whole, dict | Pairs):
        return _pairs(whole)
    return Pairs([(_WHOLE, whole)])


def _numbered(key: str) -> tuple[int, str]:
    if key == _WHOLE:
        raise Problem("it is given both whole and in numbered parts.")
    first, rest = first_step(key)
    return (int(first), rest) if first.isdecimal() and len(first) < 5 else (1, key)


def _split(given: Any) -> list[str]:
    return [item for item in re.split(r"[,;\n]", str(given)) if item.strip()]


def _entries(given: Any) -> list[tuple[str, Any]]:
    return [pair for entry in (given if isinstance(given, list) else _split(given)) for pair in _entry(entry)]


def _entry(entry: Any) -> Pairs:
    """As in "climbing 2", "climbing: 2" and "20 arrows"."""
    if isinstance(entry, dict):
        return _pairs(entry)
    if not (found := _ENTRY.fullmatch(scalars.text(entry))):
        raise Problem(f"{shown(entry)} needs a name and a value, as in 'arrows: 20'.")
    return Pairs([(found["key"] or found["k"] or found["of"], found["value"] or found["v"] or found["n"])])


def _limit(items: list[Any]) -> None:
    if len(items) > MAX_ITEMS:
        raise Problem(f"it has over {MAX_ITEMS:,} entries, which is the limit.")


def _filled(values: dict[K, Any]) -> dict[K, Any]:
    return {key: value for key, value in values.items() if value is not Blank}
