"""Tables to test on. The language model is loaded once, on first use."""

import json
import random
from pathlib import Path

import pytest
import yaml

from assistant import Table, games

PARTIES = Path(__file__).parent / "acceptance" / "parties"


class ScriptedDice:
    """Deals the faces given to `next`, then seeded ones, and keeps every die that was asked for."""

    def __init__(self):
        self.random = random.Random(0)
        self.next()

    def next(self, **faces):
        """As in next(d20=[17, 2], d6=[3])."""
        self.queues = {int(die[1:]): list(queue) for die, queue in faces.items()}
        self.rolled, self.unscripted = [], []

    def __call__(self, sides):
        self.rolled.append(sides)
        if self.queues.get(sides):
            return self.queues[sides].pop(0)
        self.unscripted.append(sides)
        return self.random.randint(1, sides)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real campaigns."""
    monkeypatch.setenv("HENCHMAN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HENCHMAN_DEBUG", "1")
    return tmp_path / "home"


@pytest.fixture
def dice():
    return ScriptedDice()


@pytest.fixture
def seat(tmp_path, dice):
    """seat(game, {"Ralph": {"wear": 3}}) opens a Table that rolls `dice`.

    `party` is "acceptance", "sample" (the game's own, with someone in the spotlight) or None for an empty campaign.
    """
    tables = []

    def open_table(game="dragonhead", changes=None, party="acceptance"):
        if game not in games.installed():
            pytest.skip(f"HENCHMAN_GAMES leaves out {game}")
        path = tmp_path / f"campaign-{len(tables)}.db"
        if party == "sample":
            from assistant.host import Host

            Host.open(path, game, sample=True).close()
        tables.append(table := Table.open(path, game=game, roll=dice))
        if party == "acceptance":
            sheets = {c["name"]: c for c in yaml.safe_load((PARTIES / f"{game}.yml").read_text())["characters"]}
            for name, fields in (changes or {}).items():
                sheets.setdefault(name, {"name": name}).update(fields)
            path.with_suffix(".json").write_text(json.dumps({"game": game, "characters": list(sheets.values())}))
            table.load(path.with_suffix(".json"))
        return table

    yield open_table
    for table in tables:
        table.close()


@pytest.fixture
def table(seat):
    """Dragonhead, with Megan, Ralph, Zitto, two orcs and a giant."""
    return seat()
