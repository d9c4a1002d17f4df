"""Mojo pools, and what they buy."""

import pytest


def left(table, name):
    return table.say(f"how much mojo does {name} have?").rulings[0].get("total")


@pytest.fixture
def table(seat):
    table = seat(changes={"Megan": {"player": "Ann"}, "Ralph": {"player": "Bo"}, "Zitto": {"player": "Bo"}})
    for text in ("Megan has 9 mojo", "Ralph has 5 mojo"):
        assert table.say(text).status == "done"
    return table


def test_one_player_has_one_pool(table, dice):
    dice.next(d6=[1] * 4 + [2] * 4 + [3] * 4)
    reply = table.say("roll mojo for the table")
    assert [(ruling["pool"], ruling["total"]) for ruling in reply.rulings] == [("Ann", 4), ("Bo", 8), ("DM", 12)]
    assert {"who": "Bo", "field": "mojo", "from": 5, "to": 8} in reply.changes
    assert left(table, "Zitto") == 8


def test_an_untracked_pool_pays_for_anything(seat):
    table = seat(changes={"Zitto": {"conditions": ["dead"], "tear": 10}})
    spend = table.say("Megan spends mojo to resurrect Zitto").rulings[0]
    assert spend["cost"] == 7 and "total" not in spend
    assert table.sheet("Zitto")["conditions"] == []
    assert table.say("Megan spends mojo to resurrect Ralph").status == "refused"


def test_a_fudged_attack_takes_back_its_damage_and_undo_refunds_it(table, dice):
    dice.next(d20=[2], d6=[1], d10=[6, 1], d4=[1])
    table.say("Ralph attacks Orc 1")
    assert table.sheet("Orc 1")["wear"] == 6
    dice.next(d20=[3], d6=[6])
    assert table.say("Ralph spends a mojo to reroll that").rulings[1]["outcome"] == "miss"
    assert (table.sheet("Orc 1")["wear"], left(table, "Ralph")) == (0, 4)
    table.say("undo")
    assert (table.sheet("Orc 1")["wear"], left(table, "Ralph")) == (6, 5)


def test_a_fudge_keeps_what_rising_above_bought_and_charges_it_once(table, dice):
    dice.next(d20=[3, 2], d6=[1, 1])
    table.say("Ralph spends 2 mojo to rise above on a luck check")
    assert table.say("Ralph fudges it").rulings[-1]["strength"] == 9 + 4 + 1
    assert left(table, "Ralph") == 2


def test_a_fudge_rerolls_one_character_of_a_group(table, dice):
    dice.next(d20=[3, 3, 3, 2], d6=[1, 1, 1, 6])
    table.say("everyone make a luck save")
    reply = table.say("Megan spends a mojo to reroll Ralph's save")
    assert [ruling.get("strength") for ruling in reply.rulings] == [None, 12, 15, 11]
    assert (left(table, "Megan"), left(table, "Ralph")) == (8, 5)


def test_a_fudge_never_reaches_back_past_plain_dice(table):
    table.say("Ralph, easy muscle check")
    table.say("roll 3d6")
    assert table.say("Ralph spends a mojo to reroll that").status == "refused"


def test_rising_above_mends_a_failure_and_otherwise_waits_for_the_next_roll(table, dice):
    dice.next(d20=[2, 2, 2], d6=[2, 1, 1])
    table.say("Ralph, luck check")
    assert table.say("Ralph spends a mojo to rise above").rulings[-1]["strength"] == 13
    assert len(table.say("Ralph spends 2 mojo to rise above").rulings) == 1
    assert [table.say("Ralph, luck check").rulings[-1]["strength"] for _ in range(2)] == [14, 10]
    assert left(table, "Ralph") == 2


def test_the_bonus_that_mojo_buys_is_not_added_twice(table, dice):
    dice.next(d20=[2], d6=[1])
    assert table.say("Ralph, luck check, he spends a mojo for +2").rulings[-1]["strength"] == 9 + 2 + 1


def test_having_got_mojo_sets_the_pool_and_getting_it_adds(table):
    assert [table.say(text).rulings[0]["total"] for text in ("Ralph's got 7 mojo", "Ralph gets a mojo")] == [7, 8]


def test_players_can_pool_their_mojo(table):
    assert table.say("Megan spends mojo on an act of god").status == "refused"
    reply = table.say("Megan and Ralph pool their mojo for an act of god")
    assert [(ruling["cost"], ruling["total"]) for ruling in reply.rulings] == [(7, 2), (5, 0)]


def test_mojo_for_nothing_in_particular_brings_a_question(table):
    assert table.say("Megan spends some mojo").status == "asked"
    assert table.say("a premonition").rulings[0]["total"] == 6


@pytest.mark.parametrize(
    "text", ["Megan spends mojo on a premonition", "the DM spends mojo on a premonition", "Ralph has 20 mojo"]
)
def test_a_player_touches_no_pool_but_to_spend_their_own(table, text):
    assert table.say(text, speaker="Bo", role="player").status == "refused"
    assert table.say("Ralph spends mojo on a premonition", speaker="Bo", role="player").rulings[0]["total"] == 2
