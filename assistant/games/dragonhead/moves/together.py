"""Strengths that add up: hauling someone over an edge. Doors borrow it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from assistant.games.dragonhead.engine.risk import Clash, Part, Plan, Roll, successes
from assistant.games.dragonhead.engine.tables import SUCCESS
from assistant.games.dragonhead.moves.athletics import jump
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.moves.rolls import Rolled, one_able
from assistant.games.dragonhead.narration.rolls import clash_step, tell_roll, tie_line
from assistant.games.dragonhead.odds import Spread, strengths
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, listed, move, target
from assistant.games.kit.wording import capitalised, joined

_VERDICTS = {"contest", "competition", "team", "trap"}


def heave(scene: Play, request: Rolled, plans: Sequence[Plan]) -> list[Roll]:
    """Roll and tell each one's share."""
    return [tell_share(scene, request.roll(scene, plan)) for plan in plans]


def tell_share(scene: Play, roll: Roll, verb: str = "rolls") -> Roll:
    """One roll among several, where only its strength matters."""
    name = capitalised(roll.plan.name)
    tell_roll(scene, roll, f"{name} {verb} {roll.strength}.", speech=f"{name}, {roll.strength}.", graded=False)
    return roll


def verdict_first(scene: Play, first: int) -> None:
    """Open with the outcome of the rolls told from place `first` on, though its ruling has to follow theirs."""
    verdicts = [
        told for told in scene.told[first:] if told.ruling and told.ruling["kind"] in _VERDICTS and told.headline
    ]
    scene.told[first:first] = [replace(told, ruling=None, detail="", why=[], dice=[]) for told in verdicts]
    for told in verdicts:
        told.headline = told.speech = ""


def summed(plans: Sequence[Plan], worth: Callable[[int], int] = int, start: Spread | None = None) -> Spread:
    """The total of what their strengths are worth."""
    total = start or {0: Fraction(1)}
    for plan in plans:
        sums: dict[int, Fraction] = defaultdict(Fraction)
        for strength, chance in strengths(plan).items():
            for so_far, its_chance in total.items():
                sums[so_far + worth(strength)] += chance * its_chance
        total = sums
    return total


def chance_to_beat(offence: Spread, defence: Spread) -> float:
    """A tie goes either way."""
    pairs = ((ours - theirs, a * b) for ours, a in offence.items() for theirs, b in defence.items())
    return float(sum(chance if lead else chance / 2 for lead, chance in pairs if lead >= 0))


def tell_joint(
    scene: Play, who: str, result: Clash, headline: str, detail: str, why: Sequence[Why], **ruling: Any
) -> None:
    """The challenge that follows several characters' checks."""
    won = result.successes
    keys = {"strength": result.offence, "target": result.defence, "outcome": "success" if won else "defeat"}
    scene.tell(
        {"kind": "contest", "who": who, **keys, "successes": won, **ruling},
        f"{headline}: {result.offence} against {result.defence}.",
        joined(detail, tie_line(result)),
        why=[*why, clash_step(result)],
        tone="good" if won else "bad",
    )


def sum_line(rolls: Sequence[Roll]) -> str:
    return f"Strengths {listed(roll.strength for roll in rolls)} add up to {sum(roll.strength for roll in rolls)}."


class Joint(Deed):
    """Muscle, and hard when it is shared."""

    TESTED = "muscle"

    def usual(self, scene: Play, who: Character) -> str:
        return "hard" if len(self.who) > 1 else "normal"

    def plans(self, scene: Play) -> list[Plan]:
        return [self.planned(scene, who) for who in self.doers(scene)]


class Haul(Joint):
    whom: str | None = target()

    def usual(self, scene: Play, who: Character) -> str:
        return "hard" if self.whom and who.name != self.whom else "normal"

    def extras(self, scene: Play, who: Character) -> list[Part]:
        """The move penalty follows a jump, and not a pit."""
        past = scene.last(jump, where=lambda past: who.name in past.request.who)
        jumped = past and any(r["who"] == who.name and r.get("result") == "dangling" for r in past.rulings)
        return [Part("move penalty", -who.move_penalty)] if jumped and self.whom in (None, who.name) else []

    @property
    def helped(self) -> bool:
        return self.whom is not None and self.who != [self.whom]

    def plans(self, scene: Play) -> list[Plan]:
        assert self.whom
        own = self.plainly().copy(update={"difficulty": None})
        helpers = [self.planned(scene, who) for who in self.doers(scene) if who.name != self.whom]
        return [own.planned(scene, one_able(scene, self.whom)), *helpers]


@move("check", "pulling someone up", joint=True, tolerates=["feet"], says="{who} pulls up onto the ledge")
def haul(scene: Play, request: Haul) -> None:
    if not request.helped:
        for who, roll in request.rolls(scene):
            tell_roll(scene, roll, f"{who.name} {'scrambles up' if roll.successes else 'does not get up'}.")
        return
    plans = sorted(request.plans(scene), key=lambda plan: scene.cast.names.index(plan.name))
    first = len(scene.told)
    rolls = heave(scene, request, plans)
    total = sum(roll.strength for roll in rolls)
    made = total >= SUCCESS
    keys = {"strength": total, "target": SUCCESS, "outcome": "success" if made else "defeat"}
    scene.tell(
        {"kind": "contest", "who": request.whom, "tested": "muscle", **keys, "successes": successes(total)},
        f"{request.whom} is {'hauled up to safety' if made else 'not up yet'}: {total} in all.",
        f"{sum_line(rolls)} It takes {SUCCESS}.",
        why=[Why(f"A helper's hard muscle check adds to the climber's own. {sum_line(rolls)}", "jumping")],
        tone="good" if made else "bad",
    )
    verdict_first(scene, first)


@haul.odds
def _haul_odds(scene: Play, request: Haul) -> None:
    if not request.helped:
        return request.tell_odds(scene, "gets up")
    chance = sum(chance for total, chance in summed(request.plans(scene)).items() if total >= SUCCESS)
    return scene.tell_odds(f"that {request.whom} is hauled up", float(chance), who=request.whom)
