"""What a fight keeps track of by itself, on typed requests."""

import pytest

RALPH, GRUDGE, HOB, HOB_2, GIANT = "Ralph", "Grudge", "Hobgoblin 1", "Hobgoblin 2", "Fire Giant"
MISS, NORMAL = [1, 1, 2], [5, 1, 1]


def armed(name, damage, *aspects, **more):
    return {"attacks": [{"name": name, "damage": damage, "aspects": list(aspects), "muscle": False, **more}]}


def waiting(game):
    return game.do("whose_turn").rulings[0]["acting"]


def test_a_blow_starts_the_fight_and_uses_the_action(seated):
    game = seated()
    game.do("attack", who=[GRUDGE], against=[HOB], d8=MISS)
    assert GRUDGE not in waiting(game) and RALPH in waiting(game)
    assert "Mind you" not in game.do("attack", who=[HOB], against=[GRUDGE], d8=[5, 1]).text
    assert "Grudge had already acted" in game.do("defend", how="dodge", d8=[1, 2]).text


def test_a_stun_costs_this_rounds_action_or_else_the_next(seated):
    game = seated()
    game.do("attack", who=[HOB_2], against=[RALPH], d8=[1])
    game.do("damage", who=[HOB, HOB_2], points="10")
    assert "Hobgoblin 2 loses this round's action" in game.do("next_round").text
    assert HOB in waiting(game) and HOB_2 not in waiting(game)
    assert "was stunned" in game.do("attack", who=[HOB_2], against=[RALPH], d8=[1]).text
    game.do("next_round")
    assert HOB_2 in waiting(game)


def test_a_stunned_attacker_is_warned_of(seated):
    game = seated({HOB: {"conditions": ["stunned"]}})
    assert "was stunned" in game.do("attack", who=[HOB], against=[RALPH], d8=[1]).text


def test_a_lost_counter_strike_pays_for_the_stun(seated):
    game = seated()
    game.do("attack", who=[GRUDGE], against=[HOB], defenses=[{"how": "counter"}], d8=[6, 2, 3, 7, 4])
    game.do("next_round")
    assert HOB in waiting(game)


def test_an_unconscious_hero_recovers_each_round_and_then_each_minute(seated):
    game = seated(Grudge={"pp_spent": 5})
    game.do("damage", who=[GRUDGE], points="20")
    game.do("next_round", d6=MISS)
    game.do("next_round")
    assert (game[GRUDGE]["hp_damage"], game[GRUDGE]["pp_spent"]) == (20, 6)
    game.do("time_passes", seconds=60, d6=[*NORMAL, 4])
    assert (game[GRUDGE]["hp_damage"], game[GRUDGE]["conditions"]) == (12, ["prone"])


def test_a_crossbow_uses_no_muscle_and_has_to_be_reloaded(seated):
    game = seated()
    figures = {"damage": "1d8", "damage_type": "piercing", "range": 20, "ammo": 1, "reload": 2}
    game.do("give", who=[RALPH], thing="crossbow", figures=figures)
    shot = {"who": [RALPH], "against": [HOB], "shooting": True}
    reply = game.do("attack", **shot, d6=NORMAL, d8=[4])
    assert (reply.rulings[0]["blow"], reply.rulings[0]["damage"]) == (8, 0) and "is empty" in reply.text
    game.do("next_round")
    assert "not loaded" in game.do("attack", **shot, d6=MISS).text
    game.do("next_round")
    game.do("reload", who=[RALPH])
    game.do("next_round")
    assert RALPH not in waiting(game)
    assert "is loaded" in game.do("next_round").text
    assert "not loaded" not in game.do("attack", **shot, d6=MISS).text


def test_counted_shots_are_spent_and_a_burst_spends_its_whole_die(seated):
    game = seated(
        Jouicelle={"counters": {"arrows": 2}}, Ralph=armed("rifle", "1d8", "burst 1d6") | {"counters": {"bullets": 9}}
    )
    game.do("attack", who=["Jouicelle"], d8=[1])
    game.do("attack", who=[RALPH], d6=MISS)
    assert (game["Jouicelle"]["counters"], game[RALPH]["counters"]) == ({"arrows": 1}, {"bullets": 3})


