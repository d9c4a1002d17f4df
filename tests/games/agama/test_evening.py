"""An evening's bookkeeping: figures that land in the right place, states that end, and replies that read well."""

import pytest

RALPH, GRUDGE, HOB, HOB_2 = "Ralph", "Grudge", "Hobgoblin 1", "Hobgoblin 2"
THIEF = {"described_as": {"calling": "thief"}}
MISTAKEN = {"callings": {"thief": "1d10"}, "attacks": [{"name": "thief", "damage": "1d10"}]}


def lasting(count, seconds):
    return {"parts": [(str(count), seconds)]}


def turn(game, *orders, **faces):
    game.dice.next(**faces)
    reply = game.table._host.do([{"move": move, "request": request} for move, request in orders])
    assert reply.status == "done", reply.text
    return reply


@pytest.mark.parametrize(("name", "group"), [("thief", "callings"), ("ranger", "callings"), ("sense", "abilities")])
def test_dice_beside_a_calling_or_an_ability_are_that_figure(seated, name, group):
    game = seated(Ralph=THIEF)
    weapons = game[RALPH]["attacks"]
    game.do("give", who=[RALPH], whose="name", thing=name, figures={"damage": "d10"})
    assert game[RALPH][group][name] == "1d10" and game[RALPH]["attacks"] == weapons


def test_a_calling_that_is_learnt_with_dice_is_no_attack(seated):
    game = seated(Ralph=THIEF)
    game.do("learn", who=[RALPH], name="thief", pool="d10")
    assert game[RALPH]["callings"]["thief"] == "1d10"


def test_a_calling_is_read_back_once(seated):
    reply = seated().do("add", names=["Pip"], figures={"described_as.calling": "thief", "callings.thief": "1d10"})
    assert "thief, thief" not in reply.text


def test_a_name_with_its_sort_takes_off_only_that(seated):
    game = seated(Ralph=MISTAKEN)
    game.do("discard", "refused", who=[RALPH], name="thief feat")
    game.do("discard", who=[RALPH], name="thief weapon")
    assert not game[RALPH]["attacks"] and "thief" in game[RALPH]["callings"]


def test_a_calling_is_rolled_before_a_weapon_of_its_name(seated):
    rival = {"label": "the merchant", "score": "1d8"}
    game = seated(Ralph=MISTAKEN)
    reply = game.do("contest", who=[RALPH], rival=rival, tested="thief", resisted="sense", d10=[7], d8=[3])
    assert reply.rulings[0]["tested"] == "thief"


def test_a_newcomers_points_are_never_dropped(seated):
    game = seated()
    game.do("add", names=["wolves"], count="2", figures={"attack": 12, "hp": None, "ac": 1})
    assert (game["Wolf 2"]["hp"], game["Wolf 2"]["ac"]) == (12, 1)
    assert "HP" in game.do("add", "asked", names=["boar"], count="1", figures={"hp": None}).text


@pytest.mark.parametrize("order", [1, -1])
def test_a_ration_is_the_nights_meal_for_whoever_eats_it(seated, order):
    game = seated(Ralph={"pp_spent": 5}, Grudge={"pp_spent": 6})
    meal = "use", {"who": [RALPH], "whose": "name", "thing": "ration"}
    turn(game, *[meal, ("rest", {"who": [RALPH, GRUDGE], "asleep": True})][::order])
    assert (game[RALPH]["pp_spent"], game[GRUDGE]["pp_spent"]) == (0, 3)


def test_a_potion_is_no_meal(seated):
    game = seated(Grudge={"pp_spent": 6})
    drink = "use", {"who": [GRUDGE], "whose": "name", "thing": "potion"}
    turn(game, drink, ("rest", {"who": [GRUDGE], "asleep": True}))
    assert game[GRUDGE]["pp_spent"] == 3


def test_a_week_that_only_passes_offers_rest(seated):
    assert "a week of rest" in seated(Ralph={"wounds": 2}).do("time_passes", length=lasting(7, 86400)).text


