"""Rounds and minutes going by, for a game with no clock of its own."""

from __future__ import annotations

from typing import Any

from assistant.games.common.notebook.lengths import Elapsed, Length, length
from assistant.games.kit.old import Request, Scene, move, pass_time
from assistant.games.kit.wording import capitalised


class Passing(Request):
    length: Length | None = length()

    def describe(self, title: str) -> str:
        return f"let {self.length} pass" if self.length else "go on to the next round"


@move("time", "the next round", called_by=["next_round", "elapses+duration=rounds"], says="next round", by="dm")
def next_round(scene: Scene[Any, Any], request: Passing) -> None:
    _elapse(scene, request)


@move("time", "time passing", called_by=["elapses+duration"], says="ten minutes pass", by="dm", overheard=False)
def time_passes(scene: Scene[Any, Any], request: Passing) -> None:
    _elapse(scene, request)


def _elapse(scene: Scene[Any, Any], request: Passing) -> None:
    elapsed = request.length.rolled(scene) if request.length else Elapsed(rounds=1, seconds=0)
    if elapsed == (1, 0):
        headline = scene.vary("On to the next round.", "A new round begins.", "The round is over.")
    else:
        single = str(elapsed).startswith("1 ") and " and " not in str(elapsed)
        headline = f"{capitalised(str(elapsed))} {'passes' if single else 'pass'}."
    scene.tell({"kind": "time", "seconds": elapsed.rounds * scene.game.round_seconds + elapsed.seconds}, headline)
    pass_time(scene, rounds=elapsed.rounds, seconds=elapsed.seconds)
    if not elapsed.seconds:
        scene.game.upkeep(scene)
