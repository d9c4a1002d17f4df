"""Marks as the reader might give them, and as they must be. No model is used."""

import pytest

from assistant import games
from assistant.language import corpus
from assistant.language.coherence import coherent
from assistant.language.roster import Roster
from assistant.training.casting import sentence_of


def mended(written):
    game, line = games.find("dragonhead"), corpus.parse(written)
    sentence = sentence_of(line.text, game, Roster.sample(game))
    return [
        (marked.verb, *(f"{span.role}={sentence.written(span.start, span.end)}" for span in marked.spans))
        for marked in coherent(line.marks(sentence.words), sentence)
    ]


@pytest.mark.parametrize(
    ("written", "requests"),
    [
        ("{correct: no, [Orc](who) [2](target)}", [("correct", "who=Orc 2")]),
        ("{contest: against the [toll](target) [man](target)}", [("contest", "target=toll man")]),
        (
            "{set: [Zitto](who) is [wizard](thing) [level](field) [6](value), his [hit points](field) [9](value)}",
            [("set", "who=Zitto", "thing=wizard", "field=level", "value=6"), ("set", "field=hit points", "value=9")],
        ),
        (
            "{attack: [Ralph](who) rushes [Orc 1](target)} and {attack: hacks at [it](target)}",
            [("attack", "who=Ralph", "target=Orc 1")],
        ),
        (
            "{prep: [Pit](thing): a [rat](name), [claw](thing) [1d4](value)}",
            [("prep", "thing=Pit", "name=rat", "void=claw", "void=1d4"), ("give", "thing=claw", "value=1d4")],
        ),
        ("{add: add [Pip](name), luck [9](value)}", [("add", "name=Pip", "field=luck", "value=9")]),
        ("{add: add [Osric](name),} {add: played by [Tom](name)}", [("add", "name=Osric", "name=Tom")]),
        ("{add: out come 1d4+1 [wolves](name)}", [("add", "amount=1d4+1", "name=wolves")]),
        (
            "{damage: it hits [Megan](who) and} {damage: [Ralph](who) for [2](amount)}",
            [("damage", "who=Megan", "who=Ralph", "amount=2")],
        ),
        ("{give: a [war](thing) [drum](thing)}", [("give", "thing=war drum")]),
        (
            "{attack: [Ralph](who) lifts his [hammer](thing)} and {attack: drops it on [Orc 1](target)}",
            [("attack", "who=Ralph", "thing=hammer", "target=Orc 1")],
        ),
        (
            "{damage: [Ralph](who) takes [3](amount)} {damage: and [2](amount) [fire](option)}",
            [("damage", "who=Ralph", "amount=3"), ("damage", "amount=2", "option=fire")],
        ),
        ("{rest: [Ralph](who) rests} {rest: and [Megan](who)}", [("rest", "who=Ralph"), ("rest", "who=Megan")]),
        (
            "{check: [luck](tested) for [Ralph](who), [wisdom](tested) for [Megan](who)}",
            [("check", "tested=luck", "who=Ralph"), ("check", "tested=wisdom", "who=Megan")],
        ),
        (
            "{give: [Megan](who) finds a [bell](thing), [2](amount) [nails](thing)}",
            [("give", "who=Megan", "thing=bell"), ("give", "amount=2", "thing=nails")],
        ),
        (
            "{add: [Skab](name), [club](thing) [1d6](value), [AC](field) [9](value)}",
            [("add", "name=Skab", "void=club", "void=1d6", "field=AC", "value=9"), ("give", "thing=club", "value=1d6")],
        ),
        (
            "{give: [he](who) has [AC](field) [9](value) and a [club](thing)}",
            [("set", "who=he", "field=AC", "value=9"), ("give", "thing=club")],
        ),
    ],
)
def test_marks_are_made_whole(written, requests):
    assert mended(written) == requests
