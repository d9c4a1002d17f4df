"""How long something takes: "three rounds", "an hour and a half", "1d4 minutes"."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.errors import Refusal
from assistant.games.kit.scene import Scene
from assistant.games.kit.sheet import Model
from assistant.games.kit.timers import in_words
from assistant.games.kit.wording import counted, listed

ROUNDS = "rounds"  # the value of a `duration` that is counted in rounds; any other is its seconds
MAX_SECONDS = 3650 * 86400


class Elapsed(NamedTuple):
    rounds: int
    seconds: int

    def in_seconds(self, scene: Scene[Any, Any]) -> int:
        return self.rounds * scene.game.round_seconds + self.seconds

    def __str__(self) -> str:
        return listed(filter(None, [counted(self.rounds, "round") if self.rounds else "", in_words(self.seconds)]))


def _summed(counts: list[tuple[int, int]]) -> Elapsed:
    return Elapsed(sum(n for n, unit in counts if not unit), sum(n * unit for n, unit in counts))


class Length(Model):
    parts: list[tuple[str, int]]  # (a number or dice, the unit's seconds or 0 for rounds)
    until: str = ""  # the value of an `until` phrase, in place of parts: see circumstances.Ending
    whose: str = ""  # turn, if another's

    def __str__(self) -> str:
        if self.until:
            return "the rest of the fight" if self.until == "fight" else str(Elapsed(self._rounds_until, 0))
        if all(count.isdigit() for count, _ in self.parts):
            return str(_summed([(int(count), unit) for count, unit in self.parts])) or "no time"
        return listed(
            str(Elapsed(int(count) * (not unit), int(count) * unit)) or "no time"
            if count.isdigit()
            else f"{count} {in_words(unit).removeprefix('1 ') or 'round'}s"
            for count, unit in self.parts
        )

    @property
    def _rounds_until(self) -> int:
        return 2 if self.until == "next round" else 1

    def ending(self, his: str) -> str:
        """As in "until the end of the round"."""
        whose = f"{self.whose}'s" if self.whose else his
        if self.until == "pause":
            return f"until {whose} next turn"
        return f"until the end of {whose if self.until.endswith('turn') else 'the'} {self.until}"

    def rolled(self, scene: Scene[Any, Any]) -> Elapsed:
        if self.until not in ("", "fight"):
            return Elapsed(self._rounds_until, 0)
        counts = [
            (int(count) if count.isdigit() else max(1, scene.dice.total(count, "duration").total), unit)
            for count, unit in self.parts
        ]
        elapsed = _summed(counts)
        if not 0 < elapsed.in_seconds(scene) <= MAX_SECONDS:
            raise Refusal("I keep time from one round up to ten years, and only forwards. 'Undo' takes it back.")
        return elapsed
