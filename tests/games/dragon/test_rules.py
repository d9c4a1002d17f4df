"""Dragon's arithmetic, with no language in the way."""

import itertools
from collections import Counter
from fractions import Fraction

import pydantic
import pytest

from assistant.games.dragon import odds as chances
from assistant.games.dragon.engine.pools import Pool, Roll, divide, gather, range_difficulty
from assistant.games.dragon.engine.prices import Price, pay, price
from assistant.games.dragon.engine.speed import phases_won, speed_dice
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Turn
from assistant.games.kit import Refusal


def skilled(size, points, difficulty=0):
    return Pool("wit", size, ("herbs",), points, difficulty=difficulty)


@pytest.mark.parametrize(
    ("faces", "points", "difficulty", "successes"),
    [
        ((3, 6, 7, 8, 8), 3, 0, 4),
        ((1, 1, 3, 7, 10), 20, 0, 3),
        ((4, 6, 5, 6, 2), 3, 0, 2),
        ((10, 10, 10, 10, 1), 3, 4, 3),
        ((5, 4, 4, 1, 9), 1, -3, 3),
    ],
)
def test_points_lift_the_nearest_misses(faces, points, difficulty, successes):
    assert Roll(skilled(len(faces), points, difficulty), faces).successes == successes


def test_only_skills_on_the_sheet_count():
    jin = Character(name="Jin", skills={"Herbs": 1, "first aid": 2, "climbing": 0})
    assert (gather(jin, "wit", ["herbs", "first aid", "herbs"]).points, gather(jin, "wit").target) == (3, 9)
    assert (gather(jin, "wit", ["climbing"]).target, gather(jin, "wit", ["sword"]).target) == (7, 9)
    assert gather(jin, "wit", bonus=5).size == 6
    with pytest.raises(Refusal, match="no Chi"):
        gather(jin, "chi")


def test_range_bands_double():
    edges = [0, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129]
    assert [range_difficulty(hexes) for hexes in edges] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]


def test_an_odd_die_goes_to_the_first_action():
    assert divide(7, [None, None]) == [4, 3]
    assert divide(8, [None, None, None]) == [3, 3, 2]
    assert divide(5, [None, 1]) == [4, 1]


@pytest.mark.parametrize(("points", "difficulty"), [(0, 0), (2, 0), (5, 2), (3, 4), (40, 0), (1, -2)])
def test_odds_match_counting_every_roll(points, difficulty):
    pool = skilled(4, points, difficulty)
    counts = Counter(Roll(pool, faces).successes for faces in itertools.product(range(1, 11), repeat=4))
    assert chances.successes(pool) == {won: Fraction(count, 10_000) for won, count in counts.items()}


def test_odds_against_a_defense_match_counting_every_roll():
    attack, defense = skilled(3, 2), skilled(1, 1)
    rolls = itertools.product(range(1, 11), repeat=4)
    counts = Counter(max(0, Roll(attack, f[:3]).successes - Roll(defense, f[3:]).successes - 1) for f in rolls)
    assert chances.net_successes(attack, defense, cover=1) == {n: Fraction(c, 10_000) for n, c in counts.items()}


def test_speed_dice():
    assert [speed_dice(speed) for speed in (0, 1, 2, 7, 8)] == [0, 1, 1, 4, 4]
    assert [phases_won(faces) for faces in ([8, 5, 2, 5], [6, 6, 6], [9])] == [[2, 5, 8], [1, 2, 3], [9]]


@pytest.mark.parametrize(
    ("sheet", "stat", "options", "expected"),
    [
        ({"phases": [2, 5, 8]}, "accuracy", {}, Price("phase", ())),
        ({"phases": [2, 5, 8]}, "wit", {}, Price("phase", (8,), "mental")),
        ({"phases": [2, 5, 8]}, "wit", {"named": [5]}, Price("phase", (5,), "mental")),
        ({"phases": [5], "held": True}, "accuracy", {}, Price("held", ())),
        ({"phases": [3, 5, 8]}, "accuracy", {"trade": True}, Price("trade", (5, 8))),
        ({"phases": [3, 5, 8]}, "accuracy", {"named": [3]}, Price("trade", (3, 8))),
        ({"phases": [3, 5, 8], "speed": "social"}, "accuracy", {"trade": True}, Price("trade", (3, 5, 8), "physical")),
        ({"phases": [3, 5, 8]}, "dexterity", {"defending": True}, Price("abort", (3,))),
        ({"phases": [3, 5, 8], "speed": "mind"}, "dexterity", {"defending": True}, Price("abort", (3, 8), "physical")),
    ],
)
def test_prices_in_round_two(sheet, stat, options, expected):
    assert price(Character(name="Mei", **sheet), Turn(round=2), [stat], **options) == expected


@pytest.mark.parametrize(
    ("phases", "options", "reason"),
    [
        ([3, 5], {}, "costs 2 later phases"),
        ([3], {"trade": True}, "only their 3 left"),
        ([3, 5], {"named": [4]}, "no later phase in 4"),
        ([3, 5, 7], {"named": [3, 5, 7]}, "costs Mei 2 later phases"),
        ([], {"defending": True}, "none left"),
    ],
)
def test_a_price_that_is_not_met_is_quoted(phases, options, reason):
    with pytest.raises(Refusal, match=reason):
        price(Character(name="Mei", phases=phases), Turn(round=2), ["accuracy"], **options)


def test_nobody_acts_twice_in_a_round():
    mei, turn = Character(name="Mei", phases=[1, 4, 6]), Turn()
    pay(mei, turn, price(mei, turn, ["accuracy"]))
    assert mei.phases == [4, 6]
    with pytest.raises(Refusal, match="already acted"):
        price(mei, turn, ["dexterity"], defending=True)


def test_a_bare_name_makes_a_whole_sheet():
    lin = Character(name="Lin", stats={"strength": 6, "energy": 5})
    assert (lin.hp, lin.move, lin.body, lin.reflexes, lin.tao) == (40, 5, 3, 3, 0)


@pytest.mark.parametrize("fields", [{"hp": 31}, {"stats": {"luck": 3}}, {"stats": {"wit": -1}}, {"phases": [11]}])
def test_an_impossible_sheet_is_an_error(fields):
    with pytest.raises(pydantic.ValidationError, match=next(iter(fields))):
        Character(name="Lin", **fields)


def test_edits_bring_along_what_follows():
    lin = Character(name="Lin", phases=[4])
    assert lin.edited({"stats.health": 5}).hp == 40
    assert lin.edited({"hp": 12}).edited({"stats.health": 5}).hp == 12
    assert lin.edited({"body": 5}).stats["resistance"] == 5
    fallen = lin.edited({"hp": -2})
    assert (fallen.conditions, fallen.phases) == (["unconscious"], [])
    assert fallen.edited({"hp": 0}).conditions == []
    assert lin.edited({"conditions": ["dying"]}).conditions == ["dying", "unconscious"]
