"""The rulebook's small tables, and the formulas that stand for them."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

ABILITIES = ("muscle", "constitution", "dexterity", "intellect", "wisdom", "charisma", "spirit", "magic", "luck")

# A rung is a number of steps harder than normal.
LADDER = {-1: "easy", 0: "normal", 1: "hard", 2: "heavy", 3: "horrendous", 4: "herculean", 5: "impossible"}
RUNGS = {name: rung for rung, name in LADDER.items()}
EASY, IMPOSSIBLE = RUNGS["easy"], RUNGS["impossible"]
STEP = 4  # a rung of the ladder, and the strength that earns one more success

RACES = ("elf", "dwarf", "halfling", "gnome")  # classes that one is born into
TRANSFORMATIONS = ("werewolf", "vampire")
MAX_CLASSES = 3  # transformations aside
CASTING_ABILITIES = {"wizard": "intellect", "cleric": "spirit", "priest": "spirit", "elf": "constitution"}

RISK_DICE = (4, 6, 8, 10, 12)
SUCCESS = 13
CRASH, FULL_FAIL, HALF_FAIL = "crash fail", "full fail", "half fail"
SIZE_BONUS = 4

WEAR_PER_TEAR = {"piercing": 1, "sharp": 2, "mixed": 3, "blunt": 4, "impact": 5}

# Steps harder, by vision and light.
GLARE = {
    "normal": {"dim": 1, "dark": 2},
    "infravision": {},
    "ultravision": {"daylight": 2, "normal": 1},
}


class Size(NamedTuple):
    rank: int  # sizes above medium
    mass: Fraction
    damage: Fraction
    distance: Fraction

    @property
    def hide(self) -> int:
        return -2 * self.rank

    @property
    def exhaustion(self) -> int:
        """The wear that trying harder costs."""
        return max(1, int(self.damage))


_SIZES = {
    "tiny": "0.1 0.2 0.4",
    "little": "0.3 0.4 0.6",
    "compact": "0.5 0.6 0.8",
    "small": "0.8 0.8 1",
    "medium": "1 1 1",
    "large": "1.5 1.2 1",
    "extra": "2 1.5 1.2",
    "big": "4 2 1.5",
    "huge": "6 3 2",
    "massive": "10 4 3",
    "enormous": "15 5 4",
    "humongous": "30 7 5",
    "colossal": "60 10 7",
    "gigantic": "100 15 10",
    "titanic": "300 20 15",
    "gargantuan": "500 30 20",
}
SIZES = {name: Size(rank, *map(Fraction, row.split())) for rank, (name, row) in enumerate(_SIZES.items(), start=-4)}


def dice_table(number: int) -> str:
    """The roll whose best result is that number: the largest dice first, and what is left as a bonus."""
    parts = []
    for sides in (100, 20, 12, 10, 8, 6, 4):
        count, number = divmod(max(number, 0), sides)
        if count:
            parts.append(f"{count}d{sides}")
    return "+".join([*parts, str(number)] if number or not parts else parts)
