"""The choice among readings at the sample table, with a stand-in for Whisper's opinion of the audio."""

import math
from dataclasses import replace
from functools import cache

import pytest

from assistant.voice.mending import Expectation, tidy
from assistant.voice.phrasing import Phrasing
from assistant.voice.slips import Lexicon
from assistant.voice.transcript import Token, Transcript
from assistant.voice.weighing import Reading, Weighing


def hearing(heard, losses=(), *, mean=-0.2, sure=0.6, choices=()):
    """Only the texts in `losses` fit the audio at all, besides its own."""
    losses, choices = {heard: 0.0, **dict(losses)}, dict(choices)
    tokens = [Token(f" {word}", choices.get(word, {f" {word}": sure})) for word in heard.split()]
    own = sum(math.log(max(token.choices.values())) for token in tokens)
    return Transcript(heard, tokens, mean, True, lambda text: own - losses.get(text, 30.0))


@pytest.fixture
def weigh(host):
    names, words = host.names(), host.words()
    table = Expectation(Lexicon(names, words), Phrasing(names, words), cache(host.sense), str)
    return lambda *hearings, overheard=False: Weighing(hearings, table, overheard=overheard).reading()


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Orc 2 takes 4 shark", "Orc 2 takes 4 sharp"),
        ("Ralph makes a lock check", "Ralph makes a luck check"),
        ("Awk 1 takes 4 plump", "Orc 1 takes 4 blunt"),
        ("Zeddo takes 3", "Zitto takes 3"),
        ("both opts attack Ralph", "both Orcs attack Ralph"),
        ("Ralph, lock picking", "Ralph, lockpicking"),
        ("Zitto stabs the giant with his decker", "Zitto stabs the giant with his dagger"),
        ("Zitto makes a waste them check", "Zitto makes a wisdom check"),
        ("Zitto stabs a talk 2", "Zitto stabs at Orc 2"),
        ("heart dexterity check for Zitto", "hard dexterity check for Zitto"),
        ("Megan attacks Orc 1, know the giant", "Megan attacks Orc 1, no the giant"),
    ],
)
def test_misheard_words_are_mended(weigh, heard, meant):
    assert weigh(hearing(heard, {meant: 0.5})) == Reading(meant, doubtful=False)


def test_a_request_that_is_surely_heard_costs_whisper_no_more_work(weigh):
    clear = hearing("Ralph takes 3 sharp and Megan makes a wisdom check", sure=0.95)
    reading = weigh(replace(clear, fit=pytest.fail))
    assert (reading.text, reading.settled) == (clear.text, True)


@pytest.mark.parametrize(
    ("heard", "sure", "settled"),
    [
        ("Ralph takes 3", 0.5, True),
        ("Ralph takes 3", 0.2, False),
        ("Ralph takes 3 from the parsnip", 0.5, False),
        ("Ralph trips over a parsnip and takes 3 blunt", 0.5, True),
        ("Ralph trips over a parsnip and takes 3 blunt", 0.35, False),
    ],
)
def test_an_odd_word_must_be_surer_than_a_usual_one(weigh, heard, sure, settled):
    assert weigh(hearing(heard, sure=sure)).settled is settled


def test_whisper_can_veto_a_reading_that_the_table_would_like(weigh):
    assert weigh(hearing("Ralph takes 4 shark", {"Ralph takes 4 sharp": 12})).text == "Ralph takes 4 shark"


def test_a_far_fetched_reading_is_doubtful_and_not_tried_on_overheard_talk(weigh):
    far = hearing("Zeddo takes 3", {"Zitto takes 3": 4})
    assert (weigh(far).text, weigh(far).doubtful) == ("Zitto takes 3", True)
    assert weigh(far, overheard=True).text == "Zeddo takes 3"


@pytest.mark.parametrize(
    ("heard", "liked"),
    [
        ("Gandalf takes 3", "Ralph takes 3"),
        ("Megan takes 3", "Ralph takes 3"),
        ("Ralph takes 13", "Ralph takes 30"),
        ("Zitto, deck save", "Zitto, dex"),
        ("Ralph doesn't take 3", "Ralph does take 3"),
    ],
)
def test_people_amounts_denials_and_whole_words_are_never_swapped_or_dropped(weigh, heard, liked):
    assert weigh(hearing(heard, {liked: -5})).text == heard


def test_a_number_that_whisper_did_not_hear_as_one_is_doubtful(weigh):
    reading = weigh(hearing("Ralph takes it sharp damage", {"Ralph takes eight sharp damage": 0}))
    assert (reading.text, reading.doubtful) == ("Ralph takes eight sharp damage", True)


