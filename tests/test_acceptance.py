"""Whole conversations with fixed dice, from tests/acceptance/conversations. Their values are model-labelled.

A turn has `say`, and may have `overheard`, `status` (done, unless given), `dice` (exactly those rolled, or "any"),
`ruling` or `rulings`, `sheets` (anyone not listed must be unchanged) and `mentions`.
"""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

FILES = sorted((Path(__file__).parent / "acceptance" / "conversations").glob("*.yml"))
CASES = [
    pytest.param(suite["game"], case, id=f"{path.stem}: {case['name']}")
    for path in FILES
    for suite in [YAML(typ="safe").load(path)]
    for case in suite["cases"]
]


def fits(wanted, found):
    match wanted:
        case {"any": options} if len(wanted) == 1:
            return any(fits(option, found) for option in options)
        case dict() if wanted and wanted.keys() <= {"has", "lacks"}:
            present = [
                [any(fits(one, item) for item in found) for one in wanted.get(key, [])] for key in ("has", "lacks")
            ]
            return all(present[0]) and not any(present[1])
        case dict():
            values = {str(key): value for key, value in found.items()} if isinstance(found, dict) else None
            return values is not None and all(fits(value, values.get(str(key))) for key, value in wanted.items())
        case list():
            return isinstance(found, list) and len(found) == len(wanted) and each_fits_its_own(wanted, found)
        case float():
            return found == pytest.approx(wanted, abs=5e-4)
    return wanted == found


def each_fits_its_own(wanted, found):
    if not wanted:
        return True
    places = (place for place, item in enumerate(found) if fits(wanted[0], item))
    return any(each_fits_its_own(wanted[1:], found[:place] + found[place + 1 :]) for place in places)


@pytest.mark.parametrize(("game", "case"), CASES)
def test_conversation(seat, dice, game, case):
    table = seat(game, case.get("set"))
    for turn in case["turns"]:
        before = {sheet["name"]: sheet for sheet in table.sheets()}
        faces = turn.get("dice", {})
        dice.next(**({} if faces == "any" else faces))
        reply = table.say(turn["say"], overheard=turn.get("overheard", False))
        after = {sheet["name"]: sheet for sheet in table.sheets()}
        story = f"> {turn['say']}\n< {reply.text}"

        status = turn.get("status", "done")
        assert reply.status in (status if isinstance(status, list) else [status]), story
        rulings = turn.get("rulings", [turn["ruling"]] if "ruling" in turn else [])
        assert each_fits_its_own(rulings, reply.rulings), f"{story}\n{reply.rulings}"
        assert faces == "any" or not (dice.unscripted or any(dice.queues.values())), story
        listed = turn.get("sheets", {})
        for name in {*before, *after, *listed}:
            assert fits(listed[name], after.get(name)) if name in listed else before.get(name) == after.get(name), story
        for word in turn.get("mentions", []):
            assert re.search(rf"(?<!\w){re.escape(str(word))}(?!\d)", reply.text, re.IGNORECASE), story
