"""Gear, by typed requests, in every game."""

import pytest

from assistant.games.kit.nouns import fitting, plural, singular


def names(evening, who):
    reply = evening.order("read_counter", who=[who], whose="name")
    return reply.text.lower()


def test_buying_moves_goods_and_coins_or_neither(evening):
    evening.order("give", who=["Ralph"], thing="gp", count="10")
    before = evening.host.sheets()
    dear = evening.ask("buy", who=["Ralph"], thing="lantern", price={"counts": ["11"], "coins": ["gold"]})
    assert (dear.status, evening.host.sheets()) == ("refused", before)
    evening.order(
        "buy", who=["Ralph"], thing="lanterns", count="2", price={"counts": ["3"], "coins": ["gold"], "each": True}
    )
    assert evening.counters("Ralph") == {"gold": 4}
    evening.order("sell", who=["Ralph"], thing="lantern", price={"counts": ["1"]})
    assert evening.counters("Ralph") == {"gold": 5}
    assert "a lantern" in names(evening, "Ralph")


def test_a_thing_changes_hands_through_the_stash_and_survives_a_restart(evening):
    evening.order("give", who=["Ralph"], thing="brass key")
    evening.order("hand", who=["Ralph"], whose="name", thing="key", to_whom="stash")
    evening.restart()
    assert "The stash has a brass key" in evening.order("read_counter", anyone=True, name="key").text
    evening.order("hand", whose="stash", thing="key", to=["Megan"])
    assert ("key" in names(evening, "Ralph"), "brass key" in names(evening, "Megan")) == (False, True)


def test_using_spends_a_potion_and_not_a_crowbar(evening):
    evening.order("give", who=["Ralph"], thing="potions of healing", count="2")
    evening.order("give", who=["Ralph"], thing="crowbar")
    for thing in ("healing potion", "crowbar"):
        evening.order("use", who=["Ralph"], thing=thing)
    assert "potion of healing" in names(evening, "Ralph") and "crowbar" in names(evening, "Ralph")


def test_the_party_pays_once_from_the_stash(evening):
    party = {"who": ["Ralph", "Megan", "Zitto"], "whose": "party", "thing": "gold"}
    evening.order("give", **party, count="50")
    evening.order("lose", **party, count="20")
    evening.order("share", thing="gold", to=party["who"])
    assert [evening.counters(name) for name in party["who"]] == [{"gold": 10}] * 3


def test_a_player_cannot_help_themselves(evening):
    evening.order("give", whose="stash", thing="gold", count="50")
    evening.order("give", who=["Megan"], thing="rope")
    before = evening.host.sheets()
    for move, request in [
        ("hand", {"whose": "stash", "thing": "gold", "to": ["Ralph"]}),
        ("lose", {"whose": "stash", "thing": "gold", "count": "5"}),
        ("hand", {"who": ["Ralph"], "thing": "rope", "to": ["Zitto"]}),
        ("equip", {"who": ["Ralph"], "thing": "crown"}),
    ]:
        reply = evening.host.do([{"move": move, "request": request}], speaker="Sam", role="player")
        assert reply.status == "refused", reply.text
    assert evening.host.sheets() == before


def test_a_sheet_with_nothing_new_has_its_released_shape(evening):
    assert not {"carried_items", "described_as"} & set(evening.host.sheet("Ralph"))


@pytest.mark.parametrize("format", ["yaml", "json", "csv"])
def test_items_kin_and_class_export_and_import(evening, format):
    evening.order("set_field", who=["Ralph"], traits=[{"name": "elf"}, {"name": "cook"}])
    evening.order("give", who=["Ralph"], thing="silver spoons +1", count="3", weight=2)
    before, file = evening.host.sheets(), evening.folder / f"out.{format}"
    file.write_text(evening.host.export(format), encoding="utf-8")
    evening.order("lose", who=["Ralph"], thing="spoons")
    evening.host.load(file, replace=True)
    assert evening.host.sheets() == before


@pytest.mark.parametrize(
    ("one", "many"), [("wolf", "wolves"), ("potion of speed", "potions of speed"), ("axe", "axes")]
)
def test_singular_and_plural(one, many):
    assert (plural(one), singular(many)) == (many, one)


@pytest.mark.parametrize(
    ("said", "meant"), [("bow", ["longbow"]), ("sheild", ["shield"]), ("sword", ["sword"]), ("axe", [])]
)
def test_which_name_was_meant(said, meant):
    assert fitting(said, ["longbow", "shield", "short sword", "sword"]) == meant
