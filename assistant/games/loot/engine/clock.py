"""Time outside a fight: trys, watches and rests, and what each does to the living."""

from __future__ import annotations

from assistant.games.loot.engine.effects import Effect, lose
from assistant.games.loot.engine.spreading import ease, worsen
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Clock

ENCOUNTER_DIE = 10
MINUTES_PER_TRY = 6
TRYS_PER_REST = 5
TRY, DAY = MINUTES_PER_TRY * 60, 86400  # in seconds
DAYS_PER_WEEK = 7


def brings_encounter(face: int, senses: int) -> bool:
    return face == ENCOUNTER_DIE or face <= senses


def trys_between_bites(sheet: LootSheet) -> int:
    """How often the cold worsens: half as often in warm clothes."""
    return 10 if any(sheet.holds(slot, "warm") for slot in sheet.body) else 5


def pass_a_moment(sheet: LootSheet) -> list[Effect]:
    """What ends a turn, a try and a watch alike: the cringe passes, and open wounds bleed."""
    return [] if not sheet.alive else lose(sheet, "cringing") + worsen(sheet, "bleeding")


def _weather(clock: Clock, sheet: LootSheet) -> list[Effect]:
    exposed = clock.in_the_cold.pop(sheet.name, 0) + 1
    if not sheet.alive:
        return []
    if "cold" not in sheet.conditions:
        return ease(sheet, "hypothermia")
    if exposed >= trys_between_bites(sheet):
        return worsen(sheet, "hypothermia")
    clock.in_the_cold[sheet.name] = exposed
    return []


def pass_try(clock: Clock, sheets: list[LootSheet]) -> list[Effect]:
    clock.trys += 1
    return [effect for sheet in sheets for effect in pass_a_moment(sheet) + _weather(clock, sheet)]


def pass_watch(clock: Clock, sheets: list[LootSheet]) -> list[Effect]:
    clock.watches += 1
    return [effect for sheet in sheets for effect in pass_a_moment(sheet)]


def go_without(clock: Clock, sheet: LootSheet, days: int, *, thirsty: bool) -> list[Effect]:
    """Thirst counts by the day. Hunger counts by the week, and the odd days are kept."""
    steps = days
    if not thirsty:
        steps, clock.days_hungry[sheet.name] = divmod(clock.days_hungry.get(sheet.name, 0) + days, DAYS_PER_WEEK)
    return [effect for _ in range(min(steps, sheet.die)) for effect in worsen(sheet, "malnourishment")]


def recover(sheet: LootSheet, *, meal: bool) -> list[Effect]:
    """What a rest gives back, once its trys have passed."""
    if not sheet.alive:
        return []
    effects = ease(sheet, "exhaustion") + ease(sheet, "marked")
    return effects + ease(sheet, "bleeding") if meal and not sheet.open_wounds else effects
