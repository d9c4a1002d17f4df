"""A fight's start, its turns and rounds, and interrupts."""

from __future__ import annotations

from typing import Any

from assistant.games.common import fights
from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Why,
    actor,
    actors,
    amount,
    fight_in,
    length,
    listed,
    move,
    target,
    targets,
    term,
    terms,
    turns,
)
from assistant.games.kit.order import Standing
from assistant.games.kit.wording import agreeing, few, joined
from assistant.games.loot.engine.turns import other
from assistant.games.loot.moves.slots import living
from assistant.games.loot.order import holder
from assistant.games.loot.state import Fight, Play, Side

MOST_ROUNDS = 100
_NO_FIGHT = "There is no fight on. Start one with 'start a fight, foes first', or say 'a round passes'."
_ALTERNATE = Why("The sides alternate, and a new round opens with the side that did not act last.", "initiative")
_INTERRUPTS = Why(
    "An interrupt that works ends both turns, and one that fails ends only the interrupter's.", "interrupts"
)


def _fight(scene: Play) -> tuple[Fight, Standing]:
    fight, now = scene.state.fight, turns.standing(scene)
    if fight is None or now is None:
        raise Refusal(_NO_FIGHT)
    return fight, now


def _tell_order(scene: Play, why: Why = _ALTERNATE, *, new_round: bool = False) -> None:
    """Last, so that the reply ends on who is up."""
    fight, now = _fight(scene)
    scene.tell(
        {"kind": "initiative", "round": fight.round, "side": holder(scene), "acting": now.up},
        joined(f"Round {fight.round}." * new_round, scene.game.order.call(scene, now)),
        why=[why],
    )
    scene.order_moved = False


def _hand_on(scene: Play, why: Why = _ALTERNATE) -> None:
    """The last turn of a round ends it."""
    over = not _fight(scene)[1].up
    if over:
        turns.next_round(scene)
    _tell_order(scene, why, new_round=over)


class StartFight(Request):
    who: list[str] = actors(optional=True)
    whom: list[str] = targets()
    how: list[str] = terms("opens")
    opening: dict[str, Any] | None = None  # as older journals hold who starts
    ambush: bool = False

    def describe(self, title: str) -> str:
        part = "surprised" if "surprised" in self.how else "first"
        return f"start a fight, with {few(self.who)} {part}" if self.who else "start a fight"


def _starter(scene: Play, request: StartFight) -> Side | None:
    if request.opening:
        return "party" if request.opening["side"] == "party" else "foes"
    sides = {scene.sheet(name).side for name in request.who}
    if len(sides) == 1 and request.how:
        return other(sides.pop()) if "surprised" in request.how else sides.pop()
    if request.whom and (request.how or len(sides) == 1):
        side = scene.sheet(request.whom[0]).side
        return side if "surprised" in request.how else other(side)
    return None


@move(
    "initiative",
    "starting a fight",
    verbs=["initiative"],
    says="Start a fight, foes first",
    by="dm",
    tolerates=["stranger"],
)
def start_fight(scene: Play, request: StartFight) -> None:
    fight, side = scene.state.fight, _starter(scene, request)
    ambush = request.ambush or not {"ambush", "surprised"}.isdisjoint(request.how)
    if fight and "with" in request.how and request.who and request.whom:
        fights.share_initiative(scene, request.who, request.whom[0])
        return
    if fight and side is None and not ambush:
        if request.who:
            turns.join(scene, request.who)
        if not scene.told:  # else "next round" has just told the order
            scene.tell(None, "Nobody rolls for order in Loot: the sides take turns.")
            _tell_order(scene, new_round=True)
        return
    if fight and (fight.done or (ambush and fight.round > 1)):
        raise Refusal(f"A fight is already on, in round {fight.round}. Say 'the fight is over' first.")
    if side is None:
        question = "Who springs the ambush" if ambush else "Nobody rolls for it in Loot. Who started the fight"
        starters = scene.need("side", f"{question}: the party or the foes?", "people", list(turns.SIDES.values()))
        side = scene.sheet(starters[0]).side
    number = fight.round if fight else turns.initiative(scene)
    surprised = other(side) if ambush else None
    scene.state.fight = Fight(side=side, round=number, surprised=surprised)
    lead = f"An ambush! No turns for {turns.SIDES[surprised]} in" if surprised else "The fight is on:"
    scene.tell(None, f"{lead} round {number}.")
    _tell_order(scene, Why("The side that starts a fight goes first. A surprised side waits a round.", "initiative"))


def _check_has_turn(scene: Play, name: str, *, now_only: bool) -> None:
    fight, now = _fight(scene)
    if name in now.unable:
        fault = f"{name} is in no state to take a turn"
    elif living(scene, name).side == fight.surprised and name not in now.up:
        fault = f"{name} is surprised, and gets no turn this round"
    elif name in fight.done:
        fault = f"{name} has already had a turn this round"
    elif now_only and name not in now.up and scene.sheet(name).side != holder(scene) and not fight_in(scene).actions:
        fault = f"It is not {name}'s turn yet, short of an interrupt"
    else:
        return
    raise Refusal(f"{fault}. {scene.game.order.call(scene, now)}")


class EndTurn(Request):
    who: list[str] = actors(optional=True)

    def describe(self, title: str) -> str:
        return f"end the turn of {listed(self.who)}" if self.who else "end the turn"


