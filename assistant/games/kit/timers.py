"""What runs out as rounds and minutes go by. Every game's clock drives the same timers."""

from __future__ import annotations

from typing import Any

from assistant.errors import Refusal
from assistant.games.kit import circumstances
from assistant.games.kit.scene import Scene
from assistant.games.kit.sheet import Model
from assistant.games.kit.telling import Told
from assistant.games.kit.wording import capitalised, counted, in_units

MAX_TIMERS = 100
MAX_REMINDED = 3  # at a round's end
_WEEK = 7 * 86400
_UNITS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "minute": 60, "second": 1}


class Timer(Model):
    label: str  # what happens when it runs out: "the torch burns out"
    seconds: int  # left
    in_rounds: bool  # how it was given, and so how it is told
    who: str = ""
    condition: str = ""  # lifted from `who` when it runs out
    public: bool = False  # players may know of it
    secret: bool = False  # set behind the screen, so never said aloud
    set_for: int = 0  # its seconds at the start


class Timers(Model):
    running: list[Timer] = []
    rounds: int = 0


def running(scene: Scene[Any, Any]) -> list[Timer]:
    """Without those whose condition has already gone some other way. It changes nothing, so a look may call it."""
    return [
        timer
        for timer in scene.records.open("timers", Timers).running
        if not timer.condition or circumstances.holds(scene, timer.who, timer.condition)
    ]


def untimed(scene: Scene[Any, Any], condition: str) -> list[str]:
    """Those who have that condition, and were given no length for it."""
    timed = {timer.who for timer in running(scene) if timer.condition == condition}
    timed |= {name for name, label, _ in circumstances.endings(scene) if label == condition}
    return [sheet.name for sheet in scene.having(condition) if sheet.name not in timed]


def timers(scene: Scene[Any, Any]) -> Timers:
    """The record, to change."""
    record = scene.records.open("timers", Timers)
    record.running = running(scene)
    return record


def start_timer(
    scene: Scene[Any, Any],
    label: str = "",
    *,
    rounds: int = 0,
    minutes: int = 0,
    seconds: int = 0,
    who: str = "",
    condition: str = "",
    public: bool = False,
) -> Timer:
    """When it runs out, `condition` is lifted from `who` (give it to them first), or else `label` is announced.

    It replaces one of the same description. Players see those that are `public`, and the party's conditions.
    """
    record = timers(scene)
    record.running = [t for t in record.running if (t.label, t.who, t.condition) != (label, who, condition)]
    if len(record.running) >= MAX_TIMERS:
        raise Refusal(f"{MAX_TIMERS} timers are running, which is my limit. Cancel one first.")
    timer = Timer(
        label=label,
        seconds=rounds * scene.game.round_seconds + minutes * 60 + seconds,
        in_rounds=not (minutes or seconds),
        who=who,
        condition=condition,
        public=(public or bool(condition and scene.sheet(who).side == "party")) and not scene.secret,
        secret=scene.secret,
    )
    timer.set_for = timer.seconds
    record.running.append(timer)
    return timer


def pass_time(scene: Scene[Any, Any], *, rounds: int = 0, minutes: int = 0, seconds: int = 0) -> None:
    """Run the timers down, and tell of those that end. Call it after telling the move's own ruling."""
    elapsed = rounds * scene.game.round_seconds + minutes * 60 + seconds
    scene.game.order.time_passes(scene, elapsed)
    if minutes * 60 + seconds > scene.game.round_seconds:
        circumstances.expire(scene, *circumstances.BRIEF)
    record = timers(scene)
    record.rounds += rounds
    for timer in record.running:
        timer.seconds -= elapsed
    ended = sorted((timer for timer in record.running if timer.seconds <= 0), key=lambda timer: timer.seconds)
    record.running = [timer for timer in record.running if timer.seconds > 0]
    for timer in ended:
        _end(scene, timer)
    counting = sorted((t for t in record.running if t.in_rounds and not t.secret), key=lambda timer: timer.seconds)
    for timer in counting[:MAX_REMINDED] if rounds and not scene.hurrying else []:
        remind_of(scene, timer, aloud=timer.public)


def _end(scene: Scene[Any, Any], timer: Timer) -> None:
    if timer.condition:
        circumstances.end(scene, timer.who, timer.condition)
        text = circumstances.no_longer([timer.who], timer.condition)
    else:
        text = f"Time is up. {capitalised(timer.label)}."
    private = timer.secret or not (timer.public or timer.condition)
    scene.tell(None, text, private=private)
    if private:  # the DM asked to be told, so a reminder is said aloud unless it was set in secret
        scene.told[-1].for_table = Told(None, "", speech="A timer has run out." if timer.secret else text)


def remind_of(scene: Scene[Any, Any], timer: Timer, *, aloud: bool) -> None:
    left = time_left(scene, timer)
    text = f"{capitalised(subject(timer))}{f', with {left} to go' if timer.condition else f' in {left}'}."
    scene.tell(None, text, speech="" if aloud else " ", private=not timer.public)


def subject(timer: Timer) -> str:
    return f"{timer.who} is {circumstances.as_state(timer.condition)}" if timer.condition else timer.label


def time_left(scene: Scene[Any, Any], timer: Timer) -> str:
    if timer.in_rounds:
        return counted(-(-timer.seconds // scene.game.round_seconds), "round")
    return in_words(-(-timer.seconds // 60) * 60 if timer.seconds > 300 else timer.seconds)


def in_words(seconds: int) -> str:
    """As in "1 hour and 10 minutes"."""
    return counted(seconds // _WEEK, "week") if seconds and not seconds % _WEEK else in_units(seconds, _UNITS)
