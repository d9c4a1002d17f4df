"""Every topic's sentence to try, and "show me"."""

import random
from types import SimpleNamespace

import pytest

from assistant import games
from assistant.tutor import recasting
from assistant.tutor.topics import load_topics

TOPICS = [
    pytest.param(name, topic, id=f"{name}-{topic.id}")
    for name, game in games.installed().items()
    for topic in load_topics(game.folder / "rules").values()
]


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_a_topics_sentence_to_try_works(seat, game, topic):
    table = seat(game, party="sample")
    for sentence in topic.try_saying:
        reply = table.say(sentence)
        assert reply.status == "done" and reply.rulings[0]["kind"] != "rule", (sentence, reply.text)


@pytest.fixture
def own(seat):
    """Nobody here is in the sample party."""
    table = seat(party=None)
    table.say("add Brunna, spirit 17, muscle 9, 30 hit points")
    return table


def test_an_example_uses_the_askers_sheet_and_its_own_dice(own, dice):
    before = own.sheets()
    assert 'Try saying "Brunna tries harder' in own.say("how does trying hard work?").text
    reply = own.say("show me")
    [ruling] = reply.rulings
    assert (ruling["kind"], ruling["topic"], ruling["example"][0]["who"]) == ("rule", "try-hard", "Brunna")
    assert "Spirit 17" in reply.text and any(part["dice"] for part in reply.parts)
    assert (own.sheets(), reply.changes, dice.rolled) == (before, [], [])


def test_an_example_leaves_nothing_to_undo(table):
    table.say("Ralph takes 3")
    assert table.say("show me how grappling works").rulings[0]["topic"] == "grappling"
    table.say("undo")
    assert table.sheet("Ralph")["wear"] == 0


def test_a_player_sees_their_own_sheet_and_no_real_foe(seat):
    table = seat(changes={"Megan": {"player": "Ann"}, "Orc 2": {"abilities": {"muscle": 77}}})
    table.say("Ralph is up")
    reply = table.say("show me how grappling works", speaker="Ann", role="player")
    assert reply.rulings[0]["example"][0]["who"] == "Megan"
    assert "77" not in reply.text


def test_an_empty_campaign_hears_no_stranger_named(seat):
    table = seat(party=None)
    said = table.say("how does trying hard work?").text + table.say("show me").text
    assert "an example, with sample figures" in said and "Hero" in said and "Megan" not in said
    assert table.sheets() == []


def test_a_sheet_that_cannot_do_it_gives_way_to_sample_figures(seat):
    table = seat(party=None)
    table.say("add Brunna")
    said = table.say("show me how trying hard works").text
    assert "an example, with sample figures" in said and "Brunna" in said and "Megan" not in said


def test_an_example_plays_by_the_house_rules(table):
    table.say("house rule: initiative is 1d20")
    [ruling] = table.say("show me how initiative works").rulings
    assert ruling["example"][0]["dice"][0][0] == 20


@pytest.mark.parametrize("seed", range(4))
def test_a_parry_is_shown_against_a_hit(table, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr("assistant.dice.source.system_roll", lambda sides: chance.randint(1, sides))
    [ruling] = table.say("show me how parrying works").rulings
    assert [each["outcome"] for each in ruling["example"] if each["kind"] == "attack"] == ["hit"]


def test_show_me_needs_a_rule(table):
    assert table.say("show me").status == "refused"


def someone(name, pronoun, side="party"):
    return SimpleNamespace(name=name, pronoun=pronoun, side=side)


@pytest.mark.parametrize(
    ("pronoun", "expected"),
    [("she", "Wolf bites Ivy, she parries with her axe"), ("they", "Wolf bites Ivy, Ivy parries with their axe")],
)
def test_recasting_changes_names_and_pronouns(pronoun, expected):
    turn = "the troll bites Brom, he parries with his axe"
    parts = recasting.named_in([turn], [someone("Brom", "he"), someone("Troll", "it", "foes")])
    people = [someone("Al", "he"), someone("Ivy", pronoun), someone("Wolf", "it", "foes")]
    assert recasting.recast(turn, parts, recasting.cast(parts, people, "Ivy")) == expected
