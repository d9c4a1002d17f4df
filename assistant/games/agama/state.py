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
    burn: str = ""  # what the flames cost each round


class Encounter(State):
    round: int = 1
    lingering: dict[str, Lingering] = {}

    def on(self, name: str) -> Lingering:
        return self.lingering.setdefault(name, Lingering())

    def forget(self, name: str) -> None:
        self.lingering.pop(name, None)


AgamaScene = Scene[Character, Encounter]


def require_own(scene: AgamaScene, name: str) -> None:
    """For a choice that a request makes on behalf of someone other than its actor."""
    if scene.role != "dm" and not scene.is_speaker(scene.sheet(name).player):
        raise Refusal(f"What {name} does is not yours to say. Leave that part out.")
