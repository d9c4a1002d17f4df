"""A worked question, such as "I have dexterity 12 and it's hard: what do I need?", for a game to do the sum."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Given:
    """What the question holds, with no sheet behind it."""

    numbers: Sequence[int]  # those that are no part of a term, with the one beside an ability's name first
    dice: Sequence[str]
    terms: Mapping[str, Sequence[tuple[Any, int | None]]]  # by vocabulary kind: each value, and its phrase's number
    wants_target: bool  # it asks what must be rolled, or how likely that is

    def term(self, kind: str, default: Any = None) -> Any:
        return self.terms[kind][-1][0] if self.terms.get(kind) else default

    def total(self, kind: str) -> int:
        """Of a kind whose values are steps: "two boons and a bane" is 1."""
        return sum(value * (1 if number is None else number) for value, number in self.terms.get(kind, ()))


class Worked(NamedTuple):
    topic: str
    text: str
