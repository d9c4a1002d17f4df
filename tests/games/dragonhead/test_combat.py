"""Fights, as a DM says them. The rulebook's own examples are here and in the acceptance conversations."""

import itertools
import re
from fractions import Fraction
from pathlib import Path

import pytest


def armed(who, **attack):
    return {who: {"attacks": [{"hit": 14, "damage": "1d8", "type": "sharp", **attack}]}}


def play(table, dice, text, **faces):
    """The rulings, on exactly those dice."""
    dice.next(**faces)
    reply = table.say(text)
    assert reply.status == "done", reply.text
    assert dice.unscripted == [] and not any(dice.queues.values()), (dice.rolled, reply.text)
    return reply.rulings


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Orc 1 attacks Zitto, take the middle", "attack"),
        ("roll initiative", "initiative"),
        ("Megan runs, roll her move", "move"),
        ("Orc 1 attacks Megan from behind", "attack"),
        ("Ralph shoots Orc 1 at 50 steps", "attack"),
        ("Megan kicks Orc 2", "attack"),
        ("a blast hits Megan and Ralph for 12 blunt", "damage"),
        ("Zitto dives for cover from a 12 blunt blast", "defend"),
        ("Ralph parries with his hammer", "defend"),
        ("Zitto casts fire bolt at Orc 1", "cast"),
        ("Ralph grapples Orc 1", "contest"),
        ("Zitto trips Orc 1 on the stone floor", "contest"),
        ("morale check for the orcs", "check"),
        ("Ralph goes for a reaper roll on muscle", "check"),
        ("Everyone make a luck save", "save"),
        ("Zitto's intellect against Orc 1's wisdom", "contest"),
        ("Megan is hit for 9 blunt", "damage"),
        ("the party sleeps", "rest"),
        ("Ralph heals 8 sharp", "heal"),
    ],
)
def test_a_request_is_ruled_on_spoken_explained_and_undone(table, text, kind):
    before = table.sheets()
    reply = table.say(text)
    assert (reply.status, reply.rulings[0]["kind"]) == ("done", kind)
    assert reply.speech and not set(reply.speech) & set("+()/")
    assert table.say("why?").rulings[0]["kind"] == "why"
    table.say("undo")
    assert table.sheets() == before


def test_an_attack_s_odds_are_the_share_of_dice_that_hit(table, dice):
    chance = table.say("what are the odds that Orc 1 hits Megan?").rulings[0]["chance"]
    hits = 0
    for (sign, faces), risk, tie in itertools.product({1: 1, 2: 9, 3: 9, 20: 1}.items(), range(1, 7), (1, 2)):
        dice.next(d20=[sign], d6=[risk, tie])
        hits += faces * (table.say("Orc 1 attacks Megan").rulings[0]["outcome"] == "hit")
        table.say("undo")
    assert chance == pytest.approx(float(Fraction(hits, 20 * 6 * 2)))


@pytest.mark.parametrize(
    ("aspects", "steps", "strength"),
    [
        *(([], 1, 15), ([], 3, None), (["reach"], 2, 15), (["reach"], 3, None)),
        *((["reach 2"], 3, 15), (["reach 2"], 2, 11), (["reach 2"], 1, 11)),
        *((["rng 80"], 5, 11), (["rng 80"], 6, 15), (["rng 160"], 10, 11), (["rng 40"], 1, 15)),
    ],
)
def test_reach_and_stunted_range(seat, dice, aspects, steps, strength):
    table = seat(changes=armed("Megan", name="halberd", aspects=aspects))
    dice.next(d20=[2], d6=[1])
    reply = table.say(f"Megan attacks the giant with her halberd from {steps} steps")
    assert (reply.rulings[0]["strength"] if reply.status == "done" else None) == strength


