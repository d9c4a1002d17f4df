"""What a move has to say, before it is joined into a reply."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.games.kit.cards import Bar, Card, Panel, Tone


class Why(NamedTuple):
    """One step of an answer to "why?", and the rule topic behind it."""

    text: str
    topic: str = ""


@dataclass
class Told:
    ruling: dict[str, Any] | None
    headline: str
    detail: str = ""
    speech: str = ""
    why: list[Why] = field(default_factory=list)
    tone: Tone = "plain"
    dice: list[dict[str, Any]] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    about: list[str] = field(default_factory=list)  # whose sheets the detail and the ruling draw on
    private: bool = False  # for the DM's eyes alone, so never spoken
    secret: bool = False  # and so is the rest of the turn
    purposes: list[str] = field(default_factory=list)  # of `dice`, where they are known
    for_table: Told | None = None  # what everyone sees and hears in its place
