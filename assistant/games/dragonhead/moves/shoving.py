"""Trips, throws and tackles."""

from __future__ import annotations

from typing import NamedTuple

from assistant.games.dragonhead.engine.harm import Blow, total, wound
from assistant.games.dragonhead.engine.house import setting
from assistant.games.dragonhead.engine.risk import Plan
from assistant.games.dragonhead.moves.contests import contest
from assistant.games.dragonhead.moves.landing import landing
from assistant.games.dragonhead.moves.rolls import one_able
from assistant.games.dragonhead.moves.wrestling import Tussle
from assistant.games.dragonhead.narration.harm import tell_wound
from assistant.games.dragonhead.narration.odds import tell_challenge_odds
from assistant.games.dragonhead.narration.rolls import tell_challenge
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Why, counted, listed, move, term, turns


class Manoeuvre(NamedTuple):
    ability: str
    difficulty: str
    resisted_by: tuple[str, ...]
    done: str


MANOEUVRES = {
    "trip": Manoeuvre("dexterity", "normal", ("dexterity",), "trips"),
    "throw": Manoeuvre("muscle", "hard", ("muscle", "dexterity"), "throws"),
    "tackle": Manoeuvre("muscle", "normal", ("muscle", "dexterity"), "tackles"),
}


class Push(Tussle):
    how: str = term("takedown", default="tackle")
    surface: str | None = term("surface")

    def describe(self, title: str) -> str:
        return f"a {self.how or 'takedown'} by {listed(self.who or [])} on {self.whom or 'someone'}"

    def grip(self, scene: Play) -> tuple[Plan, Plan | int]:
        if len(self.who) > 1:
            raise Refusal(f"Only one at a time can {self.how} someone. For several, try a dog pile.")
        who, other, rule = one_able(scene, self.who[0]), scene.sheet(self.whom), MANOEUVRES[self.how]
        if self.how == "trip" and other.body.rank > who.body.rank + 1:
            raise Refusal(f"{other.name} is too big for {who.name}: a trip works on one size larger at most.")
        plan = self.plan(scene, who, self.ability or rule.ability, usual=rule.difficulty)
        return plan, self.resisting(scene, who, *rule.resisted_by)


@move("attack", "a trip, throw or tackle", says="{who} trips {foe} on the stone floor")
def takedown(scene: Play, request: Push) -> None:
    turns.act(scene, *request.who)
    struggle = contest(scene, request, *request.grip(scene), request.theirs)
    name, other, won = request.who[0], scene.sheet(request.whom), struggle.result.successes
    if not won:
        tell_challenge(scene, *struggle, f"{other.name} keeps {other.his} feet against {name}'s {request.how}.")
        return
    flung = f" up to {counted(won, 'step')}" if request.how == "throw" else ""
    headline = f"{name} {MANOEUVRES[request.how].done} {other.name}{flung}."
    tell_challenge(scene, *struggle, headline, against=other.name)
    kind, die = landing(scene, other, request.surface), setting(scene, request.how)
    rolls = [total(scene, die.dice, "damage", middle=request.middle) for _ in range(won)]
    hurt = wound(scene, other, Blow(sum(rolls), kind, "half"))
    working = f"{die.dice} a success{die.note}: {listed(rolls)}."
    tell_wound(scene, hurt, "from the fall", working, why=[Why(f"{working} Armor counts half.", "pushing")])
    if other.awake and "prone" not in hurt.gained:
        other.gain("prone")
        scene.remind(f"{other.name} is prone, and needs an action to get up.")


@takedown.odds
def takedown_odds(scene: Play, request: Push) -> None:
    tell_challenge_odds(scene, *request.grip(scene), f"{MANOEUVRES[request.how].done} {request.whom}")
