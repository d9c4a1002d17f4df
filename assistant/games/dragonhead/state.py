"""What the table keeps besides the sheets."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from assistant.games.dragonhead.sheet import Character
from assistant.games.kit import Model, Scene, State


class Parry(Model):
    points: int
    style: str  # of the parrying weapon: melee, ranged, thrown or unarmed


class Hold(Model):
    by: list[str]
    strength: int


class Dose(Model):
    strength: int
    killed: bool = False  # so an antidote can still bring them back
    age: int = 0  # seconds since it took hold
    fatal_at: int | None = None  # that age


class Health(Model):
    wear: int
    tear: int
    scars: int
    rests: int
    forgotten: list[str]
    conditions: list[str]


class TableState(State):
    house: dict[str, str] = {}  # the settings that the DM changed
    round: int = 0  # 0 outside a fight
    first: str = ""  # the side that won this round's initiative
    swing: bool = False
    mojo: dict[str, int] = {}  # by pool; one that is missing is not being counted
    door: dict[str, int] = {}  # the strengths of this dungeon's usual door
    marching: list[str] = []  # from the front
    # The rest is by character.
    parries: dict[str, Parry] = {}
    holds: dict[str, Hold] = {}  # on that character
    ice: dict[str, int] = {}  # the strength of what froze them
    fresh_tear: dict[str, int] = {}  # from the latest blow, which a sacrifice can still take
    nicks: dict[str, dict[str, int]] = {}  # the hit that each weapon has lost to sacrifices
    risen: dict[str, int] = {}  # mojo already spent on their next roll
    hidden: dict[str, int] = {}  # the strength that they hid at
    distracted: dict[str, int] = {}  # steps harder to notice a pickpocket
    flames: dict[str, str] = {}  # the house setting that they burn by
    poisons: dict[str, Dose] = {}
    dodges: dict[str, int] = {}  # the successes of one that covers the rest of the round
    fired: dict[str, dict[str, int]] = {}  # shots since each weapon was loaded
    out_cold: dict[str, int] = {}  # seconds towards their next rest
    dawn: dict[str, Health] = {}  # after their last sleep, for a dream sequence

    def forget(self, name: str) -> None:
        for by_character in (self.parries, self.holds, self.ice, self.fresh_tear, self.nicks):
            by_character.pop(name, None)
        for left_over in (self.mojo, self.risen, self.hidden, self.distracted, self.flames, self.poisons):
            left_over.pop(name, None)
        for kept in (self.dodges, self.fired, self.out_cold, self.dawn):
            kept.pop(name, None)
        self.marching = [other for other in self.marching if other != name]
        for hold in self.holds.values():
            hold.by = [holder for holder in hold.by if holder != name]


Play = Scene[Character, TableState]


def this_turn(scene: Play, move: str) -> Iterator[dict[str, Any]]:
    """The requests of that move that this turn has already resolved, the latest first."""
    return (step.request for step in reversed(scene.steps) if step.move == move and step.rulings)
