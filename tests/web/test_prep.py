"""The prep view, which is the DM's alone."""

from playwright.sync_api import expect

from tests.web.pages import PHONE, card, do, open_sheet, press, sit

BLOCK = """MUDMAW
Size: large
Hit Points: 32
Armor Class: 10
Armor: 1d6
Morale: 12
Attacks:
- Bite (hit 13, 2d6 piercing)
- Tail (hit 10, 1d8 impact)"""


def test_a_stat_block_is_seen_first_then_kept_and_brought_on(served, visit):
    host, page = served.room.host, visit(served.link())
    before, dialog = host.revision(), page.get_by_role("dialog")
    press(page, "Prep")
    press(page, "Paste a stat block")
    dialog.get_by_role("textbox").fill("roll a d6")
    press(dialog, "Show the card")
    expect(dialog.get_by_role("alert")).to_contain_text("I found no creature")
    expect(dialog.get_by_role("button", name="Keep in the bestiary")).to_be_disabled()
    dialog.get_by_role("textbox").fill(BLOCK)
    press(dialog, "Show the card")
    expect(dialog.get_by_role("article")).to_contain_text("2d6 piercing")
    assert host.revision() == before

    press(dialog, "Keep in the bestiary")
    bestiary = page.get_by_role("region", name="Bestiary")
    bestiary.locator("summary").click()
    bestiary.get_by_label("How many").fill("2")
    press(bestiary, "Add to the table")
    expect(page.locator("#table").get_by_role("article", name="Mudmaw")).to_have_count(2)
    assert [(sheet["hp"], sheet["side"]) for sheet in host.sheets()[-2:]] == [(32, "foes")] * 2
    press(page, "Prep")
    press(bestiary, "Delete")
    expect(bestiary.locator("summary")).to_have_count(0)


def test_a_block_added_twice_makes_two_foes(served):
    host = served.room.host
    sheets = [found["sheet"] for found in host.try_block(BLOCK)]
    for _ in range(2):
        assert "joins the foes" in host.keep(sheets, "foes").text
    assert [sheet["name"].lower() for sheet in host.sheets()[-2:]] == ["mudmaw", "mudmaw 2"]


def test_a_block_pasted_in_the_box_is_one_turn(served, visit):
    page = visit(served.link())
    page.get_by_label("Say something").focus()
    page.keyboard.insert_text(BLOCK)
    page.keyboard.press("Enter")
    expect(page.locator("#table").get_by_role("article", name="Mudmaw")).to_be_visible()
    assert served.room.host.history()[-1]["reply"]["heard"] == BLOCK


def test_encounters_notes_and_the_recap(shared, visit):
    host = shared.room.host
    do(host, "remember_foe", names=["goblins"], count="3", encounter="the ossuary", note="mind the pit")
    host.press("condition", "Orc 1", "dead")
    page = visit(shared.link())
    press(page, "Prep")
    expect(page.get_by_role("region", name="The session so far")).to_contain_text("Orc 1")
    for note in ("Marta lies", "The well is dry"):
        page.get_by_label("A new note").fill(note)
        press(page, "Note it")
        expect(page.locator(".notes")).to_contain_text(note)
    press(page, "Delete the note: Marta lies")
    expect(page.locator(".notes li")).to_have_text(["The well is dry"])
    press(page.get_by_role("group", name="the ossuary"), "Start")
    expect(card(page, "Goblin 3")).to_be_visible()

    phone = sit(visit(shared.link("player"), **PHONE), "Sam", "Ralph")
    expect(phone.get_by_role("button", name="Prep")).to_have_count(0)
    assert not any(secret in phone.content() for secret in ("ossuary", "mind the pit", "well is dry"))
    posted = [shared.player.post(f"/api/{route}", json={}) for route in ("prep/preview", "prep/keep", "do")]
    asked = [shared.player.get(f"/api/{route}") for route in ("prep", "quick?name=Giant")]
    assert {response.status_code for response in posted + asked} == {403}


def test_a_sheets_gear_and_notes_are_edited_and_the_notes_stay_the_dms(shared, visit):
    host = shared.room.host
    for thing in ("lantern", "mirror"):
        do(host, "give", who=["Ralph"], thing=thing)
    sheet = open_sheet(visit(shared.link()), "Ralph")
    press(sheet, "Remove lantern")
    sheet.get_by_label("Kin", exact=True).fill("dwarf")
    sheet.get_by_text("Your notes").click()
    sheet.get_by_label("Notes, one to a line").fill("A changeling, and knows it")
    do(host, "give", who=["Ralph"], thing="whistle")
    press(sheet, "Save")
    expect(sheet).to_be_hidden()
    ralph = shared.sheet("Ralph")
    assert [item["name"] for item in ralph["carried_items"]] == ["mirror", "whistle"]
    assert ralph["described_as"] == {"kin": "dwarf", "notes": ["A changeling, and knows it"]}
    assert not any("changeling" in shared.player.get(f"/api/{route}").text for route in ("sheets", "history", "table"))
