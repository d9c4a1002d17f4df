"""Getting things: stowing, wearing, wielding, looting and handing over."""

from __future__ import annotations

from assistant.games.common.nouns import singular
from assistant.games.kit import Refusal, Request, Said, Why, listed, move, reads
from assistant.games.kit.wording import with_article
from assistant.games.loot.engine import packing
from assistant.games.loot.moves.slots import ask_slot, find_item, living, named_slots, named_item, owners, real_slot, slot_of, usual_slots, usual_traits
from assistant.games.loot.moves.goods import GOODS_KINDS, Good, read_goods, traits_of
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import HUMAN_BODY, Item, LootSheet
from assistant.games.loot.state import LootScene

LONGEST_NAME = 60
_WORKS_WHERE = Why("Armor works only on the body, and weapons and shields only in the grips.", "inventory")


def _parties(said: Said, scene: LootScene) -> tuple[list[str] | None, list[str]]:
    """Who gets it, and who had it: "Wren gives Brom the rope", "Brom takes the rope from Wren", "give Wren a rope"."""
    verb = said.verb.start if said.verb else 0
    people = [g for g in groups(said) if g.how != "it" and (g.how in NAMED - {"stranger"} or not g.possessive)]
    people = [g for g in people if g.how not in ("stranger", "i", "we", "you") or g.end <= verb]
    subjects = [g for g in people if g.end <= verb][-1:]
    later = [g for g in people if g.start >= verb]
    sources = [g for g in later if g.lead == "from" or said.low(g.start - 1) == "off"]
    giving = said.verb is not None and said.verb.value == "give"
    takers = [
        g for g in later if g not in sources and (not g.possessive or g.lead) and (giving or g.lead or not subjects)
    ]
    if takers:
        stranger = any(g.how in ("stranger", "i") for g in subjects)
        said.use(*(g.first for g in subjects))
        givers = sources or [g for g in later if g.possessive and g not in takers] or ([] if stranger else subjects)
        had = names_of(givers[0], said, scene) or [] if givers else []
        return names_of(takers[0], said, scene, besides=had), had
    owners = sources or [g for g in later if g.possessive and subjects]
    who = find_actors(said, scene)
    return who, (names_of(owners[0], said, scene, besides=who or []) or []) if owners else []


def _manner(said: Said, _: LootScene) -> str | None:
    return {"wields": "grip", "wears": "body"}.get(said.verb.kind) if said.verb else None


class Stow(Request):
    who: list[str] = reads(
        lambda said, scene: _parties(said, scene)[0], question="Who gets it?", expects="people", role="actor"
    )
    source: list[str] = reads(
        lambda said, scene: (said.verb and _parties(said, scene)[1]) or None, role="other", default=[]
    )
    manner: str | None = reads(_manner)
    goods: list[Good] = reads(read_goods, *GOODS_KINDS, default=[])

    def describe(self, title: str) -> str:
        return f"putting {listed(good.name for good in self.goods) or 'an item'} on the sheet of {listed(self.who)}"


@move(
    "edit",
    "stowing an item",
    called_by=["wields", "wears", "loots", "stows", "set+slot", "slot+gear"],
    says="{who} puts a torch in slot 5",
    absorbs=["stow", "describe_item"],
)
def stow(scene: LootScene, request: Stow) -> None:
    giver = next((scene.sheet(name) for name in request.source if name not in request.who), None)
    if giver and len(request.who) > 1:
        raise Refusal(f"Only one of them can have it. Say who: '{request.who[0]} takes it from {giver.name}'.")
    if giver and scene.role != "dm" and giver.player.casefold() != scene.speaker.casefold():
        raise Refusal(f"Taking from {giver.name} is for the DM to allow.")
    hand_out(scene, request.who, request.goods or [Good()], giver, request.manner)


def hand_out(
    scene: LootScene, names: list[str], goods: list[Good], giver: LootSheet | None, manner: str | None
) -> None:
    """Those who end up alike are told of together."""
    if len(names) > 1:  # "the skeletons have swords" is one each
        goods = [_one_of(scene, good) for good in goods]
    alike: dict[tuple[str, ...], list[LootSheet]] = {}
    for sheet in map(scene.sheet, names):
        placed, moved, notes = zip(*(_stow(scene, sheet, giver, good, manner) for good in goods), strict=True)
        told = listed(placed), " ".join(filter(None, moved)), " ".join(filter(None, notes))
        alike.setdefault(told, []).append(sheet)
    for (where, ousted, note), sheets in alike.items():
        subject = f"{sheets[0].name} has" if len(sheets) == 1 else f"{listed(s.name for s in sheets)} each have"
        private = any(sheet.side == "foes" for sheet in sheets)
        ruling = {"kind": "edit", "who": sheets[0].name}
        scene.tell(ruling, f"{subject} {where}. {ousted}".strip(), note, why=[_WORKS_WHERE], private=private)


def _one_of(scene: LootScene, good: Good) -> Good:
    pair = usual_slots(scene, good.name) in ([4], [5])
    if pair or not good.name.endswith("s") or not usual_traits(scene, good.name):
        return good
    return good.copy(update={"name": singular(good.name), "new": True})


