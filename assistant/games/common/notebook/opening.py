"""Picking the game up again, at the start of an evening."""

from __future__ import annotations

from typing import Any

from assistant.games.common.looking import card_of
from assistant.games.common.notebook.notes import notes, tell_notes
from assistant.games.common.timers import visible
from assistant.games.kit.old import Request, Scene, listed, move
from assistant.games.kit.timers import remind_of

MAX_TIMERS, MAX_NOTES, MAX_FOES = 6, 3, 8


@move("look", "where we were", called_by=["catch_up"], says="where were we?", by="anyone", looks=True, overheard=False)
def where_were_we(scene: Scene[Any, Any], request: Request) -> None:
    party = scene.sheets("party", dead=True)
    states = [f"{sheet.name} is {listed(sheet.conditions)}." for sheet in party if sheet.conditions]
    headline = "Here is where we left off." if party else "Nobody is in the party yet."
    scene.tell(
        {"kind": "recap"},
        headline,
        "\n".join(f"{sheet.name}: {card_of(sheet).glance() or 'nothing to report'}." for sheet in party),
        speech=" ".join([headline, *states[:4]]),
        panels=scene.game.panels(scene),
    )
    if foes := [sheet.name for sheet in scene.sheets("foes")]:
        shown = [*foes[:MAX_FOES], f"{len(foes) - MAX_FOES} more"] if len(foes) > MAX_FOES else foes
        scene.tell(None, f"Foes on the table: {listed(shown)}.", speech=" ", private=True)
    for timer in visible(scene)[:MAX_TIMERS]:
        remind_of(scene, timer, aloud=timer.public)
    if last := list(notes(scene).values())[-MAX_NOTES:]:
        tell_notes(scene, "Your last notes:", last)
