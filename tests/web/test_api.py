import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from assistant import voice
from assistant.errors import HenchmanError
from assistant.frontends.web.access import Access
from assistant.frontends.web.app import create_app
from assistant.host import Host


def test_a_turn_is_answered_and_kept(served):
    served.faces = [12, 3]
    reply = served.say("Ralph, give me a dexterity check")
    assert (reply["status"], reply["rulings"][0]["strength"]) == ("done", 15)
    assert served.dm.get("/api/history").json()[-1]["reply"] == reply
    assert served.dm.get("/api/table").json()["spotlight"] == "Ralph"
    assert served.dm.get("/api/health").json() == {"status": "ok"}


def test_a_request_sent_many_times_is_done_once(served):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: served.say("Ralph takes 3 blunt", request_id="once"), range(4)))
    assert replies == [replies[0]] * 4
    assert served.sheet("Ralph")["wear"] == 3


def test_waiting_for_a_change_ends_when_another_connection_writes(served):
    seen = served.dm.get("/api/table").json()["mark"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(served.dm.get, "/api/changes", params={"seen": seen})
        terminal = Host.open(served.path)
        terminal.say("Ralph takes 3 blunt")
        terminal.close()
        assert waiting.result().json()["mark"] == served.dm.get("/api/table").json()["mark"] != seen


def test_a_wrong_shape_is_named(served):
    for body, cause in [
        (b"", "not valid JSON"),
        (b"\xff\xfe\x00", "not valid JSON"),
        (b"[" * 50_000, "not valid JSON"),
        (b'{"text": "\\ud800"}', "not valid JSON"),
        (b'["roll"]', "JSON object"),
        (b"{}", '"text": field required'),
        (b'{"text": 7}', '"text": str type expected'),
        (b'{"text": "hi", "overheard": "no"}', '"overheard"'),
        (b'{"text": "Ralph takes 3", "overhead": true}', '"overhead"'),
    ]:
        response = served.dm.post("/api/say", content=body)
        assert response.status_code == 400
        assert cause in response.json()["error"]
    assert served.dm.get("/api/history?limit=many").status_code == 400
    assert served.dm.get("/api/export?format=pdf").status_code == 400
    assert served.dm.get("/api/nothing").json() == {"error": "Not Found"}
    assert served.dm.get("/api/say").json() == {"error": "Method Not Allowed"}


def test_an_oversized_body_is_refused_before_it_is_sent(served):
    with socket.create_connection(("127.0.0.1", served.port), timeout=30) as connection:
        connection.sendall(b"POST /api/say HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    unannounced = served.dm.post("/api/say", content=(b" " * 50_000 for _ in range(3)))
    assert (unannounced.status_code, unannounced.json()["error"]) == (
        413,
        "The body is over the limit of 100,000 bytes.",
    )


def test_slow_speech_holds_up_nothing_else(served, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def wav(text):
        started.set()
        release.wait(120)
        return b"RIFF"

    monkeypatch.setattr(voice, "open_voice", lambda: SimpleNamespace(wav=wav))
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(served.dm.post, "/api/speech", json={"text": "Eleven."})
        assert started.wait(60)
        assert served.say("Ralph takes 3 blunt")["status"] == "done"
        assert not slow.done()
        release.set()
        assert slow.result().content == b"RIFF"


def test_a_missing_voice_is_explained(served, monkeypatch):
    def missing():
        raise HenchmanError("Install Piper.")

    monkeypatch.setattr(voice, "open_voice", missing)
    response = served.dm.post("/api/speech", json={"text": "Eleven."})
    assert (response.status_code, response.json()) == (503, {"error": "Install Piper."})


def test_a_bad_edit_names_the_field_and_changes_nothing(served):
    response = served.dm.post("/api/edit", json={"name": "Ralph", "fields": {"wear": 2, "hp": "lots"}})
    assert response.status_code == 400
    assert response.json()["error"] == "Hit points needs a whole number."
    assert served.sheet("Ralph")["wear"] == 0


@pytest.mark.parametrize("kind", ["yaml", "json", "csv"])
def test_sheets_go_out_and_come_into_a_new_campaign(served, kind):
    before = served.dm.get("/api/sheets").json()
    exported = served.dm.get("/api/export", params={"format": kind}).content
    assert served.dm.post("/api/campaigns", json={"name": "Sunday game", "game": "dragonhead"}).status_code == 201
    assert served.dm.get("/api/sheets").json() == []
    imported = served.dm.post("/api/import", params={"filename": f"party.{kind}"}, content=exported)
    assert imported.json() == {"names": [sheet["name"] for sheet in before]}
    assert served.dm.get("/api/sheets").json() == before


def test_an_import_error_names_the_senders_file(served):
    content = json.dumps({"game": "dragonhead", "characters": [{"name": "Ida", "hp": "lots"}]})
    error = served.dm.post("/api/import", params={"filename": "ida.json"}, content=content).json()["error"]
    assert "ida.json" in error
    assert "henchman-" not in error


def test_a_request_meant_for_the_last_campaign_is_not_done_in_this_one(served):
    served.dm.post("/api/campaigns", json={"name": "sunday", "game": "dragonhead", "sample": True})
    assert served.dm.post("/api/say", json={"text": "Ralph takes 3 blunt", "campaign": "friday"}).status_code == 409
    assert served.sheet("Ralph")["wear"] == 0


def test_a_campaign_is_named_and_never_a_path(served, tmp_path):
    for name, status in [
        (str(tmp_path / "outside.db"), 400),
        ("../outside", 400),
        ("outside.db", 400),
        ("Friday", 409),
    ]:
        assert served.dm.post("/api/campaigns", json={"name": name, "game": "dragonhead"}).status_code == status
    assert served.dm.post("/api/campaigns", json={"name": "chess", "game": "chess"}).status_code == 400
    assert served.dm.post("/api/campaigns/open", json={"name": str(served.path)}).status_code == 404
    assert served.dm.get("/api/campaigns").json()["campaigns"] == [{"name": "friday", "game": "dragonhead"}]


def test_rules_are_found_by_a_question_or_half_a_title(served):
    def found(question):
        return [topic["title"] for topic in served.dm.get("/api/rules", params={"q": question}).json()]

    assert "hard" in found("how does trying harder work?")[0]
    assert any("nitiative" in title for title in found("initi"))
    assert found("what is the capital of Peru?") == []


def test_every_route_is_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text(encoding="utf-8")
    paths = {route.path for route in create_app(None, Access()).app.routes if route.path.startswith("/api/")}
    assert "/api/say" in paths
    assert [path for path in paths if f" {path}`" not in docs] == []


def test_a_csv_with_accents_is_marked_for_excel(served):
    served.dm.post("/api/characters", json={"name": "Zoë"})
    assert served.dm.get("/api/export", params={"format": "csv"}).content.startswith(b"\xef\xbb\xbf")


def test_an_import_is_refused_in_the_pages_words(served):
    def error(content):
        return served.dm.post("/api/import", params={"filename": "party.yml"}, content=content).json()["error"]

    assert error(served.dm.get("/api/export").content).endswith("Tick “Replace” to overwrite that sheet.")
    assert error("name: Ida\nattacks: [{name: axe, hit: high}]").startswith("party.yml, 'Ida': attacks ")


def test_a_campaign_whose_file_is_gone_frees_its_name(served):
    served.dm.post("/api/campaigns", json={"name": "sunday", "game": "dragonhead"})
    served.path.unlink()
    assert [each["name"] for each in served.dm.get("/api/campaigns").json()["campaigns"]] == ["sunday"]
    assert served.dm.post("/api/campaigns", json={"name": "friday", "game": "dragonhead"}).status_code == 201
    assert served.dm.get("/api/sheets").json() == []


def test_a_half_typed_rule_comes_first_in_this_campaigns_names_and_its_example_shows_it(serve):
    served = serve(game="dragonbane", sample=True)
    served.dm.post("/api/edit", json={"name": "Brenna", "fields": {"name": "Ida"}})
    best = served.dm.get("/api/rules", params={"q": "parr"}).json()[0]
    assert best["title"] == "Parrying"
    assert "Ida" in best["try_saying"][0]
    served.say("how do I parry?")
    faces = iter([18, 3, 3])
    with mock.patch("assistant.dice.source.system_roll", lambda sides: min(sides, next(faces, 3))):
        assert "defend" in [ruling["kind"] for ruling in served.say("show me")["rulings"][0]["example"]]
