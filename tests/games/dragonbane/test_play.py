"""Dragonbane at the table: its guided scene, its page, its odds, and what players and microphones may do."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from assistant.games.dragonbane import GAME

PAGE = Path(__file__).parents[3] / "docs" / "games" / "dragonbane.md"


@pytest.fixture
def table(seat):
    return seat("dragonbane", {"Tilda": {"player": "Ann"}})


@pytest.mark.parametrize("face", [1, 4, 20])
def test_the_first_scene_plays_through_whatever_the_dice(seat, dice, face):
    table = seat("dragonbane", party="sample")
    for _, sentence in GAME.first_scene:
        dice.next(**{f"d{sides}": [min(face, sides)] * 9 for sides in (4, 6, 8, 10, 12, 20)})
        reply = table.say(sentence)
        assert reply.status == "done", (sentence, reply.text)
        assert sentence == "Why?" or len(reply.speech.split()) <= 40, reply.speech


def test_the_pages_stretch_of_play_is_what_henchman_says(seat, dice):
    table = seat("dragonbane", party="sample")
    dice.next(d20=[17, 9, 6, 12, 5, 15, 7], d8=[7], d6=[5, 3, 4, 2, 5, 3, 2, 6], d12=[9])
    stretch = re.search(r"```text\n(.*?)```", PAGE.read_text(), re.DOTALL)[1]
    turns = [turn.strip().split("\n", 1) for turn in re.split(r"^> ", stretch, flags=re.MULTILINE)[1:]]
    assert len(turns) > 4
    assert [[said, table.say(said).text] for said, _ in turns] == turns


def test_the_odds_of_a_kill_equal_a_count_of_every_roll(table):
    def kills(count):
        rolls = list(product(range(1, 7), repeat=count))
        return Fraction(sum(sum(faces) - 1 >= 9 for faces in rolls), len(rolls))

    reply = table.say("what are the odds that Brenna hits goblin 1?")
    bars = {bar["label"]: bar["chance"] for bar in reply.parts[0]["bars"]}
    assert bars["0 HP"] == pytest.approx(float(kills(5) / 20 + kills(3) * 13 / 20))
    assert sum(bars.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("sentence", "hp"),
    [
        ("Brenna loses 5 hit points", 10),
        ("Brenna takes 5 hit points of damage", 10),
        ("Brenna takes 5 from the bite", 10),
        ("Brenna takes a hit for 5", 14),
        ("a falling rock hits Brenna for 5", 14),
        ("Brenna is hit for 5, ignoring armor", 10),
    ],
)
def test_armor_counts_only_for_a_hit(table, sentence, hp):
    table.say(sentence)
    assert table.sheet("Brenna")["hp"] == hp


def test_an_attack_with_no_attacker_never_turns_a_hero_on_a_friend(table):
    table.say("Tilda is up")
    assert table.say("attack Brenna").status == "asked"
    table.say("never mind")
    assert table.say("monster attack on Brenna").rulings[0]["who"] == "Troll"


def test_a_correction_replaces_a_boon_and_an_afterthought_adds_to_it(table):
    table.say("Tilda rolls sneaking with a boon")
    ruling = table.say("sorry, that should have been a bane").rulings[0]
    assert (len(ruling["boons"]), len(ruling["banes"])) == (0, 1)
    ruling = table.say("I forgot a boon").rulings[0]
    assert (len(ruling["boons"]), len(ruling["banes"])) == (1, 1)


def test_undo_takes_back_a_late_parry_and_leaves_the_hit(table, dice):
    dice.next(d20=[3, 3], d8=[8])
    table.say("goblin 1 attacks Brenna")
    table.say("Brenna parries")
    assert table.sheet("Brenna")["hp"] == 15
    table.say("undo")
    assert table.sheet("Brenna")["hp"] == 11


def test_why_names_the_rules_behind_a_roll(table):
    table.say("Brenna rolls sneaking")
    text = table.say("why?").text
    assert "base chance 5" in text
    assert "armor puts a bane" in text


def test_a_player_defends_and_pushes_only_for_their_own(table, dice):
    ann = {"speaker": "Ann", "role": "player"}
    dice.next(d20=[3, 19, 2, 19], d8=[8])
    table.say("goblin 1 attacks Tilda")
    assert "Swords 10" not in table.say("I dodge", **ann).text
    assert table.say("I push it, scared", **ann).status == "done"
    assert table.sheet("Tilda")["hp"] == 12
    table.say("Brenna rolls persuasion")
    assert table.say("Brenna pushes, angry", **ann).status == "refused"
    assert table.say("we take a shift rest", **ann).status == "refused"


@pytest.mark.parametrize(
    "talk", ["I need a rest after that", "my shift ends at six", "that was a demon of a week", "hand me those cards"]
)
def test_talk_in_the_games_words_is_ignored(table, talk):
    assert table.say(talk, overheard=True).status == "ignored"
