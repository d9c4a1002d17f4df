"""Exact odds of risk rolls and challenges."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb, prod

from assistant.games.dragonhead.engine.risk import Clash, Plan

Spread = Mapping[int, Fraction]


def _multipliers(signs: int) -> Spread:
    twenties = {k + 1: comb(signs, k) * 19 ** (signs - k) for k in range(1, signs + 1)}
    ways = {**twenties, 1: 19**signs - 10**signs, -1: 10**signs - 1, -signs - 1: 1}
    return {times: Fraction(count, 20**signs) for times, count in ways.items()}


def _greatest(sizes: tuple[int, ...]) -> Spread:
    def at_most(face: int) -> Fraction:
        return Fraction(prod(min(face, sides) for sides in sizes), prod(sizes))

    return {face: at_most(face) - at_most(face - 1) for face in range(1, max(sizes) + 1)}


def strengths(plan: Plan) -> Spread:
    if plan.impossible or plan.middle:
        return {0 if plan.impossible else plan.base: Fraction(1)}
    spread: dict[int, Fraction] = defaultdict(Fraction)
    for times, chance in _multipliers(plan.effort + 1).items():
        for face, its_chance in _greatest(plan.risk).items():
            spread[plan.base + times * face] += chance * its_chance
    return spread


def wins(offence: Plan, defence: Plan | int, *, at_least: int | None = None) -> Spread:
    """A challenge's successes, 0 for a defeat. An offence under `at_least` loses whatever the defence."""
    if offence.impossible:
        return {0: Fraction(1)}
    opposed = {defence: Fraction(1)} if isinstance(defence, int) else strengths(defence)
    spread: dict[int, Fraction] = defaultdict(Fraction)
    for strength, chance in strengths(offence).items():
        for other, its_chance in opposed.items():
            for tie in (1, 2):
                won = Clash(strength, other, tie).successes if at_least is None or strength >= at_least else 0
                spread[won] += chance * its_chance / 2
    return spread
