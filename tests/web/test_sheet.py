import pytest
from playwright.sync_api import expect

from assistant import games
from assistant.conversation import forms
from tests.web.pages import open_sheet, press


def edit(served, name, fields):
    return served.dm.post("/api/edit", json={"name": name, "fields": fields})


@pytest.mark.parametrize("game", games.installed())
def test_a_layout_names_all_that_the_sheet_has_and_no_more(game):
    game = games.find(game)
    sheet = game.sample_party()[0]
    sections = forms.layout(game)["sections"]
    placed = {path.split(".")[0] for section in sections for path in section["fields"]}
    assert placed == {field.alias for field in sheet.__fields__.values()}
    assert all(hasattr(sheet, path.split(".")[0]) for section in sections for path in section.get("derived", {}))


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"hp.max": 3}, "Hit points has no part 'max'."),
        ({"attacks.7.damage": "1d4"}, "Weapons and spells has no part '7'."),
        ({"attacks.0.hit": "high"}, "Hammer's hit needs a whole number."),
        ({"attacks": [{"name": "axe", "hit": "high"}]}, "Axe's hit needs a whole number."),
        ({"ac": 2.7}, "AC needs a whole number."),
        ({"wear": -1}, "Wear can't be less than 0."),
        ({"wear": None}, "Wear can't be left empty."),
        ({"vision": "x-ray"}, "Vision won't do: choose from normal, infravision or ultravision."),
    ],
)
def test_a_bad_edit_is_refused_in_a_dms_words(served, fields, error):
    before = served.sheet("Ralph")
    response = edit(served, "Ralph", fields)
    assert (response.status_code, response.json()["error"], served.sheet("Ralph")) == (400, error, before)


def test_a_save_says_what_changed(served):
    assert edit(served, "Ralph", {"attacks.1.damage": "2d4"}).json()["text"] == "Ralph: crossbow's damage is now 2d4."
    abilities = served.sheet("Ralph")["abilities"] | {"luck": 3}
    assert edit(served, "Ralph", {"abilities": abilities}).json()["text"] == "Ralph: luck is now 3."


def test_a_save_keeps_counters_and_conditions_that_changed_meanwhile(served, visit):
    edit(served, "Ralph", {"counters": {"gold": 5, "arrows": 9}, "conditions": ["prone"], "shield": "1d4"})
    sheet = open_sheet(visit(served.link()), "Ralph")
    edit(served, "Ralph", {"counters.gold": 50, "conditions": ["prone", "stunned"]})
    press(sheet, "Remove arrows")
    sheet.get_by_label("Conditions").fill("cursed")
    sheet.get_by_label("Shield", exact=True).fill("")
    sheet.get_by_label("New entry in Skills").fill("bows 12")
    press(sheet, "Save")
    expect(sheet).to_be_hidden()
    ralph = served.sheet("Ralph")
    assert (ralph["counters"], ralph["conditions"]) == ({"gold": 50}, ["stunned", "cursed"])
    assert (ralph["shield"], ralph["skills"]["bows"]) == (None, 12)


def test_escape_asks_before_it_discards(served, visit):
    page = visit(served.link())
    sheet = open_sheet(page, "Ralph")
    sheet.get_by_label("Wear", exact=True).fill("4")
    for _ in range(2):
        page.keyboard.press("Escape")
    press(sheet, "Discard them")
    expect(sheet).to_be_hidden()
    assert served.sheet("Ralph")["wear"] == 0


def test_a_new_dragonbane_heros_pools_follow_the_attributes(serve, visit):
    served = serve(game="dragonbane", sample=True)
    page = visit(served.link())
    press(page, "Add a character")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Name").fill("Ida")
    press(sheet, "Add")
    for attribute, score in {"STR": "17", "CON": "15", "WIL": "13"}.items():
        sheet.get_by_label(attribute, exact=True).fill(score)
    expect(sheet.get_by_label("Max WP")).to_have_value("13")
    expect(sheet.get_by_label("STR bonus")).to_have_text("1d6")
    expect(sheet.get_by_label("Ferocity")).to_be_hidden()
    press(sheet, "Save")
    expect(sheet).to_be_hidden()
    assert [served.sheet("Ida")[pool] for pool in ("hp", "max_hp", "wp", "max_wp")] == [15, 15, 13, 13]

    edit(served, "Ida", {"hp": 4})
    assert edit(served, "Ida", {"hp": None}).json() == {"error": "HP can't be left empty."}
    assert served.sheet("Ida")["hp"] == 4


@pytest.mark.parametrize("game", games.installed())
def test_an_untouched_sheet_has_nothing_to_save(serve, visit, game):
    served = serve(game=game, sample=True)
    page = visit(served.link())
    before = served.room.host.revision()
    for sheet in served.room.host.sheets():
        dialog = open_sheet(page, sheet["name"])
        press(dialog, "Save")
        expect(dialog).to_be_hidden()
    assert served.room.host.revision() == before
