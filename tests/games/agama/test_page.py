"""The stretch of play on the game's page is what Henchman really says."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "games" / "agama.md"
FACES = {"d8": [5, 2, 6, 3, 1, 7, 8, 7, 6, 3, 7], "d6": [4, 6, 2, 3]}


def test_the_stretch_of_play(seated, dice):
    turns = re.findall(r"^    > (.+)\n((?:    [^>].*\n)+)", PAGE.read_text(), re.MULTILINE)
    table = seated().table
    dice.next(**FACES)
    assert len(turns) > 5
    for said, reply in turns:
        assert table.say(said).text.split() == reply.split()
