"""The rulebook's worked examples, beyond those in the acceptance conversations and test_arithmetic.py."""

import pytest


def weapon(name, damage, kind, *aspects, **more):
    return {"name": name, "damage": damage, "type": kind, "aspects": list(aspects), **more}


def test_zittos_illusion_fools_the_guards(seated):
    assert seated().ruling("Zitto makes an illusionist check", d10=[6])["outcome"] == "normal success"


def test_percentile_dice(seated):
    game = seated()
    assert game.ruling("roll 1d100", d100=[76])["total"] == 76
    assert game.ruling("roll 1d1000", d1000=[342])["total"] == 342


def test_a_deadly_poison_bottoms_out_the_tree(seated):
    game = seated()
    reply = game.say("Grudge, save versus poison at -9d", d10=[5, 7])
    assert (reply.rulings[0]["pool"], reply.rulings[0]["outcome"]) == ("0d0", "average fail")
    assert "7 hours" in reply.text
    assert "unconscious" in game["Grudge"]["conditions"]
    assert "poison kills Grudge" in game.say("seven hours pass").text


def test_a_feat_moves_its_calling(seated):
    missile = {"name": "magic missile", "calling": "warlock", "difficulty": -1}
    game = seated(Deqqie={"callings": {"warlock": "3d6"}, "feats": [missile]}, Zitto={"attacks": []})
    assert game.ruling("Deqqie casts magic missile", d6=[2, 5])["pool"] == "2d6"


def test_a_specialization_helps_its_feat(seated):
    game = seated(Ralph={"feats": [{"name": "forgery", "calling": "rogue", "difficulty": -5}]})
    assert game.ruling("Ralph rolls forgery", d8=[4])["pool"] == "1d8"  # 2d10 at -4d
    assert game.ruling("Ralph makes a rogue check at -7d with his forgery bonus", d6=[4, 1])["pool"] == "2d6"


def test_armour_lets_the_excess_through(seated):
    assert seated(Ralph={"ac": 9}).ruling("Ralph is hit for 10")["damage"] == 1


def test_a_stun_point_of_four(seated):
    game = seated(Ralph={"stun": 4}, Grudge={"stun": 4})
    game.say("Ralph takes 4")
    game.say("Grudge takes 8")
    assert (game["Ralph"]["conditions"], game["Grudge"]["conditions"]) == (["stunned"], ["stunned", "prone"])


def test_injury_falls_as_wounds_heal(seated):
    game = seated(Ralph={"wounds": 12})
    assert game.ruling("Ralph makes a muscle check", d6=[3])["pool"] == "1d6"
    game.say("Ralph heals 8 wounds")
    assert game.ruling("Ralph makes a muscle check", d8=[3])["pool"] == "1d8"


def test_a_gargantuan_sprint_drains_a_hundred(seated):
    game = seated(Behemoth={"size": "gargantuan", "hp": 1600, "speeds": {"walk": 40}})
    game.say("Behemoth sprints for a round")
    assert game["Behemoth"]["hp_damage"] == 100


def test_five_blessings_are_one(seated):
    game = seated()
    for _ in range(5):
        game.say("Ralph gets zeal +2d")
    assert game["Ralph"]["zeal"] == 2
    game.say("Ralph gets zeal +3d")
    game.say("Ralph gets angst -2d")
    game.say("Ralph gets angst -3d")
    assert game.ruling("Ralph makes a muscle check", d8=[1, 3])["pool"] == "2d8"


def test_mass_counts_against_a_dodged_throw(seated):
    throw = weapon("throw", "1d8", "impact", "sac", "match agility")
    game = seated({"Fire Giant": {"attacks": [throw]}})
    ruling = game.ruling("the fire giant attacks Grudge with a throw", d8=[7, 6, 2, 5])
    assert (ruling["blow"], ruling["damage"]) == (45, 38)


def test_dice_traded_for_snap(seated):
    ruling = seated().ruling("Grudge attacks, trading three dice for snap", d6=[5, 1, 1], d8=[1])
    assert (ruling["pool"], ruling["snap_strength"]) == ("3d6", 6)


@pytest.mark.parametrize(("mp", "face", "damage"), [(2, 4, 7), (-2, 1, 0)])
def test_muscle_power(seated, mp, face, damage):
    game = seated(Ralph={"mp": mp, "attacks": [weapon("mace", "1d8+1", "blunt")]})
    assert game.ruling("Ralph attacks with his mace", d6=[3, 1, 1], d8=[face])["damage"] == damage


