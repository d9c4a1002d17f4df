"""What the browser tests do on a page."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def say(page, text):
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".latest .heard")).to_contain_text(text)
    return page.locator(".latest")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def card(page, name):
    return page.locator("#table").get_by_role("article", name=name, exact=True)


def wear(page, name):
    return card(page, name).locator(".meter", has_text="wear").locator("b")


def sit(page, player, name):
    page.get_by_label("Your name").fill(player)
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    return page


def open_sheet(page, name):
    press(page, f"Open the sheet of {name}")
    expect(page.locator(".sheet")).to_be_visible()
    return page.get_by_role("dialog")


def busy_fight(served):
    """Twelve fighters, with timers and notes."""
    host = served.room.host
    hero, foe = (host.sheets()[place]["name"] for place in (0, -2))
    for words in (
        f"add six {foe.rstrip(' 12').lower()}s",
        "roll initiative",
        "the foes",
        "the torch lasts 60 minutes",
        "the bridge falls in 4 rounds",
        "remind me in three rounds that the ceiling caves in",
        "note that the map is at https://maps.example/" + "dungeon" * 14,
        "note that the innkeeper is called Marta, and owes the guild forty crowns",
        f"{foe} is stunned for two rounds",
        f"{hero} attacks {foe}",
    ):
        host.say(words)
    assert len(host.sheets()) >= 12
