"""Exact odds of a pool, skill points included."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb

from assistant.games.dragon.engine.pools import Pool

Chances = dict[int, Fraction]


def successes(pool: Pool | None) -> Chances:
    """The chance of each number of successes. No pool is a certain 0."""
    return _successes(pool.size, pool.target, pool.points) if pool else {0: Fraction(1)}


@lru_cache(maxsize=256)
def _successes(size: int, target: int, points: int) -> Chances:
    # Deal the faces from the highest down, which is also the order in which points are spent.
    ways = {(size, points, 0): 1}
    for face in range(10, 1, -1):
        cost = max(0, target - face)
        dealt: dict[tuple[int, int, int], int] = defaultdict(int)
        for (dice, left, won), count in ways.items():
            for showing in range(dice + 1):
                lifted = min(showing, left // cost) if cost else showing
                dealt[dice - showing, left - lifted * cost, won + lifted] += count * comb(dice, showing)
        ways = dealt
    chances: Chances = defaultdict(Fraction)
    for (_, _, won), count in ways.items():  # the dice not yet dealt show 1
        chances[won] += Fraction(count, 10**size)
    return dict(sorted(chances.items()))


def at_least(chances: Chances, needed: int) -> float:
    return float(sum(chance for won, chance in chances.items() if won >= needed))


def net_successes(attack: Pool, defense: Pool | None, cover: int = 0) -> Chances:
    """The chance of each number of successes left after defense and cover."""
    chances: Chances = defaultdict(Fraction)
    for won, chance in successes(attack).items():
        for stopped, other in successes(defense).items():
            chances[max(0, won - stopped - cover)] += chance * other
    return dict(sorted(chances.items()))
