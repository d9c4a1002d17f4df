"""A sample sentence for each mechanic, and the guided scene."""

import pytest

from assistant import games

GAME = games.find("agama")
ORC = {"side": "foes", "pronoun": "it", "ac": 8, "suck_ac": 5, "hp": 80, "attack": "3d6"}
ORC["attacks"] = [{"name": "club", "damage": "1d8", "type": "blunt"}]
BLADES = [
    {"name": "sword", "damage": "1d8", "type": "sharp"},
    {"name": "cone of frost", "damage": "1d8", "aspects": ["cone 4"]},
]
MIDDLING = {f"d{sides}": [sides // 2 + 2] * 20 for sides in (4, 6, 8, 10, 12)}

SAMPLES = [
    ("Ralph, muscle check", {"kind": "check", "tested": "muscle", "pool": "2d8"}),
    ("everyone check sense", {"who": "Zitto", "tested": "sense"}),
    ("triple hard muscle check", {"pool": "2d6"}),
    ("luck at +2d", {"tested": "luck", "pool": "3d6"}),
    ("muscle check, he tries hard", {"pool": "1d10"}),
    ("Jouicelle checks muscle, she plays it safe", {"pool": "3d8"}),
    ("Ralph, roll pick locks", {"tested": "pick locks", "pool": "3d8"}),
    ("intellect check with his forgery bonus", {"pool": "3d4"}),
    ("Ralph makes a pack check", {"tested": "luck"}),
    ("Grudge, save versus poison at -1d", {"kind": "save", "pool": "2d6"}),
    ("Grudge, save versus poison with mass", {"kind": "save", "tested": "mass"}),
    ("Ralph dives for cover", {"kind": "save"}),
    ("Grudge versus Ralph, muscle", {"kind": "contest", "who": "Grudge", "against": "Ralph"}),
    ("Ralph and the fire giant, mass against mass", {"kind": "contest", "strength": 6, "target": 11}),
    ("Ralph, reflex check | Zitto, reflex check | who goes first?", {"strength": 7, "target": 8}),
    ("roll 2d6+3", {"kind": "roll", "total": 13}),
    ("Grudge attacks orc 1 with his axe", {"kind": "attack", "damage": 10}),
    ("Grudge attacks orc 1 using thunderstrike", {"pool": "1d8", "blow": 22}),
    ("Ralph attacks orc 1, stabbing for piercing", {"pool": "2d6"}),
    ("Jouicelle shoots orc 1 from 45 steps", {"outcome": "average fail"}),
    ("Ralph attacks orc 1, charging at speed 12", {"blow": 20}),
    ("Ralph attacks orc 1 with a sword in each hand", {"pool": "2d6", "blow": 32}),
    ("Ralph attacks orc 1 with his sword in both hands", {"blow": 18}),
    ("Ralph casts cone of frost at orc 1 at 3 steps and orc 2 at 6", {"against": "Orc 2", "damage": 3}),
    ("orc 1 attacks Ralph | Ralph parries", {"kind": "defend", "outcome": "stopped"}),
    ("Ralph attacks orc 1 | it counter-strikes", {"kind": "attack", "who": "Orc 1", "against": "Ralph"}),
    ("Grudge is hit for 30 blunt", {"damage": 18}),
    ("Grudge is hit for 10 against suck AC", {"damage": 3}),
    ("Ralph gets zeal +2d | muscle check", {"pool": "1d10"}),
    ("Grudge takes 8 | Grudge recovers", {"kind": "heal", "total": 8}),
    ("Zitto spends 4 pow | we eat and sleep", {"kind": "rest", "who": "Zitto", "total": 4}),
    ("Grudge takes 8 piercing | a week of rest", {"kind": "heal", "who": "Grudge", "total": 8}),
    ("next round", {"kind": "time", "seconds": 2}),
    ("a minute passes", {"kind": "time", "seconds": 60}),
    ("six hours pass", {"kind": "time", "seconds": 21600}),
    ("how fast can Ralph walk?", {"kind": "speed", "total": 4}),
    ("he super sprints", {"kind": "speed", "who": "Ralph", "total": 16}),
    ("mojo roll for Ralph", {"kind": "mojo", "total": 8}),
    ("he spends two to rise above | muscle", {"who": "Ralph", "pool": "1d10"}),
]


@pytest.mark.parametrize(("turns", "expected"), SAMPLES, ids=[turns for turns, _ in SAMPLES])
def test_sample_sentence(seated, turns, expected):
    game = seated({"Orc 1": ORC, "Orc 2": ORC}, Ralph={"attacks": BLADES})
    game.say("Ralph is up")
    *_, reply = [game.say(turn, None, any_dice=True, **MIDDLING) for turn in turns.split(" | ")]
    assert any(expected.items() <= ruling.items() for ruling in reply.rulings), (reply.text, reply.rulings)


def test_the_first_scene(seated):
    game = seated(party="sample")
    for _, sentence in GAME.first_scene:
        assert game.say(sentence, any_dice=True).rulings


def test_a_second_correction_replaces_the_first(seated):
    game = seated()
    for said in ("Grudge takes 1", "make that 3", "make that 4"):
        game.say(said)
    assert game["Grudge"]["hp_damage"] == 4
    game.say("undo")
    assert game["Grudge"]["hp_damage"] == 3


def test_a_corrected_target_takes_the_blow_instead(seated):
    game = seated()
    game.say("Ralph attacks hobgoblin two with his broad sword", d6=[5, 1, 3], d8=[4])
    game.say("no, that was hobgoblin 1")
    assert (game["Hobgoblin 1"]["hp_damage"], game["Hobgoblin 2"]["hp_damage"]) == (6, 0)


@pytest.mark.parametrize(
    ("said", "sheet"),
    [
        ("Give everyone an effort die", {"effort": 1, "conditions": []}),
        ("Ralph gains an effort die", {"effort": 1, "conditions": []}),
        ("Ralph spends an effort die", {"effort_spent": 1, "conditions": []}),
        ("Ralph is intensity 4", {"intensity": 4}),
        ("Ralph is carrying 250 bulk", {"encumbrance": 2}),
        ("Give Ralph chainmail +3d", {"ac": 16, "suck_ac": 9}),
        ("Ralph's AC is 12/7", {"ac": 12, "suck_ac": 7}),
        ("Ralph takes a hit for 14 blunt", {"hp_damage": 4}),
    ],
)
def test_a_sheet_changes_as_said(seated, said, sheet):
    game = seated()
    game.say(said)
    assert sheet.items() <= game["Ralph"].items()


def test_trying_hard_for_nothing_is_remarked_on(seated):
    game = seated(Ralph={"try": 0})
    assert "no try bonus" in game.say("Ralph tries hard on a muscle check", d8=[1, 4]).text


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        ("Grudge attacks hobgoblin 1 | Who hasn't acted yet?", "Jouicelle"),
        ("Hobgoblin 1 attacks Ralph by surprise, he dodges", "can't dodge"),
        ("Ralph is running | Ralph, muscle check", "running -1d"),
        ("Hobgoblin 1 and Hobgoblin 2 flank Ralph | Hobgoblin 1 attacks Ralph", "suck AC 6"),
        ("Ralph tries the feat tumble at -3d", "Rogue 2d10"),
        ("Zitto casts color burst, expanding the radius by 2 steps", "wider radius -2d"),
        ("give Ralph a crossbow, 1d8 piercing, range 20, ammo 1, reload 2 | Ralph shoots Hobgoblin 1", "is empty"),
    ],
)
def test_a_rule_can_be_said(seated, turns, words):
    game = seated()
    *_, reply = [game.say(turn, any_dice=True, **MIDDLING) for turn in turns.split(" | ")]
    assert words in reply.text
