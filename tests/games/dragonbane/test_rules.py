"""The rules that run by themselves, on typed requests."""

import pytest

DAGGER = {"name": "dagger", "skill": "knives", "damage": "1d8"}
DYING = {"hp": 0, "conditions": ["dying", "prone"]}


@pytest.fixture
def table(seat):
    return seat("dragonbane")


def fight(seat, **others):
    cards = {"Oswin": [1], "Tilda": [2], "Goblin 1": [3], "Brenna": [4]}
    return seat("dragonbane", {name: {"initiative": held, **others.get(name, {})} for name, held in cards.items()})


def glimmer(do, table):
    return do(table, "cast", who="Oswin", spell="glimmer").status


def test_a_drawn_dagger_stops_magic_until_it_is_put_away(seat, do):
    table = seat("dragonbane", {"Oswin": {"attacks": [DAGGER]}})
    do(table, "equip", who=["Oswin"], thing="dagger")
    assert glimmer(do, table) == "refused"
    do(table, "unequip", who=["Oswin"], thing="dagger")
    assert glimmer(do, table) == "done"


@pytest.mark.parametrize(("armor", "status"), [("chainmail", "refused"), ("leather armor", "done")])
def test_only_metal_armor_stops_magic(table, do, armor, status):
    do(table, "give", who=["Oswin"], thing=armor)
    assert glimmer(do, table) == status


def test_a_weapon_put_up_for_a_bow_cannot_parry_until_it_is_used_again(table, do, dice):
    do(table, "equip", who=["Tilda"], thing="short bow")
    dice.next(d20=[3], d8=[3])
    do(table, "attack", who=["Goblin 1"], at=["Tilda"])
    assert do(table, "defend", who=["Tilda"], how="parry", weapon="dagger").status == "refused"
    dice.next(d20=[19, 3, 3], d8=[3])
    do(table, "attack", who=["Tilda"], at=["Goblin 1"], weapon="dagger")
    do(table, "attack", who=["Goblin 1"], at=["Tilda"])
    assert do(table, "defend", who=["Tilda"], how="parry", weapon="dagger").rulings[0]["outcome"] == "success"


def test_armor_comes_off_and_goes_on_with_its_banes(table, do):
    do(table, "unequip", who=["Brenna"], thing="armor")
    assert (table.sheet("Brenna")["armor"], table.sheet("Brenna")["armor_banes"]) == (0, [])
    do(table, "equip", who=["Brenna"], thing="armor")
    assert (table.sheet("Brenna")["armor"], table.sheet("Brenna")["armor_banes"]) == (4, ["evade", "sneaking"])


def test_a_suit_replaces_a_suit_and_a_helmet_adds_to_it(table, do):
    do(table, "equip", who=["Brenna"], thing="plate armor", figures={"rating": 6})
    do(table, "equip", who=["Brenna"], thing="great helm", figures={"rating": 2})
    assert table.sheet("Brenna")["armor"] == 8
    do(table, "unequip", who=["Brenna"], thing="plate armor")
    assert table.sheet("Brenna")["armor"] == 2


def test_armor_set_to_zero_has_no_banes(table, do):
    do(table, "set_field", who=["Brenna"], figures={"armor": 0})
    assert table.sheet("Brenna")["armor_banes"] == []


def test_a_sword_plus_one_adds_to_skill_and_damage(table, do, dice):
    do(table, "give", who=["Brenna"], thing="longsword", bonus=1, figures={"damage": "2d8"})
    dice.next(d20=[15], d8=[2, 2], d6=[2])
    ruling = do(table, "attack", who=["Brenna"], at=["Troll"], weapon="longsword").rulings[0]
    assert (ruling["target"], ruling["damage"]) == (15, 4)


def test_a_bow_with_no_range_shoots(seat, do, dice):
    table = seat("dragonbane", {"Oswin": {"attacks": [DAGGER, {"name": "short bow", "damage": "1d10"}]}})
    dice.next(d20=[2], d10=[5])
    assert do(table, "attack", who=["Oswin"], at=["Troll"], styles=["ranged"]).rulings[0]["weapon"] == "short bow"