@pytest.mark.parametrize(("aspects", "strength"), [([], 11), (["bal"], 15)])
def test_throwing_is_hard_unless_the_weapon_is_balanced(seat, dice, aspects, strength):
    table = seat(changes=armed("Megan", name="hatchet", aspects=aspects))
    dice.next(d20=[2], d6=[1])
    assert table.say("Megan throws her hatchet at the giant").rulings[0]["strength"] == strength


@pytest.mark.parametrize(("aspects", "damage"), [([], 4), (["bastard"], 5)])
def test_two_hands_add_damage(seat, dice, aspects, damage):
    table = seat(changes=armed("Megan", name="mace", aspects=aspects))
    assert play(table, dice, "Megan attacks the giant with both hands", d20=[2], d6=[1], d8=[3])[0]["damage"] == damage


@pytest.mark.parametrize(
    "text",
    [
        "Megan attacks Orc 1 with her spear",
        "Megan attacks Orc 1 with her shield",
        "Megan shoots Orc 1",
        "Zitto casts lightning ball at Orc 1",
    ],
)
def test_what_is_not_on_the_sheet_is_never_swapped_for_what_is(table, text):
    reply = table.say(text)
    assert reply.status in ("asked", "refused") and not reply.rulings


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("Ralph smacks the giant with his warhammer", ["hammer"]),
        ("Ralph puts a bolt into the giant from 150 feet", ["crossbow"]),
        ("Zitto zaps the giant", ["fire bolt"]),
        ("Megan attacks the giant twice", ["sword", "sword"]),
    ],
)
def test_the_words_pick_the_weapon(table, text, weapons):
    assert [ruling["weapon"] for ruling in table.say(text).rulings] == weapons


def test_a_foe_may_take_the_middle_on_its_armor(table, dice):
    text = "Megan attacks Orc 1, which takes the middle"
    assert play(table, dice, text, d20=[3], d6=[1], d8=[5])[0]["damage"] == 3


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Ralph risk rolls his AC against Orc 1's attack", 13),
        ("Orc 1 attacks Ralph, who is prone", 5),
        ("Orc 1 gets a surprise attack on Ralph", 5),
        ("Orc 1 attacks Ralph from behind a pillar", 14),
    ],
)
def test_which_defence_is_meant(table, dice, text, target):
    dice.next(d20=[1, 3], d6=[6, 1])
    (ruling,) = table.say(text).rulings
    assert (ruling["who"], ruling["against"], ruling["target"]) == ("Orc 1", "Ralph", target)


def test_damage_and_a_sacrifice_in_one_breath(table):
    table.say("Megan takes 4 sharp and sacrifices her shield")
    assert [table.sheet("Megan")[field] for field in ("wear", "tear", "shield")] == [4, 0, "1d4"]


def test_attacking_again_keeps_the_target(table, dice):
    play(table, dice, "Ralph attacks Orc 2", d20=[3], d6=[6])
    assert play(table, dice, "he attacks again", d20=[3], d6=[6])[0]["against"] == "Orc 2"


def test_a_bystander_who_fails_the_luck_save_is_shot_instead(table, dice):
    text = "Ralph shoots at Orc 2, but Zitto is in the way"
    assert play(table, dice, text, d20=[3, 3], d6=[1, 3], d8=[2])[1]["against"] == "Zitto"


def test_a_wide_medium_burst_is_1d8_less_4_from_the_unluckiest_up(seat, dice):
    table = seat(changes=armed("Ralph", name="repeater", hit=11, damage="1d10", aspects=["burst medium"]))
    faces = {"d20": [2, 2, 3], "d6": [1, 1, 1], "d8": [7], "d10": [3, 3, 3], "d4": [1, 1, 1]}
    rulings = play(table, dice, "Ralph fires his repeater at the orcs in a wide spread", **faces)
    assert [r["against"] for r in rulings if r["kind"] == "attack"] == ["Orc 2", "Orc 1", "Orc 2"]


