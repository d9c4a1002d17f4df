"""Moves that only an earlier release's journals name. No words call them now."""

from __future__ import annotations

from assistant.games.dragonhead.outfit import Figures, write
from assistant.games.dragonhead.state import Play
from assistant.games.kit import actors, move, text


class Arming(Figures):
    who: list[str] = actors()
    name: str = text("thing", "What is it called?")


@move("edit", "a new attack", verbs=["give"], when=["released"], by="dm")
def arm(scene: Play, request: Arming) -> None:
    for who in map(scene.sheet, request.who):
        write(
            who, request.attack(request.name, next((each for each in who.attacks if each.name == request.name), None))
        )
        scene.tell_edit(who, f"{who.name} has the {request.name}.")
