"""How hard to try."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Choice, Choices, Past, Request

from ..engine.tables import CRASH
from ..state import Play
from .rolls import Rolled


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
