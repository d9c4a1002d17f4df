"""What was understood is shown under a ruling, and a tap changes it."""

import json

from playwright.sync_api import expect

from assistant.conversation import confidence, suggesting
from assistant.conversation.talk import Asker, Talk
from assistant.language.frames import Frame, Heard, Slot
from tests.web.pages import PHONE, press, say, sit, wear

CHECK = "Ralph, give me a hard dexterity check, he tries harder"


def test_a_part_is_changed_and_the_turn_done_over_on_the_same_dice(served, visit):
    page = visit(served.link())
    served.faces = [17, 2, 3]
    latest = say(page, CHECK)
    dice = latest.locator(".die text").all_text_contents()
    press(latest, "difficulty hard")
    press(page.get_by_role("dialog"), "Leave it out")
    expect(latest.locator(".headline").first).to_contain_text("Corrected")
    expect(latest.locator(".understood")).not_to_contain_text("difficulty")
    press(latest, "who Ralph")
    press(page.get_by_role("dialog"), "Megan")
    expect(latest.locator(".headline").first).to_contain_text("Megan")
    assert dice[0] == latest.locator(".die text").first.text_content() == "17"
    expect(page.locator(".turn:not(.latest) .understood button")).to_have_count(0)


def test_a_changed_amount_takes_the_place_of_the_first(served, visit):
    page = visit(served.link())
    latest, dialog = say(page, "Ralph takes 3 blunt"), page.get_by_role("dialog")
    page.reload()
    press(latest, "amount 3")
    dialog.get_by_role("textbox").fill("many")
    press(dialog, "Change")
    expect(dialog.get_by_role("alert")).to_contain_text("many")
    dialog.get_by_role("textbox").fill("5")
    press(dialog, "Change")
    expect(wear(page, "Ralph")).to_have_text("5")


def test_only_the_last_ruling_is_changed_and_only_to_what_is_offered(served):
    host = served.room.host
    for _ in range(2):
        host.say("Ralph takes 3 blunt")
    older, last = (turn["id"] for turn in host.history()[-2:])
    for turn, field, value in ((older, "amount", "1"), (last, "type", "soggy"), (last, "who", None), (last, "x", "1")):
        assert (
            host.do([{"move": "correct", "request": {"turn": turn, "field": field, "value": value}}]).status
            == "refused"
        )
    assert served.sheet("Ralph")["wear"] == 6


def test_a_player_sees_the_parts_of_their_own_words_alone(shared, visit):
    shared.say(CHECK)
    phone = sit(visit(shared.link("player"), **PHONE), "Sam", "Ralph")
    expect(say(phone, "I make a dexterity check").locator(".understood")).to_contain_text("dexterity")
    expect(phone.locator(".understood")).to_have_count(1)
    expect(phone.locator(".understood button")).to_have_count(0)
    assert not any(turn["understood"] for turn in shared.player.get("/api/history?speaker=Kim").json())


def nearly(host, sure):
    slots = (Slot("who", "person", "name", "Ralph", 0, 5, names=("Ralph",)), Slot("amount", "number", 3, "3", 12, 13))
    slots += (Slot("option", "damage_type", "blunt", "blunt", 14, 19),)
    heard = Heard("Ralph takes 3 blunt", (Frame("damage", "plain", sure, 0, 19, slots),))
    return suggesting.suggestion(Talk(host.campaign, Asker(overheard=True)), heard)


def test_what_an_open_microphone_nearly_acted_on_waits_for_a_tap(served, launch, visit):
    host, before = served.room.host, served.room.host.revision()
    assert [nearly(host, sure) for sure in (confidence.SURE - 0.01, confidence.SURE_OVERHEARD)] == [None, None]
    message = json.dumps({"type": "suggestion", **nearly(host, confidence.SURE)})
    page = visit(served.link(), launch("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"))
    page.route_web_socket("**/api/listen?mode=open*", lambda socket: socket.send(message))
    page.reload()
    press(page, "Open mic")
    offer = page.locator("#suggestion").get_by_role("button", name="Ralph takes 3 blunt")
    expect(offer).to_be_visible()
    assert host.revision() == before
    offer.click()
    expect(wear(page, "Ralph")).to_have_text("3")
    expect(offer).to_have_count(0)