def test_a_breath_comes_back_with_sleep(seated):
    game = seated(Ralph=armed("breath", "1d8", "ammo 1"))
    assert "is empty" in game.do("attack", who=[RALPH], d6=MISS).text
    game.do("rest", who=[RALPH], food=True, sleep=True)
    assert "not loaded" not in game.do("attack", who=[RALPH], d6=MISS).text


def test_a_slow_rate_of_fire_is_warned_of(seated):
    game = seated(Ralph=armed("cannon", "1d8", "rof 1/2"))
    early = []
    for rounds in (2, 1, 0):
        early.append("not ready" in game.do("attack", who=[RALPH], against=[HOB], d6=MISS).text)
        for _ in range(rounds):
            game.do("next_round")
    assert early == [False, False, True]


def test_a_dagger_has_no_reach_but_a_bow_needs_no_range(seated):
    game = seated(Ralph=armed("bow", "1d8"))
    assert "reaches 1 step" in game.do("attack", "refused", who=["Zitto"], weapons=["dagger"], steps=10).text
    assert game.do("attack", who=[RALPH], steps=40, d6=NORMAL, d8=[4]).rulings[0]["blow"] == 8


def test_there_is_no_dodging_a_surprise(seated):
    game = seated()
    blow = {"who": [HOB], "against": [RALPH], "surprise": True, "d8": [5, 8]}
    assert [ruling["kind"] for ruling in game.do("attack", **blow, defenses=[{"how": "dodge"}]).rulings] == ["attack"]
    game.do("defend", "refused", how="dodge")
    assert game[RALPH]["hp_damage"] == 6


@pytest.mark.parametrize(("steps", "blow"), [(7, 16), (10, 16), (11, 0)])
def test_a_grenades_range_is_only_how_far_it_goes(seated, steps, blow):
    game = seated(Ralph=armed("grenade", "1d8", "area 4", "range 5"))
    assert game.do("attack", who=[RALPH], against=[HOB], steps=steps, d6=NORMAL, d8=[8]).rulings[0]["blow"] == blow


def test_a_wider_blast_costs_dice(seated):
    game = seated(Ralph=armed("blast", "1d8", "area 4"))
    ruling = game.do("attack", who=[RALPH], against=[HOB], distances={HOB: 6}, widening=2, d6=[5], d8=[8]).rulings[0]
    assert (ruling["pool"], ruling["blow"]) == ("1d6", 16)


def test_running_lasts_and_sprinting_drains(seated):
    game = seated()
    game.do("condition", who=[RALPH], gained=["running"])
    game.do("run", who=[GRUDGE], pace="sprinting")
    game.do("next_round")
    assert game.do("check", who=[RALPH], tested="muscle", d8=[4]).rulings[0]["pool"] == "1d8"
    assert (game[RALPH]["hp_damage"], game[GRUDGE]["hp_damage"]) == (0, 1)
    game.do("condition", who=[RALPH], lost=["running"])
    assert game.do("check", who=[RALPH], tested="muscle", d8=[4, 1]).rulings[0]["pool"] == "2d8"


def test_fire_takes_its_share_of_the_last_blow_until_it_is_out(seated):
    game = seated()
    game.do("damage", who=[GIANT], points="20")
    game.do("save", who=[GIANT], hazard="fire", d10=[2])
    game.do("next_round")
    game.do("condition", who=[GIANT], lost=["burning"])
    game.do("next_round")
    assert game[GIANT]["hp_damage"] == 25


def test_a_shock_is_applied(seated):
    game = seated()
    game.do("save", who=[RALPH], hazard="shock", damage="12", d6=[2])
    assert (game[RALPH]["hp_damage"], game[RALPH]["conditions"]) == (6, ["stunned"])


