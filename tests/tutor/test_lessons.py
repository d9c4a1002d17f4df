"""The guided first scene."""

import re
import time

import pytest

from assistant import Table, games
from assistant.conversation import lessons


def step(reply):
    return int(re.search(r"Practice step (\d+)", reply.text)[1])


@pytest.mark.parametrize("game", games.installed())
def test_a_lesson_plays_to_its_end_and_changes_nothing(seat, game):
    table = seat(game, party="sample")
    before, scene = table.sheets(), games.find(game).first_scene
    reply, steps = table.say("teach me"), []
    while "practice is over" not in reply.text:
        assert step(reply) not in steps, reply.text
        steps.append(step(reply))
        reply = table.say(scene[steps[-1] - 1][1])
        assert (reply.status, reply.changes) == ("done", []), reply.text
        assert reply.text.startswith("(Practice)") and reply.speech.startswith("In practice")
    assert len(steps) >= len(scene) - 2
    assert table.sheets() == before
    assert table.say("undo").status == "refused"


def test_a_step_takes_the_learners_own_words_and_waits_through_others(table):
    table.say("teach me")
    aside = table.say("Ralph takes 3")
    assert (step(aside), aside.rulings[0]["practice"][0]["kind"], table.sheet("Ralph")["wear"]) == (1, "damage", 0)
    assert step(table.say("how does armor work?")) == 1
    assert step(table.say("I need a dex check from Zitto")) == 2
    assert step(table.say("skip")) == 3
    assert step(table.say("teach me")) == 1


def test_a_question_inside_a_lesson_can_be_answered(table):
    table.say("teach me")
    assert table.say("Ralph, give me a check").status == "asked"
    assert step(table.say("dexterity")) == 2


@pytest.mark.parametrize("words", ["stop", "stop the lesson", "end the tutorial", "back to the real game"])
def test_after_stopping_words_count_again(table, words):
    table.say("teach me")
    assert "Practice is over" in table.say(words).text
    table.say("Ralph takes 3")
    assert table.sheet("Ralph")["wear"] == 3


def test_the_story_neither_starts_nor_stops_a_lesson(table):
    assert table.say("teach me", overheard=True).status == "ignored"
    assert table.say("teach me grappling").rulings[0]["topic"] == "grappling"
    table.say("teach me")
    table.say("Ralph stops")
    assert table.say("who wants pizza", overheard=True).status == "ignored"
    assert table.say("Ralph takes 3").text.startswith("(Practice)")


def test_each_speakers_lesson_is_their_own(table):
    ann, bo = ({"speaker": name, "role": "player"} for name in ("Ann", "Bo"))
    table.say("teach me", **ann)
    table.say("teach me", **bo)
    assert step(table.say("Ralph, give me a luck check", **ann)) == 2
    assert step(table.say("Ralph takes 1", **bo)) == 1
    table.say("Ralph takes 3")
    assert table.sheet("Ralph")["wear"] == 3


def test_a_lesson_survives_a_restart_and_a_repeated_request(tmp_path):
    with Table.open(tmp_path / "c.db", game="dragonhead") as table:
        table.say("teach me")
        first = table.say("Ralph, give me a dexterity check", request_id="a")
        assert table.say("Ralph, give me a dexterity check", request_id="a") == first
    with Table.open(tmp_path / "c.db") as table:
        assert step(table.say("why?")) == 3


def test_a_forgotten_lesson_closes_without_acting(table, monkeypatch):
    table.say("teach me")
    later = time.time() + lessons.LAPSES_AFTER + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert (table.say("Ralph takes 3").status, table.sheet("Ralph")["wear"]) == ("refused", 0)
    assert table.say("Ralph takes 3").changes


def test_a_step_that_cannot_be_played_is_passed_over(seat, dice):
    table = seat("dragonbane")
    table.say("teach me")
    assert step(table.say("Tilda rolled a 3 on acrobatics")) == 3  # a success can't be pushed
