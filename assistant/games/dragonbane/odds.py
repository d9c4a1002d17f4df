"""Exact probabilities, as plain functions of levels and dice."""

from fractions import Fraction
from functools import cache

from assistant.games.dragonbane.engine import tables

OUTCOMES = ("dragon", "success", "failure", "demon")


def outcomes(level: int, edge: int) -> dict[str, Fraction]:
    """The chance of each outcome of one roll. The edge is boons less banes."""
    count = tables.dice_count(edge)
    chances = dict.fromkeys(OUTCOMES, Fraction(0))
    for face in range(1, 21):
        # The kept die is this face when every die is within `span` faces of the far end, and not all within one fewer.
        span = 21 - face if edge > 0 else face
        chances[tables.outcome(face, level)] += Fraction(span**count - (span - 1) ** count, 20**count)
    return chances


def with_push(chances: dict[str, Fraction]) -> dict[str, Fraction]:
    """The same roll, for someone who will push a failure. A demon cannot be pushed."""
    again = chances["failure"]
    return {name: (0 if name == "failure" else chance) + again * chance for name, chance in chances.items()}


def success(chances: dict[str, Fraction]) -> Fraction:
    return chances["dragon"] + chances["success"]


def survival(level: int, edge: int, successes: int = 0, failures: int = 0) -> Fraction:
    """The chance of reaching three successes on death rolls before three failures."""
    chances = outcomes(level, edge)

    @cache
    def onward(good: int, bad: int) -> Fraction:
        if good >= 3 or bad >= 3:
            return Fraction(good >= 3)
        return (
            chances["dragon"] * onward(good + 2, bad)
            + chances["success"] * onward(good + 1, bad)
            + chances["failure"] * onward(good, bad + 1)
            + chances["demon"] * onward(good, bad + 2)
        )

    return onward(successes, failures)
