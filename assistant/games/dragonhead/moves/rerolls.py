"""Mojo spent on a roll: fudging the dice, and rising above."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.dragonhead.engine.risk import outcome, purpose
from assistant.games.dragonhead.engine.tables import CRASH
from assistant.games.dragonhead.moves.miracles import MIRACLES, Blessing, Spend, Wish, divine_wind, miracle, resurrect
from assistant.games.dragonhead.moves.pools import RISE, pay
from assistant.games.dragonhead.moves.rolls import Rolled
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Past, Refusal, Stated, flag, move, stated, tally, targets

MAX_FUDGES = 3


def _rollers(past: Past[Any]) -> list[str]:
    prefix = purpose("")
    return list(dict.fromkeys(die.purpose.removeprefix(prefix) for die in past.dice if die.purpose.startswith(prefix)))


class Fudge(Spend):
    whose: list[str] = targets()
    rolled: Stated = stated()


def _keeping_mojo(scene: Play, past: Past[Any]) -> Past[Any]:
    """The same roll, but taking it back refunds none of the mojo that went into it."""
    if "table" not in past.step.diff:
        return past
    before, after = past.step.diff["table"]
    before = {**(before or scene.game.blank_records["table"]), "mojo": after["mojo"]}
    return replace(past, step=replace(past.step, diff={**past.step.diff, "table": (before, after)}))


def _crashed(past: Past[Any], name: str) -> bool:
    strengths = [
        ruling.get("strength" if ruling.get("who") == name else "target")
        for ruling in past.rulings
        if name in (ruling.get("who"), ruling.get("against"))
    ]
    return any(outcome(strength) == CRASH for strength in strengths if strength is not None)


@move("spend", "a fudge", tolerates=["rise"], says="{who} spends a mojo to reroll that")
def fudge(scene: Play, request: Fudge) -> None:
    past = scene.last(where=lambda past: any(name in _rollers(past) for name in request.whose or _rollers(past)))
    latest = scene.last(where=lambda past: bool(past.dice))
    if past is None or not (request.whose or (latest and _rollers(latest))):
        raise Refusal("The last roll was no risk roll, and mojo rerolls only the sign and risk dice.")
    rollers = _rollers(past)
    meant = [name for name in request.whose or request.who if name in rollers]
    meant = meant or [name for name in rollers if name in past.request.people("actor")] or rollers
    name = scene.pick("whose", "Whose roll", {name: name for name in meant})
    if _crashed(past, name):
        raise Refusal("That roll was a crash, and no mojo can undo a crash.")
    if not hasattr(past.request, "fudged"):
        raise Refusal(f"I can't reroll the save inside {past.move.title}. Undo it, and call it again.")
    if (done := past.request.fudged.count(name)) >= MAX_FUDGES:
        raise Refusal(f"A roll can be fudged only {MAX_FUDGES} times, so that one stands.")
    if (request.offered or 1) > 1:
        raise Refusal("A reroll costs 1 mojo. Spend them one at a time.")
    pay(scene, request.payers, 1, ("a reroll", "a second reroll", "a last reroll")[done], "fudge-the-dice")
    scene.replay(
        _keeping_mojo(scene, past), reroll=lambda die: die.purpose == purpose(name), **_afresh(past, name, request)
    )


def _afresh(past: Past[Any], name: str, request: Fudge) -> dict[str, Any]:
    """The changes that make a request roll that character's dice anew."""
    changes: dict[str, Any] = {"fudged": [*past.request.fudged, name]}
    if isinstance(past.request, Rolled):
        own = name in past.request.people("actor")
        changes |= {"rolled": request.rolled if own else [], "mojo_paid": past.request.risen}
    if theirs := getattr(past.request, "theirs", None):
        changes["theirs"] = theirs.copy(update={"rolled": [], "mojo_paid": theirs.risen})
    return changes


class Rise(Spend):
    whose: list[str] = targets()
    later: bool = flag("next_roll")
    that: bool = flag("that_blow")
    modifier: int = tally("modifier", role="bonus")


def _open_to_rise(past: Past[Any], name: str, *, pointed_at: bool) -> bool:
    own = isinstance(past.request, Rolled) and past.request.people("actor") == [name] and name in _rollers(past)
    return own and (pointed_at or not any(ruling.get("successes") for ruling in past.rulings))


@move("spend", "rising above", tolerates=["rise"], says="{who} spends 2 mojo to rise above")
def rise_above(scene: Play, request: Rise) -> None:
    """It goes to a roll that they have just failed, or to "that", and otherwise to their next."""
    names = request.whose or request.who or scene.need("whose", "Who rises above?", "people")
    name, count = (
        scene.pick("whose", "Who rises above", {name: name for name in names}),
        request.offered or max(1, request.modifier // RISE),
    )
    past = None if request.later else scene.last()
    if past and _open_to_rise(past, name, pointed_at=request.that):
        if _crashed(past, name):
            raise Refusal("That roll was a crash, and no mojo can undo a crash. Say 'on the next roll' to spend ahead.")
        pay(scene, request.payers, count, "rising above", "rise-above")
        total = past.request.risen + count
        scene.replay(_keeping_mojo(scene, past), mojo=total, mojo_paid=total)
        return
    pay(scene, request.payers, count, "rising above", "rise-above")
    scene.state.risen[name] = scene.state.risen.get(name, 0) + count
    scene.remind(f"{name}'s next roll gets +{RISE * scene.state.risen[name]}.")


class Outlay(Spend):
    docked: bool = flag("loss")


@move("spend", "spending mojo", tolerates=["rise"], verbs=["spend_mojo", "spend"], says="{who} spends a mojo")
def spend_mojo(scene: Play, request: Outlay) -> None:
    """With no word of what for."""
    if request.docked:
        pay(scene, request.payers, request.offered or 1, "that", "mojo")
        return
    bought = scene.need("bought", "What for: a reroll, rising above, a divine wind, or a miracle?", "mojo_buys")
    fields = request.dict(exclude={"docked"})
    if bought == "fudge":
        fudge(scene, Fudge(**fields))
    elif bought == "rise":
        rise_above(scene, Rise(**fields))
    elif bought in ("wind", "resurrect"):
        (divine_wind if bought == "wind" else resurrect)(scene, Blessing(**fields))
    else:
        wishes = {wish.title: name for name, wish in MIRACLES.items()}
        miracle(scene, Wish(**fields, wish=bought if bought in MIRACLES else scene.pick("wish", "Which", wishes)))
