"""Stretches of time, as requests give them."""

from __future__ import annotations

from assistant.games.agama.engine.tables import DAY, HOUR, MINUTE, ROUND_SECONDS, WEEK
from assistant.games.agama.state import Play
from assistant.games.common import clock
from assistant.games.kit import Length, Request, length, move
from assistant.games.kit.released import released
from assistant.games.kit.wording import in_units

_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE, "round": ROUND_SECONDS}


def span(seconds: int) -> str:
    return in_units(seconds, _UNITS) or "no time"


class Lasting(Request):
    length: Length | None = length()

    _upgrade = released(seconds=lambda seconds: {"length": {"parts": [(str(seconds), 1)]}} if seconds else {})

    def seconds(self, scene: Play) -> int:
        """0 if no time was given."""
        return self.length.rolled(scene).in_seconds(scene) if self.length else 0

    def describe(self, title: str) -> str:
        return f"let {self.length or 'some time'} pass"


@move("time", "time passing", says="a minute passes", by="dm", overheard=False)
def time_passes(scene: Play, request: Lasting) -> None:
    """The shared move, for a request that may be an older journal's."""
    clock.time_passes(scene, clock.Waiting(length=request.length or scene.need("length", "How long passes?", "length")))
