"""Which of a character's attacks is meant."""

from __future__ import annotations

from assistant.games.kit import Refusal, choose, listed

from ..sheet import Attack, Character
from ..state import Play

_UNARMED = ("kick", "punch", "fist", "bite", "claw", "knee", "headbutt", "tail", "slam", "hoof", "hooves")
_SHOOTING = ("bow", "sling", "gun", "pistol", "rifle", "musket", "blowpipe", "arbalest")
ANY_WEAPON = "weapon"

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


def pick_attack(scene: Play, who: Character, name: str | None, verb: str | None = None) -> Attack:
    """The one named, else the first that fits the verb, else the sheet's first. With none, the DM is asked for one."""
    if not who.attacks and verb != "cast":
        hit = scene.need(f"{who.name}'s hit", f"{who.name} has no attack yet. What is the hit score?")
        damage = scene.need(f"{who.name}'s damage", "And the damage roll?", "amount")
        kind = scene.need(f"{who.name}'s type", "Is that piercing, sharp, mixed, blunt or impact?", "damage_type")
        who.attacks.append(Attack(name=name or "weapon", hit=hit, damage=damage, type=kind))
    if name and name != ANY_WEAPON:
        return named_attack(scene, who, name, spell=verb == "cast")
    fitting = sorted((attack for attack in who.attacks if fits(attack, verb)), key=lambda attack: attack.is_spell)
    if verb == "cast" and fitting:
        ready = [spell for spell in fitting if spell.name not in who.forgotten] or fitting
        return scene.pick("spell", "Which spell", {spell.name: spell for spell in ready})
    if verb == "cast":
        raise Refusal(f"{who.name} has no spells. Add one: 'give {who.name} a level 1 spell called sleep, hit 15'.")
    if verb == "shoot" and not fitting and who.attacks[0].name != "weapon":
        raise Refusal(f"{who.name} has nothing to shoot with, only {listed(attack.name for attack in who.attacks)}.")
    return (fitting or who.attacks)[0]
