"""The dungeon, hazards and other people, as a DM says them. dragonhead-play.yml has more of the book's examples."""

import itertools

import pytest

from assistant.games.dragonhead.engine import formulas

SAMPLES = {
    "roll mojo for the table": "mojo",
    "Ralph has 5 mojo": "mojo",
    "tug of war: Megan and Ralph against the orcs": "team",
    "the party crawls at medium speed": "move",
    "which way does the encounter come from?": "encounter",
    "everyone searches; the door is hidden at 13": "contest",
    "the party walks into a trap": "trap",
    "Ralph and Megan force the door, break 20": "contest",
    "Zitto activates the +2 wand": "check",
    "Zitto climbs the 40 foot cliff": "check",
    "Ralph falls 10 feet onto spikes": "damage",
    "does Megan catch fire?": "save",
    "Ralph drinks a strength 14 paralytic poison": "save",
    "Ralph convalesces for a week": "heal",
    "reaction roll for Megan": "check",
    "Zitto picks Orc 1's pocket": "contest",
    "what does trying hardest cost a huge creature?": "calc",
    "roll up a fighter called Brunna, d10 hit die": "create",
    "what's the move penalty for 600 coins?": "calc",
    "Zitto spends XP to raise intellect by 1": "spend",
    "house rule: rests recover 1d8": "edit",
}


@pytest.fixture
def play(dice):
    """The reply, on exactly those dice."""

    def say(table, text, **faces):
        dice.next(**faces)
        reply = table.say(text)
        assert reply.status == "done", reply.text
        assert dice.unscripted == [] and not any(dice.queues.values()), (dice.rolled, reply.text)
        return reply

    return say


def last(reply, *keys):
    return tuple(reply.rulings[-1].get(key) for key in keys)


@pytest.mark.parametrize(("text", "kind"), SAMPLES.items())
def test_a_sample_sentence_is_done_spoken_explained_and_undone(seat, text, kind):
    table = seat(changes={"Ralph": {"tear": 3}, "Zitto": {"xp": 1000}})
    before = table.sheets()
    reply = table.say(text)
    assert (reply.status, reply.rulings[-1]["kind"]) == ("done", kind), reply.text
    assert reply.speech and not set(reply.speech) & set("+()$")
    assert "1. " in table.say("why?").text
    if kind != "calc":
        table.say("undo")
    assert table.sheets() == before


@pytest.mark.parametrize(
    ("text", "tested", "strength"),
    [
        ("Ralph forces the door, give me a muscle check", "muscle", 18),
        ("Megan leaps across the gap, dexterity check", "dexterity", 13),
        ("Megan climbs the rope, muscle check", "muscle", 12),
        ("Megan squeezes past Orc 1, dexterity check", "dexterity", 13),
        ("Ralph picks the lock, dexterity check", "dexterity", 14),
        ("The giant hides behind a hill, dexterity check", "dexterity", 10),
        ("Ralph drinks the poison, constitution save", "constitution", 17),
        ("Zitto picks the merchant's pocket, dexterity check", "dexterity", 16),
    ],
)
def test_a_deed_before_a_named_check_is_only_narration(table, play, text, tested, strength):
    reply = play(table, text, d20=[2], d6=[2])
    assert len(reply.rulings) == 1 and last(reply, "tested", "strength") == (tested, strength)
    assert reply.changes == []


@pytest.mark.parametrize(
    "text",
    ["Ralph jumps for joy", "Megan hides a grin", "Zitto falls silent", "I reckon that chest is a trap"],
)
def test_talk_that_sounds_like_a_deed_is_ignored_when_overheard(table, text):
    assert table.say(text, overheard=True).status == "ignored"


def test_a_failed_climb_gives_the_fall_its_height(table, play):
    play(table, "Zitto climbs the 40 foot cliff", d20=[7], d6=[6])
    assert last(play(table, "Zitto falls onto hay", d20=[4]), "damage", "tear") == (4, 0)


