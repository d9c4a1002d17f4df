"""The typed requests of the acceptance conversations as 59837b3 journalled them, with their results. No sentence is read.

A later ruling may hold more keys, and a later turn may tell more rulings.
"""

import json
from pathlib import Path

import pytest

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


@pytest.mark.parametrize("order", RELEASED, ids=lambda order: f"{order['game']}: {order['move']}")
def test_any_released_request_can_be_done_over(seat, order):
    """As a correction or "again" does, when it is the last turn of a stored campaign. These are for the sample party."""
    reply = seat(order["game"], party="sample")._host.do([{"move": order["move"], "request": order["request"]}])
    assert reply.status == "done", reply.text
