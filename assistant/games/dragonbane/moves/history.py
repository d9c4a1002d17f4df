"""What has just happened: who is meant, which blow can still be answered, and telling a replay."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from assistant.dice import Die
from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.calls import Defended
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Past

Ruling = dict[str, Any]


def in_view(scene: Play) -> list[str]:
    """Who is meant when nobody is named: as for a required actor."""
    own = scene.played()
    spotlit = [scene.stage.spotlight] * scene.knows(scene.stage.spotlight)
    return scene.actors or [name for name in own if name in spotlit] or own or spotlit


def party(scene: Play) -> list[str]:
    return [who.name for who in scene.people() if who.alive and who.side == "party"]


def retell(
    scene: Play,
    past: Past[Any],
    news: Callable[[Ruling], bool] = lambda _: True,
    reroll: Callable[[Die], bool] | None = None,
    **changes: Any,
) -> None:
    """Replay it, and tell only the rulings that are `news` and have changed."""
    first = len(scene.told)
    scene.replay(past, reroll=reroll, **changes)
    changed = [told for told in scene.told[first:] if told.ruling not in past.rulings]
    scene.told[first:] = [told for told in changed if not told.ruling or news(told.ruling)]


def victim(ruling: Ruling) -> str | None:
    """Whom that ruling's blow was aimed at."""
    return ruling.get({"attack": "against", "cast": "against", "damage": "who"}.get(ruling["kind"], ""))


def aimed_at(past: Past[Any]) -> list[str]:
    return list(dict.fromkeys(filter(None, (victim(ruling) for ruling in past.rulings if "damage" in ruling))))


def struck(past: Past[Any]) -> list[str]:
    hits = [r for r in past.rulings if "damage" in r and tables.succeeded(r.get("outcome", "success"))]
    return list(dict.fromkeys(filter(None, map(victim, hits))))


def undefended(past: Past[Any]) -> list[str]:
    tried = [ruling["who"] for ruling in past.rulings if ruling["kind"] == "defend"]
    return [name for name in struck(past) if name not in tried]


def open_blows(scene: Play) -> list[Past[Any]]:
    """Those that can still be answered, the latest first: all that were called in the last breath."""
    breaths: set[str] = set()
    found: list[Past[Any]] = []
    for step in (step for step in scene.earlier() if step.move != "spotlight"):
        if breaths and _breath(step.id) not in breaths:
            break
        breaths.update(map(_breath, [step.id, *step.replaces]))
        made = scene.game.moves.get(step.move)
        if made and issubclass(made.request, Defended) and (scene.role == "dm" or not step.secret):
            found.append(Past(made, made.request.parse_obj(step.request), step, latest=not found))
    return [past for past in found if past.rulings]


def _breath(step: str) -> str:
    return step.partition(".")[0]
