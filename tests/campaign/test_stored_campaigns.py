"""Campaigns as each released format left them. tests/fixtures/make_campaigns.py makes them."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from assistant import games
from assistant.campaign import schema
from assistant.campaign.log import write_log
from assistant.host import Host

STORED = Path(__file__).parents[1] / "fixtures" / "campaigns"


def holds(found, expected):
    """A later Henchman may add fields, but must lose none."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@pytest.mark.parametrize("format", range(1, schema.FORMAT + 1))
@pytest.mark.parametrize("game", games.installed())
def test_it_opens_whole_and_plays_on(tmp_path, game, format):
    stored = STORED / f"format-{format}" / f"{game}.db"
    expected = json.loads(stored.with_suffix(".json").read_text())
    with closing(Host.open(shutil.copy(stored, tmp_path), game)) as host:
        assert holds(host.sheets(), expected["sheets"])
        assert [turn["reply"]["heard"] for turn in host.history()] == expected["heard"]
        assert len(host.overview()["cards"]) == len(expected["sheets"])
        assert "secretly roll 2d6" in write_log(host.campaign)

        assert host.say("redo").status == "done"
        assert host.sheets()[0]["name"] == "Quillon"
        for _ in list(host.campaign.journal.latest("live")):
            assert host.say("undo").status == "done"
        assert holds(host.sheets(), expected["start"])