@pytest.mark.parametrize("cured", [False, True])
def test_poison_kills_unless_it_is_cured(seated, cured):
    game = seated()
    game.do("save", who=[GRUDGE], hazard="poison", d6=[1, 1, 1], d10=[3])
    game.do("time_passes", seconds=120)
    assert "dead" not in game[GRUDGE]["conditions"]
    if cured:
        game.do("condition", who=[GRUDGE], lost=["poisoned"])
    game.do("time_passes", seconds=60)
    assert ("dead" in game[GRUDGE]["conditions"]) is not cured


def test_a_net_is_fought_at_once_and_hinders(seated):
    game = seated(Ralph=armed("net", "1", "grab"))
    reply = game.do("attack", who=[RALPH], against=[HOB], d6=[*NORMAL, 1, 1, 1])
    assert reply.rulings[1]["outcome"] == "lose"
    assert "was grabbed" in game.do("attack", who=[HOB], against=[RALPH], d8=[1]).text
    game.do("next_round", d6=[6, 1, 1])
    assert game[HOB]["conditions"] == []


def test_a_stunned_grappler_lets_go(seated):
    game = seated()
    game.do("grapple", who=[HOB], against=[RALPH], implied="mass", d6=NORMAL, d8=[1, 2])
    assert game[RALPH]["conditions"] == ["grabbed"]
    game.do("damage", who=[HOB], points="10")
    assert game[RALPH]["conditions"] == []


@pytest.mark.parametrize(("facing", "damage"), [(None, 4), (HOB, 0)])
def test_a_flanker_meets_suck_ac_unless_faced(seated, facing, damage):
    game = seated()
    game.do("flank", who=[HOB, HOB_2], against=RALPH, facing=facing)
    assert game.do("attack", who=[HOB], against=[RALPH], d8=[5, 5]).rulings[0]["damage"] == damage


def test_acid_bites_again_two_weaker(seated):
    game = seated(Ralph=armed("vitriol", "15", "acid"))
    game.do("attack", who=[RALPH], against=[GIANT], d6=[3, 1, 1])
    for _ in range(3):
        game.do("next_round")
    assert game[GIANT]["hp_damage"] == 5 + 3 + 1


def test_a_bolt_loses_two_for_each_target_and_a_die_for_ten_steps(seated):
    game = seated(Ralph=armed("arc", "10", "bolt", "reach 5"))
    rulings = game.do("attack", who=[RALPH], against=[HOB, HOB_2, GIANT], steps=12, d6=[3, 1]).rulings
    assert [(ruling["pool"], ruling["blow"]) for ruling in rulings] == [("2d6", 10), ("2d6", 8), ("2d6", 6)]


def test_cold_freezes_until_a_mass_check(seated):
    game = seated(Ralph=armed("sleet", "1", "cold"))
    assert "frozen to the floor" in game.do("attack", who=[RALPH], against=[HOB], d6=[*NORMAL, *MISS]).text
    assert "cracks free" in game.do("next_round", d6=NORMAL).text
    game.do("next_round")


def test_necrotic_wounds_need_magic(seated):
    game = seated(Grudge={"wounds": 2})
    game.do("damage", who=[GRUDGE], points="3", damage_type="piercing", element="necrotic")
    game.do("recuperate", who=[GRUDGE], d6=[*NORMAL, 6])
    assert (game[GRUDGE]["wounds"], game[GRUDGE]["necrotic"]) == (3, 3)
    game.do("heal", who=[GRUDGE], points="2", tally="wounds")
    assert (game[GRUDGE]["wounds"], game[GRUDGE]["necrotic"]) == (1, 1)


def test_a_slow_spell_takes_its_rounds_and_is_lost_to_a_stun(seated):
    game = seated(Ralph=armed("doom", "9", "time 2"))
    spell = {"who": [RALPH], "against": [HOB], "weapons": ["doom"]}
    assert game.do("cast", **spell).rulings[0]["outcome"] == "begun"
    assert "ready to go off" in game.do("next_round").text
    assert game.do("cast", **spell, d6=NORMAL).rulings[0]["blow"] == 18
    game.do("cast", **spell)
    assert "loses the doom" in game.do("damage", who=[RALPH], points="8").text


