"""Which weapon on a sheet is meant, and how well it handles."""

from assistant.games.dragonbane import tables
from assistant.games.dragonbane.gear import FISTS, Weapon
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit import Refusal, choose, listed

# Words for a whole class of weapons, which mean any that uses its skill.
CLASS_WORDS = ("sword", "blade", "knife", "bow", "axe", "hammer", "spear", "staff", "sling", "crossbow")


def find(scene: Play, who: Character, name: str) -> Weapon | None:
    by_name = {weapon.name: weapon for weapon in who.attacks}
    if name in by_name:
        return by_name[name]
    if name in CLASS_WORDS:
        skills = ("swords", "knives") if name == "blade" else (tables.weapon_skill(name),)
        if fitting := {weapon.name: weapon for weapon in who.attacks if weapon.skill in skills}:
            return scene.pick(name, "Which one", fitting)
    if name == FISTS.name:
        return next((weapon for weapon in who.attacks if weapon.skill == "brawling"), FISTS)
    return by_name.get(choose(scene, name, by_name) or "")


def named(scene: Play, who: Character, name: str) -> Weapon:
    if weapon := find(scene, who, name):
        return weapon
    held = f", only {who.his} {listed(weapon.name for weapon in who.attacks)}" if who.attacks else ""
    lacking = f"{who.name} has no {name}{held if who.side == 'party' or scene.role == 'dm' else ''}."
    raise Refusal(f"{lacking} To add it, say 'give {who.name} a {name}, 1d8 damage'.")


def attacking_weapon(scene: Play, who: Character, name: str | None, style: str) -> Weapon:
    """The one named, or the sheet's first that suits the verb: nobody stabs with a bow."""
    if name or style == "unarmed":
        return named(scene, who, name or FISTS.name)
    melee = [weapon for weapon in who.attacks if not weapon.range]
    suited = {
        "melee": melee,
        "ranged": [weapon for weapon in who.attacks if weapon.range],
        "thrown": [weapon for weapon in who.attacks if weapon.thrown] or melee,
    }.get(style, who.attacks)
    if not suited:
        kind = f"{style} " if who.attacks else ""
        raise Refusal(f"{who.name} has no {kind}weapon. Add one first, as in 'give {who.name} a spear, 1d10 damage'.")
    return suited[0]


def parrying_weapon(scene: Play, who: Character, name: str | None, *, ranged: bool) -> Weapon | None:
    """None is the shield, which is used when it is named, or when nothing else will do."""
    usable = [weapon for weapon in who.attacks if _parries(weapon)]
    if name == "shield" or (not name and (ranged or not usable) and who.shield):
        if not who.shield:
            raise Refusal(f"{who.name} has no shield.")
        return None
    if ranged:
        raise Refusal(f"Only a shield can parry a ranged attack. {who.name} can dodge it.")
    weapon = named(scene, who, name) if name else next(iter(usable), FISTS)
    if not _parries(weapon):
        raise Refusal(f"{who.name} can't parry with {who.his} {weapon.name}, but can dodge.")
    return weapon


def _parries(weapon: Weapon) -> bool:
    return weapon.skill not in (*tables.MISSILE_SKILLS, "brawling")


def handling_banes(who: Character, weapon: Weapon) -> list[str]:
    too_weak = who.attributes.get("str", weapon.strength) < weapon.strength
    return ["too little strength"] * too_weak + ["a broken weapon"] * (weapon.name in who.broken)
