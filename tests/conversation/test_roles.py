"""What a player may do and see, and secret rolls."""

import json

import pytest

from assistant import HenchmanError


@pytest.fixture
def table(seat):
    return seat(changes={"Megan": {"player": "one"}, "Ralph": {"player": "two"}, "Giant": {"hp": 4321, "ac": 77}})


def play(table, words):
    return table.say(words, speaker="one", role="player")


def test_i_is_the_speakers_own_character(table):
    table.say("Ralph is up")
    assert play(table, "I try harder on a luck check").rulings[0]["who"] == "Megan"


@pytest.mark.parametrize(
    "words",
    [
        "Ralph tries harder on a luck check",
        "everyone make a luck save",
        "set Megan's AC to 30",
        "Megan heals 5",
        "the giant takes 9",
        "undo",
        "remove the giant",
        "show me the giant",
        "what are my odds of hitting the giant?",
        "what happens if the giant takes 9?",
    ],
)
def test_a_player_is_refused(table, words):
    table.say("Megan takes 3")
    before = table.sheets()
    reply = play(table, words)
    assert (reply.status, table.sheets()) == ("refused", before)


def test_no_reply_to_a_player_gives_away_a_foes_sheet(table):
    table.say("the giant takes 2")
    table.say("set the giant's wear to 1234")
    seen = [
        play(table, words).to_dict()
        for words in ("say that again", "why?", "I attack the giant", "why?", "who is here?")
    ]
    seen += table._host.history("player")
    assert seen[2]["rulings"][0]["against"] == "Giant"
    assert not [figure for figure in ("4321", "1234", " 77") if figure in json.dumps(seen)]


def test_a_secret_roll_is_neither_spoken_nor_shown_to_players(table, dice):
    dice.next(d20=[2], d6=[5])
    reply = table.say("secretly roll wisdom for Zitto", request_id="hidden")
    assert (reply.rulings[0]["secret"], reply.rulings[0]["strength"]) == (True, 18)
    for spoken in (reply.speech, table.say("why?").speech, table.say("say that again").speech):
        assert "Zitto" not in spoken
    seen = [play(table, words).to_dict() for words in ("why?", "say that again", "again")]
    seen += [table.say("x", role="player", request_id="hidden").to_dict(), *table._host.history("player")]
    assert "wisdom" not in json.dumps(seen).lower()


def test_a_request_sent_twice_is_done_once(table):
    first = table.say("Ralph takes 2", request_id="r1")
    assert table.say("Ralph takes 2", request_id="r1") == first
    assert table.sheet("Ralph")["wear"] == 2


def test_an_unknown_role_is_an_error(table):
    with pytest.raises(HenchmanError, match="role"):
        table.say("roll a d6", role="king")
