"""What a falling body lands on."""

from __future__ import annotations

from assistant.games.dragonhead.moves.rolls import Rolled
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play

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
