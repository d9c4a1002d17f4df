"""Which weapons a request means, and what using them that way does to the check."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.agama.gear import Feat, Weapon
from assistant.games.agama.rolling import BLIND_DICE, Modifier, plan_check, require_awake
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.swings import Blow, Swing
from assistant.games.kit import (
    Notation,
    Refusal,
    choose,
    listed,
)
from assistant.games.kit.wording import with_article

ONE_HANDED_DICE = -3
MAX_BURST = 100


def plan_swing(scene: AgamaScene, sheet: Character, blow: Blow) -> Swing:
    require_awake(sheet)
    if any(figure is not None and figure < 0 for figure in (blow.steps, blow.speed)):
        raise Refusal("A distance or a speed can't be less than nothing.")
    weapons = _wielded(scene, sheet, blow)
    assists = [_assist(sheet, name) for name in blow.assists if name not in (weapon.name for weapon in weapons)]
    modifiers = _modifiers(sheet, blow, weapons) + [Modifier(a.name, a.difficulty, "feats") for a in assists]
    plan = plan_check(scene, sheet, weapons[0].calling or "attack", blow, modifiers)
    swing = Swing(plan, weapons, assists, blow)
    if swing.burst and Notation.parse(swing.burst).best > MAX_BURST:
        raise Refusal(f"A burst of {swing.burst} is too long: I roll at most {MAX_BURST} hits.")
    # Faces read out beyond the check's own are the damage dice.
    count = len(plan.pool.dice)
    if len(blow.rolled) == count + len(Notation.parse(weapons[0].dice).sizes):
        return replace(swing, plan=plan.reading(count), stated_damage=blow.rolled[count:])
    return swing


def _wielded(scene: AgamaScene, sheet: Character, blow: Blow) -> list[Weapon]:
    weapons = [_weapon(scene, sheet, name, blow) for name in blow.weapons]
    if not weapons:
        fitting = [w for w in sheet.attacks if (blow.casting and w.calling) or (blow.shooting and w.tagged("range"))]
        weapons = (fitting or sheet.attacks)[:1] if not blow.improvised else []
        weapons = weapons or [_improvised(scene, sheet, "attack", blow)]
    if blow.hands == "each" and len(weapons) == 1:
        weapons *= 2
    if len(weapons) > 2:
        raise Refusal(f"One attack can use two weapons at most, and I heard {listed(blow.weapons)}.")
    if len(weapons) == 2 and (big := next((weapon for weapon in weapons if weapon.needs_two_hands), None)):
        raise Refusal(f"The {big.name} needs both hands, so it can't be paired with another weapon.")
    if blow.hands == "one" and weapons[0].is_bow:
        raise Refusal(f"The {weapons[0].name} can't be drawn with one hand.")
    return weapons


def _weapon(scene: AgamaScene, sheet: Character, name: str, blow: Blow) -> Weapon:
    by_name = {weapon.name: weapon for weapon in sheet.attacks}
    chosen = choose(scene, name, by_name) or (choose(scene, name[:-1], by_name) if name.endswith("s") else None)
    if chosen:
        return by_name[chosen].copy(update={"damage": blow.improvised or by_name[chosen].damage})
    if blow.improvised or not by_name or name in scene.game.vocabulary.values("unarmed"):
        return _improvised(scene, sheet, name, blow)
    raise Refusal(
        f"{sheet.name} has no {name}, only {listed(by_name)}. "
        f"Add its damage to the attack ('for 1d6 blunt'), or say 'give {sheet.name} {with_article(name)}'."
    )


def _improvised(scene: AgamaScene, sheet: Character, name: str, blow: Blow) -> Weapon:
    question = f"{sheet.name} has no {name} on the sheet. What damage does it roll?"
    damage = blow.improvised or scene.need(f"{sheet.name}:damage", question, "dice")
    return Weapon.parse_obj({"name": name[:60], "damage": damage, "type": blow.damage_type or "none"})


def _assist(sheet: Character, name: str) -> Feat:
    if feat := sheet.feat(name):
        return feat
    raise Refusal(f"{sheet.name} does not have the feat {name}. Give its difficulty in dice instead, such as 'at -2d'.")


def _modifiers(sheet: Character, blow: Blow, weapons: list[Weapon]) -> list[Modifier]:
    main = weapons[0]
    retyped = blow.damage_type and any(weapon.type not in (blow.damage_type, "none") for weapon in weapons)
    heavy_pair = len(weapons) == 2 and not any(weapon.tagged("2nd") for weapon in weapons)
    one_handed = blow.hands == "one" and main.needs_two_hands and not main.muscle
    ranged = blow.lets_fly(main)
    quality = max(weapon.figure("quality") for weapon in weapons) if blow.quality else 0
    if blow.quality and not quality and not blow.modifier:
        raise Refusal(f"The {main.name} has no quality bonus on the sheet. Give it in dice, such as 'at +1d'.")
    return [
        Modifier(main.name, main.difficulty, "feats"),
        Modifier("quality", 0 if blow.modifier > 0 else quality, "equipment"),
        Modifier(f"going for {blow.damage_type}", -1 if retyped else 0, "damage-types"),
        Modifier("heavy off-hand", -1 if heavy_pair else 0, "two-weapons"),
        Modifier("one hand", ONE_HANDED_DICE if one_handed else 0, "two-handed"),
        Modifier("shooting unsighted", BLIND_DICE if ranged and sheet.has("blind") else 0, "blinding"),
    ]
