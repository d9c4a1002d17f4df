"""Dice notation such as 2d6+1 or 4d6kh3, read with d20's parser."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from assistant.errors import Refusal

MAX_DICE = 500
MAX_SIDES = 1000
MAX_LENGTH = 120


@dataclass(frozen=True)
class Term:
    """Dice of one size, or a plain number when `sides` is 1."""

    count: int
    sides: int
    times: int = 1
    keep: int = 0  # that many of the highest, or of the lowest when negative; 0 keeps all

    def counted(self, faces: Sequence[int]) -> list[int]:
        ranked = sorted(faces, reverse=self.keep > 0)
        return ranked[: abs(self.keep)] if self.keep else ranked


@dataclass(frozen=True)
class Notation:
    text: str
    terms: tuple[Term, ...]
    bonus: int

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> Notation:
        """Raises Refusal, naming the cause, for what is not dice or is past the limits."""
        import d20

        text = "".join(text.lower().split())
        try:
            if len(text) > MAX_LENGTH:
                raise ValueError
            terms = list(_terms(d20.parse(text.replace("d%", "d100")).roll))
        except (d20.RollError, ValueError):
            raise Refusal(f"I can't read '{text[:40]}' as dice. Try something like 2d6+1.") from None
        dice = tuple(term for term in terms if term.sides != 1)
        for term in dice:
            check_dice(sum(other.count for other in dice), term.sides)
            if term.count < 1:
                raise Refusal(f"{text} has no dice to roll. Try something like 2d6.")
        return Notation(text, dice, sum(term.count * term.times for term in terms if term.sides == 1))

    def __str__(self) -> str:
        return self.text

    @property
    def sizes(self) -> list[int]:
        """The sides of each die, in order."""
        return [term.sides for term in self.terms for _ in range(term.count)]

    @property
    def best(self) -> int:
        return self.total([term.sides if term.times > 0 else 1 for term in self.terms for _ in range(term.count)])

    def total(self, faces: Sequence[int]) -> int:
        remaining = iter(faces)
        return self.bonus + sum(
            term.times * sum(term.counted([next(remaining) for _ in range(term.count)])) for term in self.terms
        )

    def distribution(self) -> Any:
        """The total as an icepool Die, for exact odds."""
        import icepool

        result = icepool.Die([self.bonus])
        for term in self.terms:
            die = icepool.d(term.sides)
            if term.keep:
                kept = min(abs(term.keep), term.count)
                rolled = die.highest(term.count, kept) if term.keep > 0 else die.lowest(term.count, kept)
            else:
                rolled = term.count @ die
            result += rolled * term.times
        return result


def check_dice(count: int, sides: int) -> None:
    if count > MAX_DICE:
        raise Refusal(f"That is too many dice: I roll at most {MAX_DICE} at once. Try fewer.")
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal(
            f"There is no d{sides}: a die has at most {MAX_SIDES:,} sides, and needs some. Try a d6 or a d20."
        )


def _terms(node: Any, times: int = 1) -> Iterator[Term]:
    from d20 import ast

    if isinstance(node, ast.Parenthetical):
        yield from _terms(node.value, times)
    elif isinstance(node, ast.UnOp):
        yield from _terms(node.value, -times if node.op == "-" else times)
    elif isinstance(node, ast.BinOp) and node.op in ("+", "-"):
        yield from _terms(node.left, times)
        yield from _terms(node.right, -times if node.op == "-" else times)
    elif isinstance(node, ast.BinOp) and node.op == "*":
        (factor,) = _terms(node.right)
        if factor.sides != 1:
            raise ValueError
        yield from _terms(node.left, times * factor.count * factor.times)
    elif isinstance(node, ast.OperatedSet):
        (term,) = _terms(node.value, times)
        for operation in node.operations:
            (selector,) = operation.sels
            if operation.op != "k" or selector.cat not in ("h", "l") or not selector.num:
                raise ValueError
            term = replace(term, keep=selector.num if selector.cat == "h" else -selector.num)
        yield term
    elif isinstance(node, ast.Dice):
        yield Term(node.num, node.size, times)
    elif isinstance(node, ast.AnnotatedNumber):
        yield from _terms(node.value, times)
    elif isinstance(node, ast.Literal) and isinstance(node.value, int):
        yield Term(node.value, 1, times)
    else:
        raise ValueError
