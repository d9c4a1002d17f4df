"""What belongs to the table and to no sheet: the clock, the map and the fight."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from assistant.games.kit import Model, Scene, State
from assistant.games.loot.sheet import LootSheet

Side = Literal["party", "foes"]
Range = Literal["reach", "near", "far", "remote"]
RANGES: tuple[Range, ...] = ("reach", "near", "far", "remote")


class Clock(Model):
    trys: int = 0
    watches: int = 0
    in_the_cold: dict[str, int] = {}  # by name: trys since the cold last bit
    days_hungry: dict[str, int] = {}  # by name: days without food, short of the next full week


class Link(Model):
    zones: list[str]
    range: Range


class Map(Model):
    zones: list[str] = []
    links: list[Link] = []

    def add(self, zone: str) -> None:
        if zone.lower() not in self.zones:
            self.zones.append(zone.lower())

    def between(self, one: str, other: str) -> Range:
        pair = sorted([one.lower(), other.lower()])
        if pair[0] == pair[1]:
            return "reach"
        return next((link.range for link in self.links if link.zones == pair), "far")

    def link(self, one: str, other: str, distance: Range) -> None:
        self.add(one)
        self.add(other)
        pair = sorted([one.lower(), other.lower()])
        self.links = [link for link in self.links if link.zones != pair]
        if distance != "far":
            self.links.append(Link(zones=pair, range=distance))


class Fight(Model):
    side: Side  # who holds initiative
    round: int = 1
    done: list[str] = []
    surprised: Side | None = None
    interrupted: str | None = None  # who must finish their turn before anyone else goes
    cutting_in: dict[str, str] = {}  # whom they interrupt, until a blow or the DM's word settles it


class TableState(State):
    clock: Clock = Clock()
    map: Map = Map()
    fight: Fight | None = None

    def words(self) -> Mapping[str, list[str]]:
        return {"zone": self.map.zones}

    def forget(self, name: str) -> None:
        self.clock.in_the_cold.pop(name, None)
        self.clock.days_hungry.pop(name, None)
        if self.fight:
            self.fight.done = [done for done in self.fight.done if done != name]
            self.fight.cutting_in = {one: two for one, two in self.fight.cutting_in.items() if name not in (one, two)}
            self.fight.interrupted = None if self.fight.interrupted == name else self.fight.interrupted


Play = Scene[LootSheet, TableState]