def test_a_round_rest_takes_the_turn_that_a_dodge_needs(seat, do, dice):
    table = fight(seat)
    dice.next(d6=[2], d20=[3], d8=[3])
    do(table, "rest", who=["Tilda"], length="round")
    do(table, "attack", who=["Goblin 1"], at=["Tilda"])
    assert do(table, "defend", who=["Tilda"], how="dodge").status == "refused"


def test_a_ritual_takes_its_time_when_cast_and_not_when_learnt(table, do, dice):
    do(table, "rest", who=["Oswin"], length="round")
    do(table, "learn_spell", who=["Oswin"], name="ward of ages", school="elementalism", takes="shift")
    assert table.sheet("Oswin")["round_rest_used"]
    dice.next(d20=[3])
    assert "took a shift" in do(table, "cast", who="Oswin", spell="ward of ages").text
    assert not table.sheet("Oswin")["round_rest_used"]


@pytest.mark.parametrize(("held", "status"), [("gagged", "refused"), ("bound", "done")])
def test_a_spell_needs_what_it_requires(seat, do, held, status):
    table = seat("dragonbane", {"Oswin": {"conditions": [held]}})
    do(table, "learn_spell", who=["Oswin"], name="gust", requires=["word"])
    assert do(table, "cast", who="Oswin", spell="gust").status == status


def test_a_spell_from_the_grimoire_is_rolled_a_round_later(seat, do, dice):
    table = fight(seat)
    do(table, "cast", who="Oswin", spell="stone ward", grimoire=True)
    assert (table.sheet("Oswin")["wp"], table.sheet("Oswin")["turns_used"]) == (16, 1)
    do(table, "next_round")
    dice.next(d20=[3])
    assert do(table, "cast", who="Oswin", grimoire=True).rulings[0]["outcome"] == "success"
    assert table.sheet("Oswin")["wp"] == 14


def test_a_spells_condition_lasts_as_long_as_the_spell(table, do, dice):
    do(table, "learn_spell", who=["Oswin"], name="sleep", lasts="stretch")
    dice.next(d20=[3])
    do(table, "cast", who="Oswin", spell="sleep", at=["Goblin 1"])
    assert table.sheet("Goblin 1")["conditions"] == ["asleep"]
    do(table, "time_passes", minutes=15)
    assert table.sheet("Goblin 1")["conditions"] == []


@pytest.mark.parametrize(("who", "hp"), [([], [1, 1]), (["Tilda"], [15, 1])])
def test_a_spoiled_rest_is_taken_back(seat, do, who, hp):
    table = seat("dragonbane", {"Brenna": {"hp": 1}, "Tilda": {"hp": 1}})
    do(table, "rest", who=["Brenna", "Tilda"], length="shift")
    assert do(table, "spoil_rest", who=who).status == "done"
    assert [table.sheet(name)["hp"] for name in ("Brenna", "Tilda")] == hp


def test_there_is_no_shift_rest_near_enemies(table, do):
    assert do(table, "rest", who=["Brenna"], length="shift", unsafe=True).status == "refused"


def test_tending_that_is_called_after_the_rest_joins_it(seat, do, dice):
    table = seat("dragonbane", {"Brenna": {"hp": 1}})
    dice.next(d6=[2, 3, 4], d20=[5])
    do(table, "rest", who=["Brenna"], length="stretch")
    do(table, "tend", who=["Brenna"], carer="Oswin")
    assert table.sheet("Brenna")["hp"] == 7


def test_a_monster_reaches_only_as_far_as_an_attack_does(table, do):
    assert do(table, "attack", who=["Troll"], at=["Tilda"], distance=20).status == "refused"
    do(table, "add_entry", who=["Troll"], name="boulder", range=25)
    assert do(table, "attack", who=["Troll"], at=["Tilda"], distance=20).rulings[0]["attack"] == "boulder"


