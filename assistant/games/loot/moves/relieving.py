"""Lifting the conditions that spread, and rolling out a fire."""

from __future__ import annotations

from assistant.games.kit.old import (
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    flag,
    listed,
    move,
    reads,
    stated,
    tally,
)
from assistant.games.loot import spreading
from assistant.games.loot.effects import Effect, lose
from assistant.games.loot.moves import reading
from assistant.games.loot.moves.afflicting import affliction_named, held_affliction, tell_condition
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import LootScene

ROLLING_DICE = 3
_CLEARED_AT_ONCE = ("asphyxiation", "fire")


class Relieve(Request):
    who: list[str] = reading.owners("Who is that for?")
    what: str | None = affliction_named("relief", "affliction")
    warming: bool = reads(lambda said, _: not said.find("cure") or None, "cure", default=False)
    steps: int = tally("steps")
    little: bool = flag("eases")
    item: str | None = reading.item()
    slots: list[int] = reading.slots(bare=True)

    def describe(self, title: str) -> str:
        return f"lifting {self.what or 'a condition'} from {listed(self.who)}"


@move(
    "heal",
    "lifting a condition",
    called_by=["relief", "cure", "eases", "lifted"],
    says="{who} can breathe again",
    by="dm",
    absorbs=["relieve", "condition"],
    tolerates=["trait"],
)
def relieve(scene: LootScene, request: Relieve) -> None:
    helped = False
    for sheet in map(scene.sheet, request.who):
        what = request.what or held_affliction(scene, sheet, "Which condition is lifted")
        if effects := _relieve(scene, sheet, what, request):
            tell_condition(scene, sheet, what, effects, "good")
            helped = True
    if not helped:
        what = "mark" if what == "marked" else what
        raise Refusal(f"There is no {what} to lift from {listed(request.who)}{' there' if request.slots else ''}.")


def _relieve(scene: LootScene, sheet: LootSheet, what: str, request: Relieve) -> list[Effect]:
    places = request.slots
    if what == "fire" and request.item and (slot := reading.find_item(scene, sheet, request.item)) in sheet.fire:
        places = sheet.filled_by(slot or 0)
    if places:
        return spreading.clear(sheet, what, places)
    if request.steps or (request.little and what not in _CLEARED_AT_ONCE):
        return spreading.ease(sheet, what, max(request.steps, 1))
    effects: list[Effect] = []
    if what == "hypothermia":
        scene.state.clock.in_the_cold.pop(sheet.name, None)
        effects = lose(sheet, "cold")
        if request.warming:
            return effects
    return effects + spreading.clear(sheet, what, sheet.marks(what).copy())


class RollOut(Request):
    who: list[str] = actors("Who rolls on the ground?")
    rolled: Stated = stated()


@move(
    "heal",
    "rolling on the ground",
    called_by=["roll_out"],
    says="{who} rolls on the ground",
    absorbs=["relieve", "afflict", "roll_dice"],
    tolerates=["affliction", "relief"],
)
def roll_on_ground(scene: LootScene, request: RollOut) -> None:
    for sheet in (reading.living(scene, name) for name in request.who):
        if not sheet.fire:
            raise Refusal(f"{sheet.name} is not on fire.")
        if not sheet.is_awake:
            raise Refusal(f"{sheet.name} is unconscious. Someone else can douse or smother the fire.")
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
