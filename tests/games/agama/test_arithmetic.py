"""The dice tree, the tables and the exact odds, against the rulebook's own figures."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant.games.agama import odds
from assistant.games.agama.engine import tables
from assistant.games.agama.engine.tree import ROOT, TREE, Pool, Success


@pytest.mark.parametrize(
    ("start", "branches", "end"),
    [
        ("2d8", -1, "1d8"),
        ("2d8", 1, "3d8"),
        ("2d8", -3, "2d6"),
        ("2d8", 3, "2d10"),
        ("2d8", -4, "1d6"),
        ("3d8", 2, "2d10"),
        ("3d6", -4, "2d4"),
        ("1d4", -1, "0d0"),
        ("1d4", -9, "0d0"),
        ("3d20", 1, "1d30"),
        ("3d20", 9, "1d30"),
    ],
)
def test_climbing_the_tree(start, branches, end):
    assert str(Pool.parse(start).climb(branches)) == end


@pytest.mark.parametrize("text", ["4d6", "1d7", "2d30", "0d6", "12", "", "2d6+1"])
def test_a_roll_off_the_tree_is_an_error(text):
    with pytest.raises(ValueError, match="not on the dice tree"):
        Pool.parse(text)


@pytest.mark.parametrize(
    ("pool", "faces", "strength"),
    [("2d8", [2, 4], 4), ("3d8", [8, 8, 8], 10), ("3d8", [7, 7, 7], 7), ("3d6", [6, 6, 1], 7), ("2d4", [4, 4], 5)],
)
def test_strength(pool, faces, strength):
    assert Pool.parse(pool).strength(faces) == strength


def test_the_root_of_the_tree():
    assert [ROOT.strength([face]) for face in range(1, 11)] == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]


def test_multipliers_go_by_rank():
    times = [Success.of(strength).times for strength in range(1, 31)]
    assert times == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, *[6] * 6, 7, 7, *[9] * 8, 11, 11]
    assert Success.of(-1).label == "critical fail"
    assert Success.of(29).label == "mind-blowing success"


def test_wounds_by_type():
    assert [tables.wounds_from(5, kind) for kind in ("piercing", "sharp", "blunt", "impact", None)] == [5, 2, 1, 0, 0]


def test_size():
    assert [tables.sized(10, size) for size in ("small", "large", "big")] == [5, 15, 30]
    assert tables.sized(-1, "big") == 0
    assert [tables.own_points(1, size) for size in ("small", "gargantuan")] == [1, 100]


def test_range_and_radius():
    great = [Success.GREAT.lowered(tables.levels_lost(steps, 20)).times for steps in (1, 20, 21, 40, 41, 60, 61, 200)]
    assert great == [3, 3, 2, 2, 1, 1, 0, 0]
    assert [tables.levels_lost(steps, 0) for steps in (0, 1, 2)] == [0, 1, 2]
    assert Success.LITTLE.lowered(5) is Success.AVERAGE


def test_charging_and_pacing():
    speeds = (1, 5, 6, 10, 11, 25, 26, 30, 42)
    assert [tables.charge_bonus(speed) for speed in speeds] == [0, 0, 1, 1, 2, 4, 5, 6, 8]
    assert [tables.steps_per_circle(speed) for speed in speeds] == [1, 1, 2, 2, 3, 5, 6, 7, 9]


def test_speeds():
    assert [tables.slowed(4, modifier) for modifier in (2, -2, -3, -12)] == [4, 4, 3, 0]
    assert [4 * tables.super_sprint_times(Success.of(n)) for n in (2, 3, 5, 7, 9, 11, 30)] == [
        0,
        12,
        16,
        20,
        24,
        28,
        28,
    ]


def test_cover_and_parry():
    assert [tables.cover_armor(Success.of(n), full=10, suck=6) for n in (1, 2, 3, 8, 9)] == [0, 6, 10, 10, 20]
    assert tables.parried(18, 21) == (0, 3)
    assert tables.parried(18, 21, flexible=True) == (8, 1)


@pytest.mark.parametrize("pool", TREE, ids=str)
def test_odds_agree_with_counting_every_roll(pool):
    rolls = list(product(*(range(1, sides + 1) for sides in pool.dice)))
    counted = Counter(pool.strength(faces) for faces in rolls)
    assert odds.strengths(pool) == {strength: Fraction(ways, len(rolls)) for strength, ways in counted.items()}


def test_known_odds():
    assert odds.success_chance(Pool(2, 8)) == Fraction(15, 16)
    assert odds.success_chance(ROOT) == Fraction(1, 5)
    d4 = Pool(1, 4)
    assert odds.contest(d4, d4, edge=1) == {"win": Fraction(10, 16), "tie": Fraction(3, 16), "lose": Fraction(3, 16)}
