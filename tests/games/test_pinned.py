"""The typed requests of the acceptance conversations as 59837b3 journalled them, with their results.

No sentence is read. A later ruling may hold more keys, and a later turn may tell more rulings.
"""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from assistant import games
from assistant.host import Host
from benchmarks.conversations import fits

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent / "pinned").glob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_a_released_request_gives_its_released_result(seat, dice, game, case):
    table = seat(game, case.get("set"))
    for turn in case["turns"]:
        faces = {}
        for sides, face in turn["dice"]:
            faces.setdefault(f"d{sides}", []).append(face)
        dice.next(**faces)
        reply = table._host.do(turn["orders"])
        assert reply.status == "done", reply.text
        assert dice.unscripted == [] and not any(dice.queues.values()), reply.text
        rulings = iter(reply.rulings)
        assert all(any(fits(ruling, found) for found in rulings) for ruling in turn["rulings"]), reply.rulings
        assert fits(turn["changes"], reply.changes), reply.changes


RELEASED = [json.loads(line) for line in Path(__file__).with_name("released_requests.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def sample_hosts(tmp_path_factory):
    """One for each game, since opening a campaign costs far more than a turn."""
    folder = tmp_path_factory.mktemp("released")
    hosts = {game: Host.open(folder / f"{game}.db", game, sample=True) for game in games.folders()}
    yield hosts
    for host in hosts.values():
        host.close()


class RolledBack(Exception):
    pass


@pytest.mark.parametrize("order", RELEASED, ids=lambda order: f"{order['game']}: {order['move']}")
def test_any_released_request_can_be_done_over(sample_hosts, order):
    """As a correction or "again" does, when it is the last turn of a stored campaign. All are for the sample party."""
    if not (host := sample_hosts.get(order["game"])):
        pytest.skip(f"HENCHMAN_GAMES leaves out {order['game']}")
    with suppress(RolledBack), host.campaign.turn():
        reply = host.do([*order.get("after", []), {"move": order["move"], "request": order["request"]}])
        assert reply.status == "done", reply.text
        raise RolledBack


def as_released(table, move, request):
    """Have the journal's last turn name a retired move, as a stored campaign's may."""
    campaign = table._host.campaign
    entry = next(campaign.journal.latest(limit=1))
    for record in (*entry.data["asked"], *entry.data["steps"]):
        record.update(move=move, request=request)
    campaign.journal._connection.rows("update journal set data = ? where id = ?", json.dumps(entry.data), entry.id)


def test_a_retired_move_can_still_be_corrected(seat, do):
    table = seat("dragonhead")
    do(table, "disarm", who=["Orc 1"], weapon="axe")
    as_released(table, "disarm", {"who": ["Orc 1"], "weapon": "axe"})
    assert do(table, "correct", field="who", value="Orc 2").status == "done"
    assert [len(table.sheet(name)["attacks"]) for name in ("Orc 1", "Orc 2")] == [1, 0]


def test_released_fields_still_count(seat, do):
    table = seat("dragonhead")
    do(table, "damage", who=["Ralph"], amount="2", effects=["prone"])
    assert "prone" in table.sheet("Ralph")["conditions"]
    assert do(table, "sleep", who=["Ralph"], hours=4).status == "refused"
    do(table, "forget_spell", who="Zitto", spells=["fire bolt"])
    assert table.sheet("Zitto")["forgotten"] == ["fire bolt"]


def test_a_request_takes_the_upgrades_of_its_parent_too(seat, do):
    table = seat("dragonhead", {"Ralph": {"tear": 3}})
    assert do(table, "convalesce", who=["Ralph"], weeks=1, named_roll=None).status == "done"
