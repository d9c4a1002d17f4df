"""The phrase templates of vocabularies and examples: (this|that) and [optional]."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterator
from functools import cache

# A sequence of pieces; a piece is text, or a tuple of alternative sequences.
Sequence = tuple["str | tuple[Sequence, ...]", ...]


@cache
def parse(template: str) -> Sequence:
    stack: list[list[list[str | tuple[Sequence, ...]]]] = [[[]]]
    for piece in filter(None, re.split(r"([()\[\]|])", template)):
        if piece in ("(", "["):
            stack.append([[]])
        elif piece == "|":
            stack[-1].append([])
        elif piece in (")", "]") and len(stack) > 1:
            choices = [tuple(choice) for choice in stack.pop()]
            stack[-1][-1].append((*choices, ()) if piece == "]" else tuple(choices))
        else:
            stack[-1][-1].append(piece)
    if len(stack) != 1:
        raise ValueError(f"unclosed bracket in {template!r}")
    return (tuple(tuple(choice) for choice in stack[0]),)


def expand(template: str) -> list[str]:
    """Every phrase that a template stands for."""
    return list(dict.fromkeys(" ".join(phrase.split()) for phrase in _every(parse(template))))


def sample(template: str, chance: random.Random) -> str:
    return _one(parse(template), chance)


def _every(sequence: Sequence) -> Iterator[str]:
    options = [
        [piece] if isinstance(piece, str) else [phrase for choice in piece for phrase in _every(choice)]
        for piece in sequence
    ]
    return map("".join, itertools.product(*options))


def _one(sequence: Sequence, chance: random.Random) -> str:
    return "".join(piece if isinstance(piece, str) else _one(chance.choice(piece), chance) for piece in sequence)
