"""The risk roll, the success table and the challenge: arithmetic alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from assistant.dice import Dice, Stated
from assistant.games.dragonhead.engine.tables import (
    CRASH,
    EASY,
    FULL_FAIL,
    HALF_FAIL,
    IMPOSSIBLE,
    LADDER,
    STEP,
    SUCCESS,
)

V = TypeVar("V")
LEAST_CAST = 9  # anything lower is a full fail or worse


class Part(NamedTuple):
    """Something that bears on a roll: points added to it, or steps that harden it."""

    label: str
    size: int


@dataclass(frozen=True)
class Plan:
    """A roll before the dice are thrown."""

    name: str
    tested: str  # an ability, or a weapon
    score: int
    save: bool = False
    start: int = 0  # the rung before any steps
    steps: tuple[Part, ...] = ()
    bonuses: tuple[Part, ...] = ()
    effort: int = 0  # extra sign dice
    risk: tuple[int, ...] = (6,)
    middle: bool = False

    @property
    def rung(self) -> int:
        return max(EASY, min(IMPOSSIBLE, self.start + sum(step.size for step in self.steps)))

    @property
    def difficulty(self) -> str:
        return LADDER[self.rung]

    @property
    def impossible(self) -> bool:
        return self.rung == IMPOSSIBLE

    @property
    def base(self) -> int:
        """The strength before the risk roll."""
        return self.score - STEP * self.rung + sum(bonus.size for bonus in self.bonuses)


@dataclass(frozen=True)
class Roll:
    """With no dice when the middle was taken, or it was impossible."""

    plan: Plan
    signs: tuple[int, ...] = ()
    risks: tuple[int, ...] = ()
    wear: int = 0  # what trying hard cost

    @property
    def risk(self) -> int:
        return multiplier(self.signs) * max(self.risks) if self.signs else 0

    @property
    def strength(self) -> int:
        return 0 if self.plan.impossible else self.plan.base + self.risk

    @property
    def successes(self) -> int:
        return successes(self.strength)

    @property
    def outcome(self) -> str:
        return "impossible" if self.plan.impossible else outcome(self.strength)

    @property
    def fails_outright(self) -> bool:
        return self.outcome in (FULL_FAIL, CRASH)

    def row(self, table: Mapping[int | str, V]) -> V:
        return row(table, self.strength)


def multiplier(signs: Sequence[int]) -> int:
    """What the sign dice make of the risk die."""
    if 20 in signs:
        return signs.count(20) + 1
    if set(signs) == {1}:
        return -len(signs) - 1
    return 1 if any(sign % 2 == 0 for sign in signs) else -1


def successes(strength: int) -> int:
    return max(0, (strength - SUCCESS) // STEP + 1)


def outcome(strength: int) -> str:
    shortfall = SUCCESS - strength
    return "success" if shortfall <= 0 else HALF_FAIL if shortfall <= STEP else FULL_FAIL if shortfall <= 8 else CRASH


def row(table: Mapping[int | str, V], strength: int) -> V:
    """The nearest row of an action table, which is keyed by successes and by "H", "F" and "C"."""
    ranks = {key if isinstance(key, int) else -"HFC".index(key): entry for key, entry in table.items()}
    rank = (strength - SUCCESS) // STEP + 1
    return ranks[min(ranks, key=lambda other: abs(other - rank))]


def purpose(name: str) -> str:
    """Marks that character's sign and risk dice, so that a reroll can find them."""
    return f"risk {name}"


def throw(dice: Dice, plan: Plan, stated: Stated | None = None) -> Roll:
    if plan.impossible or plan.middle:
        return Roll(plan)
    signs = plan.effort + 1
    faces = dice.pool([20] * signs + list(plan.risk), purpose(plan.name), stated, partial=True)
    return Roll(plan, tuple(faces[:signs]), tuple(faces[signs:]))


class Clash(NamedTuple):
    """One strength against another."""

    offence: int
    defence: int
    tie: int = 0  # the die that broke it

    @property
    def successes(self) -> int:
        lead = self.offence - self.defence
        return 1 + lead // STEP if lead > 0 or (lead == 0 and self.tie % 2) else 0


def clash(dice: Dice, offence: int, defence: int) -> Clash:
    return Clash(offence, defence, dice.roll(6, "tie") if offence == defence else 0)
