"""When one spoken word might have been either of two, the question is about just that word: "Hard, or heavy?"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rapidfuzz.distance import Prefix

from assistant.games.kit.scene import Question
from assistant.games.kit.wording import capitalised
from assistant.language.frames import Frame, Heard

WHICH = "which word"
Readings = Mapping[str, Mapping[str, Any]]
"""By each of the two words, the likelier first: the whole turn's `text` with it, and its `entities`."""


def question(readings: Readings, key: str = WHICH, expects: str = "choice") -> Question:
    return Question(key, f"{capitalised(', or '.join(readings))}?", expects, list(readings))


def place_of(readings: Readings, frames: Sequence[Frame]) -> int:
    """Which of the requests holds the word."""
    differs_at = Prefix.similarity(*(reading["text"] for reading in readings.values()))
    return next((number for number, frame in enumerate(frames) if differs_at < frame.end), len(frames) - 1)


def heard_with(readings: Readings, word: str) -> Heard:
    return Heard.from_entities(readings[word]["text"], readings[word]["entities"])