def test_an_attack_may_cover_several_faces_of_the_die(seat, do, dice):
    table = seat("dragonbane", {"Troll": {"monster_attacks": [], "monster": True}})
    do(table, "add_entry", who=["Troll"], name="engulf", effect="1", faces=[5, 6])
    do(table, "add_entry", who=["Troll"], name="slap", effect="1", faces=[1, 2, 3, 4])
    dice.next(d6=[4])
    assert do(table, "attack", who=["Troll"], at=["Tilda"]).rulings[0]["attack"] == "slap"


def test_a_healing_roll_saves_the_dying(seat, do, dice):
    table = seat("dragonbane", {"Tilda": DYING})
    dice.next(d20=[5], d6=[4])
    do(table, "check", who=["Oswin"], at="Tilda", tested="healing")
    assert (table.sheet("Tilda")["hp"], table.sheet("Tilda")["conditions"]) == (4, ["prone"])


def test_regeneration_comes_at_the_rounds_end_and_is_undone_with_it(seat, do, dice):
    table = seat("dragonbane", {"Troll": {"hp": 10, "regeneration": "1d4"}})
    dice.next(d4=[3])
    do(table, "next_round")
    assert table.sheet("Troll")["hp"] == 13
    do(table, "undo")
    assert table.sheet("Troll")["hp"] == 10


def test_a_roll_for_half_damage(table, do, dice):
    dice.next(d20=[2, 19])
    do(table, "damage", who=["Tilda", "Oswin"], points="7", resisted="evade", scale=0.5)
    assert (table.sheet("Tilda")["hp"], table.sheet("Oswin")["hp"]) == (9, 2)


def test_darkness_is_a_bane_on_attacks(table, do):
    do(table, "setting", light="dark")
    assert do(table, "attack", who=["Brenna"], at=["Troll"]).rulings[0]["banes"] == ["darkness"]


def test_two_weapons_are_two_attacks(table, do, dice):
    dice.next(d20=[19, 19])
    reply = do(table, "attack", who=["Tilda"], at=["Troll"], weapon="dagger", others=["crossbow"])
    assert [ruling["weapon"] for ruling in reply.rulings] == ["dagger", "crossbow"]


def test_attackers_go_for_whoever_they_attacked_before(table, do, dice):
    goblins = ["Goblin 1", "Goblin 2"]
    dice.next(d20=[19] * 4)
    do(table, "attack", who=goblins, at=["Oswin", "Brenna"])
    assert [r["against"] for r in do(table, "attack", who=goblins, as_before=True).rulings] == ["Oswin", "Brenna"]


def test_each_blow_of_one_breath_can_still_be_dodged(table, do, dice):
    pairs = {"Goblin 1": "Tilda", "Goblin 2": "Oswin"}
    dice.next(d20=[3, 3, 2, 2], d8=[5, 5])
    table._host.do([{"move": "attack", "request": {"who": [who], "at": [at]}} for who, at in pairs.items()])
    for name in pairs.values():
        do(table, "defend", who=[name], how="dodge")
    assert (table.sheet("Tilda")["hp"], table.sheet("Oswin")["hp"]) == (12, 9)


def test_whoever_is_left_out_draws_no_card(table, do):
    do(table, "initiative", absent=["Troll"])
    assert table.sheet("Brenna")["initiative"] and not table.sheet("Troll")["initiative"]


def test_three_rounds_of_four_against_six_need_no_book_keeping(table, do, dice):
    do(table, "add", names=["Runa"], figures={"skills.swords": 12})
    do(table, "give", who=["Runa"], thing="sword", figures={"damage": "1d8"})
    do(table, "copy", like=["Goblin 1"], count="4")
    do(table, "initiative", absent=["Troll"])
    for number in (1, 2, 3):
        acted = []
        while len(acted) < 10:
            turn = table._host.overview()["turn"]
            who = turn["up"][0] if turn["up"] else "Runa"
            dice.next(d20=[19])
            reply = do(table, "attack", who=[who], at=["Brenna" if "Goblin" in who else "Goblin 1"])
            assert reply.status == "done" and ("Mind you" not in reply.text or not turn["up"])
            assert table._host.overview()["turn"]["round"] == number
            acted.append(who)
        assert len(set(acted)) == 10
