"""Conditions that the DM gives and lifts."""

from __future__ import annotations

from typing import Any

from assistant.games.common.editing import apply_edits
from assistant.games.kit import Mention, Refusal, Request, Said, Scene, listed, move, reads, victims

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
        gained += [word.low for word in said.words if word.plain and word.low not in ("mark", "tag", "flag")][-1:]
    return list(dict.fromkeys(gained)) or None


def _read_lost(said: Said, _: AnyScene) -> list[str] | None:
    lost = [m.value for m in _conditions(said) if _is_lifted(said, m)] + [m.value for m in said.take("ends_condition")]
    return list(dict.fromkeys(lost)) or None


class Conditions(Request):
    who: list[str] = victims()
    gained: list[str] = reads(_read_gained, "condition", "dies", "new_condition", default=[])
    lost: list[str] = reads(_read_lost, "condition", "lifted", "ends_condition", default=[])

    @property
    def state(self) -> str:
        return listed([*self.gained, *(f"no longer {name}" for name in self.lost)])

    def describe(self, title: str) -> str:
        return f"mark {listed(self.who)} as {self.state}"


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
    for name in request.who:
        held = [each for each in scene.sheet(name).conditions if each not in request.lost]
        apply_edits(scene, name, {"conditions": [*held, *request.gained]}, f"{name} is {request.state}.")
