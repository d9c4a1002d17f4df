"""Morale and fear."""

from __future__ import annotations

from collections.abc import Iterator

from assistant.games.dragonhead.engine.risk import Part, Plan
from assistant.games.dragonhead.engine.tables import CRASH, FULL_FAIL
from assistant.games.dragonhead.moves.checks import group_rolls
from assistant.games.dragonhead.moves.rolls import Rolled, able, one_able, tested_ability
from assistant.games.dragonhead.narration.odds import tell_check_odds
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Why, actors, circumstances, flag, listed, move, number, person

RESOLVE_STARTS = {"halfling": 3}  # the only class that our copy gives it for
FLIGHTS = {FULL_FAIL: "fleeing", CRASH: "routed"}

_NERVE: dict[int | str, tuple[str, str]] = {
    1: ("fights on", ""),
    "H": ("backs away from the fight", "No more fighting: only the nearest way out."),
    "F": ("turns and flees", "Attacks now go against DC."),
    "C": ("flees screaming", "Every attack now comes from behind."),
}


class Nerve(Rolled):
    ACTS = False

    who: list[str] = actors("Whose nerve is tested?")
    leader: str | None = person()
    ability: str = tested_ability(default="spirit")
    fear: bool = flag("fear")
    resolve: bool = flag("resolve")
    resolve_starts: int | None = number("resolve_starts")
    one_roll: bool = flag("one_roll")

    def describe(self, title: str) -> str:
        return f"a {'fear' if self.fear else 'morale'} check for {listed(self.who or [])}"

    def plans(self, scene: Play) -> Iterator[Plan]:
        if self.leader and self.fear:
            raise Refusal("A leader helps with morale, but not with fear. Ask again without the leadership.")
        lead = _best_class(one_able(scene, self.leader))[1] if self.leader else 0
        for who in able(scene, self.who, save=self.fear):
            bonuses = [Part(f"{self.leader}'s leadership", lead * (who.name != self.leader))]
            if self.resolve or self.resolve_starts:
                name, level = _best_class(who)
                starts = self.resolve_starts or RESOLVE_STARTS.get(name, 1)
                bonuses.append(Part("resolve", max(0, level - starts + 1)))
            yield self.plan(scene, who, self.ability, save=self.fear, bonuses=bonuses)


def _best_class(who: Character) -> tuple[str, int]:
    if not who.classes:
        raise Refusal(f"That bonus is a class level, and {who.name} has no class. Give it as a number, like plus 2.")
    return max(who.classes.items(), key=lambda held: held[1])


@move(
    "check",
    "a morale check",
    verbs=["morale", "check"],
    when=["field=morale"],
    tolerates=["leadership", "evenly"],
    says="morale check for {foe}",
)
def morale(scene: Play, request: Nerve) -> None:
    for roll in group_rolls(scene, request, request.plans(scene), one_roll=request.one_roll):
        result, follows = roll.row(_NERVE)
        circumstances.end(scene, roll.plan.name, *FLIGHTS.values())
        if roll.outcome in FLIGHTS:
            circumstances.put(scene, roll.plan.name, FLIGHTS[roll.outcome], until="fight")
        headline = f"{roll.plan.name} {result}."
        why = [Why(f"{headline} {follows}".strip(), "morale")]
        tell_roll(scene, roll, headline, follows, speech=headline * (len(request.who) > 1), why=why, result=result)


@morale.odds
def morale_odds(scene: Play, request: Nerve) -> None:
    for plan in request.plans(scene):
        tell_check_odds(scene, plan, "fights on")
