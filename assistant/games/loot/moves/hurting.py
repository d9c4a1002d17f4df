"""Wounds that are stated and not rolled for, falls, and mending."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.old import (
    Bar,
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    amount,
    counted,
    listed,
    move,
    number,
    reads,
    stated,
    term,
    victims,
)
from assistant.games.kit.old.people import find_actors
from assistant.games.loot import odds, wounds
from assistant.games.loot.moves import reading
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import LootScene

LONGEST_FALL = 1000


def _body_slot(sheet: LootSheet, slot: int) -> int:
    if reading.real_slot(sheet, slot) not in sheet.body:
        raise Refusal(
            f"Only the body can be wounded, which for {sheet.name} is {harm.slots(sheet.body)}. "
            f"For a blow that lands elsewhere, say '{sheet.name} is hit in slot {slot}'."
        )
    return slot


class Wound(Request):
    who: list[str] = victims("Who is wounded?", done_to=["wounds_someone"])
    state: str = term("wound_state", default="open")
    count: int | None = number("wound_count")
    slots: list[int] = reading.slots(bare=True)
    damage: str | None = amount(dice=True)


@move(
    "damage",
    "a wound",
    called_by=["wound", "wounds_someone", "wound_count", "suffers+number", "suffers+dice", "unit"],
    says="{who} takes a wound in slot 3",
    by="dm",
)
def take_wound(scene: LootScene, request: Wound) -> None:
    if request.damage and not request.slots:
        name = request.who[0]
        raise Refusal(
            f"Loot has no hit points, only wounds. Say '{name} takes a wound in slot 3', "
            f"or '{name} is hit in slot 3' to let armor count."
        )
    for sheet in (reading.living(scene, name) for name in request.who):
        places = list(request.slots)
        while len(places) < min(request.count or 1, len(sheet.body)):
            question = f"Which slot takes {sheet.name}'s {'next ' if places else ''}wound"
            places.append(reading.ask_slot(scene, sheet, question, key=str(len(places))))
        for slot in places:
            treated = request.state == "treated"
            wounding = wounds.wound(sheet, _body_slot(sheet, slot), treated=treated)
            outcome = "no wound" if wounding.slot is None else "treated wound" if treated else "open wound"
            scene.tell(
                {"kind": "damage", "who": sheet.name, "slot": slot, "wound": wounding.slot, "outcome": outcome},
                harm.sentence(sheet, wounding.effects),
                harm.bleeding_warning(scene, sheet, wounding.effects),
                why=[
                    Why("A stated wound is final, so armor is no help.", "wounds"),
                    *harm.steps(sheet, wounding.effects),
                ],
                tone="bad",
            )


class Fall(Request):
    who: list[str] = reading.owners("Who falls?")
    feet: int | None = number("feet")
    rolled: Stated = stated()
    bare_feet: int | None = amount()


def _fall_dice(scene: LootScene, request: Fall) -> tuple[int, int]:
    given = request.feet if request.feet is not None else request.bare_feet
    feet = int(scene.need("feet", "How many feet is the fall?") if given is None else given)
    if not 0 <= feet <= LONGEST_FALL:
        raise Refusal(f"I roll for falls of up to {LONGEST_FALL:,} feet. Beyond that, the outcome is your call.")
    return feet, feet // wounds.FEET_PER_DIE


@move("damage", "a fall", called_by=["falls_on", "falls", "feet"], says="{who} falls 20 feet", by="dm")
def fall(scene: LootScene, request: Fall) -> None:
    feet, count = _fall_dice(scene, request)
    for sheet in (reading.living(scene, name) for name in request.who):
        faces = scene.dice.pool([sheet.die] * count, "fall", request.rolled)
        woundings = wounds.fall(sheet, faces)
        effects = [effect for wounding in woundings for effect in wounding.effects]
        placed = [wounding.slot for wounding in woundings if wounding.slot]
        rolled = f"One die for each ten feet: {listed(faces)}." if faces else "It takes a full ten feet to do harm."
        unhurt = f"{sheet.name} {scene.vary('is unhurt', 'gets away without a scratch')}."
        outcome = "open wound" if placed else "no wound"
        scene.tell(
            {"kind": "damage", "who": sheet.name, "outcome": outcome, "wound": placed[0] if placed else None},
            f"A fall of {counted(feet, 'foot', 'feet')}. {harm.sentence(sheet, effects) or unhurt}",
            f"{rolled} {harm.bleeding_warning(scene, sheet, effects)}".strip(),
            why=[Why(f"{rolled} Each that shows a body slot is a wound.", "falling"), *harm.steps(sheet, effects)],
            tone="bad" if effects else "good",
        )


@fall.odds
def fall_odds(scene: LootScene, request: Fall) -> None:
    feet, count = _fall_dice(scene, request)
    for sheet in map(scene.sheet, request.who):
        chance = float(odds.fall_chance(sheet, count))
        bars = [Bar("unhurt", 1 - chance, "good"), Bar("wounded", chance, "bad")]
        scene.tell_odds(f"that a fall of {feet} feet wounds {sheet.name}", chance, bars, who=sheet.name)


def _patients(question: str) -> Any:
    """The owner in "Wren binds Odo's leg", the object in "Wren bandages Odo", else the subject."""
    by_grammar = victims(question, either=["treat", "heal"]).extra["spec"].read

    def read(said: Said, scene: LootScene) -> list[str] | None:
        found: list[str] | None = by_grammar(said, scene) or find_actors(said, scene)
        said.take("person")  # whoever else is named is doing the mending
        return found

    return reads(read, question=question, expects="people", role="actor")


def _every(said: Said, _: LootScene) -> bool | None:
    return bool(said.take("all_wounds")) or any(word.low in ("wounds", "injuries") for word in said.words) or None


class Mending(Request):
    who: list[str] = _patients("Whose wound?")
    every: bool = reads(_every, "all_wounds", default=False)
    slots: list[int] = reading.slots(bare=True)
    points: str | None = amount(dice=True)


def _mended(scene: LootScene, sheet: LootSheet, request: Mending, held: list[int], kind: str) -> list[int]:
    """Which of the wounds in `held` the DM means."""
    if request.points and not request.slots:
        raise Refusal(f"Loot has no hit points. Name the wound: 'heal {sheet.name}'s wound in slot 3'.")
    if len(request.who) > 1 and not request.slots:
        return sorted(held)
    if not held:
        raise Refusal(f"{sheet.name} has no {kind}.")
    if strays := [slot for slot in request.slots if slot not in held]:
        raise Refusal(f"{sheet.name} has no {kind} in slot {strays[0]}, only in {harm.slots(held)}.")
    if request.slots or request.every:
        return request.slots or sorted(held)
    return [reading.ask_slot(scene, sheet, f"Which of {sheet.name}'s wounds, by slot", held)]


def _wounds_in(sheet: LootSheet, places: list[int]) -> str:
    if len(places) == 1:
        return f"{sheet.name}'s wound in {harm.place(sheet, places[0])} is"
    return f"{sheet.name}'s wounds in {harm.slots(places)} are"


@move("heal", "treating a wound", called_by=["treat"], says="Treat {who}'s wound", by="anyone")
def treat(scene: LootScene, request: Mending) -> None:
    sheets = [reading.living(scene, name) for name in request.who]
    if len(sheets) > 1 and not any(sheet.open_wounds for sheet in sheets):
        raise Refusal("None of them has an open wound.")
    if scene.role != "dm" and any(sheet.side == "foes" for sheet in sheets):
        raise Refusal("Only the DM can treat a foe's wound.")
    for sheet in sheets:
        if not (places := _mended(scene, sheet, request, sheet.open_wounds, "open wound")):
            continue
        for slot in places:
            wounds.treat(sheet, slot)
        left = f"Still open: {harm.slots(sheet.open_wounds)}." if sheet.open_wounds else "The bleeding stops."
        marks = f"Bleeding stays marked in {harm.slots(sheet.bleeding)}; a rest with a meal clears one."
        scene.tell(
            {"kind": "heal", "who": sheet.name, "slot": places[0], "outcome": "treated wound"},
            f"{_wounds_in(sheet, places)} treated. {left}",
            marks if sheet.bleeding and not sheet.open_wounds else "",
            why=[Why("Treating needs no roll. It halts that wound's bleeding, and leaves the marks.", "wounds")],
            tone="good",
        )


@move("heal", "healing a wound", called_by=["heal"], says="The potion heals {who}'s wound", by="dm")
def heal(scene: LootScene, request: Mending) -> None:
    sheets = [reading.living(scene, name) for name in request.who]
    if len(sheets) > 1 and not any(sheet.open_wounds or sheet.treated_wounds for sheet in sheets):
        raise Refusal("None of them is wounded.")
    for sheet in sheets:
        if not (places := _mended(scene, sheet, request, sheet.open_wounds + sheet.treated_wounds, "wound")):
            continue
        for slot in places:
            wounds.heal(sheet, slot)
        left = sheet.open_wounds + sheet.treated_wounds
        scene.tell(
            {"kind": "heal", "who": sheet.name, "slot": places[0]},
            f"{_wounds_in(sheet, places)} healed.",
            f"Still wounded in {harm.slots(left)}." if left else "No wounds are left.",
            why=[Why("Wounds heal on the judge's word.", "wounds")],
            tone="good",
        )


@move("damage", "reopening a wound", called_by=["reopen"], says="{who}'s wound reopens", by="dm")
def reopen(scene: LootScene, request: Mending) -> None:
    for sheet in (reading.living(scene, name) for name in request.who):
        for slot in _mended(scene, sheet, request, sheet.treated_wounds, "treated wound"):
            effects = wounds.reopen(sheet, slot)
            scene.tell(
                {"kind": "damage", "who": sheet.name, "slot": slot, "outcome": "open wound"},
                f"{_wounds_in(sheet, [slot])} open again, and bleeding.",
                harm.bleeding_warning(scene, sheet, effects),
                why=harm.steps(sheet, effects),
                tone="bad",
            )
