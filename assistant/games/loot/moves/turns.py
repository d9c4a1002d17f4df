"""A fight's turns, rounds and interrupts."""

from __future__ import annotations

from assistant.games.kit import (
    Refusal,
    Request,
    Said,
    Why,
    actor,
    actors,
    listed,
    move,
    pass_time,
    reads,
    tally,
    target,
)
from assistant.games.loot.engine import turns
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.moves.slots import ask_slot, find_item, living, named_slots, named_item, owners, real_slot, slot_of, usual_slots, usual_traits
from assistant.games.loot.narration import harm
from assistant.games.loot.narration.table import turn_panel, who_may_go
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Fight, LootScene

MOST_ROUNDS = 100
_ALTERNATE = Why("The sides alternate, and a new round opens with the side that did not act last.", "initiative")


def _fight(scene: LootScene) -> Fight:
    if scene.state.fight is None:
        raise Refusal("There is no fight on. Start one with 'start a fight, foes first', or say 'a round passes'.")
    return scene.state.fight


def tell_order(scene: LootScene, lead: str, effects: list[Effect], why: Why = _ALTERNATE, rounds: int = 0) -> None:
    """What happened comes first, so that the reply ends on who is up."""
    fight = _fight(scene)
    ruling = {"kind": "initiative", "round": fight.round, "side": turns.holder(fight, scene.sheets())}
    if lead:
        scene.tell(None, lead)
    harm.tell_effects(scene, effects)
    if rounds:
        _close_rounds(scene, rounds)
    opening = f"Round {fight.round}. " if rounds or not lead else ""
    scene.tell(ruling, opening + who_may_go(fight, scene.sheets()), why=[why])


def _close_rounds(scene: LootScene, rounds: int) -> None:
    pass_time(scene, rounds=rounds)
    for sheet in scene.sheets():
        if sheet.fire:
            scene.remind(f"{sheet.name} is still burning.")
        if sheet.asphyxiation and not sheet.is_awake:
            scene.remind(f"Without air, {sheet.name} dies next round.", private=sheet.side == "foes")


def _check_has_turn(fight: Fight, sheet: LootSheet, sheets: list[LootSheet]) -> None:
    if not sheet.is_awake:
        fault = f"{sheet.name} is unconscious, and gets no turn"
    elif sheet.side == fight.surprised:
        fault = f"{sheet.name} is surprised, and gets no turn this round"
    elif sheet.name in fight.done:
        fault = f"{sheet.name} has already had a turn this round"
    else:
        return
    raise Refusal(f"{fault}. {who_may_go(fight, sheets)}")


def _check_may_go(fight: Fight, sheet: LootSheet, sheets: list[LootSheet]) -> None:
    _check_has_turn(fight, sheet, sheets)
    if sheet not in turns.may_go(fight, sheets):
        raise Refusal(f"It is not {sheet.name}'s turn yet, short of an interrupt. {who_may_go(fight, sheets)}")


class EndTurn(Request):
    who: list[str] = actors(optional=True)


def _acting(scene: LootScene, fight: Fight) -> list[str]:
    """With nobody named: the one who last acted, if it was their go."""
    ready = [sheet.name for sheet in turns.may_go(fight, scene.sheets())]
    if not ready:
        raise Refusal(who_may_go(fight, scene.sheets()))
    if scene.stage.spotlight in ready:
        return [scene.stage.spotlight]
    return [scene.pick("who", "Whose turn is over", {name: name for name in ready})]


@move("time", "ending a turn", called_by=["turn_over"], says="{who} is done")
def end_turn(scene: LootScene, request: EndTurn) -> None:
    fight = _fight(scene)
    names, first_round = request.who or _acting(scene, fight), fight.round
    names = [name for name in names if name not in fight.done] or names  # "the goblins are done", when one already was
    left = [living(scene, name) for name in names]
    effects: list[Effect] = []
    while left:
        ready = turns.may_go(fight, scene.sheets())
        sheet = next((sheet for sheet in left if sheet in ready), left[0])
        _check_may_go(fight, sheet, scene.sheets())
        effects += turns.end_turn(fight, scene.sheets(), sheet)
        left.remove(sheet)
    tell_order(
        scene, f"{listed(names)} {'is' if len(names) == 1 else 'are'} done.", effects, rounds=fight.round - first_round
    )


class Rounds(Request):
    count: int = tally("span_rounds")


@move("time", "the next round", called_by=["span_rounds", "new_round"], says="A round passes", by="dm")
def next_round(scene: LootScene, request: Rounds) -> None:
    count, fight = request.count or 1, scene.state.fight
    if not 0 < count <= MOST_ROUNDS:
        raise Refusal(f"I pass from 1 to {MOST_ROUNDS} rounds at a time. For longer, pass a try.")
    effects = [effect for _ in range(count) for effect in turns.pass_round(fight, scene.sheets())]
    lead = "A round passes." if count == 1 else f"{count} rounds pass."
    if fight:
        tell_order(scene, lead, effects, rounds=count)
        return
    scene.tell(
        {"kind": "initiative"},
        lead,
        why=[Why("Each round, wounds bleed, and then choking and fire advance.", "conditions")],
    )
    harm.tell_effects(scene, effects)
    _close_rounds(scene, count)


def _worked(said: Said, _: LootScene) -> bool | None:
    good = ("success", "hit", "open wound", "treated wound")
    heard = [(mention.value in good) != negated(said, mention) for mention in said.take("verdict")]
    return heard[-1] if heard else None


class Interrupt(Request):
    who: str = actor("Who interrupts?")
    whom: str | None = target()
    worked: bool | None = reads(_worked, "verdict")


@move(
    "initiative",
    "an interrupt",
    called_by=["interrupt"],
    says="{foe} interrupts {who} and fails",
    by="dm",
    absorbs=["overrule"],
    tolerates=["aim"],
)
def interrupt(scene: LootScene, request: Interrupt) -> None:
    fight, sheets = _fight(scene), scene.sheets()
    interrupter = living(scene, request.who)
    _check_has_turn(fight, interrupter, sheets)
    if interrupter.side == turns.holder(fight, sheets):
        raise Refusal(f"It is already the turn of {interrupter.name}'s side, so there is nobody to interrupt.")
    ready = {sheet.name: sheet.name for sheet in turns.may_go(fight, sheets)}
    victim = living(scene, request.whom or scene.pick("whom", "Who is interrupted", ready))
    _check_may_go(fight, victim, sheets)
    worked = request.worked
    if worked is None:
        worked = bool(scene.need("worked", f"Does it work, by hurting {victim.name} or spoiling the action?", "yes"))
    first_round = fight.round
    effects = turns.interrupt(fight, sheets, interrupter, victim, worked=worked)
    if worked:
        lead = f"{interrupter.name} interrupts {victim.name}, and both their turns are over."
    else:
        lead = f"The interrupt fails, and {interrupter.name}'s turn is spent."
    why = Why("An interrupt that works ends both turns, and one that fails ends only the interrupter's.", "interrupts")
    tell_order(scene, lead, effects, why, rounds=fight.round - first_round)


@move("look", "the turn order", called_by=["whose_turn"], says="Whose turn is it?", by="anyone", looks=True)
def whose_turn(scene: LootScene, request: Request) -> None:
    fight, sheets = _fight(scene), scene.sheets()
    scene.tell(
        {"kind": "initiative", "round": fight.round, "side": turns.holder(fight, sheets)},
        f"Round {fight.round}. {who_may_go(fight, sheets)}",
        f"Already gone: {listed(fight.done)}." if fight.done else "",
        why=[_ALTERNATE],
        panels=[turn_panel(fight, sheets)],
    )
