"""What Loot's first scene and page promise."""

import re
from pathlib import Path

import pytest

from assistant import Table
from assistant.games.loot import GAME

PAGE = (Path(__file__).parents[3] / "docs" / "games" / "loot.md").read_text()


@pytest.fixture
def sample(seat):
    return seat(GAME.name, party="sample")


def play(table, dice, sentences, face):
    for sentence in sentences:
        dice.next(d12=[face] * 9, d8=[min(face, 8)] * 9)
        reply = table.say(sentence)
        assert reply.status == "done", (sentence, reply.text)


@pytest.mark.parametrize("face", [1, 3, 7, 12])
def test_the_first_scene_survives_any_slot(sample, dice, face):
    play(sample, dice, [sentence for _, sentence in GAME.first_scene], face)


def test_the_page_quotes_real_replies(sample, dice):
    dice.next(d12=[11, 2, 4, 3, 1], d10=[1], d6=[2, 6])
    quoted = re.findall(r"^> (.*)\n((?:[^\n`].*\n)+)", PAGE, re.MULTILINE)
    assert quoted
    assert [(said, sample.say(said).text + "\n") for said, _ in quoted] == quoted


def test_the_clock_the_map_and_the_fight_survive_a_restart_and_are_undone(tmp_path, sample):
    for sentence in [
        "Two trys pass",
        "The cellar is next to the storeroom",
        "Start a fight, foes first",
        "The Worm is done",
    ]:
        assert sample.say(sentence).status == "done"
    sample.close()
    with Table.open(tmp_path / "campaign-0.db") as table:
        assert table.say("What time is it?").rulings[0]["trys"] == 2
        assert table.say("How far is Wren from the cellar?").rulings[0]["outcome"] == "near"
        assert table.say("Whose turn?").rulings[0]["side"] == "party"
        table.say("undo")
        assert table.say("Whose turn?").rulings[0]["side"] == "foes"


def test_a_player_learns_nothing_of_a_foes_gear(seat, dice):
    table = seat("loot", {"Brom": {"player": "Sam"}})
    dice.next(d12=[1])
    replies = [
        table.say(sentence, speaker="Sam", role="player")
        for sentence in ["Brom attacks Goblin 2", "What's in Goblin 2's slot 1?", "Brom takes the club from Goblin 2"]
    ]
    assert replies[0].rulings[0]["outcome"] == "blocked"
    assert "pot helm" not in str([reply.to_dict() for reply in replies])
    assert table.sheet("Goblin 2")["slots"]["6"]["item"] == "club"
