"""How long something takes, as it was said: "three rounds", "an hour and a half", "1d4 minutes"."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.games.kit import Mention, Model, Refusal, Said, Scene, counted, listed, reads
from assistant.games.kit.timers import in_words

ROUNDS = "rounds"  # the value of a `duration` that is counted in rounds; any other is its seconds
_UNITS = {"rounds", "minutes", "hours", "days"}
MAX_SECONDS = 3650 * 86400


class Elapsed(NamedTuple):
    rounds: int
    seconds: int

    def __str__(self) -> str:
        return listed(filter(None, [counted(self.rounds, "round") if self.rounds else "", in_words(self.seconds)]))


class Length(Model):
    parts: list[tuple[str, int]]  # (a number or dice, the unit's seconds or 0 for rounds)

    def __str__(self) -> str:
        return listed(
            str(Elapsed(int(count) * (not unit), int(count) * unit)) or "no time"
            if count.isdigit()
            else f"{count} {in_words(unit).removeprefix('1 ') or 'round'}s"
            for count, unit in self.parts
        )

    def rolled(self, scene: Scene[Any, Any]) -> Elapsed:
        counts = [
            (int(count) if count.isdigit() else max(1, scene.dice.total(count, "duration").total), unit)
            for count, unit in self.parts
        ]
        elapsed = Elapsed(sum(n for n, unit in counts if not unit), sum(n * unit for n, unit in counts))
        if not 0 < elapsed.rounds * scene.game.round_seconds + elapsed.seconds <= MAX_SECONDS:
            raise Refusal("I keep time from one round up to ten years, and only forwards. 'Undo' takes it back.")
        return elapsed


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
