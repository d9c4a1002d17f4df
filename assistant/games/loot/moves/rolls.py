"""What checks and blows share: extra dice, dice read out from the table, and the judge's second thoughts."""

from __future__ import annotations

from assistant.games.kit import Model, Refusal, Request, Stated, counted, stated, tally
from assistant.games.loot.state import Play


class Call(Model):
    """The judge's word on one roll."""

    face: int | None = None  # the die that counts
    slot: int | None = None  # where a blow lands
    outcome: str | None = None


class Swap(Model):
    """Two rolls, by their place among the rulings, and the face that each gives away."""

    rolls: tuple[int, int]
    faces: tuple[int, int]


class Rolled(Request):
    rolled: Stated = stated()
    bonus: int = tally(role="bonus")  # Loot adds nothing to a die, so this counts as one advantage or disadvantage
    calls: dict[int, Call] = {}  # by the roll's place among the rulings
    swaps: list[Swap] = []

    def call_on(self, roll: int) -> Call:
        return self.calls.get(roll, Call())


def leaning(bonus: int, of: str = "") -> tuple[list[str], list[str]]:
    """A bonus or a penalty, as a source of advantage and one of disadvantage."""
    source = [f"{of} {bonus:+d}" if of else f"the {bonus:+d}"]
    return source * (bonus > 0), source * (bonus < 0)


def throw(scene: Play, request: Rolled, hands: list[tuple[int, int]], read_out: Stated) -> list[list[int]]:
    """The faces of each roll, given its die and its edge, after any swaps."""
    sizes = [sides for sides, edge in hands for _ in range(1 + abs(edge))]
    if read_out and len(read_out) < len(sizes) and any(edge for _, edge in hands):
        raise Refusal(
            f"With its advantage or disadvantage that takes {counted(len(sizes), 'die', 'dice')}, "
            f"and I heard {len(read_out)}. Read them all out, or let me roll."
        )
    faces = iter(scene.dice.pool(sizes, "slot", read_out))
    thrown = [[next(faces) for _ in range(1 + abs(edge))] for _, edge in hands]
    for swap in request.swaps:
        if all(roll < len(thrown) and face in thrown[roll] for roll, face in zip(swap.rolls, swap.faces, strict=True)):
            (one, other), (given, taken) = swap.rolls, swap.faces
            thrown[one][thrown[one].index(given)] = taken
            thrown[other][thrown[other].index(taken)] = given
    return thrown
