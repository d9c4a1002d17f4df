"""Searching, hiding, ambushes and traps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod

from assistant.games.dragonhead.engine.risk import Part, Plan, clash
from assistant.games.dragonhead.engine.tables import SUCCESS
from assistant.games.dragonhead.moves.deeds import Deed, height, strength
from assistant.games.dragonhead.moves.doors import STAT_LINE, Obstacle
from assistant.games.dragonhead.moves.rolls import Rolled, able
from assistant.games.dragonhead.moves.together import chance_to_beat, heave, tell_joint, tell_share, verdict_first
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.odds import Spread, strengths
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, actors, circumstances, flag, listed, move, targets, turns
from assistant.games.kit.wording import agreeing


class Search(Obstacle):
    TESTED, STAT = "wisdom", "secret"
    who: list[str] = actors("Who searches?")
    sought: list[str] = targets()
    against: int | None = strength("secret_at")

    def completed(self, scene: Play) -> Search:
        return self.copy(update={"sought": [name for name in self.sought if name in scene.state.hidden]})


@move(
    "check",
    "a search",
    tolerates=(*STAT_LINE, "stranger", "time", "evenly", "lamp"),
    says="everyone searches, the door is hidden at 13",
)
def search(scene: Play, request: Search) -> None:
    request, quarry = _aimed(scene, request)
    if quarry:
        if request.attempt(scene, f"spots {quarry}", "notices nobody", "hiding"):
            del scene.state.hidden[quarry]
    elif request.to_beat(scene) is not None:
        request.attempt(
            scene, scene.vary("spots it", "finds it"), scene.vary("finds nothing", "misses it"), "searching"
        )
    else:
        for _, roll in request.rolls(scene):
            found = f"{roll.plan.name} searches, and finds anything hidden with a strength below {roll.strength}."
            why = [Why("A searcher spots what their wisdom check beats.", "searching")]
            tell_roll(scene, roll, found, why=why, graded=False)


def _aimed(scene: Play, request: Search) -> tuple[Search, str]:
    """A search for those in hiding has to beat the worst hidden of them."""
    if not request.sought or request.against is not None:
        return request, ""
    quarry = min(request.sought, key=scene.state.hidden.__getitem__)
    return request.copy(update={"against": scene.state.hidden[quarry]}), quarry


@search.odds
def _search_odds(scene: Play, request: Search) -> None:
    request, quarry = _aimed(scene, request)
    request.tell_odds(scene, f"spots {quarry or 'it'}")


class Hide(Deed):
    TESTED = "wisdom"

    def extras(self, scene: Play, who: Character) -> Iterable[Part]:
        return [Part(f"{who.size} size", who.body.hide)]


@move("check", "hiding", tolerates=["cover", "stranger", "in_armor"], says="{who} hides")
def hide(scene: Play, request: Hide) -> None:
    for who, roll in request.rolls(scene):
        scene.state.hidden[who.name] = roll.strength
        why = [Why(f"Whoever looks for {who.name} has to beat {roll.strength} with wisdom.", "hiding")]
        tell_roll(scene, roll, f"{who.name} hides at strength {roll.strength}.", why=why, graded=False)


@hide.odds
def _hide_odds(scene: Play, request: Hide) -> None:
    request.tell_odds(scene, "hides at 13 or better")


class Ambush(Hide):
    prey: list[str] = targets()

    def sides(self, scene: Play) -> tuple[list[Plan], list[Plan]]:
        own_side = scene.sheet(self.who[0]).side
        prey = self.prey or [who.name for who in scene.sheets() if who.side != own_side]
        prey = prey or scene.need("prey", "Who is being ambushed?", "people")
        watching = Rolled(light=self.light)
        watchers = able(scene, sorted(set(prey) - set(self.who), key=scene.cast.names.index))
        return (
            [self.planned(scene, who) for who in self.doers(scene)],
            [watching.plan(scene, who, "wisdom") for who in watchers],
        )


@move("check", "an ambush", joint=True, tolerates=["surprised", "behind"], says="the party ambushes {foe}")
def ambush(scene: Play, request: Ambush) -> None:
    first = len(scene.told)
    hiders, watchers = request.sides(scene)
    worst = min(heave(scene, request, hiders), key=lambda roll: roll.strength)
    best = max(heave(scene, Rolled(), watchers), key=lambda roll: roll.strength)
    result = clash(scene.dice, worst.strength, best.strength)
    headline = "The ambush works" if result.successes else f"No surprise, as {best.plan.name} spots {worst.plan.name}"
    why = [Why(f"The worst hidden, {worst.plan.name}, must beat the most alert, {best.plan.name}.", "surprise")]
    tell_joint(scene, worst.plan.name, result, headline, "", why, against=best.plan.name, tested="wisdom")
    verdict_first(scene, first)
    scene.remind("The ambushers get a free round, against DC." if result.successes else "Roll initiative.")
    if result.successes:
        turns.initiative(scene)
        scene.state.first = scene.sheet(request.who[0]).side
        for watcher in watchers:
            circumstances.put(scene, watcher.name, "surprised", until="round")


@ambush.odds
def _ambush_odds(scene: Play, request: Ambush) -> None:
    hiders, watchers = request.sides(scene)
    chance = chance_to_beat(_extreme(hiders, -1), _extreme(watchers, 1))
    scene.tell_odds("that the ambush works", chance, who=hiders[0].name, against=watchers[0].name)


def _extreme(plans: Sequence[Plan], sign: int) -> Spread:
    """The best of their strengths, or with a `sign` of -1 the worst."""
    spreads = [strengths(plan) for plan in plans]

    def within(limit: int) -> Fraction:
        return Fraction(prod(sum(c for s, c in spread.items() if s * sign <= limit * sign) for spread in spreads))

    return {s: within(s) - within(s - sign) for s in {s for spread in spreads for s in spread}}


class Trap(Deed):
    TESTED, SAVE = "luck", True
    who: list[str] = actors(otherwise="party")
    pit: bool = flag("pit")
    feet: int | None = height()


@move("check", "a trap", joint=True, tolerates=["surface"], by="dm", says="the party walks into a trap")
def trap(scene: Play, request: Trap) -> None:
    failed, first = [], len(scene.told)
    for _, roll in request.rolls(scene):
        if request.pit:
            falls = roll.row(outcomes.PIT).result == "falls"
            request.tell_row(scene, roll, outcomes.PIT, "traps", fall=request.feet if falls else None)
        else:
            tell_share(scene, roll, "saves with")
        failed += [] if roll.successes else [roll]
    if not failed:
        why = [Why("Every luck save was made, so nobody set it off.", "traps")]
        missed = "Nobody springs the trap. It is still there, unnoticed."
        scene.tell({"kind": "trap", "outcome": "missed"}, missed, why=why, tone="good")
        verdict_first(scene, first)
        return
    lowest = min(roll.strength for roll in failed)
    caught = [roll.plan.name for roll in failed if request.pit or roll.strength == lowest]
    rule = "A pit takes all who fail their luck save." if request.pit else f"The worst failed luck save was {lowest}."
    for name in caught:
        headline = "" if request.pit else f"The trap goes for {name}."
        scene.tell({"kind": "trap", "who": name, "outcome": "sprung"}, headline, why=[Why(rule, "traps")], tone="bad")
    if not request.pit:
        verdict_first(scene, first)
        scene.remind("It attacks by surprise, against DC.")
    elif fallen := [roll.plan.name for roll in failed if roll.row(outcomes.PIT).result == "falls"]:
        scene.remind(f"Say '{listed(fallen)} {agreeing('fall', fallen)}' for the damage.")


@trap.odds
def _trap_odds(scene: Play, request: Trap) -> None:
    spread = _extreme([request.planned(scene, who) for who in request.doers(scene)], -1)
    chance = sum(chance for strength, chance in spread.items() if strength >= SUCCESS)
    scene.tell_odds("that nobody springs the trap", float(chance), who=request.who[0], tested="luck")
