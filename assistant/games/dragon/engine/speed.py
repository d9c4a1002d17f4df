"""From speed dice to phases."""

from collections.abc import Sequence

from assistant.games.dragon.sheet import ROUNDS


def speed_dice(speed: int) -> int:
    return (speed + 1) // 2


def is_yahtzee(faces: Sequence[int]) -> bool:
    return len(faces) > 1 and len(set(faces)) == 1


def phases_won(faces: Sequence[int]) -> list[int]:
    return list(range(1, min(len(faces), ROUNDS) + 1)) if is_yahtzee(faces) else sorted(set(faces))
