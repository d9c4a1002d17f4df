"""Exact chances, by counting every way that the dice can fall."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from itertools import product

from assistant.games.loot.engine.blows import OUTCOMES, PARRY_DIE, Blow, Outcome, calls_for_parry_dice, land
from assistant.games.loot.engine.checks import Trial, counting_die, judge
from assistant.games.loot.engine.clock import ENCOUNTER_DIE, brings_encounter
from assistant.games.loot.sheet import LootSheet


def _counting_faces(ranks: list[int], edge: int) -> dict[int, Fraction]:
    """Each face's chance of being the one that counts, given the rank of every face from 1 up."""
    throws = list(product(range(len(ranks)), repeat=1 + abs(edge)))
    counts = Counter(throw[counting_die([ranks[index] for index in throw], edge)] + 1 for throw in throws)
    return {face: Fraction(count, len(throws)) for face, count in counts.items()}


def check_chance(sheet: LootSheet, trial: Trial, edge: int = 0) -> Fraction:
    verdicts = [judge(sheet, face, trial) for face in range(1, sheet.die + 1)]
    chances = _counting_faces([verdict.rank for verdict in verdicts], edge)
    return sum((chances[verdict.slot] for verdict in verdicts if verdict.success), Fraction())


def blow_chances(defender: LootSheet, blow: Blow, edge: int = 0) -> dict[Outcome, Fraction]:
    """The chance of each outcome that can happen. `edge` is the defender's."""
    landings = [land(defender, face, blow) for face in range(1, defender.die + 1)]
    faces = _counting_faces([landing.rank for landing in landings], edge)
    chances = dict.fromkeys(OUTCOMES, Fraction())
    for landing in landings:
        unparried = Fraction(1)
        if calls_for_parry_dice(defender, landing, blow) and landing.slot <= PARRY_DIE:
            unparried = Fraction(PARRY_DIE - 1, PARRY_DIE) ** blow.parry_dice
        chances[landing.outcome] += faces[landing.face] * unparried
        chances["parried"] += faces[landing.face] * (1 - unparried)
    return {outcome: chance for outcome, chance in chances.items() if chance}


def at_least_once(chance: Fraction, times: int) -> Fraction:
    return 1 - (1 - chance) ** times


def encounter_chance(trys: int, senses: int) -> Fraction:
    faces = sum(brings_encounter(face, senses) for face in range(1, ENCOUNTER_DIE + 1))
    return at_least_once(Fraction(faces, ENCOUNTER_DIE), trys)


def fall_chance(sheet: LootSheet, dice: int) -> Fraction:
    return at_least_once(Fraction(len(sheet.body), sheet.die), dice)
