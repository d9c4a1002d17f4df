import json

import pytest
from playwright.sync_api import expect

from assistant import games
from tests.web.pages import PHONE, card, press, say, wear


def test_a_roll_shows_its_dice_and_is_there_after_a_reload(served, visit):
    page = visit(served.link())
    served.faces = [17, 2, 3]
    latest = say(page, "Ralph, give me a hard dexterity check, he tries harder")
    for _ in range(2):
        expect(latest.locator(".headline")).to_contain_text("half fail")
        expect(latest.locator(".die.counted text")).to_have_text(["2", "3"])
        expect(latest.get_by_role("img", name="d20 shows 17, not counted")).to_be_visible()
        expect(card(page, "Ralph")).to_contain_text("Spotlight")
        page.reload()
    press(latest, "Why?")
    expect(latest.locator(".heard")).to_have_text("why?")


def test_a_question_is_answered_with_a_button_and_then_undone(served, visit):
    page = visit(served.link())
    latest = say(page, "The orc takes 4 sharp")
    expect(latest.locator(".choices button")).to_have_text(["Orc 1", "Orc 2"])
    press(latest, "Orc 2")
    expect(wear(page, "Orc 2")).to_have_text("4")
    press(latest, "Undo")
    expect(wear(page, "Orc 2")).to_have_text("0")
    expect(page.locator(".undone")).to_contain_text("Orc 2")


def test_the_opening_suggestions_all_work(serve, visit):
    served = serve(sample=True)
    ideas = visit(served.link()).locator("#opening q").all_inner_texts()
    assert len(ideas) == 3
    assert [served.say(idea)["status"] for idea in ideas] == ["done"] * 3


def test_the_keyboard_alone_moves_the_spotlight_and_keeps_its_place(served, visit):
    page = visit(served.link())
    zitto = card(page, "Zitto").get_by_role("button", name="Zitto", exact=True)
    zitto.focus()
    page.keyboard.press("Enter")
    expect(zitto).to_have_attribute("aria-pressed", "true")
    expect(zitto).to_be_focused()
    page.keyboard.type("roll 2d6\n")
    expect(page.locator("#announcer")).to_contain_text("2d6")


def test_odds_are_a_chart(served, visit):
    bars = say(visit(served.link()), "what are Ralph's odds on a dexterity check?").locator(".odds b")
    assert sum(float(text.rstrip("%")) for text in bars.all_inner_texts()) == pytest.approx(100, abs=0.5)


def test_a_sheet_edit_keeps_harm_taken_while_it_was_open(served, visit):
    page = visit(served.link())
    press(page, "Open the sheet of Ralph")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Armor", exact=True).fill("a lot")
    press(sheet, "Save")
    expect(sheet.get_by_role("alert")).to_contain_text("Armor")

    served.say("Ralph takes 3 blunt")
    sheet.get_by_label("Armor", exact=True).fill("1d8")
    sheet.get_by_label("Dexterity", exact=True).fill("14")
    sheet.get_by_label("New entry in Skills").fill("Swimming")
    page.keyboard.press("Enter")
    sheet.get_by_label("swimming", exact=True).fill("2")
    press(sheet, "Remove crossbow")
    press(sheet, "Save")
    expect(sheet).to_be_hidden()
    ralph = served.sheet("Ralph")
    assert (ralph["armor"], ralph["abilities"]["dexterity"], ralph["skills"]["swimming"]) == ("1d8", 14, 2)
    assert [attack["name"] for attack in ralph["attacks"]] == ["hammer"]
    assert ralph["wear"] == 3


def test_two_tabs_follow_each_other(served, visit):
    first, second = visit(served.link()), visit(served.link())
    say(first, "Ralph takes 3 blunt")
    expect(wear(second, "Ralph")).to_have_text("3")
    press(card(second, "Megan"), "Megan")
    expect(card(first, "Megan")).to_contain_text("Spotlight")


def test_it_catches_up_after_a_lost_connection(served, visit):
    page = visit(served.link())
    served.stop()
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    served.room.host.say("Ralph takes 3 blunt")
    served.start()
    expect(wear(page, "Ralph")).to_have_text("3")
    expect(page.locator("#connection")).to_be_empty()


def test_a_request_whose_answer_was_lost_is_done_once(served, visit):
    page = visit(served.link())

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/say", lose_the_answer, times=1)
    with page.expect_response("**/api/say"):
        say(page, "Ralph takes 3 blunt")
    assert served.sheet("Ralph")["wear"] == 3


