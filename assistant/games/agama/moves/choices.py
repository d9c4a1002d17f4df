"""Whether to try hard, or play it safe."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.engine.effort import Effort
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.state import Play
from assistant.games.kit import Choice, Choices, Past, Request


def _efforts(scene: Play, request: Request, _: Past[Any] | None) -> list[Choice]:
    if not isinstance(request, Effort) or not (rollers := request.people("actor")):
        return []
    left = scene.sheet(rollers[0]).pow_left
    return [
        Choice("rolling as usual", {"trying": False, "safe": False}),
        Choice("trying hard", {"trying": True, "safe": False}, f"1 pow, of {left or 'none'} left"),
        Choice("playing it safe", {"trying": False, "safe": True}),
    ]


CHOICES = Choices(
    called_by=["try_hard", "play_safe", "pow_spent"],
    offered=_efforts,
    disaster=Success.CRITICAL.label,
    when_worse="Trying hard gives fewer, bigger dice here: they fail more often, but can reach a higher success.",
)
