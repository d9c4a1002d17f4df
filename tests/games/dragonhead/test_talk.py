"""Checks, harm and recovery, as a DM says them."""

import pytest

from assistant import games

GAME = games.find("dragonhead") if "dragonhead" in games.installed() else pytest.skip(allow_module_level=True)


def ruling(reply, kind):
    assert reply.status == "done", reply.text
    return next(each for each in reply.rulings if each["kind"] == kind)


@pytest.mark.parametrize(
    ("text", "kind", "who", "strength"),
    [
        ("Ralph, give me a hard dexterity check", "check", "Ralph", 10),
        ("Megan makes a spirit check with half her warlord bonus, plus 2", "check", "Megan", 19),
        ("Megan, muscle check, and add her warlord level", "check", "Megan", 15),
        ("Megan is climbing the rigging, so give me a luck check", "check", "Megan", 15),
        ("Megan, heavy spirit check two steps easier with a -1 penalty", "check", "Megan", 15),
        ("Zitto, spirit check, he can add wizard", "check", "Zitto", 15),
        ("Zitto, wisdom save against fear", "save", "Zitto", 15),
        ("Megan, roll dex to dodge the boulder", "check", "Megan", 13),
        ("Megan, dex check at disadvantage", "check", "Megan", 9),
        ("Zitto, wisdom check in dim light", "check", "Zitto", 11),
        ("Zitto makes a dexterity check while running", "check", "Zitto", 12),
        ("Zitto, luck check, 5 on the risk die and 12 on the sign die", "check", "Zitto", 17),
        ("Zitto, I'd like you to make an intelligence saving throw", "save", "Zitto", 18),
        ("The giant lunges at Zitto, make a dex save", "save", "Zitto", 16),
        ("Zitto, make a luck save against the giant's boulder", "save", "Zitto", 14),
        ("Megan, con save, DC 15", "contest", "Megan", 11),
        ("Opposed muscle check between Ralph and the giant", "contest", "Ralph", 18),
        ("Ralph rolls charisma, Orc 1 resists with wisdom", "contest", "Ralph", 10),
    ],
)
def test_what_is_said_about_a_roll_counts(table, dice, text, kind, who, strength):
    dice.next(d20=[8, 8], d6=[2, 2])
    found = ruling(table.say(text), kind)
    assert (found["who"], found["strength"]) == (who, strength)


@pytest.mark.parametrize("subject", ["who", "the orc", "it"])
def test_the_one_who_tries_harder_pays(table, subject):
    reply = table.say(f"Ralph's muscle against Orc 1's dexterity, {subject} tries harder")
    assert [(change["who"], change["to"]) for change in reply.changes] == [("Orc 1", 1)]


def test_a_target_s_effort_is_not_charged_to_the_attacker(table):
    assert table.say("Orc 1 attacks Ralph, who tries harder").status == "asked"


def test_someone_with_no_sheet_may_be_the_offence(table, dice):
    table.say("Ralph is up")
    dice.next(d20=[2, 3], d6=[1, 4])
    found = ruling(table.say("The guard's wisdom 12 against Zitto's dexterity"), "contest")
    assert (found["against"], found["strength"], found["target"]) == ("Zitto", 13, 10)
    assert len(table.sheets()) == 6


def test_a_bonus_that_is_not_on_the_sheet_is_refused(table):
    reply = table.say("Ralph, magic check with his wizard bonus")
    assert (reply.status, "dwarf" in reply.text) == ("refused", True)


def test_a_missing_score_is_asked_for_once(seat):
    table = seat(changes={"Brunna": {"hp": 9}})
    assert table.say("Brunna, wisdom check").status == "asked"
    assert ruling(table.say("12"), "check")["who"] == "Brunna"
    assert table.say("Brunna, wisdom check").status == "done"


@pytest.mark.parametrize(("text", "strength"), [("to hear the footsteps", 16), ("to spot the wire", 8), ("", 12)])
def test_blindness_hardens_sight_and_eases_hearing(seat, dice, text, strength):
    table = seat(changes={"Ralph": {"conditions": ["blind"]}})
    dice.next(d20=[8], d6=[2])
    assert ruling(table.say(f"Ralph, wisdom check {text}"), "check")["strength"] == strength


