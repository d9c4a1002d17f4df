"""A whole dice expression, such as 2d6+1, 4d6dl1 or (3d6!+2)/2."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from assistant.dice.formula import FUNCTIONS, Formula, Step, fold, read_formula, terms_in, unreadable
from assistant.dice.terms import MAX_DICE, Draw, Term, check_dice
from assistant.errors import Refusal

MAX_LENGTH = 120
MAX_REPEATS = 20


@dataclass(frozen=True)
class Outcome:
    total: int
    dice: list[tuple[int, int]]  # (sides, face): the first throw, then each reroll and explosion
    standing: list[list[int]]  # each term's faces at the end


@dataclass(frozen=True)
class Notation:
    text: str
    formula: Formula
    terms: tuple[Term, ...]

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> Notation:
        """Raises Refusal, naming the cause, for what is not dice or is past the limits."""
        spaced, text = text, "".join(text.lower().split())
        if len(text) > MAX_LENGTH:
            raise unreadable(spaced)
        times, single = _repeats(text)
        formula = once = read_formula(single)
        if isinstance(once, Fraction) and once.denominator > 1:
            raise unreadable(text)
        for _ in range(times - 1):
            formula = Step("+", (Step("floor", (formula,)), Step("floor", (once,))))
        terms = tuple(terms_in(formula))
        check_dice(sum(term.count for term in terms), 1)
        return Notation(text, formula, terms)

    def __str__(self) -> str:
        return self.text

    @property
    def rolls(self) -> list[Notation]:
        """The separate rolls of 6#4d6. Where one figure is wanted, they are added up."""
        times, single = _repeats(self.text)
        return [Notation.parse(single)] * times

    @property
    def sizes(self) -> list[int]:
        """The sides of each die in the first throw, in order."""
        return [term.sides for term in self.terms for _ in range(term.count)]

    @property
    def open_ended(self) -> bool:
        """Whether it may need more dice than `sizes`."""
        return any(term.open_ended for term in self.terms)

    @property
    def bonus(self) -> int:
        """The plain numbers that are added to the dice."""
        return math.floor(_added(self.formula))

    @property
    def reach(self) -> tuple[int, int]:
        """The least and the greatest total, explosions aside."""

        def step(function: str, parts: list[Sequence[Any]]) -> Sequence[Any]:
            corners = [FUNCTIONS[function](*ends) for ends in itertools.product(*parts)]
            return min(corners), max(corners)

        low, high = fold(self.formula, lambda leaf: leaf.reach() if isinstance(leaf, Term) else [leaf, leaf], step)
        return math.floor(low), math.floor(high)

    @property
    def best(self) -> int:
        return self.reach[1]

    def play(self, faces: Sequence[int], draw: Draw | None = None) -> Outcome:
        """`faces` begins with the first throw. Rerolls and explosions take the rest of it, and then `draw`."""
        dice = list(zip(self.sizes, faces, strict=False))
        first, later = iter(faces), iter(faces[len(dice) :])

        def another(sides: int) -> int:
            if len(dice) >= MAX_DICE:
                raise Refusal(f"{self} was still rolling after {MAX_DICE} dice, which is my limit. Try fewer.")
            if (face := next(later, None)) is None:
                if draw is None:
                    raise Refusal(f"I can't reroll or explode dice there, as {self} asks. Use plain dice.")
                face = draw(sides)
            dice.append((sides, face))
            return face

        standing = [term.settled([next(first) for _ in range(term.count)], another) for term in self.terms]
        each = iter(standing)
        total = fold(
            self.formula,
            lambda leaf: leaf.total(next(each)) if isinstance(leaf, Term) else leaf,
            lambda function, parts: FUNCTIONS[function](*parts),
        )
        return Outcome(math.floor(total), dice, standing)

    def total(self, faces: Sequence[int]) -> int:
        """A fraction is rounded down, once, at the end."""
        return self.play(faces).total

    def distribution(self) -> Any:
        """The total as an icepool Die, for a game that goes on to exact sums of its own."""
        from assistant.dice.exact import die_of

        return die_of(self.formula)


def _repeats(text: str) -> tuple[int, str]:
    if not (repeated := re.fullmatch(r"(\d+)#(.+)", text)):
        return 1, text
    if not 1 <= int(repeated[1]) <= MAX_REPEATS or "#" in repeated[2]:
        raise Refusal(f"I make from 1 to {MAX_REPEATS} separate rolls at a time.")
    return int(repeated[1]), repeated[2]


def _added(formula: Formula) -> Fraction:
    if isinstance(formula, Step) and formula.function in ("+", "-"):
        return Fraction(FUNCTIONS[formula.function](*map(_added, formula.parts)))
    return formula if isinstance(formula, Fraction) else Fraction(0)
