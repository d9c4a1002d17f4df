from playwright.sync_api import expect

from tests.web.pages import press


def test_a_table_is_typed_read_rolled_changed_and_deleted(shared, visit):
    page = visit(shared.link())
    press(page, "Prep")
    press(page, "Add a table")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill("Mishap")
    dialog.get_by_label("Entries").fill("1. Marsh gas\n2-5. A strap breaks\n6. Rats")
    press(dialog, "Save")
    expect(page.locator(".entries th")).to_have_text(["1", "2–5", "6"])

    press(page, "Roll in secret")
    expect(page.locator(".latest .headline")).to_have_text("A strap breaks.")
    assert "strap" not in shared.player.get("/api/history").text

    press(page, "Change")
    dialog.get_by_label("Entries").fill("1-5. Fog\n6. Rats")
    press(dialog, "Save")
    expect(page.locator(".entries td")).to_have_text(["Fog", "Rats"])
    press(page, "Roll")
    expect(page.locator(".latest .headline")).to_have_text("Fog.")
    press(page, "Delete")
    expect(page.locator(".entries")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".entries")).to_have_count(1)


def test_a_file_is_named_by_its_own_name_and_is_not_overwritten_unasked(served):
    def send():
        return served.dm.post("/api/import?tables=true&filename=Forest.csv", content="1,Wolves\n2,Rain\n")

    assert send().json() == {"names": ["forest"]}
    assert served.dm.get("/api/history").json()[-1]["reply"]["heard"] == "import Forest.csv"
    assert send().json()["error"].endswith("Tick “Replace” to overwrite it.")
