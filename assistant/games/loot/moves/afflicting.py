"""Marking and worsening the conditions that spread."""

from __future__ import annotations

from typing import Any, cast

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Tone,
    counted,
    listed,
    move,
    reads,
    tally,
)
from assistant.games.loot import spreading
from assistant.games.loot.clock import trys_between_bites
from assistant.games.loot.effects import Effect, gain, mark
from assistant.games.loot.moves import reading
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import AFFLICTIONS, Affliction, LootSheet
from assistant.games.loot.state import LootScene

MOST_STEPS = 100


def affliction_named(*kinds: str) -> Any:
    """What the strongest of these kinds of word points to. Plain marks count only when nothing else is named."""

    def read(said: Said, scene: LootScene) -> str | None:
        for kind in kinds:
            found = said.take(kind) + said.use(*said.find(kind, denied=True))
            named = {str(mention.value): str(mention.value) for mention in found}
            if len(named) > 1:
                named.pop("marked", None)
            if named:
                said.take(*kinds)
                return scene.pick("affliction", "Which condition", named)
        return None

    return reads(read, *kinds)


def tell_condition(scene: LootScene, sheet: LootSheet, field: str, effects: list[Effect], tone: Tone) -> None:
    scene.tell(
        {"kind": "condition", "who": sheet.name, "condition": field, "slots": list(sheet.marks(field))},
        harm.sentence(sheet, effects) or f"{sheet.name} is no worse for it.",
        harm.bleeding_warning(scene, sheet, effects) or _outlook(sheet, field),
        why=harm.steps(sheet, effects),
        tone=tone,
    )


def _outlook(sheet: LootSheet, field: str) -> str:
    """What happens next, so that the DM need not look it up."""
    marks = sheet.marks(field)
    if not sheet.alive or not marks:
        return ""
    free = len([slot for slot in sheet.body if slot not in marks])
    if field == "asphyxiation":
        return f"No speech or spells. Unconscious in {counted(free, 'round')}." if free else "The next round kills."
    if field == "fire":
        return "It burns and spreads at the end of each round, until it is put out."
    if field == "hypothermia":
        return f"It worsens every {trys_between_bites(sheet)} trys." if sheet.has("cold") else "Each try clears a mark."
    if field == "malnourishment" and spreading.next_slot(sheet, "malnourishment") is None:
        return "One more step kills."
    return f"In all: {harm.slots(marks)}." if len(marks) > 1 else ""


def first_corruption(scene: LootScene, sheet: LootSheet, named: list[int]) -> bool:
    """A first exposure calls for no check: it marks a slot. False if it is not the first."""
    if sheet.corruption:
        return False
    slot = named[0] if named else reading.ask_slot(scene, sheet, f"Which of {sheet.name}'s slots is corrupted")
    tell_condition(
        scene, sheet, "corruption", spreading.afflict(sheet, "corruption", reading.real_slot(sheet, slot)), "bad"
    )
    return True


def _worse(said: Said, scene: LootScene) -> bool | None:
    """Words of recovery, outside the condition's own name, suggest that the opposite was meant."""
    named = said.find("affliction", "lacking")
    if any(not any(name.holds(m) for name in named) for m in said.find("relief", "cure", "eases")):
        scene.doubt()
    return bool(said.take("worsens")) or None


class Afflict(Request):
    who: list[str] = reading.owners("Who is that for?")
    what: str | None = affliction_named("going_without", "affliction")
    worse: bool = reads(_worse, "worsens", default=False)
    steps: int = tally("steps")
    days: int = tally("days")
    lacks: list[str] = reads(
        lambda said, _: [str(m.value) for m in said.take("lacking")] or None, "lacking", default=[]
    )
    item: str | None = reading.item()
    slots: list[int] = reading.slots(bare=True)

    def describe(self, title: str) -> str:
        return f"{self.what or 'a worsening'} for {listed(self.who)}"


@move(
    "damage",
    "a condition",
    called_by=["affliction", "going_without", "lacking", "worsens"],
    says="{who} takes exhaustion",
    by="dm",
    absorbs=["afflict"],
    tolerates=["span_minutes", "trait"],
)
def afflict(scene: LootScene, request: Afflict) -> None:
    for sheet in (reading.living(scene, name) for name in request.who):
        what = (
            "malnourishment"
            if request.lacks
            else request.what or held_affliction(scene, sheet, "Which condition worsens")
        )
        if what == "corruption" and first_corruption(scene, sheet, request.slots):
            continue
        tell_condition(scene, sheet, what, _afflict(scene, sheet, what, request), "bad")


