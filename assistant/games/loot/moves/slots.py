"""Which slot, which item and whose: what several moves declare, look up or ask for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from assistant.games.kit import Game, Refusal, choose, listed, numbers, text
from assistant.games.kit.nouns import singular
from assistant.games.loot.sheet import HUMAN_BODY, LootSheet
from assistant.games.loot.state import Play


def named_slots(*roles: str) -> Any:
    """Slot numbers are trusted over body parts, which may be only narration."""
    return numbers("slot", "option", *roles, otherwise="part")


def named_item(*, many: bool = False) -> Any:
    """An item's name as it was said. A bare "it" is no name, and gives an empty one."""
    return text("thing", kinds=["item", "no_name"], many=many)


def owners(scene: Play, who: list[str], item: str | None, question: str = "Whose?") -> list[str]:
    """With nobody named: whoever alone has the item that was ("the rope snaps"), or else the one in play."""
    if who:
        return who
    having = [s.name for s in scene.sheets() if item and any(item.lower() in i.item.lower() for i in s.slots.values())]
    in_play = scene.actors or [name for name in [scene.stage.spotlight] if scene.knows(name)]
    if having and not set(having) & set(in_play):
        return [scene.pick("whose", f"Whose {item}", {name: name for name in having})]
    return in_play or list(scene.need("who", question, "people"))


def find_item(scene: Play, sheet: LootSheet, name: str) -> int | None:
    """The slot of the item that was meant, a grip before any other."""
    names = dict.fromkeys(item.item for item in sheet.slots.values())
    found = choose(scene, name, names) or choose(scene, singular(name), names)
    places = [slot for slot, item in sheet.slots.items() if item.item == found]
    return min(places, key=lambda slot: (slot not in sheet.grips, slot), default=None)


def slot_of(scene: Play, sheet: LootSheet, name: str) -> int:
    slot = find_item(scene, sheet, name)
    if slot is None:
        raise Refusal(f"{sheet.name} has no {name}. Put it on the sheet first: '{sheet.name} has a {name}'.")
    return slot


def real_slot(sheet: LootSheet, slot: int) -> int:
    if slot not in sheet.all_slots:
        raise Refusal(f"{sheet.name} has no slot {slot}: the slots run from 1 to {sheet.die - 1}.")
    return slot


def ask_slot(scene: Play, sheet: LootSheet, question: str, among: Iterable[int] = (), key: str = "") -> int:
    """The only slot of `among`, or the one that the DM names. With none given, any slot will do."""
    options = sorted(among)
    if len(options) == 1:
        return options[0]
    offered = f": {listed(options, 'or')}" if options else ""
    slot = real_slot(sheet, int(scene.need(f"slot:{sheet.name}:{key}", f"{question}{offered}?", "slot_answer")))
    if options and slot not in options:
        raise Refusal(f"Slot {slot} won't do for that. It has to be {listed(options, 'or')}.")
    return slot


def living(scene: Play, name: str) -> LootSheet:
    sheet = scene.sheet(name)
    if not sheet.alive:
        raise Refusal(f"{name} is dead. If that is a mistake, undo it, or say '{name} is no longer dead'.")
    return sheet


def usual_traits(scene: Play, name: str) -> list[str]:
    """The traits of a well-known weapon or piece of armor."""
    return _usual(scene, "gear", name)


def usual_slots(scene: Play, name: str) -> list[int]:
    """Where a well-known garment is worn."""
    return [int(slot) for slot in _usual(scene, "garment", name)]


def _usual(scene: Play, kind: str, name: str) -> list[str]:
    """The vocabulary's entry for the longest phrase that the name ends with."""
    entries, words = _entries(scene.game, kind), name.lower().split()
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((entries[form] for ending in endings for form in (ending, singular(ending)) if form in entries), [])


@cache
def _entries(game: Game, kind: str) -> dict[str, list[str]]:
    return {phrase: str(value).split() for value, phrase in game.vocabulary.phrases(kind)}


def misworn(scene: Play, sheet: LootSheet) -> tuple[int, ...]:
    """The body slots that only carry a garment, since it belongs on another part."""
    if sheet.body != HUMAN_BODY:
        return ()
    names = {slot: item.item.lower() for slot, item in sheet.slots.items() if slot in sheet.body}
    worn = {name for slot, name in names.items() if slot in (usual_slots(scene, name) or [slot])}
    return tuple(slot for slot, name in names.items() if name not in worn)
