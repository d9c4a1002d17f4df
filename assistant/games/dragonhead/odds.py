"""Exact odds of risk rolls and challenges."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb, prod

from assistant.games.dragonhead.engine.risk import Clash, Plan, outcome, successes
from assistant.games.dragonhead.engine.tables import CRASH, FULL_FAIL, HALF_FAIL
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Bar, Tone, counted

Spread = Mapping[int, Fraction]
MOST_SHOWN = 3  # successes; more share its bar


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


def _label(won: int) -> str:
    return counted(won, "success") if won < MOST_SHOWN else f"{MOST_SHOWN} or more successes"


def _bars(chances: list[tuple[str, Fraction]]) -> list[Bar]:
    tones: dict[str, Tone] = {CRASH: "bad", FULL_FAIL: "bad", HALF_FAIL: "mixed", "miss": "bad", "defeat": "bad"}
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for label, chance in chances:
        totals[label] += chance
    return [Bar(label, float(chance), tones.get(label, "good")) for label, chance in totals.items() if chance]


def tell_check_odds(scene: Play, plan: Plan, what: str) -> None:
    """`what` goes on from "the chance that Ralph": "makes a dexterity check"."""
    spread = sorted(strengths(plan).items())
    bars = _bars([(_label(successes(s)) if successes(s) else outcome(s), chance) for s, chance in spread])
    chance = float(sum(chance for strength, chance in spread if successes(strength)))
    who = plan.name if scene.knows(plan.name) else None
    scene.tell_odds(f"that {plan.name} {what}", chance, [] if plan.impossible else bars, who=who, tested=plan.tested)


def tell_challenge_odds(
    scene: Play,
    offence: Plan,
    defence: Plan | int,
    what: str,
    *,
    against: str | None = None,
    loss: str = "defeat",
    at_least: int | None = None,
) -> None:
    spread = wins(offence, defence, at_least=at_least)
    bars = _bars([(_label(won) if won else loss, chance) for won, chance in sorted(spread.items())])
    against = against or (defence.name if isinstance(defence, Plan) else "")
    people = {key: name for key, name in (("who", offence.name), ("against", against)) if scene.knows(name)}
    chance = float(1 - spread.get(0, 0))
    scene.tell_odds(f"that {offence.name} {what}", chance, bars, "", **people, tested=offence.tested)
