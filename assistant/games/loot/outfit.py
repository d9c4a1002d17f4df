"""Loot's side of the shared gear moves: everything that is carried takes a slot."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from assistant.games.common.supplies import listed_as
from assistant.games.kit import Item as Carried
from assistant.games.kit import Outfit, Refusal, Request, denied, listed, spare, term, terms
from assistant.games.kit.fields import only
from assistant.games.kit.gear import Held, How
from assistant.games.kit.nouns import head_of
from assistant.games.kit.wording import agreeing
from assistant.games.loot.engine import packing
from assistant.games.loot.moves.slots import ask_slot, misworn, named_slots, real_slot, usual_slots, usual_traits
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import HUMAN_BODY, Item, LootSheet
from assistant.games.loot.state import Play

_KINDS_OF_GEAR = {"melee", "thrown", "bow", "armor", "shield"}
_ARMS, _TORSO_FIRST = 5, (2, 3, 4, 5, 1)
_BURDENS = ("melee", "thrown", "bow", "armor", "shield", "heavy", "bulky")  # each of these needs a slot to itself


class Placing(Request):
    """What is said of a thing. One that has been on a sheet also brings `kept`, its traits, and `was`, its place."""

    traits: list[str] = only("option", terms("trait"))
    lacks: list[str] = only("option", denied(terms("trait")))
    place: str | None = only("option", term("stowage"))
    manner: str | None = term("manner")
    slots: list[int] = named_slots()
    own_traits: list[str] = spare("option")


class Slots(Outfit[LootSheet]):
    figures = Placing
    stacks = False

    def held(self, sheet: LootSheet) -> list[Held]:
        firsts = [slot for slot in sheet.slots if sheet.filled_by(slot)[0] == slot]
        return [_held(sheet, slot) for slot in sorted(firsts, key=lambda slot: slot not in sheet.grips)]

    def put(self, scene: Play, sheet: LootSheet, item: Carried, how: How) -> str:
        said = item.figures
        thing = Item(item=item.name, traits=_traits(scene, item.name, said))
        apart = item.count if thing.has(*_BURDENS) and not said.get("slots") else 1
        thing.count, item.count = item.count // apart, 1
        for _ in range(apart):
            _stow(scene, sheet, thing, said, how)
        return thing.item

    def take(self, scene: Play, sheet: LootSheet, held: Held) -> None:
        packing.take_out(sheet, held.slot or 0)

    def is_counted(self, scene: Play, item: Carried, *, numbered: bool) -> bool:
        return numbered and not item.figures and head_of(item.name) not in listed_as(scene.game, "slotted")


def _held(sheet: LootSheet, slot: int) -> Held:
    item, places = sheet.slots[slot], sheet.filled_by(slot)
    where = "both grips" if places[1:] else f"slot {slot}"
    news = [trait for trait in item.traits if trait not in item.item.split()]
    figures = {"kept": item.traits, "was": {sheet.name: places}}
    return Held(item.item, figures, ", ".join([where, *news]), slot not in sheet.backpack, slot, item.count)


def _traits(scene: Play, name: str, said: Mapping[str, Any]) -> list[str]:
    """What was said of it, with what it had or its name implies, unless the DM said what kind of gear it is."""
    stated = [*said.get("traits", []), *(trait.lower() for trait in said.get("own_traits", []))]
    usual = [] if _KINDS_OF_GEAR & set(stated) - set(name.split()) else usual_traits(scene, name)
    leading = [
        word for word in name.split()[:-1] if word in ("heavy", "bulky") and "kept" not in said
    ]  # "a heavy chest"
    return packing.retagged(said.get("kept", usual), [*leading, *stated], said.get("lacks", []))


def _stow(scene: Play, sheet: LootSheet, item: Item, said: Mapping[str, Any], how: How) -> None:
    was_in = packing.free(sheet, said.get("was", {}).get(sheet.name, []))
    places = _places(scene, sheet, item, said, how, was_in)
    if sheet.pack_dropped and set(places) & set(sheet.backpack) and places != was_in:
        raise Refusal(f"{sheet.name}'s pack is on the ground. Say '{sheet.name} picks up {sheet.his} pack' first.")
    if sheet.pack_dropped and set(was_in) & set(sheet.backpack) and places != was_in:
        raise Refusal(f"The {item.item} is in the dropped pack. Say '{sheet.name} picks up {sheet.his} pack' first.")
    notes = [_make_room(scene, sheet, ousted, was_in) for ousted in packing.put_in(sheet, item, places)]
    for note in filter(None, [*notes, _caveat(scene, sheet, item, places[0]) * (places != was_in)]):
        scene.afterwards.append(partial(scene.remind, note, private=sheet.side == "foes"))


def _places(
    scene: Play, sheet: LootSheet, item: Item, said: Mapping[str, Any], how: How, was_in: list[int]
) -> list[int]:
    worn = usual_slots(scene, item.item) if sheet.body == HUMAN_BODY else []
    place = said.get("place") or _manner(item, said.get("manner"), how, worn=bool(worn), owned=bool(was_in))
    named = [real_slot(sheet, slot) for slot in said.get("slots", [])]
    if named and not (place in ("grip", "grips") and named == [_ARMS] and said.get("place") and _ARMS not in worn):
        return [slot for slot in named if slot not in was_in] or named  # "from slot 8 to slot 9"
    if place in ("grip", "grips") and _ARMS not in worn and sheet.grips:
        held = set(was_in) & set(sheet.grips) and place == "grip" and not item.has("bulky")
        return was_in if held else packing.grips_for(sheet, item, both=place == "grips")
    if place in ("body", "grip", "grips"):
        fitting = worn or [slot for slot in _TORSO_FIRST if slot in sheet.body] or sheet.body
        cluttered = [slot for slot in fitting if slot in sheet.slots and not usual_slots(scene, sheet.slots[slot].item)]
        return ([slot for slot in was_in if slot in fitting] or packing.free(sheet, fitting) or cluttered or fitting)[
            :1
        ]
    if was_in and not place:
        return was_in
    options = [[slot] for slot in packing.free_pack(sheet)]
    if not place:  # new gear is put to use, if there is room, and any slot can hold what the pack can't
        ready = packing.grips_for(sheet, item) if item.is_weapon or item.has("shield") else []
        body = worn or ([slot for slot in _TORSO_FIRST[:2] if slot in sheet.body] if item.has("armor") else [])
        options = (
            [ready] * bool(ready and packing.free(sheet, ready) == ready)
            + [[s] for s in packing.free(sheet, body)]
            + options
        )
        options += [[slot] for slot in packing.free_elsewhere(sheet)]
    if options:
        return options[0]
    empty = packing.free(sheet, list(sheet.all_slots))
    room = f" ({listed(empty)} {agreeing('are', empty)} empty)" if empty else ""
    lead = f"{sheet.name}'s pack is {'on the ground' if sheet.pack_dropped else 'full'}."
    return [ask_slot(scene, sheet, f"{lead} Which slot takes the {item.item}{room}", key=item.item)]


def _manner(item: Item, said: str | None, how: How, *, worn: bool, owned: bool) -> str | None:
    """Where it goes, when no place was named. Of two things in "wearing a hood and a sword", the sword is not worn."""
    if how == "unequip":
        return "pack"
    if not (said or how == "equip"):
        return None
    if item.is_weapon or item.has("shield"):
        return "grip"
    return "body" if worn or item.has("armor") else said or ("grip" if owned else "body")


def _make_room(scene: Play, sheet: LootSheet, ousted: Item, vacated: list[int]) -> str:
    """Nothing leaves the sheet unless the DM agrees."""
    if room := (packing.free(sheet, vacated) or packing.free_pack(sheet) or packing.free_elsewhere(sheet))[:1]:
        packing.put_in(sheet, ousted, room)
        return f"That moves the {ousted.item} to slot {room[0]}."
    question = f"There is no room left for {sheet.name}'s {ousted.item}. Leave that behind?"
    if not scene.need(f"leave:{sheet.name}:{ousted.item}", question, "yes"):
        raise Refusal(f"Then nothing changes. Name an empty slot, or have {sheet.name} drop something first.")
    return f"That leaves the {ousted.item} behind."


def _caveat(scene: Play, sheet: LootSheet, item: Item, slot: int) -> str:
    if item.has("bulky") and item.is_weapon and slot in sheet.grips and not sheet.wields(slot):
        return f"The {item.item} is bulky, and needs both grips to be used."
    if item.has("armor") and slot in misworn(scene, sheet):
        return f"The {item.item} is only carried there: it protects in {harm.slots(usual_slots(scene, item.item))}."
    return ""
