"""Stock Rasa on Henchman's domain, rules and examples: the default pipeline and policies, behind two servers."""

from __future__ import annotations

import json
import random
import shutil
import socket
import sys
import time
import urllib.request
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distribution
from pathlib import Path
from subprocess import Popen
from typing import Any

import yaml

from assistant import games
from assistant.conversation.catalog import intent_of
from assistant.language import corpus
from assistant.paths import project_folder
from benchmarks.meter import Cost, cost_of, running

RASA = [sys.executable, "-m", "rasa"]
PATIENCE = 600  # seconds for a server to start


def training_data(size: int) -> str:
    """The rules and a seeded sample of the default game's examples, as one Rasa file."""
    game = games.find(games.DEFAULT)
    examples = [(line.text, line.requests[0].verb if line.requests else "") for line in corpus.lines_for(game.name)]
    by_intent = defaultdict(list)
    for text, move in random.Random(0).sample(examples, size):
        by_intent[intent_of(game, move)].append({"text": " ".join(text.split())})
    nlu = [{"intent": intent, "examples": its} for intent, its in by_intent.items()]
    return (project_folder() / "data" / "rules.yml").read_text() + yaml.safe_dump({"nlu": nlu}, width=1000)


class StockRasa:
    def __init__(self, folder: Path) -> None:
        self.folder, self.data = folder, folder / "data.yml"
        self.env = {
            "HOME": str(folder),  # Rasa writes its settings there
            "HENCHMAN_HOME": str(folder),
            "PYTHONPATH": str(project_folder()),
            "RASA_TELEMETRY_ENABLED": "false",
            "SANIC_HOST": "127.0.0.1",
        }
        self.servers: list[Popen[str]] = []
        self._port = 0

    def write_examples(self, size: int) -> None:
        """A folder that has been used before keeps its examples, its model and what that cost."""
        if not self.data.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self.data.write_text(training_data(size))

    def train(self) -> Cost:
        record = self.folder / "training.json"
        if not record.exists():
            shutil.rmtree(self.folder / ".rasa", ignore_errors=True)  # the cache of a run that was cut short
            shutil.copy(project_folder() / "domain.yml", self.folder)
            default = distribution("rasa").locate_file("rasa/engine/recipes/config_files/default_config.yml")
            shutil.copy(str(default), self.folder / "config.yml")
            record.write_text(json.dumps(cost_of([*RASA, "train", "--data", self.data.name], self.folder, self.env)))
        return Cost(*json.loads(record.read_text()))

    @contextmanager
    def started(self) -> Iterator[None]:
        self._port, actions = _free_ports()
        (self.folder / "endpoints.yml").write_text(f"action_endpoint:\n  url: http://127.0.0.1:{actions}/webhook\n")
        act = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(actions)]
        talk = [*RASA, "run", "--interface", "127.0.0.1", "--port", str(self._port)]
        with (
            (self.folder / "servers.log").open("w") as log,
            running(act, self.folder, self.env, stdout=log, stderr=log) as action_server,
            running(talk, self.folder, self.env, stdout=log, stderr=log) as server,
        ):
            self.servers = [server, action_server]
            self._wait_for(f"http://127.0.0.1:{actions}/health")
            self._wait_for(f"http://127.0.0.1:{self._port}/")
            yield

    def say(self, text: str) -> None:
        self._post("webhooks/rest/webhook", {"sender": "evening", "message": text})

    def _post(self, path: str, body: dict[str, str]) -> Any:
        url, headers = f"http://127.0.0.1:{self._port}/{path}", {"Content-Type": "application/json"}
        with _direct.open(urllib.request.Request(url, json.dumps(body).encode(), headers), timeout=PATIENCE) as reply:
            return json.load(reply)

    def _wait_for(self, url: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and all(server.poll() is None for server in self.servers):
            try:
                _direct.open(url, timeout=PATIENCE).close()
                return
            except OSError:
                time.sleep(0.1)
        raise RuntimeError(f"Stock Rasa did not start. See {self.folder / 'servers.log'}.")


_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _free_ports() -> tuple[int, int]:
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]
