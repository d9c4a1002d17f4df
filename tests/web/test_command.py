"""`henchman serve`, as a user starts it."""

import re
import signal
import subprocess
import sys

import httpx
import pytest
import segno

from assistant import HenchmanError
from assistant.campaign import shelf
from assistant.frontends.web import server
from assistant.frontends.web.command import serve


def test_it_serves_a_sample_party_on_loopback_until_ctrl_c():
    command = [sys.executable, "-m", "assistant", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            reply = httpx.post(f"{address}api/say", json={"text": "Megan takes 3 blunt"}, timeout=300, trust_env=False)
            assert reply.json()["rulings"][0]["damage"] == 3
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 0


def test_a_port_in_use_is_named_and_no_campaign_is_started():
    with server.take_port(server.LOOPBACK, 0) as taken, pytest.raises(HenchmanError, match=r"in use.*--port"):
        serve(campaign="friday", port=taken.getsockname()[1])
    assert shelf.names() == []


def test_sharing_prints_two_secret_links_and_their_codes(monkeypatch, capsys):
    monkeypatch.setattr(server, "EVERYWHERE", server.LOOPBACK)
    monkeypatch.setattr(server, "network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(server.Server, "run", lambda *_: None)
    monkeypatch.setattr("assistant.frontends.web.room.Room.warm_up", lambda _: None)
    serve(port=0, share=True)
    invitations = re.findall(r"(http://192\.0\.2\.7:\d+/\?key=\S{20,})\n((?:[ ▀▄█]+\n)+)", capsys.readouterr().out)
    assert len({link for link, _ in invitations}) == 2
    for link, drawing in invitations:
        rows = [tuple(mark in half for mark in line) for line in drawing.splitlines() for half in ("▀█", "▄█")]
        assert rows[:-1] == list(segno.make(link, error="l").matrix_iter(border=2))
