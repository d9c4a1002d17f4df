"""A word that sounds like a number is one only where the reader has marked it so."""

import pytest

from assistant import games
from assistant.language import corpus
from assistant.language.lexicon import lexicon
from assistant.language.matches import Finder
from assistant.language.names import Names
from assistant.language.roster import Roster
from assistant.language.slots import heard_in
from assistant.language.tokens import split

NAMES = Names(Roster((("Ralph", "party"), ("Orc 1", "foes"), ("Orc 2", "foes"), ("Orc 3", "foes"))))


def values(marked):
    line = corpus.parse(f"{{damage: {marked}}}")
    sentence = Finder(lexicon(games.find("dragonhead")), NAMES).read(split(line.text), line.text)
    [frame] = heard_in(sentence, line.marks(sentence.words)).frames
    return [*frame.names(), *(slot.value for slot in frame.find("number", "dice"))]


@pytest.mark.parametrize(
    ("marked", "meant"),
    [
        ("[orc to](who) takes [for](amount)", ["Orc 2", 4]),
        ("[Orc won](who) takes [ate](amount), [minus too](bonus)", ["Orc 1", 8, -2]),
        ("[orcs 1 and to](who) take [to d six](amount)", ["Orc 1", "Orc 2", "2d6"]),
        ("[orcs 1 to 3](who) take [4 to 6](amount)", ["Orc 1", "Orc 2", "Orc 3", 4, 6]),
        ("hit [Ralph](who) too, for [3](amount)", ["Ralph", 3]),
        ("[Ralph too](who) is hurt [for the fight](time)", ["Ralph"]),
        ("[orc for](who) is hurt", ["Orc 1", "Orc 2", "Orc 3"]),
    ],
)
def test_only_a_marked_homophone_is_a_number(marked, meant):
    assert values(marked) == meant
