"""Changing a sheet by saying so."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pydantic

from assistant.games.common.figures import FIELD, TRAIT, fields_in, label, read_figures
from assistant.games.kit.old import Refusal, Request, Said, Scene, actors, listed, move, reads
from assistant.games.kit.records import differences
from assistant.games.kit.sheet import fault
from assistant.games.kit.wording import capitalised

AnyScene = Scene[Any, Any]


def apply_edits(scene: AnyScene, name: str, fields: Mapping[str, Any], headline: str = "") -> None:
    """Through the game's own `edited`, and tell what changed, with whatever followed from it."""
    old = scene.sheet(name).copy(deep=True)
    try:
        new = old.edited(fields)
    except pydantic.ValidationError as error:
        raise Refusal(f"That won't go on {name}'s sheet ({fault(error)}).") from None
    scene.replace(new)
    changed = [(path, was, now) for path, was, now in differences(old.dump(), new.dump()) if path != "conditions"]
    asked = [f"{label(path)} is now {_shown(new.look_up(path), value)}" for path, value in fields.items()]
    notes = [f"{capitalised(label(path))} was {_shown(was)}." for path, was, _ in changed if path in fields]
    notes += [
        f"That makes {label(path)} {_shown(now)}." for path, _, now in changed if path not in fields and _simple(now)
    ]
    states = [f"now {held}" for held in new.conditions if held not in old.conditions + fields.get("conditions", [])]
    states += [
        f"no longer {held}" for held in old.conditions if held not in new.conditions and "conditions" not in fields
    ]
    scene.tell(
        {"kind": "edit", "who": name},
        (headline or f"{name}'s {listed(asked)}.") + (f" {name} is {listed(states)}." if states else ""),
        " ".join(notes),
        private=new.side == "foes" and not headline,
    )


def _simple(value: Any) -> bool:
    return isinstance(value, int | str)


def _shown(value: Any, fallback: Any = None) -> str:
    value = fallback if value is None else value
    if isinstance(value, list):
        return listed(item["name"] if isinstance(item, dict) and "name" in item else item for item in value) or "none"
    return "updated" if isinstance(value, dict) else "not set" if value in (None, "") else str(value)


def _read_edits(said: Said, scene: AnyScene) -> dict[str, Any] | None:
    figures = read_figures(said, scene) or {}
    if not said.find("set", "amend") and any(said.before(m) in (["plus"], ["minus"]) for m in said.find("number")):
        raise Refusal(
            "Is that a roll, damage, or a new figure? Say 'check', 'takes', 'raise' or 'set', so that I know."
        )
    if cue := next(iter(said.take("played_by")), None):
        end = next((i for i in range(cue.end, len(said.words)) if said.low(i) in (",", ".", "and", "now")), None)
        figures["player"] = said.written(cue.end, end) or scene.need("player", "Who plays them?", "text")
    if not figures and (fields := fields_in(said)):
        path = said.use(fields[0])[0].value
        cleared = any(word.low in ("reset", "clear", "no") for word in said.words)
        figures[path] = 0 if cleared else scene.need("value", f"What should {label(path)} be?", "amount")
    return figures or None


class Edit(Request):
    who: list[str] = actors("Whose sheet?")
    figures: dict[str, Any] = reads(_read_edits, FIELD, TRAIT, "played_by", default={})

    def describe(self, title: str) -> str:
        return f"set {listed(self.who)}'s {listed(f'{label(path)} to {value}' for path, value in self.figures.items())}"

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        return _amended(old, new, said)


def _amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
    """A correction may give only the number: "make that 4"."""
    if "figures" not in new and len(old["figures"]) == 1 and (values := said.unused("number", "dice")):
        return new | {"figures": dict.fromkeys(old["figures"], said.use(values[0])[0].value)}
    return new


@move(
    "edit",
    "a change to a sheet",
    called_by=[f"set+{FIELD}", TRAIT, "played_by", f"{FIELD}+number+person"],
    says="{who} is played by Sam",
    by="dm",
)
def set_field(scene: AnyScene, request: Edit) -> None:
    if not request.figures:
        raise Refusal("Which figure on the sheet, and to what? Name one that the sheet shows.")
    for name in request.who:
        apply_edits(scene, name, request.figures)


def _read_direction(said: Said, _: AnyScene) -> int | None:
    return next((int(mention.value) for mention in said.take("raise")), None)


def _read_end(said: Said, _: AnyScene) -> bool | None:
    """Whether the number is the new value, as in "raise it to 15"."""
    return any(said.before(number) == ["to"] for number in said.find("number")) or None


class Shift(Request):
    who: list[str] = actors("Whose sheet?")
    direction: int = reads(_read_direction, "raise", default=1)
    figures: dict[str, Any] = reads(read_figures, FIELD, default={})
    outright: bool = reads(_read_end, default=False)

    def describe(self, title: str) -> str:
        steps = (f"{label(path)} {'to' if self.outright else 'by'} {step}" for path, step in self.figures.items())
        return f"{'raise' if self.direction > 0 else 'lower'} {listed(self.who)}'s {listed(steps)}"

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        return _amended(old, new, said)


@move("edit", "a change to a sheet", called_by=[f"raise+{FIELD}"], by="dm")
def raise_field(scene: AnyScene, request: Shift) -> None:
    if not request.figures:
        raise Refusal("Which figure, and by how much? Say it like 'raise her armour by 1'.")
    for name in request.who:
        values = {}
        for path, step in request.figures.items():
            now = scene.sheet(name).look_up(path) or 0
            if not (isinstance(now, int) and isinstance(step, int)):
                raise Refusal(f"I can only add whole numbers, and {name}'s {label(path)} is {now}. Set it outright.")
            values[path] = step if request.outright else now + request.direction * abs(step)
        apply_edits(scene, name, values)
