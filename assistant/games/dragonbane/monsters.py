"""A monster's attack, which comes from its table and never rolls to hit."""

from collections import Counter
from fractions import Fraction

from assistant.games.dragonbane import blows, tables
from assistant.games.dragonbane.blow_narration import tell_blow
from assistant.games.dragonbane.blows import Blow
from assistant.games.dragonbane.requests import Defended
from assistant.games.dragonbane.rolls import ReadOut
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit import Refusal, Why, choose, listed


def chosen_entry(scene: Play, monster: Character, name: str | None, number: int | None) -> int | None:
    """The entry that the DM named, counted from 1. Refuses the one used last."""
    names = [entry.name for entry in monster.monster_attacks]
    if not names:
        example = f"give {monster.name} a monster attack called bite, 2d8 damage"
        raise Refusal(f"{monster.name} has no attack table yet. Add each entry, as in '{example}'.")
    if name and (found := choose(scene, name, names)):
        number = names.index(found) + 1
    elif name or (number is not None and not 1 <= number <= len(names)):
        raise Refusal(f"{monster.name} has no such attack. {monster.his.capitalize()} table has {listed(names)}.")
    if number and number == monster.last_attack and len(names) > 1:
        raise Refusal(f"{monster.name} used {names[number - 1]} last time, and never makes an attack twice running.")
    return number


def entry_chances(monster: Character, chosen: int | None) -> dict[int, Fraction]:
    size = len(monster.monster_attacks)
    picks = [chosen] if chosen else [tables.monster_entry(n, monster.last_attack, size) for n in range(1, size + 1)]
    return {number: Fraction(times, len(picks)) for number, times in Counter(picks).items()}


def entry_blow(monster: Character, number: int) -> Blow:
    entry = monster.monster_attacks[number - 1]
    parts = [("damage", str(entry.damage))] if entry.damage else []
    return Blow(entry.name, monster, parts, condition=entry.condition, dodgeable=entry.dodge, parryable=entry.parry)


def monster_attack(
    scene: Play, request: Defended, monster: Character, targets: list[Character], chosen: int | None, read_out: ReadOut
) -> None:
    size = len(monster.monster_attacks)
    why = [Why("A monster's attack always hits.", "monsters")]
    dice, detail, barred = [], "", []
    number = chosen or 1
    if not chosen and size > 1:
        (face,) = scene.dice.pool([size], f"table {monster.name}", read_out.take([size]))
        number = tables.monster_entry(face, monster.last_attack, size)
        dice = [(size, face)]
        detail = f"Attack table: rolled {face}" + (f", a repeat, so {number}." if number != face else ".")
        why.append(Why(f"{detail} Entry {number} is {monster.monster_attacks[number - 1].name}.", "monsters"))
    blow = entry_blow(monster, number)
    if dice:  # nobody could know what was coming, so a defence that doesn't apply is left out, not refused
        barred = [reason for defence in request.defences if (reason := blow.forbids(defence))]
        request = request.copy(update={"defences": [d for d in request.defences if not blow.forbids(d)]})
    guarding = blows.guards(scene, request, blow, targets)
    monster.last_attack = number
    damage, impacts = blows.land(scene, request, blow, targets, guarding, read_out)
    ruling = {"kind": "attack", "who": monster.name, "outcome": "success", "attack": blow.name, "dice": dice}
    tell_blow(scene, blow, damage, impacts, ruling, detail=detail, why=why)
    for reason in dict.fromkeys(barred):
        scene.remind(reason)
