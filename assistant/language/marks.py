"""Where a turn's requests and their slots stand, before any value is looked up. The corpus is written in these."""

from __future__ import annotations

from typing import NamedTuple


class Span(NamedTuple):
    """Words `start` up to `end` have that role."""

    role: str
    start: int
    end: int
    confidence: float = 1.0


class Marked(NamedTuple):
    """Words `start` up to `end` are one request."""

    verb: str
    mood: str
    start: int
    end: int
    spans: tuple[Span, ...]
    confidence: float = 1.0


class Context(NamedTuple):
    """What the reader is told beside the words."""

    game: str = ""
    asked: bool = False  # a question is open
    rule: bool = False  # a rule has just been explained
    overheard: bool = False
