"""A new copy of this project, as it is or as it was, run as the `henchman` command."""

from __future__ import annotations

import compileall
import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from assistant.paths import project_folder
from benchmarks.meter import running


class FreshHenchman:
    def __init__(self, folder: Path, revision: str) -> None:
        self.folder = folder
        self.env = {"PYTHONPATH": str(folder), "HENCHMAN_HOME": str(folder / "home"), "HENCHMAN_GAMES": ""}
        self.servers: list[subprocess.Popen[str]] = []
        self._evenings = 0
        archive = subprocess.run(["git", "archive", revision], cwd=project_folder(), capture_output=True, check=True)
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        compileall.compile_dir(folder / "assistant", quiet=2)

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
