"""Follow-ups, single facts, plainer tellings and worked sums."""

import pytest

from assistant import games
from assistant.dialogue import components
from assistant.games.kit import Given
from assistant.language.frames import Frame, Heard
from assistant.tutor import search, wording
from assistant.tutor.threads import Thread
from assistant.tutor.topics import TopicError, load_topics, pieces


def folder(game):
    if game not in games.folders():
        pytest.skip(f"HENCHMAN_GAMES leaves out {game}")
    return games.find(game).folder / "rules"


def topic_of(reply):
    return next(ruling.get("topic") for ruling in reply.rulings)


@pytest.mark.parametrize("followed", [True, False])
@pytest.mark.parametrize(
    ("game", "before", "question", "topic"),
    [
        ("dragonhead", "wear-and-tear", "how do I get it back?", "resting"),
        ("dragonhead", "mojo", "how do I get it back?", "mojo"),
        ("dragonhead", "casting", "how do I get it back?", "magic-systems"),
        ("dragonhead", "attacking", "and if I miss?", "attacking"),
        ("dragonhead", "dodging", "and if I miss?", "dodging"),
        ("dragonhead", "attacking", "and what is mojo?", "mojo"),
        ("dragonhead", "mojo", "how much does a fall from a roof hurt?", "falling"),
        ("dragonhead", "mojo", "what are the rules for naval combat?", None),
        ("dragonbane", "casting", "how do I get them back?", "willpower-points"),
    ],
)
def test_a_question_is_heard_with_the_thread(game, before, question, topic, followed):
    found = search.find(folder(game), question, Thread((before,), followed)).topic
    assert (found and found.id) == topic


@pytest.mark.parametrize(
    ("topic", "question", "verdict"),
    [
        ("risk-roll", "is odd bad?", "Yes"),
        ("risk-roll", "so is odd good?", "No"),
        ("risk-roll", "isn't odd bad?", ""),
        ("risk-roll", "is odd good or bad?", ""),
        ("try-hard", "can I try harder on a save?", "No"),
        ("try-hard", "can I try harder on an attack?", "Yes"),
        ("try-hard", "can I try harder on a climb?", ""),
        ("risk-dice", "do I have to use a d6?", "No"),
        ("risk-dice", "can I use a d6?", ""),
    ],
)
def test_yes_or_no_is_said_only_of_the_very_question(topic, question, verdict):
    rules = folder("dragonhead")
    assert search.answers(rules, load_topics(rules)[topic], question)[0].verdict == verdict


def test_that_means_what_the_last_answer_was_about():
    thread = Thread(("wear-and-tear",), followed=True, told="You die only when your tear goes above your hit points.")
    assert search.find(folder("dragonhead"), "how do I get rid of that?", thread).topic.id == "long-term-healing"


def test_a_named_part_leads_and_a_whole_topic_has_no_lead():
    rules = folder("dragonhead")
    topics = load_topics(rules)
    assert search.answers(rules, topics["pushing"], "what is a scrum?")[0].text.startswith("A scrum is")
    assert search.answers(rules, topics["success-levels"], "what's a crash?")[0].text.startswith("A crash is")
    assert search.answers(rules, topics["parrying"], "show me how parrying works") == []


def test_a_sentence_that_leans_back_is_never_said_alone():
    assert pieces("Roll a d6. It is free. Armour helps.") == ["Roll a d6. It is free.", "Armour helps."]


@pytest.mark.parametrize("game", games.folders())
def test_every_topic_has_a_plain_telling_and_names_nobody(game):
    heroes = [sheet.name for sheet in games.find(game).sample_party() if sheet.side == "party"]
    for topic in load_topics(folder(game)).values():
        told = " ".join([topic.simple, *(fact.say for fact in topic.passages)])
        assert topic.simple and not any(name in told.split() for name in heroes), topic.id


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ("wet", "needs a list as its facts"),
        ("[{asks: why}]", "nothing to say"),
        ("[{say: Wet., maybe: why}]", "a fact with maybe"),
        ("[{say: Wet., after: dive}]", "dive, which is not a topic"),
    ],
)
def test_a_faulty_fact_is_named(tmp_path, facts, fault):
    (tmp_path / "a.yml").write_text(f"swim: {{title: Swim, answer: A., detail: B., try: roll 1d6, facts: {facts}}}")
    with pytest.raises(TopicError, match=fault):
        load_topics(tmp_path)


