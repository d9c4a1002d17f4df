"""The value of a slot that gives a length of time."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.lengths import ROUNDS
from assistant.language.marks import Span
from assistant.language.matches import Sentence, longest


def length_in(sentence: Sentence, span: Span) -> dict[str, Any] | None:
    """As a `Length`, or None if the words give none."""
    near = [m for m in sentence.matches if m.start < span.end and span.start < m.end]
    if until := next((m.value for m in near if m.kind == "until"), None):
        return {"parts": [], "until": until}
    parts = []
    for match in longest(m for m in near if m.kind == "duration"):
        count = next((word.low for word in sentence.words[match.start : match.end] if word.kind), "1")
        parts.append([count, 0 if match.value == ROUNDS else int(match.value)])
    return {"parts": parts} if parts else None