def _acting(scene: Play, now: Standing) -> list[str]:
    """With nobody named: whoever has just acted, if it was their go."""
    latest = scene.actors or (past.request.people("actor") if (past := scene.last()) else [])
    if acted := [name for name in latest if name in now.up]:
        return acted
    if scene.stage.spotlight in now.up:
        return [scene.stage.spotlight]
    return [scene.pick("who", "Whose turn is over", {name: name for name in now.up})] if now.up else []


@move("time", "ending a turn", says="{who} is done")
def end_turn(scene: Play, request: EndTurn) -> None:
    if not scene.state.fight:
        scene.tell({"kind": "initiative"}, _NO_FIGHT)
        return
    fight, now = _fight(scene)
    names = request.who or _acting(scene, now)
    names = [name for name in names if name in now.up + now.later] or names  # "the goblins", of whom one has gone
    if len(names) == 1 and names[0] in fight.cutting_in:
        settle_interrupt(scene, names[0], worked=False)
        return
    for name in names:
        _check_has_turn(scene, name, now_only=len(names) == 1)
    if names:
        scene.tell(None, f"{few(names)} {agreeing('are', names)} done.")
    for name in names:
        turns.end_turn(scene, name)
    _hand_on(scene)


class Rounds(Request):
    lasting: Length | None = length()
    round: int | None = amount(role="goal")
    count: int = 0  # as older journals hold the length

    def describe(self, title: str) -> str:
        return f"let {self.lasting} pass" if self.lasting else "go on to the next round"


@move("time", "the next round", says="A round passes", by="dm")
def next_round(scene: Play, request: Rounds) -> None:
    now, count = turns.round_of(scene), request.count or 1
    if request.lasting:
        count = request.lasting.rolled(scene).in_seconds(scene) // scene.game.round_seconds
    elif now and (request.round == now or turns.just_rolled(scene)):
        if not scene.round_opened:  # else the last turn's end has just told it
            _tell_order(scene, new_round=True)
        return
    elif now and request.round:
        count = request.round - now
    pass_rounds(scene, count)


def pass_rounds(scene: Play, count: int) -> None:
    if not 0 < count <= MOST_ROUNDS:
        raise Refusal(f"I pass from 1 to {MOST_ROUNDS} rounds at a time. For longer, pass a try.")
    scene.tell(
        None if scene.state.fight else {"kind": "initiative"},
        "A round passes." if count == 1 else f"{count} rounds pass.",
        why=[Why("Each round, wounds bleed, and then choking and fire advance.", "conditions")],
    )
    turns.next_round(scene, count)
    if scene.state.fight:
        _tell_order(scene, new_round=True)


class Interrupt(Request):
    who: str = actor("Who interrupts?")
    whom: str | None = target()
    verdict: str | None = term("verdict")
    worked: bool | None = None

    def completed(self, scene: Play) -> Interrupt:
        worked = self.verdict in ("success", "hit", "open wound", "treated wound") if self.verdict else self.worked
        return self.copy(update={"worked": worked, "verdict": None})

    def describe(self, title: str) -> str:
        return f"have {self.who} interrupt {self.whom or 'the one who is up'}"


@move("initiative", "an interrupt", says="{foe} interrupts {who} and fails", by="dm", tolerates=["aim"])
def interrupt(scene: Play, request: Interrupt) -> None:
    fight, now = _fight(scene)
    _check_has_turn(scene, request.who, now_only=False)
    side = scene.sheet(request.who).side
    ready = {name: name for name in now.up if scene.sheet(name).side != side}
    if not ready:
        raise Refusal(f"It is already the turn of {request.who}'s side, so there is nobody to interrupt.")
    victim = request.whom or scene.pick("whom", "Who is interrupted", ready)
    if scene.sheet(victim).side == side:
        raise Refusal(f"{request.who} and {victim} are on the same side, and only the other side can interrupt.")
    _check_has_turn(scene, victim, now_only=True)
    fight.cutting_in[request.who] = victim
    if request.worked is not None:
        settle_interrupt(scene, request.who, worked=request.worked)
        return
    scene.tell(
        {"kind": "initiative", "round": fight.round, "side": holder(scene)},
        f"{request.who} cuts in on {victim}.",
        "A blow that lands settles it, or else tell me whether it works.",
        why=[_INTERRUPTS],
    )


def settle_interrupt(scene: Play, name: str, *, worked: bool) -> None:
    fight = _fight(scene)[0]
    victim = fight.cutting_in.pop(name)
    if worked:
        scene.tell(None, f"{name} interrupts {victim}, and both their turns are over.")
    else:
        scene.tell(None, f"The interrupt fails, and {name}'s turn is spent.")
    for each in [name, victim] if worked else [name]:
        turns.end_turn(scene, each)
    fight.side, fight.interrupted = scene.sheet(victim).side, None if worked else victim
    _hand_on(scene, _INTERRUPTS)


@move("look", "the turn order", says="Whose turn is it?", by="anyone", looks=True, tolerates=["stranger"])
def whose_turn(scene: Play, request: fights.Fighters) -> None:
    if not scene.state.fight:
        scene.tell({"kind": "initiative", "acting": []}, _NO_FIGHT)
        return
    fight, now = _fight(scene)
    gone = f"Already gone: {few(fight.done)}." if fight.done else ""
    scene.tell(
        {"kind": "initiative", "round": fight.round, "side": holder(scene), "acting": now.up},
        f"Round {fight.round}. {scene.game.order.call(scene, now)}",
        joined(f"Still to come: {few(now.later)}." if now.later else "", gone),
        why=[_ALTERNATE],
        panels=turns.panels(scene),
    )
