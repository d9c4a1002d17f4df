"""Damage that the DM states: final, or against armor, for one or for all in an area."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from assistant.games.dragonhead.engine.harm import Blow, total, wound
from assistant.games.dragonhead.moves.evasion import Evasion, after_dodge
from assistant.games.dragonhead.moves.rolls import SCENERY, tested_ability
from assistant.games.dragonhead.narration.harm import tell_wound
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play, this_turn
from assistant.games.kit import (
    Model,
    Notation,
    Refusal,
    Request,
    Why,
    actors,
    amount,
    flag,
    listed,
    move,
    number,
    tally,
    term,
)
from assistant.games.kit.released import released
from assistant.games.kit.wording import agreeing, joined

DAMAGE_PER_STEP = 5
RADII = {"dinky": 0, "small": 1, "medium": 3, "large": 6, "big": 12, "huge": 24, "massive": 48}


class Portion(Model):
    amount: str
    type: str | None = None
    element: str | None = None


class Damage(Request):
    who: list[str] = actors("Who takes it?")
    type: str | None = term("damage_type")
    element: str | None = term("element")
    as_tear: bool = flag("tear_word")
    reduced_to: int | None = number("reduced_to")
    halved: bool = flag("halved")
    doubled: bool = flag("doubled")
    scar: bool = flag("scarring")
    armor: Literal["full", "half", "none"] | None = term("armor_counts")
    taken: bool = flag("suffer")
    struck: bool = flag("hits")
    behind: bool = flag("behind")
    area: bool = flag("area")
    at_edge: bool = flag("edge")
    missile: str | None = term("missile")
    middle: bool = flag("middle")
    defends: str | None = term("evade")
    saves: bool = flag("save_for_half")
    ability: str | None = tested_ability()
    defence: int | None = number("defence", role="goal")
    modifier: int = tally(role="bonus")
    amount: str | None = amount(dice=True)
    evasion: Evasion | None = None  # one that was called after the blow
    fudged: list[str] = []  # whose dodge or save, once for each reroll
    # Earlier releases kept these in the one request.
    tear: int = 0
    edge: list[str] = []
    further: list[Portion] = []
    effects: list[str] = []

    _upgrade = released("reduced")

    def completed(self, scene: Play) -> Damage:
        """With no amount, it is that of the damage just before in this turn: "half that on Juno"."""
        if self.amount is not None:
            return self
        earlier = self.reduced_to or next((each["amount"] for each in this_turn(scene, "damage")), None)
        return self.copy(update={"amount": str(earlier or scene.need("amount", "How much damage?", "amount"))})

    def describe(self, title: str) -> str:
        what = joined(self.amount or "", self.type or self.element or "", "tear" if self.as_tear else "damage")
        return f"{what} to {listed(self.who or []) or 'someone'}{'' if self.soak == 'none' else ', less armor'}"

    @property
    def soak(self) -> Literal["full", "half", "none"]:
        """What is taken is final. What hits, and anything in an area, meets armor first."""
        meets = not (self.taken or self.as_tear) and (self.struck or self.area or self.at_edge)
        return self.armor or ("full" if meets else "none")

    @property
    def evading(self) -> Evasion | None:
        if self.saves or self.ability:
            return Evasion(way="save", ability=self.ability, defence=self.defence)
        return self.evasion or (Evasion(way=self.defends) if self.defends in ("dodge", "dive") else None)

    def blow(self, who: Character, figure: int) -> Blow:
        style = "" if self.area or self.at_edge or self.edge or self.soak == "none" else self.missile or "melee"
        figure = max(0, figure + self.modifier) * (1 + self.doubled) // (1 + (self.halved and not self.saves))
        figure = figure if self.reduced_to is None else self.reduced_to
        return Blow(
            *(0 if self.as_tear else figure, self.type, self.soak, self.behind, self.element),
            scar=self.scar,
            style=style,
            tear=figure if self.as_tear else self.tear,
            middle=self.middle and (who.side == "foes" or str(self.amount).isdecimal()),  # else it is for the dice
        )


def living(scene: Play, names: list[str]) -> list[Character]:
    sheets = [scene.sheet(name) for name in names]
    if not any(who.alive for who in sheets):
        raise Refusal(f"{listed(names)} {agreeing('are', names)} already dead.")
    return [who for who in sheets if who.alive]


def figure_of(scene: Play, notation: str, purpose: str, *, middle: bool = False) -> tuple[int, str]:
    """A stated amount, and how the dice made it."""
    if Notation.parse(notation).best < 0:
        raise Refusal("That amount can't be negative. Say what they take, or what they heal.")
    figure = total(scene, notation, purpose, middle=middle)
    return figure, "" if notation.isdecimal() else f"{notation} comes to {figure}."


def _shared_figure(scene: Play, request: Damage) -> tuple[int, str]:
    """One blast is rolled once, though someone at its edge makes a request of their own."""
    past = scene.last(damage)
    if past and past.request.amount == request.amount and any(this_turn(scene, "damage")):
        scene.dice.keep(die for die in past.dice if die.purpose == "damage")
    return figure_of(scene, str(request.amount), "damage", middle=request.middle)


@move(
    "damage",
    "damage",
    tolerates=(*SCENERY, "unit", "wear_word", "magical", "fully", "in_armor"),
    says="{who} takes 8 sharp",
    by="dm",
)
def damage(scene: Play, request: Damage) -> None:
    names = [name for name in scene.cast.names if name in request.who or name in request.edge]
    shared = request.area or request.at_edge or request.edge or request.saves or request.ability
    figure, how = _shared_figure(scene, request) if shared else (0, "")
    for who in living(scene, names):
        if not shared:
            figure, how = figure_of(scene, str(request.amount), f"damage {who.name}", middle=request.middle)
        blow = request.blow(who, figure)
        at_edge = request.at_edge or bool({who.name, "*"} & set(request.edge))
        if evasion := Evasion(way="edge") if at_edge else request.evading:
            evaded = evasion.attempt(scene, who, blow.amount, unaware=request.behind)
            evaded.tell(scene)
            blow = replace(blow, amount=evaded.amount, armor="full" if at_edge else blow.armor)
        elif blow.style and not blow.behind:
            blow = replace(blow, amount=after_dodge(scene, who, blow.amount))
        tell_wound(scene, wound(scene, who, blow), detail=how)
        for portion in request.further if who.alive else ():
            more, rolled = figure_of(scene, portion.amount, f"more damage {who.name}")
            tell_wound(scene, wound(scene, who, Blow(more, portion.type, element=portion.element)), "more", rolled)
        if effects := [effect for effect in request.effects if who.awake and not who.has(effect)]:
            who.gain(*effects)
            scene.remind(f"{who.name} is {listed(effects)}.")


class Radius(Request):
    size: str | None = term("area_size")
    damage: int | None = amount()


@move("look", "an area's radius", by="anyone", looks=True, says="what radius is a 30 damage blast?")
def radius(scene: Play, request: Radius) -> None:
    if request.size:
        steps, working = RADII[request.size], f"That is the radius of a {request.size} area."
    else:
        harm = request.damage if request.damage is not None else scene.need("damage", "How much damage does it do?")
        steps, working = harm // DAMAGE_PER_STEP, f"{harm} damage divided by {DAMAGE_PER_STEP}, rounded down."
    headline = f"The radius is {steps} step{'s' * (steps != 1)}."
    scene.tell({"kind": "calc", "total": steps}, headline, working, why=[Why(working, "area-attacks")])
