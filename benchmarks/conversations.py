"""Plays a written conversation, with fixed dice, and says where it first goes wrong. The tests use it too.

A file has a `game` and `cases`. A case has a `name` and `turns`. It may `set` fields of the party's sheets, be `empty`
of that party, or have a `game` of its own. A turn has `say`, and may have `overheard`, `status` (done, unless given),
`dice` (exactly those rolled, or "any"), `ruling` or `rulings`, `never` (rulings that must not be made), `mentions`,
`sheets`, and `holds` or `lacks` (words anywhere on a sheet). Anyone whom those three do not list must be unchanged.
"""

from __future__ import annotations

import json
import math
import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant import Reply, Table
from assistant.yamlfile import read_yaml

LOOKS = {"rule", "help", "sheet", "odds", "why"}
PARTIES = Path(__file__).parent.parent / "tests" / "acceptance" / "parties"


class ScriptedDice:
    """Deals the faces given to `next`, then seeded ones, and keeps every die that was asked for."""

    def __init__(self) -> None:
        self.random = random.Random(0)
        self.next()

    def next(self, **faces: list[int]) -> None:
        """As in next(d20=[17, 2], d6=[3])."""
        self.queues = {int(die[1:]): list(queue) for die, queue in faces.items()}
        self.rolled: list[int] = []
        self.unscripted: list[int] = []

    def __call__(self, sides: int) -> int:
        self.rolled.append(sides)
        if self.queues.get(sides):
            return self.queues[sides].pop(0)
        self.unscripted.append(sides)
        return self.random.randint(1, sides)


class Slip(NamedTuple):
    status: str
    story: str
    acted: bool  # it changed a sheet, or made a ruling that is no mere look


@cache
def read(path: Path) -> Any:
    return read_yaml(path)


def load_party(table: Table, game: str, changes: dict[str, Any] | None, scratch: Path, *, empty: bool = False) -> None:
    sheets = {sheet["name"]: dict(sheet) for sheet in read(PARTIES / f"{game}.yml")["characters"] if not empty}
    for name, fields in (changes or {}).items():
        sheets.setdefault(name, {"name": name}).update(fields)
    scratch.write_text(json.dumps({"game": game, "characters": list(sheets.values())}))
    if sheets:
        table.load(scratch)


def play(table: Table, dice: ScriptedDice, case: dict[str, Any]) -> Slip | None:
    for turn in case["turns"]:
        before = _sheets(table)
        faces = turn.get("dice", {})
        dice.next(**({} if faces == "any" else faces))
        reply = table.say(turn["say"], overheard=turn.get("overheard", False))
        faults = list(_faults(turn, reply, before, _sheets(table)))
        if faces != "any" and (dice.unscripted or any(dice.queues.values())):
            faults.append(f"rolled {dice.rolled}, not {faces}")
        if faults:
            acted = bool(reply.changes) or any(ruling["kind"] not in LOOKS for ruling in reply.rulings)
            return Slip(reply.status, "\n".join([f"> {turn['say']}", f"< {reply.text}", *faults]), acted)
    return None


def _sheets(table: Table) -> dict[str, Any]:
    return {sheet["name"]: sheet for sheet in table.sheets()}


def _faults(turn: dict[str, Any], reply: Reply, before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    status = turn.get("status", "done")
    if reply.status not in (status if isinstance(status, list) else [status]):
        yield f"{reply.status}, not {status}"
    rulings = turn.get("rulings", [turn["ruling"]] if "ruling" in turn else [])
    if not _each_fits_its_own(rulings, reply.rulings):
        yield f"ruled {reply.rulings}, not {rulings}"
    if any(fits(unwanted, ruling) for unwanted in turn.get("never", []) for ruling in reply.rulings):
        yield f"ruled {reply.rulings}, with one of {turn['never']}"
    listed, holds, lacks = (turn.get(key, {}) for key in ("sheets", "holds", "lacks"))
    for name in sorted({*before, *after, *listed, *holds, *lacks}):
        words = _words_on(after.get(name, {}))
        right = all(str(word).lower() in words for word in holds.get(name, []))
        right &= not any(str(word).lower() in words for word in lacks.get(name, []))
        if name in listed:
            right &= listed[name] == "any" or fits(listed[name], after.get(name))
        elif name not in holds and name not in lacks:
            right &= before.get(name) == after.get(name)
        if not right:
            wanted = [each[name] for each in (listed, holds, lacks) if name in each] or "unchanged"
            yield f"{name} should be {wanted}; the changes were {reply.changes}"
    for word in turn.get("mentions", []):
        if not re.search(rf"(?<!\w){re.escape(str(word))}(?!\d)", reply.text, re.IGNORECASE):
            yield f"no mention of {word}"


def _words_on(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} {_words_on(item)}" for key, item in value.items() if item)
    return " ".join(map(_words_on, value)) if isinstance(value, list) else str(value).lower()


def fits(wanted: Any, found: Any) -> bool:
    match wanted:
        case {"any": options} if len(wanted) == 1:
            return any(fits(option, found) for option in options)
        case dict() if wanted and wanted.keys() <= {"has", "lacks"}:
            has, lacks = (
                [any(fits(one, item) for item in found) for one in wanted.get(key, [])] for key in ("has", "lacks")
            )
            return all(has) and not any(lacks)
        case dict():
            values = {str(key): value for key, value in found.items()} if isinstance(found, dict) else None
            return values is not None and all(fits(value, values.get(str(key))) for key, value in wanted.items())
        case list():
            return isinstance(found, list) and len(found) == len(wanted) and _each_fits_its_own(wanted, found)
        case float():
            return isinstance(found, int | float) and math.isclose(found, wanted, abs_tol=5e-4)
    return bool(wanted == found)


def _each_fits_its_own(wanted: list[Any], found: list[Any]) -> bool:
    if not wanted:
        return True
    places = (place for place, item in enumerate(found) if fits(wanted[0], item))
    return any(_each_fits_its_own(wanted[1:], found[:place] + found[place + 1 :]) for place in places)
