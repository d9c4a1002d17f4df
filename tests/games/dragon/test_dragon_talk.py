"""What Dragon's first scene and page promise."""

from pathlib import Path

import pytest

from assistant.games.dragon import GAME

PAGE = (Path(__file__).parents[3] / "docs" / "games" / "dragon.md").read_text()


@pytest.fixture
def sample(seat):
    return seat(GAME.name, party="sample")


@pytest.mark.parametrize("face", [1, 7, 10])
def test_the_first_scene_survives_any_roll(sample, dice, face):
    dice.next(d10=[face] * 99)
    replies = (sample.say(sentence) for _, sentence in GAME.first_scene)
    assert [reply.text for reply in replies if reply.status != "done"] == []


def test_the_page_quotes_real_replies(sample, dice):
    dice.next(d10=[2, 5, 5, 8, 1, 6, 9, 8, 3, 7, 2, 7, 6, 1, 4, 9, 3, 2, 2, 8, 9, 5, 7, 1, 3, 10])
    turns = [turn.partition("\n") for turn in PAGE.split("```")[1].split("\n> ")[1:]]
    assert turns
    assert [sample.say(said).text for said, _, _ in turns] == [reply.strip() for _, _, reply in turns]


def test_whos_up_draws_the_ten_rounds(seat):
    table = seat("dragon", {"Mei": {"phases": [1, 4]}, "Warlord": {"phases": [10]}})
    party, foes = table.say("Who's up?").parts[0]["panels"]
    assert party["rows"] == [["Mei", *"●··●······"]]
    assert (foes["rows"], foes["public"]) == ([["Warlord", *"·········●"]], False)


def test_a_skill_that_no_sheet_has_can_be_set(sample):
    assert sample.say("Mei has Tea Ceremony 2").status == "done"
    assert sample.sheet("Mei")["skills"]["tea ceremony"] == 2
