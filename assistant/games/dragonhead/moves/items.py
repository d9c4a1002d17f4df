"""Activating and identifying magic items."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.common.dealing import TOLERATES
from assistant.games.common.gear import Using, use
from assistant.games.common.remedies import healing_of
from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.risk import Plan
from assistant.games.dragonhead.engine.tables import CRASH
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.moves.rolls import shake_off_stun
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Request, Why, choose, circumstances, counted, flag, move, owned, term, turns

USED_UP = ("potion", "scroll")


class Activate(Deed):
    TESTED = "magic"
    item: str | None = term("item")
    weapon: str | None = owned("weapon")

    def planned(self, scene: Play, who: Character) -> Plan:
        plan = super().planned(scene, who)
        name = self.weapon and choose(scene, self.weapon, [attack.name for attack in who.attacks])
        score = next((attack.figure("activate") for attack in who.attacks if attack.name == name), None)
        bonuses = [b._replace(label="quality") if b.label == "modifier" else b for b in plan.bonuses]
        return replace(plan, score=plan.score if score is None else score, bonuses=(*bonuses,))


@move("cast", "activating an item", tolerates=["stranger"], says="{who} activates the +2 wand")
def activate(scene: Play, request: Activate) -> None:
    item = request.item or request.weapon or "item"
    turns.act(scene, *request.who)
    for _, roll in request.rolls(scene):
        table = outcomes.CONSUME if item in USED_UP else outcomes.ACTIVATE
        request.tell_row(scene, roll, table, "magic-items", {"item": item})
        if roll.outcome == CRASH and not scene.offer_table("crash"):
            scene.remind("Our copy has no crash table, so how it goes wrong is your call.")
        elif item in USED_UP:
            scene.remind("That takes three rounds.")


@activate.odds
def _activate_odds(scene: Play, request: Activate) -> None:
    request.tell_odds(scene, f"gets the {request.item or request.weapon or 'item'} to work")


class Identify(Deed):
    TESTED = "intellect"


@move("check", "identifying an item", says="{who} identifies the ring")
def identify(scene: Play, request: Identify) -> None:
    for _, roll in request.rolls(scene):
        request.tell_row(scene, roll, outcomes.IDENTIFY, "magic-items")


@identify.odds
def _identify_odds(scene: Play, request: Identify) -> None:
    request.tell_odds(scene, "identifies it")


@move("roll", "an identifier's time and fee", by="dm", says="roll the time and cost to identify it")
def identify_fee(scene: Play, request: Request) -> None:
    time, cost = house.setting(scene, "identify-time"), house.setting(scene, "identify-cost")
    minutes, silver = (scene.dice.total(setting.dice, setting.title).total for setting in (time, cost))
    detail = f"{time.dice} minutes and {cost.dice} silver{cost.note}."
    scene.tell(
        {"kind": "calc", "total": silver, "minutes": minutes},
        f"Identifying it takes {counted(minutes, 'minute')} and costs {silver} silver.",
        detail,
        why=[Why(f"A professional needs {detail}", "magic-items")],
    )


class UsingItem(Using):
    item: str | None = term("item")
    source: bool = flag("lamp")
    with_effect: bool = False

    def completed(self, scene: Any) -> UsingItem:
        stated = any(frame.start > scene.frame.start and frame.verb != "use" for frame in scene.frames)
        request = super().completed(scene)
        return request.copy(update={"with_effect": self.with_effect or stated or bool(healing_of(scene, request.name))})


@move(
    "edit",
    "using something",
    verbs=["use"],
    when=["item", "lamp"],
    tolerates=(*TOLERATES, "target"),
    overheard=False,
)
def use_item(scene: Play, request: UsingItem) -> None:
    """A magic item has to be activated, unless the DM says what it does. A light ends the dark."""
    use(scene, request)
    shake_off_stun(scene, *request.who)
    if request.source and circumstances.setting(scene).pop("light", ""):
        scene.remind("There is light to see by again.")
    if request.item and request.who and not request.with_effect:
        activate(scene, Activate(who=request.who, item=request.item, modifier=request.bonus))
    elif request.item:
        turns.act(scene, *request.who)
