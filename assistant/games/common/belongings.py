"""Putting goods on a sheet or in the party's stash, taking them off, and saying what is there."""

from __future__ import annotations

from typing import NamedTuple

from assistant.games.common import library
from assistant.games.common.supplies import (
    amount_of,
    change_count,
    coin_of,
    counter_meant,
    counter_name,
    is_resource,
    listed_as,
)
from assistant.games.kit import Game, Item, Outfit, Refusal, Sheet, gear
from assistant.games.kit.gear import Thing
from assistant.games.kit.nouns import fitting, head_of, is_same, plural, singular
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import with_article

STASH = "stash"


class Stash(Sheet):
    """What the party owns together. It is no character, and no rule uses what is in it."""

    name: str = "The stash"


class Goods(NamedTuple):
    """Some of one thing, on its way from one owner to another."""

    item: Item
    counted: bool = False  # it is a counter, and the item's name is the counter's


def stash_of(scene: AnyScene) -> Stash:
    return scene.records.open(STASH, Stash)


def things_of(game: Game, sheet: Sheet) -> list[Thing]:
    return gear.things_of(Outfit() if isinstance(sheet, Stash) else game.outfit, sheet)


def tangible(game: Game, sheet: Sheet) -> list[Thing]:
    return [thing for thing in things_of(game, sheet) if not thing.held or thing.held.carried]


def named(game: Game, item: Item, *, article: str = "a") -> str:
    """As in "a sword +1", "3 daggers", "boots" and "chainmail"."""
    name = (plural(item.name) if item.count > 1 else item.name) + (f" {item.bonus:+d}" if item.bonus else "")
    bare = singular(item.name) != item.name or head_of(item.name) in listed_as(game, "uncounted")
    if item.count > 1:
        return f"{item.count:,} {name}"
    return f"{article} {name}" if article != "a" else name if bare else with_article(name)


def told(game: Game, goods: Goods, *, article: str = "a") -> str:
    return amount_of(goods.item.count, goods.item.name) if goods.counted else named(game, goods.item, article=article)


def described(game: Game, thing: Thing) -> str:
    item, held = thing
    notes = [held.summary if held else "in use" * item.in_use, "put away" * bool(not held and item.figures), item.note]
    notes = [*filter(None, notes), *[f"weight {item.weight:g}"] * bool(item.weight)]
    return named(game, item) + (f" ({'; '.join(notes)})" if notes else "")


def carried(game: Game, sheet: Sheet) -> list[str]:
    counted = [amount_of(count, name) for name, count in sheet.counters.items() if count]
    return [*(described(game, thing) for thing in tangible(game, sheet)), *counted]


def as_goods(scene: AnyScene, item: Item, *, numbered: bool) -> Goods:
    """Something new to the table, as a counter if it is one."""
    game, name = scene.game, counter_name(scene, item.name)
    if not numbered and item.name in listed_as(game, "lasting"):  # "the crown" is no coin
        return Goods(item)
    if name and (coin_of(game, name) or (not item.bonus and game.outfit.is_counted(scene, item, numbered=numbered))):
        return Goods(Item.construct(name=name, count=item.count), counted=True)
    weapon = any(head_of(item.name) in listed_as(game, kind) for kind in ("weapon", "arms"))  # it may name a skill too
    if item.count > 1 and not (item.figures or weapon) and is_resource(game, item.name):
        raise Refusal(f"{game.title} has its own way to keep {item.name}, so I made no item of it. Try 'help'.")
    return Goods(item.copy(update={"name": singular(item.name)}) if item.count > 1 else item)


def with_known_figures(scene: AnyScene, item: Item) -> Item:
    """A thing that is given by name alone is like the one in the DM's library."""
    known = library.look_up(scene, "thing", item.name) or {}
    figures = {**known.get("figures", {}), **item.figures}
    return item.copy(update={"figures": figures, "weight": item.weight or known.get("weight", 0)})


