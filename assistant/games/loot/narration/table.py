"""The clock, the map and the turn order, in words and as panels."""

from __future__ import annotations

from assistant.games.kit import Panel, counted, listed
from assistant.games.loot.engine import turns
from assistant.games.loot.engine.clock import MINUTES_PER_TRY
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Fight, LootScene

SIDES = {"party": "the party", "foes": "the foes"}
MOST_NAMED = 6


def trys(count: int) -> str:
    return counted(count, "try", "trys")


def elapsed(count: int) -> str:
    """As in "12 trys (1 hour 12 minutes)"."""
    hours, minutes = divmod(count * MINUTES_PER_TRY, 60)
    parts = [counted(number, unit) for number, unit in ((hours, "hour"), (minutes, "minute")) if number]
    return f"{trys(count)} ({' '.join(parts) or 'no time'})"


def who_may_go(fight: Fight, sheets: list[LootSheet]) -> str:
    ready = [sheet.name for sheet in turns.may_go(fight, sheets)]
    if not any(sheet.side == "foes" and sheet.is_awake for sheet in sheets):
        return "No foe is standing. Say 'the fight is over' when it is."
    if not ready:
        return "Nobody is left to act. Say 'next round'."
    if ready == [fight.interrupted]:
        return f"{ready[0]} carries on."
    if len(ready) == 1:
        return f"{ready[0]} is up."
    names = [*ready[: MOST_NAMED - 1], "another"] if len(ready) > MOST_NAMED else ready
    return f"Over to {SIDES[turns.holder(fight, sheets)]}: {listed(names, 'or')}."


def turn_panel(fight: Fight, sheets: list[LootSheet]) -> Panel:
    ready = {sheet.name for sheet in turns.may_go(fight, sheets)}

    def standing(sheet: LootSheet) -> str:
        if sheet.name in fight.done:
            return "done"
        if not sheet.is_awake or sheet.side == fight.surprised:
            return "surprised" if sheet.is_awake else "unconscious"
        return "may go" if sheet.name in ready else "waiting"

    return Panel(f"Round {fight.round}", ["Who", "Side", "Turn"], [[s.name, s.side, standing(s)] for s in sheets])


def zones(scene: LootScene) -> list[str]:
    """Those named aloud, and those on a sheet."""
    return list(
        dict.fromkeys([*scene.state.map.zones, *(sheet.zone.lower() for sheet in scene.sheets() if sheet.zone)])
    )


def map_panel(scene: LootScene) -> Panel:
    known, between = zones(scene), scene.state.map.between
    rows = [
        [
            zone,
            ", ".join(other for other in known if between(zone, other) == "near"),
            ", ".join(sheet.name for sheet in scene.sheets() if (sheet.zone or "").lower() == zone),
        ]
        for zone in known
    ]
    return Panel("Map", ["Zone", "Next to", "Who is there"], rows, public=False)


def panels(scene: LootScene) -> list[Panel]:
    time, fight = scene.state.clock, scene.state.fight
    shown = [turn_panel(fight, scene.sheets())] if fight else []
    shown += [Panel("Clock", ["Passed"], [[elapsed(time.trys)]])] if time.trys else []
    return shown + ([map_panel(scene)] if zones(scene) else [])
