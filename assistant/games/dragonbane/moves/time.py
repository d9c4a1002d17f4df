"""Stretches and shifts going by."""

from __future__ import annotations

from assistant.games.common import clock
from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Length, Request, Why, counted, length, move, turns
from assistant.games.kit.released import released
from assistant.games.kit.wording import capitalised, in_units


class Time(Request):
    length: Length = length()

    _upgrade = released(minutes=lambda minutes: {"length": {"parts": [(str(minutes), 60)]}})

    def completed(self, scene: Play) -> Time:
        return self if self.length else Time(length=scene.need("length", "How long passes?", "length"))

    def describe(self, title: str) -> str:
        return f"let {self.length} pass"


def _hours(minutes: int) -> str:
    return in_units(minutes, {"hour": 60, "minute": 1})


def _in_words(minutes: int) -> str:
    for unit, size in (
        ("day", 4 * tables.SHIFT_MINUTES),
        ("shift", tables.SHIFT_MINUTES),
        ("hour", 60),
        ("stretch", tables.STRETCH_MINUTES),
    ):
        if minutes % size == 0:
            return counted(minutes // size, unit) if minutes > size else f"one {unit}"
    return _hours(minutes)


@move("time", "time passing", says="a shift passes", by="dm", overheard=False)
def time_passes(scene: Play, request: Time) -> None:
    if any(unit < 60 for _, unit in request.length.parts):
        clock.time_passes(scene, clock.Waiting(length=request.length))
        return
    minutes = request.length.rolled(scene).seconds // 60
    shifts, into = divmod(scene.state.minutes + minutes, tables.SHIFT_MINUTES)
    into *= bool(minutes % tables.SHIFT_MINUTES)  # counting in whole shifts, the next one starts now
    span = _in_words(minutes)
    scene.tell(
        {"kind": "time", "minutes": minutes, "seconds": minutes * 60},
        f"{capitalised(span)} {'pass' if span.endswith('s') else 'passes'}."
        + " Everyone may rest afresh." * bool(shifts),
        f"This shift has {_hours(tables.SHIFT_MINUTES - into)} to run." * bool(into),
        why=[Why("A stretch is 15 minutes and a shift 6 hours. Each new shift allows the short rests again.", "time")],
    )
    turns.let_pass(scene, minutes * 60)
    scene.state.minutes = into
