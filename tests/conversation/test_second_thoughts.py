"""Corrections, follow-ups, undo and repeats."""

import pytest


def harm(table):
    return {sheet["name"]: (sheet["wear"], sheet["tear"]) for sheet in table.sheets() if sheet["wear"]}


@pytest.mark.parametrize(
    ("correction", "result"),
    [
        ("no, that was Megan", {"Megan": (4, 2)}),
        ("make that 2", {"Ralph": (2, 1)}),
        ("it was blunt", {"Ralph": (4, 1)}),
        ("not 4, 6", {"Ralph": (6, 3)}),
        ("oops, I meant Megan takes 2 piercing", {"Megan": (2, 2)}),
        ("undo that, Zitto takes 1", {"Zitto": (1, 0)}),
    ],
)
def test_a_correction_replaces_the_last_turn_and_can_be_undone(table, correction, result):
    table.say("Ralph takes 4 sharp")
    assert table.say(correction).status == "done"
    assert harm(table) == result
    table.say("undo")
    assert harm(table) == {"Ralph": (4, 2)}


def test_a_corrected_roll_keeps_its_dice_and_pays_once(table, dice):
    dice.next(d20=[4, 6], d6=[3])
    table.say("Ralph tries harder on a dexterity check")
    dice.next()
    ruling = table.say("that should have been hard").rulings[0]
    assert (ruling["strength"], dice.rolled, table.sheet("Ralph")["wear"]) == (11, [], 1)


def test_a_correction_finds_its_request_among_several(table):
    table.say("Ralph takes 4 sharp and Megan makes a luck save")
    reply = table.say("sorry, make that 2")
    assert [ruling["who"] for ruling in reply.rulings] == ["Ralph", "Megan"]
    assert harm(table) == {"Ralph": (2, 1)}


def test_a_bare_no_before_the_same_move_is_a_correction(table):
    table.say("Zitto takes 2")
    assert table.say("no, Ralph takes 2").text.startswith("Corrected.")
    assert harm(table) == {"Ralph": (2, 0)}


@pytest.mark.parametrize(("words", "who"), [("again", "Ralph"), ("same for Zitto", "Zitto"), ("Megan too", "Megan")])
def test_a_follow_up_rolls_afresh(table, dice, words, who):
    table.say("Ralph, hard wisdom check")
    dice.next(d20=[2], d6=[1])
    ruling = table.say(words).rulings[0]
    assert (ruling["who"], ruling["strength"]) == (who, table.sheet(who)["abilities"]["wisdom"] - 4 + 1)


def test_odds_can_be_followed_up_and_then_rolled(table):
    table.say("what are Megan's odds on a wisdom check?")
    assert [(r["kind"], r["who"]) for r in table.say("what about Zitto?").rulings] == [("odds", "Zitto")]
    assert [(r["kind"], r["who"]) for r in table.say("okay, roll it").rulings] == [("check", "Zitto")]


def test_say_that_again_rolls_nothing(table, dice):
    first = table.say("Ralph, luck check")
    dice.next()
    again = table.say("say that again")
    assert (again.text, again.speech, dice.rolled) == (first.text, first.speech, [])


def test_several_requests_are_all_or_none_and_undone_as_one(seat):
    table = seat(changes={"Zitto": {"conditions": ["dead"]}})
    assert table.say("Ralph takes 2 and Zitto takes a rest").status == "refused"
    assert harm(table) == {}
    table.say("Ralph takes 2, Megan 3")
    table.say("how is Ralph doing?")
    table.say("undo")
    assert harm(table) == {}


def test_a_new_turn_ends_redo(table):
    for words in ("Ralph takes 2", "undo", "Megan takes 1"):
        table.say(words)
    assert table.say("redo").status == "refused"


def test_a_roll_given_to_someone_else_keeps_its_dice(table, dice):
    first = table.say("Ralph tries harder on a dexterity check").rulings[0]
    dice.next()
    second = table.say("no, that was Megan").rulings[0]
    assert (second["who"], second["dice"], dice.rolled) == ("Megan", first["dice"], [])
    assert harm(table) == {"Megan": (1, 0)}


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("Ralph takes 4 blunt. Sorry, 2.", {"Ralph": 2}),
        ("3 damage to Zitto. Sorry, to Ralph.", {"Ralph": 3}),
        ("2 damage to Megan, or rather to Zitto", {"Zitto": 2}),
        ("3 damage to orc 1, no, 2", {"Orc 2": 3}),
    ],
)
def test_a_second_thought_in_one_breath_replaces_the_first(table, words, result):
    table.say(words)
    assert {name: wear for name, (wear, _) in harm(table).items()} == result
