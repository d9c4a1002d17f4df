"""Races, team efforts, rushes and scrums."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from fractions import Fraction

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.risk import Plan, Roll, row, successes
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.moves.rolls import able
from assistant.games.dragonhead.moves.together import heave, summed, verdict_first
from assistant.games.dragonhead.odds import Spread, strengths
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Notation, Refusal, Why, counted, listed, move, target, targets, term, turns
from assistant.games.kit.wording import joined

MAX_TIE_BREAKS = 50
_SETBACKS: dict[int | str, int] = {"H": 0, "F": -1, "C": -2}


def winner_of(scene: Play, rolls: Sequence[Roll]) -> tuple[str, str]:
    """The greatest strength, and how a tie for it was broken."""
    best = max(roll.strength for roll in rolls)
    level = [roll.plan.name for roll in rolls if roll.strength == best]
    told: list[str] = []
    die = house.setting(scene, "competition-tie")
    while len(level) > 1 and len(told) < MAX_TIE_BREAKS:
        faces = {name: scene.dice.total(die.dice, "tie").total for name in level}
        told.append(listed(f"{name} {face}" for name, face in faces.items()))
        level = [name for name in level if faces[name] == max(faces.values())]
    return level[0], f"Tied, so {die.dice} each{die.note}: {', then '.join(told)}." if told else ""


def tell_winner(
    scene: Play, rolls: Sequence[Roll], winner: str, tie: str, headline: str, topic: str, **more: int
) -> None:
    best = max(roll.strength for roll in rolls)
    why = [Why(joined(f"The greatest strength wins, and that is {best}.", tie), topic)]
    ruling = {"kind": "competition", "who": winner, "outcome": "win", "strength": best, **more}
    scene.tell(ruling, headline, tie, why=why, tone="good")
    rolled = [
        place for place, told in enumerate(scene.told) if told.ruling and told.ruling["kind"] in ("check", "save")
    ]
    verdict_first(scene, rolled[-len(rolls)])


def tell_winning_odds(scene: Play, plans: Sequence[Plan], asked_of: Sequence[str]) -> None:
    spreads = {plan.name: strengths(plan) for plan in plans}
    for name in asked_of:
        others = [spread for other, spread in spreads.items() if other != name]
        chance = sum(its_chance * _share(strength, others) for strength, its_chance in spreads[name].items())
        scene.tell_odds(f"that {name} wins", float(chance), who=name if scene.knows(name) else None)


def _share(strength: int, others: Sequence[Spread]) -> Fraction:
    """The chance that nobody beats this strength, shared equally with those who match it."""
    ties = [Fraction(1)]  # by how many match it
    for spread in others:
        under, level = sum(c for s, c in spread.items() if s < strength), spread.get(strength, 0)
        ties = [fewer * level + same * under for fewer, same in itertools.pairwise([Fraction(0), *ties, Fraction(0)])]
    return Fraction(sum(chance / (matching + 1) for matching, chance in enumerate(ties)))


class Rivalry(Deed):
    event: str | None = term("event")  # its value is the ability that it usually tests

    def planned(self, scene: Play, who: Character) -> Plan:
        ability = self.ability or self.event or self.TESTED or scene.need("ability", "On which ability?", "ability")
        return Deed.planned(self.copy(update={"ability": ability}), scene, who)

    def plans(self, scene: Play, names: Sequence[str]) -> list[Plan]:
        return [self.planned(scene, who) for who in able(scene, names)]


class Competition(Rivalry):
    rivals: list[str] = targets()

    def completed(self, scene: Play) -> Competition:
        names = {*self.who, *self.rivals}
        names |= set(scene.need("rivals", "Who is competing?", "people") if len(names) < 2 else ())
        return self.copy(update={"who": sorted(names, key=scene.cast.names.index), "rivals": []})


@move("check", "a competition", joint=True, says="the party has a dexterity competition")
def compete(scene: Play, request: Competition) -> None:
    if len(plans := request.plans(scene, request.who)) < 2:
        raise Refusal("A competition takes two or more who can act.")
    rolls = heave(scene, request, plans)
    winner, tie = winner_of(scene, rolls)
    headline = f"{winner} {'wins by a hair' if tie else scene.vary('wins', 'comes first', 'takes it')}."
    tell_winner(scene, rolls, winner, tie, headline, "competitions")


@compete.odds
def _compete_odds(scene: Play, request: Competition) -> None:
    plans = request.plans(scene, request.who)
    tell_winning_odds(scene, plans, [plan.name for plan in plans])


class Rush(Rivalry):
    TESTED = "muscle"
    whom: str = target("Who is being pushed?")

    def both(self, scene: Play) -> list[Plan]:
        if len(self.who) > 1:
            raise Refusal(f"Several pushing together is a scrum. Say '{listed(self.who)} scrum against {self.whom}'.")
        return [*self.plans(scene, self.who), *Rush(who=[self.whom], light=self.light).plans(scene, [self.whom])]


@move("attack", "a rush", says="{who} bull rushes {foe}")
def rush(scene: Play, request: Rush) -> None:
    turns.act(scene, *request.who)
    ours, theirs = request.both(scene)
    rolls = [*heave(scene, request, [ours]), *heave(scene, Rush(who=[theirs.name]), [theirs])]
    winner, tie = winner_of(scene, rolls)
    loser, stride = (theirs if winner == ours.name else ours).name, scene.sheet(winner).move
    lead = abs(rolls[0].strength - rolls[1].strength)
    steps = min(lead, Notation.parse(stride).best) if stride else lead
    headline = f"{winner} pushes {loser} back {counted(steps, 'step')}." if steps else f"{winner} gains no ground."
    capped = f"The lead of {lead} is held to the best of {winner}'s move roll." if steps < lead else ""
    tell_winner(scene, rolls, winner, joined(tie, capped), headline, "pushing", total=steps)


@rush.odds
def _rush_odds(scene: Play, request: Rush) -> None:
    tell_winning_odds(scene, request.both(scene), request.who)


class Teams(Rivalry):
    rivals: list[str] = targets()
    game: str | None = term("team_game")

    def completed(self, scene: Play) -> Teams:
        """With no rivals named, those named together are split by side."""
        if self.rivals:
            return self
        own = [name for name in self.who if scene.sheet(name).side == scene.sheet(self.who[0]).side]
        rivals = [name for name in self.who if name not in own]
        return self.copy(
            update={"who": own, "rivals": rivals or scene.need("rivals", "Who is on the other team?", "people")}
        )

    def both(self, scene: Play) -> list[list[Plan]]:
        if both := [name for name in self.who if name in self.rivals]:
            raise Refusal(f"{listed(both)} can't be on both teams.")
        usual = self.copy(update={"event": self.event or ("muscle" if self.game != "any" else None)})
        # Effort and bonuses are the first team's, unless the DM singles someone out.
        others = usual if self.singled else usual.plainly()
        return [usual.plans(scene, self.who), others.plans(scene, self.rivals)]


def worth(strength: int) -> int:
    """What one roll adds to a team's tally."""
    return successes(strength) or row(_SETBACKS, strength)


