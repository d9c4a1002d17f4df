"""Which of a character's attacks is meant."""

from __future__ import annotations

from assistant.games.kit.old import Refusal, Said, choose, listed

from .sheet import Attack, Character
from .state import Play

_OWNERS = {"his", "her", "its", "their", "your", "my"}
_VAGUE = {"weapon", "blade", "steel", "hands", "turn", "action", "attack", "might", "eyes", "back", "friend"}
_AFTER_A_SPELL = {
    "at",
    "on",
    "against",
    "and",
    "with",
    "spell",
    "again",
    "from",
    "to",
    "in",
    "into",
    "for",
    "while",
    "but",
}
_UNARMED = ("kick", "punch", "fist", "bite", "claw", "knee", "headbutt", "tail", "slam", "hoof", "hooves")
_ALSO = {"punch": ("fist",), "trample": ("kick", "hoof", "hooves", "stomp")}


def read_weapon(said: Said, _: Play) -> str | None:
    """As it was said. A word that is only the verb ("kicks") names no weapon, and "his glaive" does even if unknown."""
    verbs = {m.start for m in said.find("strike") if said.low(m.start - 1) not in _OWNERS | {"a", "with"}}
    found = [m for m in said.find("spell", "weapon", "arms") if m.start not in verbs]
    found = [
        m
        for m in found
        if not (said.low(m.start - 1) == "'s" and said.two_sided and said.verb and said.verb.start < m.start)
    ]
    found = [m for m in found if not any(missile.holds(m) for missile in said.find("missile"))]  # "a bolt"
    found.sort(key=lambda m: (not said.in_core(m), "with" not in said.before(m, 3), m.kind == "arms", m.start))
    if found:
        return str(said.use(*(m for m in found if m.start == found[0].start))[0].value)
    places = [i + 2 for i in range(*said.core) if said.low(i) in ("with", "using") and said.low(i + 1) in _OWNERS]
    names = ["shield" if said.low(place) == "shield" else said.plain_from(place) for place in places]
    names = [name for name in names if name and name.split()[-1] not in _VAGUE]
    return names[0] if names else _after_casts(said)


def _after_casts(said: Said) -> str | None:
    """An unknown spell's name, which may be made of game words: "lightning ball"."""
    for verb in said.find("cast_word"):
        start = end = verb.end + (said.low(verb.end) in {"a", "the", "another", *_OWNERS})
        people = {m.start for m in said.find("person") if m.value != "stranger"}
        while said.low(end).isalpha() and said.low(end) not in _AFTER_A_SPELL and end not in people:
            end += 1
        if end > start:
            return said.written(start, end).lower()
    return None


def is_ranged(attack: Attack) -> bool:
    return attack.has("rng", "rld", "burst", "ammo")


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


def named_attack(scene: Play, who: Character, name: str, *, spell: bool = False) -> Attack:
    chosen = choose(scene, name, [attack.name for attack in who.attacks])
    chosen = chosen or choose(scene, name.split()[-1], [attack.name for attack in who.attacks])
    chosen = chosen or next((a.name for a in who.attacks if name.endswith(a.name.lower())), None)  # "warhammer"
    if chosen is None:
        held = listed(attack.name for attack in who.attacks)
        new = f"level 1 spell called {name}, hit 15" if spell else f"{name}, hit 12, 1d6 sharp"
        only = f", only {held}" if held else ""
        raise Refusal(f"{who.name} has no {name}{only}. To add it, say something like 'give {who.name} a {new}'.")
    return next(attack for attack in who.attacks if attack.name == chosen)


def pick_attack(scene: Play, who: Character, name: str | None, verb: str | None = None) -> Attack:
    """The one named, else the first that fits the verb, else the sheet's first. With none, the DM is asked for one."""
    if not who.attacks and verb != "cast":
        hit = scene.need(f"{who.name}'s hit", f"{who.name} has no attack yet. What is the hit score?")
        damage = scene.need(f"{who.name}'s damage", "And the damage roll?", "amount")
        kind = scene.need(f"{who.name}'s type", "Is that piercing, sharp, mixed, blunt or impact?", "damage_type")
        who.attacks.append(Attack(name=name or "weapon", hit=hit, damage=damage, type=kind))
    if name:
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
