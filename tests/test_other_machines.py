"""Windows, macOS and a moving model hub, each shown with a stand-in."""

import os
import subprocess
import sys
from types import SimpleNamespace

import huggingface_hub.constants
import pytest

from assistant.host import Host
from assistant.voice import downloads


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], env=os.environ | environment, capture_output=True, check=True)


def test_a_redirected_export_is_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "party.csv").write_text("name\nMichał", encoding="utf-8")
    host = Host.open(tmp_path / "c.db")
    host.load(tmp_path / "party.csv")
    host.close()
    done = python("-m", "assistant", "export", "--campaign", str(tmp_path / "c.db"), PYTHONIOENCODING="cp1252")
    assert "Michał" in done.stdout.decode()


def test_a_real_adapter_comes_before_a_virtual_one_on_windows(monkeypatch):
    from assistant.frontends.web import server

    described = {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in described.items()]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: adapters)
    assert server.network_addresses()[0] == "10.0.0.7"


def test_discord_has_certificates_where_python_has_none(monkeypatch, tmp_path):
    from assistant.frontends.discord.bot import trusted_certificates

    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert trusted_certificates().cert_store_stats()["x509_ca"] > 0


def test_the_host_program_keeps_the_real_spacy():
    code = "from assistant.dialogue import tuning; tuning.prepare(); import spacy; print(spacy.info()['spacy_version'])"
    assert python("-c", code).stdout.startswith(b"3.")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty cache, and the revisions that are asked for."""
    asked = []
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, revision: asked.append(revision) or "file")
    return asked


def test_a_download_is_of_the_pinned_revision(hub):
    downloads.fetch("rhasspy/piper-voices", "new.onnx")
    assert hub == [downloads.REVISIONS["rhasspy/piper-voices"]]


def test_a_voice_is_still_found_after_its_repository_has_moved(hub, tmp_path):
    cache = tmp_path / "models--rhasspy--piper-voices"
    for path in ("snapshots/aaa/first.onnx", "snapshots/bbb/second.onnx", "refs/main"):
        (cache / path).parent.mkdir(parents=True)
        (cache / path).write_text("bbb")
    assert downloads.fetch("rhasspy/piper-voices", "first.onnx") == cache / "snapshots/aaa/first.onnx"
    assert hub == []
