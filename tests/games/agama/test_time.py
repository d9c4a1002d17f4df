"""What happens between fights: saves that linger, time, rest and sheets made by talking."""

import pytest


def test_rounds_add_up_to_a_minute_of_bleeding(seated):
    game = seated(Zitto={"wounds": 9})
    game.say("29 rounds pass")
    assert game["Zitto"]["hp_damage"] == 0
    game.say("next round")
    assert game["Zitto"]["hp_damage"] == 3
    assert "bleeds to death" in game.say("an hour passes").text
    assert (game["Zitto"]["hp_damage"], "dead" in game["Zitto"]["conditions"]) == (9, True)


def test_modifiers_fade_at_their_own_rates(seated):
    game = seated(Grudge={"delirium": 2, "zeal": 2})
    game.say("Grudge, save versus poison with muscle at +1d", d10=[7])
    held = []
    for passing in ("half an hour passes", "half an hour passes", "two hours pass", "21 hours pass"):
        game.say(passing)
        held.append((game["Grudge"]["delirium"], game["Grudge"]["zeal"]))
    assert held == [(3, 2), (2, 2), (1, 2), (0, 1)]


def test_blindness_costs_dice_until_it_ends(seated):
    game = seated()
    game.say("Jouicelle, save versus blindness", d4=[3, 1], d6=[2])
    assert game.ruling("Jouicelle checks sense", d6=[1, 1, 1])["pool"] == "3d6"
    assert game.ruling("Jouicelle shoots her bow", d4=[1])["pool"] == "1d4"
    game.say("next round")
    assert "no longer blind" in game.say("next round").text


def test_fire_burns_each_round(seated):
    game = seated()
    assert "5 of 20" in game.say("Ralph, save versus fire for 20 damage", d6=[2]).text
    game.say("next round")
    assert (game["Ralph"]["hp_damage"], game["Ralph"]["conditions"]) == (5, ["burning"])


def test_a_meal_and_then_sleep_are_a_whole_rest(seated):
    game = seated(Zitto={"pp_spent": 9, "angst": 2})
    game.say("we have a meal")
    assert (game["Zitto"]["pp_spent"], game["Zitto"]["angst"]) == (5, 2)
    game.say("we go to sleep")
    assert (game["Zitto"]["pp_spent"], game["Zitto"]["angst"]) == (0, 1)


def test_the_unconscious_recover_without_pow(seated):
    game = seated(Zitto={"pp_spent": 9})
    game.say("Zitto takes 9")
    game.say("Zitto recovers", d6=[3, 2])
    assert (game["Zitto"]["hp_damage"], game["Zitto"]["conditions"]) == (7, ["prone"])


def test_running_drains_by_the_full_minute(seated):
    game = seated()
    assert game.ruling("Jouicelle runs for 3 minutes")["total"] == 10
    assert game["Jouicelle"]["hp_damage"] == 4


def test_a_failed_super_sprint_is_a_fall(seated):
    game = seated()
    assert game.ruling("Ralph super sprints with vitality", d8=[2])["total"] == 0
    assert (game["Ralph"]["conditions"], game["Ralph"]["pp_spent"]) == (["prone"], 1)


def test_a_players_characters_share_their_mojo(seated):
    game = seated(Ralph={"player": "Sam"}, Grudge={"player": "Sam"})
    game.say("Grudge calls for an act of fate")
    assert game["Ralph"]["mojo"] == 0


@pytest.mark.parametrize(
    ("said", "field", "value"),
    [
        (
            "give Grudge a war pick, 1d6+1 piercing, snap -1, reach 2",
            "attacks",
            {"name": "war pick", "damage": "1d6+1", "type": "piercing", "aspects": ["snap -1", "reach 2"]},
        ),
        ("Grudge picks up a mace", "attacks", {"name": "mace", "damage": "1d8", "aspects": ["snap -1"]}),
        ("Grudge's axe does 1d10 sharp", "attacks", {"name": "battle axe", "damage": "1d10"}),
        ("Grudge learns the feat war cry at -1d", "feats", {"name": "war cry", "calling": "warrior", "difficulty": -1}),
        ("Grudge has a feat called headlock, -2d", "feats", {"name": "headlock", "difficulty": -2}),
        ("Grudge has the calling pirate at 2d6", "callings", {"pirate": "2d6"}),
        ("give Grudge the advantage keen nose +2d", "vantages", {"keen nose": 2}),
    ],
)
def test_outfitting_by_talking(seated, said, field, value):
    game = seated()
    game.say(said)
    held = game["Grudge"][field]
    assert value.items() <= (held[-1] if isinstance(held, list) else held).items()


def test_a_missing_attribute_is_asked_for_once(seated):
    game = seated(Mira={})
    game.say("Mira makes a sense check", "asked")
    game.say("2d8", d8=[4, 5])
    assert game.ruling("Mira makes a sense check", d8=[1, 2])["outcome"] == "average fail"


def test_foes_are_added_with_their_weapons(seated):
    game = seated(party=None)
    game.say("add two skeletons with attack 3d6, snap +1, 9 hp and a rusty sword 1d8 sharp, reach 2")
    sword = {"name": "rusty sword", "damage": "1d8", "type": "sharp", "aspects": ["reach 2"]}
    assert sword.items() <= game["Skeleton 2"]["attacks"][0].items()
    assert (game["Skeleton 2"]["attack"], game["Skeleton 2"]["snap"]) == ("3d6", 1)


@pytest.mark.parametrize(
    ("said", "tallies"),
    [
        ("Ralph gets 2 pow back", (5, 2, 1)),
        ("Ralph gets a wound back", (5, 1, 3)),
        ("Ralph gets 2 hit points back", (3, 2, 3)),
        ("Ralph loses a pow point", (5, 2, 4)),
        ("Ralph is down to 9 hit points", (7, 2, 3)),
    ],
)
def test_the_tally_that_is_named_is_the_one_that_moves(seated, said, tallies):
    game = seated(Ralph={"hp_damage": 5, "wounds": 2, "pp_spent": 3})
    game.say(said)
    assert tuple(game["Ralph"][field] for field in ("hp_damage", "wounds", "pp_spent")) == tallies


def test_an_answer_may_be_a_calling_and_bring_options(seated):
    game = seated()
    game.say("Jouicelle, give me a check", "asked")
    assert game.ruling("ranger, trying hard", d10=[1, 2, 3])["who"] == "Jouicelle"


def test_a_meal_and_a_sleep_in_one_breath_are_told_once(seated):
    assert len(seated().say("Ralph eats and sleeps").rulings) == 1
