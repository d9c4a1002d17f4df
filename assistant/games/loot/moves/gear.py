"""Where Loot needs more than the shared gear moves: lights, and the requests of older journals."""

from __future__ import annotations

from typing import Any

from assistant.games.common import belongings
from assistant.games.common.gear import Losing
from assistant.games.kit import Item, Request, Why, actors, gear, move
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


class Stow(Request):
    """Getting things, as Henchman 0.1 journalled it."""

    who: list[str] = actors("Who gets it?")
    source: list[str] = []
    manner: str | None = None
    goods: list[dict[str, Any]] = []


@move("edit", "stowing an item", verbs=["give"], when=["released"], by="dm", overheard=False)
def stow(scene: Play, request: Stow) -> None:
    for sheet in map(scene.sheet, request.who):
        source = next((scene.sheet(name) for name in request.source if name != sheet.name), sheet)
        for good in request.goods:
            had = None if good.get("new") and source is sheet else gear.find_thing(scene, source, good["name"])
            item = gear.remove(scene, source, had) if had else Item(name=good["name"])
            said = {key: good[key] for key in ("traits", "slots", "place") if good.get(key)}
            figures = {**item.figures, **said, "manner": request.manner}
            thing = gear.receive(scene, sheet, item.copy(update={"figures": figures}))
            scene.tell_edit(sheet, f"{sheet.name} has the {thing.item.name}.", private=sheet.side == "foes")
