"""The clock and the map, in words and as panels."""

from __future__ import annotations

from assistant.games.kit import Panel, counted
from assistant.games.kit.records import SHEET
from assistant.games.loot.engine.clock import MINUTES_PER_TRY
from assistant.games.loot.state import Play


def trys(count: int) -> str:
    return counted(count, "try", "trys")


def elapsed(count: int) -> str:
    """As in "12 trys (1 hour 12 minutes)"."""
    hours, minutes = divmod(count * MINUTES_PER_TRY, 60)
    units = ((hours // 24, "day"), (hours % 24, "hour"), (minutes, "minute"))
    parts = [counted(number, unit) for number, unit in units if number]
    return f"{trys(count)} ({' '.join(parts) or 'no time'})"


def zones(scene: Play) -> list[str]:
    """Those named aloud, and those on a sheet."""
    return list(dict.fromkeys([*scene.state.map.zones, *filter(None, _whereabouts(scene).values())]))


def _whereabouts(scene: Play) -> dict[str, str]:
    names = (person.name for person in scene.people() if person.alive)
    return {name: (scene.records.figures(SHEET + name)["zone"] or "").lower() for name in names}


def map_panel(scene: Play) -> Panel:
    known, between = zones(scene), scene.state.map.between
    where = _whereabouts(scene)
    rows = [
        [
            zone,
            ", ".join(other for other in known if between(zone, other) == "near"),
            ", ".join(name for name in where if where[name] == zone),
        ]
        for zone in known
    ]
    return Panel("Map", ["Zone", "Next to", "Who is there"], rows, public=False)


def panels(scene: Play) -> list[Panel]:
    passed = scene.state.clock.trys
    shown = [Panel("Clock", ["Passed"], [[elapsed(passed)]])] if passed else []
    return shown + ([map_panel(scene)] if zones(scene) else [])
