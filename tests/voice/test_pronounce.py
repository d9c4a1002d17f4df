import pytest

from assistant.voice.pronounce import pronounce


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("1d8 - 4", "one dee 8 minus 4"),
        ("2d6+1", "two dee 6 plus 1"),
        ("1d8-1", "one dee 8 minus 1"),
        ("1d20-1d4", "one dee 20 minus one dee 4"),
        ("two d20s", "two dee 20s"),
        ("hard -4, risk +3", "hard minus 4, risk plus 3"),
        ("strength −7", "strength minus 7"),
        ("rests 1-3 are easy", "rests 1 to 3 are easy"),
        ("twenty-one, a half-fail", "twenty-one, a half-fail"),
        ("4 wear and 2 tear", "4 wear and 2 tare"),
        ("**Ralph** has 3/20 hp", "Ralph has 3 of 20 H-P"),
        ("a 45% chance", "a 45 percent chance"),
        ("He falls.\nHe is prone", "He falls. He is prone"),
        ("[[Ralph]] rests", "Ralph rests"),
    ],
)
def test_notation_is_said_as_a_game_master_would(written, said):
    assert pronounce(written) == said
