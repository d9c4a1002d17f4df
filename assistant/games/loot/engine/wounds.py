"""Wounds: taking, disturbing, treating and healing them."""

from __future__ import annotations

from dataclasses import dataclass

from assistant.games.loot.engine.effects import Effect, gain, mark
from assistant.games.loot.sheet import LootSheet

FEET_PER_DIE = 10


@dataclass(frozen=True)
class Wounding:
    slot: int | None  # where the new wound went: nowhere, if every body slot has one
    effects: list[Effect]


def reopen(sheet: LootSheet, slot: int, cause: str = "") -> list[Effect]:
    sheet.treated_wounds.remove(slot)
    sheet.open_wounds.append(slot)
    mark(sheet, "bleeding", slot)
    return [Effect(sheet.name, "reopened", slot, cause=cause)]


def disturb(sheet: LootSheet, slot: int) -> list[Effect]:
    """A roll lands on a slot: a treated wound there opens, and an open one brings a cringe."""
    if slot in sheet.treated_wounds:
        return reopen(sheet, slot)
    return gain(sheet, "cringing") if slot in sheet.open_wounds else []


def wound(sheet: LootSheet, slot: int, *, treated: bool = False, cause: str = "") -> Wounding:
    """Wounds a body slot. An old wound there is disturbed, and the new one goes next door."""
    effects = disturb(sheet, slot)
    place = sheet.nearest_body_slot(slot, unwounded=True)
    if place is None:
        return Wounding(None, [*effects, Effect(sheet.name, "no room")])
    if treated:
        sheet.treated_wounds.append(place)
    else:
        sheet.open_wounds.append(place)
        mark(sheet, "bleeding", place)
    return Wounding(
        place, [*effects, Effect(sheet.name, "treated wound" if treated else "open wound", place, "", cause)]
    )


def fall(sheet: LootSheet, faces: list[int]) -> list[Wounding]:
    return [wound(sheet, face) for face in faces if face in sheet.body]


def treat(sheet: LootSheet, slot: int) -> None:
    sheet.open_wounds.remove(slot)
    sheet.treated_wounds.append(slot)


def heal(sheet: LootSheet, slot: int) -> None:
    (sheet.open_wounds if slot in sheet.open_wounds else sheet.treated_wounds).remove(slot)
