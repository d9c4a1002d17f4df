"""Actors from Foundry VTT. These are written to its schemas, and are not real exports."""

import pydantic
import pytest

from assistant.games.dragonbane.foundry import foreign_losses, foreign_sheet
from assistant.games.dragonbane.sheet import Character


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


def hero(*items, **system):
    scores = {"str": 14, "con": 12, "agl": 17, "int": 9, "wil": 11, "cha": 6}
    usual = {
        "attributes": {name: {"base": score, "value": 10} for name, score in scores.items()},
        "hitPoints": {"value": 12, "max": 12},
        "willPoints": {"value": 11, "max": 11},
    }
    return {"name": "Runa", "type": "character", "system": usual | system, "items": list(items)}


def read(actor):
    return Character.parse_obj(foreign_sheet(actor))


@pytest.mark.parametrize("data", [None, [], "text", {"game": "dragonbane"}, {"type": "character", "system": {}}])
def test_other_files_are_left_alone(data):
    assert foreign_sheet(data) is None


def test_base_scores_win_and_the_bonus_is_worked_out_afresh():
    runa = read(hero(damageBonus={"str": {"base": "d20"}}))
    assert (runa.attributes["agl"], runa.bonus("str"), runa.bonus("agl")) == (17, "1d4", "1d6")


def test_abilities_raise_the_maximum_and_wounds_carry_over():
    robust = item("ability", "Tough", secondaryAttribute="hitPoints")
    runa = read(hero(robust, robust, hitPoints={"value": 7, "max": 10}))
    assert (runa.hp, runa.max_hp, runa.max_wp) == (7, 16, 11)


def test_conditions_rests_and_dying():
    state = {"conditions": {"agl": {"value": True}, "str": {"value": False}}, "canRestRound": False}
    runa = read(hero(hitPoints={"value": 0, "max": 12}, deathRolls={"successes": 1, "failures": 2}, **state))
    assert runa.conditions == ["dazed", "dying", "prone"]
    assert (runa.death_failures, runa.round_rest_used, runa.stretch_rest_used) == (2, True, False)


def test_skills_at_zero_are_base_chance_and_swedish_names_are_known():
    runa = read(
        hero(
            item("skill", "Acrobatics", value=0, attribute="agl", skillType="core"),
            item("skill", "Smyga", value=14, attribute="agl", skillType="core", advance=True),
            item("skill", "Runecraft", value=9, attribute="int", skillType="secondary"),
        )
    )
    assert [runa.level(skill) for skill in ("acrobatics", "sneaking", "runecraft")] == [7, 14, 9]
    assert (runa.marks, runa.attribute_of("runecraft")) == (["sneaking"], "int")


def test_only_worn_armor_counts():
    runa = read(
        hero(
            item("armor", "Chainmail", rating=4, worn=True, banes="Evade, Sneaking"),
            item("helmet", "Great Helm", rating=2, worn=False, banes="Awareness"),
        )
    )
    assert (runa.armor, runa.armor_banes, runa.metal) == (4, ["evade", "sneaking"], True)


def test_weapons_shields_and_spells():
    runa = read(
        hero(
            item("weapon", "Longbow", damage="D12", skill={"name": "Bows"}, range="100", features=["piercing"]),
            item("weapon", "Axe", damage="2D6", skill={"name": "Axes"}, range="@str", features=["thrown"], worn=True),
            item("weapon", "Small Shield", durability=15, features=["shield"], worn=True, broken=True),
            item("spell", "Knit", school="Animism", rank=1, damage="-2D6", damagePerPowerlevel="D6"),
            item("spell", "Bark", school="Animism", rank=1, duration="stretch"),
        )
    )
    assert [(w.name, w.damage, w.range, w.thrown) for w in runa.attacks] == [
        ("axe", "2d6", None, 14),
        ("longbow", "1d12", 100, None),
    ]
    assert (runa.shield, runa.broken) == (15, ["shield"])
    assert [(s.heal, s.per_level, s.lasts) for s in runa.spells] == [("2d6", "1d6", None), (None, None, "stretch")]


@pytest.mark.parametrize("ferocity", [2, {"base": 2, "value": 1}])
def test_a_monster_comes_without_its_table(ferocity):
    system = {"hitPoints": {"value": 30, "max": 36}, "armor": 3, "ferocity": ferocity, "movement": 16}
    wyrm = read({"name": "Wyrm", "type": "monster", "system": system})
    assert (wyrm.side, wyrm.hp, wyrm.max_hp, wyrm.armor, wyrm.ferocity, wyrm.movement) == ("foes", 30, 36, 3, 2, 16)
    assert wyrm.is_monster
    assert not wyrm.monster_attacks


def test_a_figure_that_is_no_number_is_named():
    with pytest.raises(pydantic.ValidationError, match="attributes -> str"):
        read(hero(attributes={"str": {"base": "lots"}}))


def test_a_saved_maximum_means_nothing_and_movement_comes_from_kin():
    points = {"hitPoints": {"value": 7, "base": 10, "max": 10}, "willPoints": {"value": 10, "base": 10, "max": 10}}
    runa = read(hero(item("kin", "Wolfkin", movement=12), movement={"base": 10, "value": 10}, **points))
    assert (runa.hp, runa.max_hp, runa.wp, runa.max_wp, runa.movement) == (7, 12, 10, 11, 16)


def test_ranges_and_what_is_not_carried_over():
    spears = {"damage": "D8", "skill": {"name": "Spears"}}
    actor = hero(
        item("weapon", "Javelin", range="2*@agl", features=["thrown", "noDamageBonus"], **spears),
        item("weapon", "Whip", range="6", features=["toppling"], **spears),
        item("ability", "Berserker"),
        item("item", "Rope"),
    )
    javelin, whip = read(actor).attacks
    assert (javelin.thrown, javelin.no_bonus, whip.range, whip.no_bonus) == (34, True, None, False)
    assert foreign_losses(actor) == ["ability (Berserker)", "item (Rope)", "Whip's toppling and reach 6 m"]
