"""What a falling body lands on."""

from __future__ import annotations

from ..narration.rolls import tell_roll
from ..sheet import Character
from ..state import Play
from .rolls import Rolled

SOFT = "none"  # water, snow or hay: wear, and no tear
_LANDINGS: dict[int | str, str] = {3: SOFT, 2: "impact", 1: "blunt", "H": "mixed", "F": "sharp", "C": "piercing"}


def landing(scene: Play, who: Character, surface: str | None) -> str | None:
    """The damage type of a fall. With no `surface`, a luck save is rolled and told."""
    if surface is None:
        plain = Rolled()
        roll = plain.roll(scene, plain.plan(scene, who, "luck", save=True))
        surface = roll.row(_LANDINGS)
        lands = "on something soft" if surface == SOFT else f"where the damage is {surface}"
        tell_roll(scene, roll, f"{who.name} lands {lands}.", speech=f"{who.name} lands {lands}.", result=surface)
    return None if surface == SOFT else surface