@pytest.mark.parametrize(
    ("game", "numbers", "dice", "terms", "parts"),
    [
        # An even d20 below 20 and a 5 or 6, or a 20 and a 3 or more: (9 * 2 + 4) / 120.
        ("dragonhead", [12], [], {"difficulty": "hard"}, ["starts you at 8", "5 or more", "18%"]),
        ("dragonhead", [13], [], {}, ["any even number", "50%"]),
        ("dragonhead", [11, 7, 4], [], {"ability": "luck"}, ["That is 7", "full fail"]),
        ("dragonhead", [9], [], {"damage_type": "sharp"}, ["9 wear and 4 tear"]),
        ("agama", [], ["1d8"], {"difficulty": -1}, ["You roll 3d6", "96%"]),
        ("dragonbane", [12], [], {"edge": -1}, ["12 or less", "highest", "36%"]),
        ("dragon", [2], [], {}, ["7 or more", "64%", "9 or more", "36%"]),
    ],
)
def test_a_game_does_the_sum(game, numbers, dice, terms, parts):
    folder(game)
    given = Given(numbers, dice, {kind: [(value, None)] for kind, value in terms.items()}, wants_target=True)
    text = games.find(game).worked(given).text
    assert all(part in text for part in parts), text


def test_a_sum_is_worked_at_an_empty_table_and_can_be_varied(seat, dice):
    table = seat(party=None)
    assert "18%" in table.say("I have dexterity 12 and it's a hard check: what do I need?").text
    assert "starts you at 16" in table.say("and if it's easy?").text
    assert topic_of(table.say("what if I roll a 20?")) == "risk-roll"
    assert (table.sheets(), dice.rolled) == ([], [])


def test_each_speaker_has_a_thread_of_their_own(table):
    ann, bo = ({"speaker": name, "role": "player"} for name in ("Ann", "Bo"))
    table.say("what is mojo?", **ann)
    table.say("how does wear work?", **bo)
    assert topic_of(table.say("how do I get it back?", **ann)) == "mojo"
    assert topic_of(table.say("how do I get it back?", **bo)) == "resting"


def test_a_request_is_carried_out_and_the_thread_goes_on(table):
    table.say("what is mojo?")
    assert table.say("roll 2d6").rulings[0]["kind"] == "roll"
    assert topic_of(table.say("how do I get it back?")) == "mojo"


@pytest.mark.parametrize("question", ["what do I need to beat AC 14?", "what do I need to raise muscle 12?"])
def test_a_figure_that_is_no_score_of_ones_own_gets_no_sum(question):
    assert not wording.wants_a_target(question)


@pytest.mark.parametrize(("confidence", "kind"), [(0.5, "rule"), (0.95, "time")])
def test_a_doubtful_request_in_a_thread_is_taken_for_a_question(table, monkeypatch, confidence, kind):
    table.say("how does stun work?")
    heard = Heard("does it end with the round?", (Frame("next_round", "plain", confidence, 0, 27),))
    monkeypatch.setattr(components, "heard_in", lambda sentence, marks: heard)
    assert table.say(heard.text).rulings[0]["kind"] == kind


def test_nothing_is_said_twice_in_a_thread(table):
    turns = ["what is mojo?", "what is mojo?", "tell me more", "tell me more", "simpler please", "simpler please"]
    leads = [table.say(turn).text.partition("\n")[0] for turn in turns]
    assert len(set(leads)) == len(leads)
    assert leads[4] == load_topics(folder("dragonhead"))["mojo"].simple
