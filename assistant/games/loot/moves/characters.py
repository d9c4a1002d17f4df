"""A newcomer's first things, and an odd monster's own die, body and senses."""

from __future__ import annotations

from typing import cast

from assistant.games.kit import (
    Item,
    Refusal,
    Request,
    Why,
    actors,
    denied,
    dice,
    flag,
    gear,
    listed,
    move,
    number,
    numbers,
    terms,
    thing_name,
)
from assistant.games.kit.gear import How
from assistant.games.loot.engine import packing
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import HUMAN_BODY, SLOT_LISTS, LootSheet
from assistant.games.loot.state import Play

SMALLEST_DIE, LARGEST_DIE = 2, 20


def pack_newcomer(scene: Play, sheet: LootSheet) -> None:
    """There is nothing to roll: a character is what they carry."""
    steps = {"fight with": "get", "wear": "equip", "keep in the pack": "get"}
    for deed, how in steps.items():
        said = scene.need(deed, f"Name one thing for {sheet.name} to {deed}.", "text")
        gear.receive(scene, sheet, Item(name=thing_name(said)), cast(How, how))


class Anatomy(Request):
    who: list[str] = actors("Which creature?")
    die: str | None = dice()
    slot_count: int | None = number("spread")
    body: list[int] = numbers("slot", "option", "value")
    senses: list[str] = terms("sense")
    lacks: list[str] = denied(terms("sense"))
    only: bool = flag("senses_by")
    also: bool = flag("as_well")

    def describe(self, title: str) -> str:
        parts = [f"a {self.die.removeprefix('1')}"] if self.die else []
        parts += [f"a body in {harm.slots(self.body)}"] if self.body else []
        parts += [*self.senses, *(f"no {sense}" for sense in self.lacks)]
        return f"{listed(parts) or title} for {listed(self.who)}"


@move(
    "edit",
    "an odd monster",
    verbs=["anatomy", "set"],
    when=["own_die+dice", "own_body+number", "senses_by+sense"],
    says="{foe} hunts by smell",
    by="dm",
    tolerates=["field"],
)
def anatomy(scene: Play, request: Anatomy) -> None:
    if not (request.die or request.slot_count or request.body or request.senses or request.lacks):
        raise Refusal(
            "Give its die, body or senses: 'its die is a d8', 'its body is slots 1 to 7', 'it hunts by smell'."
        )
    notation = request.die or (request.slot_count and f"1d{request.slot_count + 1}")
    for sheet in map(scene.sheet, request.who):
        die = _sides(notation) if notation else sheet.die
        body = sorted(request.body) or (HUMAN_BODY[: die - 1] if sheet.body == HUMAN_BODY else sheet.body)
        for slot in [slot for slot in sheet.slots if slot >= die]:
            if room := packing.free(sheet, list(range(die - 1, 0, -1))):
                sheet.slots[room[0]] = sheet.slots.pop(slot)
                scene.remind(f"The {sheet.slots[room[0]].item} moves to slot {room[0]}.", private=sheet.side == "foes")
        marked = [slot for field in SLOT_LISTS for slot in sheet.marks(field)]
        if strays := [slot for slot in [*body, *sheet.slots, *marked] if not 0 < slot < die]:
            raise Refusal(f"A d{die} has slots 1 to {die - 1}, but {sheet.name} would need slot {strays[0]}.")
        kept = (
            []
            if request.only and request.senses and not request.also
            else [sense for sense in sheet.senses if sense not in request.lacks]
        )
        sheet.die, sheet.body, sheet.senses = die, body, list(dict.fromkeys([*kept, *request.senses]))
        if sheet.name in scene.newcomers and (notation or request.body) and not _side_was_said(scene):
            sheet.side = "foes"
        facts = [f"is rolled on a d{die}"] * bool(notation)
        facts += [f"can be wounded in {harm.slots(body)}"] * bool(notation or request.body)
        facts += [f"notices by {listed(sheet.senses) or 'no sense at all'}"] * bool(request.senses or request.lacks)
        scene.tell_edit(
            sheet,
            f"{sheet.name} {listed(facts)}.",
            why=[Why("An odd monster may have its own die and layout.", "attacking")],
            private=sheet.side == "foes",
        )


def _side_was_said(scene: Play) -> bool:
    """Else a newcomer with a die or a body of its own is plainly a monster."""
    return any({"side", "player"} & set(step.request.get("figures") or ()) for step in scene.steps)


def _sides(notation: str) -> int:
    sides = notation.removeprefix("1d")
    if not (sides.isdigit() and SMALLEST_DIE <= int(sides) <= LARGEST_DIE):
        raise Refusal(f"A creature has one die, from a d{SMALLEST_DIE} to a d{LARGEST_DIE}.")
    return int(sides)
