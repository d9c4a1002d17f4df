"""What several moves read from the DM's words, or ask for: slots, items and their owners."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from assistant.games.kit.old import Mention, Refusal, Said, choose, listed, reads
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import NAMED, groups, names_of
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import LootScene

SLOT_KINDS = ("slot", "slot_span", "part")
MOST_SLOTS = 20
_RECEIVING = ("", "on", "onto", "over", "into", "from", "for")


def slots_in(said: Said, mention: Mention) -> list[int]:
    """The slots that one phrase names: "slots 2 and 3", "slots 1 to 5", "her head"."""
    said.use(mention)
    numbers = [int(number.value) for number in said.inside(mention, "number")]
    if mention.kind == "slot_span":
        return list(range(numbers[0], min(numbers[1], numbers[0] + MOST_SLOTS) + 1))
    return numbers or [int(mention.value)]


def named_slots(said: Said) -> list[int]:
    """Slot numbers are trusted over body parts, which may be only narration."""
    found = said.find("slot", "slot_span") or said.find("part")
    return list(dict.fromkeys(slot for mention in found for slot in slots_in(said, mention)))


def slots(*, bare: bool = False) -> Any:
    """With `bare`, a number that nothing else used is a slot too: "wounded in 3"."""

    def read(said: Said, _: LootScene) -> list[int] | None:
        named = named_slots(said)
        loose = [m for m in said.unused("number") if bare and {"in", "to", "on", "at"} & set(said.before(m, 2))]
        return named or [int(mention.value) for mention in said.use(*loose)] or None

    return reads(read, *SLOT_KINDS, default=[], last=bare)


def negated(said: Said, mention: Mention) -> bool:
    """For the small words that the pipeline never marks as denied: "that shouldn't work"."""
    before = said.before(mention, 3)
    return bool({"not", "n't", "never"} & set(before[before.index(",") + 1 :] if "," in before else before))


def things(said: Said) -> list[Mention]:
    """Items and well-known weapons, each once."""
    items = said.find("item")
    gear = [m for m in said.find("gear") if not any(item.start <= m.start < item.end for item in items)]
    return sorted(items + gear, key=lambda mention: mention.start)


def item_name(said: Said, mention: Mention) -> str:
    return (str(mention.value) if mention.kind == "item" else said.quote(mention)).lower()


def item() -> Any:
    """The name of something on a sheet, as it was said."""

    def read(said: Said, _: LootScene) -> str | None:
        found = said.take("item") or said.take("gear")
        return item_name(said, found[0]) if found else None

    return reads(read, "item", "gear")


def _done_to(said: Said, scene: LootScene) -> list[str] | None:
    """Odo, in "Wren douses Odo" and "the priest cures Odo's fever"."""
    people = [
        group for group in groups(said) if group.how in NAMED or (group.how in ("he", "she") and not group.possessive)
    ]
    later = [
        group for group in people[1:] if group.how != "stranger" and group.lead in _RECEIVING and not group.subject
    ]
    if not later:
        return None
    said.use(*people[0].members)
    said.actors = names_of(later[0], said, scene, besides=people[0].first.names) or []
    return said.actors


def owners(question: str = "Whose?") -> Any:
    """Who is meant. With nobody named, whoever alone has the item that was: "the rope snaps"."""

    def read(said: Said, scene: LootScene) -> list[str] | None:
        if named := _done_to(said, scene) or find_actors(said, scene, guess=False):
            return named
        wanted = [str(mention.value).lower() for mention in said.find("item")[:1]]
        having = [
            s.name for s in scene.sheets() for name in wanted if any(name in i.item.lower() for i in s.slots.values())
        ]
        return having if len(having) == 1 else find_actors(said, scene)

    return reads(read, question=question, expects="people", role="actor")


def find_item(scene: LootScene, sheet: LootSheet, name: str) -> int | None:
    """The slot of the item that was meant, a grip before any other."""
    found = choose(scene, name, dict.fromkeys(item.item for item in sheet.slots.values()))
    places = [slot for slot, item in sheet.slots.items() if item.item == found]
    return min(places, key=lambda slot: (slot not in sheet.grips, slot), default=None)


def slot_of(scene: LootScene, sheet: LootSheet, name: str) -> int:
    slot = find_item(scene, sheet, name)
    if slot is None:
        raise Refusal(f"{sheet.name} has no {name}. Put it on the sheet first: '{sheet.name} puts a {name} in slot 8'.")
    return slot


def real_slot(sheet: LootSheet, slot: int) -> int:
    if slot not in sheet.all_slots:
        raise Refusal(f"{sheet.name} has no slot {slot}: the slots run from 1 to {sheet.die - 1}.")
    return slot


def ask_slot(scene: LootScene, sheet: LootSheet, question: str, among: Iterable[int] = (), key: str = "") -> int:
    """The only slot of `among`, or the one that the DM names. With none given, any slot will do."""
    options = sorted(among)
    if len(options) == 1:
        return options[0]
    offered = f": {listed(options, 'or')}" if options else ""
    slot = real_slot(sheet, int(scene.need(f"slot:{sheet.name}:{key}", f"{question}{offered}?", "slot_answer")))
    if options and slot not in options:
        raise Refusal(f"Slot {slot} won't do for that. It has to be {listed(options, 'or')}.")
    return slot


def living(scene: LootScene, name: str) -> LootSheet:
    sheet = scene.sheet(name)
    if not sheet.alive:
        raise Refusal(f"{name} is dead. If that is a mistake, undo it, or say '{name} is no longer dead'.")
    return sheet


def usual_traits(scene: LootScene, name: str) -> list[str]:
    """The traits of a well-known weapon or piece of armor."""
    return _usual(scene, "gear", name)


def usual_slots(scene: LootScene, name: str) -> list[int]:
    """Where a well-known garment is worn."""
    return [int(slot) for slot in _usual(scene, "garment", name)]


def _usual(scene: LootScene, kind: str, name: str) -> list[str]:
    """The vocabulary's entry for the longest phrase that the name ends with."""
    phrases = scene.game.vocabulary.phrases(kind)
    known = [
        (len(phrase), str(value))
        for value, phrase in phrases
        if f" {name.lower()}".endswith((f" {phrase}", f" {phrase}s"))
    ]
    return max(known)[1].split() if known else []
