"""A button names its turn, and does nothing once that has passed."""

from playwright.sync_api import expect

from tests.web.pages import card, press, say, wear


def last_turn(served):
    return served.dm.get("/api/history").json()[-1]["id"]


def test_undo_and_redo_are_done_once(served):
    served.say("Ralph takes 3 blunt")
    served.say("Ralph takes 2 blunt")
    turn = {"turn": last_turn(served)}
    assert [served.dm.post("/api/undo", json=turn).status_code for _ in range(2)] == [200, 409]
    assert served.sheet("Ralph")["wear"] == 3
    assert [served.dm.post("/api/redo", json=turn).status_code for _ in range(2)] == [200, 409]
    assert served.sheet("Ralph")["wear"] == 5


def test_an_old_questions_button_does_not_answer_a_new_one(served):
    served.say("the orc takes 4 sharp")
    old = last_turn(served)
    served.say("the orc takes 2 sharp")
    answers = [{"turn": turn, "text": "Orc 2"} for turn in (old, *[last_turn(served)] * 2)]
    assert [served.dm.post("/api/answer", json=each).status_code for each in answers] == [409, 200, 409]
    assert served.sheet("Orc 2")["wear"] == 2


def test_a_double_tap_undoes_one_turn_and_undo_stays_with_the_change(served, visit):
    page = visit(served.link())
    say(page, "Ralph takes 3 blunt")
    say(page, "Ralph takes 2 blunt")
    look = say(page, "what's running?")
    expect(look.get_by_role("button", name="Undo")).to_have_count(0)
    page.locator(".turn", has_text="takes 2 blunt").get_by_role("button", name="Undo").dblclick()
    expect(page.locator(".undone")).to_have_count(1)
    say(page, "roll a d6")
    expect(wear(page, "Ralph")).to_have_text("3")


def test_a_players_turn_leaves_the_dms_choices(shared, visit):
    page = visit(shared.link())
    say(page, "the orc takes 4 sharp")
    shared.player.post("/api/say", json={"text": "roll a d6", "speaker": "Sam"})
    expect(page.locator(".latest .heard")).to_contain_text("Sam")
    press(page.locator(".choices"), "Orc 2")
    expect(wear(page, "Orc 2")).to_have_text("4")


def test_a_lesson_shows_the_practice_party_and_changes_nothing_real(served, visit):
    served.dm.post("/api/characters", json={"name": "Brunna"})
    added = last_turn(served)
    page = visit(served.link())
    say(page, "teach me")
    expect(card(page, "Brunna")).to_have_count(0)
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    assert served.dm.post("/api/edit", json={"name": "Ralph", "fields": {"wear": 3}}).status_code == 409
    assert served.dm.post("/api/undo", json={"turn": added}).status_code == 409
    press(page, "Stop the lesson")
    expect(card(page, "Brunna")).to_be_visible()
