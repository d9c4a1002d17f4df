"""Conditions that the DM gives and lifts: the game's, those that every game knows, and any of the DM's own."""

from __future__ import annotations

from rapidfuzz import fuzz

from assistant.games.common.edits import apply_edits
from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Sheet,
    actors,
    by_verb,
    circumstances,
    length,
    listed,
    move,
    summed_up,
    terms,
    turns,
)
from assistant.games.kit.circumstances import as_state
from assistant.games.kit.fields import denied, spare, unclaimed
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import FLED, GONE, MAX_NAME
from assistant.games.kit.timers import start_timer, timers
from assistant.games.kit.wording import capitalised, joined

DOWN, EVERYTHING, COVER = "down", "everything", " cover"
_ALIKE = 85  # out of 100: "fever" is "feverish"


class Conditions(Request):
    who: list[str] = actors("Who is that?")
    verb: str | None = by_verb({"condition": "gains", "lift": "loses"})
    referred: list[str] = terms("person", role="who")  # how: by "name", as "she"...
    gained: list[str] = terms("condition", role="condition")
    lost: list[str] = unclaimed(terms("ends_condition", role="condition"))
    states: list[str] = unclaimed(terms("state", role="condition"))
    negated: list[str] = unclaimed(denied(terms("condition", "state", role="condition")))
    own: list[str] = spare("condition")
    length: Length | None = length()
    until: list[str] = spare("time")  # an end that no clock can tell: "until he rests"

    @property
    def named(self) -> list[str]:
        return list(dict.fromkeys(each.lower() for each in (*self.gained, *self.states, *self.own)))

    @property
    def starting(self) -> list[str]:
        return [] if self.verb == "loses" else self.named

    @property
    def ending(self) -> list[str]:
        return [*self.lost, *self.negated, *(self.named if self.verb == "loses" else [])]

    def completed(self, scene: AnyScene) -> Conditions:
        """With none named, it is the only one that they have which ends. Words that fit none may mean that one too."""
        if self.verb != "loses" or len(self.ending) > len(self.own):
            return self
        sheets = [scene.sheet(name) for name in self.who]
        held = {label for sheet in sheets for label in _lost(scene, sheet, [EVERYTHING])}
        if len(held) != 1 or held & {EVERYTHING, "dead"}:
            return self
        only = self.copy(update={"own": list(held)})
        if not self.own:
            return only
        if any(held.intersection(_lost(scene, sheet, self.ending)) for sheet in sheets):
            return self
        if scene.need("lifted", f"{capitalised(only.describe(''))}?", "yes"):
            return only
        raise Refusal("All right. Nothing has changed.")

    def describe(self, title: str) -> str:
        state = _state(self.starting, self.ending[:1] if self.lost else self.ending)
        return f"mark {listed(self.who)} as {state}" + (f" for {self.length}" if self.length else "")


def _state(gained: list[str], lost: list[str]) -> str:
    freed = {FLED: "back in the fight", EVERYTHING: "clear of all conditions"}
    gains = ("out of the fight" if label == FLED else as_state(label) for label in gained)
    return listed([*gains, *(freed.get(label, f"no longer {as_state(label)}") for label in lost)])


@move("edit", "a condition", verbs=["condition", "lift"], says="{who} is no longer prone", by="dm")
def condition(scene: AnyScene, request: Conditions) -> None:
    if not (request.starting or request.ending):
        raise Refusal("Which condition? Say it like 'she is stunned', or 'mark him as seasick' for one of your own.")
    if any(len(label) > MAX_NAME or not label.isprintable() for label in request.starting):
        raise Refusal("That is too long for a condition. Give it a word or two, and put the rest in a note.")
    if request.length and request.length.parts and not request.starting:
        raise Refusal("I can time a condition that starts, like 'she is stunned for two rounds', not one that ends.")
    # What was set to end a condition that has since gone would otherwise end this one.
    timers(scene)
    circumstances.prune(scene)
    with summed_up(scene) as summary:
        for sheet in map(scene.sheet, request.who):
            gained = [_meant(label, sheet) for label in request.starting]
            if "dead" in gained and sheet.side == "party" and sheet.alive:
                _confirm_death(scene, request, sheet.name)
            lost = _lost(scene, sheet, request.ending)
            _change(scene, request, sheet.name, gained, lost)
            if not request.length:
                summary.outcomes[sheet.name] = f"are {_state(gained, lost)}"


def _meant(label: str, sheet: Sheet) -> str:
    return label if label != DOWN else "dead" if sheet.side == "foes" else "unconscious"


def _confirm_death(scene: AnyScene, request: Conditions, name: str) -> None:
    plain = "dead" in request.gained and (request.verb is None or request.referred == ["name"])
    if not plain and not scene.need(f"death of {name}", f"Is {name} dead?", "yes"):
        raise Refusal(f"Then {name} stays as before, and nothing has changed.")


def _lost(scene: AnyScene, sheet: Sheet, ending: list[str]) -> list[str]:
    """Those that they have, of all that the words could mean. With none, the first."""
    held = [*sheet.conditions, *circumstances.on(scene, sheet.name)]
    if EVERYTHING in ending:
        return [label for label in held if label not in GONE] or [EVERYTHING]
    ending = [each for label in ending for each in (("prone", "unconscious") if label == DOWN else (label,))]
    exact = [label for label in held if label in ending]
    alike = [label for label in held if any(_alike(label, said) for said in ending)]
    return exact or alike or ending[:1]


def _alike(held: str, said: str) -> bool:
    if held.endswith(COVER) and said.endswith(COVER):
        return True
    return held != "dead" and len(said) > 3 and fuzz.ratio(said, held[: len(said) + 1]) >= _ALIKE


def _change(scene: AnyScene, request: Conditions, name: str, gained: list[str], lost: list[str]) -> None:
    passing, span = scene.game.order.circumstances, request.length
    elapsed = span.rolled(scene) if span and span.parts else None
    lasting = f" for {elapsed}" if elapsed else f" {span.ending(scene.sheet(name).his)}" if span and gained else ""
    verb = "has" if (gained, lost) == (["surrendered"], []) else "is"
    headline = joined(f"{name} {verb} {_state(gained, lost)}{lasting}.", "Tell me when it ends." * bool(request.until))
    kept = [label for label in scene.sheet(name).conditions if label not in lost]
    apply_edits(scene, name, {"conditions": [*kept, *(label for label in gained if label not in passing)]}, headline)
    replaced = [label for label in circumstances.on(scene, name) if any(_alike(label, new) for new in gained)]
    circumstances.end(scene, name, *lost, *replaced)
    for label in gained:
        if label in passing:
            circumstances.put(scene, name, label, until="" if span else passing[label])
        if elapsed:
            start_timer(scene, rounds=elapsed.rounds, seconds=elapsed.seconds, who=name, condition=label)
        elif span:
            circumstances.lasts(scene, name, label, span.until, span.whose)
    if FLED in lost:
        turns.join(scene, [name])
    scene.game.order.condition_changes(scene, name, gained, lost)
    scene.order_moved |= any(label in GONE for label in (*gained, *lost))