@pytest.mark.parametrize(
    ("text", "wear", "tear"),
    [
        ("Ralph takes 8 sharp", 8, 4),
        ("You take nine points of necrotic damage", 9, 0),
        ("You take 6 from the giant", 6, 0),
        ("You take 6 from the sharp rocks", 6, 0),
        ("You take 14 points of fire damage, halved to seven", 7, 0),
        ("Ralph takes 4 sharp and 3 fire", 7, 2),
        ("Ralph takes 2 tear", 0, 2),
        ("You take 6 blunt as something swats you with a giant paw", 6, 1),
        ("Ralph takes half of 9", 4, 0),
        ("Orc 2 nails Ralph for 6 sharp", 2, 1),
        ("6 fire damage to Ralph", 6, 0),
        ("The giant's club smashes Ralph for 12 blunt", 8, 2),
        ("Ralph is hit for 9 piercing, ignoring armor", 9, 9),
        ("Ralph takes 9 piercing before armor", 5, 5),
        ("Ralph is hit for 9 mixed, half armor", 7, 2),
    ],
)
def test_stated_damage(table, dice, text, wear, tear):
    table.say("Ralph is up")
    dice.next(d6=[4])
    reply = table.say(text)
    assert {change["who"] for change in reply.changes} == {"Ralph"}, reply.text
    assert (table.sheet("Ralph")["wear"], table.sheet("Ralph")["tear"]) == (wear, tear)


@pytest.mark.parametrize("text", ["Ralph takes -3 damage", "Ralph heals -3"])
def test_a_negative_amount_is_refused(table, text):
    assert table.say(text).status == "refused"


@pytest.mark.parametrize("words", ["one", "two", "three", "four", "five", "six", "ten", "twelve"])
def test_no_number_turns_damage_into_an_idiom(table, words):
    assert ruling(table.say(f"The giant takes {words}"), "damage")["who"] == "Giant"


def test_a_condition_said_with_the_damage_is_kept(table):
    table.say("Ralph takes 2 and is knocked prone")
    assert (table.sheet("Ralph")["wear"], table.sheet("Ralph")["conditions"]) == (2, ["prone"])


def test_a_name_between_two_requests_belongs_to_the_first(table):
    table.say("Ralph is up")
    reply = table.say("You take 3 sharp, Megan, and you are knocked prone")
    assert {change["who"] for change in reply.changes} == {"Megan"}


def test_an_area_rolls_once_and_its_edge_gets_a_luck_save(table, dice):
    dice.next(d10=[7, 5], d4=[1], d6=[1, 2], d20=[3])
    table.say("Megan and Zitto are caught in an explosion, 2d10 blunt, Zitto is on the edge")
    assert (table.sheet("Megan")["wear"], table.sheet("Zitto")["wear"], dice.unscripted) == (10, 6, [])


def test_an_edit_across_the_hit_points_wakes_or_fells(table):
    table.say("set Zitto's wear to 10")
    assert table.sheet("Zitto")["conditions"] == ["unconscious"]
    table.say("set Zitto's wear to 9")
    assert table.sheet("Zitto")["conditions"] == []


def test_only_the_one_in_armor_sleeps_badly(seat):
    table = seat(changes={name: {"wear": 8} for name in ("Megan", "Ralph", "Zitto")})
    table.say("The party sleeps, and Megan keeps her armor on")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph", "Zitto")] == [4, 0, 0]


def test_a_big_body_rests_off_more_and_foes_earn_nothing(seat, dice):
    table = seat(changes={"Giant": {"wear": 20}})
    dice.next(d20=[3], d6=[2, 5])
    table.say("The giant takes a rest")
    assert (table.sheet("Giant")["wear"], table.sheet("Giant")["xp"]) == (5, 0)


def test_downtime_earns_one_xp_a_point(seat):
    table = seat(changes={"Ralph": {"wear": 6}})
    table.say("Ralph recovers 6 wear during downtime")
    assert table.sheet("Ralph")["xp"] == 6


def test_a_sheet_can_be_filled_in_by_talking(seat):
    table = seat(party=None)
    for text in (
        "add Brunna",
        "Brunna is a level 3 fighter",
        "Brunna has the stealth skill at +2",
        "give Brunna a sling, hit 14, 1d4 blunt, range 20",
        "set Brunna's sling damage to 1d6",
    ):
        assert table.say(text).status == "done", text
    sheet = table.sheet("Brunna")
    assert (sheet["classes"], sheet["skills"]) == ({"fighter": 3}, {"stealth": 2})
    assert [(a["name"], a["hit"], a["damage"], a["aspects"]) for a in sheet["attacks"]] == [
        ("sling", 14, "1d6", ["rng 20"])
    ]


def test_the_first_scene_plays_through(seat):
    table = seat(party="sample")
    for _, text in GAME.first_scene:
        reply = table.say(text)
        assert reply.status == "done" and reply.rulings[0]["kind"] != "rule", (text, reply.text)
