"""What is already carried: swapping, dropping, describing and looking at it, and the pack."""

from __future__ import annotations

from itertools import islice
from typing import Any

from assistant.games.kit import Refusal, Request, Why, actors, denied, flag, listed, move, spare, term, terms
from assistant.games.kit.fields import only
from assistant.games.kit.nouns import fitting
from assistant.games.kit.wording import agreeing, capitalised
from assistant.games.loot.engine import packing
from assistant.games.loot.moves.slots import ask_slot, named_item, named_slots, owners, real_slot, slot_of
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play


class Things(Request):
    who: list[str] = actors(optional=True)
    items: list[str] = named_item(many=True)
    slots: list[int] = named_slots()

    def completed(self, scene: Play) -> Any:
        """A bare "it" is whatever was last named."""
        named = [*filter(None, self.items)] or [*filter(None, [_last_named(scene)] * len(self.items[:1]))]
        return self.copy(update={"who": owners(scene, self.who, next(iter(named), None)), "items": named})

    def describe(self, title: str) -> str:
        what = listed(self.items) or (harm.slots(self.slots) if self.slots else "")
        return f"{title}{f' ({what})' if what else ''} for {listed(self.who)}"


def _last_named(scene: Play) -> str:
    requests = (step.request for step in islice(scene.earlier(), 2))
    names = (name for each in requests for name in (each.get("thing"), each.get("weapon"), *each.get("items", ())))
    return next(filter(None, names), "")


def _filled(scene: Play, sheet: LootSheet, request: Things, question: str) -> list[int]:
    """One slot for each item that is meant."""
    there = [sheet.slots[slot].item for slot in request.slots if slot in sheet.slots]
    if request.items and not any(fitting(name, there) for name in request.items):
        return list(dict.fromkeys(slot_of(scene, sheet, name) for name in request.items))
    places = request.slots or [ask_slot(scene, sheet, question)]
    if not (full := [slot for slot in places if real_slot(sheet, slot) in sheet.slots]):
        raise Refusal(f"{sheet.name} has nothing in {harm.slots(places)}.")
    return list(dict.fromkeys(sheet.filled_by(slot)[0] for slot in full))


def _tell(scene: Play, sheet: LootSheet, headline: str, detail: str = "") -> None:
    why = [Why("What lies in each slot decides every roll that lands there.", "inventory")]
    scene.tell_edit(sheet, headline, detail, why=why, private=sheet.side == "foes")


@move(
    "edit",
    "dropping an item",
    verbs=["lose", "use"],
    when=["slot"],
    says="{who} drops what is in slot 8",
    overheard=False,
)
def discard(scene: Play, request: Things) -> None:
    for sheet in map(scene.sheet, request.who):
        places = _filled(scene, sheet, request, f"Which of {sheet.name}'s slots is emptied")
        emptied = [part for slot in places for part in sheet.filled_by(slot)]
        gone = [packing.take_out(sheet, slot).item for slot in places]
        _tell(scene, sheet, f"{sheet.name} no longer has the {listed(gone)}, which empties {harm.slots(emptied)}.")


class Swap(Things):
    numbers: list[int] = []  # as older journals hold slots that were said as bare numbers


@move("edit", "swapping items", says="{who} swaps slots 6 and 10")
def swap_items(scene: Play, request: Swap) -> None:
    for sheet in map(scene.sheet, request.who):
        places = request.slots + request.numbers
        if len(places) < 2:
            places = [slot_of(scene, sheet, name) for name in request.items] + places
        if len({real_slot(sheet, slot) for slot in places}) != 2:
            raise Refusal(f"Name two slots or two items, as in '{sheet.name} swaps slots 6 and 10'.")
        one, other = dict.fromkeys(places)
        if sheet.pack_dropped and {one, other} & set(sheet.backpack):
            raise Refusal(f"{sheet.name}'s pack is on the ground. Say '{sheet.name} picks up {sheet.his} pack' first.")
        held = {to: packing.take_out(sheet, at) for at, to in ((one, other), (other, one)) if at in sheet.slots}
        if not held:
            raise Refusal(f"{sheet.name}'s {harm.slots(places)} are both empty.")
        for slot, item in held.items():
            packing.put_in(sheet, item, [slot])
        awkward = [item.item for slot, item in held.items() if slot in sheet.grips and not sheet.wields(slot)]
        note = f"It takes both grips to use: say '{sheet.name} wields the {awkward[0]}'." if awkward else ""
        _tell(
            scene,
            sheet,
            f"{sheet.name} has {listed(f'the {item.item} in slot {slot}' for slot, item in held.items())}.",
            note,
        )


class Description(Things):
    gained: list[str] = only("option", terms("trait", "own_trait"))
    lost: list[str] = only("option", denied(terms("trait", "own_trait")))
    mended: bool = flag("mended")
    own_traits: list[str] = spare("option")

    def describe(self, title: str) -> str:
        traits = [*self.gained, *self.own_traits, *(f"not {trait}" for trait in self.lost), *["mended"] * self.mended]
        return f"mark {listed(self.who)}'s {listed(self.items) or harm.slots(self.slots)} as {listed(traits)}"


