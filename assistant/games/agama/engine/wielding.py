"""Which weapons a request means, and what using them that way does to the check."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.agama.engine.effort import Blow
from assistant.games.agama.engine.gear import Feat, Weapon
from assistant.games.agama.engine.rolling import BLIND_DICE, Modifier, pace_of, plan_check, require_awake
from assistant.games.agama.engine.swings import Swing
from assistant.games.agama.engine.tables import BOLT_STEPS_PER_DIE
from assistant.games.agama.outfit import Figures, weapon_like, weapon_of, with_weapon
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Notation, Refusal, bonus_of, choose, counted, gear, listed, weapon_meant

ONE_HANDED_DICE = -3
MAX_BURST = 100
ANY = "attack"  # the name of a weapon that has been given none


def plan_swing(scene: Play, sheet: Character, blow: Blow) -> Swing:
    require_awake(sheet)
    if any(figure is not None and figure < 0 for figure in (blow.distance, blow.speed)):
        raise Refusal("A distance or a speed can't be less than nothing.")
    weapons = [_with_radius(weapon, blow.radius) for weapon in _wielded(scene, sheet, blow)]
    main, assists = weapons[0], _assists(scene, sheet, blow)
    if blow.widening and not main.shape:
        raise Refusal(f"The {main.name} has no radius to widen.")
    _require_reach(main, blow)
    modifiers = _modifiers(sheet, blow, weapons) + [Modifier(a.name, a.difficulty, "feats") for a in assists]
    plan = plan_check(scene, sheet, main.attribute, blow, modifiers)
    swing = Swing(plan, weapons, assists, blow, pace_of(scene, sheet, blow))
    if swing.burst and Notation.parse(swing.burst).best > MAX_BURST:
        raise Refusal(f"A burst of {swing.burst} is too long: I roll at most {MAX_BURST} hits.")
    # Faces read out beyond the check's own are the damage dice.
    count = len(plan.pool.dice)
    if len(blow.rolled) == count + len(Notation.parse(main.dice).sizes):
        return replace(swing, plan=plan.reading(count), stated_damage=blow.rolled[count:])
    return swing


def _with_radius(weapon: Weapon, radius: int | None) -> Weapon:
    """For this blow alone. One that has a radius of its own is widened instead, which costs dice."""
    if not radius or radius < 0 or weapon.shape:
        return weapon
    return weapon.copy(update={"aspects": [*weapon.aspects, f"area {radius}"]})


def own_weapon(scene: Play, sheet: Character, name: str) -> Weapon | None:
    by_name, name = {weapon.name: weapon for weapon in sheet.attacks}, name.lower()
    ways = (name, name.removesuffix("s"), name.rpartition(" ")[2].removesuffix("s"))
    return next((by_name[chosen] for way in ways if (chosen := choose(scene, way, by_name))), None)


def quality_of(sheet: Character, weapon: Weapon) -> int:
    """The +1 of a "sword +1" is a die, as the book's "+1d" is."""
    return bonus_of(sheet, weapon.name) or weapon.figure("quality")


def _named(scene: Play, sheet: Character, blow: Blow) -> list[str]:
    """Without the feats that assist them."""
    names = [name.lower() for name in blow.weapons if own_weapon(scene, sheet, name) or not sheet.feat(name.lower())]
    unarmed = scene.game.vocabulary.values("unarmed")
    fitting = [name for name in blow.hinted if own_weapon(scene, sheet, name)]
    natural = [name for name in blow.hinted if name in unarmed and (sheet.side == "party" or not sheet.attacks)]
    return list(dict.fromkeys(names)) or fitting[: 1 + (blow.hands == "each")] or natural[:1]


def _wielded(scene: Play, sheet: Character, blow: Blow) -> list[Weapon]:
    weapons = [_weapon(scene, sheet, name, blow) for name in _named(scene, sheet, blow) if name != ANY]
    weapons = list({weapon.name: weapon for weapon in weapons}.values())
    if not weapons:
        held = sorted(sheet.attacks, key=lambda weapon: weapon.tagged("touch") or weapon.is_shield)
        far = blow.shooting or (blow.distance or 0) > max((weapon.reach or 2 for weapon in held), default=0)
        fitting = [w for w in held if (w.calling if blow.casting else far and (w.is_missile or w.tagged("range")))]
        weapons = (fitting or held)[:1] if not blow.improvised else []
        weapons = weapons or [_improvised(scene, sheet, ANY, blow)]
    if blow.hands == "each" and len(weapons) == 1:
        weapons *= 2
    if len(weapons) > 2:
        raise Refusal(f"One attack can use two weapons at most, and I heard {listed(blow.weapons)}.")
    if len(weapons) == 2 and (big := next((weapon for weapon in weapons if weapon.needs_two_hands), None)):
        raise Refusal(f"The {big.name} needs both hands, so it can't be paired with another weapon.")
    if blow.hands == "one" and weapons[0].is_bow:
        raise Refusal(f"The {weapons[0].name} can't be drawn with one hand.")
    return weapons


