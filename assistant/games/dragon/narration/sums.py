"""Worked answers from the figures in a question."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.dragon import odds
from assistant.games.dragon.engine.pools import Pool
from assistant.games.kit import Given, Worked, counted, percent

MOST_DICE = 30


def worked(given: Given) -> Worked | None:
    sizes = [*given.numbers, *(number for _, number in given.terms.get("pool_size", ()) if number)]
    if len(sizes) != 1 or not given.wants_target or not 1 <= sizes[0] <= MOST_DICE:
        return None
    plain = Pool("", sizes[0], difficulty=given.total("difficulty"))
    skilled = replace(plain, inherent=True)
    ways = [
        f"{pool.target} or more {how}, for a {percent(odds.at_least(odds.successes(pool), 1))} chance of at least one"
        for pool, how in ((skilled, "with a fitting skill"), (plain, "without a skill"))
        if pool is plain or "unskilled" not in given.terms
    ]
    points = " Skill points then raise your near misses." * (len(ways) > 1)
    roll = counted(plain.size, "d10")
    return Worked("dice-pools", f"Roll {roll}. Each is a success on {', or on '.join(ways)}.{points}")
