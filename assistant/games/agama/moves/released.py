"""Moves that only an earlier release's journals name. No words call them now."""

from __future__ import annotations

from assistant.games.agama.outfit import Figures
from assistant.games.agama.state import Play
from assistant.games.common.dealing import Giving
from assistant.games.common.gear import give
from assistant.games.kit import Request, actors, move


class Arming(Request):
    who: list[str] = actors()
    name: str = ""
    aspects: list[str] = []
    calling: str | None = None
    damage_type: str | None = None
    new: bool = False
    unpowered: bool = False
    difficulty: int = 0
    damage: str | None = None


@move("edit", "a new attack", verbs=["give"], when=["released"], by="dm", overheard=False)
def arm(scene: Play, request: Arming) -> None:
    dice = "quality" if request.difficulty > 0 and not request.calling else "difficulty"
    said = request.dict(include={"calling", "damage_type", "unpowered", "damage"})
    figures = Figures.parse_obj(said | {"tags": request.aspects, dice: request.difficulty or None})
    giving = Giving(who=request.who, thing=request.name, determiner="a" if request.new else None, ways=["has"])
    give(scene, giving.copy(update={"figures": figures}))
