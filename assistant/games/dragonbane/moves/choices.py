"""Whether to push."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane.engine import rolls
from assistant.games.dragonbane.engine.calls import Rolled
from assistant.games.dragonbane.moves.pushing import Push, pushable
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Choice, Choices, Past, Refusal, Request


def _pushes(scene: Play, request: Request, made: Past[Any] | None) -> list[Choice]:
    """Once the roll has failed, a push is one fresh roll against none. Beforehand, it is a second chance."""
    if isinstance(request, Push):
        pushable(scene, scene.sheet(request.who))
        return [Choice("letting it stand", None), Choice("pushing", {}, "a condition")]
    if not isinstance(request, Rolled) or not (rollers := request.people("actor")):
        return []
    who = scene.sheet(rollers[0])
    if reason := rolls.why_no_push(who):
        raise Refusal(reason)
    rolled = next((r for r in made.rulings if r.get("who") == who.name and "outcome" in r), None) if made else None
    if rolled is None:
        second_chance = Choice("pushing a failure", {"will_push": True}, "a condition, if it comes to that")
        return [Choice("one roll", {"will_push": False}), second_chance]
    if rolled["outcome"] != "failure" or "pushed" in rolled or rolled["kind"] == "death":
        raise Refusal(f"{who.name}'s roll stands: only an ordinary failure can be pushed, once, and no death roll.")
    return [Choice("letting it stand", None), Choice("pushing", {"will_push": False}, "a condition")]


CHOICES = Choices(called_by=["if_pushed"], offered=_pushes, disaster="demon")
