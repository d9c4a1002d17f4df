"""Open questions: what answers one, and what never does."""

import pytest


def wear(table):
    return {sheet["name"]: sheet["wear"] for sheet in table.sheets() if sheet["wear"]}


@pytest.mark.parametrize(
    ("answer", "hurt"),
    [
        ("the second one", {"Orc 1": 1, "Orc 2": 3}),
        ("two", {"Orc 1": 1, "Orc 2": 3}),
        ("uh, orc two please", {"Orc 1": 1, "Orc 2": 3}),
        ("the other one", {"Orc 1": 1, "Orc 2": 3}),
        ("the wounded one", {"Orc 1": 4}),
        ("both", {"Orc 1": 4, "Orc 2": 3}),
        ("never mind", {"Orc 1": 1}),
        ("Megan takes 2", {"Orc 1": 1, "Megan": 2}),
        ("Megan takes 3 steps back", {"Orc 1": 1}),
        ("Orc 2 glares at Megan", {"Orc 1": 1}),
    ],
)
def test_which_one(table, answer, hurt):
    table.say("Orc 1 takes 1")
    asked = table.say("the orc takes 3")
    assert (asked.status, asked.choices) == ("asked", ["Orc 1", "Orc 2"])
    table.say(answer)
    assert wear(table) == hurt


def test_an_answer_may_bring_more_details(table):
    assert table.say("Megan takes some damage").status == "asked"
    table.say("four, sharp")
    assert (table.sheet("Megan")["wear"], table.sheet("Megan")["tear"]) == (4, 2)


@pytest.mark.parametrize(
    ("answer", "hurt"),
    [("yes", {"Ralph": 4}), ("no", {}), ("no, make it 2", {"Ralph": 2}), ("Ralph owns 20 goats", {})],
)
def test_a_confirmation(table, answer, hurt):
    assert table.say("Ralph might take 4 damage").status == "asked"
    table.say(answer)
    assert wear(table) == hurt


def test_a_look_leaves_a_question_open_but_not_a_confirmation(table):
    table.say("the orc takes 3")
    table.say("show me Orc 1")
    table.say("Orc 2")
    assert wear(table) == {"Orc 2": 3}
    table.say("Ralph might take 4 damage")
    table.say("show me Ralph")
    assert table.say("yes").status == "refused"


def test_a_request_is_no_name(table):
    assert table.say("add a new character").status == "asked"
    assert table.say("roll 2d6").rulings[0]["kind"] == "roll"
    assert len(table.sheets()) == 6


def test_each_speaker_has_their_own_question(table):
    table.say("the orc takes 3", speaker="one")
    table.say("the second one", speaker="two")
    assert wear(table) == {}
    table.say("the second one", speaker="one")
    assert wear(table) == {"Orc 2": 3}


def test_overheard_chatter_leaves_the_question_open(table):
    table.say("the orc takes 3")
    assert table.say("no one likes that orc anyway, honestly", overheard=True).status == "ignored"
    assert table.say("orc two", overheard=True).status == "done"
    assert wear(table) == {"Orc 2": 3}


def test_nothing_is_rolled_or_changed_until_every_request_is_whole(table, dice):
    assert table.say("Ralph makes a luck check, then the orc takes 3").status == "asked"
    assert dice.rolled == []
    assert [ruling["who"] for ruling in table.say("the first one").rulings] == ["Ralph", "Orc 1"]
    assert "Ralph makes a luck check" in table.say("undo").text


def test_what_came_with_one_answer_is_not_asked_for_next(seat):
    table = seat(changes={"Ralph": {"attacks": []}})
    assert table.say("Ralph attacks the giant").status == "asked"
    assert table.say("1d8 sharp").status == "done"
    assert [(attack["damage"], attack["type"]) for attack in table.sheet("Ralph")["attacks"]] == [("1d8", "sharp")]
