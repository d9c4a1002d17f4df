"""The arithmetic, with no language in the way."""

from fractions import Fraction

import pytest

from assistant.games.loot import odds
from assistant.games.loot.engine import blows, checks, clock, spreading, turns, wounds
from assistant.games.loot.engine.blows import Blow
from assistant.games.loot.engine.checks import Trial
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Clock, Fight, Map


def failing(sheet, trial):
    return [face for face in range(1, sheet.die + 1) if not checks.judge(sheet, face, trial).success]


@pytest.mark.parametrize(
    ("name", "changes", "trial", "faces"),
    [
        ("Brom", {}, Trial("terrain"), [1, 2, 7, 9, 10, 12]),
        ("Brom", {"pack_dropped": True, "marked": [11]}, Trial("terrain"), [1, 2, 7, 11, 12]),
        ("Wren", {"fire": [1], "treated_wounds": [5]}, Trial("terrain"), [1, 5, 8, 12]),
        ("Wren", {}, Trial("stealth"), [6, 7, 11, 12]),
        ("Brom", {}, Trial("stealth"), [2, 8, 12]),
        ("Wren", {}, Trial("stealth", senses=("smell",)), [9, 12]),
        ("Wren", {}, Trial("stealth", senses=("smell", "hearing")), [6, 7, 9, 11, 12]),
        ("Odo", {}, Trial("smuggling", hidden_in=(6, 7)), [6, 7, 12]),
        ("Odo", {}, Trial(bad_traits=("heavy",), bad_slots=(1,)), [1, 4, 9, 12]),
        ("Odo", {}, Trial(needed_traits=("flammable",)), [4, 5, 6, 7, 9, 10, 11, 12]),
        ("Worm", {"corruption": [2]}, Trial("corruption"), [2, 8]),
    ],
)
def test_faces_that_fail(hero, name, changes, trial, faces):
    assert failing(hero(name, **changes), trial) == faces


def test_a_two_handed_weapon_does_not_clank_against_itself(hero):
    maul = {"item": "maul", "traits": ["rigid"]}
    assert failing(hero("Odo", slots={6: maul, 7: maul}), Trial("stealth")) == [12]


def test_edges_cancel_before_they_are_capped():
    assert [checks.net_edge(*pair) for pair in [(4, 1), (3, 2), (1, 1), (0, 5)]] == [2, 1, 0, -2]


@pytest.mark.parametrize(
    ("attack", "outcomes"),
    [
        ("melee", ["blocked", "treated wound", "open wound", "parried", "parried", "no wound"]),
        ("missile", ["blocked", "treated wound", "open wound", "treated wound", "parried", "no wound"]),
        ("blast", ["open wound", "open wound", "open wound", "treated wound", "parried", "no wound"]),
        ("grab", ["grabbed", "grabbed", "grabbed", "parried", "grabbed", "grabbed"]),
    ],
)
def test_what_stops_what(hero, attack, outcomes):
    assert [blows.land(hero("Brom"), face, Blow(attack)).outcome for face in (2, 4, 5, 6, 7, 9)] == outcomes


def test_a_bulky_weapon_in_one_grip_does_not_parry(hero):
    brom = hero("Brom", slots={6: {"item": "greataxe", "traits": ["melee", "bulky"]}})
    assert blows.land(brom, 6, Blow()).outcome == "treated wound"
    assert blows.guards(brom, "melee") == []


def test_evading_fails_on_weight_wounds_and_twelve(hero):
    wren = hero("Wren", treated_wounds=[4])
    caught = [face for face in range(1, 13) if blows.land(wren, face, Blow("blast", evading=True)).outcome != "evaded"]
    assert caught == [4, 8, 12]


def test_a_new_wound_goes_to_the_nearest_free_slot_or_nowhere(hero):
    odo = hero("Odo", open_wounds=[3], treated_wounds=[4])
    assert [wounds.wound(odo, 3).slot for _ in range(4)] == [2, 5, 1, None]
    assert (odo.conditions, odo.treated_wounds) == (["cringing"], [4])


@pytest.mark.parametrize(("open_wounds", "steps"), [([1], 1), ([3], 3), ([5], 5), ([4, 5], 2), ([], None)])
def test_how_long_bleeding_takes_to_kill(hero, open_wounds, steps):
    assert hero("Odo", open_wounds=open_wounds, bleeding=open_wounds).steps_to_live == steps


def test_a_faint_lifts_only_with_its_last_cause(hero):
    odo = hero("Odo", asphyxiation=[1, 2, 3, 4, 5], hypothermia=[4, 3, 2, 1, 5], conditions=["unconscious"])
    spreading.clear(odo, "asphyxiation", [1, 2, 3, 4, 5])
    assert odo.conditions == ["unconscious"]
    spreading.ease(odo, "hypothermia")
    assert (odo.conditions, odo.hypothermia) == ([], [4, 3, 2, 1])


def test_fire_takes_a_two_handed_item_whole_and_wounds_no_grip(hero):
    staff = {"item": "staff", "traits": ["flammable"]}
    odo = hero("Odo", slots={6: staff, 7: staff}, fire=[6])
    spreading.burn(odo)
    assert (odo.slots, odo.fire, odo.treated_wounds) == ({}, [6], [])


def test_leaving_the_cold_restarts_its_count(hero):
    brom, time = hero("Brom", hypothermia=[4], conditions=["cold"]), Clock()
    for _ in range(4):
        clock.pass_try(time, [brom])
    assert time.in_the_cold == {"Brom": 4}
    brom.conditions.clear()
    clock.pass_try(time, [brom])
    assert (time.trys, time.in_the_cold, brom.hypothermia) == (5, {}, [])


@pytest.mark.parametrize(
    ("party", "foes", "opens"), [(2, 1, "foes"), (1, 1, "party"), (1, 3, "party"), (0, 2, "party")]
)
def test_a_passed_round_hands_on_initiative_as_if_it_were_played(party, foes, opens):
    waiting = {f"hero {n}": "party" for n in range(party)} | {f"foe {n}": "foes" for n in range(foes)}
    assert turns.opener(Fight(side="party"), waiting) == opens


def test_zones_are_far_until_linked():
    library = Map()
    library.link("Door", "hearth", "near")
    assert [library.between("door", zone) for zone in ("DOOR", "hearth", "cellar")] == ["reach", "near", "far"]


def test_exact_odds(hero):
    assert odds.check_chance(hero("Wren"), Trial("stealth"), 1) == Fraction(8, 9)
    assert odds.check_chance(hero("Brom"), Trial("terrain"), -2) == Fraction(1, 8)
    assert odds.encounter_chance(5, 0) == Fraction(40951, 100000)
    # Slots 3, 5 and the judge's pick on a 12 are bare, and two parry dice miss 25 times in 36.
    chances = odds.blow_chances(hero("Brom"), Blow(parry_dice=2))
    assert (chances["open wound"], sum(chances.values())) == (Fraction(3, 12) * Fraction(25, 36), 1)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"slots": {12: {"item": "rope"}}}, "slots run from 1 to 11"),
        ({"open_wounds": [9]}, "not a body slot"),
        ({"open_wounds": [2], "treated_wounds": [2]}, "both open and treated"),
        ({"bleeding": [2, 2]}, "twice"),
    ],
)
def test_an_impossible_sheet_names_its_fault(fields, complaint):
    with pytest.raises(ValueError, match=complaint):
        LootSheet(name="Pip", **fields)
