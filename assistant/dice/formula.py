"""The arithmetic around dice, as a tree. Python's own parser sees to brackets and precedence."""

from __future__ import annotations

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from assistant.dice.terms import Term, read_term, unknown
from assistant.errors import Refusal

T = TypeVar("T")
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left) / right,
    "max": max,
    "min": min,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/"}
_PIECE = re.compile(
    r"(?P<count>\d*)d(?P<size>\d+|f|%)(?P<operators>(?:(?!x[\d(])[a-z!<>=\d])*)"
    r"|(?P<number>\d*\.\d+|\d+)|(?P<sign>(?:max|min|floor|ceil|round)\(|//|(?!\*\*)[-+*/(),x])|[a-z]+\d*|[<>=*]+|."
)


@dataclass(frozen=True)
class Step:
    function: str
    parts: tuple[Formula, ...]


Formula = Term | Fraction | Step


def fold(formula: Formula, leaf: Callable[[Term | Fraction], T], step: Callable[[str, list[T]], T]) -> T:
    """Works a formula out from left to right: as a total, as its bounds or as its odds."""
    if isinstance(formula, Step):
        return step(formula.function, [fold(part, leaf, step) for part in formula.parts])
    return leaf(formula)


def terms_in(formula: Formula) -> Iterator[Term]:
    if isinstance(formula, Step):
        for part in formula.parts:
            yield from terms_in(part)
    elif isinstance(formula, Term):
        yield formula


def read_formula(text: str) -> Formula:
    """`text` is in lower case, without spaces."""
    leaves: dict[str, Formula] = {}

    def named(piece: re.Match[str]) -> str:
        if piece["sign"]:
            return "*" if piece[0] == "x" else piece[0]
        if not piece["size"] and not piece["number"]:
            raise unknown(piece[0], text)
        leaves[name := f"_{len(leaves)}"] = Fraction(piece[0]) if piece["number"] else _dice(piece, text)
        return f" {name} "

    try:
        return _formula(ast.parse(_PIECE.sub(named, _respelled(text)).strip(), mode="eval").body, leaves)
    except (SyntaxError, ValueError):
        raise unreadable(text) from None


def unreadable(text: str) -> Refusal:
    return Refusal(f"I can't read '{text[:40]}' as dice. Try something like 2d6+1.")


def _respelled(text: str) -> str:
    """Without labels such as [fire], and with a group's best or worst as a function."""
    text = re.sub(r"^\[\[(.*)\]\]$", r"\1", text).translate(str.maketrans("×÷−–{}", "*/--()"))
    text = re.sub(r"(?<=[^-+*/(,])\[[^\]]*\]", "", text)
    return re.sub(
        r"\(([^()]*,[^()]*)\)k([hl]?)1?(?![\da-z])", lambda m: f"{'min' if m[2] == 'l' else 'max'}({m[1]})", text
    )


def _dice(piece: re.Match[str], text: str) -> Formula:
    count, size, operators = int(piece["count"] or 1), piece["size"], piece["operators"]
    if size == "1" and not operators:
        return Fraction(count)
    if size not in ("66", "666"):
        return read_term(count, size, operators, text)
    if operators:
        raise unknown(operators, text)
    digit = read_term(count, "6", "", text)  # one d6 for each place: tens and units
    formula: Formula = digit
    for _ in size[1:]:
        formula = Step("+", (Step("*", (formula, Fraction(10))), digit))
    return formula


def _formula(node: ast.expr, leaves: dict[str, Formula]) -> Formula:
    match node:
        case ast.Name(name) if name in leaves:
            return leaves[name]
        case ast.UnaryOp(ast.UAdd(), operand):
            return _formula(operand, leaves)
        case ast.UnaryOp(ast.USub(), operand):
            return _step("-", Fraction(0), _formula(operand, leaves))
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            step = _step(_SIGNS[type(sign)], _formula(left, leaves), _formula(right, leaves))
            return _step("floor", step) if isinstance(sign, ast.FloorDiv) else step
        case ast.Call(ast.Name("floor" | "ceil" | "round" as name), [only]):
            return _step(name, _formula(only, leaves))
        case ast.Call(ast.Name("max" | "min" as name), [first, *others]) if others:
            formula = _formula(first, leaves)
            for other in others:
                formula = _step(name, formula, _formula(other, leaves))
            return formula
    raise ValueError


def _step(function: str, *parts: Formula) -> Formula:
    if function == "/" and not (isinstance(parts[1], Fraction) and parts[1]):
        raise Refusal("I divide dice only by a plain number, and never by 0.")
    if all(isinstance(part, Fraction) for part in parts):
        return Fraction(FUNCTIONS[function](*parts))
    return Step(function, parts)
