import socket

import pytest

from assistant.frontends.web.access import Access


@pytest.mark.parametrize(
    ("host", "private", "shared"),
    [
        ("127.0.0.1:8000", True, True),
        ("localhost:8000", True, True),
        ("[::1]:8000", True, True),
        ("192.168.1.20:8000", False, True),
        ("elsewhere.example:8000", False, False),
        ("127.0.0.1.elsewhere.example", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_which_hosts_are_allowed(host, private, shared):
    assert (Access().allows_host(host), Access.shared().allows_host(host)) == (private, shared)


def test_another_site_cannot_play(served):
    for headers in [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
    ]:
        assert served.dm.post("/api/say", json={"text": "Ralph takes 3 blunt"}, headers=headers).status_code == 403
    assert served.sheet("Ralph")["wear"] == 0
    assert served.dm.get("/api/sheets", headers={"Origin": served.url}).status_code == 200


def test_the_microphone_socket_is_guarded_too(shared):
    def handshake(query, origin):
        lines = [
            f"GET /api/listen?mode=none&{query} HTTP/1.1",
            "Host: localhost",
            f"Origin: {origin}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: c2l4dGVlbiBieXRlcyEhIQ==",
        ]
        with socket.create_connection(("127.0.0.1", shared.port), timeout=30) as connection:
            connection.sendall("\r\n".join([*lines, "", ""]).encode())
            return int(connection.recv(1000).split()[1])

    key = f"key={shared.access.keys['dm']}"
    assert handshake(key, "http://localhost") == 101
    assert handshake(key, "http://elsewhere.example") == 403
    assert handshake("key=wrong", "http://localhost") == 403


def test_the_page_has_a_strict_policy(served):
    policy = served.dm.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_shared_table_needs_a_key(shared):
    with shared.client() as stranger:
        for query in ["", "?key=wrong", "?key=é"]:
            assert stranger.get(f"/api/sheets{query}").status_code == 401
        assert stranger.get("/api/table", params={"key": shared.access.keys["player"]}).json()["role"] == "player"


def test_a_player_cannot_do_the_dms_work(shared):
    for route in [
        *("spotlight", "edit", "preview", "characters", "undo", "redo", "import", "campaigns", "campaigns/open"),
        *("tables/roll", "tables/delete"),
    ]:
        assert shared.player.post(f"/api/{route}", json={}).status_code == 403
    for route in ["export", "campaigns", "tables"]:
        assert shared.player.get(f"/api/{route}").status_code == 403
    assert shared.player.post("/api/say", json={"text": "undo", "speaker": "Sam", "role": "dm"}).status_code == 403
    assert shared.player.post("/api/say", json={"text": "undo"}).json()["status"] == "refused"
    assert shared.player.post("/api/claim", json={"name": "Giant", "speaker": "Sam"}).status_code == 404


def test_a_player_sees_no_foes_sheet_and_no_secret_roll(shared):
    shared.faces = [937]
    assert shared.say("secretly roll 1d1000", request_id="first")["rulings"][0]["total"] == 937
    again = shared.player.post("/api/say", json={"text": "why?", "speaker": "Sam", "request_id": "first"})
    assert "937" not in again.text
    assert "937" not in shared.player.get("/api/history").text
    assert [sheet["name"] for sheet in shared.player.get("/api/sheets").json()] == ["Megan", "Ralph", "Zitto"]
    cards = shared.player.get("/api/table").json()["cards"]
    assert [card["name"] for card in cards if card["meters"] or card["rows"]] == ["Megan", "Ralph", "Zitto"]
