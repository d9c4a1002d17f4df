"""The conditions that spread from slot to slot, and what they do when they run out of room."""

from __future__ import annotations

from assistant.games.loot.engine.effects import Effect, gain, lose, mark
from assistant.games.loot.engine.wounds import reopen, wound
from assistant.games.loot.sheet import Affliction, LootSheet

FIRST_SLOT: dict[Affliction, int] = {"asphyxiation": 1, "exhaustion": 4, "hypothermia": 4, "malnourishment": 3}
KNOCK_OUT: tuple[Affliction, ...] = ("asphyxiation", "exhaustion", "hypothermia")


def room_for(sheet: LootSheet, affliction: str) -> list[int]:
    """The slots that an affliction can mark."""
    return list(sheet.all_slots) if affliction in ("exhaustion", "corruption", "fire", "marked") else sorted(sheet.body)


def fills(sheet: LootSheet, affliction: Affliction) -> bool:
    """Whether it has gone far enough to knock out, or to turn evil."""
    needed = sheet.all_slots if affliction == "exhaustion" else sheet.body
    return set(needed) <= set(sheet.marks(affliction))


def next_slot(sheet: LootSheet, affliction: Affliction) -> int | None:
    marks = sheet.marks(affliction)
    free = [slot for slot in room_for(sheet, affliction) if slot not in marks]
    if not marks:
        return sheet.nearest_body_slot(FIRST_SLOT[affliction])
    if affliction == "malnourishment":
        return max((slot for slot in free if slot < min(marks)), default=None)
    touching = [slot for slot in free if slot - 1 in marks or slot + 1 in marks]
    return min(touching or free, default=None)


def afflict(sheet: LootSheet, affliction: Affliction, slot: int) -> list[Effect]:
    """Marks one slot, with what follows from a full body."""
    effects = mark(sheet, affliction, slot)
    if affliction in KNOCK_OUT and fills(sheet, affliction):
        effects += gain(sheet, "unconscious", affliction)
    if affliction == "corruption" and fills(sheet, affliction):
        effects += gain(sheet, "evil", affliction)
    return effects


def worsen(sheet: LootSheet, affliction: Affliction) -> list[Effect]:
    """One step of an affliction. Those with a usual first slot start there."""
    if not sheet.alive:
        return []
    if affliction == "bleeding":
        return bleed(sheet)
    if affliction == "fire":
        return burn(sheet)
    slot = next_slot(sheet, affliction)
    if slot is None:
        return [] if affliction == "corruption" else gain(sheet, "dead", affliction)
    earlier = sheet.marks(affliction)[-1:]
    effects = afflict(sheet, affliction, slot)
    if affliction == "hypothermia" and earlier and earlier[0] in sheet.body:
        effects += wound(sheet, earlier[0], treated=True, cause=affliction).effects
    return effects


def bleed(sheet: LootSheet) -> list[Effect]:
    effects: list[Effect] = []
    for source in sorted(sheet.open_wounds):
        if (slot := sheet.bleeds_into(source, sheet.bleeding)) is None:
            return effects + gain(sheet, "dead", "bleeding")
        effects += mark(sheet, "bleeding", slot)
    return effects


def burn(sheet: LootSheet) -> list[Effect]:
    """A round of fire: items are lost, flesh is burned, and then the neighbours catch."""
    effects: list[Effect] = []
    burning = sorted(sheet.fire)
    for slot in burning:
        if sheet.holds(slot, "flammable"):
            effects.append(Effect(sheet.name, "destroyed", slot, sheet.slots[slot].item))
            for part in sheet.filled_by(slot):
                del sheet.slots[part]
        if slot in sheet.treated_wounds:
            effects += reopen(sheet, slot, "fire")
        elif slot in sheet.body and not sheet.is_wounded(slot):
            effects += wound(sheet, slot, treated=True, cause="fire").effects
    for slot in sheet.all_slots:
        if (slot - 1 in burning or slot + 1 in burning) and sheet.holds(slot, "flammable"):
            effects += mark(sheet, "fire", slot)
    return effects


def clear(sheet: LootSheet, field: str, slots: list[int]) -> list[Effect]:
    """Takes marks off these slots, and with them a faint or an evil that they caused."""
    was_out = any(fills(sheet, cause) for cause in KNOCK_OUT)
    was_evil = fills(sheet, "corruption")
    marks = sheet.marks(field)
    effects = [Effect(sheet.name, "cleared", slot, field) for slot in marks if slot in slots]
    marks[:] = [slot for slot in marks if slot not in slots]
    if was_out and not any(fills(sheet, cause) for cause in KNOCK_OUT):
        effects += lose(sheet, "unconscious")
    if was_evil and not fills(sheet, "corruption"):
        effects += lose(sheet, "evil")
    return effects


def ease(sheet: LootSheet, field: str, steps: int = 1) -> list[Effect]:
    """Takes off the newest marks."""
    return clear(sheet, field, sheet.marks(field)[::-1][:steps])
