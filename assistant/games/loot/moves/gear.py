"""Lighting a light. The shared moves do the rest, through outfit.py."""

from __future__ import annotations

from assistant.games.common import belongings
from assistant.games.common.dealing import Losing
from assistant.games.kit import Item, Why, gear, move
from assistant.games.kit.gear import Thing
from assistant.games.kit.nouns import singular
from assistant.games.loot.state import Play


@move("edit", "lighting a light", verbs=["use"], when=["lamp+lights"], says="{who} lights a torch", overheard=False)
def light(scene: Play, request: Losing) -> None:
    for sheet in map(scene.sheet, request.who):
        found = belongings.find(scene, sheet, request.name)
        if isinstance(found, Thing) and found.held and found.item.count == 1:
            thing = gear.update(scene, sheet, found, _lit(found.item), "get")
        else:  # one of several, or one that the sheet never listed
            taken = belongings.withdraw(scene, sheet, request.name, 1).item if found else Item(name=request.name)
            thing = gear.receive(scene, sheet, _lit(Item(name=singular(taken.name))))
        where = next(slot for slot, item in sheet.slots.items() if item.item == thing.item.name and item.has("lit"))
        scene.tell_edit(
            sheet,
            f"{sheet.name}'s {thing.item.name} is lit.",
            f"It is in slot {where}.",
            why=[Why("In the dark, only those with a light of their own can work at the same time.", "trys")],
        )


def _lit(item: Item) -> Item:
    return item.copy(update={"figures": {**item.figures, "traits": ["lit"]}})
