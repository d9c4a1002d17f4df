"""Marking and worsening the conditions that spread."""

from __future__ import annotations

from typing import cast

from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Tone,
    Why,
    actors,
    counted,
    flag,
    length,
    listed,
    move,
    tally,
    term,
    terms,
)
from assistant.games.kit.fields import only, unclaimed
from assistant.games.loot.engine import clock, spreading
from assistant.games.loot.engine.clock import DAY, trys_between_bites
from assistant.games.loot.engine.effects import Effect, gain, mark
from assistant.games.loot.moves.slots import (
    ask_slot,
    find_item,
    living,
    named_item,
    named_slots,
    owners,
    real_slot,
    usual_slots,
)
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import AFFLICTIONS, Affliction, LootSheet
from assistant.games.loot.state import Play

MOST_STEPS = 100


def tell_condition(scene: Play, sheet: LootSheet, field: str, effects: list[Effect], tone: Tone) -> None:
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


def first_corruption(scene: Play, sheet: LootSheet, named: list[int]) -> bool:
    """A first exposure calls for no check: it marks a slot. False if it is not the first."""
    if sheet.corruption:
        return False
    slot = named[0] if named else ask_slot(scene, sheet, f"Which of {sheet.name}'s slots is corrupted")
    tell_condition(scene, sheet, "corruption", spreading.afflict(sheet, "corruption", real_slot(sheet, slot)), "bad")
    return True


class Afflict(Request):
    who: list[str] = actors(optional=True)
    what: str | None = term("affliction")
    worse: bool = flag("worsens")
    steps: int = tally("steps", role="amount")
    lacks: list[str] = terms("lacking")
    lasting: Length | None = length()
    days: int = 0  # as older journals hold how long they went without
    item: str | None = named_item()
    slots: list[int] = named_slots()
    others: list[str] = unclaimed(only("condition", terms("condition")))  # the "prone" of "prone and on fire"

    def completed(self, scene: Play) -> Afflict:
        return self.copy(update={"who": owners(scene, self.who, self.item, "Who is that for?")})

    def describe(self, title: str) -> str:
        return f"{self.what or ('going without' if self.lacks else 'a worsening')} for {listed(self.who)}"


@move(
    "damage",
    "a condition",
    verbs=["afflict", "condition"],
    when=["affliction@condition", "lacking@condition"],
    says="{who} takes exhaustion",
    by="dm",
)
def afflict(scene: Play, request: Afflict) -> None:
    if any((step.move, step.request) == ("afflict", request.dump()) for step in scene.steps[-2:-1]):
        return  # "he goes under, he's drowning"
    days = request.lasting.rolled(scene).seconds // DAY if request.lasting else request.days
    for sheet in (living(scene, name) for name in request.who):
        if request.others:
            sheet.gain(*request.others)
            scene.tell_edit(sheet, f"{sheet.name} is {listed(request.others)}.")
        if request.lacks and days and request.what in (None, "malnourishment"):
            go_without(scene, sheet, request.lacks, days)
            continue
        what = request.what or _unnamed(scene, sheet, request)
        if not (what == "corruption" and first_corruption(scene, sheet, request.slots)):
            tell_condition(scene, sheet, what, _afflict(scene, sheet, what, request), "bad")


def _unnamed(scene: Play, sheet: LootSheet, request: Afflict) -> str:
    if request.lacks:
        return "malnourishment"
    if request.worse or request.steps:
        return held_affliction(scene, sheet, "What worsens")
    return str(scene.need("what", f"Which condition: {listed(AFFLICTIONS, 'or')}?", "affliction"))


def go_without(scene: Play, sheet: LootSheet, lacks: list[str], days: int) -> None:
    effects = clock.go_without(scene.state.clock, sheet, days, thirsty="drink" in lacks)
    if effects:
        tell_condition(scene, sheet, "malnourishment", effects, "bad")
        return
    hungry = scene.state.clock.days_hungry.get(sheet.name, 0)
    scene.tell(
        {"kind": "condition", "who": sheet.name, "condition": "malnourishment", "slots": list(sheet.malnourishment)},
        f"{sheet.name} goes hungry, and marks a slot in {counted(clock.DAYS_PER_WEEK - hungry, 'more day')}.",
        why=[Why("Hunger marks a slot for each full week.", "malnourishment")],
    )


def held_affliction(scene: Play, sheet: LootSheet, question: str) -> str:
    held: dict[str, str] = {field: field for field in AFFLICTIONS if sheet.marks(field)}
    if not held:
        raise Refusal(f"{sheet.name} has no spreading condition. They are {listed(AFFLICTIONS)}.")
    return scene.pick(f"held:{sheet.name}", question, held)


def _afflict(scene: Play, sheet: LootSheet, what: str, request: Afflict) -> list[Effect]:
    if what == "marked":
        places = request.slots or [ask_slot(scene, sheet, "Which slot is marked")]
        return [effect for slot in places for effect in mark(sheet, what, real_slot(sheet, slot))]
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
    steps = abs(request.steps) or 1
    if not 0 < steps <= MOST_STEPS:
        raise Refusal(f"I can apply from 1 to {MOST_STEPS} steps at a time.")
    return steps


def _mark_slots(sheet: LootSheet, affliction: Affliction, places: list[int]) -> list[Effect]:
    room = spreading.room_for(sheet, affliction)
    for slot in places:
        if real_slot(sheet, slot) not in room:
            raise Refusal(f"{affliction.capitalize()} marks only the body, which is {harm.slots(room)}.")
        if slot in sheet.marks(affliction):
            raise Refusal(f"{sheet.name}'s slot {slot} already has {affliction}. Say that it worsens instead.")
    return [effect for slot in places for effect in spreading.afflict(sheet, affliction, slot)]


def _ignite(scene: Play, sheet: LootSheet, request: Afflict) -> list[Effect]:
    fuel = [slot for slot in sheet.all_slots if sheet.holds(slot, "flammable") and slot not in sheet.fire]
    places = [found] if request.item and (found := find_item(scene, sheet, request.item)) else request.slots
    if request.item and not places:  # not on the sheet, so it burns where such a thing is worn
        slot = next(iter(usual_slots(scene, request.item)), 0) or ask_slot(scene, sheet, "Which slot burns")
        return mark(sheet, "fire", real_slot(sheet, slot))
    if not (places or fuel):
        places = [ask_slot(scene, sheet, f"Nothing of {sheet.name}'s is listed as flammable. Which slot burns")]
        return mark(sheet, "fire", places[0])
    options = {f"the {sheet.slots[slot].item} in slot {slot}": slot for slot in fuel}
    places = places or [scene.pick(f"fire:{sheet.name}", f"What of {sheet.name}'s catches", options)]
    for slot in places:
        item = sheet.item_at(real_slot(sheet, slot))
        if slot in sheet.fire:
            raise Refusal(f"{sheet.name}'s slot {slot} is already burning.")
        if item is None:
            raise Refusal(f"Only flammable things catch fire, and slot {slot} is empty.")
        if slot not in fuel and item.has("rigid", "heavy"):
            raise Refusal(f"Only flammable things catch fire. If it should burn, say 'the {item.item} is flammable'.")
        for part in sheet.filled_by(slot) if slot not in fuel else []:  # the judge has just said that it burns
            sheet.slots[part].traits.append("flammable")
    return [effect for slot in places for part in sheet.filled_by(slot) for effect in mark(sheet, "fire", part)]
