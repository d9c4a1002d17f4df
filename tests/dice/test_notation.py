import itertools
from collections import Counter

import pytest

from assistant.dice import Dice, Notation, wording
from assistant.dice.odds import Odds
from assistant.errors import Refusal


def roll(text, faces, stated=None):
    left = list(faces)
    total = Dice(lambda sides: left.pop(0)).total(text, stated=stated).total
    assert not left
    return total


@pytest.mark.parametrize(
    ("texts", "faces", "total"),
    [
        ("4d6dl1 4d6kh3 4d6k3 4d6d1 4d6pl1 4d6dl", [3, 5, 4, 6], 15),
        ("4d6dh1 4d6kl3 4d6ph1", [3, 5, 4, 6], 12),
        ("3d20dl1dh1", [3, 19, 8], 8),
        ("2d20kh+5 {1d20+5,1d20+5}kh1 max(1d20,1d20)+5", [4, 18], 23),
        ("3d6! 3d6e6 3d6x 3d6!! 3d6!>5 3d6x>=6", [6, 2, 3, 6, 4], 21),
        ("4d6!kh3", [6, 1, 2, 3, 5], 14),
        ("2d6r1 2d6rr1 2d6r<2 2d6r", [1, 4, 1, 3], 7),
        ("2d6ro<3 2d6ro1ro2", [1, 4, 2], 6),
        ("6d6>=5 6d6cs>4 6d6cs5cs6", [1, 2, 4, 5, 6, 6], 3),
        ("4d10>=8f1", [1, 8, 10, 4], 1),
        ("3d6mi3 3d6min3", [1, 2, 6], 12),
        ("3d6p1 3d6k>1", [1, 2, 6], 8),
        ("4dF+1", [1, 1, 2, 3], 0),
        ("d66", [3, 5], 35),
        ("d666", [3, 5, 1], 351),
        ("d% d00", [100], 100),
        ("2d6/2 2d6*0.5 2d6//2 floor(2d6/2)", [3, 4], 3),
        ("ceil(2d6/2) round(2d6/2)", [3, 4], 4),
        ("-2d6 0-2d6", [3, 4], -7),
        ("(2d6+1)*10 10*(1+2d6) 2d6x10+10", [3, 4], 80),
        ("1d4*1d6", [3, 5], 15),
        ("1d6+-1 1d6[fire]-01 [[1d6-1]]", [5], 4),
        ("2#1d6+1", [3, 5], 10),
        ("3d1+2", [], 5),
    ],
)
def test_totals(texts, faces, total):
    for text in texts.split():
        assert roll(text, faces) == total, text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3d6!p", "'!p'"),
        ("4d6zz2", "'zz2'"),
        ("2d6^2", "'^'"),
        ("2d6**2", "'**'"),
        ("2d6%2", "'%'"),
        ("1d20+5>=15", "'>='"),
        ("4d6!!kh3", "'!!'"),
        ("2d6>=7", "no face of a d6"),
        ("1d6r<7", "never stop"),
        ("1d6!>0", "never stop"),
        ("2d6dl2", "keeps none"),
        ("1d6/0", "never by 0"),
        ("21#1d6", "from 1 to 20"),
        ("300d6+300d6", "too many dice"),
        ("2(1d6)", "can't read"),
        ("1.5", "can't read"),
        ("", "can't read"),
    ],
)
def test_refusals_name_the_cause(text, said):
    with pytest.raises(Refusal) as refusal:
        Notation.parse(text)
    assert said in str(refusal.value)


def test_explosions_stop_at_the_limit_on_dice():
    dice = Dice(lambda sides: sides)
    with pytest.raises(Refusal, match="after 500 dice"):
        dice.total("1d6!")
    assert len(dice.rolled) == 500


def test_explosions_may_be_read_out_or_left_to_roll():
    assert roll("2d6!", [], [(0, 6), (0, 2), (0, 3)]) == 11
    assert roll("2d6!", [4], [(0, 6), (0, 2)]) == 12
    with pytest.raises(Refusal, match="heard more"):
        roll("2d6!", [], [(0, 5), (0, 2), (0, 3)])


@pytest.mark.parametrize(
    ("text", "faces", "said"),
    [
        ("4d6dl1+2", [3, 5, 4, 6], "3, 5, 4 and 6, dropping 3, plus 2."),
        ("2d6r1", [1, 4, 3], "3 and 4, after 1 reroll."),
        ("3d6>4", [1, 5, 4], "1, 5 and 4, counting 5s and 6s."),
        ("2df", [1, 2], "minus and blank."),
    ],
)
def test_the_working_shows_each_instruction(text, faces, said):
    notation = Notation.parse(text)
    assert wording.working(notation, notation.play(faces)) == f"{text} shows {said}"


def chances(text):
    return dict(zip(*Odds.of(Notation.parse(text)), strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "4d6dl1",
        "4d6kl2",
        "5d4dl1dh2",
        "4d6kh2>=5f1",
        "4df",
        "d66",
        "(2d6+1)/3",
        "ceil(3d4*0.1)",
        "1d4*1d6-1d8",
        "max(2d4,1d8)",
        "3#1d6/2",
    ],
)
def test_odds_agree_with_counting_every_throw(text):
    notation = Notation.parse(text)
    ways = Counter(map(notation.total, itertools.product(*(range(1, sides + 1) for sides in notation.sizes))))
    assert chances(text) == pytest.approx({total: n / ways.total() for total, n in ways.items()})
    assert set(notation.distribution()) == set(ways)
    assert notation.reach == (min(ways), max(ways))


@pytest.mark.parametrize("text", ["3d6!", "4d6r1dl1", "2d6ro<3", "5d10!>=9cs>=8", "20d6kh7", "30d4-2d8"])
def test_odds_agree_with_icepool(text):
    exact, quick = Notation.parse(text).distribution(), chances(text)
    for total, ways in exact.items():
        assert quick.get(total, 0) == pytest.approx(ways / exact.denominator(), abs=1e-6)


def test_odds_of_the_most_dice():
    odds = Odds.of(Notation.parse("500d4"))
    assert odds.mean == pytest.approx(1250)
    assert odds.chance("at least", 15) == 1
    assert odds.chance("exactly", 501) == pytest.approx(500 / 4**500, rel=1e-9, abs=0)