def test_a_player_picks_a_character_and_sees_only_their_side(shared, visit):
    page = visit(shared.link("player"), **PHONE)
    page.get_by_label("Your name").fill("Sam")
    press(page.get_by_role("dialog"), "Ralph free")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert "key" not in page.url

    page.reload()
    expect(page.locator("#campaign-name")).to_have_text("Sam")
    latest = say(page, "I make a dexterity check")
    expect(latest.locator(".headline")).to_contain_text("Ralph")
    expect(latest.get_by_role("button", name="Undo")).to_have_count(0)
    say(page, "Megan takes 3 blunt")
    assert shared.sheet("Megan")["wear"] == 0

    press(page, "Table")
    expect(wear(page, "Megan")).to_have_text("0")
    expect(card(page, "Giant").locator(".meter")).to_have_count(0)
    press(page, "Open the sheet of Megan")
    expect(page.get_by_role("dialog")).to_contain_text("sword", ignore_case=True)
    expect(page.get_by_role("dialog").locator("input")).to_have_count(0)


def test_a_shared_page_without_its_key_says_what_to_do(shared, visit):
    expect(visit(shared.url).get_by_role("main")).to_contain_text("link or QR code from the DM")


def test_names_and_sentences_stay_text(served, visit):
    name = "<img src=x><b>Bo</b>"
    page = visit(served.link())
    press(page, "Add a character")
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").locator("h2")).to_have_text(name)
    page.keyboard.press("Escape")
    expect(card(page, name).get_by_role("heading")).to_have_text(name)
    say(page, f"<h1>hello</h1> {name}")
    expect(page.locator("img[src=x], main h1")).to_have_count(0)


def test_a_rule_is_found_and_offered_to_try(served, visit):
    page = visit(served.link())
    press(page, "Rules")
    expect(page.locator(".topic")).to_have_count(len(served.room.host.topics()))
    page.get_by_label("Search the rules").fill("try harder")
    best = page.locator(".topic[open]")
    expect(best.locator("summary")).to_contain_text("hard")
    sentence = best.locator("q").first
    sentence.click()
    expect(page.get_by_label("Say something")).to_have_value(sentence.inner_text())


def test_campaigns_need_no_terminal(served, visit, tmp_path):
    page = visit(served.link())
    dialog = page.get_by_role("dialog")
    page.locator("#campaign").click()
    with page.expect_download() as download:
        press(dialog, "Export JSON")
    download.value.save_as(tmp_path / "party.json")
    assert json.loads((tmp_path / "party.json").read_text())["characters"][0]["name"] == "Megan"

    dialog.get_by_label("Campaign name").fill("Sunday")
    expect(dialog.get_by_label("With the sample party")).not_to_be_checked()
    press(dialog, "Start")
    expect(page.locator("#table")).to_contain_text("Nobody is at the table")
    page.locator("#campaign").click()
    dialog.locator("[type=file]").set_input_files(
        {"name": "map.csv", "mimeType": "text/csv", "buffer": bytes(5_300_000)}
    )
    expect(dialog.get_by_role("alert")).to_contain_text("over 5 MB")
    dialog.locator("[type=file]").set_input_files(tmp_path / "party.json")
    expect(card(page, "Megan")).to_be_visible()

    page.locator("#campaign").click()
    press(dialog, "friday Dragonhead")
    expect(page.locator("#campaign-name")).to_have_text("friday")


@pytest.mark.parametrize("game", games.installed())
def test_every_game_fits_a_phone_and_its_form_reads_back_the_same_sheets(serve, visit, game):
    served = serve(game=game, sample=True)
    sheets = served.dm.get("/api/sheets").json()
    page = visit(served.link(), **PHONE)
    press(page, "Table")
    expect(page.locator("#table h3")).to_have_count(len(sheets))
    assert page.locator("#table").evaluate("table => table.scrollWidth") <= 360
    read_back = """async ([sheets, schema]) => {
        const { editor } = await import("/static/js/fields.js");
        return sheets.map((sheet) => editor("", schema, sheet, schema.definitions).read());
    }"""
    assert page.evaluate(read_back, [sheets, served.dm.get("/api/sheet-schema").json()]) == sheets


def test_words_sent_before_the_table_has_loaded_are_not_dropped(served, visit):
    page, held = visit(served.link()), []
    page.route("**/api/table?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/table?*"):
        page.reload()
    page.get_by_label("Say something").fill("roll a d6")
    page.keyboard.press("Enter")
    held[0].continue_()
    expect(page.locator(".latest .heard")).to_have_text("roll a d6")
