"""The chance of every total, counted and never sampled. Sums are convolutions, so 500 dice take nine doublings."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from assistant.dice.formula import fold
from assistant.dice.notation import Notation
from assistant.dice.terms import Term
from assistant.errors import Refusal

MAX_FACES = 2000  # the sum of all the dice's sides
_MAX_KEEPING = 12_000  # steps, for dice that are kept or dropped
_MAX_PAIRS = 250_000  # of totals, where two parts are combined one by one
_MAX_SPAN = 8000  # of totals, where two parts are convolved
_MAX_DEPTH = 200  # of explosions
_NEGLIGIBLE = 1e-18  # where exploding dice's endless tail is cut
_COMPARISONS = {"at least": operator.ge, "at most": operator.le, "exactly": operator.eq}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "max": np.maximum,
    "min": np.minimum,
    "floor": np.floor,
    "ceil": np.ceil,
    "round": lambda totals: np.floor(totals + 0.5),
}


class Odds(NamedTuple):
    totals: Any  # an array, in order
    chances: Any

    @staticmethod
    def of(notation: Notation) -> Odds:
        _within(sum(notation.sizes), MAX_FACES)
        _within(sum(term.sides * _ranks(term).stop ** 2 // 2 for term in notation.terms if term.cuts), _MAX_KEEPING)
        return _step("floor", [fold(notation.formula, _leaf, _step)])

    def chance(self, how: str, goal: int) -> float:
        """`how` is "at least", "at most" or "exactly"."""
        fitting = _COMPARISONS[how](self.totals, goal)
        return 1.0 if fitting.all() else min(1.0, float(self.chances[fitting].sum()))

    @property
    def mean(self) -> float:
        return float(self.totals @ self.chances)


def _within(work: float, limit: int) -> None:
    if work > limit:
        raise Refusal("That is too many dice for exact odds. Try fewer, or smaller ones.")


def _gathered(totals: Any, chances: Any) -> Odds:
    distinct, places = np.unique(np.round(np.asarray(totals, float)[chances > 0], 9), return_inverse=True)
    return Odds(distinct, np.bincount(places, chances[chances > 0]))


def _step(function: str, parts: list[Odds]) -> Odds:
    if len(parts) == 1:
        return _gathered(_FUNCTIONS[function](parts[0].totals), parts[0].chances)
    left, right = parts
    if function == "-":
        function, right = "+", Odds(-right.totals[::-1], right.chances[::-1])
    if function == "+" and _is_dense(left) and _is_dense(right):
        chances = np.convolve(_dense(left), _dense(right))
        return _gathered(left.totals[0] + right.totals[0] + np.arange(len(chances)), chances)
    _within(len(left.totals) * len(right.totals), _MAX_PAIRS)
    totals = _FUNCTIONS[function](left.totals[:, None], right.totals)
    return _gathered(totals.ravel(), np.outer(left.chances, right.chances).ravel())


def _is_dense(odds: Odds) -> bool:
    return bool(odds.totals[-1] - odds.totals[0] <= _MAX_SPAN and not (odds.totals % 1).any())


def _dense(odds: Odds) -> Any:
    return np.bincount((odds.totals - odds.totals[0]).astype(int), odds.chances)


def _leaf(term: Term | Fraction) -> Odds:
    if isinstance(term, Fraction):
        return Odds(np.array([float(term)]), np.ones(1))
    term.check_countable()
    if term.cuts:
        return _kept(term)
    one = total = _one_die(term)
    for bit in f"{term.count:b}"[1:]:
        total = _step("+", [total, total])
        total = _step("+", [total, one]) if bit == "1" else total
        if term.explodes:
            total = _gathered(total.totals, total.chances * (total.chances > _NEGLIGIBLE))
    return total


def _faces(term: Term) -> Any:
    """The chance of each face, once rerolls are done."""
    stands = np.array([face not in term.rerolled for face in range(1, term.sides + 1)])
    return (stands + len(term.rerolled) / term.sides) / term.sides if term.once else stands / stands.sum()


def _one_die(term: Term) -> Odds:
    faces = _faces(term)
    if not term.explodes:
        return _gathered(term.worth, faces)
    again = np.array([face in term.explodes for face in range(1, term.sides + 1)])
    last, more = _gathered(term.worth, faces * ~again), _gathered(term.worth, faces * again)
    chains = [last]  # after no explosion, after one, and so on
    while len(more.totals) and chains[-1].chances.sum() > _NEGLIGIBLE:
        _within(len(chains), _MAX_DEPTH)
        chains.append(_step("+", [chains[-1], more]))
        _within(len(chains[-1].totals), _MAX_SPAN)
    return _gathered(*map(np.concatenate, zip(*chains, strict=True)))


def _ranks(term: Term) -> range:
    """The ranks that count, from whichever end reaches them sooner."""
    kept = term.kept(term.count)
    return min(kept, range(term.count - kept.stop, term.count - kept.start), key=lambda ranks: ranks.stop)


def _kept(term: Term) -> Odds:
    """Deals the dice out face by face, and needs to know only how many are dealt and what those kept add up to."""
    ranks, least = _ranks(term), min(term.worth)
    faces = [(worth - least, chance) for worth, chance in zip(term.worth, _faces(term), strict=True) if chance]
    faces = faces[::-1] if ranks == term.kept(term.count) else faces
    span = len(ranks) * (max(term.worth) - least) + 1
    dealt = np.zeros((ranks.stop + 1, span))  # the last row: every die that counts is dealt
    dealt[0, 0] = 1
    rest = np.cumsum([chance for _, chance in reversed(faces)])[::-1]
    for (worth, chance), left in zip(faces, rest, strict=True):
        share = float(chance / left)
        for done in reversed(range(ranks.stop)):
            sums, waiting, spent = dealt[done].copy(), term.count - done, 0.0
            dealt[done] = 0
            for now in range(done, ranks.stop + 1) if sums.any() else ():
                n = now - done
                exactly = math.comb(waiting, n) * share**n * (1 - share) ** (waiting - n)
                gain = worth * max(0, now - max(done, ranks.start))
                dealt[now, gain:] += sums[: span - gain] * (exactly if now < ranks.stop else _rest(spent, exactly))
                spent += exactly
    return _gathered(len(ranks) * least + np.arange(span), dealt[-1])


def _rest(spent: float, at_least: float) -> float:
    """1 less `spent`, which rounding must not turn into a chance where there is next to none."""
    return 1 - spent if 1 - spent > 1e-12 else at_least
