"""Rasa's own command, with none of Henchman's tuning, on a copy of the project's files."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from assistant.paths import cache_folder

ROOT = Path(__file__).parents[1]
PATIENCE = 600  # seconds


class Project:
    def __init__(self, folder):
        self.folder = folder
        for name in ("config.yml", "domain.yml", "endpoints.yml", "credentials.yml"):
            shutil.copy(ROOT / name, folder)
        shutil.copytree(ROOT / "data", folder / "data")
        self.environment = os.environ | {
            "PYTHONPATH": str(ROOT),
            "HOME": str(folder),  # where Rasa writes its settings
            "HENCHMAN_CACHE": str(cache_folder()),
            "HENCHMAN_HOME": str(folder / "home"),
            "HENCHMAN_GAMES": "dragonhead",
            "RASA_TELEMETRY_ENABLED": "false",
            "SANIC_HOST": "127.0.0.1",
        }

    def rasa(self, *arguments):
        command = [sys.executable, "-m", "rasa", *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    @contextmanager
    def server(self, *arguments):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        log = self.folder / f"{port}.log"
        with log.open("w") as file:
            command = [sys.executable, "-m", "rasa", "run", *arguments, "--port", str(port)]
            process = subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=file, stderr=file)

        def wait():
            for _ in range(PATIENCE * 2):
                assert process.poll() is None, log.read_text()
                try:
                    return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False, timeout=PATIENCE)
                except httpx.TransportError:
                    time.sleep(0.5)
            raise TimeoutError(log.read_text())

        try:
            yield f"http://127.0.0.1:{port}", wait
        finally:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("rasa"))
    project.rasa("train")
    return project


def test_the_data_is_valid(project):
    assert "isn't used" not in project.rasa("data", "validate").stderr


def test_nlu_is_scored(project):
    project.rasa("test", "nlu", "--no-plot")
    report = json.loads((project.folder / "results" / "intent_report.json").read_text())
    assert report["check"]["recall"] > 0.8


def test_two_real_servers_rule_on_the_headline_and_keep_conversations_apart(project):
    with ExitStack() as stack:
        actions, wait_for_actions = stack.enter_context(project.server("actions"))
        endpoints = project.folder / "endpoints.yml"
        endpoints.write_text(endpoints.read_text().replace("http://127.0.0.1:5055", actions))
        rasa, wait_for_rasa = stack.enter_context(project.server("--interface", "127.0.0.1"))
        wait_for_actions()
        wait_for_rasa()

        def say(sender, message):
            body = {"sender": sender, "message": message}
            sent = httpx.post(f"{rasa}/webhooks/rest/webhook", json=body, trust_env=False, timeout=PATIENCE).json()
            assert len(sent) == 1
            return sent[0]["text"]

        ruling = say("friday", "give me a hard dexterity check, he tries harder")
        assert all(words in ruling.lower() for words in ("dexterity", "strength", "1 wear"))
        assert "Brunna" in say("friday", "add Brunna, she has dexterity 17")
        assert "Dexterity 17" in say("friday", "Brunna makes a dexterity check")
        assert "Dexterity 17" not in say("../monday", "Brunna makes a dexterity check")
        assert say("friday", "/check")
    assert len(list((project.folder / "home" / "conversations").glob("*day-*.db"))) == 2
