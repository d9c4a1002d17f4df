"""What characters carry, and the one hook by which a game's rules get at it.

A plain item lies in `Sheet.carried_items`, and so does a weapon or armour that is not in use, with its figures. What is
in use lies in the game's own fields, which only its `Outfit` knows. If that has more to it than those fields hold (its
own name, a count, a bonus, a weight), an item with a `place` is kept as its label.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import pydantic

from assistant.errors import Refusal
from assistant.games.kit.fields import group, ranked
from assistant.games.kit.move import Request
from assistant.games.kit.nouns import fitting, is_same
from assistant.games.kit.scene import Scene
from assistant.games.kit.sheet import MAX_NAME, Item, Sheet

S = TypeVar("S", bound=Sheet)
How = Literal["get", "equip", "unequip"]
MAX_ITEMS = 200  # on a sheet


@dataclass(frozen=True)
class Held:
    """Something in a game's own fields."""

    name: str  # a weapon's own, or "armor" for whatever is worn
    figures: Mapping[str, Any] = field(default_factory=dict)  # all that `put` needs to make it again on another sheet
    summary: str = ""  # "hit 12, 1d8 sharp"
    in_use: bool = True
    slot: int | None = None  # where a name is not enough to find it again
    count: int = 1  # where the game's own field keeps it
    carried: bool = True  # not a spell, though that can be given figures as a weapon can


class Outfit(Generic[S]):
    """A game's side of gear, given as `Game.outfit`. As it stands, it suits rules that use none."""

    figures: type[Request] = Request  # what a thing can be given with; `Item.figures` holds those that were
    stacks = True  # else two of one name may lie apart, and the game keeps their counts

    def held(self, sheet: S) -> list[Held]:
        return []

    def put(self, scene: Scene[S, Any], sheet: S, item: Item, how: How) -> str | None:
        """Write it into the sheet's own fields, over what has that name there, and give the name that `held` will.

        None leaves it a plain item, figures and all. Leave the bonus out, and add `bonus_of` when rolling.
        """
        return None

    def take(self, scene: Scene[S, Any], sheet: S, held: Held) -> None:
        """Clear it from the sheet's own fields."""

    def is_counted(self, scene: Scene[S, Any], item: Item, *, numbered: bool) -> bool:
        """Whether a supply, such as torches, is to be a counter. It is `numbered` if the DM said how many."""
        return not item.figures

    def changed(self, scene: Scene[S, Any], sheet: S) -> None:
        """After any change to what they carry: bring along what follows from its weight or metal."""


class Geared(Request):
    """A shared request that takes the figures of each game's `Outfit`."""

    figures: Request | None = None

    @classmethod
    def fitted(cls, outfit: Outfit[Any]) -> type[Geared]:
        figures: Any = (outfit.figures | None, ranked(group(outfit.figures), last=True))
        return pydantic.create_model(cls.__name__, __base__=cls, figures=figures)

    @property
    def given(self) -> dict[str, Any]:
        said = self.figures.dict(exclude_defaults=True) if self.figures else {}
        return {name: value for name, value in self.figures.dump().items() if name in said} if self.figures else {}


class Thing(NamedTuple):
    """Anything that is carried but a counter, wherever on the sheet it lies."""

    item: Item
    held: Held | None = None


def things_of(outfit: Outfit[Any], sheet: Sheet) -> list[Thing]:
    labels = {item.place: item for item in sheet.carried_items if item.place}
    things = []
    for held in outfit.held(sheet):
        label = labels.get(held.name) or Item.construct(name=held.name)
        own = {"figures": dict(held.figures), "in_use": held.in_use, "count": max(label.count, held.count)}
        things.append(Thing(label.copy(update=own), held))
    return things + [Thing(item) for item in sheet.carried_items if not item.place]


def bonus_of(sheet: Sheet, name: str) -> int:
    """The 1 of a "sword +1" that is in use, by the name that `Outfit.held` gives it."""
    return next((item.bonus for item in sheet.carried_items if item.place and is_same(item.place, name)), 0)


def weight_of(sheet: Sheet) -> float:
    """Of all that the DM gave a weight."""
    return sum(item.weight * item.count for item in sheet.carried_items)


def find_thing(scene: Scene[Any, Any], sheet: Sheet, said: str, *, loosely: bool = True) -> Thing | None:
    """The one that was meant, by its name or its place ("her armor"). Asks if several fit."""
    things = things_of(scene.game.outfit, sheet)[::-1]  # so that the first of one name wins
    by_name = {thing.item.name: thing for thing in things}
    by_place = {thing.held.name: thing for thing in things if thing.held}
    for known in (by_place, by_name) if said in by_place else (by_name, by_place):
        if names := fitting(said, reversed(known), loosely=loosely):
            return scene.pick(f"thing:{sheet.name}:{said}", "Which one", {name: known[name] for name in names})
    return None


