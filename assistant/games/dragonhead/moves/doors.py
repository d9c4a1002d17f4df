"""Forcing, unlocking and listening at doors."""

from __future__ import annotations

from fractions import Fraction
from typing import ClassVar

from assistant.games.dragonhead.engine.risk import clash
from assistant.games.dragonhead.moves.contests import contest
from assistant.games.dragonhead.moves.deeds import Deed, strength
from assistant.games.dragonhead.moves.together import (
    Joint,
    chance_to_beat,
    heave,
    sum_line,
    summed,
    tell_joint,
    verdict_first,
)
from assistant.games.dragonhead.narration.odds import tell_challenge_odds
from assistant.games.dragonhead.narration.rolls import tell_challenge, tell_roll
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Request, Why, flag, listed, move, number
from assistant.games.kit.released import released

STATS = ("secret", "break", "locked", "hear")
STAT_LINE = ("defence", *(f"{stat}_at" for stat in STATS))  # a deed uses one figure of it

BY_HAND, WITH_A_RAM = 2, 6  # how many can join in


class Obstacle(Deed):
    """A deed against a fixed strength: the one stated, else that of this dungeon's usual door."""

    STAT: ClassVar[str] = ""
    QUESTION: ClassVar[str] = ""  # with none, a missing strength leaves a check for the DM to read

    against: int | None = None

    def to_beat(self, scene: Play) -> int | None:
        if self.against is not None:
            return self.against
        usual = scene.state.door.get(self.STAT)
        return int(scene.need(self.STAT, self.QUESTION)) if usual is None and self.QUESTION else usual

    def attempt(self, scene: Play, won: str, lost: str, topic: str = "doors") -> list[str]:
        """Each tries alone. Gives those who managed it."""
        against, managed = self.to_beat(scene), []
        for who in self.doers(scene):
            plan = self.planned(scene, who)
            if against is None:
                tell_roll(scene, self.roll(scene, plan), brief=len(self.who) > 1)
                continue
            outcome = contest(scene, self, plan, against)
            managed += [who.name] if outcome.result.successes else []
            why = [Why(f"{plan.tested.capitalize()} has to beat the {self.STAT} strength of {against}.", topic)]
            tell_challenge(scene, *outcome, f"{who.name} {won if outcome.result.successes else lost}.", why=why)
        return managed

    def tell_odds(self, scene: Play, what: str) -> None:
        if (against := self.to_beat(scene)) is None:
            super().tell_odds(scene, "makes the check")
            return
        for who in self.doers(scene):
            tell_challenge_odds(scene, self.planned(scene, who), against, what)


class Force(Obstacle, Joint):
    STAT, QUESTION = "break", "What is its break strength?"
    against: int | None = strength("break_at")
    ram: bool = flag("ram")

    def joins_forces(self, scene: Play) -> bool:
        joining = len(self.who) > 1
        if joining and len(self.who) > (WITH_A_RAM if self.ram else BY_HAND):
            raise Refusal(f"Only {BY_HAND} can force a door together, or {WITH_A_RAM} with a battering ram. Name them.")
        return joining


@move("check", "forcing a door", joint=True, tolerates=STAT_LINE, says="{who} forces the door, break 15")
def force_door(scene: Play, request: Force) -> None:
    if not request.joins_forces(scene):
        request.attempt(
            scene, scene.vary("breaks it open", "bursts through"), scene.vary("can't budge it", "bounces off")
        )
        return
    against, first = request.to_beat(scene) or 0, len(scene.told)
    rolls = heave(scene, request, request.plans(scene))
    result = clash(scene.dice, sum(roll.strength for roll in rolls), against)
    headline = "Together they break it open" if result.successes else "It holds against them"
    why = [Why(f"Those who join forces each make a hard muscle check. {sum_line(rolls)}", "doors")]
    tell_joint(scene, rolls[0].plan.name, result, headline, sum_line(rolls), why, tested="muscle")
    verdict_first(scene, first)


@force_door.odds
def _force_odds(scene: Play, request: Force) -> None:
    if not request.joins_forces(scene):
        return request.tell_odds(scene, "breaks it open")
    chance = chance_to_beat(summed(request.plans(scene)), {request.to_beat(scene) or 0: Fraction(1)})
    return scene.tell_odds(f"that {listed(request.who)} break it open", chance, who=request.who[0], tested="muscle")


class Unlock(Obstacle):
    TESTED, STAT, QUESTION = "dexterity", "locked", "What is the lock's strength?"
    against: int | None = strength("locked_at")


@move("check", "picking a lock", tolerates=STAT_LINE, says="{who} picks the lock, locked 13")
def pick_lock(scene: Play, request: Unlock) -> None:
    request.attempt(scene, scene.vary("gets the lock open", "hears the lock click open"), "can't get the lock open")


@pick_lock.odds
def _lock_odds(scene: Play, request: Unlock) -> None:
    request.tell_odds(scene, "opens the lock")


class Listen(Obstacle):
    TESTED, STAT = "wisdom", "hear"
    against: int | None = strength("hear_at")


@move("check", "listening at a door", tolerates=STAT_LINE, says="{who} listens at the door, hear 10")
def listen(scene: Play, request: Listen) -> None:
    request.copy(update={"sense": "other"}).attempt(scene, "hears what is on the other side", "hears nothing")


@listen.odds
def _listen_odds(scene: Play, request: Listen) -> None:
    request.copy(update={"sense": "other"}).tell_odds(scene, "hears through it")


class Doors(Request):
    secret: int | None = number("secret_at")
    to_break: int | None = number("break_at")
    locked: int | None = number("locked_at")
    hear: int | None = number("hear_at")

    _upgrade = released(stats=lambda stats: {stat.replace("break", "to_break"): n for stat, n in stats.items()})

    @property
    def stats(self) -> dict[str, int]:
        said = zip(STATS, (self.secret, self.to_break, self.locked, self.hear), strict=True)
        return {stat: figure for stat, figure in said if figure is not None}


@move("edit", "this dungeon's doors", tolerates=["defence"], by="dm", says="the doors here are break 15, locked 13")
def usual_door(scene: Play, request: Doors) -> None:
    if not request.stats:
        raise Refusal("Give me their strengths, as in 'the doors here are break 15, locked 13, hear 10'.")
    scene.state.door |= request.stats
    stats = listed(f"{stat} {scene.state.door[stat]}" for stat in STATS if stat in scene.state.door)
    why = [Why("One set of strengths usually serves a whole dungeon.", "doors")]
    scene.tell({"kind": "edit"}, f"Doors are now {stats}, unless you say otherwise.", why=why, private=True)
