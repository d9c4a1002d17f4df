"""The one source of dice, and their notation."""

from assistant.dice.notation import MAX_DICE, MAX_SIDES, Notation
from assistant.dice.source import Dice, Die, Roller, Stated, Sum

__all__ = ["MAX_DICE", "MAX_SIDES", "Dice", "Die", "Notation", "Roller", "Stated", "Sum"]
