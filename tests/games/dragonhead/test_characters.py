"""Making and advancing characters, the formulas, and the house rules."""

import re
from pathlib import Path

import pytest

from assistant.games.dragonhead.engine import formulas, house

PAGE = (Path(__file__).parents[3] / "docs" / "games" / "dragonhead.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("what's the modifier for a score of 1?", -5),
        ("what's the modifier for a score of 20?", 5),
        ("what is Ralph's muscle modifier?", 3),
        ("what level is Megan?", 4),
        ("what level is someone who has spent 5,120,000 XP?", 12),
        ("how much XP does a +8 to an ability cost?", 128_000),
        ("what does level 3 in a class cost?", 10_000),
        ("how much XP is common +2?", 1600),
        ("what would it cost Megan to level up?", 10_000),
        ("what does trying harder cost a huge creature?", 3),
        ("what does trying hardest cost a huge creature?", 6),
        ("what's the mass multiplier for a big creature?", 4),
        ("what's the hide modifier for a tiny creature?", 8),
        ("what's the move penalty for 600 coins?", 2),
        ("how much do 600 coins weigh?", 60),
        ("what is 2 gold and 3 silver worth?", 350),
        ("what does 25 warmth do?", 2),
        ("what's the combat score for muscle 16, dexterity 11 and spirit 9?", 12),
        ("what is the DC for luck 3?", 1),
        ("how many spell levels for a level 1 caster with constitution 14?", 3),
    ],
)
def test_a_formula_is_worked_out(table, text, total):
    reply = table.say(text)
    assert [(ruling["kind"], ruling["total"]) for ruling in reply.rulings] == [("calc", total)], reply.text


def test_each_level_ends_where_the_next_begins():
    for level, end in enumerate([2_500, 5_000, 10_000, 20_000, 40_000, 80_000, 160_000, 320_000, 640_000], start=1):
        assert (formulas.character_level(end), formulas.character_level(end + 1)) == (level, level + 1)
    assert formulas.character_level(0) == 1


def test_size_scales_muscle_actual_hit_points_and_move_but_not_class_hit_points(seat, dice):
    table = seat(party=None)
    dice.next(d6=[4] * 27, d8=[5])
    table.say("roll up a compact level 2 scout called Pip, d8 hit die")
    pip = table.sheet("Pip")
    assert (pip["abilities"]["muscle"], pip["hp"], pip["stun"], pip["move"]) == (6, 6 + 5, 3, "1d8")
    assert (pip["classes"], pip["spent"]) == ({"scout": 2}, {"scout": 5000, "common": 400})


def test_a_poor_score_is_rerolled_only_after_the_best(seat, dice):
    table = seat(party=None)
    dice.next(d6=[6] * 3 + [4] * 21 + [1] * 3)
    table.say("roll up a thief named Wren, d6 hit die")
    assert table.say("reroll Wren's wisdom").status == "refused"
    dice.next(d6=[3] * 3 + [5] * 3)
    table.say("reroll Wren's luck")
    wren = table.sheet("Wren")
    assert (wren["abilities"]["muscle"], wren["abilities"]["luck"], wren["dc"], dice.unscripted) == (9, 15, 11, [])


def test_a_character_can_die_in_creation(seat, dice):
    table = seat(party=None)
    dice.next(d6=[1] * 27)
    assert table.say("roll up a wizard called Ash, d4 hit die").rulings[0]["outcome"] == "died"
    assert table.sheets() == []


def test_what_our_copy_lacks_is_asked_for(seat):
    table = seat(party=None)
    assert "hit die" in table.say("roll up a cleric called Hilda").text
    assert table.say("d12").rulings[0]["kind"] == "create"


def test_a_class_missing_from_spent_counts_its_present_level_as_paid(seat, dice):
    table = seat(changes={"Ralph": {"xp": 6000}})
    dice.next(d10=[7])
    reply = table.say("Ralph levels up, d10 hit die")
    ralph = table.sheet("Ralph")
    assert (ralph["classes"], ralph["xp"], ralph["spent"], ralph["hp"]) == ({"dwarf": 3}, 1000, {"dwarf": 10000}, 27)
    assert "house rule" in reply.text