def test_a_helper_adds_a_hard_check_to_one_who_dangles_from_a_jump(table, play):
    play(table, "Megan jumps the chasm", d20=[14], d6=[2])
    reply = play(table, "Ralph hauls her up", d20=[3, 3], d6=[5, 3])
    assert [ruling["strength"] for ruling in reply.rulings] == [10 - 1 - 5, 16 - 4 - 3, 13]
    assert last(reply, "who", "outcome") == ("Megan", "success")


def test_a_pit_drops_the_full_fails_and_dangles_the_half_fails(table, play):
    reply = play(table, "the party walks over a 10 foot pit", d20=[2, 3, 3], d6=[1, 2, 1])
    assert [ruling.get("result") for ruling in reply.rulings[:3]] == ["clear", "falls", "dangling"]
    assert last(play(table, "Ralph falls onto spikes", d10=[8], d6=[5]), "damage") == (6,)


def test_the_usual_door_serves_until_another_strength_is_given(table, play):
    assert table.say("Ralph picks the lock").status == "asked"
    play(table, "the doors in this dungeon are secret 12, break 15, locked 13, hear 10")
    asked = ["Ralph searches", "Ralph forces the door", "Ralph picks the lock", "Ralph listens at the door"]
    rulings = [play(table, text, d20=[2], d6=[4]).rulings[0] for text in [*asked, "Ralph forces the door, break 9"]]
    assert [(r["tested"], r["target"]) for r in rulings] == [
        *(("wisdom", 12), ("muscle", 15), ("dexterity", 13), ("wisdom", 10), ("muscle", 9))
    ]


def test_three_need_a_ram_to_join_forces(table, play):
    assert table.say("the party forces the door, break 20").status == "refused"
    reply = play(table, "the party uses a battering ram on the gate, break 20", d20=[2, 2, 2], d6=[1, 1, 1])
    assert last(reply, "strength", "outcome") == (7 + 13 + 3, "success")


def test_size_counts_in_hiding_and_a_searcher_must_beat_it(table, play):
    assert last(play(table, "the giant hides", d20=[2], d6=[6]), "strength") == (9 - 8 + 6,)
    assert last(play(table, "Megan looks for the giant", d20=[3], d6=[2]), "target", "outcome") == (7, "defeat")


def test_one_runner_can_try_harder_alone(table, play):
    reply = play(table, "Megan and Ralph race, Ralph tries harder", d20=[2, 3, 4], d6=[1, 1])
    assert reply.text.startswith("Ralph")
    assert [(change["who"], change["to"]) for change in reply.changes] == [("Ralph", 1)]


def test_getting_by_someone_is_no_passive(table, play):
    reply = play(table, "Ralph tries to get by the giant", d20=[2], d6=[5])
    assert last(reply, "who", "against", "strength") == ("Ralph", "Giant", 13)


def test_a_rush_pushes_by_the_lead_up_to_the_winners_move(table, play):
    assert last(play(table, "Ralph shoves Orc 1", d20=[2, 2], d6=[1, 2]), "who", "total") == ("Ralph", 2)
    assert last(play(table, "Ralph shoves Orc 1", d20=[2, 3], d6=[6, 6]), "who", "total") == ("Ralph", 6)


