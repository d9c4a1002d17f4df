"""What a game shows, as data, so that no front end knows a game."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Tone = Literal["good", "mixed", "bad", "plain"]


@dataclass(frozen=True)
class Meter:
    label: str
    value: int
    maximum: int
    fills: bool = False  # harm fills up; a resource drains


@dataclass(frozen=True)
class Card:
    """A character. `meters` and `facts` are the glance; `rows` are the rest of the sheet."""

    name: str
    side: str
    note: str = ""
    meters: list[Meter] = field(default_factory=list)
    facts: list[tuple[str, str]] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    rows: list[tuple[str, str]] = field(default_factory=list)
    down: bool = False

    def glance(self) -> str:
        meters = [f"{meter.label} {meter.value} of {meter.maximum}" for meter in self.meters]
        return ", ".join([*meters, *(f"{label} {text}" for label, text in self.facts), *self.conditions])


@dataclass(frozen=True)
class Panel:
    """A small table, such as a turn order. `marked` is a column to highlight."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    marked: int | None = None
    public: bool = True  # False keeps it from players


@dataclass(frozen=True)
class Bar:
    """One outcome in a chart of odds."""

    label: str
    chance: float
    tone: Tone = "plain"
