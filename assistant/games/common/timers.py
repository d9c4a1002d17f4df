"""The DM's own timers and reminders: setting, lengthening, reading and cancelling them."""

from __future__ import annotations

from typing import Any

from assistant.games.common.keywords import best_matches, keywords
from assistant.games.kit import (
    Length,
    Panel,
    Refusal,
    Request,
    actors,
    circumstances,
    counted,
    flag,
    length,
    listed,
    move,
    terms,
    text,
)
from assistant.games.kit.fields import spare
from assistant.games.kit.lengths import MAX_SECONDS
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.timers import Timer, remind_of, running, start_timer, subject, time_left, timers
from assistant.games.kit.wording import capitalised

MAX_LABEL = 200
UNNAMED = "the timer runs out"


class Timing(Request):
    length: Length = length("For how long?")
    thing: str | None = text("thing")
    endings: list[str] = terms("goes_on")
    nameless: bool = flag("back")
    event: str = UNNAMED

    @property
    def announced(self) -> str:
        """As in "the torch burns out", for "the torch burns for an hour"."""
        if not self.thing or (self.nameless and len(self.thing.split()) == 1):
            return self.event
        thing = self.thing
        if not self.endings:
            return f"the {thing} timer runs out"
        verb, *rest = self.endings[0].split()
        several = thing.endswith("s") and not thing.endswith(("ss", "us", "is"))
        return " ".join(["the", thing, verb.removesuffix("s") if several else verb, *rest])

    def describe(self, title: str) -> str:
        return f"start a timer: {self.announced} in {self.length}"


@move("time", "a timer", says="the torch burns for an hour", by="dm", overheard=False)
def timer(scene: AnyScene, request: Timing) -> None:
    event = request.announced
    if event == UNNAMED:  # or the second would replace the first
        taken = {each.label for each in running(scene)}
        event = next(e for e in (event, *(f"timer {n + 2} runs out" for n in range(len(taken)))) if e not in taken)
    _tell_due(scene, _start(scene, event, request.length, public=True))


def _start(scene: AnyScene, event: str, lasting: Length, *, public: bool) -> Timer:
    if len(event) > MAX_LABEL:
        raise Refusal(f"A timer's wording can be {MAX_LABEL} characters at most. Put the rest in a note.")
    rounds, seconds = lasting.rolled(scene)
    return start_timer(scene, " ".join(event.split()), rounds=rounds, seconds=seconds, public=public)


def _tell_due(scene: AnyScene, due: Timer) -> None:
    headline = f"{capitalised(subject(due))} {'for' if due.condition else 'in'} {time_left(scene, due)}."
    ruling = {"kind": "timer", "seconds": due.seconds}
    scene.tell(ruling, headline, speech="" if due.public else "Done.", private=not due.public)


class Reminder(Request):
    length: Length | None = length()
    event: str = text("text", default="your reminder is due")
    when: list[str] = spare("time")  # that no clock can tell: "at dawn"

    def describe(self, title: str) -> str:
        return f"remind you{f' in {self.length}' if self.length else ''}: {self.event}"


@move("time", "a reminder", says="remind me in two rounds that the ceiling falls", by="dm", overheard=False)
def reminder(scene: AnyScene, request: Reminder) -> None:
    if not request.length or request.length.until == "fight":
        note = scene.game.moves["note"]
        when = f" ({listed(request.when)})" if request.when else " (after the fight)" if request.length else ""
        note(scene, note.request(text=f"{request.event}{when}"))
        scene.remind("With no time to count down, that is in your notes.", private=True)
        return
    for earlier in running(scene):
        if earlier.label == request.event and not earlier.public:
            scene.remind(f"That replaces the one due in {time_left(scene, earlier)}.", private=True)
    started = _start(scene, request.event, request.length, public=False)
    promise = f"I'll remind you in {time_left(scene, started)}"
    ruling = {"kind": "timer", "seconds": started.seconds}
    scene.tell(ruling, f"{promise}: {started.label}.", speech=f"{promise}.", private=True)


def visible(scene: AnyScene) -> list[Timer]:
    """The soonest first."""
    return sorted((t for t in running(scene) if t.public or scene.role == "dm"), key=lambda t: t.seconds)


