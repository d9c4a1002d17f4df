"""Whether to push a roll."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane.requests import Rolled
from assistant.games.dragonbane.rolls import why_no_push
from assistant.games.dragonbane.sheet import Play
from assistant.games.kit.old import Choice, Choices, Past, Refusal, Request


def _pushes(scene: Play, request: Request, made: Past[Any] | None) -> list[Choice]:
    """Once the roll has failed, a push is one fresh roll against none. Beforehand, it is a second chance."""
    if not isinstance(request, Rolled) or not (rollers := request.people("actor")):
        return []
    who = scene.sheet(rollers[0])
    if reason := why_no_push(who):
        raise Refusal(reason)
    rolled = next((r for r in made.rulings if r.get("who") == who.name and "outcome" in r), None) if made else None
    if rolled is None:
        second_chance = Choice("pushing a failure", {"will_push": True}, "a condition, if it comes to that")
        return [Choice("one roll", {"will_push": False}), second_chance]
    if rolled["outcome"] != "failure" or "pushed" in rolled or rolled["kind"] == "death":
        raise Refusal(f"{who.name}'s roll stands: only an ordinary failure can be pushed, once, and no death roll.")
    return [Choice("letting it stand", None), Choice("pushing", {"will_push": False}, "a condition")]


CHOICES = Choices(called_by=["push", "if_pushed"], offered=_pushes, disaster="demon")
