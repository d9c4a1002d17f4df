"""The one binder, on turns that come already marked, so that no reading is in the way."""

import pytest

from assistant.conversation.talk import Asker
from assistant.conversation.turn import take_turn
from assistant.language import corpus
from assistant.language.slots import heard_in
from assistant.training.casting import sentence_of


@pytest.fixture
def say(table):
    def marked(written, *confidences):
        line, seat = corpus.parse(written), table._host._seat
        sentence = sentence_of(line.text, seat.campaign.game, seat.roster())
        marks = line.marks(sentence.words)
        marks = [m._replace(confidence=sure) for m, sure in zip(marks, confidences or [1] * len(marks), strict=True)]
        return take_turn(seat, heard_in(sentence, marks), Asker(overheard="overheard" in line.context), line.text)

    return marked


def rollers(reply):
    return [(ruling["who"], ruling.get("against")) for ruling in reply.rulings if "dice" in ruling]


def test_a_group_is_dealt_out_among_its_targets(say):
    reply = say(
        "{attack: the [orcs](who) attack}: {attack: [one](who) on [Megan](target)}, "
        "{attack: the [other](who) on the [wizard](target)}"
    )
    assert rollers(reply) == [("Orc 1", "Megan"), ("Orc 2", "Zitto")]


def test_a_modifier_is_only_for_the_one_that_it_was_said_of(say, dice):
    dice.next(d20=[2, 2, 2], d6=[1, 1, 1])
    plain = {r["who"]: r["strength"] for r in say("{check: [everyone](who) roll [luck](tested)}").rulings}
    dice.next(d20=[2, 2, 2], d6=[1, 1, 1])
    reply = say("{check: [everyone](who) roll [luck](tested)}, {modify: [hard](option) for [Ralph](who)}")
    assert {r["who"]: r["strength"] - plain[r["who"]] for r in reply.rulings} == {"Megan": 0, "Ralph": -4, "Zitto": 0}


def test_a_figure_with_no_place_stops_the_whole_turn(say, table):
    reply = say(
        "{damage: [Megan](who) takes [2](amount)}, {damage: [Ralph](who) takes [3](amount) and [5](amount) wibbles}"
    )
    assert (reply.status, "'5 wibbles'" in reply.text, table.sheet("Megan")["wear"]) == ("asked", True, 0)


@pytest.mark.parametrize(("confidence", "status"), [(0.9, "done"), (0.45, "asked"), (0.1, "refused")])
def test_it_acts_only_when_sure(say, confidence, status):
    assert say("{damage: [Ralph](who) takes [3](amount)}", confidence).status == status


def test_story_that_might_have_been_a_request_is_named_and_lends_its_subject(say):
    reply = say("{flee: [Zitto](who) darts off}, so {check: [luck](tested) check}", 0.3, 0.9)
    assert (rollers(reply), "I took 'Zitto darts off' for story" in reply.text) == ([("Zitto", None)], True)


def test_a_price_with_no_goods_is_paid(say, table):
    say("{give: [Megan](who) has [20](amount) [silver](thing)}")
    say("{buy: [Megan](who) stands a round for [5 silver](price)}")
    assert table.sheet("Megan")["counters"] == {"silver": 15}


def test_a_bare_figure_is_for_the_field_before(say, table):
    say("{set: [Megan](who) is on [5](value) [wear](field)}, {set: [Ralph](who) on [7](value)}")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph")] == [5, 7]


def test_a_hero_whom_the_reader_passed_over_is_not_taken_for_the_one_before(say, table):
    say("{damage: [Megan](who) takes [2](amount)}, {damage: Ralph takes [3](amount)}")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph")] == [2, 3]
    reply = say("{check: [Megan](who) rolls [luck](tested)}, {save: and [spirit](tested) for the wizard}")
    assert (reply.status, reply.choices) == ("asked", ["Megan", "Zitto"])


def test_how_stated_damage_came_about_is_story(say, table):
    reply = say("{damage: [Ralph](who) takes [3](amount)} as {attack: [it](who) raps him with a [ladle](thing)}")
    assert (reply.status, rollers(reply), table.sheet("Ralph")["wear"]) == ("done", [], 3)


def test_an_ordinal_is_no_count(say, table):
    assert [change["who"] for change in say("{add: a [third](amount) [orc](name) arrives}").changes] == ["Orc 3"]


def test_a_sum_may_name_what_it_is_paid_for(say, table):
    say("{give: [Megan](who) gets the [40](amount) [gold prize](thing)} {give: and [2](amount) [gold cups](thing)}")
    assert table.sheet("Megan")["counters"] == {"gold": 40}


def test_things_counted_are_no_healing(say):
    assert say("{heal: [Ralph](who) gets [2](amount) of his [darts](thing) back}").status == "asked"


def test_they_are_the_newcomers_for_gear_and_the_party_for_rewards(say, table):
    say("{add: add [two](amount) [cultists](name)}")
    assert {
        change["who"] for change in say("{give: [they](who) have [3](amount) [torches](thing) [each](option)}").changes
    } == {"Cultist 1", "Cultist 2"}
    say("{roll: roll a [d6](amount)}")
    assert {change["who"] for change in say("{xp: give [them all](who) [50](amount) xp}").changes} == {
        "Megan",
        "Ralph",
        "Zitto",
    }


@pytest.mark.parametrize(
    ("who", "hurt"), [("you", ["Ralph"]), ("Megan", ["Megan"]), ("it", []), ("he", []), ("troll", [])]
)
def test_overheard_harm_must_say_whose_it_is(say, who, hurt):
    say("{spotlight: [Ralph](who) is up}")
    assert [change["who"] for change in say(f"@overheard {{damage: [3](amount) to [{who}](who)}}").changes] == hurt