def test_an_area_spell_ignores_ac_and_rolls_damage_once(seat, dice):
    table = seat(changes=armed("Zitto", name="fireball", hit=12, spell_level=3, aspects=["blast 10"]))
    rulings = play(table, dice, "Zitto casts fireball at the orcs", d20=[2], d6=[1], d8=[5], d4=[1, 3])
    assert [r["damage"] for r in rulings] == [4, 2]


def test_a_horse_s_two_kicks_stun_as_one(seat, dice):
    table = seat(changes=armed("Horse", name="kick", hit=9, damage="1d4"))
    play(table, dice, "The horse tramples Zitto with four legs", d20=[2, 2], d6=[1, 1], d4=[2, 2])
    assert table.sheet("Zitto")["conditions"] == ["stunned"]


@pytest.mark.parametrize(
    ("aspect", "condition"),
    [("grapple", "grappled"), ("cold", "frozen"), ("fire", "burning"), ("poison paralytic 30", "paralyzed")],
)
def test_aspects_leave_their_mark(seat, dice, aspect, condition):
    table = seat(changes=armed("Orc 1", name="whip", aspects=[aspect]))
    dice.next(d20=[3, 3], d6=[4, 4], d8=[2])
    table.say("Orc 1 attacks Zitto")
    assert table.sheet("Zitto")["conditions"] == [condition]


@pytest.mark.parametrize(
    ("late", "faces"),
    [
        ("Ralph dodges that", {"d20": [20], "d6": [6]}),
        ("Ralph parries that", {"d20": [2], "d6": [1], "d10": [9]}),
        ("with the size bonus", {}),
    ],
)
def test_a_late_defence_reopens_the_blow(table, dice, late, faces):
    play(table, dice, "The giant attacks Ralph", d20=[2], d6=[2, 1], d12=[1, 2])
    assert table.sheet("Ralph")["wear"] == 2
    play(table, dice, late, **faces)
    assert table.sheet("Ralph")["wear"] == 0
    table.say("undo")
    assert table.sheet("Ralph")["wear"] == 2


def test_nobody_dodges_while_defending_with_dc(seat):
    assert seat(changes={"Ralph": {"conditions": ["prone"]}}).say("Ralph dodges 6 sharp").status == "refused"


def test_the_damage_of_a_dive_is_not_taken_for_a_die(table, dice):
    assert play(table, dice, "Zitto dives for cover, it's a 14 blunt blast", d20=[2], d6=[1])[1]["damage"] == 7


def test_an_arrow_costs_three_parry_points_a_point_and_initiative_clears_them(table, dice):
    play(table, dice, "Zitto parries with his dagger", d20=[2], d6=[4], d4=[4])
    assert play(table, dice, "Zitto is hit by an arrow for 2 piercing")[0]["damage"] == 1
    play(table, dice, "roll initiative", d6=[2])
    assert play(table, dice, "Zitto is hit for 1 blunt")[0]["damage"] == 1


def test_a_sacrifice_can_save_a_life(table):
    table.say("Megan takes 16 piercing")
    table.say("she sacrifices her shield to soak 2 tear")
    sheet = table.sheet("Megan")
    assert (sheet["tear"], sheet["shield"], sheet["conditions"]) == (14, "1d4", ["unconscious"])


def test_a_shield_worth_6_takes_6_tear_and_no_more(table):
    table.say("Megan takes 8 piercing")
    assert table.say("Megan sacrifices her shield to soak 7 tear").status == "refused"
    table.say("Megan sacrifices her shield")
    assert (table.sheet("Megan")["tear"], table.sheet("Megan")["shield"]) == (2, None)


def test_a_ranged_weapon_breaks_at_once_and_another_at_minus_6(table):
    table.say("Ralph takes 8 piercing")
    table.say("Ralph sacrifices his crossbow")
    table.say("Ralph sacrifices his hammer to soak 5 tear")
    assert [(a["name"], a["hit"]) for a in table.sheet("Ralph")["attacks"]] == [("hammer", 10)]
    table.say("Ralph sacrifices his hammer")
    assert (table.sheet("Ralph")["attacks"], table.sheet("Ralph")["tear"]) == ([], 1)