@pytest.mark.parametrize(("size", "damage"), [("small", 5), ("large", 15), ("big", 30)])
def test_the_damage_sequence(seated, size, damage):
    game = seated(Ralph={"mp": 1, "size": size, "attacks": [weapon("axe", "2d6", "sharp")]})
    assert game.ruling("Ralph attacks", d6=[3, 1, 1, 6, 3])["damage"] == damage


def test_ten_mojo_are_ten_dice(seated):
    game = seated(Ralph={"mojo": 10})
    assert game.ruling("Ralph spends ten mojo on a muscle check", d20=[9, 2, 3])["pool"] == "3d20"


def test_shannahs_two_assists(seated):
    feats = [
        {"name": "dodge-n-attack", "difficulty": -2, "aspects": ["dodge"]},
        {"name": "thunderstrike", "difficulty": -2, "damage": 2},
    ]
    sheet = {"attack": "3d6", "pp": 3, "try": 2, "feats": feats, "attacks": [weapon("sword", "1d8", "sharp")]}
    game = seated(Shannah=sheet)
    said = "Shannah attacks hobgoblin 1 using dodge-n-attack and thunderstrike, trying hard"
    ruling = game.ruling(said, d6=[6], d8=[3])
    assert (ruling["pool"], ruling["blow"], game["Shannah"]["dodge"]) == ("1d6", 10, 6)


def test_jericus_dodges_three_spears(seated):
    spears = {"attack": "1d8", "side": "foes", "attacks": [weapon("spear", "1d8", "piercing", "range 6")]}
    guards = {f"Guard {number}": spears for number in (1, 2, 3)}
    game = seated(guards, Jericus={"agility": "1d8", "ac": 8, "hp": 20})
    thrown = game.say("the guards throw their spears at Jericus", d8=[4, 7, 5, 5, 5, 8])
    assert [ruling["blow"] for ruling in thrown.rulings] == [7, 10, 16]
    assert game.ruling("Jericus dodges, playing it safe", d6=[1, 3, 5])["outcome"] == "stopped"
    assert game["Jericus"]["hp_damage"] == 0


def test_the_slower_weapon_sets_the_snap(seated):
    pair = [weapon("rapier", "1d6", "piercing", "snap +1"), weapon("hatchet", "1d6", "sharp", "2nd", "snap -2")]
    game = seated(Ralph={"attacks": pair})
    assert game.ruling("Ralph attacks with his rapier and his hatchet", d6=[5, 1, 1, 2, 3])["snap_strength"] == 3


def test_a_cone_weakens_by_its_radius(seated):
    flash = weapon("flash of flame", "1d10", "none", "cone 4", calling="warlock", muscle=False)
    game = seated(Deqqie={"callings": {"warlock": "1d8"}, "attacks": [flash]})
    said = "Deqqie casts flash of flame at hobgoblin 1 at 4 steps, hobgoblin 2 at 8 and the fire giant at 9"
    rulings = game.say(said, d8=[5], d10=[7]).rulings
    assert [(r["outcome"], r["damage"]) for r in rulings] == [
        ("normal success", 10),
        ("little success", 3),
        ("average fail", 0),
    ]


def test_dynamite_always_goes_off_at_a_normal_success(seated):
    game = seated(Grudge={"attacks": [weapon("dynamite", "1d10", "impact", "area 3", "explosive", muscle=False)]})
    assert game.ruling("Grudge attacks with the dynamite", d8=[8, 8, 8], d10=[6])["damage"] == 12


def test_each_hit_of_a_burst_meets_armour(seated):
    game = seated(Ralph={"attacks": [weapon("carbine", "1d10", "piercing", "burst 1d6", muscle=False)]})
    assert game.ruling("Ralph attacks hobgoblin 1 with the carbine", d6=[3, 1, 1, 4], d10=[9])["damage"] == 4


def test_a_loaded_roll(seated):
    game = seated(Ralph={"attacks": [weapon("ram", "1d6t", "impact", muscle=False)]})
    assert game.ruling("Ralph attacks with the ram", d6=[3, 1, 1, 6])["damage"] == 60


def test_pacing_at_forty_two(seated):
    game = seated(Ralph={"speeds": {"fly": 42}})
    assert game.ruling("how many steps per circle can Ralph fly?")["per_circle"] == 9
