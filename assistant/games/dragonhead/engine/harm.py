"""Wear and tear, coming and going."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from assistant.games.dragonhead.engine.holds import loosen, release
from assistant.games.dragonhead.engine.house import as_dice
from assistant.games.dragonhead.engine.risk import Part
from assistant.games.dragonhead.engine.tables import WEAR_PER_TEAR
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Notation, Refusal, bonus_of, circumstances

XP_PER_WEAR, DOWNTIME_XP_PER_WEAR = 10, 1
SHIELD_LOWERED, CASTING, CONCENTRATING = "bashing with a shield", "casting", "concentrating"  # circumstances

TEAR_PER_SCAR = 5
# Parry points to stop a point of damage: by what parries, then by what is parried.
_AT_A_DISTANCE = {"melee": 2, "ranged": 4, "thrown": 3, "unarmed": 2}
PARRY_COSTS = {
    "melee": {"melee": 1, "ranged": 3, "thrown": 2, "unarmed": 1},
    "ranged": _AT_A_DISTANCE,
    "thrown": _AT_A_DISTANCE,
    "unarmed": {"unarmed": 1},
}


@dataclass(frozen=True)
class Blow:
    amount: int  # for a burst, of each shot
    type: str | None = None
    armor: Literal["full", "half", "none"] = "none"
    behind: bool = False  # the shield does not count
    element: str | None = None  # "fire" and "cold" can be resisted
    shots: int = 1
    scar: bool = False
    style: str = ""  # for a parry; without one it can't be parried
    tear: int = 0  # stated outright, beyond what the type does
    middle: bool = False  # the victim takes the middle on armor


@dataclass
class Wound:
    """What a blow did."""

    who: Character
    blow: Blow
    defences: list[Part] = field(default_factory=list)  # as rolled, before any halving
    soaked: int = 0
    parried: int = 0
    resisted: int = 0
    wear: int = 0
    tear: int = 0
    gained: list[str] = field(default_factory=list)  # conditions, even if they were held already
    freed: list[str] = field(default_factory=list)  # from their hold
    spoilt: list[str] = field(default_factory=list)  # the spells that they were casting or keeping up
    shaken: bool = False  # tear has just passed the morale point


def must_be_foe(who: Character) -> None:
    if who.side == "party":
        raise Refusal(f"Only the DM's creatures may take the middle. {who.name} has to roll.")


def total(scene: Play, dice: str, purpose: str, *, middle: bool = False) -> int:
    """A roll, or half its best for a creature that takes the middle. Never under 0."""
    notation = Notation.parse(dice)
    return max(0, notation.best // 2 if middle and notation.sizes else scene.dice.total(dice, purpose).total)


def wound(scene: Play, who: Character, blow: Blow) -> Wound:
    """Rolls armor and shield if they count, and marks the sheet."""
    if blow.amount < 0:
        raise Refusal("Damage can't be negative. To take some back, say that they heal.")
    if blow.middle:
        must_be_foe(who)
    result = Wound(who, blow)
    if blow.armor != "none" and blow.amount:
        lowered = blow.behind or SHIELD_LOWERED in circumstances.on(scene, who.name)
        worn = {
            "armor": _protection(scene, who, armor=who.armor, helmet=who.helmet),
            "shield": None if lowered else _protection(scene, who, shield=who.shield),
        }
        result.defences = [
            Part(name, total(scene, dice, f"{name} {who.name}", middle=blow.middle))
            for name, dice in worn.items()
            if dice and dice != "0"
        ]
        result.soaked = sum(part.size for part in result.defences) // (2 if blow.armor == "half" else 1)
    for _ in range(blow.shots):
        through = max(0, blow.amount - result.soaked)
        stopped = _parry(scene, who, blow.style, through)
        left = _after_resistance(who, blow.element, through - stopped)
        result.parried += stopped
        result.resisted += through - stopped - left
        result.wear += left
        result.tear += tear_from(left, blow.type)
    result.tear += blow.tear
    _mark(scene, result)
    return result


def _protection(scene: Play, who: Character, **pieces: str | None) -> str | None:
    """Several pieces, or one of quality, are added up and go through the Dice table."""
    worn = {place: dice for place, dice in pieces.items() if dice}
    quality = sum(bonus_of(who, place) for place in worn)
    if len(worn) < 2 and not quality:
        return next(iter(worn.values()), None)
    return as_dice(scene, quality + sum(Notation.parse(dice).best for dice in worn.values())).dice


def tear_from(wear: int, kind: str | None) -> int:
    return wear // WEAR_PER_TEAR[kind] if kind in WEAR_PER_TEAR else 0


def _parry(scene: Play, who: Character, style: str, damage: int) -> int:
    parry = scene.state.parries.get(who.name)
    if not (parry and who.awake and (cost := PARRY_COSTS[parry.style].get(style))):
        return 0
    stopped = min(damage, parry.points // cost)
    parry.points -= stopped * cost
    return stopped


def _after_resistance(who: Character, element: str | None, damage: int) -> int:
    return 0 if who.has(f"{element}-proof") else damage // 2 if who.has(f"{element}-resistant") else damage


def stagger(scene: Play, who: Character, wear: int) -> list[str]:
    """Stun, or knock flat as well, if that much at once is enough."""
    gained = ["stunned", "prone"][: wear // who.stun] if who.stun else []
    who.gain(*gained)
    if gained and scene.state.round and scene.game.order.turns_left(scene, who.name) <= 0:
        due = {
            ending.until
            for name, label, ending in circumstances.endings(scene)
            if (name, label) == (who.name, "stunned")
        }
        if due == {"round"}:  # the earlier stun has had its action, and this one costs the next
            circumstances.lasts(scene, who.name, "stunned", "next round")
    return gained


def _mark(scene: Play, result: Wound) -> None:
    who, was_awake, torn = result.who, result.who.awake, result.who.tear + result.who.scars
    who.wear += result.wear
    if result.blow.scar:
        who.scars += result.tear
    else:
        who.tear += result.tear
    scene.state.fresh_tear.pop(who.name, None)
    if result.tear and not result.blow.scar:
        scene.state.fresh_tear[who.name] = result.tear
    who.settle()
    if not who.alive:
        result.gained = ["dead"]
    elif not who.awake:
        result.gained = ["unconscious"] if was_awake else []
    else:
        result.gained = stagger(scene, who, result.wear)
        result.shaken = who.morale is not None and torn <= who.morale < torn + result.tear
    if result.wear:
        circumstances.end(scene, who.name, "asleep")
    if not who.alive:
        release(scene, who)
    if result.gained:
        result.freed = loosen(scene, who)
        result.spoilt = [label for label in (CASTING, CONCENTRATING) if label in circumstances.on(scene, who.name)]
        for name, label in circumstances.on(scene, who.name).get(CONCENTRATING, []):
            circumstances.end(scene, name, *[label] * scene.knows(name))
        circumstances.end(scene, who.name, *result.spoilt)


@dataclass(frozen=True)
class Recovery:
    who: Character
    wear: int
    tear: int
    scars: int
    xp: int
    woke: bool


def recover(who: Character, wear: int, tear: int = 0, *, downtime: bool = False) -> Recovery:
    """Mend up to that much. Wear earns the party XP; tear mending that is left over goes to scars."""
    was_out = who.worn_out
    mended_wear, mended_tear = min(wear, who.wear), min(tear, who.tear)
    who.wear -= mended_wear
    who.tear -= mended_tear
    scars = 0 if who.wear or who.tear else min(who.scars, (tear - mended_tear) // TEAR_PER_SCAR)
    who.scars -= scars
    xp = mended_wear * (DOWNTIME_XP_PER_WEAR if downtime else XP_PER_WEAR) if who.side == "party" else 0
    who.xp += xp
    if woke := was_out and not who.worn_out and who.has("unconscious"):
        who.lose("unconscious")
    return Recovery(who, mended_wear, mended_tear, scars, xp, woke)