def choose(scene: Scene[Any, Any], said_name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant: exactly, or by its last word ("bow"). Asks if several fit; else None."""
    wanted = said_name.lower().replace(" ", "")
    found = [name for name in names if name.lower().replace(" ", "").endswith(wanted) or wanted in name.lower().split()]
    exact = [name for name in found if name.lower().replace(" ", "") == wanted]
    return scene.pick(said_name, "Which one", {name: name for name in exact or found}) if found else None


def weapon_meant(scene: Scene[Any, Any], sheet: Sheet, said: str, names: Iterable[str]) -> str | None:
    """The one of `names`, those in use, that was meant. One that is only carried is drawn, with a word. Else None."""
    if found := fitting(said, names):
        return scene.pick(said, "Which one", {name: name for name in found})
    thing = find_thing(scene, sheet, said)
    if thing is None or thing.held or not (place := update(scene, sheet, thing, thing.item, "equip").item.place):
        return None
    scene.remind(f"{sheet.name} draws the {thing.item.name} first.")
    return place


def thing_name(said: str) -> str:
    """A new weapon's, spell's or item's name, as a sheet keeps it."""
    name = " ".join(said.lower().strip(" .,:;!*_\"'").split())
    if len(name) > MAX_NAME or not name.isprintable() or not any(letter.isalpha() for letter in name):
        raise Refusal(f"A thing's name needs a letter, and at most {MAX_NAME} characters.")
    return name


def receive(scene: Scene[Any, Any], sheet: Sheet, item: Item, how: How = "get", *, spare: bool = False) -> Thing:
    """Add it to the sheet. What it ousts, as one armour does another, is kept; a `spare` one ousts nothing."""
    outfit = scene.game.outfit
    before, untouched = things_of(outfit, sheet), sheet.copy(deep=True)
    item = item.copy(update={"place": ""}, deep=True)
    place = outfit.put(scene, sheet, item, how) if how != "unequip" or not outfit.stacks else None
    ousted = [t.item for t in before if outfit.stacks and t.held and t.held.name == place]
    ousted = [old for old in ousted if not is_same(old.name, item.name) or (spare and old.bonus != item.bonus)]
    if ousted and spare:
        sheet.__dict__.update(untouched.__dict__)
        place, ousted = None, []
    kept = [each for each in sheet.carried_items if not place or each.place != place]
    kept += [old.copy(update={"place": "", "in_use": False}) for old in ousted]
    if place is None:
        kept.append(item.copy(update={"in_use": how == "equip" and not item.figures}))
    elif (label := item.copy(update={"figures": {}, "in_use": False})) != Item.construct(name=place):
        kept.append(label.copy(update={"place": place}))
    if len(kept) > MAX_ITEMS:
        raise Refusal(f"A sheet holds at most {MAX_ITEMS} things. Have {sheet.name} drop some first.")
    sheet.carried_items = kept
    outfit.changed(scene, sheet)
    held = [thing for thing in things_of(outfit, sheet) if thing.held and thing.held.name == place]
    held = [thing for thing in held if thing not in before] or held
    return Thing(held[0].item.copy(update={"place": place}), held[0].held) if held else Thing(kept[-1])


def remove(scene: Scene[Any, Any], sheet: Sheet, thing: Thing, count: int | None = None) -> Item:
    """Take that many of it off the sheet, or all, with its figures."""
    item, held = thing
    count = item.count if count is None else count
    own = next((each for each in sheet.carried_items if (each.place == held.name if held else each == item)), None)
    taken = item.copy(update={"count": count, "place": "", "in_use": False}, deep=True)
    if held and count < held.count:
        scene.game.outfit.take(scene, sheet, held)
        scene.game.outfit.put(scene, sheet, item.copy(update={"count": held.count - count}), "get")
    elif own and count < item.count:
        own.count -= count
    else:
        sheet.carried_items = [each for each in sheet.carried_items if each is not own]
        if held:
            scene.game.outfit.take(scene, sheet, held)
    scene.game.outfit.changed(scene, sheet)
    return taken


def update(scene: Scene[Any, Any], sheet: Sheet, thing: Thing, item: Item, how: How) -> Thing:
    """Make it `item`, or put it in or out of use. What stays in use keeps its place in the game's order."""
    if not (thing.held and scene.game.outfit.stacks and how != "unequip"):
        remove(scene, sheet, thing)
    return receive(scene, sheet, item, how)