def held_affliction(scene: LootScene, sheet: LootSheet, question: str) -> str:
    held: dict[str, str] = {field: field for field in AFFLICTIONS if sheet.marks(field)}
    if not held:
        raise Refusal(f"{sheet.name} has no spreading condition. They are {listed(AFFLICTIONS)}.")
    return scene.pick(f"held:{sheet.name}", question, held)


def _afflict(scene: LootScene, sheet: LootSheet, what: str, request: Afflict) -> list[Effect]:
    if what == "marked":
        places = request.slots or [reading.ask_slot(scene, sheet, "Which slot is marked")]
        return [effect for slot in places for effect in mark(sheet, what, reading.real_slot(sheet, slot))]
    affliction, marks = cast(Affliction, what), sheet.marks(what)
    if affliction == "fire" and not (request.worse and marks and not (request.item or request.slots)):
        return _ignite(scene, sheet, request)
    if affliction == "bleeding" and not (sheet.open_wounds or request.slots):
        raise Refusal(f"Only open wounds bleed, and {sheet.name} has none. Give one: 'a wound in slot 3'.")
    effects = gain(sheet, "cold") if affliction == "hypothermia" and not (request.worse and marks) else []
    if request.slots:
        return effects + _mark_slots(sheet, affliction, request.slots)
    if marks and not (request.worse or request.steps) and affliction not in ("exhaustion", "malnourishment"):
        if effects:
            return effects
        raise Refusal(f"{sheet.name} already has {what}, in {harm.slots(marks)}. Say that it worsens to spread it.")
    for _ in range(_steps(request)):
        effects += spreading.worsen(sheet, affliction)
    return effects


def _steps(request: Afflict) -> int:
    """Thirst counts by the day, and hunger by the week."""
    steps = request.steps or 1
    if request.days and request.lacks:
        steps = request.days if "drink" in request.lacks else request.days // 7
        if not steps:
            raise Refusal("Hunger marks a slot only after a full week. Tell me when a week has gone by.")
    if not 0 < steps <= MOST_STEPS:
        raise Refusal(f"I can apply from 1 to {MOST_STEPS} steps at a time.")
    return steps


def _mark_slots(sheet: LootSheet, affliction: Affliction, places: list[int]) -> list[Effect]:
    room = spreading.room_for(sheet, affliction)
    for slot in places:
        if reading.real_slot(sheet, slot) not in room:
            raise Refusal(f"{affliction.capitalize()} marks only the body, which is {harm.slots(room)}.")
        if slot in sheet.marks(affliction):
            raise Refusal(f"{sheet.name}'s slot {slot} already has {affliction}. Say that it worsens instead.")
    return [effect for slot in places for effect in spreading.afflict(sheet, affliction, slot)]


def _ignite(scene: LootScene, sheet: LootSheet, request: Afflict) -> list[Effect]:
    fuel = [slot for slot in sheet.all_slots if sheet.holds(slot, "flammable") and slot not in sheet.fire]
    places = [reading.slot_of(scene, sheet, request.item)] if request.item else request.slots
    if not (places or fuel):
        raise Refusal(f"Only flammable things catch fire, and {sheet.name} has nothing left to catch.")
    options = {f"the {sheet.slots[slot].item} in slot {slot}": slot for slot in fuel}
    places = places or [scene.pick(f"fire:{sheet.name}", f"What of {sheet.name}'s catches", options)]
    for slot in places:
        item = sheet.item_at(reading.real_slot(sheet, slot))
        if slot in sheet.fire:
            raise Refusal(f"{sheet.name}'s slot {slot} is already burning.")
        if item is None:
            raise Refusal(f"Only flammable things catch fire, and slot {slot} is empty.")
        if slot not in fuel:
            raise Refusal(f"Only flammable things catch fire. If it should burn, say 'the {item.item} is flammable'.")
    return [effect for slot in places for part in sheet.filled_by(slot) for effect in mark(sheet, "fire", part)]
