"""Treating and healing wounds, and tearing them open again."""

from __future__ import annotations

from assistant.games.kit import Refusal, Request, Why, actors, amount, flag, listed, move, number, terms
from assistant.games.loot.engine import wounds
from assistant.games.loot.moves.slots import ask_slot, living, named_slots
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play


class Mending(Request):
    who: list[str] = actors("Whose wound?")
    every: bool = flag("all_wounds")
    nouns: list[str] = terms("wound_noun")
    count: int | None = number("wound_count")
    slots: list[int] = named_slots()
    points: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        return f"{title}{f' in {harm.slots(self.slots)}' if self.slots else ''} for {listed(self.who)}"


def _mended(scene: Play, sheet: LootSheet, request: Mending, held: list[int], kind: str) -> list[int]:
    """Which of the wounds in `held` the DM means."""
    if request.points and not (request.slots or request.every):
        raise Refusal(f"Loot has no hit points. Name the wound: 'heal {sheet.name}'s wound in slot 3'.")
    if len(request.who) > 1 and not request.slots:
        return sorted(held)
    if not held:
        raise Refusal(f"{sheet.name} has no {kind}.")
    if strays := [slot for slot in request.slots if slot not in held]:
        raise Refusal(f"{sheet.name} has no {kind} in slot {strays[0]}, only in {harm.slots(held)}.")
    if request.slots or request.every or ("several" in request.nouns and not request.count):
        return request.slots or sorted(held)
    chosen: list[int] = []
    while len(chosen) < (request.count or 1) < len(held):
        left = [slot for slot in held if slot not in chosen]
        chosen.append(ask_slot(scene, sheet, f"Which of {sheet.name}'s wounds, by slot", left, "next" * len(chosen)))
    return chosen or sorted(held)


def _wounds_in(sheet: LootSheet, places: list[int]) -> str:
    if len(places) == 1:
        return f"{sheet.name}'s wound in {harm.place(sheet, places[0])} is"
    return f"{sheet.name}'s wounds in {harm.slots(places)} are"


@move("heal", "treating a wound", says="Treat {who}'s wound", by="anyone")
def treat(scene: Play, request: Mending) -> None:
    sheets = [living(scene, name) for name in request.who]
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


@move("heal", "healing a wound", says="The potion heals {who}'s wound", by="dm")
def heal(scene: Play, request: Mending) -> None:
    sheets = [living(scene, name) for name in request.who]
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


@move("damage", "reopening a wound", says="{who}'s wound reopens", by="dm")
def reopen(scene: Play, request: Mending) -> None:
    for sheet in (living(scene, name) for name in request.who):
        for slot in _mended(scene, sheet, request, sheet.treated_wounds, "treated wound"):
            effects = wounds.reopen(sheet, slot)
            scene.tell(
                {"kind": "damage", "who": sheet.name, "slot": slot, "outcome": "open wound"},
                f"{_wounds_in(sheet, [slot])} open again, and bleeding.",
                harm.bleeding_warning(scene, sheet, effects),
                why=harm.steps(sheet, effects),
                tone="bad",
            )
