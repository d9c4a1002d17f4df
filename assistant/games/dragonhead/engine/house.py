"""The dice that our copy of the rulebook lost. Each is a setting that a campaign may change."""

from __future__ import annotations

from typing import NamedTuple

from assistant.games.dragonhead.engine.tables import dice_table
from assistant.games.dragonhead.state import Play


class Setting(NamedTuple):
    dice: str  # notation, or a plain number
    title: str
    guessed: bool = True  # and not deduced from the book

    @property
    def note(self) -> str:
        """To follow the dice in a reply."""
        return " (house rule)" if self.guessed else ""


SETTINGS = {
    "rest": Setting("1d6", "wear recovered per success in a rest"),
    "convalescence": Setting("1d4", "tear mended per success in a week of convalescence"),
    "scarring": Setting("1d4", "tear that turns to scars when convalescence fails"),
    "initiative": Setting("1d6", "the initiative die", guessed=False),
    "competition-tie": Setting("1d20", "the tie-break in a competition"),
    "direction": Setting("1d8", "an encounter's direction", guessed=False),
    "direction-corridor": Setting("1d4", "an encounter's direction in a corridor", guessed=False),
    "direction-junction": Setting("1d6", "an encounter's direction at a T", guessed=False),
    "burst-light": Setting("1d4", "a light burst"),
    "burst-small": Setting("1d6", "a small burst"),
    "burst-medium": Setting("1d8", "a medium burst", guessed=False),
    "burst-large": Setting("1d10", "a large burst"),
    "burst-heavy": Setting("1d12", "a heavy burst"),
    "fire-half": Setting("1d4", "fire damage a round after a half fail"),
    "fire-full": Setting("1d6", "fire damage a round after a full fail"),
    "fire-crash": Setting("1d8", "fire damage a round after a crash"),
    "trip": Setting("1d4", "damage per success of a trip"),
    "tackle": Setting("1d6", "damage per success of a tackle"),
    "throw": Setting("1d8", "damage per success of a throw"),
    "flying-fall": Setting("1d100", "a fall from the air, from up to 100 feet"),
    "flying-fall-high": Setting("2d100", "a fall from the air, from over 100 feet"),
    "poison-deadly": Setting("1d6", "hours that a deadly poison takes"),
    "poison-other": Setting("1d6", "hours per success that another poison lasts"),
    "identify-time": Setting("1d20", "minutes to identify an item"),
    "identify-cost": Setting("1d6", "silver to identify an item"),
    "silent-reaction": Setting("1d20", "a reaction when nobody speaks"),
    "class-cost": Setting("2500", "XP for a class's first level"),
    "walk": Setting("8", "a new character's base move"),
}


def setting(scene: Play, name: str) -> Setting:
    """As this campaign has it. One that the DM changed is a house rule, whatever the book says."""
    changed = scene.state.house.get(name)
    return SETTINGS[name]._replace(dice=changed, guessed=True) if changed else SETTINGS[name]


def as_dice(scene: Play, number: int) -> Setting:
    """A number through the Dice table. The DM's own row for 10 is stored as "dice-table 10"."""
    return Setting(scene.state.house.get(f"dice-table {number}") or dice_table(number), f"{number} on the Dice table")
