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


def do(host, move, /, **request):
    return answered(host, host.do([{"move": move, "request": request}]))


def answered(host, reply):
    """With the first choice for any question."""
    while reply.choices:
        reply = host.answer(host.asked_in(), reply.choices[0])
    assert reply.status == "done", reply.text
    return reply


def busy_fight(served):
    """Twelve fighters, with timers and notes."""
    host = served.room.host
    foe = host.sheets()[-2]["name"]
    do(host, "add", names=[foe.rstrip(" 12")], count=str(12 - len(host.sheets())))
    answered(host, host.press("initiative"))
    do(host, "timer", thing="torch", length={"parts": [["60", 60]]})
    do(host, "timer", thing="bridge", length={"parts": [["4", 0]]})
    do(host, "reminder", event="the ceiling caves in", length={"parts": [["3", 0]]})
    host.press("note", value="the map is at https://maps.example/" + "dungeon" * 14)
    host.press("note", value="the innkeeper is called Marta, and owes the guild forty crowns")
    do(host, "condition", who=[foe], gained=["stunned"], length={"parts": [["2", 0]]})
    host.press("done", host.overview()["turn"]["up"][0])
    assert len(host.sheets()) == 12
