"""Gaining and losing zeal, angst, delirium and encumbrance."""

from __future__ import annotations

from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import Request, Said, Why, flag, listed, move, reads, term, victims

_TOPICS = {"zeal": "zeal-and-angst", "angst": "zeal-and-angst", "delirium": "delirium", "encumbrance": "encumbrance"}


def _dice(said: Said, _: AgamaScene) -> int | None:
    """The size of it. The name says whether it helps or hinders, so the sign is not needed."""
    phrases = said.take("die_modifier")
    numbers = [said.number_in(m) or 1 for m in phrases] or [m.value for m in said.use(*said.unused("number")[:1])]
    return abs(int(numbers[0])) if numbers else None


class Modifying(Request):
    who: list[str] = victims(either=["bestows"])
    name: str = term("whole", "Which is it: zeal, angst, delirium or encumbrance?")
    shed: bool = flag("sheds")
    dice: int | None = reads(_dice, "die_modifier", "number")

    def describe(self, title: str) -> str:
        size = "" if self.dice is None else f" {self.dice}d"
        return f"{listed(self.who)} {'losing' if self.shed else 'gaining'} {self.name}{size}"


@move("edit", "a whole modifier", called_by=["bestows+whole", "whole"], says="{who} gets zeal +2d", by="dm")
def whole_modifier(scene: AgamaScene, request: Modifying) -> None:
    name, dice = request.name, request.dice
    stacks, sign = name in ("delirium", "encumbrance"), 1 if name == "zeal" else -1
    if dice is None and not request.shed:
        dice = abs(int(scene.need("dice", f"How many dice of {name}?")))
    for sheet in map(scene.sheet, request.who):
        held = getattr(sheet, name)
        if dice is None or request.shed:
            now = max(0, held - (held if dice is None else dice))
        else:
            now = held + dice if stacks else max(held, dice)
        setattr(sheet, name, now)
        headline = f"{sheet.name} has {f'{name} {sign * now:+d}d' if now else f'no {name}'}."
        if now == held > 0 and not stacks:
            headline = f"{sheet.name} keeps {name} {sign * now:+d}d: it does not add up, and only a higher one counts."
        others = sheet.whole_modifiers()
        in_all = f"In all, checks are at {net:+d}d." if (net := sum(others.values())) else "The modifiers cancel out."
        rule = (
            f"{name.capitalize()} {'adds up' if stacks else 'is replaced only by a higher one'}, and moves every check."
        )
        scene.tell(
            {"kind": "edit", "who": sheet.name, "total": now},
            headline,
            in_all if set(others) - {name} else "",
            why=[Why(rule, _TOPICS[name])],
            private=sheet.side == "foes",
        )
