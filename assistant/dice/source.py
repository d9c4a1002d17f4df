"""Every die goes through here: rolled, read out from the table, or kept from an earlier roll."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from assistant.dice.notation import Notation
from assistant.dice.terms import check_dice
from assistant.errors import HenchmanError, Refusal

Roller = Callable[[int], int]
Stated = list[tuple[int, int]]
"""Dice read out from the table, as (sides, face). Sides is 0 when the DM did not say which die it was."""


class Die(NamedTuple):
    sides: int
    face: int
    purpose: str


class Sum(NamedTuple):
    total: int
    faces: list[int]


def system_roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Dice:
    """One turn's dice. A die's `purpose` ("sign", "damage") lets a replayed roll find its old face again."""

    def __init__(self, roller: Roller | None = None) -> None:
        self._roller = roller or system_roll
        self.kept: list[Die] = []
        self.rolled: list[Die] = []

    def keep(self, dice: Iterable[Die]) -> None:
        """Use these faces again, wherever the same die is wanted for the same purpose."""
        self.kept[:0] = dice

    def roll(self, sides: int, purpose: str = "") -> int:
        return self.pool([sides], purpose)[0]

    def pool(
        self, sizes: Sequence[int], purpose: str = "", stated: Stated | None = None, *, partial: bool = False
    ) -> list[int]:
        """A face for each die. `stated` must give them all, unless `partial` lets the others be rolled."""
        for sides in set(sizes):
            check_dice(len(sizes), sides)
        given = _place(stated, sizes, partial) if stated else {}
        return [self._next(sides, purpose, given.get(place)) for place, sides in enumerate(sizes)]

    def total(self, notation: str, purpose: str = "", stated: Stated | None = None) -> Sum:
        """Roll notation such as "2d6+1". A plain number rolls nothing."""
        parsed = Notation.parse(notation)
        thrown = len(parsed.sizes) if parsed.open_ended else len(stated or ())
        first, later = (stated or [])[:thrown], (stated or [])[thrown:]

        def another(sides: int) -> int:
            return self.pool([sides], purpose, [later.pop(0)] if later else None)[0]

        outcome = parsed.play(self.pool(parsed.sizes, purpose, first), another)
        if later:
            raise Refusal(f"{parsed} took {len(outcome.dice)} dice there, and I heard more. Read the dice out again.")
        return Sum(outcome.total, [face for _, face in outcome.dice])

    def _next(self, sides: int, purpose: str, face: int | None) -> int:
        earlier = next((die for die in self.kept if (die.sides, die.purpose) == (sides, purpose)), None)
        if earlier:
            self.kept.remove(earlier)
        if face is None:
            face = earlier.face if earlier else self._roller(sides)
            if not isinstance(face, int) or not 1 <= face <= sides:
                raise HenchmanError(f"The dice source gave {face!r} for a d{sides}.")
        self.rolled.append(Die(sides, face, purpose))
        return face


def _place(stated: Stated, sizes: Sequence[int], partial: bool) -> dict[int, int]:
    """Which die each stated face belongs to: those with a named size first, then the rest in order."""
    wanted = ", ".join(f"d{sides}" for sides in sizes) or "no dice"
    if len(stated) > len(sizes) or (len(stated) < len(sizes) and not partial):
        raise Refusal(f"That roll takes {len(sizes)} ({wanted}), and I heard {len(stated)}. Read the dice out again.")
    placed: dict[int, int] = {}
    for sides, face in sorted(stated, key=lambda die: not die[0]):
        place = next((i for i, size in enumerate(sizes) if i not in placed and sides in (0, size)), None)
        if place is None:
            raise Refusal(f"That roll has no d{sides} to spare: it takes {wanted}.")
        if face == 0 and sizes[place] == 10:
            face = 10  # most ten-sided dice print it as 0
        if not 1 <= face <= sizes[place]:
            raise Refusal(f"A d{sizes[place]} can't show {face}. Read the dice out again, or let me roll.")
        placed[place] = face
    return placed
