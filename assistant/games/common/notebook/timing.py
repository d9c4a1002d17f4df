"""The DM's own timers and reminders: setting, reading and cancelling them."""

from __future__ import annotations

from typing import Any

from assistant.games.common.notebook.lengths import ROUNDS, Length, durations, length, length_of
from assistant.games.common.keywords import best_matches, keywords
from assistant.games.kit.old import Mention, Panel, Refusal, Request, Said, Scene, counted, listed, move, reads
from assistant.games.kit.timers import Timer, remind_of, running, start_timer, subject, time_left, timers
from assistant.games.kit.wording import capitalised

AnyScene = Scene[Any, Any]
MAX_LABEL = 200
UNNAMED = "the timer runs out"
_FILLERS = {"okay", "ok", "so", "and", "then", "now", "well", "right", "please", "secretly", "also", "henchman", ","}
_AUXILIARIES = {"will", "'ll", "only", "should", "is", "going", "to", "now", "still", "can", "that", "which", ","}
_TIMER_TALK = {"set", "start", "put", "give", "me", "a", "an", "for", "on", "of", "called", "until", "up", "i", "need"}
_TIMER_TALK |= {"can", "could", "you", ":", ".", "?", "!"}


def _trimmed(said: Said, start: int, end: int, idle: set[str]) -> str:
    while start < end and said.low(start) in idle:
        start += 1
    while start < end and said.low(end - 1) in idle:
        end -= 1
    text = said.written(start, end)
    return text[0].lower() + text[1:] if said.low(start) in ("the", "a", "an", "his", "her") and text else text


def _read_event(said: Said, scene: AnyScene) -> str | None:
    """What will be announced: "the torch burns out", for "the torch burns for an hour"."""
    verb, runs = said.verb, durations(said)
    if not (verb and runs and verb.kind in ("goes_on", "timer_word", "due_in")):
        return None
    first, last = runs[0][0].start, runs[0][-1].end
    said.use(*(m for m in said.mentions if said.in_core(m) and m.kind != "duration"))
    if verb.kind == "timer_word":
        after = _trimmed(said, max(last, verb.end), said.core[1], _TIMER_TALK | _FILLERS)
        between = _trimmed(said, verb.end, first, _TIMER_TALK) or _trimmed(said, last, verb.start, _TIMER_TALK)
        name = after or between or _trimmed(said, said.core[0], min(first, verb.start), _TIMER_TALK | _FILLERS)
        return f"the timer for {name} runs out" if name else None
    start = next(i for i in range(verb.start + 1) if said.words[i].piece == said.piece_of(verb))
    if verb.kind == "due_in":
        idle = _FILLERS | {".", "!"}
        return _trimmed(said, start, verb.start, idle) or _trimmed(said, last, len(said.words), idle) or None
    name = _trimmed(said, start, verb.start, _FILLERS | _AUXILIARIES)
    if name.lower() in ("", "it", "this"):  # "he lights a candle, it burns for an hour"
        nouns = [word.low for word in said.words[:start] if word.low.isalpha()]
        name = f"the {nouns[-1]}" if nouns else ""
    if any(m.names and m.end == verb.start for m in said.find("person")):
        scene.doubt()
    ending = {"burns": "burn out", "lasts": "end"}[verb.value].split()
    ending[0] += "" if name.endswith("s") and not said.low(verb.start).endswith("s") else "s"
    return f"{name} {' '.join(ending)}" if name else None


class Timing(Request):
    length: Length = length("For how long?")
    event: str = reads(_read_event, default=UNNAMED)

    def describe(self, title: str) -> str:
        return f"start a timer: {self.event} in {self.length}"


@move(
    "time",
    "a timer",
    called_by=["timer_word+duration", "goes_on+duration", "due_in+duration"],
    says="the torch burns for an hour",
    by="dm",
    overheard=False,
)
def timer(scene: AnyScene, request: Timing) -> None:
    event = request.event
    if event == UNNAMED:  # or the second would replace the first
        taken = {each.label for each in running(scene)}
        event = next(e for e in (event, *(f"timer {n + 2} runs out" for n in range(len(taken)))) if e not in taken)
    started = _start(scene, event, request.length, public=True)
    scene.tell(_ruling(started), f"{capitalised(event)} in {time_left(scene, started)}.")


def _start(scene: AnyScene, event: str, lasting: Length, *, public: bool) -> Timer:
    if len(event) > MAX_LABEL:
        raise Refusal(f"A timer's wording can be {MAX_LABEL} characters at most. Put the rest in a note.")
    rounds, seconds = lasting.rolled(scene)
    return start_timer(scene, " ".join(event.split()), rounds=rounds, seconds=seconds, public=public)


def _ruling(started: Timer) -> dict[str, Any]:
    return {"kind": "timer", "seconds": started.seconds}


