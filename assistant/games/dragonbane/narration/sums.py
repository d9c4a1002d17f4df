"""Worked answers from the figures in a question."""

from __future__ import annotations

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import tables
from assistant.games.kit import Given, Worked, percent


def worked(given: Given) -> Worked | None:
    if len(given.numbers) != 1 or not given.wants_target or not 1 <= (level := given.numbers[0]) <= 19:
        return None
    edge = given.total("edge") + given.total("difficulty")
    if given.term("attribute") and given.term("skill"):
        return None  # the number may be either's, and an untrained skill is far below its attribute
    dice = f"Roll {tables.dice_count(edge)} d20s and keep the {'lowest' if edge > 0 else 'highest'}." if edge else ""
    chance = percent(float(odds.success(odds.outcomes(level, edge))))
    text = [f"You need {level} or less on the d20.", dice, f"Your chance is {chance}."]
    return Worked("boons-and-banes" if edge else "rolling", " ".join(filter(None, text)))