def _weapon(scene: Play, sheet: Character, name: str, blow: Blow) -> Weapon:
    """Their own, or one like another of that name at the table, or else one that the DM describes."""
    drawn = (
        None if own_weapon(scene, sheet, name) else weapon_meant(scene, sheet, name, (w.name for w in sheet.attacks))
    )
    if own := own_weapon(scene, sheet, drawn or name):
        return own.copy(update={"damage": blow.improvised or own.damage})
    return (None if blow.improvised else weapon_like(scene, name)) or _improvised(scene, sheet, name, blow)


def _improvised(scene: Play, sheet: Character, name: str, blow: Blow) -> Weapon:
    """What is asked for is kept if they carry it or it is part of them, and one answer serves for all of a kind."""
    question = f"{sheet.name} has no {name} on the sheet. What damage does it roll?"
    damage = blow.improvised or scene.need(f"{sheet.name.rstrip('0123456789 ')}:{name}:damage", question, "dice")
    calling = next(iter(sheet.vocations), None) if blow.casting else None
    weapon = weapon_of(name[:60], Figures(damage=damage, damage_type=blow.damage_type, calling=calling))
    if blow.improvised:
        return weapon
    if (thing := gear.find_thing(scene, sheet, name)) and not thing.held:
        described = thing.item.copy(update={"figures": {**thing.item.figures, "damage": damage}})
        return own_weapon(scene, sheet, gear.update(scene, sheet, thing, described, "equip").item.name) or weapon
    if sheet.side == "foes" or name in scene.game.vocabulary.values("unarmed"):
        with_weapon(sheet, weapon)
    return weapon


def _assists(scene: Play, sheet: Character, blow: Blow) -> list[Feat]:
    names = [name for name in blow.assists if not own_weapon(scene, sheet, name)]
    if lacking := [name for name in names if not sheet.feat(name) and not (blow.modifier or blow.weapons == [name])]:
        raise Refusal(f"{sheet.name} does not have the feat {lacking[0]}. Give its difficulty, such as 'at -2d'.")
    return list({feat.name: feat for name in names if (feat := sheet.feat(name))}.values())


def _require_reach(weapon: Weapon, blow: Blow) -> None:
    closing = blow.shooting or blow.charging or blow.speed or blow.pace
    if closing or weapon.shape or weapon.tagged("range", "bolt") or not (weapon.reach and blow.distance):
        return
    if blow.distance > weapon.reach:
        raise Refusal(
            f"The {weapon.name} reaches {counted(weapon.reach, 'step')}, so it can't hit from {blow.distance}. "
            "Close the distance first, or throw it."
        )


def _modifiers(sheet: Character, blow: Blow, weapons: list[Weapon]) -> list[Modifier]:
    main = weapons[0]
    retyped = blow.damage_type and any(weapon.type not in (blow.damage_type, "none") for weapon in weapons)
    heavy_pair = len(weapons) == 2 and not any(weapon.tagged("2nd") for weapon in weapons)
    one_handed = blow.hands == "one" and main.needs_two_hands and not main.muscle
    beyond = max(0, (blow.distance or 0) - main.reach) if main.tagged("bolt") and main.reach else 0
    quality = 0 if blow.quality and blow.modifier > 0 else max(quality_of(sheet, weapon) for weapon in weapons)
    return [
        Modifier(main.name, main.difficulty, "feats"),
        Modifier("quality", quality, "equipment"),
        Modifier(f"going for {blow.damage_type}", -1 if retyped else 0, "damage-types"),
        Modifier("heavy off-hand", -1 if heavy_pair else 0, "two-weapons"),
        Modifier("one hand", ONE_HANDED_DICE if one_handed else 0, "two-handed"),
        Modifier("wider radius", -blow.widening, "area-attacks"),
        Modifier("longer reach", -beyond // BOLT_STEPS_PER_DIE, "special-damage"),
        Modifier("shooting unsighted", BLIND_DICE if blow.lets_fly(main) and sheet.has("blind") else 0, "blinding"),
    ]
