from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dice import Dice, Notation
from assistant.dice.odds import Odds
from assistant.errors import Refusal
from assistant.language.figures import with_dice, with_numbers
from assistant.language.tokens import split


def read(text):
    return " ".join(f"<{t.value}>" if t.kind == "dice" else t.low for t in with_dice(with_numbers(split(text))))


WHOLE = {
    "4d6dl1": ["4d6dl1", "4d6 drop the lowest", "four d six, dropping the lowest one", "4d6 (drop lowest)", "4d6 dl1"],
    "4d6kh3": ["4D6KH3", "4d6 keep the highest three", "4d6 keep 3", "best 3 of 4d6", "4d6 and keep the 3 best"],
    "4d6dl1+2": ["4d6 drop lowest plus 2", "4d6+2 drop lowest", "4d6dl1 + 2"],
    "2d20kh1+5": ["1d20+5 adv", "d20 + 5 with advantage", "d20adv+5", "2d20+5 take the higher"],
    "2d20kl1-1": ["d20-1 at disadvantage", "1d20-1 dis"],
    "2d20kh-1": ["2d20kh-1"],
    "max(2d6,2d6)": ["2d6 with advantage", "max(2d6, 2d6)"],
    "(1d8!,1d6!)kh1": ["{1d8!,1d6!}kh1"],
    "3d6!": ["3d6!", "3d6 exploding", "exploding 3d6"],
    "3d6!>=5": ["3d6!>=5", "3d6 exploding on 5 or more"],
    "3d6!-1": ["3d6!-1"],
    "2d6rr=1": ["2d6 reroll ones", "2d6, re-rolling 1s"],
    "2d6ro=1ro=2": ["2d6 reroll 1s and 2s once"],
    "6d6>=5": ["6d6>=5", "6d6 >= 5"],
    "6d6cs>=5": ["6d6 count successes on 5+", "6d6 counting 5 or more"],
    "4df": ["4dF", "four fate dice", "fudge dice"],
    "1d66": ["d66"],
    "1d100": ["d%", "percentile dice", "d00"],
    "4d6/2": ["half of 4d6", "4d6/2", "4d6 divided by two", "4d6, halved", "half 4d6 rounded down"],
    "ceil((4d6+1)/2)": ["half of 4d6+1, rounded up", "ceil((4d6+1)/2)"],
    "1d20*0.5": ["1d20*0.5", "1d20 * 0.5"],
    "2+1d6": ["2 + 1d6", "2+d6", "two plus a d6"],
    "1d6-1": ["1d6 + -1", "1d6+-1", "1d6 - 1", "one d6 and subtract one"],
    "1d6-1d4": ["1d6-d4", "1d6 minus a d4"],
    "-4d6": ["-4d6"],
    "(2d6+1)*10": ["(2d6+1)*10", "(2d6 + 1) x 10", "(2d6+1)×10"],
    "2d6*10": ["2d6x10", "2d6 times ten"],
    "1d8+1d6": ["1d8[slashing]+1d6"],
    "6#4d6dl1": ["6x 4d6 drop lowest", "6#4d6dl1", "6x4d6dl1"],
    "max(1d4-2,1)": ["1d4-2, minimum 1"],
    "3d6": ["three six-sided dice", "3 d6s", "3 d 6"],
}


@pytest.mark.parametrize(("said", "notation"), [(said, key) for key, ways in WHOLE.items() for said in ways])
def test_an_expression_is_one_token(said, notation):
    assert read(f"roll {said}") == f"roll <{notation}>"
    assert Notation.parse(notation).sizes


@pytest.mark.parametrize(
    ("said", "tokens"),
    [
        ("a sword (1d8)", "a sword ( <1d8> )"),
        ("str 13 +D4", "str 13 plus <1d4>"),
        ("hit 14 - 2d8", "hit 14 minus <2d8>"),
        ("hp -1d6", "hp minus <1d6>"),
        ("1d8/1d10", "<1d8> / <1d10>"),
        ("takes 2d6fire", "takes <2d6> fire"),
        ("takes 4d6, halved on a save", "takes <4d6> , halved on a save"),
        ("takes 2d6 and drop 3 coins", "takes <2d6> and drop 3 coins"),
        ("4d6 drop lowest 6 times", "<4d6dl1> 6 times"),
        ("odds of 2d6 >= 7", "odds of <2d6> > = 7"),
        ("roll a d20!", "roll a <1d20>"),
        ("8d6!!!", "<8d6> ! ! !"),
        ("a 14 on the twenty", "a 14 on the <1d20>"),
        ("R2D2 has 3 + 4", "r2d2 has 3 plus 4"),
    ],
)
def test_what_is_beside_dice_stays_apart(said, tokens):
    assert read(said) == tokens


@pytest.mark.parametrize(("said", "named"), [("3d6!p", "!p"), ("4d6sf2", "sf2"), ("2d6^2", "^"), ("2d6 % 2", "%")])
def test_an_unknown_operator_is_kept_to_be_refused(said, named):
    (token,) = with_dice(with_numbers(split(said)))
    with pytest.raises(Refusal) as refusal:
        Notation.parse(token.value)
    assert f"'{named}'" in str(refusal.value)


PIECES = "d6 2d20 4dF d66 d% 0 1 6 .5 + - * / ( ) { } , ! > = # x kh1 r1 e f1 adv half of drop lowest exploding reroll"


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " ", " "]), max_size=12).map("".join))
def test_any_jumble_rolls_within_its_odds_or_is_refused(said):
    tokens = with_dice(with_numbers(split(said)))
    for text in [said, *(token.value for token in tokens if token.kind == "dice")]:
        with suppress(Refusal):
            total = Dice(lambda sides: (sides + 1) // 2).total(text).total
            assert total in Odds.of(Notation.parse(text)).totals or sum(Notation.parse(text).sizes) > 200


@pytest.mark.parametrize(
    "said", ["2d6" + " adv" * 400, "1+" * 900 + "d6", "(" * 900 + "d6", "2x" * 900 + "d6"], ids=range(4)
)
def test_endless_expressions_are_cut_short(said):
    assert all(len(token.low) < 400 or not token.kind for token in with_dice(with_numbers(split(said))))
