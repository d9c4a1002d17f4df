"""What the DM has said that a potion heals, kept until somebody drinks one."""

from __future__ import annotations

from assistant.games.kit import Model, Sheet
from assistant.games.kit.nouns import fitting, singular
from assistant.games.kit.scene import AnyScene

KEY = "remedies"


class Remedies(Model):
    heals: dict[str, str] = {}  # by a thing's name: a number or dice


def remember(scene: AnyScene, name: str, amount: str) -> None:
    scene.records.open(KEY, Remedies).heals[singular(name)] = amount
    scene.remind(f"Each {singular(name)} heals {amount}.")


def healing_of(scene: AnyScene, name: str) -> str | None:
    heals = Remedies.parse_obj(scene.records.peek(KEY) or {}).heals
    return heals[known[0]] if len(known := fitting(name, heals, loosely=False)) == 1 else None


def apply(scene: AnyScene, name: str, user: Sheet) -> None:
    """By the game's own healing, unless this same turn says what it does."""
    amount, heal = healing_of(scene, name), scene.game.moves.get("heal")
    if heal and amount and "heal" not in scene.verbs:
        amounts = {field: amount for field, spec in heal.request.specs().items() if spec.shape == "amount"}
        heal.resolve(scene, heal.request.parse_obj({"who": [user.name], **amounts}).completed(scene))
