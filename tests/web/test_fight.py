"""The turn tracker, and a card's quick harm, healing and conditions."""

import pytest
from playwright.sync_api import expect

from assistant import games
from tests.web.pages import PHONE, card, do, press, sit


def quickly(page, name, button, figure=None):
    press(page, f"Harm, heal or mark {name}")
    dialog = page.get_by_role("dialog")
    if figure:
        dialog.get_by_role("textbox").first.fill(figure)
    press(dialog, button)
    return dialog


@pytest.mark.parametrize("game", games.installed())
def test_the_dm_runs_a_fight_by_its_buttons(serve, visit, game):
    served = serve(game=game, sample=True)
    host, page = served.room.host, visit(served.link())
    hero = host.sheets()[0]["name"]
    meters, (harm, *_) = card(page, hero).locator(".meters"), host.quick_buttons(hero)["buttons"]
    unhurt = meters.text_content()
    expect(quickly(page, hero, harm, "2")).to_be_hidden()
    expect(meters).not_to_have_text(unhurt)
    expect(quickly(page, hero, "Heal", "2")).to_be_hidden()
    expect(meters).to_have_text(unhurt)
    quickly(page, hero, "prone")
    expect(card(page, hero).locator(".conditions")).to_contain_text("prone")
    quickly(page, hero, "No longer prone")
    expect(card(page, hero)).not_to_contain_text("prone")

    press(page, "Roll initiative")
    if game == "loot":  # which asks who started it
        page.locator(".choices button").first.click()
    tracker = page.locator("#table .tracker")
    expect(tracker.locator(".up")).to_be_visible()
    before = host.overview()["turn"]
    expect(tracker.locator(".up button")).to_have_text(before["up"])
    tracker.get_by_role("button", name="Next", exact=True).dblclick()
    expect(page.locator(".latest .heard")).to_contain_text("is done")
    assert host.overview()["turn"] != before
    assert sum("is done" in turn["reply"]["heard"] for turn in host.history()) == 1
    press(tracker, "End the fight")
    expect(tracker).to_have_count(0)


def test_a_bad_figure_is_refused_in_the_dialog(served, visit):
    dialog = quickly(visit(served.link()), "Ralph", "Blunt", "lots")
    expect(dialog.get_by_role("alert")).to_contain_text("lots")
    assert served.sheet("Ralph")["wear"] == 0


def test_a_press_is_done_once_and_not_from_a_page_that_is_behind(served):
    turn = served.dm.get("/api/table").json()["last_change"]
    body = {"button": "Blunt", "name": "Ralph", "value": "2", "turn": turn}
    sent = [served.dm.post("/api/press", json=body | {"request_id": each}) for each in "aab"]
    assert [response.status_code for response in sent] == [200, 200, 409]
    assert served.sheet("Ralph")["wear"] == 2


def test_a_player_is_told_of_their_turn_and_ends_only_their_own(shared, visit):
    host = shared.room.host
    do(host, "give", who=["Ralph"], thing="lantern")
    phone = sit(visit(shared.link("player"), **PHONE), "Sam", "Ralph")
    do(host, "initiative", who=["Ralph"], leads="first")
    expect(phone.locator("#turn-strip")).to_contain_text("Your turn, Ralph")
    expect(phone).to_have_title("Your turn · friday · Henchman")
    press(phone, "End my turn")
    expect(phone.locator("#turn-strip strong")).to_have_text("Round 1")
    press(phone, "Table")
    expect(phone.locator("#table .card").first).to_contain_text("lantern")
    expect(phone.locator("#table .tracker .done")).to_contain_text("Ralph")
    expect(phone.locator(".quick")).to_have_count(0)

    for button in ("done", "Blunt", "condition", "end fight", "note", "start encounter", "add monster"):
        body = {"button": button, "name": "Megan", "value": "2", "speaker": "Sam", "turn": host.last_change()}
        assert shared.player.post("/api/press", json=body).json()["status"] == "refused", button
