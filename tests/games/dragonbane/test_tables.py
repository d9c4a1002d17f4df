"""The tables and the exact chances, against the rules' figures and against counting every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import tables


def test_base_chance_steps_up_after_5_8_12_and_15():
    assert [tables.base_chance(score) for score in range(1, 19)] == [3] * 5 + [4] * 3 + [5] * 4 + [6] * 3 + [7] * 3


def test_damage_bonus_starts_at_13_and_grows_at_17():
    assert [tables.damage_bonus(score) for score in (12, 13, 16, 17, 18)] == [None, "1d4", "1d4", "1d6", "1d6"]


def test_there_are_twenty_skills_ten_weapon_skills_and_three_schools():
    assert len(tables.SKILLS) == 33


@pytest.mark.parametrize(
    ("face", "level", "result"),
    [(1, 3, "dragon"), (12, 12, "success"), (13, 12, "failure"), (20, 18, "demon"), (20, 25, "demon")],
)
def test_a_roll_succeeds_at_or_under_the_level(face, level, result):
    assert tables.outcome(face, level) == result


def test_spells_cost_two_a_level_and_tricks_one():
    assert [tables.spell_cost(level) for level in (1, 2, 3)] == [2, 4, 6]
    assert tables.spell_cost(1, trick=True) == 1


@pytest.mark.parametrize(("face", "last", "entry"), [(3, 0, 3), (3, 2, 3), (3, 3, 4), (6, 6, 1)])
def test_a_monster_never_repeats_an_attack(face, last, entry):
    assert tables.monster_entry(face, last) == entry


def test_a_skill_rises_on_a_higher_roll_and_stops_at_18():
    assert [tables.advances(*pair) for pair in ((13, 12), (12, 12), (20, 17), (20, 18))] == [True, False, True, False]


@pytest.mark.parametrize(
    ("name", "skill"),
    [("Heavy Crossbow", "crossbows"), ("longbow", "bows"), ("battleaxe", "axes"), ("mace", "hammers"), ("net", None)],
)
def test_a_weapons_name_tells_its_skill(name, skill):
    assert tables.weapon_skill(name) == skill


@pytest.mark.parametrize("edge", [-2, -1, 0, 1, 2])
@pytest.mark.parametrize("level", [3, 12, 20])
def test_chances_equal_a_count_of_every_roll(level, edge):
    rolls = list(product(range(1, 21), repeat=tables.dice_count(edge)))
    counts = Counter(tables.outcome(tables.kept_face(faces, edge), level) for faces in rolls)
    assert odds.outcomes(level, edge) == {name: Fraction(counts[name], len(rolls)) for name in odds.OUTCOMES}


def test_a_push_retries_failures_but_not_demons():
    pushed = odds.with_push(odds.outcomes(12, 0))
    assert sum(pushed.values()) == 1
    assert odds.success(pushed) == Fraction(12, 20) + Fraction(7, 20) * Fraction(12, 20)


def test_survival_counts_dragons_and_demons_double():
    assert odds.survival(10, 0) == Fraction(1, 2)
    assert odds.survival(12, 0, successes=2, failures=2) == Fraction(12, 20)
    assert odds.survival(12, 0, successes=1, failures=2) == Fraction(1, 20) + Fraction(11, 20) * Fraction(12, 20)
