"""What a player may do. No front end decides it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.errors import Refusal
from assistant.games.kit import Move, Request, Scene
from assistant.games.kit.telling import Told


def check_move(scene: Scene[Any, Any], move: Move[Any]) -> None:
    if scene.role != "dm" and move.by == "dm":
        raise Refusal(f"That is for the DM: {move.title}. You can roll for your own character, look, and ask rules.")


def check(scene: Scene[Any, Any], move: Move[Any], request: Request, *, odds: bool) -> None:
    if scene.role == "dm":
        return
    check_move(scene, move)
    if odds or move.looks:
        _check_party(scene, request.people("actor", "target", "other"))
    elif move.by == "owner":
        for name in request.people("actor"):
            check_owner(scene, name)


def check_done(scene: Scene[Any, Any], move: Move[Any], request: Request, told: Sequence[Told], *, odds: bool) -> None:
    """A move that found its people for itself, as a push does, can be checked only afterwards."""
    if scene.role == "dm":
        return
    if odds or (move.looks and move.intent == "look"):
        _check_party(scene, [name for each in told for name in each.about if scene.knows(name)])
    if odds or move.by != "owner" or move.looks or request.people("actor"):
        return
    acted = next((each.about for each in told if each.about), None)
    if not acted:
        raise Refusal(f"That is for the DM: {move.title}.")
    if move.intent != "defend" or not any(_owns(scene, name) for name in acted):
        check_owner(scene, acted[0])


def check_named(scene: Scene[Any, Any], names: Sequence[str]) -> None:
    """Of a question about what might happen, whose answer is worked out from the sheets of all that it names."""
    if scene.role != "dm":
        _check_party(scene, [name for name in names if scene.knows(name)])


def _check_party(scene: Scene[Any, Any], names: Sequence[str]) -> None:
    if any(scene.sheet(name).side != "party" for name in names):
        raise Refusal("That would show a foe's sheet, which is for the DM alone.")


def _owns(scene: Scene[Any, Any], name: str) -> bool:
    return scene.knows(name) and scene.is_speaker(scene.sheet(name).player)


def check_owner(scene: Scene[Any, Any], name: str) -> None:
    if not _owns(scene, name):
        raise Refusal(f"{name} isn't your character. You can roll and spend only for your own.")
