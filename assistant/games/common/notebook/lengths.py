"""How long something takes, as it was said: "three rounds", "an hour and a half", "1d4 minutes"."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.games.kit.lengths import ROUNDS, Elapsed, Length
from assistant.games.kit.old import Mention, Model, Refusal, Said, Scene, counted, listed, reads
from assistant.games.kit.timers import in_words

__all__ = ["ROUNDS", "Elapsed", "Length"]
_UNITS = {"rounds", "minutes", "hours", "days"}


def durations(said: Said) -> list[list[Mention]]:
    """Each length of time, whose parts are side by side: "an hour and ten minutes"."""
    runs: list[list[Mention]] = []
    for mention in said.find("duration"):
        if runs and mention.start < runs[-1][-1].end:
            continue
        if runs and {said.low(i) for i in range(runs[-1][-1].end, mention.start)} <= {"and"}:
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def length_of(said: Said, run: list[Mention]) -> dict[str, Any]:
    if said.before(run[0]) == ["minus"]:
        raise Refusal("Time only goes forwards. 'Undo' takes it back.")
    parts = []
    for mention in said.use(*run):
        count = next((str(inner.value) for inner in said.inside(mention, "number", "dice")), "1")
        parts.append((count, 0 if mention.value == ROUNDS else int(mention.value)))
    return Length(parts=parts).dump()


def _read_length(said: Said, scene: Scene[Any, Any]) -> dict[str, Any] | None:
    options = {said.written(run[0].start, run[-1].end): run for run in durations(said)}
    if not options and any(word.low in _UNITS for word in said.words[said.core[0] : said.core[1]]):
        raise Refusal("For how long? Say it again with a whole number or dice, such as '90 minutes' or '1d4 rounds'.")
    return length_of(said, scene.pick("length", "Which do you mean", options)) if options else None


def length(question: str = "") -> Any:
    """A request's field for a Length."""
    return reads(_read_length, "duration", question=question, expects="duration")
