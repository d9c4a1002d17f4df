"""Tables to test on. The language model is loaded once, on first use."""

import pytest

from assistant import Table, games
from benchmarks.conversations import ScriptedDice, load_party


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real campaigns."""
    monkeypatch.setenv("HENCHMAN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HENCHMAN_STRICT", "1")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Where a test gives no dice of its own, as at a scratch table, they still fall alike in every run."""
    monkeypatch.setattr("assistant.dice.source.system_roll", ScriptedDice())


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
        if game not in games.folders():
            pytest.skip(f"HENCHMAN_GAMES leaves out {game}")
        path = tmp_path / f"campaign-{len(tables)}.db"
        if party == "sample":
            from assistant.host import Host

            Host.open(path, game, sample=True).close()
        tables.append(table := Table.open(path, game=game, roll=dice))
        if party != "sample":
            load_party(table, game, changes, path.with_suffix(".json"), empty=party is None)
        return table

    yield open_table
    for table in tables:
        table.close()


@pytest.fixture
def do():
    """do(table, "damage", who=["Ralph"], amount="3") carries out a typed request, with no sentence."""

    def typed(table, move, /, **request):
        return table._host.do([{"move": move, "request": request}])

    return typed


@pytest.fixture
def table(seat):
    """Dragonhead, with Megan, Ralph, Zitto, two orcs and a giant."""
    return seat()
