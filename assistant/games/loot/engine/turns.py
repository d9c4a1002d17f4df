"""Turn order: the sides alternate, and each round ends with its bleeding, choking and burning."""

from __future__ import annotations

from assistant.games.loot.engine.clock import pass_a_moment
from assistant.games.loot.engine.effects import Effect
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.engine.spreading import worsen
from assistant.games.loot.state import Fight, Side


def other(side: str) -> Side:
    return "foes" if side == "party" else "party"


def waiting(fight: Fight, sheets: list[LootSheet], side: str) -> list[LootSheet]:
    """Those of a side who still have a turn this round."""
    if side == fight.surprised:
        return []
    return [sheet for sheet in sheets if sheet.side == side and sheet.is_awake and sheet.name not in fight.done]


def holder(fight: Fight, sheets: list[LootSheet]) -> Side:
    """Who holds initiative. Worked out afresh, because a blow may have felled a side's last character."""
    passed = not waiting(fight, sheets, fight.side) and waiting(fight, sheets, other(fight.side))
    return other(fight.side) if passed else fight.side


def may_go(fight: Fight, sheets: list[LootSheet]) -> list[LootSheet]:
    ready = waiting(fight, sheets, holder(fight, sheets))
    return [sheet for sheet in ready if sheet.name == fight.interrupted] or ready


def spend_turn(fight: Fight, sheet: LootSheet) -> list[Effect]:
    fight.done.append(sheet.name)
    if fight.interrupted == sheet.name:
        fight.interrupted = None
    return pass_a_moment(sheet)


def pass_initiative(fight: Fight, sheets: list[LootSheet], side: Side) -> list[Effect]:
    """Offers initiative to a side, and opens a new round with it if everyone has gone."""
    fight.side = side
    effects = [] if may_go(fight, sheets) else _next_round(fight, sheets)
    fight.side = holder(fight, sheets)
    return effects


def end_turn(fight: Fight, sheets: list[LootSheet], sheet: LootSheet) -> list[Effect]:
    return spend_turn(fight, sheet) + pass_initiative(fight, sheets, other(sheet.side))


def interrupt(
    fight: Fight, sheets: list[LootSheet], interrupter: LootSheet, target: LootSheet, *, worked: bool
) -> list[Effect]:
    effects = spend_turn(fight, interrupter)
    if worked:
        effects += spend_turn(fight, target)
    else:
        fight.interrupted = target.name
    return effects + pass_initiative(fight, sheets, other(interrupter.side))


def pass_round(fight: Fight | None, sheets: list[LootSheet]) -> list[Effect]:
    """Ends every turn that is left, in or out of a fight."""
    if fight is None:
        return _close_round(sheets, done=[])
    effects: list[Effect] = []
    this_round = fight.round
    while fight.round == this_round:
        ready = may_go(fight, sheets)
        effects += end_turn(fight, sheets, ready[0]) if ready else pass_initiative(fight, sheets, fight.side)
    return effects


def _next_round(fight: Fight, sheets: list[LootSheet]) -> list[Effect]:
    effects = _close_round(sheets, fight.done)
    fight.round += 1
    fight.done, fight.surprised, fight.interrupted = [], None, None
    return effects


def _close_round(sheets: list[LootSheet], done: list[str]) -> list[Effect]:
    effects: list[Effect] = []
    for sheet in sheets:
        if sheet.name not in done:
            effects += pass_a_moment(sheet)
        if sheet.asphyxiation:
            effects += worsen(sheet, "asphyxiation")
        effects += worsen(sheet, "fire")
    return effects
