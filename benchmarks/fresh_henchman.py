"""A new copy of this project, as it is or as it was, run as the `henchman` command."""

from __future__ import annotations

import compileall
import json
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from assistant.paths import project_folder
from benchmarks.meter import running


def _locked(folder: Path) -> dict[str, str]:
    return dict(re.findall(r"(?m)^(\S+)==(\S+)", (folder / "requirements.lock").read_text(encoding="utf-8")))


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
        now, then = _locked(project_folder()), _locked(folder)
        if dropped := [f"{name}=={version}" for name, version in then.items() if name not in now]:
            install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--compile-bytecode"]
            subprocess.run([*install, "--python", sys.executable, "--target", folder, *dropped], check=True)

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
