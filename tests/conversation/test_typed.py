"""A typed request has the same permissions, journal, questions and undo as speech."""

import pytest

from assistant.host import Host

HARM = {"move": "damage", "request": {"who": ["Ralph"], "amount": "4"}}
CHECK = {"move": "check", "request": {"who": ["Ralph"], "ability": "luck"}}


@pytest.fixture
def host(seat) -> Host:
    return seat(changes={"Ralph": {"player": "Sam"}})._host


def test_it_can_be_corrected_and_undone_in_words(host):
    assert host.do([HARM], "Ralph takes 4").changes == [{"who": "Ralph", "field": "wear", "from": 0, "to": 4}]
    host.say("make that 2")
    assert host.sheet("Ralph")["wear"] == 2
    host.say("undo the last 2")
    assert host.sheet("Ralph")["wear"] == 0


def test_a_player_has_only_their_own_rights(host):
    statuses = [
        host.do([order], speaker=who, role="player").status
        for order, who in [(CHECK, "Sam"), (CHECK, "Jo"), (HARM, "Sam")]
    ]
    assert statuses == ["done", "refused", "refused"]


def test_a_second_tap_does_nothing(host):
    first, second = (host.do([HARM], request_id="tap") for _ in range(2))
    assert (first.text, host.sheet("Ralph")["wear"]) == (second.text, 4)


def test_what_is_missing_is_asked_for(host):
    assert host.do([{"move": "check", "request": {"who": ["Ralph"]}}]).status == "asked"
    assert host.say("luck").rulings[0]["tested"] == "luck"


@pytest.mark.parametrize(
    "bad",
    [
        {"move": "juggle"},
        {"move": "damage", "request": {"who": ["Nobody"], "amount": "4"}},
        {"move": "damage", "request": {"who": ["Ralph"], "amount": "4", "colour": "red"}},
        {"move": "check", "request": {"who": ["Ralph"], "ability": "luck", "effort": "lots"}},
    ],
)
def test_a_bad_one_is_refused_with_the_rest_of_its_turn(host, bad):
    assert (host.do([HARM, bad]).status, host.sheet("Ralph")["wear"]) == ("refused", 0)


def test_a_figure_given_both_whole_and_in_parts_is_refused(seat, do):
    reply = do(seat("dragonbane"), "add", names=["Gnoll"], figures={"skills": 10, "skills.evade": 8})
    assert (reply.status, "Skills can't be 10" in reply.text) == ("refused", True)
