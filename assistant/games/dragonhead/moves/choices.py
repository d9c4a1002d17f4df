"""How hard to try."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonhead.engine.tables import CRASH
from assistant.games.dragonhead.moves.rolls import Rolled
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Choice, Choices, Past, Request


def _efforts(scene: Play, request: Request, _: Past[Any] | None) -> list[Choice]:
    if not isinstance(request, Rolled) or not (rollers := request.people("actor")):
        return []
    wear = scene.sheet(rollers[0]).body.exhaustion
    return [
        Choice("rolling as usual", {"effort": 0}),
        Choice("trying harder", {"effort": 1}, f"{wear} wear"),
        Choice("trying hardest", {"effort": 2}, f"{2 * wear} wear"),
    ]


CHOICES = Choices(called_by=["effort"], offered=_efforts, disaster=CRASH)
