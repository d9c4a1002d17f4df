"""A pool of d10s: how many dice, what they must reach, and how skill points lift them."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dice import Dice
from assistant.games.dragon.sheet import Character
from assistant.games.kit import Refusal, Stated, counted

SKILLED_TARGET = 7
UNSKILLED_TARGET = 9
LOWEST_TARGET = 5
FREE_RANGE = 8


@dataclass(frozen=True)
class Pool:
    """A roll about to be made. `bonus` and `difficulty` are what was asked for, before the limits."""

    stat: str
    base: int
    skills: tuple[str, ...] = ()
    points: int = 0
    lacking: tuple[str, ...] = ()  # skills that were named, and are not on the sheet
    bonus: int = 0
    difficulty: int = 0
    inherent: bool = False  # the skilled target even without a skill
    set_target: int | None = None  # named outright by the DM

    @property
    def size(self) -> int:
        return self.base + min(self.bonus, self.base)

    @property
    def plain_target(self) -> int:
        if self.set_target is not None:
            return self.set_target
        return SKILLED_TARGET if self.skills or self.inherent else UNSKILLED_TARGET

    @property
    def target(self) -> int:
        return max(LOWEST_TARGET, self.plain_target + self.difficulty)


@dataclass(frozen=True)
class Roll:
    """A pool and the faces that it showed, or only the successes if those were counted at the table."""

    pool: Pool
    faces: tuple[int, ...] = ()
    reported: int = 0

    @property
    def lifted(self) -> list[int]:
        return lift(self.faces, target=self.pool.target, points=self.pool.points)

    @property
    def successes(self) -> int:
        return sum(face >= self.pool.target for face in self.faces) + len(self.lifted) + self.reported


def gather(who: Character, stat: str, skills: Sequence[str] = (), *, bonus: int = 0, difficulty: int = 0) -> Pool:
    """The pool for a stat, with those of the named skills that the character has."""
    if not who.stat(stat):
        raise Refusal(f"{who.name} has no {stat.title()} to roll: it is 0.")
    named = list(dict.fromkeys(skills))
    known = tuple(skill for skill in named if skill in who.skills)
    return Pool(
        stat=stat,
        base=who.stat(stat),
        skills=known,
        points=sum(who.skills[skill] for skill in known),
        lacking=tuple(skill for skill in named if skill not in known),
        bonus=bonus,
        difficulty=difficulty,
    )


def throw(dice: Dice, pool: Pool, purpose: str, stated: Stated | None = None, scored: int | None = None) -> Roll:
    """Roll the pool, unless its faces or its successes were read out."""
    if scored is not None and not stated:
        if not 0 <= scored <= pool.size:
            raise Refusal(f"That pool is {counted(pool.size, 'die', 'dice')}, so it can't make {scored} successes.")
        return Roll(pool, reported=scored)
    if stated and len(stated) != pool.size:
        raise Refusal(
            f"That roll takes {counted(pool.size, 'die', 'dice')}, and I heard {len(stated)}. "
            "Read them all out, or let me roll."
        )
    return Roll(pool, tuple(dice.pool([10] * pool.size, purpose, stated)))


def lift(faces: Sequence[int], *, target: int, points: int) -> list[int]:
    """The faces that skill points raise to the target: nearest misses first, and never a 1."""
    lifted = []
    for face in sorted((face for face in faces if 1 < face < target), reverse=True):
        points -= target - face
        if points < 0:
            break
        lifted.append(face)
    return lifted


def range_difficulty(hexes: int) -> int:
    """Nothing within 8 hexes, and one more each time the distance doubles."""
    difficulty, reach = 0, FREE_RANGE
    while hexes > reach:
        difficulty, reach = difficulty + 1, reach * 2
    return difficulty


def divide(dice: int, shares: Sequence[int | None]) -> list[int]:
    """Share out a split pool. Parts with no stated share get the rest evenly, odd dice going to the earliest."""
    unstated = shares.count(None)
    each, odd = divmod(dice - sum(share or 0 for share in shares), unstated or 1)
    rest = iter([each + (place < odd) for place in range(unstated)])
    return [next(rest) if share is None else share for share in shares]
