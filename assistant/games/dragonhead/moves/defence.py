"""Dodging, diving and parrying, before a blow or just after it."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonhead.engine.harm import Blow, wound
from assistant.games.dragonhead.moves.attacks import attack, cast
from assistant.games.dragonhead.moves.evasion import Evasion
from assistant.games.dragonhead.moves.harm import damage, figure_of
from assistant.games.dragonhead.moves.parrying import Parrying, raise_guard
from assistant.games.dragonhead.moves.rolls import Rolled, able, tested_ability
from assistant.games.dragonhead.narration.harm import tell_wound
from assistant.games.dragonhead.narration.odds import tell_check_odds
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Past, Refusal, Request, actors, amount, flag, listed, move, term
from assistant.games.kit.released import released


def _blow_just_taken(scene: Play, name: str) -> Past[Any] | None:
    """The last thing done, if it hurt that character and nobody else."""
    past = scene.last(attack, cast, damage)
    hurt = {r.get("against", r.get("who")) for r in past.rulings if r.get("damage")} if past else set()
    return past if past and past.latest and hurt == {name} else None


@move("defend", "the size bonus", tolerates=["size_bonus"], by="dm")
def claim_size(scene: Play, request: Request) -> None:
    """It counts only when somebody remembers it, which is often just after the blow."""
    past = scene.last()
    if not (past and "size_bonus" in past.request.__fields__):
        raise Refusal("The size bonus goes with an attack or a grapple. Say it along with one, or right after.")
    if past.request.size_bonus:
        raise Refusal("The size bonus has been counted already.")
    scene.replay(past, size_bonus=True)


class Dodge(Rolled):
    who: list[str] = actors("Who is getting out of the way?")
    way: str = term("evade", default="dodge")
    ability: str | None = tested_ability()
    type: str | None = term("damage_type")
    element: str | None = term("element")
    area: bool = flag("area")
    behind: bool = flag("behind", "surprised")
    amount: str | None = amount(dice=True)

    _upgrade = released(incoming=lambda figure: {"amount": figure} if figure else {})

    def describe(self, title: str) -> str:
        return f"a {self.way} by {listed(self.who or [])}{f', from {self.amount} damage' if self.amount else ''}"

    def evasion(self) -> Evasion:
        options = {name: getattr(self, name) for name in Rolled.__fields__}
        return Evasion(**options, way="dive" if self.area else self.way, ability=self.ability)


@move(
    "defend",
    "a dodge",
    verbs=["defend"],
    tolerates=["cover", "unit"],
    says="{who} dives for cover from a 12 blunt blast",
)
def dodge(scene: Play, request: Dodge) -> None:
    evasion = request.evasion()
    stated = request.amount
    if stated is None and len(request.who) == 1 and (past := _blow_just_taken(scene, request.who[0])):
        if past.request.evading:
            raise Refusal(f"{request.who[0]} has already tried to get out of the way of that one.")
        scene.replay(past, evasion=evasion)
        return
    if stated is None and request.ability:  # "roll dexterity to dodge the cart" is an ordinary check
        for who in able(scene, request.who):
            tell_roll(scene, request.roll(scene, request.plan(scene, who, request.ability)))
        return
    notation = stated or scene.need("amount", "How much damage is coming?", "amount")
    figure, how = figure_of(scene, notation, "damage")
    for who in able(scene, request.who):
        evaded = evasion.attempt(scene, who, figure, unaware=request.behind)
        evaded.tell(scene)
        style = "melee" if evasion.way == "dodge" else ""
        blow = Blow(evaded.amount, request.type, "full", element=request.element, style=style)
        tell_wound(scene, wound(scene, who, blow), detail=how)


@dodge.odds
def dodge_odds(scene: Play, request: Dodge) -> None:
    for who in able(scene, request.who):
        plan = request.evasion().planned(scene, who, unaware=request.behind)
        tell_check_odds(scene, plan, f"{request.way}s well enough to halve the damage or better")


@move(
    "defend",
    "a parry",
    verbs=["defend"],
    when=["evade=parry"],
    tolerates=["damage_type", "amount"],
    says="{who} parries",
)
def parry(scene: Play, request: Parrying) -> None:
    if past := _blow_just_taken(scene, request.who) if request.late else None:
        scene.rewind(past)
    raise_guard(scene, request)
    if past:
        scene.dice.keep(past.dice)
        scene.perform(past.move, past.request)


@parry.odds
def parry_odds(scene: Play, request: Parrying) -> None:
    tell_check_odds(scene, request.planned(scene)[2], "earns parry points")
