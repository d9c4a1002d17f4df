"""The risk roll over every outcome of the dice, against the odds that are worked out by formula."""

import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from assistant.dice import Dice
from assistant.games.dragonhead import odds
from assistant.games.dragonhead.engine.risk import Clash, Part, Plan, Roll, multiplier, outcome, row, successes, throw
from assistant.games.dragonhead.engine.tables import SIZES, dice_table
from assistant.games.kit import Notation


def every_strength(plan):
    """The engine itself, thrown once for each way that the dice can fall."""
    sizes = [20] * (plan.effort + 1) + list(plan.risk)
    counts = Counter()
    for faces in itertools.product(*(range(1, sides + 1) for sides in sizes)):
        fall = iter(faces)
        counts[throw(Dice(lambda _, fall=fall: next(fall)), plan).strength] += 1
    return {strength: Fraction(count, counts.total()) for strength, count in counts.items()}


@pytest.mark.parametrize(
    ("effort", "risk"), [(0, (6,)), (0, (4,)), (0, (12,)), (0, (8, 10)), (0, (4, 6, 12)), (1, (6,)), (2, (4,))]
)
def test_the_odds_are_those_of_the_engine(effort, risk):
    plan = Plan("Ralph", "luck", 11, start=1, bonuses=(Part("skill", 2),), effort=effort, risk=risk)
    assert dict(odds.strengths(plan)) == every_strength(plan)


def test_a_reaper_roll_at_full_effort_agrees_with_icepool():
    greatest = icepool.highest(*map(icepool.d, (4, 6, 8, 10, 12)))
    times = icepool.map(lambda *signs: multiplier(signs), icepool.d20, icepool.d20, icepool.d20)
    expected = 10 + times * greatest
    spread = odds.strengths(Plan("Ralph", "luck", 10, effort=2, risk=(4, 6, 8, 10, 12)))
    assert dict(spread) == {strength: Fraction(n, expected.denominator()) for strength, n in expected.items()}


@pytest.mark.parametrize("at_least", [None, 9])
def test_challenge_odds_count_the_tie_die(at_least):
    offence, defence = Plan("Ralph", "muscle", 12), Plan("Orc", "muscle", 10, risk=(4,))
    expected = Counter()
    for (ours, p), (theirs, q) in itertools.product(every_strength(offence).items(), every_strength(defence).items()):
        for tie in range(1, 7):
            wins = (ours > theirs or (ours == theirs and tie in (1, 3, 5))) and ours >= (at_least or ours)
            expected[len(range(theirs, ours + 1, 4)) if wins else 0] += p * q / 6
    assert dict(odds.wins(offence, defence, at_least=at_least)) == expected


@pytest.mark.parametrize(
    ("signs", "risks", "bonus"),
    [
        *(((12,), (3,), 3), ((11,), (3,), -3), ((20,), (3,), 6), ((1,), (3,), -6)),
        *(((sign,), (3, 6, 2, 9, 1), bonus) for sign, bonus in ((8, 9), (17, -9), (20, 18), (1, -18))),
        *(((2, 17), (5,), 5), ((20, 20), (9,), 27), ((20, 20, 20), (9,), 36)),
        *(((1, 7), (4,), -4), ((1, 1), (4,), -12), ((1, 20), (4,), 8)),
    ],
)
def test_the_sign_dice_decide_what_the_risk_die_is_worth(signs, risks, bonus):
    assert Roll(Plan("Ralph", "luck", 10), signs, risks).risk == bonus


def test_the_success_table():
    bands = {"crash fail": (-3, 4), "full fail": (5, 8), "half fail": (9, 12), "success": (13, 99)}
    assert all(outcome(strength) == word for word, ends in bands.items() for strength in ends)
    assert [successes(strength) for strength in (12, 13, 16, 17, 20, 21, 24, 25)] == [0, 1, 1, 2, 2, 3, 3, 4]


def test_the_challenge_wheel_at_15():
    assert [Clash(s, 15).successes for s in (14, 16, 18, 19, 20, 22, 23, 26)] == [0, 1, 1, 2, 2, 2, 3, 3]
    assert [Clash(15, 15, tie).successes for tie in (1, 2, 5, 6)] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    ("start", "steps", "difficulty"),
    [(2, [1], "horrendous"), (2, [-1], "hard"), (-1, [-1], "easy"), (4, [3], "impossible"), (-1, [-1, 1], "easy")],
)
def test_steps_are_netted_and_then_held_to_the_ladder(start, steps, difficulty):
    assert Plan("Ralph", "luck", 10, start=start, steps=tuple(Part("", s) for s in steps)).difficulty == difficulty


def test_an_action_table_falls_back_on_its_nearest_row():
    table = {2: "style", 1: "made", "H": "dangling", "F": "fell"}
    assert [row(table, strength) for strength in (40, 13, 12, 5, -9)] == ["style", "made", "dangling", "fell", "fell"]


def test_the_dice_table_gives_a_roll_whose_best_is_the_number():
    assert [dice_table(n) for n in (0, 3, 10, 15, 40, 127)] == ["0", "3", "1d10", "1d12+3", "2d20", "1d100+1d20+1d6+1"]
    assert all(Notation.parse(dice_table(n)).best == n for n in range(260))


def test_size_sets_exhaustion_and_hiding():
    assert [SIZES[size].exhaustion for size in ("tiny", "medium", "extra", "big", "huge")] == [1, 1, 1, 2, 3]
    assert [SIZES[size].hide for size in ("tiny", "medium", "gargantuan")] == [8, 0, -22]
