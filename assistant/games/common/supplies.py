"""Coins, ammunition and supplies: what is kept as a counter, and under what name."""

from __future__ import annotations

from functools import cache
from typing import Any

from assistant.games.kit import Game, Refusal, Scene, Sheet
from assistant.games.kit.nouns import fitting, head_of, is_same, plural, singular
from assistant.games.kit.records import SHEET

MAX_COUNTERS = 50  # on a sheet
ANY_COIN = "coins"


@cache
def listed_as(game: Game, kind: str) -> dict[str, Any]:
    """A vocabulary kind's values, by each phrase in the singular."""
    return {singular(phrase): value for value, phrase in game.vocabulary.phrases(kind)}


@cache
def pronouns_of(game: Game) -> frozenset[str]:
    """The words that stand for a thing already spoken of: "it", "those"."""
    return frozenset({*listed_as(game, "back"), *listed_as(game, "referring")})


def how_many(name: str) -> str:
    return f"How {'much' if singular(name) == name else 'many'} {name}?"


@cache
def _resources(game: Game) -> frozenset[str]:
    figures = [kind for kind, path in game.fields.items() if "{}" in path]
    phrases = [phrase for kind in (*figures, "unit", "resource") for _, phrase in game.vocabulary.phrases(kind)]
    names = [phrase.removeprefix("# ").removeprefix("a ") for phrase in phrases]
    return frozenset(singular(name.replace("_", " ")) for name in (*names, *game.sheet.__fields__))


def is_resource(game: Game, name: str) -> bool:
    """Whether the game keeps count of that itself: in a sheet's field, or as a `resource` in its vocabulary."""
    return singular(name) in _resources(game)


def coin_of(game: Game, name: str) -> str | None:
    coin: str | None = listed_as(game, "coin").get(singular(name))
    return coin


def counter_name(scene: Scene[Any, Any], name: str) -> str | None:
    """As the campaign already counts it, else as a new counter would be called. None for what is no supply."""
    game = scene.game
    coin = coin_of(game, name)
    for who in scene.cast.names:
        for held in scene.records.peek(SHEET + who)["counters"]:
            if is_same(held, name) or (coin and coin_of(game, held) == coin):
                return str(held)
    supplies = listed_as(game, "supply")
    if coin or head_of(name) in supplies or singular(name) in supplies:
        return coin or (name if head_of(name) in listed_as(game, "uncounted") else plural(name))
    return None


def purse(game: Game, sheet: Sheet) -> list[str]:
    return [name for name, count in sheet.counters.items() if count and coin_of(game, name)]


def counter_meant(scene: Scene[Any, Any], sheet: Sheet, said: str) -> str | None:
    """That counter as this sheet has it: "arrows" will do for its only "silver arrows", and "coins" for its gold."""
    game = scene.game
    if coin := coin_of(game, said):
        names = [name for name in sheet.counters if coin_of(game, name) == coin]
        names = names or (purse(game, sheet) if coin == ANY_COIN else [])
    else:
        names = fitting(said, [name for name in sheet.counters if not coin_of(game, name)])
        names = [name for name in names if sheet.counters[name]] or names[:1]
    return scene.pick(f"counter:{said}", "Which", {name: name for name in names}) if names else None


def amount_of(count: int, name: str) -> str:
    return f"{count:,} {singular(name) if count == 1 else name}" if count else f"no {name}"


def change_count(sheet: Sheet, name: str, by: int) -> int:
    held = sheet.counters.get(name, 0)
    if held + by < 0:
        hint = f" Say '{sheet.name} has 10 {name}' to start counting." * (name not in sheet.counters)
        raise Refusal(f"{sheet.name} has {'only ' * bool(held)}{amount_of(held, name)}, so nothing has changed.{hint}")
    if name not in sheet.counters and len(sheet.counters) >= MAX_COUNTERS:
        raise Refusal(f"A sheet holds at most {MAX_COUNTERS} counters.")
    sheet.counters[name] = held + by
    return held + by


_MISSILES = {"crossbow": "bolts", "bow": "arrows", "sling": "bullets"}


def spend_shots(who: Sheet, counter: str, shots: int = 1) -> str:
    """Gives a sentence on what is left. Having too few is only warned of."""
    had = who.counters[counter]
    who.counters[counter] = left = max(0, had - shots)
    return f"{who.name} has {amount_of(left, counter)} left." if had else f"Mind you, {who.name} had no {counter}."


def spend_missile(scene: Scene[Any, Any], who: Sheet, weapon: str) -> None:
    """Ammunition that a sheet does not count is not missed."""
    missiles = next((name for sort, name in _MISSILES.items() if weapon.lower().endswith(sort)), None)
    if missiles and (counter := counter_meant(scene, who, missiles)):
        scene.remind(spend_shots(who, counter), private=who.side == "foes")
