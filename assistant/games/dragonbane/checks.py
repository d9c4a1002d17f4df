"""Skill and attribute rolls, alone, in a group, or against someone."""

from typing import Any

from assistant.games.dragonbane import chances, narration, reactions, requests, rolls
from assistant.games.dragonbane.requests import Rolled
from assistant.games.dragonbane.rolls import ReadOut, Roll, Trial
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.dragonbane.tables import SHORT_ATTRIBUTES
from assistant.games.kit.old import Bar, Refusal, Said, Why, actor, actors, listed, move, percent, reads, target
from assistant.games.kit.old.referring import groups, names_of
from assistant.games.kit.wording import joined, with_article


class Check(Rolled):
    who: list[str] = actors("Who rolls?")
    tested: str = requests.tested("Which skill or attribute?")

    def describe(self, title: str) -> str:
        return f"{with_article(self.tested)} roll for {listed(self.who)}"


def _can_roll(who: Character, tested: str) -> bool:
    """The dying can still resist with an attribute, but can use no skill."""
    return who.can_act or (who.alive and tested in SHORT_ATTRIBUTES)


def _trials(scene: Play, request: Check) -> list[Trial]:
    asked = [scene.sheet(name) for name in request.who]
    able = [who for who in asked if _can_roll(who, request.tested)]
    if not able:
        rolls.require_able(asked[0])
    return [rolls.trial(who, request.tested, request) for who in able]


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
    called_by=["check_word", "roll+skill", "roll+attribute", "skill", "attribute", "skill_verb"],
    says="{who}, roll sneaking with a boon",
    tolerates=["defence"],
)
def check(scene: Play, request: Check) -> None:
    blow = reactions.open_blow(scene)
    if blow and request.tested == "evade" and set(request.who) <= set(reactions.undefended(blow)):
        reactions.defend(scene, reactions.Defend(how="dodge", **request.dict(exclude={"tested"})))
        return
    read_out = ReadOut(request.rolled)
    tests = _trials(scene, request)
    for test in tests:
        if request.rolled and not read_out.left:
            raise Refusal(f"I heard no die for {test.who.name}. Read out one for each, or let me roll.")
        roll = rolls.roll(scene, test, read_out, request.pushes.get(test.who.name))
        if len(tests) == 1:
            narration.tell_roll(scene, roll, "check", _event(scene, roll), narration.push_offer(roll))
        else:
            narration.tell_roll(scene, roll, "check", f"{test.who.name} {'succeeds' if roll.succeeded else 'fails'}.")
    read_out.finish()
    for name in request.who:
        if all(test.who.name != name for test in tests):
            scene.remind(f"{name} is down, and doesn't roll.")


def tell_odds(scene: Play, test: Trial, what: str, *, push: bool = False, detail: str = "", **ruling: Any) -> None:
    """The odds of one roll, and what a push would make of them."""
    outcomes = test.chances(push=push)
    with_push = ""
    if not push and not rolls.why_no_push(test.who):
        with_push = f"Pushing a failure would make it {percent(float(chances.success(test.chances(push=True))))}."
    scene.tell_odds(
        f"that {test.who.name} {what}{', pushing if need be,' if push else ''}",
        float(chances.success(outcomes)),
        narration.bars(outcomes),
        joined(f"{narration.setup(test)}.", detail, with_push),
        who=test.who.name,
        tested=test.tested,
        target=test.level,
        **ruling,
    )


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for test in _trials(scene, request):
        tell_odds(scene, test, f"makes {with_article(test.tested)} roll", push=request.will_push)


def _side(place: int) -> Any:
    """The first skill named is the actor's and the last the opponent's, so that one serves for both."""

    def read(said: Said, _: Play) -> str | None:
        found = requests.tested_in(said)
        said.take(*requests.TESTED)
        return requests.tested_name(found[place]) if found else None

    return reads(read, *requests.TESTED, question="Which skill or attribute?", expects="skill")


def _their(kind: str) -> Any:
    return reads(lambda said, _: requests.count(said, said.unused(kind)) or None, kind, "versus", default=0)


def _rival(place: int, usual: Any) -> Any:
    """One of a pair named together ("between Brenna and the troll"), or else as the usual field reads it."""
    reader = usual.extra["spec"]

    def read(said: Said, scene: Play) -> Any:
        pair = [group for group in groups(said) if len(group.members) == 2]
        if pair and len(said.find("person")) == 2 and len(names := names_of(pair[0], said, scene) or []) == 2:
            return names[place]
        return reader.read(said, scene)

    return reads(read, question=reader.question, expects="person", role=reader.role)


class Contest(Rolled):
    who: str = _rival(0, actor("Who rolls?"))
    against: str = _rival(1, target("Against whom?"))
    tested: str = _side(0)
    their_tested: str = _side(-1)
    their_boons: int = _their("boon")
    their_banes: int = _their("bane")

    def describe(self, title: str) -> str:
        return f"{self.who}'s {self.tested} against {self.against}'s {self.their_tested}"


def _both(scene: Play, request: Contest) -> tuple[Trial, Trial]:
    one, other = scene.sheet(request.who), scene.sheet(request.against)
    if one is other:
        raise Refusal("An opposed roll takes two. Who is on the other side?")
    for who, tested in ((one, request.tested), (other, request.their_tested)):
        if not _can_roll(who, tested):
            rolls.require_able(who)
    theirs = Rolled(boons=request.their_boons, banes=request.their_banes)
    return rolls.trial(one, request.tested, request), rolls.trial(other, request.their_tested, theirs)


@move(
    "check",
    "an opposed roll",
    called_by=["versus", "opposed"],
    says="{who} rolls sneaking against {foe}'s awareness",
    absorbs=["check"],
)
def contest(scene: Play, request: Contest) -> None:
    read_out = ReadOut(request.rolled)
    for test in _both(scene, request):
        roll = rolls.roll(scene, test, read_out, request.pushes.get(test.who.name))
        event = f"{test.who.name} {'makes' if roll.succeeded else 'fails'} {test.who.his} {test.tested} roll."
        why = Why("Our copy of the rules has no opposed roll, so the verdict is the DM's.", "rolling")
        narration.tell_roll(scene, roll, "check", event, why=[why] * (test.who.name == request.against))
    read_out.finish()
    scene.remind("Who wins is your call.")


@contest.odds
def contest_odds(scene: Play, request: Contest) -> None:
    one, other = _both(scene, request)
    mine, theirs = chances.success(one.chances(push=request.will_push)), chances.success(other.chances())
    bars = [
        Bar(f"only {request.who} succeeds", float(mine * (1 - theirs)), "good"),
        Bar("both succeed", float(mine * theirs), "mixed"),
        Bar("both fail", float((1 - mine) * (1 - theirs)), "mixed"),
        Bar(f"only {request.against} succeeds", float((1 - mine) * theirs), "bad"),
    ]
    detail = f"{narration.setup(one)} against {narration.setup(other).lower()}."
    what = f"that {request.who} succeeds and {request.against} fails"
    scene.tell_odds(what, bars[0].chance, bars, detail, who=request.who, against=request.against)
