"""Whole conversations with fixed dice, from tests/acceptance/conversations. Their values are model-labelled."""

from pathlib import Path

import pytest

from benchmarks.conversations import play, read

FILES = sorted((Path(__file__).parent / "acceptance" / "conversations").glob("*.yml"))
CASES = [
    pytest.param(case.get("game", suite["game"]), case, id=f"{path.stem}: {case['name']}")
    for path in FILES
    for suite in [read(path)]
    for case in suite["cases"]
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_conversation(seat, dice, game, case):
    slip = play(seat(game, case.get("set"), None if case.get("empty") else "acceptance"), dice, case)
    assert slip is None, slip.story


@pytest.mark.parametrize(
    "wrong",
    [
        {"status": "asked"},
        {"ruling": {"damage": 4}},
        {"sheets": {}},
        {"sheets": {"Ralph": {"wear": 4}}},
        {"dice": {"d6": [1]}},
        {"mentions": ["Megan"]},
    ],
)
def test_a_wrong_expectation_is_caught(table, dice, wrong):
    assert play(table, dice, {"turns": [{"say": "Ralph takes 3", "sheets": {"Ralph": {"wear": 3}}, **wrong}]})
