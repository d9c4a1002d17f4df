"""Climbing, jumping and slipping thru."""

from __future__ import annotations

from collections.abc import Iterable

from assistant.games.dragonhead.engine.risk import Part
from assistant.games.dragonhead.engine.tables import CRASH, FULL_FAIL, HALF_FAIL
from assistant.games.dragonhead.moves.deeds import Deed, height
from assistant.games.dragonhead.moves.rolls import better
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import counted, move, target, term


class Climb(Deed):
    TESTED = "dexterity"
    feet: int | None = height()


@move("check", "a climb", tolerates=["in_armor"], says="{who} climbs the 40 foot cliff")
def climb(scene: Play, request: Climb) -> None:
    feet = request.feet or _same_wall(scene)
    half, whole = (counted(drop, "foot", "feet") for drop in (feet // 2, feet))
    fill = {"half": half if feet else "from half way up", "whole": whole if feet else "all the way"}
    for who, roll in request.rolls(scene):
        drop = {FULL_FAIL: feet // 2, CRASH: feet}.get(roll.outcome)
        request.tell_row(scene, roll, outcomes.CLIMB, "climbing", fill, height=feet or None, fall=drop or None)
        if drop is not None:
            scene.remind(f"Say '{who.name} falls' for the damage.")


def _same_wall(scene: Play) -> int:
    """The height that was given for the climb just before."""
    past = scene.last(climb)
    return int(past.rulings[0].get("height", 0)) if past and past.latest and past.rulings else 0


@climb.odds
def _climb_odds(scene: Play, request: Climb) -> None:
    request.tell_odds(scene, "makes the climb")


class Encumbered(Deed):
    """A roll that the move penalty counts against."""

    def extras(self, scene: Play, who: Character) -> Iterable[Part]:
        return [Part("move penalty", -who.move_penalty - who.burden)]


class Jump(Encumbered):
    feet: int | None = height()  # scenery: how hard that is, is the DM's call

    def tested(self, who: Character) -> str:
        return self.ability or better(who, None, "muscle", "dexterity")


@move("check", "a jump", says="{who} jumps the chasm")
def jump(scene: Play, request: Jump) -> None:
    for who, roll in request.rolls(scene):
        request.tell_row(scene, roll, outcomes.JUMP, "jumping")
        if roll.outcome == HALF_FAIL:
            scene.remind(f"Say '{who.name} pulls up', or have someone haul {who.him} up.")


@jump.odds
def _jump_odds(scene: Play, request: Jump) -> None:
    request.tell_odds(scene, "makes the jump")


class Slip(Encumbered):
    TESTED = "dexterity"
    past: str | None = target()
    standing: str | None = term("standing")

    def usual(self, scene: Play, who: Character) -> str:
        if self.past and not self.standing:
            return "easy" if scene.sheet(self.past).side == who.side else "hard"
        return self.standing or "normal"


@move("check", "slipping thru", tolerates=["stranger"], says="{who} slips past {foe}")
def slip(scene: Play, request: Slip) -> None:
    for who, roll in request.rolls(scene):
        if who.awake and roll.outcome in (FULL_FAIL, CRASH):
            who.gain("stunned" if roll.outcome == FULL_FAIL else "prone")
        other = f" {request.past}" if request.past else ""
        request.tell_row(scene, roll, outcomes.SLIP, "slip-thru", {"other": other}, against=request.past)
        if request.past and roll.successes and scene.sheet(request.past).side != who.side:
            scene.remind(f"{who.name} can now attack from behind.")


@slip.odds
def _slip_odds(scene: Play, request: Slip) -> None:
    request.tell_odds(scene, "slips past")