def test_a_hold_keeps_its_strength_until_it_is_beaten(table, dice):
    play(table, dice, "Orc 1 grapples Zitto", d20=[2, 3], d6=[3, 1])
    assert play(table, dice, "Zitto tries to break free", d20=[2], d6=[1])[0]["target"] == 16
    play(table, dice, "Zitto tries to break free", d20=[2], d6=[3])
    assert table.sheet("Zitto")["conditions"] == table.sheet("Orc 1")["conditions"] == []


def test_a_dog_pile_adds_hard_checks(table, dice):
    rulings = play(table, dice, "Megan and Ralph dog pile Orc 1", d20=[2, 2, 2], d6=[1, 1, 1])
    assert (rulings[-1]["strength"], rulings[-1]["outcome"]) == (20, "success")
    play(table, dice, "Megan lets go")
    assert [table.sheet(name)["conditions"] for name in ("Megan", "Ralph", "Orc 1")] == [
        [],
        ["grappling"],
        ["grappled"],
    ]


def test_a_spell_s_duration_runs_out_with_the_rounds(seat, dice):
    spell = armed("Zitto", name="daze", damage=None, spell_level=1, aspects=["save spirit", "dur 1 ps"])
    table = seat(changes=spell)
    table.say("roll initiative")
    assert play(table, dice, "Zitto casts daze on Orc 1", d20=[2, 2], d6=[2, 1])[0]["successes"] == 2
    rounds = [table.say("roll initiative").text for _ in range(3)]
    assert [("daze" in text, "no longer under daze" in text) for text in rounds] == [
        (True, False),
        (True, True),
        (False, False),
    ]


def test_study_takes_an_hour_a_level(seat):
    table = seat(changes={"Zitto": {"forgotten": ["fire bolt"]}})
    assert table.say("Zitto studies for an hour").status == "refused"
    assert table.say("Zitto studies for 2 hours").changes[0]["to"] == []


@pytest.mark.parametrize(("level", "bonus"), [(2, 0), (3, 1), (4, 2), (5, 3)])
def test_a_halfling_s_resolve_starts_at_third_level(seat, dice, level, bonus):
    table = seat(changes={"Zitto": {"classes": {"halfling": level}}})
    assert play(table, dice, "Zitto makes a fear check with his resolve", d20=[2], d6=[1])[0]["strength"] == 10 + bonus


@pytest.mark.parametrize(("face", "steps"), [(3, 1), (1, 0)])
def test_a_jump_is_half_a_move_roll(table, dice, face, steps):
    assert play(table, dice, "how far can Zitto jump?", d8=[face])[0]["total"] == steps


def test_what_the_dm_would_forget_is_mentioned(table):
    assert "reload" in table.say("Ralph shoots the giant").text
    assert "morale" not in table.say("Orc 1 takes 5 piercing").text
    assert "morale" in table.say("Orc 1 takes 1 piercing").text
    assert "stunned" in table.say("Orc 1 attacks the giant").text


MANUAL = Path(__file__).parents[3] / "docs" / "games" / "dragonhead-combat.md"
ROWS = [
    re.findall("`(.+?)`", row.split("|")[1])
    for table in re.findall(r"^\| Say \|.*\n.*\n((?:\|.*\n)+)", MANUAL.read_text(), re.MULTILINE)
    for row in table.splitlines()
]


@pytest.mark.parametrize("sentences", ROWS, ids=lambda sentences: sentences[-1])
def test_each_sentence_in_the_manual_is_carried_out(seat, sentences):
    table = seat(party="sample")
    for text in sentences:
        reply = table.say(text)
        assert reply.status == "done" and reply.rulings[0]["kind"] != "rule", reply.text
        assert "left out" not in reply.text
