"""Reads a list of things from the DM's words: "a heavy anvil in slot 11, and a rope in her pack"."""

from __future__ import annotations

from typing import Literal

from assistant.games.kit import Mention, Model, Said
from assistant.games.loot.moves.slots import ask_slot, find_item, living, named_slots, named_item, owners, real_slot, slot_of, usual_slots, usual_traits
from assistant.games.loot.state import LootScene

LONGEST_NAME = 6  # words
GOODS_KINDS = ("trait", "stowage", "item", "gear", *SLOT_KINDS)
_BREAKS = {",", "and", ".", ";", "!", "?", "plus"}
_NEW = {"a", "an", "another", "some", "new", "spare", "second"}
_OLD = {"the", "his", "her", "its", "their", "my", "your", "'s", "that", "this", "it"}
_LINKS = {
    *("in", "into", "on", "onto", "to", "from", "for", "as", "at", "with", "off", "out", "back", "away", "up", "under"),
    *("which", "is", "are", "has", "have", "goes", "go", "now", "too", "also", "then", "please", "both", "very", "so"),
    *(
        ":",
        "(",
        ")",
        "--",
        "=",
        "okay",
        "ok",
        "instead",
        "again",
        "them",
        "they",
        "'re",
        "but",
        "over",
        "around",
        "each",
        "all",
        "wearing",
        "carrying",
        "wielding",
        "holding",
    ),
}
_SUBJECTS = {"he", "she", "it", "they", "who", "which", "i", "we", "there"}
_KINDS_OF_GEAR = {"melee", "thrown", "bow", "armor", "shield"}
_NOUNS = {"armor", "shield", "bow"}  # traits that are also the names of things


class Good(Model):
    name: str = ""
    traits: list[str] = []
    slots: list[int] = []
    place: Literal["pack", "grip", "grips"] | None = None
    new: bool = False  # "a rope", and not "her rope"


def read_goods(said: Said, scene: LootScene, first: int = 0) -> list[Good] | None:
    if not (said.verb or first):  # an answer or a correction, whose words are no item's name
        return None
    inner = {i for m in said.find("slot", "slot_span", "person") for i in range(m.start + 1, m.end)}
    cuts = [i for i, word in enumerate(said.words) if word.low in _BREAKS and i not in inner and i >= first]
    stretches = zip([first, *(cut + 1 for cut in cuts)], [*cuts, len(said.words)], strict=True)
    verb = said.verb.start if said.verb else 0
    goods: list[Good] = []
    waiting = Good()
    for start, end in stretches:
        if end <= verb and not any(start <= m.start < end for m in said.find("slot", "trait")):
            continue  # narration, or a name being addressed
        good = _good(said, start, end)
        if goods and good.name and not good.slots and _is_remark(said, scene, start, end):
            good = Good(traits=good.traits * (said.low(start) in ("it", "which")), place=good.place)
        if good.name:
            goods.append(_merged(good, waiting))
            waiting = Good()
        elif goods and not good.new and not (good.slots and goods[-1].slots):
            goods[-1] = _merged(goods[-1], good)  # "an anvil, heavy and rigid"
        else:
            waiting = _merged(good, waiting)  # "a heavy, rigid anvil"
    return goods or ([waiting] if waiting.slots else None)


def _is_remark(said: Said, scene: LootScene, start: int, end: int) -> bool:
    """As in ", she's a thief" and "and lights the torch". "And grins" looks just like "and rations", so it is asked."""
    lows = [said.low(place) for place in range(start, end) if said.low(place) not in ("then", "also")]
    if any(start <= m.start <= start + 1 for m in said.find("stows", "wields", "wears", "loots")):
        return False
    if lows[0] in _SUBJECTS or (lows[0] not in _OLD | _NEW and set(lows[1:2]) & (_OLD | _NEW | _LINKS - {"in"})):
        return True
    known = any(start <= m.start < end for m in said.find("gear", "garment", "item", "trait", "number"))
    if lows[0].endswith(("s", "ing")) and lows[0] not in _OLD and not known:
        scene.doubt()
    return False


def _merged(good: Good, more: Good) -> Good:
    traits = list(dict.fromkeys([*good.traits, *more.traits]))
    slots = good.slots + more.slots
    return Good(name=good.name, traits=traits, slots=slots, place=good.place or more.place, new=good.new or more.new)


def _good(said: Said, start: int, end: int) -> Good:
    def within(*kinds: str) -> list[Mention]:
        return [m for m in said.find(*kinds) if start <= m.start < end]

    parts = [m for m in within("part") if {"on", "in", "to", "over", "around"} & set(said.before(m, 2))]
    places, where = within("slot", "slot_span") or parts, said.use(*within("stowage"))
    slots = [slot for mention in places for slot in slots_in(said, mention)]
    loose = [m for m in within("number") if m not in said.used and said.before(m) in (["in"], ["to"], ["into"])]
    slots += [int(m.value) for m in said.use(*loose)]
    verbs = [m for m in within("stows", "wields", "wears", "loots") if m == said.verb or m.start == start]
    people = [m for m in within("person") if m.value != "stranger" or m.end <= (said.verb.start if said.verb else 0)]
    taken = {i for m in [*places, *where, *loose, *verbs, *people] for i in range(m.start, m.end)}
    name = _name_words(said, start, end, taken)
    known = [m for m in within("item", "gear") if m.end - m.start > 1]
    traits = [m for m in within("trait") if not any(outer.holds(m) for outer in known)]
    nouns = [m for m in traits if name and m.end - 1 == name[-1] and (m.value in _NOUNS or _is_thing(said, m, name))]
    describing = {i for m in traits if m not in nouns for i in range(m.start, m.end)}
    words = [i for i in name if i not in describing]
    said.use(*traits, *(m for m in said.mentions if name and name[0] <= m.start <= name[-1] and m.kind != "person"))
    return Good(
        name=" ".join(said.words[i].text.lower() for i in words),
        traits=[str(m.value) for m in traits if m not in nouns],
        slots=slots,
        place=where[0].value if where else None,
        new=any(said.low(i) in _NEW for i in range(start, end)),
    )


def _is_thing(said: Said, trait: Mention, name: list[int]) -> bool:
    """As in "a magic light", where the last word is no description."""
    return trait.value == "light" and said.low(name[0] - 1) in _NEW


def _name_words(said: Said, start: int, end: int, taken: set[int]) -> list[int]:
    """The words of the thing's name: the first run after an article, or else the first after the verb."""
    runs: list[list[int]] = [[]]
    for place in range(start, end):
        low = said.low(place)
        if place in taken or low in _LINKS | _OLD | _NEW or (low == "of" and not runs[-1]):
            runs.append([])
        else:
            runs[-1].append(place)
    verb = said.verb.start if said.verb else 0
    found = [run for run in runs if 0 < len(run) <= LONGEST_NAME]
    found.sort(key=lambda run: (run[0] < verb, said.low(run[0] - 2) in ("from", "off", "of", "on", "in")))
    return found[0] if found else []


def traits_of(scene: LootScene, good: Good) -> list[str]:
    """What was said of it, and what its name implies, unless the DM said what kind of gear it is."""
    usual = [] if _KINDS_OF_GEAR & set(good.traits) else usual_traits(scene, good.name)
    if {"small", "medium", "bulky"} & set(good.traits):
        usual = [trait for trait in usual if trait not in ("small", "medium", "bulky")]
    unwanted = {"light", "heavy"} if "light" in good.traits else set()
    return [trait for trait in dict.fromkeys([*good.traits, *usual]) if trait not in unwanted]
