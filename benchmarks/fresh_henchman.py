"""A copy of this project that has never been trained, run as the `henchman` command."""

from __future__ import annotations

import compileall
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from assistant import games
from assistant.paths import project_folder
from benchmarks.meter import Cost, cost_of, running

_NEEDED = ("assistant", "actions", "benchmarks", "data", "tests/acceptance/parties")


class FreshHenchman:
    def __init__(self, folder: Path, only: Path | None = None) -> None:
        """With `only`, it learns from that Rasa file and from no other example."""
        self.folder = folder
        self.env = {"PYTHONPATH": str(folder), "HENCHMAN_HOME": str(folder / "home"), "HENCHMAN_GAMES": ""}
        self.servers: list[subprocess.Popen[str]] = []
        self._evenings = 0
        for name in _NEEDED:
            shutil.copytree(project_folder() / name, folder / name)
        for name in ("config.yml", "domain.yml"):
            shutil.copy(project_folder() / name, folder)
        (folder / "models").mkdir()
        compileall.compile_dir(folder / "assistant", quiet=2)
        if only:
            self.env["HENCHMAN_GAMES"] = games.DEFAULT
            shutil.copy(only, folder / "data" / "rules.yml")
            config = yaml.safe_load((folder / "config.yml").read_text())
            del config["importers"]
            (folder / "config.yml").write_text(yaml.safe_dump(config))

    def train(self) -> Cost:
        code = "from assistant.dialogue.training import trained_model; trained_model()"
        return cost_of([sys.executable, "-c", code], self.folder, self.env)

    @contextmanager
    def started(self) -> Iterator[None]:
        """On a new campaign with the sample party."""
        self._evenings += 1
        env = self.env | {"HENCHMAN_HOME": str(self.folder / f"home-{self._evenings}")}
        command = [sys.executable, "-m", "assistant", "chat", "--json"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with running(command, self.folder, env, **pipes) as process:
            self.servers = [process]
            yield

    def say(self, text: str) -> None:
        (process,) = self.servers
        assert process.stdin and process.stdout
        print(text, file=process.stdin, flush=True)
        reply = json.loads(process.stdout.readline())
        if reply["status"] != "done":  # a refusal would be cheaper than a ruling
            raise RuntimeError(f"{text!r} was not carried out: {reply['text']}")

    def intents(self, unseen: Path) -> dict[str, str]:
        command = [sys.executable, "-m", "benchmarks.intents", str(unseen.resolve())]
        with running(command, self.folder, self.env, stdout=subprocess.PIPE) as process:
            return dict(json.loads(process.communicate()[0]))
