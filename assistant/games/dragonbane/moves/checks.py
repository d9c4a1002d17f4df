"""Skill and attribute rolls, alone, in a group, or against someone."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import rolls, tables
from assistant.games.dragonbane.engine.calls import Edged, Rolled, in_full
from assistant.games.dragonbane.engine.rolls import ReadOut, Roll, Trial
from assistant.games.dragonbane.moves import defence, dying
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Bar,
    Bystander,
    Refusal,
    Why,
    actors,
    amount,
    bystander,
    flag,
    group,
    listed,
    move,
    summed_up,
    target,
    targets,
    term,
    theirs,
)
from assistant.games.kit.wording import agreeing, capitalised, with_article

_OTHER_KINDS = ("attribute", "deed")
_ASKED = "Which skill or attribute?"


class Tested(Rolled):
    difficulty: int = term("difficulty", default=0)  # a word from other games, which may mean a boon or a bane

    def _with_difficulty(self, scene: Play) -> dict[str, int]:
        if not self.difficulty or self.edges:
            return {"difficulty": 0}
        word = "boon" if self.difficulty > 0 else "bane"
        if not scene.need("difficulty", f"Dragonbane has no difficulties. Shall I roll it with a {word}?", "yes"):
            return {"difficulty": 0}
        return {"difficulty": 0, "afterthought": self.difficulty}


class Check(Tested):
    stranger: Bystander | None = bystander()
    who: list[str] = actors("Who rolls?")
    at: str | None = target()
    tested: str = term("skill", _ASKED, also=_OTHER_KINDS, verbs={"escape": "brawling"})
    unbandaged: bool = flag("no_bandages")

    _in_full = pydantic.validator("tested", allow_reuse=True)(in_full)

    def completed(self, scene: Play) -> Check:
        return self.copy(update=self._with_difficulty(scene))

    def describe(self, title: str) -> str:
        return f"{with_article(self.tested)} roll for {listed(self.who) or self.stranger}"


def _stand_in(stranger: Bystander) -> Character:
    return Character.create(capitalised(stranger.label), {"side": "foes"})


def _trials(scene: Play, names: list[str], tested: str, called: Rolled) -> list[Trial]:
    asked = [scene.sheet(name) for name in names]
    able = [who for who in asked if rolls.can_roll(who, tested)]
    if not able:
        rolls.require_able(asked[0])
    return [rolls.trial(who, tested, called) for who in able]


def _rollers(scene: Play, request: Check) -> list[Trial]:
    if request.stranger:
        stated_score = request.copy(update={"score": request.stranger.score})
        return [rolls.trial(_stand_in(request.stranger), request.tested, stated_score)]
    return _trials(scene, request.who, request.tested, request)


def _event(scene: Play, roll: Roll) -> str:
    who, tested = roll.trial.who, roll.trial.tested
    if roll.outcome == "dragon":
        return f"{who.name}'s {tested} roll " + scene.vary("could not have gone better.", "succeeds in style.")
    if roll.outcome == "demon":
        return f"{who.name}'s {tested} roll " + scene.vary("goes badly wrong.", "fails, and then some.")
    if roll.kept == roll.trial.level:
        return f"{who.name} only just makes {who.his} {tested} roll."
    if roll.kept == roll.trial.level + 1:
        return f"{who.name} fails {who.his} {tested} roll by a hair."
    verb = scene.vary("makes", "passes", "succeeds on") if roll.succeeded else scene.vary("fails", "misses")
    return f"{who.name} {verb} {who.his} {tested} roll."


@move(
    "check",
    "a roll",
    verbs=["check", "save", "escape"],
    says="{who}, roll sneaking with a boon",
    tolerates=["defence", "bandages", "distance"],
)
def check(scene: Play, request: Check) -> None:
    called = request.dict(include={"edges", "afterthought", "rolled"})
    if request.tested == "evade" and request.who and all(defence.can_defend(scene, name) for name in request.who):
        defence.defend(scene, defence.Defend(who=request.who, how="dodge", **called))
    elif request.tested == "healing" and len(request.who) == 1 and request.at and scene.sheet(request.at).has("dying"):
        dying.save_life(scene, request, request.who[0], request.at, unbandaged=request.unbandaged)
    else:
        _roll_each(scene, request)


def _roll_each(scene: Play, request: Check) -> None:
    read_out, tests = ReadOut(request.rolled), _rollers(scene, request)
    with summed_up(scene) as summary:
        for test in tests:
            name = test.who.name
            if request.rolled and not read_out.left:
                raise Refusal(f"I heard no die for {name}. Read out one for each, or let me roll.")
            roll = rolls.roll(scene, test, read_out, request.pushes.get(name))
            if len(tests) == 1:
                narration.tell_roll(scene, roll, "check", _event(scene, roll), narration.push_offer(roll))
            else:
                narration.tell_roll(scene, roll, "check", f"{name} {'succeeds' if roll.succeeded else 'fails'}.")
            if not request.pushes:
                summary.outcomes[name] = narration.IN_BRIEF[roll.outcome]
    read_out.finish()
    if down := [name for name in request.who if all(test.who.name != name for test in tests)]:
        scene.remind(f"No roll for {listed(down)}, who {agreeing('are', down)} down.")


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for test in _rollers(scene, request):
        narration.tell_odds(scene, test, f"makes {with_article(test.tested)} roll", push=request.will_push)


class Contest(Tested):
    stranger: Bystander | None = bystander("target")
    who: list[str] = actors("Who rolls?")
    against: list[str] = targets()
    tested: str | None = term("skill", also=_OTHER_KINDS, verbs={"grapple": "brawling"})
    their_tested: str | None = theirs(term("skill", also=_OTHER_KINDS))
    their: Edged = theirs(group(Edged, default=Edged()))
    their_score: int | None = theirs(amount(role="value"))

    _in_full = pydantic.validator("tested", "their_tested", allow_reuse=True)(in_full)

    @pydantic.root_validator(pre=True)
    def _from_one_against_one(cls, given: dict[str, Any]) -> dict[str, Any]:
        values = dict(given)
        counts = {edge: values.pop(f"their_{edge}") for edge in ("boons", "banes") if f"their_{edge}" in values}
        lists = {key: [values[key]] for key in ("who", "against") if isinstance(values.get(key), str)}
        return values | lists | ({"their": counts} if counts else {})

    def completed(self, scene: Play) -> Contest:
        """A pair named together roll against each other, and one skill serves for both."""
        who, against = self.who, self.against
        if not (against or self.stranger):
            who, against = (who[:1], who[1:]) if len(who) == 2 else (who, scene.need("at", "Against whom?", "people"))
        tested = self.tested or tables.OPPOSED.get(self.their_tested or "") or self.their_tested
        tested = tested or in_full(scene.need("tested", _ASKED, "skill"))
        their_tested = self.their_tested or tables.OPPOSED_BY.get(tested or "", tested)
        sides = {"who": who, "against": against, "tested": tested, "their_tested": their_tested}
        return self.copy(update=sides | self._with_difficulty(scene))

    def describe(self, title: str) -> str:
        return (
            f"{listed(self.who)}'s {self.tested} against {listed(self.against) or self.stranger}'s {self.their_tested}"
        )


def _sides(scene: Play, request: Contest) -> tuple[list[Trial], list[Trial]]:
    if set(request.who) & set(request.against):
        raise Refusal("An opposed roll takes two. Who is on the other side?")
    stranger, their_tested = request.stranger, str(request.their_tested)
    called = Rolled(**request.their.dict(), score=stranger.score if stranger else request.their_score)
    ours = _trials(scene, request.who, str(request.tested), request)
    if stranger:
        return ours, [rolls.trial(_stand_in(stranger), their_tested, called)]
    return ours, _trials(scene, request.against, their_tested, called)


@move(
    "check",
    "an opposed roll",
    verbs=["contest", "grapple"],
    says="{who} rolls sneaking against {foe}'s awareness",
)
def contest(scene: Play, request: Contest) -> None:
    read_out = ReadOut(request.rolled)
    ours, others = _sides(scene, request)
    why = Why("Our copy of the rules has no opposed roll, so the verdict is the DM's.", "rolling")
    for test in [*ours, *others]:
        roll = rolls.roll(scene, test, read_out, request.pushes.get(test.who.name))
        event = f"{test.who.name} {'makes' if roll.succeeded else 'fails'} {test.who.his} {test.tested} roll."
        narration.tell_roll(scene, roll, "check", event, why=[why] * (test is others[-1]))
    read_out.finish()
    scene.remind("Who wins is your call.")


@contest.odds
def contest_odds(scene: Play, request: Contest) -> None:
    ours, others = _sides(scene, request)
    for one in ours:
        _tell_contest_odds(scene, one, others[0], push=request.will_push)


def _tell_contest_odds(scene: Play, one: Trial, other: Trial, *, push: bool) -> None:
    name, rival = one.who.name, other.who.name
    mine, its = odds.success(one.chances(push=push)), odds.success(other.chances())
    bars = [
        Bar(f"only {name} succeeds", float(mine * (1 - its)), "good"),
        Bar("both succeed", float(mine * its), "mixed"),
        Bar("both fail", float((1 - mine) * (1 - its)), "mixed"),
        Bar(f"only {rival} succeeds", float((1 - mine) * its), "bad"),
    ]
    detail = f"{narration.setup(one)} against {narration.setup(other).lower()}."
    scene.tell_odds(f"that {name} succeeds and {rival} fails", bars[0].chance, bars, detail, who=name, against=rival)
