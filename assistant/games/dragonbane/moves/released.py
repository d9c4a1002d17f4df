"""Moves that only an earlier release's journals name. No words call them now."""

from __future__ import annotations

from assistant.games.dragonbane import outfit
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Item, actors, gear, move
from assistant.games.kit.wording import with_article


class Arming(outfit.Figures):
    who: list[str] = actors("Whose is it?")
    weapon: str = "shield"


@move("edit", "a weapon", verbs=["give"], when=["released"], by="dm")
def arm(scene: Play, request: Arming) -> None:
    item = Item(name=request.weapon, figures=request.dict(exclude={"who", "weapon"}, exclude_defaults=True))
    for who in map(scene.sheet, request.who):
        gear.receive(scene, who, item)
        scene.tell_edit(who, f"{who.name} has {with_article(item.name)}.")


@move("edit", "a shield", verbs=["give"], when=["released"], by="dm")
def give_shield(scene: Play, request: Arming) -> None:
    arm(scene, request)