@pytest.mark.parametrize(
    ("text", "faces", "key", "value"),
    [
        ("roll the encounter direction, they're at a T junction", {"d6": [3]}, "outcome", "right"),
        ("roll the encounter direction, they're in a corridor", {"d4": [3]}, "outcome", "before"),
        ("encounter distance, they have a torch", {}, "total", 3),
        ("encounter distance, they have a candle", {}, "total", 1),
        ("encounter distance, in total darkness", {}, "total", 0),
        ("roll the encounter distance, they come from ahead", {"d6": [1, 2]}, "total", 5),
        ("Megan and Zitto crawl at slow speed", {"d8": [7]}, "total", 7),
        ("roll 1d12 on the thresholds 1 hobgoblins, 4 orcs, 9 elves", {"d12": [3]}, "result", "hobgoblins"),
        ("roll 1d12 on the thresholds 1 hobgoblins, 4 orcs, 9 elves", {"d12": [4]}, "result", "orcs"),
        ("roll 1d12 on the thresholds 1 hobgoblins, 4 orcs, 9 elves", {"d12": [12]}, "result", "elves"),
        ("nobody speaks, roll the reaction", {"d20": [17]}, "result", "friendly"),
        ("Megan reads a scroll", {"d20": [2], "d6": [5]}, "result", "dud"),
        ("roll the time and cost to identify it", {"d20": [12], "d6": [4]}, "total", 4),
        ("Zitto falls 8' onto dirt", {"d8": [2]}, "damage", 2),
        ("Zitto falls out of the sky onto water", {"d100": [2]}, "damage", 2),
        ("Megan falls while flying, from over 100 feet", {"d20": [2], "d6": [1]}, "tested", "spirit"),
        ("Zitto picks the merchant's pocket, he has wisdom 12", {"d20": [2, 2], "d6": [1, 6]}, "outcome", "defeat"),
        ("Megan hires a level 2 guide with intellect 10", {"d20": [3, 3], "d6": [4, 6]}, "total", 120),
    ],
)
def test_a_table_is_read_at_the_right_row(table, play, text, faces, key, value):
    assert last(play(table, text, **faces), key) == (value,)


def test_flames_burn_by_the_failed_save_until_they_are_smothered(table, play):
    play(table, "see if Ralph catches fire", d20=[3], d6=[6])
    assert last(play(table, "roll fire damage", d8=[5]), "who", "damage") == ("Ralph", 5)
    play(table, "Ralph stops, drops and rolls", d20=[2], d6=[4])
    assert table.sheet("Ralph")["conditions"] == []
    assert table.say("roll fire damage").status == "refused"


def test_the_fire_proof_cannot_be_set_alight(seat):
    assert seat(changes={"Ralph": {"conditions": ["fire-proof"]}}).say("does Ralph catch fire?").status == "refused"


def test_an_antidote_brings_back_someone_whom_poison_killed(table, play):
    play(table, "Megan swallows a strength 14 poison", d20=[3], d6=[2, 1])
    assert table.sheet("Megan")["conditions"] == ["dead"]
    reply = play(table, "Zitto gives Megan a strength 11 antidote", d20=[2], d6=[1])
    assert last(reply, "strength", "target") == (11 + 4, 14)
    assert table.sheet("Megan")["conditions"] == []


@pytest.mark.parametrize(
    "text",
    [
        "the scorpion stings Megan, poison paralytic 14",
        "Orc 1 poisons Megan with a paralytic venom, strength 14",
        "Megan is dosed by Orc 1 with a small paralytic poison, strength 18",
        "the needle has a paralytic poison, strength 14, and Megan gets it",
    ],
)
def test_the_victim_and_the_kind_of_poison_are_found_however_it_is_put(table, play, text):
    table.say("Ralph is up")
    reply = play(table, text, d20=[2], d6=[2, 1])
    assert [(change["who"], change["to"]) for change in reply.changes] == [("Megan", ["paralyzed"])]


def test_those_who_lie_in_wait_are_the_ambushers(table):
    assert table.say("The orcs are lying in wait for the party. Roll for surprise").rulings[-1]["who"][:3] == "Orc"


def test_a_dose_is_easy_at_best_and_impossible_at_worst(table, play):
    assert last(play(table, "the giant drinks a strength 9 poison", d20=[2], d6=[1]), "strength") == (14 + 4 + 1,)
    reply = play(table, "Ralph drinks a colossal dose of strength 2 paralytic poison", d6=[3])
    assert last(reply, "strength", "outcome") == (0, "poisoned")


