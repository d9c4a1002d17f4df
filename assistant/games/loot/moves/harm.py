"""Wounds that are stated and not rolled for, and falls."""

from __future__ import annotations

from assistant.games.kit import (
    Bar,
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    amount,
    counted,
    listed,
    move,
    number,
    stated,
    term,
)
from assistant.games.loot import odds
from assistant.games.loot.engine import wounds
from assistant.games.loot.moves.slots import ask_slot, living, named_slots, real_slot
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play

LONGEST_FALL = 1000


def _body_slot(sheet: LootSheet, slot: int) -> int:
    if real_slot(sheet, slot) not in sheet.body:
        raise Refusal(
            f"Only the body can be wounded, which for {sheet.name} is {harm.slots(sheet.body)}. "
            f"For a blow that lands elsewhere, say '{sheet.name} is hit in slot {slot}'."
        )
    return slot


class Wound(Request):
    who: list[str] = actors("Who is wounded?")
    state: str = term("wound_state", default="open")
    count: int | None = number("wound_count")
    slots: list[int] = named_slots()
    damage: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        where = f" in {harm.slots(self.slots)}" if self.slots else ""
        return f"{'a treated' if self.state == 'treated' else 'an open'} wound{where} for {listed(self.who)}"


def no_hit_points(name: str) -> str:
    return (
        f"Loot has no hit points, only wounds. Say '{name} takes a wound in slot 3', "
        f"or '{name} is hit in slot 3' to let armor count."
    )


@move(
    "damage",
    "a wound",
    verbs=["damage"],
    tolerates=["damage_type", "quantity", "marked_style", "style"],
    says="{who} takes a wound in slot 3",
    by="dm",
)
def take_wound(scene: Play, request: Wound) -> None:
    if request.damage and not request.slots:
        raise Refusal(no_hit_points(request.who[0]))
    for sheet in (living(scene, name) for name in request.who):
        places = list(request.slots)
        while len(places) < min(request.count or 1, len(sheet.body)):
            question = f"Which slot takes {sheet.name}'s {'next ' if places else ''}wound"
            places.append(ask_slot(scene, sheet, question, key=str(len(places))))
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
    who: list[str] = actors("Who falls?")
    feet: int | None = number("feet", role="option")
    rolled: Stated = stated()
    bare_feet: int | None = amount()

    def describe(self, title: str) -> str:
        feet = self.feet or self.bare_feet
        return f"{title}{f' of {feet} feet' if feet else ''} for {listed(self.who)}"


def _fall_dice(scene: Play, request: Fall) -> tuple[int, int]:
    given = request.feet if request.feet is not None else request.bare_feet
    feet = int(scene.need("feet", "How many feet is the fall?") if given is None else given)
    if not 0 <= feet <= LONGEST_FALL:
        raise Refusal(f"I roll for falls of up to {LONGEST_FALL:,} feet. Beyond that, the outcome is your call.")
    return feet, feet // wounds.FEET_PER_DIE


@move("damage", "a fall", says="{who} falls 20 feet", by="dm")
def fall(scene: Play, request: Fall) -> None:
    feet, count = _fall_dice(scene, request)
    for sheet in (living(scene, name) for name in request.who):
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
def fall_odds(scene: Play, request: Fall) -> None:
    feet, count = _fall_dice(scene, request)
    for sheet in map(scene.sheet, request.who):
        chance = float(odds.fall_chance(sheet, count))
        bars = [Bar("unhurt", 1 - chance, "good"), Bar("wounded", chance, "bad")]
        scene.tell_odds(f"that a fall of {feet} feet wounds {sheet.name}", chance, bars, who=sheet.name)