def _due(said: Said) -> list[Mention]:
    """The words that say when: those next to "remind me", or else the last, since the reminder may hold a time too."""
    runs = [run for run in durations(said) if said.before(run[0]) in (["in"], ["after"])]
    runs += [[Mention("duration", ROUNDS, m.start, m.end)] for m in said.find("next_round")]
    runs.sort(key=lambda run: run[0].start)
    near = [run for run in runs if said.verb and run[0].start <= said.verb.end + 1]
    return (near or runs[::-1] or [[]])[0]


def _read_reminder(said: Said, _: AnyScene) -> str | None:
    if not (said.verb and said.verb.kind == "remind_me" and (due := _due(said))):
        return None
    leads = {"that", "to", "about", "of", "from", "now", "time", ",", ":", "please", ".", "?", "!", "--"}
    if due[0].start <= said.verb.end + 1:
        return _trimmed(said, max(due[-1].end, said.verb.end), len(said.words), leads) or None
    end = due[0].start - (said.before(due[0]) in (["in"], ["after"]))
    rest = _trimmed(said, due[-1].end, len(said.words), leads)
    return " ".join(filter(None, [_trimmed(said, said.verb.end, end, leads), rest])) or None


class Reminder(Request):
    length: Length = reads(
        lambda said, _: length_of(said, due) if (due := _due(said)) else None,
        "duration",
        question="In how long?",
        expects="duration",
    )
    event: str = reads(_read_reminder, default="your reminder is due")


@move(
    "time",
    "a reminder",
    called_by=["remind_me+due_in+duration", "remind_me+next_round"],
    says="remind me in two rounds that the ceiling falls",
    by="dm",
    dictated=True,
    overheard=False,
)
def reminder(scene: AnyScene, request: Reminder) -> None:
    for earlier in running(scene):
        if earlier.label == request.event and not earlier.public:
            scene.remind(f"That replaces the one due in {time_left(scene, earlier)}.", private=True)
    started = _start(scene, request.event, request.length, public=False)
    promise = f"I'll remind you in {time_left(scene, started)}"
    scene.tell(_ruling(started), f"{promise}: {started.label}.", speech=f"{promise}.", private=True)


def visible(scene: AnyScene) -> list[Timer]:
    """The soonest first."""
    return sorted((t for t in running(scene) if t.public or scene.role == "dm"), key=lambda t: t.seconds)


def timer_panels(scene: AnyScene) -> list[Panel]:
    panels = []
    for title, public in (("Running", True), ("Behind the screen", False)):
        rows = [[capitalised(subject(t)), time_left(scene, t)] for t in visible(scene) if t.public == public]
        panels += [Panel(title, ["What", "Time left"], rows, public=public)] * bool(rows)
    return panels


def _read_keywords(said: Said, _: AnyScene) -> list[str]:
    """What the timer is called: the words that are no part of the request itself."""
    cues = [m for m in said.find("whats_running", "time_left", "timer_word", "calls_off") if m.value != "out"]
    asking = {i for m in cues for i in range(m.start, m.end)}
    said.use(*said.mentions)
    words = keywords(" ".join(word.low for i, word in enumerate(said.words) if i not in asking))
    return [word for word in words if word not in _FILLERS | _TIMER_TALK | {"all", "every", "out", "last"}]


class Timed(Request):
    about: list[str] = reads(_read_keywords, default=[])
    every: bool = reads(
        lambda said, _: any(word.low in ("all", "every", "timers", "reminders") for word in said.words), default=False
    )


@move(
    "time",
    "a look at the timers",
    called_by=["whats_running", "time_left", "timer_word"],
    says="what's running?",
    by="anyone",
    looks=True,
    overheard=False,
)
def whats_running(scene: AnyScene, request: Timed) -> None:
    tell_timers(scene, best_matches(request.about, visible(scene), subject) or visible(scene))


def tell_timers(scene: AnyScene, shown: list[Timer]) -> None:
    if not shown:
        scene.tell({"kind": "timers"}, "No timer is running.")
        return
    count = f"{counted(len(shown), 'timer')} running."
    scene.tell({"kind": "timers"}, count, private=not all(each.public for each in shown))
    for each in shown:
        remind_of(scene, each, aloud=each.public)


@move(
    "time",
    "cancelling a timer",
    called_by=["calls_off+timer_word", "calls_off=out"],
    says="cancel the torch timer",
    by="dm",
    overheard=False,
)
def cancel_timer(scene: AnyScene, request: Timed) -> None:
    record = timers(scene)
    found = best_matches(request.about, record.running, subject) if request.about else record.running
    if not found:
        raise Refusal(f"No {'such ' * bool(record.running)}timer is running. Say 'what's running?' to see them.")
    if not request.every:
        found = [scene.pick("timer", "Which one", {subject(each): each for each in found})]
    record.running = [each for each in record.running if each not in found]
    scene.tell(
        {"kind": "timer"},
        f"Cancelled: {listed(repr(subject(each)) for each in found)}.",
        " ".join(f"{each.who} stays {each.condition} until you say otherwise." for each in found if each.condition),
        speech="Cancelled.",
        private=not all(each.public for each in found),
    )
