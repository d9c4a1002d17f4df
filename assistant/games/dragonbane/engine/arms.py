"""Which weapon on a sheet is meant, and how well it handles."""

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.gear import FISTS, Weapon
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, gear, listed, weapon_meant
from assistant.games.kit.nouns import head_of
from assistant.games.kit.wording import with_article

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
    found = weapon_meant(scene, who, name, by_name)
    return next((weapon for weapon in who.attacks if weapon.name == found), None)


def named(scene: Play, who: Character, name: str) -> Weapon:
    if weapon := find(scene, who, name):
        return weapon
    held = f", only {who.his} {listed(weapon.name for weapon in who.attacks)}" if who.attacks else ""
    lacking = f"{who.name} has no {name}{held if who.side == 'party' or scene.role == 'dm' else ''}."
    raise Refusal(f"{lacking} To add it, say 'give {who.name} {with_article(name)}, 1d8 damage'.")


def usual(who: Character, style: str, skill: str | None) -> Weapon | None:
    """The sheet's first that suits the verb and the skill: nobody stabs with a bow."""
    melee = [weapon for weapon in who.attacks if not weapon.shoots]
    thrown = [weapon for weapon in who.attacks if weapon.thrown]
    suited = {
        "melee": melee,
        "ranged": [weapon for weapon in who.attacks if weapon.shoots] or thrown,
        "thrown": thrown or melee,
    }.get(style, who.attacks)
    return next((weapon for weapon in suited if skill in (None, weapon.skill)), None)


def unlisted(scene: Play, who: Character, name: str, skill: str | None, *, alike: bool = True) -> Weapon:
    """One that is not on their sheet: like another of that name at the table, if there is one."""
    others = scene.sheets(dead=True) if alike else []
    twins = (weapon for other in others for weapon in other.attacks if weapon.name == name and weapon.damage)
    trained = tuple(skill for skill in who.skills if skill in tables.WEAPON_WORDS and who.side == "foes")
    skill = skill or tables.weapon_skill(name) or who.best(trained) or "brawling"
    return next(twins, None) or Weapon.parse_obj({"name": name[:60], "skill": skill})


def parrying_weapon(scene: Play, who: Character, name: str | None, *, ranged: bool) -> Weapon | None:
    """None is the shield, which is used when it is named, or when nothing else will do."""
    usable = [weapon for weapon in who.attacks if _parries(weapon) and weapon.name not in who.sheathed]
    if (name and head_of(name) in tables.SHIELDS) or (not name and (ranged or not usable) and who.shield is not None):
        if who.shield is None:
            raise Refusal(f"{who.name} has no shield.")
        return None
    if ranged:
        raise Refusal(f"Only a shield can parry a ranged attack. {who.name} can dodge it.")
    if name and (thing := gear.find_thing(scene, who, name)) and not thing.item.in_use:
        raise Refusal(f"{who.name}'s {thing.item.name} isn't in hand, and can't be drawn for a parry. A dodge is open.")
    weapon = named(scene, who, name) if name else next(iter(usable), FISTS)
    if not _parries(weapon):
        raise Refusal(f"{who.name} can't parry with {who.his} {weapon.name}, but can dodge.")
    return weapon


def _parries(weapon: Weapon) -> bool:
    return not weapon.shoots and weapon.skill != "brawling"


def handling_banes(who: Character, weapon: Weapon) -> list[str]:
    too_weak = who.attributes.get("str", weapon.strength) < weapon.strength
    return ["too little strength"] * too_weak + ["a broken weapon"] * (weapon.name in who.broken)


def draw(who: Character, weapon: Weapon) -> None:
    """A bow takes both hands, so it and any other weapon put each other up."""
    others = [other for other in who.attacks if other.name != weapon.name]
    put_up = [other.name for other in others if other.shoots or weapon.shoots or other.name in who.sheathed]
    who.attacks, who.sheathed = [weapon, *others], put_up  # an attack with no weapon named uses the first
    who.metal = who.metal or is_metal(weapon)


def is_metal(weapon: Weapon) -> bool:
    return tables.is_metal_weapon(weapon.name, weapon.skill)
