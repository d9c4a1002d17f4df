"""Gear, advancement and the evening's end, on typed requests."""


def armor(game, name="Ralph"):
    return game[name]["ac"], game[name]["suck_ac"]


def test_quality_always_counts(seated):
    game = seated()
    game.do("give", who=["Ralph"], thing="rapier", bonus=1, figures={"damage": "1d6"})
    game.do("give", who=["Ralph"], thing="sabre", figures={"damage": "1d6", "quality": 1})
    pools = [
        game.do("attack", who=["Ralph"], weapons=[name], d8=[1]).rulings[0]["pool"] for name in ("rapier", "sabre")
    ]
    assert pools == ["1d8", "1d8"]


def test_a_tools_quality_helps_a_check(seated):
    game = seated()
    game.do("give", who=["Ralph"], thing="crowbar", bonus=1)
    assert game.do("check", who=["Ralph"], tested="muscle", tool="crowbar", d8=[1, 1, 1]).rulings[0]["pool"] == "3d8"


def test_armour_adds_while_it_is_worn(seated):
    game = seated()
    game.do("give", who=["Ralph"], thing="chainmail", bonus=3)
    assert armor(game) == (16, 9)
    game.do("give", who=["Ralph"], thing="shield", figures={"ac": 2, "damage": "1d4"})
    assert armor(game) == (18, 9)
    game.do("unequip", who=["Ralph"], thing="chainmail")
    game.do("hand", who=["Ralph"], to=["Grudge"], thing="shield")
    assert (armor(game), armor(game, "Grudge")) == ((10, 6), (14, 7))


def test_a_suits_stated_class_is_its_wearers(seated):
    game = seated()
    game.do("equip", who=["Ralph"], thing="plate", figures={"ac": 14, "suck_ac": 8})
    assert armor(game) == (14, 8)


def test_bulk_less_lift_is_encumbrance(seated):
    game = seated()
    held = []
    for move, request in [
        ("set_field", {"figures": {"bulk": 250}}),
        ("set_field", {"figures": {"lift": 1}}),
        ("give", {"thing": "anvil", "weight": 20}),
        ("lose", {"thing": "anvil"}),
    ]:
        game.do(move, who=["Ralph"], **request)
        held.append(game["Ralph"]["encumbrance"])
    assert held == [2, 1, 3, 1]


def test_effort_dice_are_a_tally(seated):
    game = seated()
    game.do("effort_die", who=["Ralph", "Grudge"], count=2)
    game.do("effort_die", who=["Ralph"], change="spend")
    game.do("effort_die", "refused", who=["Ralph"], change="spend", count=2)
    assert [game["Ralph"][field] for field in ("effort", "effort_spent", "conditions")] == [1, 1, []]


def test_a_level_is_an_intensity_and_an_attribute_climbs_the_tree(seated):
    game = seated()
    game.do("set_field", who=["Ralph"], figures={"described_as.level": 4})
    game.do("climb", who=["Ralph"], figures={"abilities.muscle": 2, "hp": 1})
    assert (game["Ralph"]["intensity"], game["Ralph"]["abilities"]["muscle"], game["Ralph"]["hp"]) == (4, "1d10", 17)


def test_a_foe_with_no_figures_rolls_as_average(seated):
    game = seated(Wolf={"side": "foes"})
    assert game.do("check", who=["Wolf"], tested="sense", d6=[1, 5]).rulings[0]["pool"] == "2d6"
    assert game["Wolf"]["abilities"] == {}


def test_mojo_goes_back_when_the_evening_ends(seated):
    game = seated()
    game.do("end_session")
    assert game["Ralph"]["mojo"] == 0


def test_older_journals_requests_still_play(seated):
    game = seated()
    game.do("arm", who=["Grudge"], name="pick", damage="1d6", damage_type="piercing", aspects=["snap -1"], new=True)
    game.do("learn", who=["Grudge"], name="keen nose", what="vantage", dice_up=2, aspects=[], calling=None)
    game.do("discard", who=["Grudge"], name="thunderstrike")
    sheet = game["Grudge"]
    assert (sheet["attacks"][-1]["aspects"], sheet["vantages"], sheet["feats"]) == (["snap -1"], {"keen nose": 2}, [])
