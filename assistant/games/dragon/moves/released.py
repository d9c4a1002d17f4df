"""Moves that only an earlier release's journals name. No words call them now."""

from assistant.games.dragon.outfit import Figures
from assistant.games.dragon.state import Play
from assistant.games.kit import actor, move, text
from assistant.games.kit.gear import receive
from assistant.games.kit.sheet import Item
from assistant.games.kit.wording import with_article


class Arming(Figures):
    who: str = actor("Whose weapon is it?")
    weapon: str = text("thing", "Which weapon?")


@move("edit", "a new weapon", verbs=["give"], when=["released"], by="dm")
def arm(scene: Play, request: Arming) -> None:
    figures = request.dict(include=set(Figures.__fields__), exclude_none=True)
    who = scene.sheet(request.who)
    receive(scene, who, Item(name=request.weapon, figures=figures))
    scene.tell_edit(who, f"{who.name} has {with_article(request.weapon)}.", private=who.side == "foes")
