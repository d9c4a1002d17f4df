"""Making a character, and what comes and goes on one: whole modifiers, effort dice and the evening's mojo."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from assistant.games.agama.engine.rolling import ABILITIES, write_pool
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.common import newcomers
from assistant.games.common.edits import label
from assistant.games.kit import Refusal, Request, Why, actors, amount, counted, flag, listed, move, tally, term, terms
from assistant.games.kit.released import released

_TOPICS = {"zeal": "zeal-and-angst", "angst": "zeal-and-angst", "delirium": "delirium", "encumbrance": "encumbrance"}
_EFFORT_PER_LEVEL = 3
_POINTS = {
    "ac": "armour class, which comes off every blow",
    "hp": "count of hit points",
    "stun": "stun point, the damage that costs an action",
    "wp": "count of wound points",
    "break": "break point, the wounds that cost a die",
    "pp": "count of pow points",
    "try": "try bonus, in dice",
}


class Arrival(newcomers.Addition):
    def completed(self, scene: Play) -> Any:
        """No point that was named is dropped. In "wolves attack! 12 hp" the 12 can't be the attack, which is dice."""
        figures = dict(self.figures)
        for path, after in pairwise(self.figures):
            if path == "attack" and type(figures[path]) is int and figures[after] is None:
                figures[path], figures[after] = None, figures[path]
        for path in _POINTS:
            if path in figures and figures[path] is None and not scene.pasted:
                figures[path] = scene.need(path, f"What should {label(path)} be?", "amount")
        return newcomers.Addition.completed(self.copy(update={"figures": figures}), scene)


@move("edit", newcomers.add.title, says=newcomers.add.says, by="dm", tolerates=newcomers.TOLERATES, overheard=False)
def add(scene: Play, request: Arrival) -> None:
    newcomers.add(scene, request)


class Modifying(Request):
    who: list[str] = actors()
    shed: bool = flag("sheds", "shed_word")
    dice: int | None = tally("die_modifier", role="value")  # the name says whether it helps, so any sign will do
    names: list[str] = terms("whole")

    _upgrade = released(name=lambda name: {"names": [name]})

    def completed(self, scene: Play) -> Modifying:
        if self.names:
            return self
        past, question = scene.last(whole_modifier), "Which is it: zeal, angst, delirium or encumbrance?"
        names = past.request.names if past and past.latest else [scene.need("name", question, "whole")]
        return self.copy(update={"names": names})

    def describe(self, title: str) -> str:
        size = f" {abs(self.dice)}d" if self.dice else ""
        return f"{listed(self.who)} {'losing' if self.shed else 'gaining'} {listed(self.names)}{size}"


@move("edit", "a whole modifier", says="{who} gets zeal +2d", by="dm", tolerates=["bonus"])
def whole_modifier(scene: Play, request: Modifying) -> None:
    for name in request.names:
        _modify(scene, request, name)


def _modify(scene: Play, request: Modifying, name: str) -> None:
    dice = abs(request.dice) if request.dice else None
    stacks, sign = name in ("delirium", "encumbrance"), 1 if name == "zeal" else -1
    if dice is None and not request.shed:
        dice = abs(int(scene.need("dice", f"How many dice of {name}?")))
    for sheet in map(scene.sheet, request.who):
        held = getattr(sheet, name)
        if not dice or request.shed:
            now = max(0, held - (dice or held))
        elif stacks:
            now = held + dice
        else:
            now = max(held, dice)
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


class EffortDice(Request):
    who: list[str] = actors()
    change: str = term("effort_change", default="gain")
    count: int = amount(default=1)

    def describe(self, title: str) -> str:
        verb = {"gain": "gaining", "spend": "spending", "lose": "losing"}.get(self.change)
        dice = counted(self.count, "effort die", "effort dice")
        return f"{listed(self.who)} {verb} {dice}" if verb else f"a look at the effort dice of {listed(self.who)}"


@move("edit", "effort dice", says="{who} gains an effort die", tolerates=["field", "tested", "apiece", "effort_word"])
def effort_die(scene: Play, request: EffortDice) -> None:
    change, count = "lose" if request.count < 0 else request.change, abs(request.count)
    if change in ("gain", "lose") and scene.role != "dm":
        raise Refusal("Effort dice are the DM's to give and take.")
    dice = counted(count, "effort die", "effort dice")
    for sheet in map(scene.sheet, request.who):
        counting = sheet.effort or sheet.effort_spent  # else they are spending dice that only the paper has
        if count > sheet.effort and (change == "lose" or (change == "spend" and counting)):
            raise Refusal(
                f"{sheet.name} has {counted(sheet.effort, 'effort die', 'effort dice')}, so can't {change} {count}."
            )
        levels = (sheet.effort + sheet.effort_spent) // _EFFORT_PER_LEVEL
        sheet.effort = max(0, sheet.effort + {"gain": count, "look": 0}.get(change, -count))
        sheet.effort_spent += count * (change == "spend")
        filled = change == "gain" and (sheet.effort + sheet.effort_spent) // _EFFORT_PER_LEVEL > levels
        headline = f"{sheet.name} {change}s {dice}, and has {sheet.effort or 'none'} in hand."
        if change == "look":
            headline = f"{sheet.name} has {counted(sheet.effort, 'effort die', 'effort dice')} in hand."
        scene.tell(
            {"kind": "look" if change == "look" else "edit", "who": sheet.name, "total": sheet.effort},
            headline + " That fills a row of three, which stands for a level of intensity." * filled,
            why=[
                Why("Effort dice are marked as they are gained and spent, three to a level of intensity.", "intensity")
            ],
            private=sheet.side == "foes",
        )


def class_fields(name: str, rank: int | str | None) -> dict[str, Any]:
    """A calling is an attribute, so it goes on the sheet with its dice. Without them it is only noted."""
    return {f"callings.{name}": rank} if isinstance(rank, str) else {}


def needs(sheet: Character) -> list[str]:
    """What an attack will have to ask for. A foe with no attack roll makes an average one."""
    figures = {"an attack roll": sheet.attack or sheet.side == "foes", "a weapon's damage": sheet.attacks}
    return [name for name, figure in figures.items() if not figure]


def walkthrough(scene: Play, sheet: Character) -> None:
    """Our copy of the book has no chapter on making characters, so this asks for the sheet from top to bottom."""
    name = sheet.name
    for attribute in (*ABILITIES, "agility", "attack", *sheet.vocations):
        if not sheet.pool(attribute):
            question = f"What does {name} roll for {attribute}? From 1d4, pathetic, to 3d20; 2d6 is average."
            write_pool(scene, sheet, attribute, scene.need(attribute, question, "dice"))
    for path, figure in _POINTS.items():
        if not sheet.look_up(path):
            scene.replace(sheet.edited({path: max(0, scene.need(path, f"What is {name}'s {figure}?"))}))


def session_end(scene: Play) -> None:
    holders = [sheet for sheet in scene.sheets("party", dead=True) if sheet.mojo]
    for sheet in holders:
        sheet.mojo = 0
    if holders:
        scene.tell(None, "All mojo goes back in the bowl.", why=[Why("Mojo is never kept between sessions.", "mojo")])