def test_convalescence_scales_with_size_and_needs_a_wound(seat, play):
    table = seat(changes={"Giant": {"tear": 20}})
    play(table, "the giant convalesces for 2 weeks", d20=[2, 2], d6=[1, 1], d4=[2, 3])
    assert table.sheet("Giant")["tear"] == 20 - 3 * 2 - 3 * 3
    assert table.say("Zitto convalesces for a week").status == "refused"


def test_a_distraction_hardens_one_theft_and_a_crashed_one_forbids_it(table, play):
    play(table, "Megan distracts Orc 1", d20=[2], d6=[2])
    assert last(play(table, "Zitto picks Orc 1's pocket", d20=[2, 2], d6=[1, 1]), "target") == (7 - 8 + 1,)
    assert last(play(table, "Zitto picks Orc 1's pocket", d20=[2, 2], d6=[1, 1]), "target") == (7 + 1,)
    play(table, "Ralph distracts Orc 2", d20=[3], d6=[6])
    assert table.say("Zitto picks Orc 2's pocket").status == "refused"


def test_loyalty_is_secret_and_the_employer_rolls_the_charisma(table, play):
    reply = play(table, "test Orc 1's loyalty to Ralph", d20=[3, 2], d6=[1, 1])
    assert last(reply, "who", "tested", "outcome", "secret") == ("Ralph", "charisma", "defeat", True)
    assert "desert" in reply.text and "desert" not in reply.speech


def test_a_rebellion_is_a_competition_of_charisma_saves(table, play):
    reply = play(table, "Orc 1 leads a mutiny against Ralph", d20=[3, 2], d6=[1, 4])
    assert [(r["kind"], r["who"]) for r in reply.rulings] == [
        *(("save", "Ralph"), ("save", "Orc 1"), ("competition", "Orc 1"))
    ]


RISKS = [{1: -2, 20: 2}.get(sign, -1 if sign % 2 else 1) * face for sign in range(1, 21) for face in range(1, 7)]


def tally(strength):
    return (strength - 9) // 4 if strength >= 9 else -1 if strength >= 5 else -2


def beats(offence, defence):
    return (offence > defence) + (offence == defence) / 2


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("Megan jumps the gap", lambda a, _: 11 - 1 + a >= 13),
        ("Megan and Ralph force the door, break 15", lambda a, b: beats(6 + a + 12 + b, 15)),
        ("Zitto picks Orc 1's pocket", lambda a, b: (14 + a >= 13) * beats(14 + a, 7 + b)),
        ("Zitto ambushes Orc 1", lambda a, b: beats(13 + a, 7 + b)),
        ("Ralph shoves Orc 1", lambda a, b: beats(16 + a, 13 + b)),
        ("Ralph drinks a strength 14 poison", lambda a, _: beats(15 + a, 14)),
        ("tug of war, Ralph against Orc 1", lambda a, b: tally(16 + a) > tally(13 + b)),
        ("Megan and Ralph walk into a trap", lambda a, b: 13 + a >= 13 and 9 + b >= 13),
    ],
)
def test_odds_match_a_count_of_every_roll(table, play, text, chance):
    counted = sum(chance(a, b) for a, b in itertools.product(RISKS, RISKS)) / len(RISKS) ** 2
    assert play(table, f"what are the odds if {text}?").rulings[0]["chance"] == pytest.approx(counted)


def test_the_odds_of_a_race_are_shared_out_whole(table, play):
    reply = play(table, "what are the odds in a dexterity competition between Megan, Ralph and Zitto?")
    chances = [ruling["chance"] for ruling in reply.rulings]
    assert chances == sorted(chances) and len(chances) == 3 and sum(chances) == pytest.approx(1)


def test_the_mojo_roll_shrinks_as_the_table_grows():
    assert [formulas.mojo_dice(players)[0] for players in range(1, 11)] == list("5443322111")
