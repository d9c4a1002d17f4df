import pytest


def left(evening):
    panels = evening.host.overview()["panels"]
    return dict(row for panel in panels if panel["columns"] == ["What", "Time left"] for row in panel["rows"])


@pytest.mark.parametrize("condition", ["blind", "stunned"])
def test_the_third_round_lifts_a_condition(evening, condition):
    evening.do(f"Ralph is {condition} for three rounds", "next round")
    evening.restart()
    assert "1 round to go" in evening.do("next round").text
    assert condition in evening.conditions("Ralph")
    assert f"Ralph is no longer {condition}" in evening.do("next round").text
    assert condition not in evening.conditions("Ralph")
    evening.do("undo")
    assert left(evening) == {f"Ralph is {condition}": "1 round"}


def test_an_old_timer_does_not_end_a_new_condition(evening):
    evening.do("Ralph is blind for a round", "Ralph is no longer blind", "Ralph is blind", "next round")
    assert evening.conditions("Ralph") == ["blind"]


def test_a_length_may_be_rolled(evening, dice):
    dice.next(d4=[3])
    evening.do("Megan is deaf for 1d4 rounds")
    assert left(evening) == {"Megan is deaf": "3 rounds"}


def test_a_torch_burns_down(evening):
    evening.do("The torch burns for an hour", "ten minutes pass")
    assert "The torch burns out in 50 minutes" in evening.do("what's running?").text
    assert "Time is up. The torch burns out" in evening.do("an hour goes by").text
    assert left(evening) == {}


def test_several_rounds_pass_at_once(evening):
    evening.do("the ward lasts five rounds", "three rounds pass")
    assert left(evening) == {"The ward ends": "2 rounds"}


@pytest.mark.parametrize(
    "sentence",
    [
        "remind me in two rounds that the ceiling falls",
        "In 2 rounds, remind me that the ceiling falls",
        "can you remind me that the ceiling falls in two rounds?",
    ],
)
def test_a_reminder_is_for_the_dm_alone(evening, sentence):
    evening.do(sentence, "next round", "what's running?", "where were we?")
    assert left(evening) == {"The ceiling falls": "1 round"}
    assert "ceiling" not in evening.as_player("what's running?").text
    assert "Time is up. The ceiling falls" in evening.do("next round").text
    assert "ceiling" not in evening.seen_by_players()


def test_a_reminder_is_not_carried_out(evening):
    before = evening.host.sheets()
    evening.do("remind me next round that Ralph is prone and takes 5 damage", "next round")
    assert evening.host.sheets() == before


def test_a_secret_timer_is_neither_shown_nor_spoken(evening):
    replies = [evening.do(text) for text in ("secretly, the fuse burns for two rounds", "next round", "next round")]
    assert "fuse" in replies[-1].text
    assert not any("fuse" in reply.speech for reply in replies)
    assert "fuse" not in evening.seen_by_players()


def test_cancelling(evening):
    evening.do("the torch burns for an hour", "set a timer for 5 minutes", "set a timer for 8 minutes")
    evening.do("cancel the torch timer")
    assert sorted(left(evening).values()) == ["5 minutes", "8 minutes"]
    evening.do("cancel all timers")
    assert left(evening) == {}


def test_a_look_at_the_timers_is_not_undone(evening):
    evening.do("Ralph is blind for two rounds", "Ralph is no longer blind", "what's running?", "undo")
    assert evening.conditions("Ralph") == ["blind"]


@pytest.mark.parametrize("length", ["0 rounds", "99999999 days"])
def test_an_impossible_length_starts_nothing(evening, length):
    assert evening.say(f"Ralph is blind for {length}").status != "done"
    assert evening.conditions("Ralph") == []


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("two and a half hours", "2 hours and 30 minutes"),
        ("1.5 hours", "1 hour and 30 minutes"),
        ("an hour and a half", "1 hour and 30 minutes"),
        ("an hour and twenty minutes", "1 hour and 20 minutes"),
        ("an hour twenty", "1 hour and 20 minutes"),
        ("three quarters of an hour", "45 minutes"),
        ("half a day", "12 hours"),
        ("a fortnight", "2 weeks"),
        ("a year and a day", "1 year and 1 day"),
    ],
)
def test_every_way_of_saying_a_time(evening_of, said, told):
    assert evening_of("dragon").do(f"the torch burns for {said}").text == f"The torch burns out in {told}."


def test_more_time_on_a_timer(evening):
    evening.do("the torch burns for an hour", "add ten minutes to the torch")
    assert left(evening) == {"The torch burns out": "1 hour and 10 minutes"}


def test_a_timer_is_cancelled_by_its_length(evening):
    evening.do("set a 2 hour timer", "set a timer for 5 minutes", "cancel 2-hour timer")
    assert list(left(evening).values()) == ["5 minutes"]


def test_a_reminder_with_no_time_is_a_note(evening):
    evening.do("remind me to bring the big map")
    assert "big map" in evening.do("read my notes").text


def test_a_condition_lasts_until_the_round_ends(evening):
    evening.do("Ralph is blind until the end of the round")
    assert evening.conditions("Ralph") == ["blind"]
    assert "Ralph is no longer blind" in evening.do("next round").text
    evening.do("undo")
    assert evening.conditions("Ralph") == ["blind"]


def test_a_condition_of_the_dms_own(evening):
    evening.do("mark Ralph as seasick", "Ralph is drunk", "Ralph sobers up")
    assert evening.conditions("Ralph") == ["seasick"]
    evening.do("Ralph is no longer seasick")
    assert evening.conditions("Ralph") == []


def test_a_heros_death_needs_plain_words(evening):
    evening.do("the goblin crumbles", "Megan goes down")
    assert "dead" in evening.conditions("Goblin") and "dead" not in evening.conditions("Megan")
    assert evening.say("Ralph crumbles").text == "Is Ralph dead?"
    evening.say("no")
    assert evening.conditions("Ralph") == []
    evening.do("Ralph is dead")
    assert "dead" in evening.conditions("Ralph")
