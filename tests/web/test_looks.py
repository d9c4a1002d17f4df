"""A busy fight fits a laptop, and axe-core finds nothing serious."""

import pytest
from playwright.sync_api import expect

from assistant import games
from tests.web.pages import PHONE, busy_fight, open_sheet, press, say, sit


def serious_findings(page):
    from axe_playwright_python.sync_playwright import Axe

    return [
        (found["id"], [node["html"][:200] for node in found["nodes"][:3]])
        for found in Axe().run(page).response["violations"]
        if found["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("game", games.installed())
def test_twelve_fighters_and_the_timers_fit_a_laptop(serve, visit, game):
    served = serve(game=game, sample=True)
    busy_fight(served)
    page = visit(served.link())
    timer, tracker = page.locator("#table td", has_text="ceiling caves"), page.locator("#table .tracker")
    for shown in [*page.locator("#table .card").all(), timer, tracker]:
        expect(shown).to_be_in_viewport(ratio=0.99)
    assert page.locator("#table").evaluate("table => table.scrollWidth - table.clientWidth") == 0
    open_sheet(page, served.room.host.sheets()[0]["name"])
    assert serious_findings(page) == []


def test_a_folded_panel_stays_folded(served, visit):
    served.say("note that the map is at https://maps.example/" + "dungeon" * 30)
    page = visit(served.link())
    notes = page.locator("#table .panel-body")
    assert notes.evaluate("body => body.scrollWidth - body.clientWidth") == 0
    page.locator("#table summary").click()
    page.reload()
    say(page, "roll a d6")
    expect(notes).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_for_the_dm_or_a_player(shared, visit, scheme):
    busy_fight(shared)
    shared.dm.post("/api/import?tables=true&filename=mishap.md", content="Fog\nRats")
    page = visit(shared.link(), color_scheme=scheme, reduced_motion="reduce")
    for words in (
        "secretly roll wisdom for Zitto",
        "undo",
        "what are Ralph's odds on a dexterity check?",
        "the orc takes 2",
    ):
        say(page, words)
    findings = serious_findings(page)
    for opener in (page.locator(".understood button").first, page.locator(".quick").first):
        opener.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        findings += serious_findings(page)
        press(page, "Close")
    for view in ("Prep", "Rules"):
        press(page, view)
        page.locator(".topic:visible summary").first.click()
        findings += serious_findings(page)
    page.locator("#campaign").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    findings += serious_findings(page)

    phone = visit(shared.link("player"), color_scheme=scheme, reduced_motion="reduce", **PHONE)
    expect(phone.get_by_role("dialog")).to_be_visible()
    findings += serious_findings(phone)
    say(sit(phone, "Sam", "Ralph"), "I attack the giant")
    findings += serious_findings(phone)
    press(phone, "Table")
    assert findings + serious_findings(phone) == []
