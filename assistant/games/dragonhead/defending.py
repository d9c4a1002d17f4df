"""Dodging, diving, parrying, and giving up gear to save skin."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.old import (
    Notation,
    Past,
    Refusal,
    Request,
    Said,
    Why,
    actor,
    actors,
    amount,
    flag,
    listed,
    move,
    reads,
    term,
)

from .amounts import kind_of, read_incoming
from .arms import is_ranged, named_attack, pick_attack, read_weapon, style_of
from .attacks import attack, cast
from .chances import tell_check_odds
from .damage import damage, figure_of
from .evasion import Evasion
from .harm import Blow, total, wound
from .house import as_dice
from .narration import tell_roll
from .reading import read_ability
from .risk import Plan
from .rolling import Rolled, able, one_able
from .sheet import Attack, Character
from .state import Parry, Play
from .wounds import standing, tell_wound

BREAKING_POINT = 6  # the hit that a weapon can lose


def _blow_just_taken(scene: Play, name: str) -> Past[Any] | None:
    """The last thing done, if it hurt that character and nobody else."""
    past = scene.last(attack, cast, damage)
    hurt = {r.get("against", r.get("who")) for r in past.rulings if r.get("damage")} if past else set()
    return past if past and past.latest and hurt == {name} else None


@move("defend", "the size bonus", called_by=["size_bonus"], by="dm")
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
    ability: str | None = reads(read_ability, "ability")
    type: str | None = kind_of("damage_type")
    element: str | None = kind_of("element")
    area: bool = flag("area")
    behind: bool = flag("behind", "surprised")
    incoming: str | None = reads(read_incoming, "number")
    amount: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        stated = self.incoming or self.amount
        return f"a {self.way} by {listed(self.who or [])}{f', from {stated} damage' if stated else ''}"

    def evasion(self) -> Evasion:
        options = {name: getattr(self, name) for name in Rolled.__fields__}
        return Evasion(**options, way="dive" if self.area else self.way, ability=self.ability)


@move(
    "defend",
    "a dodge",
    called_by=["evade"],
    says="{who} dives for cover from a 12 blunt blast",
    absorbs=["check", "damage"],
    tolerates=["cover"],
)
def dodge(scene: Play, request: Dodge) -> None:
    evasion = request.evasion()
    stated = request.incoming or request.amount
    if stated is None and len(request.who) == 1 and (past := _blow_just_taken(scene, request.who[0])):
        if past.request.evasion:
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


class Parrying(Rolled):
    who: str = actor("Who is parrying?")
    weapon: str | None = reads(read_weapon, "weapon", "arms", expects="weapon")
    late: bool = flag("that_blow")

    def planned(self, scene: Play) -> tuple[Character, Attack, Plan]:
        who = one_able(scene, self.who)
        weapon = pick_attack(scene, who, self.weapon)
        if weapon.is_spell or not weapon.damage:
            raise Refusal(f"Parrying takes a weapon with a damage roll, and {weapon.name} isn't one.")
        return who, weapon, self.plan(scene, who, weapon.name, score=weapon.hit, attack=True)


@move("defend", "a parry", called_by=["parry_word"], says="{who} parries", absorbs=["check"])
def parry(scene: Play, request: Parrying) -> None:
    if past := _blow_just_taken(scene, request.who) if request.late else None:
        scene.rewind(past)
    who, weapon, plan = request.planned(scene)
    roll = request.roll(scene, plan)
    rolls = [total(scene, weapon.damage or "0", "parry", middle=request.middle) for _ in range(roll.successes)]
    scene.state.parries[who.name] = Parry(points=sum(rolls), style=style_of(weapon))
    working = f"{weapon.damage} a success: {listed(rolls)}. They are spent after armor, until the next initiative."
    headline = f"{who.name}'s {weapon.name} " + (f"is up: {sum(rolls)} parry points." if rolls else "parries nothing.")
    why = [Why(working, "parrying")] * bool(rolls)
    tell_roll(scene, roll, headline, working * bool(rolls), why=why, kind="defend", total=sum(rolls), tested=None)
    if past:
        scene.dice.keep(past.dice)
        scene.perform(past.move, past.request)


@parry.odds
def parry_odds(scene: Play, request: Parrying) -> None:
    tell_check_odds(scene, request.planned(scene)[2], "earns parry points")


def _read_gear(said: Said, scene: Play) -> str | None:
    worn = [m for m in said.find("field") if m.value in ("armor", "shield")] + said.find("helmet")
    if worn:
        return "shield" if said.use(worn[0])[0].value == "shield" else "armor"
    return read_weapon(said, scene)


class Sacrifice(Request):
    who: str = actor()
    gear: str | None = reads(_read_gear, "field", "helmet", "weapon", "arms")
    tear: int | None = amount()


def _dent(scene: Play, who: Character, gear: str, wanted: int, *, exact: bool) -> tuple[int, str]:
    """The tear that armor or a shield takes, and what is left of it."""
    worn = who.shield if gear == "shield" else who.armor
    if not (value := Notation.parse(worn).best if worn else 0):
        raise Refusal(f"{who.name} has no {gear} to sacrifice.")
    if exact and wanted > value:
        raise Refusal(f"{who.name}'s {gear} can take only {value} tear.")
    tear = min(wanted, value)
    left = as_dice(scene, value - tear)
    setattr(who, gear, left.dice if tear < value else None)
    return tear, f"It drops from {worn} to {left.dice}{left.note}." if tear < value else "It is ruined."


def _nick(scene: Play, who: Character, weapon: Attack, wanted: int, *, exact: bool) -> tuple[int, str]:
    if weapon.is_spell or style_of(weapon) == "unarmed":
        raise Refusal(f"{weapon.name.capitalize()} is no weapon to sacrifice.")
    nicks = scene.state.nicks.setdefault(who.name, {})
    most = 1 if is_ranged(weapon) else BREAKING_POINT - nicks.get(weapon.name, 0)
    if exact and wanted > most:
        raise Refusal(f"{who.name}'s {weapon.name} breaks after {most} tear, so it can't take {wanted}.")
    tear = min(wanted, most)
    if tear == most:
        who.attacks.remove(weapon)
        nicks.pop(weapon.name, None)
        return tear, "It breaks."
    nicks[weapon.name] = nicks.get(weapon.name, 0) + tear
    weapon.hit -= tear
    return tear, f"Its hit drops to {weapon.hit}."


@move(
    "defend",
    "a sacrifice",
    called_by=["sacrifice_word"],
    says="{who} sacrifices a shield to soak 2 tear",
)
def sacrifice(scene: Play, request: Sacrifice) -> None:
    who = scene.sheet(request.who)
    fresh = min(scene.state.fresh_tear.get(who.name, 0), who.tear)
    if not fresh:
        raise Refusal(f"A sacrifice takes tear from the latest blow, and that left {who.name} none to give.")
    if request.tear is not None and not 1 <= request.tear <= fresh:
        raise Refusal(f"The latest blow left {who.name} {fresh} tear, so a sacrifice can't take {request.tear}.")
    held = [name for name in ("shield", "armor") if getattr(who, name)]
    held += [weapon.name for weapon in who.attacks if style_of(weapon) == "melee"]
    gear = request.gear or scene.pick("gear", "What takes it", {name: name for name in held or ["armor"]})
    wanted, exact = request.tear or fresh, request.tear is not None
    if gear in ("armor", "shield"):
        tear, left = _dent(scene, who, gear, wanted, exact=exact)
    else:
        weapon = named_attack(scene, who, gear)
        gear, (tear, left) = weapon.name, _nick(scene, who, weapon, wanted, exact=exact)
    was_dead = not who.alive
    scene.state.fresh_tear[who.name] = fresh - tear
    scene.replace(who.edited({"tear": who.tear - tear}))
    saved = f", and saves {who.his} life" if was_dead and who.alive else ""
    scene.tell(
        {"kind": "edit", "who": who.name, "total": tear},
        f"{who.name}'s {gear} takes {tear} tear for {who.him}{saved}.",
        f"{left} {standing(who)}",
        why=[Why(f"Gear can take a blow's tear, point for point, but not its wear. {left}", "sacrifice")],
        tone="mixed",
    )
