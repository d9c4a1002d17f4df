"""The kinds of ordinary talk, a few sentences of each. Ralph is in the spotlight."""

import pytest

NAMES = {"Pike": {}, "Will": {}, "Luck": {}, "Zoë": {}, "Tom": {}, "Old Tom": {}}


@pytest.fixture
def table(seat):
    table = seat(changes={name: {"hp": 30, "stun": 20, "abilities": {"luck": 9}} for name in NAMES})
    table.say("Ralph is up")
    return table


@pytest.mark.parametrize(
    ("words", "rolls"),
    [
        ("okay, um, the plank cracks, so go ahead and make me a luck saving throw", [("save", "Ralph", "luck")]),
        ("megan easy cha", [("check", "Megan", "charisma")]),
        ("a spirit check, no, luck", [("check", "Ralph", "luck")]),
        ("It tries to shove you over. Make a muscle save.", [("save", "Ralph", "muscle")]),
        ("The giant swings at Megan, luck save", [("save", "Megan", "luck")]),
        ("The orc swings its axe. Make a luck save.", [("save", "Ralph", "luck")]),
        ("Megan edges along the beam, give me a luck check", [("check", "Megan", "luck")]),
        ("Make a luck check. A giant moth circles the lamp.", [("check", "Ralph", "luck")]),
        ("a luck check and then a spirit save", [("check", "Ralph", "luck"), ("save", "Ralph", "spirit")]),
        ("Roll a luck save, Pike.", [("save", "Pike", "luck")]),
        ("will you give Will a luck check", [("check", "Will", "luck")]),
        ("Luck, luck check", [("check", "Luck", "luck")]),
        ("zoe luck check", [("check", "Zoë", "luck")]),
        ("Megan’s luck check, please", [("check", "Megan", "luck")]),
    ],
)
def test_rolls(table, words, rolls):
    assert [(r["kind"], r["who"], r["tested"]) for r in table.say(words).rulings] == rolls


@pytest.mark.parametrize(
    ("words", "hurt"),
    [
        ("orc one takes two", {"Orc 1": 2}),
        ("Ralph takes 5", {"Ralph": 5}),
        ("Megan takes 3, Ralph 4 and Zitto 2", {"Megan": 3, "Ralph": 4, "Zitto": 2}),
        ("Megan, sorry, Zitto takes 2", {"Zitto": 2}),
        ("RALPH TAKES SIX, NO WAIT, FOUR", {"Ralph": 4}),
        ("Tom takes 2 and Old Tom takes 3", {"Tom": 2, "Old Tom": 3}),
        ("you take three points of fire damage as the curtain goes up", {"Ralph": 3}),
    ],
)
def test_damage(table, words, hurt):
    assert {c["who"]: c["to"] for c in table.say(words).changes if c["field"] == "wear"} == hurt


def test_a_nickname(table):
    table.say("call Megan the captain")
    assert table.say("the captain takes 2").changes[0]["who"] == "Megan"


@pytest.mark.parametrize("overheard", [False, True])
@pytest.mark.parametrize(
    "words",
    [
        "Ralph doesn't take 4 damage",
        "don't roll a luck check for Ralph",
        "Megan took 3 damage earlier",
        "remember when Ralph took 8 sharp",
        "if Ralph takes 8 sharp he'll be stunned",
        "what if Ralph takes 8 sharp?",
        "Ralph almost takes 5 damage",
        "Ralph takes 3 steps back",
        "Balin takes 5",
        "spirit saves for Ralph and Balin",
        "were Ralph to take 9 sharp he would not enjoy it",
        "that's the orc who hit Ralph for 7 at the mill, remember",
        "my dexterity is terrible",
        "Put the skull down, Megan.",
    ],
)
def test_what_is_no_request(table, dice, words, overheard):
    before = table.sheets()
    reply = table.say(words, overheard=overheard)
    assert (table.sheets(), dice.rolled) == (before, [])
    assert (reply.status == "ignored") == overheard
    assert table.say("luck check").rulings[0]["who"] == "Ralph"


@pytest.mark.parametrize("words", ["he runs", "let's rest", "I attack", 'She says "make a luck check" and laughs'])
def test_one_game_word_is_not_enough_overheard(table, words):
    assert table.say(words, overheard=True).status == "ignored"


def test_an_unused_modifier_is_never_dropped_in_silence(table):
    reply = table.say("roll 2d6, trying harder")
    assert "trying harder" in reply.text.lower()


