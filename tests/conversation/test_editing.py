"""Making and changing characters by saying so."""

import pytest


def test_a_described_character_can_roll_at_once(seat):
    table = seat(party=None)
    table.say("add Brunna, she has dexterity 14 and 12 hit points")
    sheet = table.sheet("Brunna")
    assert (sheet["pronoun"], sheet["side"], sheet["abilities"]["dexterity"], sheet["hp"]) == ("she", "party", 14, 12)
    assert table.say("she makes a dex check").rulings[0]["who"] == "Brunna"


def test_foes_are_numbered_and_copied_unhurt(table):
    table.say("add four goblins, 6 hit points, AC 10")
    goblins = [(s["name"], s["side"], s["hp"], s["ac"]) for s in table.sheets()[6:]]
    assert goblins == [(f"Goblin {n}", "foes", 6, 10) for n in (1, 2, 3, 4)]
    table.say("Orc 1 takes 3")
    table.say("two more like Orc 1")
    assert table.sheet("Orc 4") == table.sheet("Orc 2") | {"name": "Orc 4"}


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("set Ralph's wear to 3", "wear", 3),
        ("Ralph's AC is 16 now", "ac", 16),
        ("raise Ralph's AC by 2", "ac", 16),
        ("change Ralph's armor to 1d8", "armor", "1d8"),
        ("Ralph is played by Sam", "player", "Sam"),
        ("Ralph is stunned and prone", "conditions", ["stunned", "prone"]),
    ],
)
def test_an_edit_changes_one_field(table, words, field, value):
    reply = table.say(words)
    assert [(c["who"], c["field"], c["to"]) for c in reply.changes] == [("Ralph", field, value)]


def test_conditions_are_lifted_and_asked_about(seat):
    table = seat(changes={"Ralph": {"conditions": ["stunned", "prone"]}})
    assert table.say("is Ralph stunned?").rulings[0]["kind"] == "sheet"
    table.say("Ralph is no longer stunned")
    assert table.sheet("Ralph")["conditions"] == ["prone"]


def test_a_new_name_keeps_the_sheet_and_the_spotlight(table):
    before = table.sheet("Orc 1")
    table.say("rename Orc 1 to Grak the Vile")
    assert table.sheet("Grak the Vile") == before | {"name": "Grak the Vile"}
    assert table.say("luck check").rulings[0]["who"] == "Grak the Vile"
    assert table.say("rename Grak to Megan").status == "refused"


def test_removing_needs_a_name_and_can_be_undone(table):
    before = table.sheets()
    table.say("Ralph is up")
    table.say("remove the lantern")
    assert table.sheets() == before
    table.say("remove the orcs")
    assert [sheet["name"] for sheet in table.sheets()] == ["Megan", "Ralph", "Zitto", "Giant"]
    table.say("undo")
    assert table.sheets() == before


def test_only_dead_foes_are_cleared(seat):
    table = seat(changes={name: {"conditions": ["dead"]} for name in ("Orc 1", "Zitto")})
    table.say("clear the dead foes")
    assert [sheet["name"] for sheet in table.sheets()] == ["Megan", "Ralph", "Zitto", "Orc 2", "Giant"]