def deposit(scene: AnyScene, sheet: Sheet, goods: Goods, *, spare: bool = True) -> Thing | None:
    """None for a counter."""
    item = goods.item
    if goods.counted:
        change_count(sheet, item.name, item.count)
        return None
    stacks = isinstance(sheet, Stash) or scene.game.outfit.stacks
    twins = [t for t in things_of(scene.game, sheet) if is_same(t.item.name, item.name) and t.item.bonus == item.bonus]
    twin = next((t for t in twins if stacks and item.figures in ({}, t.item.figures)), None)
    if isinstance(sheet, Stash):
        sheet.carried_items = [each for each in sheet.carried_items if not twin or each is not twin.item]
        sheet.carried_items.append(item.copy(update={"count": item.count + (twin.item.count if twin else 0)}))
        return Thing(sheet.carried_items[-1])
    if twin:
        more = twin.item.copy(update={"count": twin.item.count + item.count})
        return gear.update(scene, sheet, twin, more, "get" if twin.held or not twin.item.figures else "unequip")
    unlike = stacks and any(twin.held for twin in twins)  # the game has room for one of that name
    return gear.receive(scene, sheet, item, "unequip" if unlike else "get", spare=spare)


def find(scene: AnyScene, sheet: Sheet, said: str) -> str | Thing | None:
    """A counter's name, or a thing. An exact name comes before a loose one, of either sort."""
    things = {thing.item.name: thing for thing in things_of(scene.game, sheet)}
    if coin_of(scene.game, said) and not any(is_same(said, name) for name in things):
        return counter_meant(scene, sheet, said)
    stocked = [name for name, count in sheet.counters.items() if count and not coin_of(scene.game, name)]
    best = fitting(said, [*things, *stocked])
    if any(name in stocked for name in best) and not any(is_same(said, name) for name in things):
        return counter_meant(scene, sheet, said)
    if isinstance(sheet, Stash):
        return scene.pick(said, "Which one", {name: things[name] for name in best}) if best else None
    return gear.find_thing(scene, sheet, said) or counter_meant(scene, sheet, said)


def has(scene: AnyScene, sheet: Sheet, said: str) -> bool:
    found = find(scene, sheet, said)
    return bool(sheet.counters[found] if isinstance(found, str) else found)


def withdraw(scene: AnyScene, sheet: Sheet, said: str, count: int | None, portion: str | None = None) -> Goods:
    """With no count, it is one of them, or all if they were named in the plural or are coins."""
    found = find(scene, sheet, said)
    if found is None:
        name = counter_name(scene, said)
        hint = f" Say '{sheet.name} has 10 {name}' to start counting." if name else ""
        raise Refusal(f"{sheet.name} has no {name or said}, so nothing has changed.{hint}")
    name = found if isinstance(found, str) else found.item.name
    alike = [thing for thing in things_of(scene.game, sheet) if thing.item.name == name]
    held = sheet.counters[name] if isinstance(found, str) else sum(thing.item.count for thing in alike)
    if count is None:
        every = portion == "all" or singular(said) != said or coin_of(scene.game, said)
        count = max(1, held // 2 if portion == "half" else held if every else 1)
    if isinstance(found, str):
        change_count(sheet, name, -count)
        return Goods(Item.construct(name=name, count=count), counted=True)
    if count > held:
        raise Refusal(f"{sheet.name} has only {amount_of(held, plural(name))}, so nothing has changed.")
    taken, left = found.item.copy(update={"count": count, "place": "", "in_use": False}), count
    for thing in [found, *(thing for thing in alike if thing != found)]:
        if some := min(left, thing.item.count):
            left -= some
            _take(scene, sheet, thing, some)
    return Goods(taken)


def _take(scene: AnyScene, sheet: Sheet, thing: Thing, count: int) -> None:
    if not isinstance(sheet, Stash):
        gear.remove(scene, sheet, thing, count)
    elif count < thing.item.count:
        thing.item.count -= count
    else:
        sheet.carried_items.remove(thing.item)


def everything(scene: AnyScene, sheet: Sheet) -> list[Goods]:
    names = [thing.item.name for thing in tangible(scene.game, sheet)]
    names += [name for name, count in sheet.counters.items() if count]
    if not names:
        raise Refusal(f"{sheet.name} has nothing, so nothing has changed.")
    return [withdraw(scene, sheet, name, None, "all") for name in dict.fromkeys(names)]
