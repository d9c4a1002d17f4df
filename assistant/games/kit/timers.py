"""What runs out as rounds and minutes go by. Every game's clock drives the same timers."""

from __future__ import annotations

from typing import Any

from assistant.errors import Refusal
from assistant.games.kit.scene import Scene
from assistant.games.kit.sheet import Model
from assistant.games.kit.wording import capitalised

MAX_TIMERS = 100


class Timer(Model):
    label: str
    seconds: int  # left
    in_rounds: bool  # how it was given, and so how it is told
    who: str = ""
    condition: str = ""  # lifted from `who` when it runs out


class Timers(Model):
    running: list[Timer] = []
    rounds: int = 0


def timers(scene: Scene[Any, Any]) -> Timers:
    """Without those whose condition has already gone some other way."""
    record = scene.records.open("timers", Timers)
    record.running = [
        timer
        for timer in record.running
        if not timer.condition or (scene.knows(timer.who) and scene.sheet(timer.who).has(timer.condition))
    ]
    return record


def start_timer(
    scene: Scene[Any, Any], label: str = "", *, rounds: int = 0, minutes: int = 0, who: str = "", condition: str = ""
) -> None:
    """When it runs out, `condition` is lifted from `who` (give it to them first), or else `label` is announced."""
    record = timers(scene)
    record.running = [t for t in record.running if (t.label, t.who, t.condition) != (label, who, condition)]
    if len(record.running) >= MAX_TIMERS:
        raise Refusal(f"{MAX_TIMERS} timers are running, which is my limit. Cancel one first.")
    seconds = rounds * scene.game.round_seconds + minutes * 60
    record.running.append(Timer(label=label, seconds=seconds, in_rounds=not minutes, who=who, condition=condition))


def pass_time(scene: Scene[Any, Any], *, rounds: int = 0, minutes: int = 0) -> None:
    """Run the timers down, and tell of those that end. Call it after telling the move's own ruling."""
    record = timers(scene)
    record.rounds += rounds
    for timer in record.running:
        timer.seconds -= rounds * scene.game.round_seconds + minutes * 60
    ended = sorted((timer for timer in record.running if timer.seconds <= 0), key=lambda timer: timer.seconds)
    record.running = [timer for timer in record.running if timer.seconds > 0]
    for timer in ended:
        if timer.condition:
            scene.sheet(timer.who).lose(timer.condition)
            scene.remind(f"{timer.who} is no longer {timer.condition}.")
        else:
            scene.remind(f"Time is up. {capitalised(timer.label)}.", private=True)