def _stow(
    scene: LootScene, sheet: LootSheet, giver: LootSheet | None, good: Good, manner: str | None
) -> tuple[str, str, str]:
    """Where it went, what made room for it, and a note on its traits."""
    if not good.name:
        name = str(scene.need("item", f"What does {sheet.name} get?", "text")).lower().strip(" .!")
        good = good.copy(update={"name": name.removeprefix("a ").removeprefix("an ").removeprefix("the "), "new": True})
    item, was_in = _fetch(scene, sheet, giver, good)
    places = _places(scene, sheet, item, good, manner, was_in)
    if sheet.pack_dropped and set(places) & set(sheet.backpack):
        raise Refusal(f"{sheet.name}'s pack is on the ground. Say '{sheet.name} picks up {sheet.his} pack' first.")
    moved = [_make_room(scene, sheet, ousted, was_in) for ousted in packing.put_in(sheet, item, places)]
    known = was_in or (giver and not good.new)
    countable = good.new and not item.item.partition(" of ")[0].endswith("s")
    name = f"the {item.item}" if known else with_article(item.item) if countable else item.item
    news = not known and set(item.traits) - set(item.item.split())
    where = "both grips" if places == sheet.grips and len(places) > 1 else harm.slots(places)
    note = f"{item.item.capitalize()}: {', '.join(item.traits)}." if news else ""
    return f"{name} in {where}", " ".join(moved), " ".join(filter(None, [note, _caveat(sheet, item, places)]))


def _fetch(scene: LootScene, sheet: LootSheet, giver: LootSheet | None, good: Good) -> tuple[Item, list[int]]:
    """The item, taken from wherever it was, and the slots that it left on this sheet."""
    if giver and (slot := find_item(scene, giver, good.name)):
        return packing.take_out(giver, slot), []
    if giver and not good.new:
        slot_of(scene, giver, good.name)
    if not good.new and (slot := find_item(scene, sheet, good.name)):
        if not sheet.item_at(slot):
            raise Refusal(
                f"The {good.name} is in the dropped pack. Say '{sheet.name} picks up {sheet.his} pack' first."
            )
        was_in = sheet.filled_by(slot)
        return packing.take_out(sheet, slot), was_in
    if len(good.name) > LONGEST_NAME:
        raise Refusal(f"An item's name can have at most {LONGEST_NAME} characters.")
    return Item(item=good.name, traits=traits_of(scene, good)), []


def _places(
    scene: LootScene, sheet: LootSheet, item: Item, good: Good, manner: str | None, was_in: list[int]
) -> list[int]:
    if named := [real_slot(sheet, slot) for slot in good.slots]:
        return [slot for slot in named if slot not in was_in] or named  # "from slot 8 to slot 9"
    worn = usual_slots(scene, item.item) if sheet.body == HUMAN_BODY else []
    if good.place in ("grip", "grips") or (manner == "grip" and not good.place):
        if not sheet.grips:
            raise Refusal(f"{sheet.name} has no grips. Name a slot.")
        held = set(was_in) & set(sheet.grips) and good.place != "grips" and not item.has("bulky")
        return was_in if held else packing.grips_for(sheet, item, both=good.place == "grips")
    if manner == "body" and not good.place and worn:
        return (packing.free(sheet, worn) or worn)[:1]
    options = [[slot] for slot in packing.free_pack(sheet)] if manner != "body" or good.place else []
    if not (good.place or was_in):  # new gear is put to use, if there is room
        ready = packing.grips_for(sheet, item) if item.is_weapon or item.has("shield") else []
        options = (
            [ready] * bool(ready and packing.free(sheet, ready) == ready)
            + [[slot] for slot in packing.free(sheet, worn)]
            + options
        )
    if options:
        return options[0]
    empty = packing.free(sheet, list(sheet.all_slots))
    lead = "" if manner == "body" else f"{sheet.name}'s pack is {'on the ground' if sheet.pack_dropped else 'full'}. "
    room = f" ({listed(empty)} {'is' if len(empty) == 1 else 'are'} empty)" if empty else ""
    return [ask_slot(scene, sheet, f"{lead}Which slot takes the {item.item}{room}", key=item.item)]


def _make_room(scene: LootScene, sheet: LootSheet, ousted: Item, vacated: list[int]) -> str:
    """Nothing leaves the sheet unless the DM agrees."""
    if room := packing.free(sheet, vacated)[:1] or packing.free_pack(sheet)[:1]:
        packing.put_in(sheet, ousted, room)
        return f"That moves the {ousted.item} to slot {room[0]}."
    question = f"There is no room in the pack for {sheet.name}'s {ousted.item}. Leave that behind?"
    if not scene.need(f"leave:{sheet.name}:{ousted.item}", question, "yes"):
        raise Refusal(f"Then nothing changes. Name an empty slot, or have {sheet.name} drop something first.")
    return f"That leaves the {ousted.item} behind."


def _caveat(sheet: LootSheet, item: Item, places: list[int]) -> str:
    if item.has("bulky") and places[0] in sheet.grips and not sheet.wields(places[0]):
        return "It is bulky, and needs both grips to be used."
    return "Armor protects only on the body." if item.has("armor") and places[0] not in sheet.body else ""
