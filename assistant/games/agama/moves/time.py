"""Stretches of time, as requests give them."""

from __future__ import annotations

from assistant.games.agama.engine.tables import DAY, HOUR, MINUTE, ROUND_SECONDS, WEEK
from assistant.games.agama.state import Play
from assistant.games.common import clock
from assistant.games.kit import Length, Request, counted, length, listed, move
from assistant.games.kit.released import released

_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE, "round": ROUND_SECONDS}


def span(seconds: int) -> str:
    """As in "1 hour and 30 minutes"."""
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts) or "no time"


class Lasting(Request):
    length: Length | None = length()

    _upgrade = released(seconds=lambda seconds: {"length": {"parts": [(str(seconds), 1)]}} if seconds else {})

    def seconds(self, scene: Play) -> int:
        """0 if no time was given."""
        if not self.length:
            return 0
        rounds, seconds = self.length.rolled(scene)
        return rounds * ROUND_SECONDS + seconds

    def describe(self, title: str) -> str:
        return f"let {self.length or 'some time'} pass"


@move("time", "time passing", says="a minute passes", by="dm", overheard=False)
def time_passes(scene: Play, request: Lasting) -> None:
    """The shared move, for a request that may be an older journal's."""
    clock.time_passes(scene, clock.Waiting(length=request.length or scene.need("length", "How long passes?", "length")))
