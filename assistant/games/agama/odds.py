"""Exact distributions of Agama's rolls."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from assistant.games.agama.engine.tree import Pool, Success
from assistant.games.kit import Notation

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


def _exact(die: Any) -> dict[int, Fraction]:
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def regroup(chances: Mapping[T, Fraction], key: Callable[[T], U]) -> dict[U, Fraction]:
    grouped: dict[U, Fraction] = defaultdict(Fraction)
    for outcome, chance in chances.items():
        grouped[key(outcome)] += chance
    return dict(grouped)


def chance_that(chances: Mapping[T, Fraction], holds: Callable[[T], bool]) -> Fraction:
    return regroup(chances, holds).get(True, Fraction(0))


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((outcome * chance for outcome, chance in chances.items()), Fraction(0))


@cache
def strengths(pool: Pool) -> Mapping[int, Fraction]:
    import icepool  # slow to load, and most turns ask for no odds

    dice = icepool.Pool([icepool.d(sides) for sides in pool.dice])
    return _exact(dice.expand().map(lambda faces: pool.strength(faces), star=False))


def totals(notation: str) -> Mapping[int, Fraction]:
    return _exact(Notation.parse(notation).distribution())


def successes(pool: Pool) -> dict[Success, Fraction]:
    return regroup(strengths(pool), Success.of)


def success_chance(pool: Pool) -> Fraction:
    return chance_that(successes(pool), lambda level: level.succeeded)


def contest(mine: Pool, theirs: Pool, *, edge: int = 0) -> dict[str, Fraction]:
    """The chances of winning, tying and losing, where `edge` is my influencer less theirs."""
    chances = dict.fromkeys(("win", "tie", "lose"), Fraction(0))
    for my_strength, my_chance in strengths(mine).items():
        for their_strength, their_chance in strengths(theirs).items():
            chances[verdict(my_strength + edge, their_strength)] += my_chance * their_chance
    return chances


def verdict(mine: int, theirs: int) -> str:
    return "win" if mine > theirs else "tie" if mine == theirs else "lose"


def to_beat(pool: Pool, strength: int) -> float:
    return float(chance_that(strengths(pool), lambda rolled: rolled > strength))