def test_a_skills_price_comes_from_the_sheet_or_else_the_dm(seat):
    table = seat(changes={"Megan": {"xp": 2000}})
    assert table.say("Megan spends XP to raise her climbing by 1").rulings[0]["cost"] == 1600
    assert table.say("Megan spends XP to learn swimming").status == "asked"
    table.say("300")
    assert (table.sheet("Megan")["skills"]["swimming"], table.sheet("Megan")["xp"]) == (0, 100)


def test_dropping_a_skill_refunds_nothing_and_the_last_class_stays(table):
    table.say("Megan drops her climbing skill")
    assert (table.sheet("Megan")["skills"], table.sheet("Megan")["xp"]) == ({"common": 0}, 0)
    assert table.say("Megan drops her warlord class").status == "refused"


def test_xp_can_be_split_or_taken(table):
    assert table.say("take 20 XP from Orc 1").changes[0]["to"] == -20
    assert [change["to"] for change in table.say("split 1000 XP among the party").changes] == [333] * 3


SAYINGS = [
    text
    for row in re.findall(r"^\| [^|]+ \| (.*) \|$", PAGE.split("## ")[2], re.MULTILINE)[2:]
    for text in row.split(" · ")
]


@pytest.mark.parametrize("text", SAYINGS)
def test_what_the_page_says_to_say_is_understood(seat, dice, text):
    needs = {"resurrect": "Zitto is dead", "look for": "Zitto hides", "reroll that": "Ralph, easy muscle check"}
    needs |= {
        "antidote": "Ralph drinks a strength 40 paralytic poison",
        "reroll Wren": "roll up a thief called Wren, d20 hit die",
    }
    megan = {"wear": 2, "xp": 900, "conditions": ["burning"], "skills": {"swimming": 0}, "spent": {"swimming": 100}}
    table = seat(changes={"Megan": megan, "Ralph": {"tear": 3, "xp": 9000}, "Zitto": {"xp": 1000}})
    dice.next(d6=[2] * 27)
    for cue, first in needs.items():
        if cue in text:
            table.say(first)
    reply = table.say(text)
    assert reply.status == "done" and reply.rulings[-1]["kind"] != "rule", reply.text


HOUSE_RULES = re.findall(r"^\| `([a-z-]+)` \| [^|]+ \| (house rule: [^|]+) \|$", PAGE, re.MULTILINE)


def test_the_page_lists_every_house_rule():
    assert {name for name, _ in HOUSE_RULES} == {*house.SETTINGS, "dice-table"}


@pytest.mark.parametrize(("name", "text"), HOUSE_RULES)
def test_a_house_rule_is_changed_listed_and_reset(seat, name, text):
    table = seat(party=None)
    reply = table.say(text)
    assert reply.status == "done", reply.text
    ruling = reply.rulings[0]
    assert ruling["setting"].split()[0] == name and ruling["result"] in text.replace(",", "")
    assert table.say("list the house rules").rulings[0]["house"][ruling["setting"]] == ruling["result"]
    table.say("reset the house rules")
    assert table.say("list the house rules").rulings[0]["house"].get(ruling["setting"]) != ruling["result"]


@pytest.mark.parametrize(
    "text", ["house rule: classes cost 1d6", "house rule: rests recover 0", "house rule: elves never sneeze"]
)
def test_a_house_rule_that_cannot_work_is_refused(table, text):
    assert table.say(text).status == "refused"


def test_the_pages_stretch_of_play_is_what_henchman_says(seat):
    table = seat(party=None)
    turns = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1].split("> ")[1:]
    assert len(turns) > 5
    for turn in turns:
        said, _, reply = turn.partition("\n")
        assert table.say(said).text == reply.strip()


def test_a_rolled_up_character_keeps_the_pronoun_used_and_is_told_the_reroll_rule(table, dice):
    dice.next(d6=[5, 5, 5, 2, 2, 2, *[4] * 21])
    reply = table.say("Roll up a fighter called Brunna, she has a d10 hit die")
    assert table.sheet("Brunna")["pronoun"] == "she"
    assert "rerolling her best score too (muscle 15)" in reply.text and "reroll Brunna's constitution" in reply.text


def test_a_newcomer_s_class_is_read_back_in_words(table, do):
    assert "A level 1 wizard." in do(table, "add", names=["Osric"], traits=[{"name": "wizard"}]).text
