import json

from playwright.sync_api import expect

from assistant.frontends.web.access import Access
from tests.web.pages import PHONE, card, press, say, sit


def claim(shared, speaker, name):
    assert shared.player.post("/api/claim", json={"speaker": speaker, "name": name}).status_code == 200


def history(shared, **query):
    return shared.player.get("/api/history", params=query).json()


def test_a_player_has_one_seat_and_can_give_it_up(shared, visit):
    page = sit(visit(shared.link("player"), **PHONE), "Sam", "Megan")
    page.locator("#campaign").click()
    expect(page.get_by_role("button", name="Megan yours")).to_be_visible()
    sit(page, "Sam", "Ralph")
    assert [shared.sheet(name)["player"] for name in ("Megan", "Ralph")] == ["", "Sam"]
    expect(page.locator("#own h3")).to_have_text("Ralph")
    press(page, "Table")
    expect(page.locator("#table .card").first).to_contain_text("Hammer")
    page.locator("#campaign").click()
    press(page, "Give up my seat")
    expect(page.locator("#own")).to_be_empty()
    assert shared.sheet("Ralph")["player"] == ""


def test_a_player_sees_their_dice_and_is_told_of_a_lost_seat(shared, visit):
    page = sit(visit(shared.link("player"), **PHONE), "Sam", "Ralph")
    expect(say(page, "I attack the giant with my hammer").locator(".die")).to_have_count(2)
    shared.dm.post("/api/edit", json={"name": "Ralph", "fields": {"player": "Kim"}})
    expect(page.locator("#notice")).to_contain_text("You no longer play Ralph")


def test_a_seat_outlasts_an_undo_and_an_import(shared):
    exported = shared.dm.get("/api/export").content
    shared.say("Ralph takes 3 blunt")
    claim(shared, "Sam", "Ralph")
    shared.say("undo")
    assert [shared.sheet("Ralph")[key] for key in ("wear", "player")] == [0, "Sam"]
    assert shared.dm.post("/api/import", params={"replace": "true"}, content=exported).status_code == 200
    assert shared.sheet("Ralph")["player"] == "Sam"


def test_a_players_refusal_is_theirs_alone(shared):
    shared.player.post("/api/say", json={"text": "undo", "speaker": "Sam"})
    assert [len(history(shared, speaker=speaker)) for speaker in ("Sam", "Kim")] == [1, 0]


def test_hidden_turns_take_up_none_of_a_players_page(shared):
    for words in ("roll a d6", "roll a d8", "secretly roll a d10", "secretly roll a d12"):
        shared.say(words)
    assert [turn["reply"]["rulings"][0]["dice"][0][0] for turn in history(shared, limit=2)] == [6, 8]


def test_no_route_of_a_players_holds_a_secret(shared):
    shared.dm.post("/api/characters", json={"name": "Zanzibar", "side": "foes"})
    shared.dm.post("/api/import?tables=true&filename=zanzibar.md", content="Zanzibar\nZanzibar again")
    for words in ("remove Orc 1", "note that Zanzibar lies", "remind me in two rounds that Zanzibar wakes", "undo"):
        shared.say(words)
    for route in ("table", "history", "sheets", "rules", "sheet-layout", "sheet-schema"):
        assert "zanzibar" not in json.dumps(shared.player.get(f"/api/{route}").json()).lower()


def test_a_player_with_no_name_is_asked_for_one(shared, visit):
    page = visit(shared.link("player"), **PHONE)
    press(page, "Close")
    page.get_by_label("Say something").fill("roll a d6")
    press(page, "Send")
    sit(page, "Sam", "Ralph")
    expect(page.get_by_label("Say something")).to_have_value("roll a d6")


def test_the_bare_address_is_still_the_dms_after_a_look_at_the_players_link(shared, visit):
    page = visit(shared.link())
    page.goto(shared.link("player"))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.goto(shared.url)
    expect(card(page, "Giant")).to_be_visible()


def test_words_typed_during_a_restart_wait_at_the_new_link(shared, visit):
    page = visit(shared.link())
    shared.stop()
    page.get_by_label("Say something").fill("Ralph takes 3 blunt")
    press(page, "Send")
    shared.access = Access.shared()
    shared.start()
    expect(page.locator(".locked")).to_be_visible()
    page.wait_for_function("() => localStorage.getItem('unsent')")
    page.goto(shared.link())
    expect(page.get_by_label("Say something")).to_have_value("Ralph takes 3 blunt")


def test_a_dialog_closes_when_the_campaign_changes(served, visit):
    page = visit(served.link())
    press(page, "Open the sheet of Ralph")
    expect(page.get_by_role("dialog")).to_be_visible()
    served.dm.post("/api/campaigns", json={"name": "sunday", "game": "dragonhead"})
    expect(page.get_by_role("dialog")).to_be_hidden()
