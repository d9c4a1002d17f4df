"""A sheet as a form: its layout, the edits that come from it, and what is said of them in a DM's words."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import pydantic

from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Game, Sheet, listed
from assistant.games.kit.records import differences
from assistant.games.kit.wording import capitalised

MOST_TOLD = 3  # changes in a headline
_BLANK: dict[str, Any] = {"carried_items": [], "described_as": {}}  # which a sheet's dump leaves out
_NEEDS = {  # by the start of the validator's name for the fault
    "type_error.integer": "needs a whole number",
    "type_error.float": "needs a number",
    "type_error.bool": "is either on or off",
    "type_error.none": "can't be left empty",
    "type_error.str": "needs words",
    "type_error.list": "needs a list",
    "type_error.dict": "has several parts, and can't be one value",
    "value_error.missing": "can't be left empty",
    "value_error.extra": "is not on this game's sheet",
    "value_error.number.not_ge": "can't be less than {limit_value}",
    "value_error.number.not_gt": "must be more than {limit_value}",
    "value_error.number.not_le": "can't be more than {limit_value}",
    "value_error.any_str.min_length": "can't be left empty",
    "value_error.any_str.max_length": "can have at most {limit_value} letters",
    "value_error.list.min_items": "needs at least {limit_value}",
    "value_error.list.max_items": "can hold at most {limit_value}",
}


@cache
def layout(game: Game) -> dict[str, Any]:
    """The game's sheet.json, which docs/table-screen.md describes. Without one, fields come in the model's order."""
    path = game.folder / "sheet.json"
    return dict(json.loads(path.read_text(encoding="utf-8"))) if path.is_file() else {"sections": []}


def derived(game: Game, sheet: Sheet) -> dict[str, str]:
    """The layout's worked-out figures, by path."""
    paths = [path for section in layout(game)["sections"] for path in section.get("derived", {})]
    return {path: _shown(value) for path in paths if (value := sheet.look_up(path)) not in (None, {})}


def blank(game: Game, name: str, side: str) -> Sheet:
    try:
        return game.sheet.create(name, {"side": side})
    except pydantic.ValidationError as error:
        raise Refusal(_worded(game, error, {})) from None


def edited(game: Game, sheet: Sheet, fields: Mapping[str, Any], was: Mapping[str, Any]) -> Sheet:
    """Through the game's own `edited`. None removes an entry such as a skill, and clears a field that may be empty."""
    data = copy.deepcopy(_BLANK) | sheet.dump()
    edits: dict[str, Any] = {}
    for path, value in fields.items():
        held = _at(data, path)
        if isinstance(value, list) and isinstance(held, list) and isinstance(was.get(path), list):
            value = _merged(was[path], value, held)
        edits |= _written(game, data, path, value)
    edits = {path: _at(data, path) if path in data else value for path, value in edits.items()}
    try:
        new = sheet.edited(copy.deepcopy(edits))
    except pydantic.ValidationError as error:
        raise Refusal(_worded(game, error, data)) from None
    except TypeError:  # a game does sums with a derived figure before anything has checked it
        raise Refusal(f"{capitalised(listed(_label(game, path, data) for path in fields))} needs a number.") from None
    # The model would round a fraction down, and fill an empty box with its default.
    kept = new.dump()
    for path, value in _leaves(edits):
        if isinstance(value, float) and isinstance(now := _at(kept, path), int) and now != value:
            raise Refusal(f"{capitalised(_label(game, path, data))} needs a whole number.")
    for path, value in fields.items():
        if value is None and _at(kept, path) is not None:
            raise Refusal(f"{capitalised(_label(game, path, data))} can't be left empty.")
    return new


def _written(game: Game, data: dict[str, Any], path: str, value: Any) -> dict[str, Any]:
    """Write it into `data`, and give it as edits that a game understands: by dotted path where it can be."""
    *parents, last = path.split(".")
    place: Any = data
    whole = False
    for number, step in enumerate([*parents, last]):
        if isinstance(place, list) and step.isdecimal() and int(step) < len(place):
            key: Any = int(step)
            whole = True
        elif isinstance(place, dict):
            key = step
        else:
            raise Refusal(f"{capitalised(_label(game, '.'.join(parents[:number]), data))} has no part '{step[:40]}'.")
        if number < len(parents):
            if isinstance(place, dict) and place.get(key) is None:
                place[key] = {}
            place = place[key]
    if value is None and len(parents) == 1:
        if whole or last in place:
            del place[key]
        return {parents[0]: None}
    place[key] = copy.deepcopy(value)
    if whole:
        return {parents[0]: None}
    parts = value.items() if isinstance(value, dict) and not parents else []
    return {path: value} | {f"{path}.{name}": part for name, part in parts if "." not in name}


