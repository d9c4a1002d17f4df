"""The arithmetic of making and advancing a character, and of mojo and coins."""

from __future__ import annotations

from collections.abc import Mapping

ABILITY_XP = 1_000  # the total for +1; each further point doubles it
FIRST_LEVEL_XP = 2_500
SKILL_XP = {"common": 400, "read & write": 600, "read and write": 600}  # at +0; our copy prices no others
COINS_PER_PENALTY = 250
COINS_PER_POUND = 10
COIN_VALUES = {"platinum": 1000, "gold": 100, "silver": 50, "copper": 10, "iron": 1}
WARMTH_PER_CLIMATE = 10
STURDY = ("muscle", "constitution", "spirit")

MAX_RANK = 18  # doubling beyond this passes what a sheet can hold
_BANDS = ("beginner", "intermediate", "expert", "hero", "master", "demigod")


def modifier(score: int) -> int:
    return score // 2 - 5


def sturdiness(scores: Mapping[str, int]) -> int:
    """What abilities add to hit points."""
    return sum(modifier(scores[ability]) for ability in STURDY if ability in scores)


def dc(luck: int) -> int:
    return max(1, luck - 4)


def doubled(first: int, rank: int) -> int:
    """The total XP for a rank, where rank 1 costs `first` and each one after doubles it."""
    return first << (rank - 1) if rank > 0 else 0


def rank_bought(first: int, spent: int) -> int:
    """The highest rank that this much XP pays for."""
    return (spent // first).bit_length()


def character_level(spent: int) -> int:
    return rank_bought(FIRST_LEVEL_XP, max(spent - 1, 0)) + 1


def band(level: int) -> str:
    return _BANDS[min((level - 1) // 3, len(_BANDS) - 1)]


def mojo_dice(players: int) -> str:
    return f"{max(5 - players // 2, 1)}d6"


def coin_penalty(coins: int) -> int:
    return coins // COINS_PER_PENALTY


def spell_limit(level: int, score: int) -> int:
    """How many spell levels a caster can hold ready."""
    return max(level + modifier(score), 0) if level >= 1 else 0


def threshold(entries: dict[int, str], rolled: int) -> str | None:
    """The entry whose threshold the roll last crossed."""
    crossed = [start for start in entries if start <= rolled]
    return entries[max(crossed)] if crossed else None
