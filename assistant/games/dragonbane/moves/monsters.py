"""A monster's attack, which comes from its table and never rolls to hit."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from assistant.games.dragonbane.engine import blows, tables
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defended
from assistant.games.dragonbane.engine.rolls import ReadOut
from assistant.games.dragonbane.narration.blows import tell_blow
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Why, choose, listed


def chosen_entry(scene: Play, monster: Character, name: str | None, place: int | None) -> int | None:
    """The entry that the DM named, counted from 1. Refuses the one used last."""
    names = [entry.name for entry in monster.monster_attacks]
    if name:
        question = f"{monster.name} has no {name}. Which attack"
        place = names.index(choose(scene, name, names) or scene.pick("entry", question, {n: n for n in names})) + 1
    elif numbered := [n for n, entry in enumerate(monster.monster_attacks, 1) if place in entry.faces]:
        place = numbered[0]
    elif place is not None and not 1 <= place <= len(names):
        raise Refusal(f"{monster.name} has no such attack. {monster.his.capitalize()} table has {listed(names)}.")
    if place and place == monster.last_attack and len(names) > 1:
        raise Refusal(f"{monster.name} used {names[place - 1]} last time, and never makes an attack twice running.")
    return place


def within_reach(scene: Play, monster: Character, chosen: int | None, distance: int | None) -> int | None:
    """The entry to use from that far. One that the DM named is their word."""
    reaches = [entry.range or tables.MELEE_REACH for entry in monster.monster_attacks]
    if distance is None or distance <= (reaches[chosen - 1] if chosen else min(reaches)):
        return chosen
    if chosen:
        name = monster.monster_attacks[chosen - 1].name
        scene.remind(f"Mind you, the {name} reaches only {reaches[chosen - 1]} meters by its sheet.", private=True)
        return chosen
    fitting = {entry.name: n for n, entry in enumerate(monster.monster_attacks, 1) if reaches[n - 1] >= distance}
    if not fitting:
        raise Refusal(f"{monster.name} can't reach {distance} meters. Close in first, or name an attack that carries.")
    return scene.pick("entry", "Which attack, from that far", fitting)


def _by_face(monster: Character) -> list[int]:
    """The entry for each face of the die. A table that leaves numbers out rolls a smaller one."""
    places = {face: n for n, entry in enumerate(monster.monster_attacks, 1) for face in entry.faces}
    whole = len(places) == tables.MONSTER_ENTRIES
    return [places[face] for face in sorted(places)] if whole else list(range(1, len(monster.monster_attacks) + 1))


def entry_chances(monster: Character, chosen: int | None) -> dict[int, Fraction]:
    size = len(monster.monster_attacks)
    picks = [chosen] if chosen else [tables.monster_entry(n, monster.last_attack, size) for n in _by_face(monster)]
    return {place: Fraction(times, len(picks)) for place, times in Counter(picks).items()}


def entry_blow(monster: Character, place: int) -> Blow:
    entry = monster.monster_attacks[place - 1]
    parts = [("damage", str(entry.damage))] if entry.damage else []
    blow = Blow(entry.name, monster, parts, condition=entry.condition, dodgeable=entry.dodge, parryable=entry.parry)
    return replace(blow, ignores_armor=entry.ignores_armor)


def roll_entry(scene: Play, monster: Character, read_out: ReadOut) -> tuple[int, tuple[int, int], str]:
    """The entry, the die that picked it, and how."""
    places = _by_face(monster)
    (face,) = scene.dice.pool([len(places)], f"table {monster.name}", read_out.take([len(places)]))
    place = tables.monster_entry(places[face - 1], monster.last_attack, len(monster.monster_attacks))
    repeat = f", a repeat, so {place}" * (place != places[face - 1])
    return place, (len(places), face), f"Attack table: rolled {face}{repeat}."


def monster_attack(
    scene: Play,
    request: Defended,
    blow: Blow,
    victims: list[Character],
    read_out: ReadOut,
    *,
    die: tuple[int, int] | None = None,
    working: str = "",
) -> None:
    """With the `die` that picked it, nobody could know what was coming: a barred defence is left out, not refused."""
    assert blow.attacker
    why = [Why("A monster's attack always hits.", "monsters")]
    why += [Why(f"{working} That is {blow.name}.", "monsters")] * bool(working)
    barred = [reason for defence in request.defences if die and (reason := blow.forbids(defence))]
    request = request.copy(update={"defences": [d for d in request.defences if not (die and blow.forbids(d))]})
    guarding = blows.guards(scene, request, blow, victims)
    damage, impacts = blows.land(scene, request, blow, victims, guarding, read_out)
    ruling = {"kind": "attack", "who": blow.attacker.name, "outcome": "success", "attack": blow.name}
    tell_blow(scene, blow, damage, impacts, ruling | {"dice": [die] if die else []}, detail=working, why=why)
    for reason in dict.fromkeys(barred):
        scene.remind(reason)
