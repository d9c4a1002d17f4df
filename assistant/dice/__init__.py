"""The one source of dice, and their notation."""

from assistant.dice.notation import Notation
from assistant.dice.source import Dice, Die, Roller, Stated, Sum
from assistant.dice.terms import MAX_DICE, MAX_SIDES

__all__ = ["MAX_DICE", "MAX_SIDES", "Dice", "Die", "Notation", "Roller", "Stated", "Sum"]
