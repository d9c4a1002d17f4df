"""What the rules did to a sheet, in order, for narration to put into words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from assistant.games.loot.sheet import LootSheet

Happening = Literal[
    "open wound", "treated wound", "reopened", "no room", "marked", "cleared", "destroyed", "gained", "lost"
]


@dataclass(frozen=True)
class Effect:
    who: str
    what: Happening
    slot: int | None = None
    detail: str = ""  # the list that was marked, the item that burned, or the condition gained or lost
    cause: str = ""  # the affliction behind a wound or a condition


def gain(sheet: LootSheet, condition: str, cause: str = "") -> list[Effect]:
    if condition in sheet.conditions:
        return []
    sheet.gain(condition)
    return [Effect(sheet.name, "gained", detail=condition, cause=cause)]


def lose(sheet: LootSheet, condition: str) -> list[Effect]:
    if condition not in sheet.conditions:
        return []
    sheet.lose(condition)
    return [Effect(sheet.name, "lost", detail=condition)]


def mark(sheet: LootSheet, field: str, slot: int) -> list[Effect]:
    if slot in sheet.marks(field):
        return []
    sheet.marks(field).append(slot)
    return [Effect(sheet.name, "marked", slot, field)]