def test_misses_lists_what_went_wrong(table):
    for words in ("fetch my slippers", "the orc takes 2", "Ralph takes 1", "undo", "Ralph takes 2"):
        table.say(words)
    missed = [(miss["heard"], miss["what"]) for miss in table._host.misses()]
    assert missed == [("fetch my slippers", "refused"), ("the orc takes 2", "asked"), ("Ralph takes 1", "undone")]


@pytest.mark.parametrize(
    ("words", "attacks"),
    [
        ("Orc 2 on Zitto", [("Orc 2", "Zitto")]),
        ("ralph crossbow giant", [("Ralph", "Giant")]),
        ("Ralph sinks his hammer into the giant", [("Ralph", "Giant")]),
        ("Ralph points his hammer at the giant", []),
        ("both of the orcs attack Megan", [("Orc 1", "Megan"), ("Orc 2", "Megan")]),
        ("Orc 1 goes for Ralph and Orc 2 goes for Megan", [("Orc 1", "Ralph"), ("Orc 2", "Megan")]),
        ("Ralph attakcs the giant", [("Ralph", "Giant")]),
        ("Ralph shoots Zitto a warning glance", []),
        ("Ralph swings at Orc 1, no hang on, Orc 2", [("Ralph", "Orc 2")]),
        ("and now the giant, which has been very patient, goes for Megan", [("Giant", "Megan")]),
        ("Orc 1 goes at Ralph, Orc 2 goes at Megan, axes", [("Orc 1", "Ralph"), ("Orc 2", "Megan")]),
    ],
)
def test_attacks(table, words, attacks):
    assert [(r["who"], r["against"]) for r in table.say(words).rulings if r["kind"] == "attack"] == attacks


def test_a_misheard_no_wait_still_takes_the_first_figure_back(table):
    assert table.say("Megan takes 9. No weight, 7 sharp.").rulings[0]["damage"] == 7


def test_one_of_several_is_asked_about_and_is_no_amount(table):
    assert table.say("one of the orcs takes 3").choices == ["Orc 1", "Orc 2"]
    assert table.say("number two").changes[0]["to"] == 3


@pytest.mark.parametrize(
    ("words", "who"),
    [
        ("give me a luck check to pull Zitto clear", ["Ralph"]),
        ("she isn't buying it, so I need a luck check from you", ["Ralph"]),
        ("the judge glares at Megan, luck check", ["Megan"]),
        ("luck save for Megan, not Megan, Zitto", ["Zitto"]),
        ("easy luck check for Megan and a hard one for Zitto", ["Megan", "Zitto"]),
        ("Zitto, luck check, Megan, spirit save", ["Zitto", "Megan"]),
    ],
)
def test_who_rolls(table, words, who):
    assert [ruling["who"] for ruling in table.say(words).rulings] == who


@pytest.mark.parametrize(
    ("words", "ruling"),
    [
        ("Megan had better make a luck check", ("check", "Megan", "luck")),
        ("so that'd be a luck check for Zitto", ("check", "Zitto", "luck")),
        ("Megan, wisdom check, no, what am I saying, luck", ("check", "Megan", "luck")),
        ("Megan, wisdom check, actually no, this is pure fortune, luck", ("check", "Megan", "luck")),
        ("what sort of chance does Megan have on a luck check", ("odds", "Megan", "luck")),
    ],
)
def test_asides_and_politeness(table, words, ruling):
    assert [(r["kind"], r["who"], r["tested"]) for r in table.say(words).rulings] == [ruling]


@pytest.mark.parametrize(
    ("words", "wear"),
    [
        ("That is 5 points of piercing damage, and I need you to roll a muscle save.", 5),
        ("That's 5 points of piercing damage as it sinks its teeth into you.", 5),
        ("That's 5 points of piercing damage, so how do you want to finish it?", 0),
    ],
)
def test_overheard_harm_is_for_a_you_who_suffers_later_in_the_sentence(table, words, wear):
    table.say(words, overheard=True)
    assert table.sheet("Ralph")["wear"] == wear


@pytest.mark.parametrize("words", ["Two for Megan.", "Megan is no longer blind."])
def test_overheard_a_bare_number_and_the_end_of_no_condition_are_left_alone(table, words):
    assert table.say(words, overheard=True).status == "ignored"


def test_a_hundred_sided_die_in_words(table, dice):
    table.say("roll a d one hundred for me")
    assert dice.rolled == [100]
