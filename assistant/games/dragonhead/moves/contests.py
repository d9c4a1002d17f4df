"""Resolving a challenge, for every move that is one."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.games.dragonhead.engine.risk import Clash, Plan, Roll, clash
from assistant.games.dragonhead.moves.rolls import Rolled, any_ability
from assistant.games.dragonhead.state import Play
from assistant.games.kit import amount, flag, group, theirs


class Opposing(Rolled):
    """What was said of the opponent's roll."""

    ability: str | None = any_ability()
    save: bool = flag("save_word")
    score: int | None = amount(role="value")


def opposing() -> Any:
    return theirs(group(Opposing, default=Opposing()))


class Contest(NamedTuple):
    """In the order that `tell_challenge` takes them."""

    roll: Roll
    result: Clash
    opponent: Roll | None


def contest(scene: Play, request: Rolled, offence: Plan, defence: Plan | int, theirs: Rolled | None = None) -> Contest:
    """The actor's dice, then the opponent's, then the tie die."""
    roll = request.roll(scene, offence)
    if offence.impossible:
        return Contest(roll, Clash(0, 1), None)
    if isinstance(defence, int):
        return Contest(roll, clash(scene.dice, roll.strength, defence), None)
    opponent = (theirs or Opposing()).roll(scene, defence)
    return Contest(roll, clash(scene.dice, roll.strength, opponent.strength), opponent)