def test_what_ends_within_a_week_of_rest_has_no_part_in_its_healing(seated):
    game = seated(Ralph={"wounds": 2})
    game.say("Ralph gets zeal +2d")
    text = game.do("recuperate", who=[RALPH], any_dice=True).text
    assert ("zeal is gone" in text, "zeal +" in text) == (True, False)


@pytest.mark.parametrize("state", ["burning", "grabbed"])
def test_flames_and_grabs_are_warned_of_and_then_end(seated, state):
    game = seated(Ralph={"conditions": [state]})
    game.do("initiative")
    assert f"Ralph is still {state}" in game.do("end_fight").text
    assert f"Ralph is still {state}" in game.do("time_passes", length=lasting(1, 60)).text
    game.do("initiative")
    text = game.do("rest", who=[RALPH], asleep=True).text
    assert f"Ralph is no longer {state}" in text and "still" not in text and not game[RALPH]["conditions"]


@pytest.mark.parametrize(("face", "said"), [(6, "free already"), (1, "try for this round")])
def test_the_rounds_own_struggle_is_the_one_asked_for(seated, face, said):
    game = seated(Ralph={"conditions": ["grabbed"], "agility": "1d6", "abilities": {}})
    game.do("break_free", who=RALPH, to_beat=4, d6=[1])
    reply = turn(game, ("next_round", {}), ("break_free", {"who": RALPH}), d6=[face])
    assert said in reply.text and len([ruling for ruling in reply.rulings if ruling["kind"] == "contest"]) == 1


def test_a_grab_called_after_its_contest_has_that_strength(seated):
    game = seated(Ralph={"conditions": ["grabbed"]})
    game.do("contest", who=[GRUDGE], against=[RALPH], tested="muscle", d8=[7, 2, 1, 1, 2])
    assert game.do("break_free", who=RALPH, any_dice=True).rulings[0]["target"] == 7


def test_no_initiative_roll_is_suggested(seated):
    assert "a fight breaks out" in seated().do("whose_turn").text


def test_a_bomb_described_as_it_is_thrown_has_its_radius(seated):
    bomb = {"weapons": ["fire bomb"], "improvised": "2d6", "radius": 3, "distances": {HOB: 2, HOB_2: 5}}
    reply = seated().do("attack", who=[GRUDGE], against=[HOB, HOB_2], d8=[7, 1, 1], d6=[1, 1], **bomb)
    assert [ruling["outcome"] for ruling in reply.rulings] == ["normal success", "little success"]


def test_counts_read_as_counts(seated):
    game = seated()
    assert "Ralph now has 1 wound." in game.do("set_field", who=[RALPH], figures={"wounds": 1}).text
    reply = game.do("look", who=[RALPH], whose="name", paths=["wounds", "hp_left"])
    assert reply.text == "Ralph has 1 of 14 wounds and 16 HP left."
    assert "1 wound" in seated(Ralph={"wp": 0}).do("damage", who=[RALPH], points="1", tally="wounds").text


def test_one_change_to_a_group_is_told_once(seated):
    game = seated()
    game.do("add", names=["wolves"], count="5")
    reply = game.do("set_field", who=[f"Wolf {n}" for n in range(1, 6)], figures={"hp": 12})
    assert reply.text == "HP is now 12 for Wolf 1, Wolf 2, Wolf 3 and 2 others." and len(reply.rulings) == 5


def test_one_rounds_distance_is_said_once(seated):
    game = seated()
    assert ", so" not in game.do("speed", who=[RALPH], length={"parts": [("1", 0)]}).text


def test_a_late_defence_says_what_it_takes_back(seated):
    game = seated()
    game.do("attack", who=[HOB_2], against=[RALPH], weapons=["spear"], d8=[8, 7])
    assert "takes back 11 of Ralph's damage" in game.do("defend", how="parry", called=8, d8=[8]).text
