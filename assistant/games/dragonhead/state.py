"""What the table keeps besides the sheets."""

from __future__ import annotations

from assistant.games.kit import Model, Scene, State

from .sheet import Character


class Parry(Model):
    points: int
    style: str  # of the parrying weapon: melee, ranged, thrown or unarmed


class Hold(Model):
    by: list[str]
    strength: int


class TableState(State):
    house: dict[str, str] = {}  # the settings that the DM changed
    round: int = 0  # 0 outside a fight
    first: str = ""  # the side that won this round's initiative
    swing: bool = False
    # The rest is by character.
    parries: dict[str, Parry] = {}
    holds: dict[str, Hold] = {}  # on that character
    ice: dict[str, int] = {}  # the strength of what froze them
    fresh_tear: dict[str, int] = {}  # from the latest blow, which a sacrifice can still take
    nicks: dict[str, dict[str, int]] = {}  # the hit that each weapon has lost to sacrifices

    def end_fight(self) -> None:
        self.round, self.first, self.parries = 0, "", {}

    def forget(self, name: str) -> None:
        for by_character in (self.parries, self.holds, self.ice, self.fresh_tear, self.nicks):
            by_character.pop(name, None)
        for hold in self.holds.values():
            hold.by = [holder for holder in hold.by if holder != name]


Play = Scene[Character, TableState]
