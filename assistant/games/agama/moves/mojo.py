"""Mojo: rolling for it, and spending it on another roll or a miracle."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.engine.effort import Effort
from assistant.games.agama.engine.rolling import pay_mojo, purse
from assistant.games.agama.engine.tables import MOJO_COST
from assistant.games.agama.moves.harm import Damage
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import (
    Past,
    Refusal,
    Request,
    Stated,
    Why,
    actor,
    actors,
    amount,
    flag,
    listed,
    move,
    stated,
    term,
)
from assistant.games.kit.wording import with_article

MOJO_DIE = 12


def _purses(scene: Play, names: list[str]) -> list[Character]:
    """A player with several characters has one."""
    return list({sheet.player or sheet.name: purse(scene, sheet) for sheet in map(scene.sheet, names)}.values())


class MojoRoll(Request):
    who: list[str] = actors()
    opening: bool = flag("new_session")
    rolled: Stated = stated()


@move("roll", "a mojo roll", says="mojo roll for {who}", tolerates=["option", "field"])
def mojo_roll(scene: Play, request: MojoRoll) -> None:
    sheets = _purses(scene, request.who)
    if request.rolled and len(sheets) > 1:
        raise Refusal("Read out the die for one player at a time, so that I know whose it is.")
    for place, sheet in enumerate(sheets):
        face, had = scene.dice.pool([MOJO_DIE], f"mojo {place}", request.rolled)[0], sheet.mojo
        sheet.mojo = face if request.opening else max(had, face)
        result = f"starts with {face}" if request.opening else f"goes up to {face}" if face > had else f"stays at {had}"
        scene.tell(
            {"kind": "mojo", "who": sheet.name, "total": sheet.mojo},
            f"{sheet.name} {result} mojo.",
            f"The d12 shows {face}." if request.opening else f"The d12 shows {face}, against {had} in hand.",
            why=[Why("A session starts with a d12 of mojo, and a later roll counts only if it is higher.", "mojo")],
            tone="good" if sheet.mojo > had else "plain",
        )


class Award(Request):
    who: list[str] = actors()
    coins: int = amount(default=1)

    def describe(self, title: str) -> str:
        return f"{self.coins} mojo for {listed(self.who)}"


@move("edit", "a gift of mojo", by="dm", tolerates=["mojo_count", "field"])
def gain_mojo(scene: Play, request: Award) -> None:
    if request.coins < 1:
        raise Refusal("A gift is at least one mojo. To take some away, have it spent.")
    for sheet in _purses(scene, request.who):
        sheet.mojo += request.coins
        scene.tell_edit(sheet, f"{sheet.name} gains {request.coins} mojo: {sheet.mojo} now.")


class Shake(Request):
    who: str = actor()
    coins: int = amount(default=1)
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"{self.who} spending a mojo to roll again"


@move(
    "spend",
    "a mojo reroll",
    says="{who} spends a mojo to roll that again",
    tolerates=["mojo_count", "guard", "tested", "field"],
)
def reroll(scene: Play, request: Shake) -> None:
    name = request.who

    def rolled_in(past: Past[Any]) -> bool:
        return (
            isinstance(past.request, Effort | Damage)
            and bool(past.dice or past.rulings)
            and bool(past.request.rerolling(name))
        )

    if request.coins != 1:
        raise Refusal("Rolling again costs one mojo each time. Spend them one by one.")
    if not (past := scene.last(where=rolled_in)):
        raise Refusal(f"{name} has made no check lately to roll again.")
    purpose, changes = past.request.rerolling(name)
    if "rolled" in changes:
        changes["rolled"] = request.rolled
        pools = {r["who"]: r["pool"] for r in past.rulings if "pool" in r}
        changes["same_pool"] = {} if past.latest else pools
    elif request.rolled:
        raise Refusal("I can't take read-out dice for that reroll. Let me roll it, or undo and say it all again.")
    scene.replay(past, reroll=lambda die: die.purpose == purpose, **changes)


class Miracle(Request):
    who: str = actor()
    miracle: str | None = term("miracle")
    coins: int | None = amount()

    def describe(self, title: str) -> str:
        return f"{self.who} spending {self.coins or MOJO_COST.get(self.miracle or '', 1)} mojo"


@move(
    "spend",
    "spending mojo",
    verbs=["spend_mojo", "spend"],
    when=["mojo"],
    says="{who} spends three mojo on an act of fate",
    tolerates=["mojo_count", "field"],
)
def spend_mojo(scene: Play, request: Miracle) -> None:
    price = MOJO_COST.get(request.miracle or "")
    coins = request.coins if request.coins is not None else price or 1
    if price and coins != price:
        raise Refusal(f"{with_article(request.miracle or '').capitalize()} costs {price} mojo, not {coins}.")
    if coins < 1:
        raise Refusal("At least one mojo has to be spent.")
    sheet = scene.sheet(request.who)
    pay_mojo(scene, sheet, coins)
    bought = f" on {with_article(request.miracle)}" if request.miracle else ""
    scene.tell(
        {"kind": "spend", "who": sheet.name, "total": coins},
        f"{sheet.name} spends {coins} mojo{bought}, and has {purse(scene, sheet).mojo or 'none'} left.",
        why=[Why("An act of fate costs 3 mojo, a gift of the gods 5, and an act of god 7.", "mojo")],
    )
