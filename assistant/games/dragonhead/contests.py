"""Resolving a challenge, for every move that is one."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.games.kit.old import Said, reads

from .reading import read_ability, saving, sides
from .risk import Clash, Plan, Roll, clash
from .rolling import Rolled
from .state import Play


class Opposing(Rolled):
    """What was said of the opponent's roll."""

    ability: str | None = reads(read_ability, "ability")
    save: bool = saving()


def opposing() -> Any:
    """A field for it. With one, the request's own options come only from what is said of the actor."""

    def read(said: Said, scene: Play) -> Opposing:
        theirs = sides(said, scene)[1]
        readers = sorted(Opposing.specs().items(), key=lambda item: item[1].last)
        theirs.wanted = [kind for kind in said.wanted if kind != "versus"]
        theirs.two_sided = False  # it has been split already
        values = {name: reader.read(theirs, scene) for name, reader in readers}
        return Opposing(**{name: value for name, value in values.items() if value is not None})

    return reads(read, "versus", "ability", "save_word", default=Opposing())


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