def _merged(was: list[Any], wanted: list[Any], now: list[Any]) -> list[Any]:
    if now == was:
        return wanted
    removed = [item for item in was if item not in wanted]
    return [item for item in now if item not in removed] + [item for item in wanted if item not in [*was, *now]]


def save(talk: Talk, name: str, fields: Mapping[str, Any], was: Mapping[str, Any]) -> None:
    """Tell what changed, and then what followed from it."""
    old = talk.sheet(name).dump()
    new = edited(talk.game, talk.sheet(name), fields, was)
    talk.replace(new)
    if new.dump().get("carried_items") != old.get("carried_items"):
        talk.game.outfit.changed(talk, new := talk.sheet(name))
    asked: list[str] = []
    followed: list[str] = []
    for path, before, after in differences(_BLANK | old, _BLANK | new.dump()):
        direct = any(f"{path}.".startswith(f"{f}.") or f.startswith(f"{path}.") for f in fields)
        (asked if direct else followed).extend(_told(_label(talk.game, path, old), before, after))
    told = asked + followed
    first = told[: min(len(asked) or MOST_TOLD, MOST_TOLD)]
    talk.tell(
        {"kind": "edit", "who": name},
        f"{name}: {listed(first)}." if first else f"{name}'s sheet already says that.",
        f"Also, {listed(told[len(first) :])}." if told[len(first) :] else "",
        private=new.side != "party" or old["side"] != "party",
    )


def _told(label: str, before: Any, after: Any) -> Iterator[str]:
    if not (isinstance(before, list) and isinstance(after, list)):
        yield f"{label} is cleared" if after in (None, "") else f"{label} is now {_shown(after)}"
        return
    old, new = ({_shown(item): item for item in items} for items in (before, after))
    for name, item in new.items():
        if name not in old:
            yield f"{name} is added to {label}"
        elif isinstance(item, dict):
            for path, was, now in differences(old[name], item):
                yield from _told(f"{name}'s {_words(path)}", was, now)
    yield from (f"{name} is gone from {label}" for name in old if name not in new)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        parts = (f"{_words(key)} {_shown(part)}" for key, part in value.items())
        return str(value.get("name") or value.get("item") or listed(parts))
    if isinstance(value, list):
        return listed(map(_shown, value)) or "none"
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _label(game: Game, path: str, data: Mapping[str, Any]) -> str:
    """As in "max HP" or "hammer's damage"."""
    parent, _, last = path.rpartition(".")
    labels = {key: text for section in layout(game)["sections"] for key, text in section.get("fields", {}).items()}
    if label := labels.get(path):
        return str(label if label.split()[0].isupper() else label[0].lower() + label[1:])
    if last.isdecimal() and parent:
        item = _at(data, path)
        name = isinstance(item, dict) and (item.get("name") or item.get("item"))
        listing = isinstance(_at(data, parent), list)
        return str(name if name and listing else f"{_words(parent).removesuffix('s')} {int(last) + listing}")
    return f"{_label(game, parent, data)}'s {_words(last)}" if "." in parent else _words(last)


def _words(name: str) -> str:
    return re.sub(r"\b(hp|wp|ac|dc|xp|pp|mp)\b", lambda initials: initials[0].upper(), name.replace("_", " "))


def _worded(game: Game, error: pydantic.ValidationError, data: Mapping[str, Any]) -> str:
    first = error.errors()[0]
    steps = [str(step) for step in first["loc"] if step not in ("__root__", "__key__")]
    if len(steps) > 1 and isinstance(held := _at(data, ".".join(steps[:-1])), list) and steps[-1].isdecimal():
        steps = steps if any(isinstance(item, dict) for item in held) else steps[:-1]
    label, limits = capitalised(_label(game, ".".join(steps), data)), first.get("ctx", {})
    if "permitted" in limits:
        return f"{label} won't do: choose from {listed(limits['permitted'], 'or')}."
    if need := next((text for kind, text in _NEEDS.items() if first["type"].startswith(kind)), None):
        return f"{label} {need.format(**limits)}."
    why = _words(first["msg"]).rstrip(".")  # the game's own words
    return f"{label} won't do: {why}." if steps else f"{capitalised(why)}."


def _at(data: Any, path: str) -> Any:
    for step in path.split("."):
        if isinstance(data, list):
            data = data[int(step)] if step.isdecimal() and int(step) < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(part, f"{path}.{key}" if path else str(key))