@move(
    "edit",
    "describing an item",
    verbs=["describe_item", "set"],
    when=["thing+trait+option", "thing+mended"],
    says="{who}'s rope is heavy",
    by="dm",
)
def describe_item(scene: Play, request: Description) -> None:
    gained, lost = request.gained + request.own_traits, request.lost + ["damaged"] * request.mended
    if not (gained or lost):
        raise Refusal("Name a trait, as in 'the rope is heavy' or 'the cheese is not smelly'.")
    for sheet in map(scene.sheet, request.who):
        for slot in _filled(scene, sheet, request, f"Which of {sheet.name}'s slots is it in"):
            traits = packing.retagged(sheet.slots[slot].traits, [trait.lower() for trait in gained], lost)
            for part in sheet.filled_by(slot):
                sheet.slots[part].traits = traits.copy()
            _tell(scene, sheet, f"{sheet.name}'s {sheet.slots[slot].item}: {listed(traits) or 'no traits'}.")


class Pack(Request):
    who: list[str] = actors("Whose pack?")
    dropped: str = term("pack", default="off")

    def describe(self, title: str) -> str:
        return f"{'dropping' if self.dropped == 'off' else 'picking up'} the pack for {listed(self.who)}"


@move("edit", "dropping the pack", says="{who} drops the backpack", tolerates=["option"])
def pack(scene: Play, request: Pack) -> None:
    dropped = request.dropped == "off"
    sheets = [sheet for sheet in map(scene.sheet, request.who) if sheet.pack_dropped != dropped]
    if not sheets:
        raise Refusal(f"The pack is already {'off' if dropped else 'on'} for {listed(request.who)}.")
    for sheet in sheets:
        if not sheet.backpack:
            raise Refusal(f"{sheet.name} has no backpack slots.")
        sheet.pack_dropped = dropped
        span = f"slots {sheet.backpack[0]} to {sheet.backpack[-1]}"
        did = f"drops {sheet.his} pack: {span} count as empty" if dropped else f"has {sheet.his} pack back on"
        _tell(scene, sheet, f"{sheet.name} {did}.")


class Rummage(Things):
    places: list[str] = only("option", terms("stowage"))
    traits: list[str] = only("option", terms("trait", "own_trait"))
    vacant: bool = flag("vacancy")
    anyone: bool = flag("anyone")

    def completed(self, scene: Play) -> Rummage:
        """With nobody named, a thing is looked for on everyone, and a slot on whoever is in play."""
        everyone = self.anyone or self.items or self.traits
        return self.copy(update={"who": self.who if everyone else owners(scene, self.who, None)})


@move(
    "look",
    "a look in a slot",
    verbs=["rummage", "inventory"],
    when=["slot", "vacancy", "stowage+option", "trait+option", "part+option"],
    says="What's in {who}'s slot 9?",
    by="anyone",
    looks=True,
)
def rummage(scene: Play, request: Rummage) -> None:
    sheets = [scene.sheet(name) for name in request.who] or scene.sheets(
        None if scene.role == "dm" else "party", dead=True
    )
    found = {sheet.name: _wanted(sheet, request) for sheet in sheets}
    if request.vacant or "empty" in request.places:
        for sheet in sheets:
            room = f"room in {harm.slots(found[sheet.name])}" if found[sheet.name] else "no empty slot"
            scene.tell({"kind": "sheet", "who": sheet.name}, f"{sheet.name} has {room}.", private=sheet.side == "foes")
        return
    if not any(found.values()):
        what = listed(request.items, "or") or f"{listed(request.traits, 'or')} item".strip()
        whose = f"{listed(request.who)} {agreeing('have', request.who)} no" if request.who else "Nobody has any"
        scene.tell(
            {"kind": "sheet", "who": next(iter(request.who), None)},
            f"{whose} {what}{' there' * bool(request.places)}.",
            private=any(s.side == "foes" for s in sheets),
        )
    for sheet in (sheet for sheet in sheets if found[sheet.name]):
        places = found[sheet.name]
        spoken = "; ".join(
            f"slot {slot}, {sheet.slots[slot].item if slot in sheet.slots else 'empty'}" for slot in places
        )
        written = " ".join(f"{capitalised(harm.slots([slot]))}: {sheet.contents(slot)}." for slot in places)
        scene.tell(
            {"kind": "sheet", "who": sheet.name},
            f"{sheet.name}. {written}",
            speech=f"{sheet.name}: {spoken}.",
            private=sheet.side == "foes",
        )


def _wanted(sheet: LootSheet, request: Rummage) -> list[int]:
    if request.slots:
        return [real_slot(sheet, slot) for slot in request.slots]
    if request.vacant or "empty" in request.places:
        return packing.free(sheet, list(sheet.all_slots))
    areas = {"pack": sheet.backpack, "grip": sheet.grips, "grips": sheet.grips, "body": sheet.body}
    among = [slot for place in request.places for slot in areas.get(place, [])] or list(sheet.all_slots)
    places = [slot for slot in dict.fromkeys(among) if slot in sheet.slots]
    if request.items:
        return [slot for slot in places if any(fitting(name, [sheet.slots[slot].item]) for name in request.items)]
    return [slot for slot in places if not request.traits or sheet.slots[slot].has(*request.traits)]
