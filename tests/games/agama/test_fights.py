"""Attacks and defences at the edges of the rules."""

import itertools

import pytest

WHIP = {"name": "whip", "damage": "1d8", "type": "sharp", "aspects": ["flexible"]}
BLAST = {"name": "fireball", "damage": "1d10", "aspects": ["area 3"], "muscle": False}
NET = {"name": "net", "damage": "1", "aspects": ["grab"]}


def test_a_late_defence_ends_as_if_said_together(seated):
    game = seated()
    game.say("hobgoblin 1 attacks Ralph with its spear", d8=[8, 8])
    assert (game["Ralph"]["conditions"], game["Ralph"]["wounds"]) == (["stunned"], 14)
    game.say("how does parrying work?")
    ruling = game.ruling("he parries", d6=[5, 1, 1], d8=[3])
    assert (ruling["pool"], ruling["damage"], game["Ralph"]["conditions"]) == ("3d6", 4, [])
    game.say("Ralph dodges", "refused")
    game.say("undo")
    assert game["Ralph"]["hp_damage"] == 14


def test_another_request_closes_the_attack(seated):
    game = seated()
    game.say("hobgoblin 1 attacks Ralph", d8=[8, 8])
    game.say("Grudge takes 1")
    game.say("Ralph dodges", "refused")


def test_a_miss_needs_no_defence(seated):
    game = seated()
    assert "keeps the action" in game.say("hobgoblin 1 attacks Ralph, who parries, trying hard", d8=[2]).text
    assert game["Ralph"]["pp_spent"] == 0


def test_an_attack_on_nobody_is_on_whoever_answers(seated):
    game = seated()
    game.say("hobgoblin 1 attacks with its mace", d8=[8, 5])
    game.say("Ralph dodges", d4=[1, 1, 2])
    assert game["Ralph"]["hp_damage"] == 5


def test_a_stated_hit_can_be_parried(seated):
    game = seated()
    game.say("Ralph is hit for 18 sharp")
    assert game.ruling("Ralph parries the axe with his sword", d6=[5, 1, 1], d8=[1])["damage"] == 2


def test_equal_snap_lands_both_blows(seated):
    game = seated()
    game.say("Grudge attacks hobgoblin 1, who counter-strikes with its spear", d8=[8, 1, 1, 8, 6, 8])
    assert (game["Hobgoblin 1"]["hp_damage"], game["Grudge"]["hp_damage"]) == (25, 4)


def test_a_shot_is_parried_only_with_a_shield(seated):
    shield = {"name": "shield", "damage": "1d8", "type": "blunt", "aspects": ["shield"]}
    game = seated({"Hobgoblin 2": {"attacks": [shield]}})
    game.say("Jouicelle shoots hobgoblin 1", d8=[3], d6=[6])
    game.say("it parries", "refused")
    game.say("Jouicelle shoots hobgoblin 2", d8=[3], d6=[6])
    assert game.ruling("it parries", d8=[5, 5])["outcome"] == "stopped"


def test_a_flexible_weapon_takes_double_to_parry(seated):
    game = seated({"Hobgoblin 1": {"attacks": [WHIP]}})
    reply = game.say("hobgoblin 1 attacks Ralph, who parries", d8=[8, 8, 8], d6=[5, 1, 1])
    assert reply.rulings[-1]["damage"] == 24 - 10 - 10


@pytest.mark.parametrize(("faces", "damage"), [([8, 1], 18), ([2, 1], 30), ([5, 1], 18), ([4, 1], 23)])
def test_diving_for_cover(seated, faces, damage):
    game = seated({"Hobgoblin 1": {"attacks": [BLAST]}})
    game.say("hobgoblin 1 attacks Grudge", d8=[8], d10=[10])
    game.say("Grudge dodges", "refused")
    game.say("Grudge dives for cover", d8=faces)
    assert game["Grudge"]["hp_damage"] == damage


def test_a_grab_holds_until_it_is_beaten(seated):
    game = seated({"Hobgoblin 1": {"attacks": [NET]}})
    game.say("hobgoblin 1 attacks Grudge", d8=[6, 1, 1, 1])
    assert "still held" in game.say("next round", d8=[1, 2, 3]).text
    assert game.ruling("Grudge tries to break free with agility", d8=[6, 1])["outcome"] == "tie"
    game.say("Grudge tries to break free", d8=[7, 1, 1])
    assert game["Grudge"]["conditions"] == []


def test_a_matched_throw_rolls_no_damage(seated):
    assert seated().ruling("Ralph throws hobgoblin 1", d6=[5, 1, 1, 5, 2, 2])["damage"] == 0


