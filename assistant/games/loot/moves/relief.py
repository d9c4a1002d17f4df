"""Lifting the conditions that spread, and rolling out a fire."""

from __future__ import annotations

from assistant.games.kit import (
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    denied,
    flag,
    listed,
    move,
    stated,
    tally,
    term,
    turns,
)
from assistant.games.kit.fields import only, terms, unclaimed
from assistant.games.kit.released import released
from assistant.games.loot.engine import spreading
from assistant.games.loot.engine.effects import Effect, lose
from assistant.games.loot.moves.afflictions import held_affliction, tell_condition
from assistant.games.loot.moves.slots import find_item, living, named_item, named_slots, owners
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play

ROLLING_DICE = 3
_CLEARED_AT_ONCE = ("asphyxiation", "fire")


class Relieve(Request):
    who: list[str] = actors(optional=True)
    what: str | None = term("affliction")
    ended: str | None = denied(term("affliction"))
    means: str | None = term("relief")
    cured: bool = flag("cure", "all_wounds")
    steps: int = tally("steps", role="amount")
    little: bool = flag("eases")
    item: str | None = named_item()
    slots: list[int] = named_slots()
    others: list[str] = unclaimed(only("condition", terms("condition")))  # the "prone" of "prone and on fire"

    _upgrade = released(warming=lambda warming: {"cured": not warming})

    def completed(self, scene: Play) -> Relieve:
        who = owners(scene, self.who, self.item, "Who is that for?")
        return self.copy(update={"who": who, "what": self.what or self.ended or self.means})

    def describe(self, title: str) -> str:
        return f"lifting {self.what or 'a condition'} from {listed(self.who)}"


@move(
    "heal",
    "lifting a condition",
    verbs=["relieve", "lift"],
    when=["any_affliction+condition", "relief+condition"],
    says="{who} can breathe again",
    by="dm",
    tolerates=["lacking"],
)
def relieve(scene: Play, request: Relieve) -> None:
    helped = False
    for sheet in map(scene.sheet, request.who):
        if request.others:
            sheet.lose(*request.others)
            scene.tell_edit(sheet, f"{sheet.name} is no longer {listed(request.others)}.")
        what = request.what or held_affliction(scene, sheet, "Which condition is lifted")
        if what == "malnourishment" and scene.state.clock.days_hungry.pop(sheet.name, 0) and not sheet.malnourishment:
            scene.tell({"kind": "condition", "who": sheet.name, "condition": what}, f"{sheet.name} is fed in time.")
            helped = True
        elif effects := _relieve(scene, sheet, what, request):
            tell_condition(scene, sheet, what, effects, "good")
            helped = True
    if not helped and not any(told.ruling and told.ruling.get("condition") == what for told in scene.told):
        what = "mark" if what == "marked" else what
        raise Refusal(f"There is no {what} to lift from {listed(request.who)}{' there' if request.slots else ''}.")


def _relieve(scene: Play, sheet: LootSheet, what: str, request: Relieve) -> list[Effect]:
    places = request.slots
    if what == "fire" and request.item and (slot := find_item(scene, sheet, request.item)) in sheet.fire:
        places = sheet.filled_by(slot or 0)
    if places:
        return spreading.clear(sheet, what, places)
    if request.steps or (request.little and what not in _CLEARED_AT_ONCE):
        return spreading.ease(sheet, what, abs(request.steps) or 1)
    effects: list[Effect] = []
    if what == "hypothermia":
        scene.state.clock.in_the_cold.pop(sheet.name, None)
        effects = lose(sheet, "cold")
        if not request.cured:
            return effects
    return effects + spreading.clear(sheet, what, sheet.marks(what).copy())


class RollOut(Request):
    who: list[str] = actors("Who rolls on the ground?")
    rolled: Stated = stated()


@move(
    "heal",
    "rolling on the ground",
    says="{who} rolls on the ground",
    tolerates=["affliction", "relief", "condition"],
)
def roll_on_ground(scene: Play, request: RollOut) -> None:
    for sheet in (living(scene, name) for name in request.who):
        if not sheet.fire:
            raise Refusal(f"{sheet.name} is not on fire.")
        if not sheet.is_awake:
            raise Refusal(f"{sheet.name} is unconscious. Someone else can douse or smother the fire.")
        turns.act(scene, sheet.name, reaction=True)
        faces = scene.dice.pool([sheet.die] * ROLLING_DICE, "rolling", request.rolled)
        effects = spreading.clear(sheet, "fire", faces)
        left = f"Still burning: {harm.slots(sheet.fire)}." if sheet.fire else "The fire is out."
        done = harm.sentence(sheet, effects) or f"{sheet.name} rolls on the ground, and smothers nothing."
        scene.tell(
            {"kind": "condition", "who": sheet.name, "condition": "fire", "slots": list(sheet.fire)},
            f"{done} {left}",
            f"Rolled {listed(faces)}. That takes the whole turn.",
            why=[Why(f"Rolling puts out the slots that three dice show: {listed(faces)}.", "fire")],
            tone="mixed" if sheet.fire else "good",
        )
