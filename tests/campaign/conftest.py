import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from assistant.campaign.store import Campaign, Entry

ROOT = Path(__file__).parents[2]

PRELUDE = """
import os, sys
from pathlib import Path
from assistant import HenchmanError, games
from assistant.campaign import backups
from assistant.campaign.store import Campaign, Entry
games.installed()
path = Path(sys.argv[1])

def count(campaign, padding=""):
    with campaign.turn():
        now = campaign.records().get("a", 0) + 1
        campaign.write({"a": (None, now)})
        campaign.journal.append(Entry(state="live", heard=padding))
        campaign.write({"b": (None, now)})
    return now
"""


@pytest.fixture
def path(tmp_path):
    """A closed campaign that has had one turn."""
    path = tmp_path / "friday.db"
    with Campaign.open(path) as campaign, campaign.turn():
        campaign.write({"a": (None, 1), "b": (None, 1)})
        campaign.journal.append(Entry(state="live"))
    return path


@pytest.fixture
def spawn():
    """Start a real process on a campaign. Its `count` plays a turn that writes three rows, which must stay equal."""
    started = []

    def start(code, path):
        command = [sys.executable, "-uc", PRELUDE + textwrap.dedent(code), str(path)]
        env = {**os.environ, "PYTHONPATH": str(ROOT)}
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
