"""Moves that only an earlier release's journals name. No words call them now."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Item, Request, actors, gear, move
from assistant.games.loot.state import Play


class Stow(Request):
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
