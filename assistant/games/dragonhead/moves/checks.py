"""Checks, saves and challenges."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from assistant.games.dragonhead.engine.risk import Plan, Roll
from assistant.games.dragonhead.moves.contests import Opposing, contest, opposing
from assistant.games.dragonhead.moves.rolls import Rolled, able, any_ability, one_able, stand_in
from assistant.games.dragonhead.narration.odds import tell_challenge_odds, tell_check_odds
from assistant.games.dragonhead.narration.rolls import called, in_brief, tell_challenge, tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Bystander,
    Notation,
    Refusal,
    Request,
    Why,
    actors,
    amount,
    bystander,
    dice,
    flag,
    listed,
    move,
    number,
    person,
    summed_up,
    targets,
    turns,
)
from assistant.games.kit.wording import with_article

WHICH_ABILITY = "On which ability? Muscle, dexterity, wisdom, luck or another?"


class Check(Rolled):
    stand_in: Bystander | None = bystander()
    who: list[str] = actors("Who is rolling?")
    patron: str | None = person()
    ability: str = any_ability(WHICH_ABILITY)
    score: int | None = amount(role="value")
    save: bool = flag(verbs=["save"])
    defence: int | None = number("defence", role="goal")
    one_roll: bool = flag("one_roll")

    def describe(self, title: str) -> str:
        what = " ".join(filter(None, [self.difficulty, self.ability, "save" if self.save else "check"]))
        whom = listed(self.who or []) or (self.stand_in and self.stand_in.label)
        return with_article(what) + (f" for {whom}" if whom else "") + self.manner()

    def plans(self, scene: Play) -> Iterator[Plan]:
        alone = self.stand_in and not self.who and [stand_in(self.stand_in, self.ability)]
        for who in alone or able(scene, self.who, save=self.save):
            yield self.plan(scene, who, self.ability, score=self.score, save=self.save)


def group_rolls(scene: Play, request: Rolled, plans: Iterator[Plan], *, one_roll: bool) -> Iterator[Roll]:
    """A roll each, or the first one's dice for all of them."""
    if one_roll and request.effort:
        raise Refusal("Trying hard takes a roll of one's own. Drop the effort, or let each of them roll.")
    first: Roll | None = None
    for plan in plans:
        if one_roll and first:
            yield replace(first, plan=plan)
        else:
            yield (first := (request.copy(update={"who": []}) if one_roll else request).roll(scene, plan))


@move(
    "check",
    "a check",
    verbs=["check", "save"],
    tolerates=["fear", "evenly", "in_armor"],
    says="{who}, give me a hard dexterity check",
)
def check(scene: Play, request: Check) -> None:
    if not request.save:
        turns.act(scene, *(name for name in request.who if scene.sheet(name).awake), free=True)
    with summed_up(scene) as summary:
        if request.defence is None:
            for roll in group_rolls(scene, request, request.plans(scene), one_roll=request.one_roll):
                tell_roll(scene, roll, brief=len(request.who) > 1)
                summary.outcomes[roll.plan.name] = in_brief(roll)
            return
        for plan in request.plans(scene):
            tell_challenge(scene, *(tried := contest(scene, request, plan, request.defence)))
            summary.outcomes[plan.name] = "made it" if tried.result.successes else "failed"


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for plan in request.plans(scene):
        if request.defence is None:
            tell_check_odds(scene, plan, f"makes {with_article(called(plan))}")
        else:
            tell_challenge_odds(scene, plan, request.defence, f"beats {request.defence} on {plan.tested}")


class Challenge(Rolled):
    stand_in: Bystander | None = bystander()
    their_stand_in: Bystander | None = bystander("target")
    who: list[str] = actors("Who is on the offence?")
    against: list[str] = targets()
    ability: str | None = any_ability()
    score: int | None = amount(role="value")
    save: bool = flag("save_word")
    defence: int | None = number("defence", role="goal")
    theirs: Opposing = opposing()

    def describe(self, title: str) -> str:
        whom = listed(self.against) or self.their_stand_in or self.defence or "someone"
        return f"a challenge of {listed(self.who or []) or self.stand_in} against {whom}"

    def pairings(self, scene: Play) -> Iterator[tuple[Plan, Plan | int]]:
        ability = self.ability or self.theirs.ability or scene.need("ability", WHICH_ABILITY, "ability")
        alone = self.stand_in and not self.who and [stand_in(self.stand_in, ability)]
        for who in alone or able(scene, self.who, save=self.save):
            for defence in self._defences(scene, who, self.theirs.ability or ability):
                yield self.plan(scene, who, ability, score=self.score, save=self.save), defence

    def _defences(self, scene: Play, who: Character, ability: str) -> Iterator[Plan | int]:
        if self.defence is not None:
            yield self.defence
            return
        theirs = self.theirs.copy(update={"light": self.light or self.theirs.light})
        if self.their_stand_in:
            yield theirs.plan(scene, stand_in(self.their_stand_in, ability), ability, save=theirs.save)
            return
        for name in self.against or [scene.need("against", f"Who is {who.name} up against?", "person")]:
            if name == who.name:
                raise Refusal(f"{name} can't be on both sides of a challenge. Name an opponent, or a number to beat.")
            yield theirs.plan(
                scene, one_able(scene, name, save=theirs.save), ability, score=theirs.score, save=theirs.save
            )


@move("check", "a challenge", verbs=["contest"], says="{who}'s intellect against {foe}'s wisdom")
def challenge(scene: Play, request: Challenge) -> None:
    for offence, defence in request.pairings(scene):
        tell_challenge(scene, *contest(scene, request, offence, defence, request.theirs))


@challenge.odds
def challenge_odds(scene: Play, request: Challenge) -> None:
    for offence, defence in request.pairings(scene):
        whom = defence if isinstance(defence, int) else f"{defence.name}'s {defence.tested}"
        tell_challenge_odds(scene, offence, defence, f"beats {whom} on {offence.tested}")


class Middle(Request):
    notation: str = dice(question="The middle of which dice?")


@move("roll", "taking the middle", tolerates=["middle"], says="take the middle on 3d6", by="dm")
def take_middle(scene: Play, request: Middle) -> None:
    best = Notation.parse(request.notation).best
    working = f"Half of the best roll, {best}, rounded down."
    scene.tell(
        {"kind": "roll", "total": best // 2},
        f"The middle of {request.notation} is {best // 2}.",
        working,
        why=[Why(working, "taking-the-middle")],
    )
