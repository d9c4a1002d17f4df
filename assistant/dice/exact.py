"""A formula's total in whole-number weights, for the few dice of a blow. odds.py is the quick way for many."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

import icepool

from assistant.dice.formula import FUNCTIONS, Formula, fold
from assistant.dice.terms import Term

_DEPTH = 9  # explosions followed for each die


def die_of(formula: Formula) -> Any:
    total = fold(formula, _leaf, lambda function, parts: icepool.map(FUNCTIONS[function], *parts, star=False))
    return total.map(math.floor, star=False)


def _leaf(term: Term | Fraction) -> Any:
    if isinstance(term, Fraction):
        return icepool.Die([int(term) if term.denominator == 1 else term])
    term.check_countable()
    face = icepool.d(term.sides)
    if term.rerolled:
        face = face.reroll(term.rerolled, depth=1 if term.once else "inf")
    if term.cuts:
        ranks = term.kept(term.count)
        kept = face.pool(term.count)[term.count - ranks.stop : term.count - ranks.start]
        return kept.sum(lambda shown: term.worth[shown - 1])
    one = face.map(lambda shown: term.worth[shown - 1])
    for _ in range(_DEPTH if term.explodes else 0):
        one = face.map(
            {shown: worth + (one if shown in term.explodes else 0) for shown, worth in enumerate(term.worth, 1)}
        )
    return term.count @ one