def test_what_is_no_word_is_confirmed_unless_two_models_agree_on_it(weigh):
    odd = hearing("Ralph tries to outdrink them, give him a constitution check")
    assert (weigh(odd).doubtful, weigh(odd, odd).doubtful) == (True, False)


@pytest.mark.parametrize(
    ("heard", "doubtful"),
    [
        ("Ralph, Zitto 9 blunt", True),
        ("Ralph, Zitto and Megan, luck save", False),
        ("Ralph takes 3-0-5", True),
    ],
)
def test_a_run_of_names_or_numbers_is_doubtful(weigh, heard, doubtful):
    assert weigh(hearing(heard, sure=0.9)).doubtful is doubtful


def test_a_mumble_is_doubtful(weigh):
    assert weigh(hearing("Ralph takes 3", mean=-0.9)).doubtful


@pytest.mark.parametrize(("first_minds", "doubtful"), [(0.5, False), (9, True)])
def test_each_model_judges_the_others_words(weigh, first_minds, doubtful):
    one, other = "Megan makes a wisdom check", "Ralph makes a wisdom check"
    reading = weigh(hearing(one, {other: first_minds}), hearing(other, {one: 10}))
    assert reading == Reading(other, doubtful, {"Ralph": other, "Megan": one} if doubtful else {})


@pytest.mark.parametrize(
    ("choices", "rivals"),
    [
        ({" 13": 0.5, " 30": 0.4}, [30]),
        ({" 13": 0.5, " thirteen": 0.4, " 30": 0.05}, []),
        ({" 13": 0.4, " the": 0.3}, []),
    ],
)
def test_a_number_is_doubtful_only_against_another_number(choices, rivals):
    assert Token(" 13", choices).rival_numbers == rivals


def test_another_spelling_or_a_comma_is_no_rival():
    assert Token(" orc", {" orc": 0.4, " Orc": 0.3, ",": 0.3}).sureness == pytest.approx(1)
    assert Token(" 8", {" 8": 0.3, " eight": 0.3, " hit": 0.4}).sureness == pytest.approx(0.6)


def thirteen_or_thirty(heard, **options):
    return hearing(heard, sure=0.9, choices={"13": {" 13": 0.5, " 30": 0.4}}, **options)


def test_a_close_number_is_the_whole_question_unless_there_is_other_doubt(weigh):
    either = {"13": "Giant takes 13", "30": "Giant takes 30"}
    assert weigh(thirteen_or_thirty("Giant takes 13")) == Reading("Giant takes 13", True, either)
    assert weigh(thirteen_or_thirty("Giant takes 13", mean=-0.9)) == Reading("Giant takes 13", True)


def test_a_close_number_is_no_doubt_if_it_was_taken_back_or_a_second_hearing_is_sure(weigh):
    assert not weigh(thirteen_or_thirty("Giant takes 13 no wait 5")).doubtful
    assert not weigh(thirteen_or_thirty("Giant takes 13"), hearing("Giant takes 13", sure=0.9)).doubtful


@pytest.mark.parametrize(
    ("heard", "typed"),
    [
        ("roll to D6", "roll 2d6"),
        ("change the risk die to D8", "change the risk die to d8"),
        ("takes 5. No, 8, 4 blunt", "takes 5. No wait, 4 blunt"),
        ("takes 5, no, 8 blunt", "takes 5, no, 8 blunt"),
        ("3-D-8 sharp", "3d8 sharp"),
        ("takes 2wear and 3-tear", "takes 2 wear and 3 tear"),
        ("heal Orc 2x3", "heal Orc 2 by 3"),
        ("he'd 10 left, and 4 more", "he'd 10 left, and 4 more"),
    ],
)
def test_dice_and_amounts_are_respelt(heard, typed):
    assert tidy(heard) == typed


def test_a_stray_word_that_the_models_disagree_on_is_not_passed_over(weigh):
    meant, first, second = (f"{word} dexterity check for Zitto" for word in ("hard", "yard", "card"))
    losses = {meant: 8.5, first: 0.0, second: 0.0}
    reading = weigh(hearing(first, losses), hearing(second, losses))
    assert reading.doubtful or reading.text == meant


def test_what_the_larger_model_heard_is_not_lightly_overruled(weigh):
    first, second = "Ralph makes a luck check", "Ralph makes a luck save"
    assert weigh(hearing(first, {second: 3}), hearing(second, {first: 0})).either.keys() == {"check", "save"}