@move("check", "a team contest", joint=True, says="tug of war, the party against the foes")
def teams(scene: Play, request: Teams) -> None:
    both, first = request.both(scene), len(scene.told)
    shares = [[worth(roll.strength) for roll in heave(scene, request, plans)] for plans in both]
    for plans, own, other in zip(both, shares, shares[::-1], strict=True):
        lead, name = sum(own) - sum(other), plans[0].name
        if lead > 0:
            push = f", and pushes the others back {counted(lead, 'step')}" if request.game == "scrum" else ""
            headline = f"{name}'s side wins, {sum(own)} to {sum(other)}{push}."
        else:
            headline = f"It's a deadlock, {sum(own)} all." if not lead and plans is both[0] else ""
        parts = listed(f"{plan.name} {share}" for plan, share in zip(plans, own, strict=True))
        rule = f"A success counts 1, a full fail -1 and a crash -2: {parts} come to {sum(own)}."
        outcome = "win" if lead > 0 else "lose" if lead else "tie"
        ruling = {"kind": "team", "who": name, "successes": sum(own), "outcome": outcome}
        scene.tell(ruling, headline, f"Tally: {parts}.", why=[Why(rule, "competitions")])
    verdict_first(scene, first)


@teams.odds
def _teams_odds(scene: Play, request: Teams) -> None:
    ours, theirs = request.both(scene)
    leads = summed(theirs, lambda strength: -worth(strength), summed(ours, worth))
    chance = sum(chance for lead, chance in leads.items() if lead > 0)
    scene.tell_odds(f"that {request.who[0]}'s side wins", float(chance), who=request.who[0], against=request.rivals[0])
