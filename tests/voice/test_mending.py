"""The search for a better reading, with a stand-in for the table's gauge and for Whisper's opinion."""

import re

import pytest

from assistant.conversation.gauging import Sense
from assistant.voice.mending import Mending, Reading, tidy
from assistant.voice.slips import Lexicon
from assistant.voice.transcript import Token, Transcript

LEXICON = Lexicon(
    ["Ralph", "Rolf", "Zitto", "Orc 1"],
    [
        "easy",
        "dex",
        "wear",
        "boon",
        "bane",
        "dazed",
        "next turn",
        "luck",
        "save",
        "check",
        "takes",
        "blunt",
        "wisdom",
        "hard",
    ],
)


def all_good(text):
    return Sense(1.0, (text,))


def read(heard, meant, *, loss=1.0, overheard=False, guesses=(), sureness=-0.2):
    """The table understands a text as far as it has the words of `meant`. Any change costs Whisper `loss`."""

    def sense(text):
        wanted, got = (set(re.findall(r"\w+", each.lower())) for each in (meant, text))
        return Sense(len(wanted & got) / len(wanted | got), (text,), frozenset(got - wanted))

    transcript = Transcript(heard, [], sureness, True, lambda text: -loss * (text != heard), lambda: list(guesses))
    return Mending(transcript, LEXICON, sense, str, overheard=overheard).reading()


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Ralph, decks check", "Ralph, dex check"),
        ("Ralph takes 2 where", "Ralph takes 2 wear"),
        ("with a boom", "with a boon"),
        ("with a vein", "with a bane"),
        ("Ralph is days", "Ralph is dazed"),
        ("Awk 1 takes 4 plump", "Orc 1 takes 4 blunt"),
        ("Zeddo takes 3", "Zitto takes 3"),
        ("Next time", "Next turn"),
        ("Lock safe for Zitto", "Luck save for Zitto"),
        ("Zitto, waste them", "Zitto, wisdom"),
        ("Ralph chicks", "Ralph checks"),
        ("an EZ check", "an easy check"),
        ("Ralph, I means it all", "Ralph, I mean Zitto"),
    ],
)
def test_misheard_words_are_mended(heard, meant):
    assert read(heard, meant) == Reading(meant, doubtful=False)


def test_words_that_are_understood_are_left_alone():
    assert read("Ralph sees where it went", "Ralph sees where it went").text == "Ralph sees where it went"


def test_whisper_can_veto_a_reading_that_the_table_would_like():
    assert read("Ralph, heart check", "Ralph, hard check", loss=12).text == "Ralph, heart check"


def test_a_far_fetched_reading_is_doubtful_and_not_tried_on_overheard_talk():
    assert read("Zeddo takes 3", "Zitto takes 3", loss=6) == Reading("Zitto takes 3", doubtful=True)
    assert read("Zeddo takes 3", "Zitto takes 3", loss=5, overheard=True).text == "Zeddo takes 3"


@pytest.mark.parametrize(
    ("heard", "liked"),
    [("Gandalf takes 3", "Ralph takes 3"), ("Rolf takes 3", "Ralph takes 3"), ("Ralph takes 13", "Ralph takes 30")],
)
def test_people_and_amounts_are_never_swapped(heard, liked):
    assert read(heard, liked, loss=0).text == heard


def test_a_number_that_whisper_did_not_hear_as_one_is_doubtful():
    assert read("Ralph takes to wear", "Ralph takes 2 wear") == Reading("Ralph takes 2 wear", doubtful=True)


def test_a_second_guess_can_rescue_a_request():
    reading = read("Zitto, conceived", "Zitto, con save", guesses=["Zitto, unsafe", "Zitto, con save"])
    assert reading.text == "Zitto, con save"


def test_a_second_guess_never_drops_a_denial():
    assert read("don't check", "check", guesses=["check"], loss=0).text == "don't check"


