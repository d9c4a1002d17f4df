"""What the table remembers beside the sheets."""

from __future__ import annotations

from assistant.games.agama.sheet import Character
from assistant.games.kit import Model, Refusal, Scene, State


class Dose(Model):
    """Delirium that lasts a set time, instead of washing out die by die."""

    dice: int
    seconds: int


class Lingering(Model):
    """What is still working on one character."""

    clocks: dict[str, int] = {}  # seconds gone towards the next bleed, or the next die to fade
    doses: list[Dose] = []
    grab: int = 0  # the strength that holds them
    holder: str = ""
    burn: str = ""  # the share of a fire's damage that the flames cost each round, in words
    flames: int = 0  # and in points, if that is known
    fired: dict[str, int] = {}  # by weapon: shots since it was loaded
    used: dict[str, int] = {}  # by weapon: the round, for one with a slow rate of fire
    robbed: bool = False  # a stun has already cost them a blow


class TableState(State):
    round: int = 1  # as older campaigns hold it: the tracker counts rounds now
    lingering: dict[str, Lingering] = {}
    resting: list[str] = []  # only while the time of a rest goes by

    def on(self, name: str) -> Lingering:
        return self.lingering.setdefault(name, Lingering())

    def forget(self, name: str) -> None:
        self.lingering.pop(name, None)
        for lingering in self.lingering.values():
            lingering.holder = "" if lingering.holder == name else lingering.holder


# Circumstances, as the cards show them.
CASTING, RELOADING, ACID, FROZEN, FLANKED = "casting", "reloading", "burnt by acid", "frozen", "flanked"

Play = Scene[Character, TableState]


def require_own(scene: Play, name: str) -> None:
    """For a choice that a request makes on behalf of someone other than its actor."""
    if scene.role != "dm" and not scene.is_speaker(scene.sheet(name).player):
        raise Refusal(f"What {name} does is not yours to say. Leave that part out.")