def timer_panels(scene: AnyScene) -> list[Panel]:
    panels = []
    for title, public in (("Running", True), ("Behind the screen", False)):
        rows = [[capitalised(subject(t)), time_left(scene, t)] for t in visible(scene) if t.public == public]
        panels += [Panel(title, ["What", "Time left"], rows, public=public)] * bool(rows)
    return panels


class Timed(Request):
    """Which timers are meant."""

    about: list[str] = text("thing", many=True)
    states: list[str] = terms("condition", "state")
    who: list[str] = actors(optional=True)
    every: bool = False

    def among(self, candidates: list[Timer]) -> list[Timer]:
        """All of them, if nothing singles any out."""
        words = keywords(" ".join([*self.about, *self.states]))
        named = best_matches(words, candidates, subject) if words else candidates
        return [each for each in named if each.who in self.who] or named

    def one(self, scene: AnyScene, found: list[Timer]) -> Timer:
        if not found:
            raise Refusal(f"No {'such ' * bool(running(scene))}timer is running. Say 'what's running?' to see them.")
        return scene.pick("timer", "Which one", {subject(each): each for each in found})


@move(
    "time", "a look at the timers", verbs=["timers"], says="what's running?", by="anyone", looks=True, overheard=False
)
def whats_running(scene: AnyScene, request: Timed) -> None:
    endings = [
        f"{name} is {circumstances.as_state(label)} "
        + Length(parts=[], until=ending.until, whose=ending.whose * (ending.whose != name)).ending(
            scene.sheet(name).his
        )
        + "."
        for name, label, ending in circumstances.endings(scene)
        if (name in request.who or not (request.who or request.about))
        and (scene.role == "dm" or scene.sheet(name).side == "party")
    ]
    shown = request.among(visible(scene)) or visible(scene)
    if shown or not endings:
        tell_timers(scene, shown)
    if endings:
        scene.tell(None if shown else {"kind": "timers"}, " ".join(endings), private=scene.role == "dm")


def tell_timers(scene: AnyScene, shown: list[Timer]) -> None:
    if not shown:
        scene.tell({"kind": "timers"}, "No timer is running.")
        return
    count = f"{counted(len(shown), 'timer')} running."
    scene.tell({"kind": "timers"}, count, private=not all(each.public for each in shown))
    for each in shown:
        remind_of(scene, each, aloud=each.public)


class Extension(Timed):
    length: Length = length("By how long?")

    def describe(self, title: str) -> str:
        return f"add {self.length} to the {listed(self.about) or 'timer'}"


@move("time", "more time on a timer", says="add ten minutes to the torch", by="dm", overheard=False)
def extend_timer(scene: AnyScene, request: Extension) -> None:
    found = request.one(scene, request.among(timers(scene).running))
    added = request.length.rolled(scene)
    found.seconds += added.in_seconds(scene)
    found.in_rounds &= not added.seconds
    if found.seconds > MAX_SECONDS:
        raise Refusal("I keep time up to ten years ahead, and that would be longer.")
    _tell_due(scene, found)


class Cancelling(Timed):
    how_many: list[Any] = terms("quantity", role="amount")
    length: Length | None = length()

    def describe(self, title: str) -> str:
        return "cancel all timers" if "all" in self.how_many else " ".join(["cancel the", *self.about, "timer"])


@move("time", "cancelling a timer", says="cancel the torch timer", by="dm", tolerates=["amount"], overheard=False)
def cancel_timer(scene: AnyScene, request: Cancelling) -> None:
    record = timers(scene)
    found = request.among(record.running)
    if request.length:
        said = request.length.rolled(scene).in_seconds(scene)
        found = [each for each in found if said in (each.set_for, each.seconds)]
    if not (found and (request.every or "all" in request.how_many)):
        found = [request.one(scene, found)]
    record.running = [each for each in record.running if each not in found]
    scene.tell(
        {"kind": "timer"},
        f"Cancelled: {listed(repr(subject(each)) for each in found)}.",
        " ".join(f"{each.who} stays {each.condition} until you say otherwise." for each in found if each.condition),
        speech="Cancelled.",
        private=not all(each.public for each in found),
    )