def test_energy_halves_the_stun_point(seated):
    game = seated()
    game.say("Ralph takes 4 lightning damage")
    assert game["Ralph"]["conditions"] == ["stunned"]


def test_one_weapon_hits_one_target_and_a_defence_does_not_ask_again(seated):
    game = seated()
    game.say("Grudge attacks the hobgoblins", "asked")
    game.say("hobgoblin 2", d8=[5, 1, 1, 8])
    assert game.ruling("it dodges", d6=[6, 1])["who"] == "Hobgoblin 2"


def test_a_punch_is_not_an_axe(seated):
    game = seated()
    game.say("Grudge punches hobgoblin 1", "asked")
    assert game.ruling("1d4", d8=[5, 1, 1], d4=[3])["blow"] == 10


def test_a_player_cannot_choose_a_foes_defence(seated):
    game = seated(Ralph={"player": "Sam"})
    game.say("I attack hobgoblin 1, who dodges, trying hard", "refused", speaker="Sam")
    game.say("I attack hobgoblin 1", speaker="Sam", d6=[5, 1, 1], d8=[4])
    game.say("hobgoblin 1 dodges", "refused", speaker="Sam")


def test_a_mojo_rerolls_only_the_check(seated):
    game = seated()
    game.say("Ralph attacks the fire giant, trying hard", d8=[3, 1, 7])
    assert game.ruling("Ralph spends a mojo to reroll", d8=[7, 1])["blow"] == 30
    assert (game["Ralph"]["mojo"], game["Ralph"]["pp_spent"], game["Fire Giant"]["hp_damage"]) == (2, 1, 20)


def test_a_reroll_keeps_its_pool_after_a_wound(seated):
    game = seated()
    game.say("Ralph makes a muscle check", d8=[1, 2])
    game.say("Ralph takes 3 piercing")
    assert game.ruling("Ralph spends a mojo to roll again", d8=[5, 2])["pool"] == "2d8"


def chance(sides, holds):
    rolls = list(itertools.product(*(range(1, size + 1) for size in sides)))
    return pytest.approx(sum(map(holds, rolls)) / len(rolls))


def strength(faces, top):
    return max(faces) + max(0, faces.count(top) - 1)


def times(strength):
    return (strength - 1) // 2


def test_odds_of_attacks_match_counting_every_roll(seated):
    game = seated()

    def odds(question):
        return game.ruling(f"what are the odds that {question}?")["chance"]

    assert odds("Jouicelle hits hobgoblin 1 from 45 steps") == 2 / 8
    assert odds("hobgoblin 1 hits Grudge, who dodges") == chance(
        [8, 8, 8], lambda r: r[0] >= 3 and strength(r[1:], 8) - 2 < r[0] - 1
    )
    assert odds("hobgoblin 1 hits hobgoblin 2, who parries") == chance(
        [8, 8, 8, 8], lambda r: times(r[0]) * r[1] > times(r[2]) * (r[3] - 1)
    )
    assert odds("hobgoblin 1 hits hobgoblin 2, who counter-strikes") == chance(
        [8, 8, 8], lambda r: r[0] >= 3 and not (r[1] > r[0] and times(r[1]) * r[2] - 8 >= 10)
    )
    assert odds("Ralph hits hobgoblin 1 with a throw") == chance(
        [6] * 6, lambda r: strength(r[:3], 6) > max(2, strength(r[3:], 6))
    )


def test_odds_of_a_defence_ignore_the_blow_that_it_answers(seated):
    game = seated()
    game.say("hobgoblin 1 attacks Ralph with its spear", d8=[4, 8])
    assert game.ruling("what are the odds that Ralph dodges?")["chance"] == pytest.approx(37 / 64)


def test_a_mojo_rerolls_a_parry_of_a_stated_hit(seated):
    game = seated()
    game.say("Ralph is hit for 18 sharp, and he parries", d6=[1, 1, 2])
    assert game.ruling("Ralph spends a mojo to reroll", d6=[6, 1, 1], d8=[7])["outcome"] == "stopped"
    assert (game["Ralph"]["hp_damage"], game["Ralph"]["mojo"]) == (0, 2)


def test_a_group_attacks_without_its_fallen(seated):
    game = seated({"Hobgoblin 1": {"conditions": ["unconscious"]}})
    assert [ruling["who"] for ruling in game.say("the hobgoblins attack Ralph", d8=[2]).rulings] == ["Hobgoblin 2"]
