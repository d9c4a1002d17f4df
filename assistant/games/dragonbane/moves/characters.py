"""Making a hero step by step, what a new sheet lacks, and the end of an evening."""

from __future__ import annotations

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import listed


def needs(who: Character) -> list[str]:
    return [f"the damage of the {weapon.name}" for weapon in who.attacks if not weapon.damage]


def walkthrough(scene: Play, who: Character) -> None:
    """Our copy of the rules has no tables for making a hero, so the figures are asked for."""
    edits = {}
    for short, name in tables.ATTRIBUTES.items():
        score = scene.need(name, f"What is {who.name}'s {name}? Give a number, or dice for me to roll.", "amount")
        edits[f"attributes.{short}"] = min(tables.HIGHEST_LEVEL, max(1, scene.dice.total(str(score), name).total))
    scene.replace(who.edited(edits))
    scene.remind(
        f"Hit points, willpower points, base chances and damage bonuses follow from those. Now say the trained skills "
        f"and the gear, as in '{who.name} has swords 12, evade 10 and a broadsword, 2d6 slashing'."
    )


def session_end(scene: Play) -> None:
    if marked := [f"{who.name} ({listed(who.marks)})" for who in scene.sheets("party") if who.marks]:
        scene.remind(f"There are marks to roll for {listed(marked)}. Add any more, then say 'roll advancement'.")
