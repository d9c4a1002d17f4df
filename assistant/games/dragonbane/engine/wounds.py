"""Losing and regaining hit points."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.dragonbane.sheet import Character
from assistant.games.kit import Refusal, Why

Fate = Literal["", "slain", "dying", "failure", "bled out", "killed outright"]

_ENDINGS: dict[Fate, str] = {
    "slain": "{name} is dead.",
    "dying": "{name} is down and dying.",
    "failure": "That counts as a failed death roll.",
    "bled out": "That is a third failed death roll: {name} is dead.",
    "killed outright": "It kills {name} outright.",
}
_REASONS: dict[Fate, str] = {
    "slain": "A foe dies at 0 HP.",
    "dying": "At 0 HP a party character falls prone, and is dying.",
    "failure": "Any damage to the dying is one failed death roll.",
    "bled out": "Any damage to the dying is one failed death roll, and three kill.",
    "killed outright": "A blow as big as current and maximum HP together kills at once.",
}


@dataclass(frozen=True)
class Wound:
    who: Character
    damage: int
    fate: Fate = ""

    @property
    def ending(self) -> str:
        return _ENDINGS.get(self.fate, "").format(name=self.who.name)

    @property
    def why(self) -> list[Why]:
        return [Why(_REASONS[self.fate], "dying")] if self.fate else []


def require_alive(who: Character) -> None:
    if not who.alive:
        raise Refusal(f"{who.name} is already dead.")


def wound(who: Character, damage: int) -> Wound:
    """Take damage that has already got past armor."""
    fate: Fate = ""
    if damage <= 0 or not who.alive:
        return Wound(who, 0)
    if damage < who.hp:
        who.hp -= damage
    elif who.side == "foes":
        fate = "slain"
    elif damage >= who.hp + who.max_hp:
        fate = "killed outright"
    elif who.has("dying"):
        who.death_failures = min(3, who.death_failures + 1)
        fate = "bled out" if who.death_failures == 3 else "failure"
    else:
        fate = "dying"
        who.fall()
    if fate in ("slain", "killed outright", "bled out"):
        who.die()
    return Wound(who, damage, fate)


def restore(who: Character, points: int, pool: str = "hp") -> int:
    """Give back hit points or willpower points, up to the maximum, and say how many. Any healing ends dying."""
    if not who.alive:
        raise Refusal(f"{who.name} is dead, and past healing. If that is a mistake, undo it or set {who.his} HP.")
    gained: int = max(0, min(points, getattr(who, f"max_{pool}") - getattr(who, pool)))
    setattr(who, pool, getattr(who, pool) + gained)
    if pool == "hp" and gained:
        who.stop_dying()
    return gained