def test_what_is_no_word_is_mended_more_readily_and_else_confirmed():
    assert read("Ralph takes 6 plent", "Ralph takes 6 blunt", loss=7) == Reading("Ralph takes 6 blunt", doubtful=False)
    assert read("Ralph takes 6 zorvish", "Ralph takes 6") == Reading("Ralph takes 6 zorvish", doubtful=True)


@pytest.mark.parametrize(
    ("heard", "doubtful"),
    [("Ralph, Zitto 9 blunt", True), ("Ralph, Zitto and Rolf, luck save", False), ("Ralph, Ralph takes 3", False)],
)
def test_a_run_of_names_is_doubtful(heard, doubtful):
    assert read(heard, heard).doubtful is doubtful


def test_a_run_of_numbers_is_doubtful():
    assert read("Ralph takes 3-0-5", "Ralph takes 3-0-5").doubtful


@pytest.mark.parametrize(
    ("lead", "reading"),
    [
        (3, Reading("with a bane", False)),
        (0.5, Reading("with a bane", True, {"bane": "with a bane", "boon": "with a boon"})),
        (-3, Reading("with a boon", False)),
    ],
)
def test_like_sounding_game_words_are_heard_again_without_the_prompt(lead, reading):
    tokens = [Token(" with", {}), Token(" a", {}), Token(" boon", {" bo": 0.9, " b": 0.1})]
    transcript = Transcript("with a boon", tokens, -0.1, True, len, list, lambda _, text: lead * ("bane" in text))
    assert Mending(transcript, LEXICON, all_good, str, overheard=False).reading() == reading


def test_a_mumble_is_doubtful():
    assert read("Ralph takes 3", "Ralph takes 3", sureness=-0.9).doubtful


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


def thirteen_or_thirty(heard, sense, sureness=-0.1):
    tokens = [Token(" 13", {" 13": 0.5, " 30": 0.4})]
    return Mending(Transcript(heard, tokens, sureness, True, len, list), LEXICON, sense, str, overheard=False).reading()


def test_a_close_number_is_the_whole_question_unless_there_is_other_doubt():
    either = {"13": "Ralph takes 13", "30": "Ralph takes 30"}
    assert thirteen_or_thirty("Ralph takes 13", all_good) == Reading("Ralph takes 13", True, either)
    assert thirteen_or_thirty("Ralph takes 13", all_good, sureness=-0.9) == Reading("Ralph takes 13", True)


def test_a_close_number_that_makes_no_difference_is_no_doubt():
    assert not thirteen_or_thirty("Ralph takes 13, no, 5", lambda _: Sense(1.0, ("5",))).doubtful


@pytest.mark.parametrize(("score", "spare", "most_calls"), [(1.0, set(), 1), (0.96, {"heart"}, 5)])
def test_only_the_spare_words_of_a_good_request_are_searched(score, spare, most_calls):
    heard, asked = "Ralph, heart lock check, where days", []

    def sense(text):
        asked.append(text)
        return Sense(score, (text,), frozenset(spare))

    Mending(Transcript(heard, [], -0.1, True, len, list), LEXICON, sense, str, overheard=False).reading()
    assert 0 < len(asked) <= most_calls
    assert all(text.endswith("check, where days") for text in asked)


@pytest.mark.parametrize(
    ("heard", "typed"),
    [
        ("roll to D6", "roll 2d6"),
        ("change the risk die to D8", "change the risk die to d8"),
        ("takes 5. No, 8, 4 blunt", "takes 5. No wait, 4 blunt"),
        ("takes 5, no, 8 blunt", "takes 5, no, 8 blunt"),
        ("Ralph. No wake, Zitto", "Ralph. No wait, Zitto"),
        ("3-D-8 sharp", "3d8 sharp"),
        ("takes 2wear and 3-tear", "takes 2 wear and 3 tear"),
        ("he'd 10 left, and 4 more", "he'd 10 left, and 4 more"),
    ],
)
def test_dice_and_amounts_are_respelt(heard, typed):
    assert tidy(heard) == typed
