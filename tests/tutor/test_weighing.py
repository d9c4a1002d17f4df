"""Whether to try harder, push, or play it safe."""

import pytest


def chances(reply):
    return [choice["chance"] for choice in reply.rulings[0]["choices"]]


def odds(table, words):
    return table.say(f"what are the odds {words}?").rulings[0]["chance"]


def test_each_effort_has_its_odds_cost_and_crash(table, dice):
    before = table.sheets()
    reply = table.say("should Ralph try harder on a hard dexterity check?")
    choices, check = reply.rulings[0]["choices"], "of a hard dexterity check for Ralph"
    assert chances(reply) == [odds(table, check + how) for how in ("", " if he tries harder", " if he tries hardest")]
    assert [choice["cost"] for choice in choices] == ["", "1 wear", "2 wear"]
    assert choices[0]["disaster"] > choices[1]["disaster"] > choices[2]["disaster"] > 0
    assert [bar["chance"] for bar in reply.parts[0]["bars"][:3]] == chances(reply)
    assert (table.sheets(), dice.rolled) == (before, [])


def test_it_is_about_the_roll_in_hand(table):
    plain = odds(table, "that Ralph hits Orc 1")
    assert chances(table.say("should he try harder?"))[0] == plain


def test_with_no_roll_in_hand_it_asks_or_explains(table):
    assert table.say("is it worth trying harder?").rulings[0]["topic"] == "try-hard"
    assert table.say("should Ralph try harder?").status == "asked"
    assert len(chances(table.say("dexterity"))) == 3


def test_a_save_has_no_choice(table):
    assert "saving throw" in table.say("should Ralph try harder on a luck save?").text


def test_a_player_cannot_weigh_a_foes_roll(table):
    table.say("Orc 1 makes a muscle check")
    for words in ("should Orc 1 try harder on a muscle check?", "is it worth trying harder?"):
        reply = table.say(words, speaker="Ann", role="player")
        assert "%" not in reply.text and not any("chance" in ruling for ruling in reply.rulings)


def test_trying_hard_costs_pow(seat):
    table = seat("agama")
    reply = table.say("should Grudge try hard on a hard muscle check?")
    assert chances(reply)[1] == odds(table, "of a hard muscle check for Grudge if he tries hard") < chances(reply)[0]
    assert "fewer, bigger dice" in reply.text
    assert "1 pow" in reply.text and not reply.changes


def test_a_push_is_a_second_chance_beforehand_and_the_only_one_after(seat):
    table = seat("dragonbane", party="sample")
    assert chances(table.say("should Tilda push on acrobatics?")) == pytest.approx([0.6, 0.6 + 0.35 * 0.6])
    table.say("Tilda rolled a 16 on acrobatics")
    assert chances(table.say("should she push it?")) == pytest.approx([0, 0.6])
    assert table.sheet("Tilda")["conditions"] == []
    assert table.say("push it, angry").changes
