import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def environment(tmp_path):
    unset = ("HENCHMAN_COMMAND", "HENCHMAN_DEBUG", "NO_COLOR", "FORCE_COLOR")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    return kept | {"HENCHMAN_HOME": str(tmp_path / "home"), "PYTHONPATH": str(ROOT), "TERM": "xterm"}


@pytest.fixture
def process(environment, tmp_path):
    """The command as a user runs it."""

    def run(*arguments, typed=b"", python=()):
        command = [sys.executable, *python, "-m", "assistant", *arguments]
        done = subprocess.run(command, input=typed, capture_output=True, env=environment, cwd=tmp_path, timeout=600)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run


@pytest.fixture
def henchman(tmp_path, monkeypatch, capsys):
    """The command in this process, which has the model loaded already. Gives (exit code, output, errors)."""
    from assistant.frontends.cli import main

    monkeypatch.setenv("HENCHMAN_HOME", str(tmp_path / "home"))
    for name in ("HENCHMAN_COMMAND", "HENCHMAN_DEBUG", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["henchman", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run
