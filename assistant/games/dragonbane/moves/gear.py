"""Metal at hand, armor's banes, and breaking and mending. The shared moves do the rest, through outfit.py."""

from __future__ import annotations

from assistant.games.dragonbane import outfit
from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.gear import Worn
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Request, actor, actors, denied, flag, gear, listed, move, term, terms, text
from assistant.games.kit.nouns import head_of


class Metal(Request):
    who: list[str] = actors()
    metal: bool = term("metal", default=True)
    none: bool = denied(flag("any_metal"))

    def describe(self, title: str) -> str:
        return f"note that {listed(self.who)} has {'metal' if self.metal and not self.none else 'no metal'} at hand"


@move("edit", "metal at hand", says="{who} puts the metal away", tolerates=["option"])
def set_metal(scene: Play, request: Metal) -> None:
    for who in map(scene.sheet, request.who):
        who.metal = request.metal and not request.none
        state = "has metal at hand, and can't use magic" if who.metal else "is clear of metal, and can use magic"
        scene.tell_edit(who, f"{who.name} {state}.")


class Hampering(Request):
    who: list[str] = actors("Whose armor?")
    piece: str | None = text("thing")
    skills: list[str] = terms("skill", "hampered")

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)}'s {self.piece or 'armor'} give a bane on {listed(self.skills) or 'nothing'}"


@move(
    "edit",
    "armor's banes",
    says="{who}'s armor gives a bane on sneaking",
    by="dm",
    tolerates=["edge", "option", "further_edge"],
)
def armor_banes(scene: Play, request: Hampering) -> None:
    """A helmet's are added to the suit's."""
    helmet = head_of(request.piece or "").endswith(tables.HELMETS)
    for who in map(scene.sheet, request.who):
        worn = outfit.pieces(who)
        if helmet:
            outfit.dress(who, worn | {"helmet": worn.get("helmet", Worn()).copy(update={"banes": request.skills})})
        else:
            who.armor_banes = list(dict.fromkeys([*request.skills, *worn.get("helmet", Worn()).banes]))
        scene.tell_edit(who, f"{who.name}'s armor puts a bane on {listed(who.armor_banes) or 'nothing'}.")


class Handling(Request):
    who: str = actor("Whose is it?")
    item: str = text("thing", "Which weapon?")
    act: str = term("repair", "Is it broken or mended?")  # Henchman 0.1 also journalled "drawn" and "dropped"

    def describe(self, title: str) -> str:
        return f"mark {self.who}'s {self.item} as {self.act}"


@move("edit", "breaking or mending", verbs=["set"], when=["repair+thing"], says="{who}'s shield is repaired", by="dm")
def handle(scene: Play, request: Handling) -> None:
    who = scene.sheet(request.who)
    if not (thing := gear.find_thing(scene, who, request.item)):
        raise Refusal(f"{who.name} has no {request.item}.")
    if request.act == "dropped":
        gear.remove(scene, who, thing)
    elif request.act == "drawn":
        gear.update(scene, who, thing, thing.item, "equip")
    elif thing.held:
        who.broken = [name for name in who.broken if name != thing.held.name]
        who.broken += [thing.held.name] * (request.act == "broken")
    else:
        changed = thing.item.copy(update={"figures": {**thing.item.figures, "state": request.act}})
        gear.update(scene, who, thing, changed, "unequip")
    result = {"broken": "broken", "mended": "whole again"}.get(request.act, request.act)
    scene.tell_edit(who, f"{who.name}'s {thing.item.name} is {result}.")
