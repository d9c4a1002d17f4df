"""A request to attack with a weapon, and the roll and the blow that it comes to."""

from __future__ import annotations

from dataclasses import dataclass, replace

from assistant.games.dragonbane.engine import arms, rolls, tables
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defended
from assistant.games.dragonbane.engine.gear import FISTS, Weapon
from assistant.games.dragonbane.engine.rolls import Trial
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Refusal,
    amount,
    bonus_of,
    circumstances,
    dice,
    flag,
    number,
    owned,
    person,
    spare,
    term,
    terms,
    text,
)
from assistant.games.kit.released import released


class Strike(Defended):
    entry: int | None = number("entry")  # on a monster's table
    entries: list[str] = terms("monster_attack")
    weapon: str | None = owned("weapon")
    others: list[str] = spare("thing")  # "and her dagger"
    skill: str | None = text("tested", kinds=["skill"])
    styles: list[str] = terms("style")
    distance: int | None = number("distance")
    feet: int | None = number("feet")
    weak_spot: bool = flag("weak_spot")
    blocked: bool = flag("blocked_sight")
    in_the_way: str | None = person()
    prone: bool = flag("downed")
    unseen: bool = flag("unseen")
    stunt: str | None = term("stunt")  # in place of damage
    ignores_armor: bool = flag("no_armor")
    extra: str | None = dice("extra_dice")
    dealt: int | None = amount()  # the damage, when it was rolled at the table
    damage: str | None = dice()  # in place of the weapon's own
    effect: str = "double"  # of a dragon

    _upgrade = released(style=lambda style: {"styles": [style]})

    @property
    def meters(self) -> int | None:
        return self.distance if self.feet is None else round(self.feet * tables.METERS_A_FOOT)

    @property
    def style(self) -> str:
        """A blow that was named outranks the run-up to it, and a long way calls for a shot."""
        named = [style for style in self.styles if style in ("melee", "ranged", "thrown", "unarmed")]
        far = (self.meters or 0) > tables.MELEE_REACH
        return named[0] if named else "melee" if "charge" in self.styles else "ranged" if far else "any"


@dataclass(frozen=True)
class Aim:
    """A weapon attack before it is rolled."""

    trial: Trial
    blow: Blow
    on_dragon: Blow


def _weapon(scene: Play, request: Strike, who: Character) -> Weapon:
    """With its dice, which are asked for if nobody has given them. A sheet that lacked them keeps them."""
    name = request.weapon or (FISTS.name if request.style == "unarmed" or request.skill == "brawling" else None)
    held = arms.find(scene, who, name) if name else arms.usual(who, request.style, request.skill)
    if not (held or name) and request.style == "ranged" and "ranged" not in request.styles:
        held = next(iter(who.attacks), None)
    unnamed = "bow" if request.style == "ranged" and not request.skill else "weapon"
    weapon = held or arms.unlisted(scene, who, name or unnamed, request.skill, alike=bool(name))
    if not (weapon.damage or request.damage or request.stunt or request.dealt is not None):
        asked = scene.need(f"dice {weapon.name}", f"What dice does {who.name}'s {weapon.name} roll for damage?", "dice")
        weapon = Weapon.parse_obj(weapon.dict() | {"damage": asked})
        if held or not who.attacks:
            who.attacks = [weapon if old is held else old for old in who.attacks] or [weapon]
    if held and (held.name in who.sheathed or (who.spells and arms.is_metal(held))):
        arms.draw(who, weapon)
    return weapon


def _distance_banes(weapon: Weapon, distance: int | None, *, ranged: bool) -> list[str]:
    reach = weapon.range or weapon.thrown
    if distance is None:
        return []
    if not ranged and distance > tables.MELEE_REACH:
        raise Refusal(f"The {weapon.name} only reaches {tables.MELEE_REACH} meters. Close in first, or throw it.")
    if ranged and reach and distance > 2 * reach:
        raise Refusal(f"{distance} meters is too far: the {weapon.name} carries {2 * reach} at most, twice its range.")
    if ranged and distance <= tables.MELEE_REACH:
        return ["point blank"]
    return ["long range"] if ranged and reach and distance > reach else []


def _is_blocked(scene: Play, request: Strike, victim: Character, *, ranged: bool) -> bool:
    covered = request.in_the_way or circumstances.holds(scene, victim.name, "half cover", "full cover")
    return bool(request.blocked or (ranged and covered))


def aim(scene: Play, request: Strike, who: Character, victim: Character) -> Aim:
    weapon = _weapon(scene, request, who)
    distance = None if "charge" in request.styles and not weapon.shoots else request.meters
    far = (distance or 0) > tables.MELEE_REACH
    ranged = bool(weapon.shoots or request.style == "thrown" or (weapon.thrown and (far or request.style == "ranged")))
    downed = not ranged and (request.prone or victim.has("prone")) and not who.has("prone")
    boons = ["prone target"] * downed + ["unseen"] * (request.unseen and not request.boons)
    banes = _distance_banes(weapon, distance, ranged=ranged) + arms.handling_banes(who, weapon)
    if _is_blocked(scene, request, victim, ranged=ranged):
        banes.append("blocked sight")
    elif circumstances.setting(scene).get("light") == "dark":
        banes.append("darkness")
    banes += ["a weak spot"] * request.weak_spot + ["armor"] * (ranged and "ranged attacks" in who.armor_banes)
    test = rolls.trial(who, request.skill or weapon.skill, request, boons=boons, banes=banes)
    plus = bonus_of(who, weapon.name)
    test = replace(test, level=test.level + plus)

    own = request.damage or str(weapon.damage or 0)
    bonus = None if weapon.skill == "crossbows" or weapon.no_bonus else who.bonus(who.attribute_of(weapon.skill))
    added = {"bonus": bonus, "prone": "1d6" if downed else None, "extra": request.extra, "magic": str(plus or "")}
    extras = [(label, notation) for label, notation in added.items() if notation]
    parts, doubled = [("damage", own), *extras], [("damage", own), ("dragon", own), *extras]
    if request.dealt is not None:
        parts = doubled = [("damage", str(request.dealt))]
    blow = Blow(weapon.name, who, parts, weapon, ranged, ignores_armor=request.weak_spot or request.ignores_armor)
    on_dragon = {"double": replace(blow, parts=doubled), "pierce": replace(blow, ignores_armor=True)}
    return Aim(test, blow, on_dragon.get(request.effect, blow))
