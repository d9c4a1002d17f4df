"""Which of a character's attacks is meant."""

from __future__ import annotations

from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, bonus_of, choose, listed, thing_name, weapon_meant

_UNARMED = ("kick", "punch", "fist", "bite", "claw", "knee", "headbutt", "tail", "slam", "hoof", "hooves")
_SHOOTING = ("bow", "sling", "gun", "pistol", "rifle", "musket", "blowpipe", "arbalest")
ANY_WEAPON, SHIELD_BASH = "weapon", "shield bash"

_MISSILES = ("arrow", "bolt", "quarrel", "bullet", "shot")

_METAL = ("mail", "plate", "chain", "scale", "splint", "steel", "iron")

_ALSO = {"punch": ("fist",), "trample": ("kick", "hoof", "hooves", "stomp")}


def is_ranged(attack: Attack) -> bool:
    """A bow is, even on a sheet that gives it no range."""
    return attack.has("rng", "rld", "burst", "ammo") or attack.name.lower().endswith(_SHOOTING)


def style_of(attack: Attack, *, thrown: bool = False) -> str:
    """Its row and column in the parry table."""
    if thrown or attack.is_spell or is_ranged(attack):
        return "thrown" if thrown else "ranged"
    return "unarmed" if any(word in attack.name.lower() for word in _UNARMED) else "melee"


def fits(attack: Attack, verb: str | None) -> bool:
    if verb == "shoot":
        return is_ranged(attack)
    if verb == "cast":
        return attack.is_spell
    if verb == "throw":
        return attack.has("bal")
    return verb is not None and any(word in attack.name.lower() for word in (verb, *_ALSO.get(verb, ())))


def find_attack(scene: Play, who: Character, name: str) -> Attack | None:
    names = [attack.name for attack in who.attacks]
    chosen = choose(scene, name, names) or choose(scene, name.split()[-1].removesuffix("s"), names)
    chosen = chosen or next((held for held in names if name.endswith(held.lower())), None)  # "warhammer"
    return next((attack for attack in who.attacks if attack.name == chosen), None)


def named_attack(scene: Play, who: Character, name: str, *, spell: bool = False) -> Attack:
    if attack := find_attack(scene, who, name):
        return attack
    held = listed(attack.name for attack in who.attacks)
    new = f"level 1 spell called {name}, hit 15" if spell else f"{name}, hit 12, 1d6 sharp"
    only = f", only {held}" if held else ""
    raise Refusal(f"{who.name} has no {name}{only}. To add it, say something like 'give {who.name} a {new}'.")


def usual_hit(who: Character, attack: Attack, quality: int = 0) -> int | None:
    """By the book's formulas, if the sheet has their scores. Our copy doesn't say which classes help with a weapon."""
    if attack.is_spell:
        magic, level = who.abilities.get("magic"), max(who.classes.values(), default=0)
        return None if magic is None else magic + level - (attack.spell_level or 0)
    skills = [bonus for skill, bonus in who.skills.items() if attack.name.lower().endswith(skill.removesuffix("s"))]
    return None if who.combat is None else who.combat + max(skills, default=0) + quality


def ready(scene: Play, who: Character, attack: Attack) -> Attack:
    """With what its rolls need, which is asked for once and written down."""
    its = f"{who.name}'s {attack.name}"
    if attack.hit is None:
        usual = usual_hit(who, attack, bonus_of(who, attack.name))
        attack.hit = scene.need(f"{its} hit", f"What is the hit score of {its}?") if usual is None else usual
    if attack.damage is None and not (attack.is_spell or attack.has("grapple", "save", "def")):
        attack.damage = scene.need(f"{its} damage", f"What damage does {its} roll? Say it like '1d6 sharp'.", "amount")
        attack.type = attack.type or scene.answers.pop("kind:damage_type", None)
    return attack


def _taken_up(scene: Play, who: Character, name: str) -> Attack:
    """One that is not among their attacks: drawn, if they carry it, and else new."""
    if drawn := name != "shield" and weapon_meant(scene, who, name, []):
        return named_attack(scene, who, drawn)
    if name == "shield" and not who.shield:
        raise Refusal(f"{who.name} has no shield.")
    who.attacks.append(Attack(name=SHIELD_BASH if name == "shield" else thing_name(name)))
    return who.attacks[-1]


def pick_attack(scene: Play, who: Character, name: str | None, verb: str | None = None) -> Attack:
    """The one named, else the first that fits the verb, else the sheet's first."""
    if name and verb == "cast":
        return named_attack(scene, who, name, spell=True)
    if name and name.removesuffix("s") in _MISSILES and not find_attack(scene, who, name):
        name, verb = None, "shoot"
    if name and name != ANY_WEAPON:
        nameless = [attack for attack in who.attacks if attack.name == ANY_WEAPON]
        return find_attack(scene, who, name) or next(iter(nameless), None) or _taken_up(scene, who, name)
    fitting = sorted((attack for attack in who.attacks if fits(attack, verb)), key=lambda attack: attack.is_spell)
    if verb == "cast" and fitting:
        known = [spell for spell in fitting if spell.name not in who.forgotten] or fitting
        return scene.pick("spell", "Which spell", {spell.name: spell for spell in known})
    if verb == "cast":
        raise Refusal(f"{who.name} has no spells. Add one: '{who.name} knows sleep, a level 1 spell'.")
    if not who.attacks:
        stowed = (item.name for item in who.carried_items if item.figures.get("damage") and item.figures.get("hit"))
        return _taken_up(scene, who, next(stowed, ANY_WEAPON))
    if verb == "shoot" and not fitting and who.side == "party" and who.attacks[0].name != ANY_WEAPON:
        raise Refusal(f"{who.name} has nothing to shoot with, only {listed(attack.name for attack in who.attacks)}.")
    return (fitting or sorted(who.attacks, key=lambda attack: attack.is_spell and not attack.damage))[0]


def wears_metal(who: Character) -> bool:
    return any(item.place == "armor" and any(word in item.name for word in _METAL) for item in who.carried_items)
