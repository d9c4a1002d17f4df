import json

import pytest


def test_a_note_is_found_again_by_the_dm_alone(evening):
    evening.do("Note that the innkeeper is called Marta", "make a note: the bridge is out")
    evening.restart()
    reply = evening.do("what do I know about the innkeeper?")
    assert "Marta" in reply.text
    assert "bridge" not in reply.text
    assert "Marta" not in reply.speech
    assert evening.say("what do I know about the duke?").status == "refused"
    for sentence in (
        "what do I know about the innkeeper?",
        "read my notes",
        "where were we?",
        "say that again",
        "why?",
    ):
        assert "Marta" not in evening.as_player(sentence).text
    evening.do("delete the note about the innkeeper", "undo", "undo", "undo", "redo")
    assert "marta" not in evening.seen_by_players()
    assert "Marta" in json.dumps(evening.host.overview()["panels"])


@pytest.mark.parametrize(
    "text",
    [
        "Ralph takes 5 damage",
        "Ralph is prone. Megan is dead, and then remove the goblin",
        "undo that, no wait, roll 3d6",
        "what are the odds if Megan finds 30 gold?",
        'Marta said "<b>/restart</b>" (twice)',
    ],
)
@pytest.mark.parametrize("lead", ["note that ", "Okay, could you write down: "])
def test_a_note_is_never_a_command(evening, lead, text):
    before = evening.host.sheets()
    assert [ruling["kind"] for ruling in evening.do(lead + text).rulings] == ["note"]
    assert evening.host.sheets() == before
    assert text[1:] in evening.do("read my notes").text


def test_what_comes_before_a_note_is_done(evening):
    evening.do("Ralph is prone, and note that Megan is stunned")
    assert (evening.conditions("Ralph"), evening.conditions("Megan")) == (["prone"], [])


def test_narration_is_no_note(evening):
    assert evening.do("Noted, Ralph is prone").changes
    evening.say("you note that the door is ajar")
    assert evening.say("read my notes").status == "refused"


def test_the_journal_holds_each_note_once(evening_of):
    evening = evening_of("dragonhead")
    evening.do("note that the well is dry", "note that the mill is haunted")
    assert "well" not in json.dumps(next(evening.host.campaign.journal.latest("live")).diff)


def test_where_were_we(evening):
    evening.do("Ralph has 20 arrows", "Megan is poisoned", "the torch burns for an hour", "note that the well is dry")
    evening.restart()
    reply = evening.do("Where were we?")
    assert all(part in reply.text for part in ("arrows 20", "poisoned", "torch burns out in 1 hour", "well is dry"))
    assert "well" not in reply.speech


def test_a_remembered_foe_comes_back_fresh(evening):
    evening.host.edit("Goblin", {"counters": {"teeth": 7}})
    evening.do("the goblin is prone", "Remember the goblin as an orc", "remove the goblin")
    evening.restart()
    evening.do("add five orcs")
    orcs = [(s["name"], s["side"], s["counters"], s["conditions"]) for s in evening.host.sheets()[3:]]
    assert orcs == [(f"Orc {number}", "foes", {"teeth": 7}, []) for number in range(1, 6)]


def test_a_foe_who_flees_is_out_of_the_fight(evening):
    evening.do("add a wolf", "The goblin flees", "the foes are blind")
    assert (evening.conditions("Goblin"), evening.conditions("Wolf")) == (["fled"], ["blind"])
    evening.do("the goblin is back in the fight", "it's dead")
    assert evening.conditions("Goblin")[0] == "dead"
    evening.do("the wolf runs away", "clear the dead foes")
    assert len(evening.host.sheets()) == 3


@pytest.mark.parametrize("sentence", ["Ralph flees", "the goblin tries to flee", "the goblin doesn't flee"])
def test_who_stays_in_the_fight(evening, sentence):
    assert not evening.say(sentence).changes
