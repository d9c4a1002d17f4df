"""Gear, training and the figures that follow from them, on typed requests."""

import pytest

from assistant.games.dragonhead.sheet import Character


def attack(table, name, weapon):
    return next(each for each in table.sheet(name)["attacks"] if each["name"] == weapon)


def test_armor_goes_through_the_dice_table_and_its_penalty_comes_off_ac(table, do):
    do(table, "give", who=["Megan"], thing="chainmail", figures={"rating": 6, "move_penalty": 2})
    assert [table.sheet("Megan")[field] for field in ("armor", "ac", "move_penalty")] == ["1d6", 12, 2]
    do(table, "unequip", who=["Megan"], thing="armor")
    assert [table.sheet("Megan")[field] for field in ("armor", "ac", "move_penalty")] == [None, 14, 0]
    do(table, "equip", who=["Megan"], thing="chainmail")
    assert [table.sheet("Megan")[field] for field in ("armor", "ac", "move_penalty")] == ["1d6", 12, 2]


def test_a_dropped_shield_is_gone(table, do):
    do(table, "lose", who=["Megan"], thing="shield")
    assert table.sheet("Megan")["shield"] is None


def test_a_hit_score_is_the_combat_score_and_the_quality_unless_it_is_stated(table, do):
    combat = Character.parse_obj(table.sheet("Ralph")).combat
    do(table, "give", who=["Ralph"], thing="sword", bonus=2, figures={"damage": "1d8"})
    do(table, "give", who=["Ralph"], thing="axe", bonus=2, figures={"damage": "1d8", "hit": 11})
    assert [attack(table, "Ralph", weapon)["hit"] for weapon in ("sword", "axe")] == [combat + 2, 11]


def test_a_weapon_that_gains_quality_gains_it_once(table, do):
    hit = attack(table, "Megan", "sword")["hit"]
    do(table, "set_thing", who=["Megan"], thing="sword", bonus=1)
    do(table, "unequip", who=["Megan"], thing="sword")
    do(table, "equip", who=["Megan"], thing="sword")
    assert attack(table, "Megan", "sword")["hit"] == hit + 1


def test_coins_weigh_on_ac(seat, do):
    table = seat(changes={"Megan": {"counters": {"gold": 600}}})
    assert do(table, "coins", who="Megan", questions=["weight"]).rulings[0]["total"] == 60
    assert do(table, "attack", who=["Orc 1"], at=["Megan"]).rulings[0]["target"] == table.sheet("Megan")["ac"] - 2


@pytest.mark.parametrize(("with_effect", "checks"), [(False, ["magic"]), (True, [])])
def test_a_potion_is_spent_and_activated_unless_its_effect_is_stated(seat, dice, with_effect, checks, do):
    table = seat(changes={"Zitto": {"counters": {"potions": 2}}})
    reply = do(table, "use_item", who=["Zitto"], thing="potion", item="potion", with_effect=with_effect)
    assert [ruling["tested"] for ruling in reply.rulings if ruling["kind"] == "check"] == checks
    assert table.sheet("Zitto")["counters"] == {"potions": 1}


def test_a_new_skill_is_bought_at_the_dm_s_price(seat, do):
    table = seat(changes={"Ralph": {"xp": 6000}})
    do(table, "advance", who="Ralph", name="swords", price=400)
    assert (table.sheet("Ralph")["skills"]["swords"], table.sheet("Ralph")["xp"]) == (0, 5600)


def test_figures_follow_an_ability_that_is_bought(seat, do):
    table = seat(changes={"Ralph": {"xp": 9000}})
    before = table.sheet("Ralph")
    do(table, "advance", who="Ralph", ability="muscle", by=3)
    after = table.sheet("Ralph")
    assert (after["ac"], after["attacks"][0]["hit"]) == (before["ac"] + 1, before["attacks"][0]["hit"] + 1)
    assert after["hp"] > before["hp"] and after["move"] != before["move"]


def test_an_elf_s_spell_limit_is_by_constitution(seat, do):
    table = seat(changes={"Sael": {"classes": {"elf": 1}, "abilities": {"constitution": 14, "intellect": 8}}})
    assert do(table, "derive", who="Sael", formula="spells").rulings[0]["total"] == 3


def test_a_spell_past_the_limit_is_warned_of_and_its_hit_is_derived(table, do):
    assert "limit" in do(table, "train", who=["Zitto"], name="wish", level=9, said_as=["spell"]).text
    zitto = table.sheet("Zitto")
    assert attack(table, "Zitto", "wish")["hit"] == zitto["abilities"]["magic"] + zitto["classes"]["wizard"] - 9


def test_only_a_transformation_goes_past_three_classes_and_a_race_stays(seat, do):
    table = seat(changes={"Ralph": {"classes": {"dwarf": 1, "thief": 1, "cleric": 1}}})
    assert do(table, "train", who=["Ralph"], name="wizard").status == "refused"
    assert do(table, "forget_spell", who="Ralph", name="dwarf").status == "refused"
    do(table, "train", who=["Ralph"], name="werewolf")
    assert table.sheet("Ralph")["classes"]["werewolf"] == 1


def test_a_newcomer_s_figures_are_derived_unless_stated():
    scores = {f"abilities.{name}": 12 for name in ("muscle", "constitution", "dexterity", "spirit", "luck")}
    fields = scores | {"classes.fighter": 1, "hit_die": "1d10"}
    derived, stated = Character.create("Osk", fields), Character.create("Osk", fields | {"ac": 15, "hp": 8})
    assert [(who.hp, who.stun, who.ac, who.dc) for who in (derived, stated)] == [(13, 6, 12, 8), (8, 4, 15, 8)]


@pytest.mark.parametrize(
    ("text", "name", "field", "value"),
    [
        ("Megan is lawful neutral", "Megan", "inclination", "lawful neutral"),
        ("give Megan chainmail, armor 6, move penalty 2", "Megan", "ac", 12),
        ("Megan drops her shield", "Megan", "shield", None),
        ("Megan takes off her armor", "Megan", "armor", None),
        ("Zitto wears leather armor, 1d4", "Zitto", "armor", "1d4"),
        ("Ralph learns the swords skill for 400 XP", "Ralph", "xp", 5600),
    ],
)
def test_it_can_be_said(seat, text, name, field, value):
    table = seat(changes={"Ralph": {"xp": 6000}})
    reply = table.say(text)
    assert table.sheet(name)[field] == value, reply.text
