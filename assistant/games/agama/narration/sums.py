"""Worked answers from the figures in a question."""

from __future__ import annotations

from assistant.games.agama.engine.tree import ROOT, Pool
from assistant.games.agama.odds import success_chance
from assistant.games.kit import Given, Worked, counted, percent


def worked(given: Given) -> Worked | None:
    steps = sum(given.total(kind) for kind in ("difficulty", "edge", "die_modifier"))
    if len(given.dice) != 1 or not given.wants_target:
        return None
    try:
        own = Pool.parse(given.dice[0])
    except ValueError:
        return None
    pool = own.climb(steps)
    moved = f" That is {own}, moved {counted(abs(steps), 'rung')} {'up' if steps > 0 else 'down'} the dice tree."
    need = "You roll the d00, and need 90 or 00." if pool == ROOT else f"You roll {pool}, and need a 3 or more"
    need += "" if pool == ROOT else " on any one die." if pool.count > 1 else "."
    chance = percent(float(success_chance(pool)))
    return Worked("hard-and-easy" if steps else "checks", f"{need}{moved * bool(steps)} Your chance is {chance}.")
