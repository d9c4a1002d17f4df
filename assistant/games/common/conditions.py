"""Conditions that the DM gives and lifts."""

from __future__ import annotations

from typing import Any

from assistant.games.common.editing import apply_edits
from assistant.games.common.notebook.lengths import Length, length
from assistant.games.kit.old import Mention, Refusal, Request, Said, Scene, listed, move, reads, victims
from assistant.games.kit.sheet import FLED
from assistant.games.kit.timers import start_timer, timers

AnyScene = Scene[Any, Any]
_SCOPE_ENDS = {"but", "now", "just", "only"}


def _is_lifted(said: Said, mention: Mention) -> bool:
    """By a word before it ("no longer stunned or prone"), or right after it ("the blindness wears off")."""
    if mention.denied:
        return True
    for cue in said.find("lifted"):
        between = {said.low(place) for place in range(cue.end, mention.start)}
        if cue.end <= mention.start and not between & (_SCOPE_ENDS | {"is", "'s", "."}):
            return True
        if (
            0 <= cue.start - mention.end <= 2
            and said.low(cue.start) not in ("not", "no", "n't")
            and "," not in said.after(mention)
        ):
            return True
    return False


def _conditions(said: Said) -> list[Mention]:
    return said.use(*(m for m in said.mentions if m.kind == "condition" and not m.aside))


def _read_gained(said: Said, _: AnyScene) -> list[str] | None:
    gained = [m.value for m in _conditions(said) if not _is_lifted(said, m)] + ["dead"] * bool(said.take("dies"))
    if not said.used_any("condition") and said.find("new_condition") and not said.find("lifted"):
        timed = {place for m in said.find("duration") for place in range(m.start, m.end)}
        words = [word.low for place, word in enumerate(said.words) if word.plain and place not in timed]
        gained += [word for word in words if word not in ("mark", "tag", "flag")][-1:]
    return list(dict.fromkeys(gained)) or None


def _read_lost(said: Said, _: AnyScene) -> list[str] | None:
    lost = [m.value for m in _conditions(said) if _is_lifted(said, m)] + [m.value for m in said.take("ends_condition")]
    return list(dict.fromkeys(lost)) or None


class Conditions(Request):
    who: list[str] = victims()
    gained: list[str] = reads(_read_gained, "condition", "dies", "new_condition", default=[])
    lost: list[str] = reads(_read_lost, "condition", "lifted", "ends_condition", default=[])
    length: Length | None = length()

    @property
    def state(self) -> str:
        return listed(
            [*self.gained, *("back in the fight" if name == FLED else f"no longer {name}" for name in self.lost)]
        )

    def describe(self, title: str) -> str:
        return f"mark {listed(self.who)} as {self.state}" + (f" for {self.length}" if self.length else "")


@move(
    "edit",
    "a condition",
    called_by=["condition+becomes", "condition+lifted", "ends_condition", "dies", "new_condition", "condition+person"],
    says="{who} is no longer prone",
    by="dm",
)
def condition(scene: AnyScene, request: Conditions) -> None:
    if not request.state:
        raise Refusal("Which condition? Say it like 'she is stunned', or 'mark him as seasick' for one of your own.")
    if request.length and not request.gained:
        raise Refusal(
            "I can time a condition that starts, like 'she is stunned for two rounds', but not one that ends."
        )
    timers(scene)  # drops the timer of a condition that has gone, which would otherwise end this one
    for name in request.who:
        held = [each for each in scene.sheet(name).conditions if each not in request.lost]
        lasting = request.length.rolled(scene) if request.length else None
        headline = f"{name} is {request.state}{f' for {lasting}' if lasting else ''}."
        apply_edits(scene, name, {"conditions": [*held, *request.gained]}, headline)
        for gained in request.gained:
            if lasting:
                start_timer(scene, rounds=lasting.rounds, seconds=lasting.seconds, who=name, condition=gained)
