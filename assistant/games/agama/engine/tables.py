"""Agama's tables and formulas, as plain functions of numbers."""

from __future__ import annotations

from fractions import Fraction

from assistant.games.agama.engine.tree import Success

SIZE_INDEX = {
    "teeny": Fraction(1, 10),
    "tiny": Fraction(1, 4),
    "small": Fraction(1, 2),
    "medium": Fraction(1),
    "large": Fraction(3, 2),
    "extra": Fraction(2),
    "big": Fraction(3),
    "huge": Fraction(5),
    "massive": Fraction(10),
    "gigantic": Fraction(20),
    "titanic": Fraction(40),
    "gargantuan": Fraction(100),
}
DAMAGE_PER_WOUND = {"piercing": 1, "sharp": 2, "blunt": 4, "impact": 8}
LOADS = {"t": 10, "h": 100, "k": 1_000, "n": 10_000, "r": 100_000, "m": 1_000_000}

# The share of the damage that a save lets through. Better results let none through.
FIRE_SHARE = {Success.LITTLE: Fraction(1, 10), Success.AVERAGE: Fraction(1, 4), Success.CRITICAL: Fraction(1, 2)}
SHOCK_SHARE = {Success.LITTLE: Fraction(1, 4), Success.AVERAGE: Fraction(1, 2), Success.CRITICAL: Fraction(1)}
POISON_DELIRIUM = {Success.GREAT: 1, Success.NORMAL: 3, Success.LITTLE: 6}
POISON_KILLS_IN = {Success.AVERAGE: "hour", Success.CRITICAL: "minute"}
BLIND_FOR = {Success.LITTLE: (1, "round"), Success.AVERAGE: (3, "round"), Success.CRITICAL: (3, "minute")}

MOJO_COST = {"act of fate": 3, "gift of the gods": 5, "act of god": 7}
PACE_SPEED = {"running": 2, "sprinting": 3}
PACE_DICE = {"running": -1, "sprinting": -2}
ROUND_SECONDS, MINUTE, HOUR, DAY, WEEK = 2, 60, 3_600, 86_400, 604_800
FASTEST_IN_TABLES = 25
FEET_PER_STEP = 3
BULK_PER_DIE, BULK_PER_POUND = 100, 10
ARMOR_QUALITY = (2, 1)  # full and suck AC, for each die
ACID_WEAKENS = BOLT_WEAKENS = 2
BOLT_STEPS_PER_DIE = 10

# What a weapon is by the last word of its name, where its aspects don't say.
USUAL_REACH = {
    **dict.fromkeys(["punch", "kick", "throw", "dagger", "knife"], 1),
    **dict.fromkeys(["sword", "mace"], 2),
    **dict.fromkeys(["spear", "trident"], 3),
    "halberd": 4,
    **dict.fromkeys(["pike", "lance"], 5),
}
USUAL_TYPE = {
    **dict.fromkeys(["sword", "axe", "morning star", "shotgun"], "sharp"),
    **dict.fromkeys(["spear", "bow"], "piercing"),
    **dict.fromkeys(["mace", "hammer"], "blunt"),
}
GUNS = ("gun", "pistol", "rifle", "musket", "carbine", "revolver", "blaster", "cannon")
EXPLOSIVES = ("grenade", "dynamite", "bomb")
AMMUNITION = {"crossbow": ("bolt", "quarrel"), "bow": ("arrow",), "sling": ("stone", "bullet")} | dict.fromkeys(
    GUNS, ("bullet", "shell")
)


def wounds_from(damage: int, damage_type: str | None) -> int:
    return damage // DAMAGE_PER_WOUND[damage_type] if damage_type in DAMAGE_PER_WOUND else 0


def sized(points: int, size: str) -> int:
    """A damage roll after its modifiers, scaled to the attacker and rounded down."""
    return int(max(0, points) * SIZE_INDEX[size])


def own_points(points: int, size: str) -> int:
    """Hit points that a body gains or loses by its own doing: only sizes above medium scale them."""
    return int(points * max(Fraction(1), SIZE_INDEX[size]))


def levels_lost(steps: int, band: int) -> int:
    """Levels of success lost to a range or a radius. A radius of 0 loses one for every step."""
    return steps if band == 0 else max(0, steps - 1) // band


def charge_bonus(speed: int) -> int:
    return speed // 5 if speed > FASTEST_IN_TABLES else max(0, speed - 1) // 5


def steps_per_circle(speed: int) -> int:
    return charge_bonus(speed) + 1 if speed else 0


def slowed(speed: int, whole_modifier: int) -> int:
    """Each die of penalty costs a tenth of the speed; it is the loss that is rounded down."""
    return max(0, speed - speed * max(0, -whole_modifier) // 10)


def super_sprint_times(success: Success) -> int:
    return min(success, Success.FANTASTIC) + 2 if success.succeeded else 0


def cover_armor(success: Success, *, full: int, suck: int) -> int:
    """The armor class that a dive for cover earns."""
    if success >= Success.INCREDIBLE:
        return 2 * full
    if success.succeeded:
        return full
    return suck if success is Success.AVERAGE else 0


def parried(blow: int, points: int, *, flexible: bool = False) -> tuple[int, int]:
    """What is left of a blow, and of the parry points, once they have met."""
    rate = 2 if flexible else 1
    stopped = min(blow, points // rate)
    return blow - stopped, points - stopped * rate


def encumbrance(bulk: int, lift: int) -> int:
    return max(0, bulk // BULK_PER_DIE - lift)
