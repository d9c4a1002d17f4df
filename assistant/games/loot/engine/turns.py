"""Turn order: the sides alternate. `waiting` gives the side of each character who still has a turn this round."""

from __future__ import annotations

from collections.abc import Mapping

from assistant.games.loot.state import Fight, Side


def other(side: str) -> Side:
    return "foes" if side == "party" else "party"


def holder(fight: Fight, waiting: Mapping[str, str]) -> Side:
    """Who holds initiative. Worked out afresh, because a blow may have felled a side's last character."""
    return other(fight.side) if waiting and fight.side not in waiting.values() else fight.side


def queue(fight: Fight, waiting: Mapping[str, str]) -> list[list[str]]:
    """Those who may go now, the other side, and then whoever must wait behind an interrupted character."""
    side = holder(fight, waiting)
    ready = [name for name in waiting if waiting[name] == side]
    first = [name for name in ready if name == fight.interrupted] or ready
    return [first, [name for name in waiting if name not in ready], [name for name in ready if name not in first]]


def opener(fight: Fight, waiting: Mapping[str, str]) -> Side:
    """Who opens the next round, if the turns that are left were played out: the side that would not act last."""
    side = holder(fight, waiting)
    return other(side) if 2 * list(waiting.values()).count(side) > len(waiting) else side
