"""The dice tree: which dice a check rolls, and how their faces are read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

RANKS = (4, 6, 8, 10, 12, 20)


@dataclass(frozen=True)
class Pool:
    """One branch of the tree, such as 2d8."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    @classmethod
    def parse(cls, text: str) -> Pool:
        found = re.fullmatch(r"(\d{0,3})d(\d{1,3})", text.strip().lower())
        pool = cls(int(found[1] or 1), int(found[2])) if found else None
        if pool is None or pool not in TREE:
            raise ValueError(f"{text} is not on the dice tree, which has one to three d4, d6, d8, d10, d12 or d20")
        return pool

    @property
    def dice(self) -> list[int]:
        """The sides of each die that is really rolled: 0d0 is one d10, standing for the d00."""
        return [10] if self == ROOT else [self.sides] * self.count

    @property
    def can_play_safe(self) -> bool:
        return self.count == 1 and self.sides >= 6

    def climb(self, branches: int) -> Pool:
        return TREE[max(0, min(len(TREE) - 1, TREE.index(self) + branches))]

    def strength(self, faces: Sequence[int]) -> int:
        if self == ROOT:
            return (faces[0] - 1) // 4 + 1
        return max(faces) + self.top_roll_bonus(faces)

    def top_roll_bonus(self, faces: Sequence[int]) -> int:
        return max(0, faces.count(self.sides) - 1)


ROOT = Pool(0, 0)
TREE = (ROOT, *(Pool(count, sides) for sides in RANKS for count in (1, 2, 3)), Pool(1, 30))


class Success(IntEnum):
    """The levels of success, worst first."""

    CRITICAL = -1
    AVERAGE = 0
    LITTLE = 1
    NORMAL = 2
    GREAT = 3
    INCREDIBLE = 4
    FANTASTIC = 5
    AMAZING = 6
    STELLAR = 7
    ASTOUNDING = 8
    MIND_BLOWING = 9

    @classmethod
    def of(cls, strength: int) -> Success:
        return max((level for level, least in LEAST_STRENGTH.items() if strength >= least), default=cls.CRITICAL)

    @property
    def succeeded(self) -> bool:
        return self >= Success.LITTLE

    @property
    def label(self) -> str:
        return f"{self.name.lower().replace('_', '-')} {'success' if self.succeeded else 'fail'}"

    @property
    def times(self) -> int:
        """What this level multiplies damage and healing by."""
        return {Success.ASTOUNDING: 9, Success.MIND_BLOWING: 11}.get(self, max(0, self.value))

    def lowered(self, levels: int) -> Success:
        """Distance wears a success down to an average fail at worst."""
        return Success(max(Success.AVERAGE, self - levels)) if self.succeeded else self


LEAST_STRENGTH = dict(zip(Success, (1, 2, 3, 5, 7, 9, 11, 13, 19, 21, 29), strict=True))