def test_quills_strike_a_grappler_with_luck_against_suck_ac(seated):
    game = seated({HOB: armed("quills", "5", "touch")})
    ruling = game.do("grapple", who=[RALPH], against=[HOB], implied="mass", d8=[1, 2], d6=[*NORMAL, 5]).rulings[-1]
    assert (ruling["tested"], ruling["damage"]) == ("luck", 4)


def test_an_unlisted_feat_is_rolled_and_not_learnt(seated):
    game = seated()
    assert game.do("check", who=[RALPH], tested="tumble", modifier=-3, d8=[4, 1]).rulings[0]["pool"] == "2d8"
    assert [feat["name"] for feat in game[RALPH]["feats"]] == ["pick locks"]


def test_trying_hard_with_no_bonus_keeps_the_pow(seated):
    game = seated(Ralph={"try": 0})
    assert "no try bonus" in game.do("check", who=[RALPH], tested="muscle", trying=True, d8=[4, 1]).text
    assert game[RALPH]["pp_spent"] == 0


@pytest.mark.parametrize(
    ("changes", "damage"), [({"scale": "1/2"}, 3), ({"scale": "2"}, 14), ({"save_halves": True, "d6": [5]}, 3)]
)
def test_damage_as_it_is_said(seated, changes, damage):
    game = seated()
    game.do("damage", who=[RALPH], points="7", **changes)
    game.do("damage", "refused", who=[RALPH], points="-7")
    assert game[RALPH]["hp_damage"] == damage


def test_one_of_a_run_of_attacks_can_still_be_answered(seated):
    game = seated()
    game.do("attack", who=[HOB], against=[RALPH], d8=[5, 8])
    game.do("attack", who=[HOB_2], against=[GRUDGE], d8=[5, 8])
    game.do("defend", by=[RALPH], how="dodge", d4=[4, 4, 4])
    assert (game[RALPH]["hp_damage"], game[GRUDGE]["hp_damage"]) == (0, 4)


def test_upkeep_is_undone_with_its_turn(seated):
    game = seated()
    game.do("save", who=[RALPH], hazard="fire", damage="20", d6=[2])
    game.do("next_round")
    game.do("undo")
    assert game[RALPH]["hp_damage"] == 0


def test_three_rounds_of_four_heroes_and_six_foes_need_no_book_keeping(seated):
    heroes, orcs = [RALPH, GRUDGE, "Jouicelle", "Zitto"], [f"Orc {number}" for number in range(1, 7)]
    orc = {"side": "foes", "attack": "1d6", "ac": 8, "hp": 60, "stun": 10} | armed("club", "6", type="blunt")
    game = seated(dict.fromkeys(orcs, orc), Jouicelle={"counters": {"arrows": 10}})
    for name in (HOB, HOB_2, GIANT):
        game.do("remove", who=[name])
    told = []
    for number in (1, 2, 3):
        told.append(game.do("attack", who=[GRUDGE], against=[orcs[number]], d8=[*NORMAL, 8]).text)
        told.append(game.do("attack", who=[RALPH], against=[orcs[0]], d6=MISS).text)
        told.append(game.do("attack", who=["Jouicelle"], against=[orcs[0]], d8=[1]).text)
        told.append(game.do("cast", who=["Zitto"], weapons=["misdirection"], d8=NORMAL).text)
        able = [name for name in orcs if name != orcs[number]]
        told.append(game.do("attack", who=able, against=heroes[:2], d6=[5, 5, 5, 1, 1]).text)
    assert not any("Mind you" in text for text in told)
    assert game.do("whose_turn").rulings[0]["round"] == 3
    assert [game[name]["conditions"] for name in orcs[1:4]] == [[], [], ["stunned"]]
    assert (game["Jouicelle"]["counters"]["arrows"], game[RALPH]["hp_damage"]) == (7, 12)
    assert "In all, Ralph takes 4." in told[-1]
