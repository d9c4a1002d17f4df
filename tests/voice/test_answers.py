"""Questions about one word, and answers that are expected. No audio."""

import math

import pytest

from assistant.conversation.answers import Open
from assistant.conversation.gauging import Sense
from assistant.voice.expecting import answer_in
from assistant.voice.transcript import Token, Transcript
from assistant.voice.weighing import Reading

HOW_MUCH = Open("", text="How much damage?", expects="amount")


def unsure(host, sentence, *words, **options):
    either = {word: sentence.format(word) for word in words}
    return host.say(either[words[0]], doubtful=True, either=either, **options)


def wear(host, name="Ralph"):
    return host.sheet(name)["wear"]


@pytest.mark.parametrize("word", ["hard", "heavy"])
def test_it_asks_about_just_the_word_in_doubt(host, word):
    question = unsure(host, "{} dexterity check for Ralph", "hard", "heavy")
    assert (question.status, question.text, question.choices) == ("asked", "Hard, or heavy?", ["hard", "heavy"])
    [ruling] = host.say(word).rulings
    assert [ruling] == host.say(f"{word} dexterity check for Ralph").rulings


def test_the_answer_may_be_a_button_and_the_word_in_a_later_request(host):
    unsure(host, "Megan takes 2 sharp and Ralph takes {} blunt", "6", "7")
    assert wear(host, "Megan") == 0
    host.answer(host.asked_in(), "7")
    assert (wear(host, "Megan"), wear(host)) == (2, 7)


def test_a_third_value_is_read_back_and_is_no_place_in_the_list(host):
    unsure(host, "Ralph takes {} blunt", "6", "7")
    assert host.say("2").status == "asked"
    host.say("yes")
    assert wear(host) == 2


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_yes_or_no_settles_neither(host, answer):
    unsure(host, "Ralph takes {} blunt", "6", "7")
    host.say(answer)
    assert wear(host) == 0


def test_an_unsure_answer_narrows_the_question_or_is_confirmed(host):
    host.say("Ralph takes damage")
    assert unsure(host, "{}", "5", "9").text == "5, or 9?"
    assert (host.say("5", doubtful=True).status, wear(host)) == ("asked", 0)
    host.say("yes")
    assert wear(host) == 5


def answer(heard, choices, question=HOW_MUCH, score=0.0, fit=len):
    transcript = Transcript(heard, [Token(f" {heard.split()[0].strip('.')}", choices)], -0.3, True, fit)
    return answer_in(transcript, question, lambda _: Sense(score))


@pytest.mark.parametrize(
    ("heard", "choices", "reading"),
    [
        ("For.", {" For": 0.6, " 5": 0.01}, Reading("4", False)),
        ("Fine.", {" Fine": 0.4, " 5": 0.2, " Five": 0.1}, Reading("5", False)),
        ("Fine.", {" Fine": 0.8, " 5": 0.04}, Reading("5", True)),
        ("Fine.", {" Fine": 0.9, " 5": 0.001}, None),
        ("5.", {" 5": 0.4, " 9": 0.2, " Nine": 0.15}, Reading("5", True, {"5": "5", "9": "9"})),
        ("5 sharp.", {" 5": 0.9}, None),
        ("Twenty five.", {" Twenty": 0.9}, None),
    ],
)
def test_a_number_is_expected(heard, choices, reading):
    assert answer(heard, choices) == reading


def test_what_is_understood_as_it_stands_is_no_number():
    assert answer("No.", {" No": 0.6, " 9": 0.3}, score=1.0) is None


def test_a_choice_is_expected_but_consent_never_is():
    def fit(text):
        return math.log(0.3 if text in ("Heavy", "Yes") else 0.001)

    assert answer("Harvey.", {}, Open("", expects="choice", choices=["hard", "heavy"]), fit=fit).text == "heavy"
    assert answer("Yeesh.", {}, Open("", expects="yes"), fit=fit) is None


def hearing(choices):
    return Transcript("", [Token(" Hm", choices)], -0.3, True, len)


@pytest.mark.parametrize(
    ("first", "later", "reading", "unheard"),
    [
        ({" Three": 0.9}, [{" Six": 0.9}], Reading("3", False), 1),
        ({" Three": 0.2, " Six": 0.1}, [{" Six": 0.9}, {" Two": 0.9}], Reading("6", False), 1),
        ({" Three": 0.4}, [{" Six": 0.4}, {}], Reading("6", True, {"6": "6", "3": "3"}), 0),
    ],
)
def test_only_a_doubtful_number_is_heard_again(first, later, reading, unheard):
    transcript, again = Transcript("Three.", [Token(" Three", first)], -0.3, True, len), map(hearing, later)
    assert answer_in(transcript, HOW_MUCH, lambda _: Sense(0.0), again) == reading
    assert len(list(again)) == unheard
