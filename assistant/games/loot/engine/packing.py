"""Putting things into slots and taking them out."""

from __future__ import annotations

from assistant.games.loot.sheet import Item, LootSheet

SIZES = {"small", "medium", "bulky"}


def retagged(traits: list[str], gained: list[str], lost: list[str]) -> list[str]:
    """A new size replaces the old, and "light" is only the lack of "heavy"."""
    gone = {*lost, *["heavy"] * ("light" in gained), *(SIZES if SIZES & set(gained) else ())}
    return list(dict.fromkeys([*(t for t in gained if t != "light"), *(t for t in traits if t not in gone)]))


def take_out(sheet: LootSheet, slot: int) -> Item:
    """Both grips empty when the item was held in both."""
    item = sheet.slots[slot]
    for part in sheet.filled_by(slot):
        del sheet.slots[part]
    return item


def put_in(sheet: LootSheet, item: Item, places: list[int]) -> list[Item]:
    """Gives back whatever was in the way."""
    ousted = [take_out(sheet, slot) for slot in places if slot in sheet.slots]
    sheet.slots = dict(sorted({**sheet.slots, **{slot: item.copy(deep=True) for slot in places}}.items()))
    return ousted


def free(sheet: LootSheet, among: list[int]) -> list[int]:
    return [slot for slot in among if slot in sheet.all_slots and slot not in sheet.slots]


def free_pack(sheet: LootSheet) -> list[int]:
    """Nothing can be packed while the pack lies on the ground."""
    return [] if sheet.pack_dropped else free(sheet, sheet.backpack)


def free_elsewhere(sheet: LootSheet) -> list[int]:
    """Any slot can hold what the pack can't. Those that are least often dressed come first, and the grips last."""
    return free(sheet, [*sorted(sheet.body, key=lambda slot: slot not in (3, 5)), *sheet.grips[::-1]])


def grips_for(sheet: LootSheet, item: Item, *, both: bool = False) -> list[int]:
    """A free grip; else a weapon takes the place of a weapon, and anything else the second grip."""
    if both or item.has("bulky"):
        return sheet.grips
    alike = [slot for slot in sheet.grips if item.is_weapon and slot in sheet.slots and sheet.slots[slot].is_weapon]
    empty = free(sheet, sheet.grips[::-1] if item.has("shield") else sheet.grips)
    return (empty or alike or sheet.grips[::-1])[:1]
