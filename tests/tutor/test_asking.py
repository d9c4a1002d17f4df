"""Questions reach the tutor, however they are put, and orders don't."""

import pytest

from assistant.conversation.moves import rules
from assistant.tutor import search


@pytest.mark.parametrize(
    ("game", "question", "topic"),
    [
        ("dragonhead", "run me through initiative", "initiative"),
        ("dragonhead", "why can't I parry twice?", "parrying"),
        ("dragonhead", "how does grapplnig work", "grappling"),
        ("dragonbane", "help me understand initiative", "initiative"),
        ("dragon", "my speed dice all match, what happens", "speed"),
        ("dragon", "how are hit points worked out", "hit-points"),
        ("dragon", "explain speed dice", "speed"),
        ("agama", "tell me about muscle power", "muscle-power"),
        ("loot", "what is a zone", "zones"),
    ],
)
def test_a_question_is_answered_and_not_carried_out(seat, dice, game, question, topic):
    reply = seat(game, party="sample").say(question)
    assert ([ruling.get("topic") for ruling in reply.rulings], reply.changes, dice.rolled) == ([topic], [], [])


def test_a_question_with_no_rule_is_told_so(seat):
    reply = seat("dragonbane").say("could I run a bakery between adventures")
    assert reply.status == "refused" and "no such rule" in reply.text


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("can you roll a d6?", "roll"),
        ("how about a dexterity check?", "check"),
        ("do a muscle check", "check"),
        ("when you land, give me a dexterity check", "check"),
        ("what's my wear?", "sheet"),
        ("what are my odds on a dexterity check?", "odds"),
    ],
)
def test_an_order_or_a_look_is_not_taken_for_a_rule_question(seat, words, kind):
    assert seat(party="sample").say(words).rulings[0]["kind"] == kind


@pytest.fixture
def torn(monkeypatch):
    """Every search finds resting, with grappling close behind."""

    def find(folder, question, thread=None):
        topics = search.load_topics(folder)
        return search.Found(topics["resting"], topics["grappling"], [], 0.5, words_only=False)

    monkeypatch.setattr(search, "find", find)


@pytest.mark.parametrize("answer", ["yes", "the other one", "no, the other one", "yes please"])
def test_the_second_topic_can_be_taken_up(table, torn, answer):
    assert "Or did you mean Grappling?" in table.say("how does resting work?").text
    assert table.say(answer, speaker="Ann", role="player").status == "refused"
    assert table.say(answer).rulings[0]["topic"] == "grappling"
    assert table.say("tell me more").rulings[0]["topic"] == "grappling"


def test_an_offer_lasts_one_turn(table, torn):
    table.say("how does resting work?")
    assert table.say("no").text == "All right."
    assert table.say("yes").status == "refused"


def test_a_missing_model_is_mentioned_once(table, monkeypatch):
    monkeypatch.setattr(search, "_meaning_index", lambda folder: None)
    replies = [table.say("what happens when I run out of hit points?") for _ in range(2)]
    assert [rules.WORDS_ONLY in reply.text for reply in replies] == [True, False]
    assert replies[0].rulings[0]["kind"] == "rule"
