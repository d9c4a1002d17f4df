"""Rounds and minutes going by, for a game with no clock of its own."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Length, Refusal, Request, Scene, amount, length, move, turns
from assistant.games.kit.lengths import Elapsed
from assistant.games.kit.wording import capitalised

MAX_ROUNDS = 100  # each has its own upkeep, so more than these pass as plain time


class Passing(Request):
    length: Length | None = length()

    def describe(self, title: str) -> str:
        return f"let {self.length} pass" if self.length else "go on to the next round"


class Onward(Passing):
    round: int | None = amount(role="goal")


class Waiting(Passing):
    length: Length = length("How long passes?")


@move("time", "the next round", says="next round", by="dm")
def next_round(scene: Scene[Any, Any], request: Onward) -> None:
    now = turns.round_of(scene)
    if request.length:
        _elapse(scene, request.length.rolled(scene))
    elif now and request.round is not None and request.round < now:
        raise Refusal(f"It is already round {now}. 'Undo' goes back.")
    elif now and (turns.just_rolled(scene) or request.round == now):
        if not scene.told:
            scene.tell({"kind": "time", "seconds": 0, "round": now}, f"It is round {now}.")
        scene.order_moved = True
    else:
        _elapse(scene, Elapsed(request.round - now if now and request.round else 1, 0))


@move("time", "time passing", says="ten minutes pass", by="dm", overheard=False)
def time_passes(scene: Scene[Any, Any], request: Waiting) -> None:
    _elapse(scene, request.length.rolled(scene))


def _elapse(scene: Scene[Any, Any], elapsed: Elapsed) -> None:
    seconds = elapsed.in_seconds(scene)
    by_rounds = not elapsed.seconds and elapsed.rounds <= MAX_ROUNDS
    number = turns.round_of(scene) + elapsed.rounds if by_rounds and turns.round_of(scene) else None
    if elapsed == (1, 0):
        headline = f"Round {number}." if number else scene.vary("On to the next round.", "A new round begins.")
    else:
        single = str(elapsed).startswith("1 ") and " and " not in str(elapsed)
        headline = f"{capitalised(str(elapsed))} {'passes' if single else 'pass'}."
        headline += f" It is round {number}." if number else ""
    scene.tell({"kind": "time", "seconds": seconds, "round": number}, headline)
    if by_rounds:
        turns.next_round(scene, elapsed.rounds)
        scene.game.upkeep(scene)
    else:
        turns.let_pass(scene, seconds)
