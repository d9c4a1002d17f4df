"""Checks, saves and challenges."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from assistant.games.kit.old import Notation, Refusal, Request, Said, Why, dice, flag, listed, move, number, reads
from assistant.games.kit.old.people import find_actors, find_targets
from assistant.games.kit.old.referring import groups
from assistant.games.kit.wording import with_article

from .chances import tell_challenge_odds, tell_check_odds
from .contests import Opposing, contest, opposing
from .narration import called, tell_challenge, tell_roll
from .people import StandIn, read_stand_in, without
from .reading import ours, read_ability, saving, sides
from .risk import Plan, Roll
from .rolling import Rolled, able, one_able
from .sheet import Character
from .state import Play

WHICH_ABILITY = "On which ability? Muscle, dexterity, wisdom, luck or another?"


def _read_rollers(said: Said, scene: Play) -> list[str] | None:
    if read_stand_in(said, scene):
        return []
    return find_actors(_without_attacker(without(said, ["against", "versus"])), scene)


def _without_attacker(said: Said) -> Said:
    """In "the orc lunges at Ralph, make a luck save", the save is the victim's."""
    saves, people = said.find("save_word"), said.find("person")
    for verb in said.find("strike", "hits", "takedown", "grapple_word", "cast_word") if saves else ():
        near = [m for m in people if said.piece_of(m) == said.piece_of(verb) < said.piece_of(saves[0])]
        if any(m.start > verb.start for m in near) and not {"is", "gets", "are"} & set(said.before(verb, 2)):
            return replace(
                said,
                mentions=[m for m in said.mentions if not (m in near and m.start < verb.start)],
                core=(0, said.core[1]),
            )
    return said


def _read_own_score(said: Said, scene: Play) -> int | None:
    """A score stated for someone whose sheet lacks it."""
    for score in said.unused("score"):
        abilities = [str(m.value) for m in said.inside(score, "ability")]
        sheets = [scene.sheet(name) for person in said.find("person") for name in person.names]
        stated = said.number_in(score)
        if abilities and sheets and all(who.abilities.get(abilities[0], stated) == stated for who in sheets):
            said.use(score)
            return stated
    return None


class Check(Rolled):
    stand_in: StandIn | None = reads(read_stand_in, "score")
    who: list[str] = reads(_read_rollers, question="Who is rolling?", expects="people", role="actor")
    ability: str = reads(read_ability, "ability", question=WHICH_ABILITY, expects="ability")
    score: int | None = reads(_read_own_score, "score")
    save: bool = saving()
    defence: int | None = number("defence")
    one_roll: bool = flag("one_roll")

    def describe(self, title: str) -> str:
        what = " ".join(filter(None, [self.difficulty, self.ability, "save" if self.save else "check"]))
        whom = listed(self.who or []) or (self.stand_in and self.stand_in.label)
        return with_article(what) + (f" for {whom}" if whom else "") + (", trying hard" if self.effort else "")

    def plans(self, scene: Play) -> Iterator[Plan]:
        alone = self.stand_in and not self.who and [self.stand_in.sheet(self.ability)]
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
    called_by=["check_word", "save_word", "roll+ability", "defence+ability", "risk", "effort", "ability"],
    says="{who}, give me a hard dexterity check",
    absorbs=["roll_dice", "move_roll"],
)
def check(scene: Play, request: Check) -> None:
    if request.defence is None:
        for roll in group_rolls(scene, request, request.plans(scene), one_roll=request.one_roll):
            tell_roll(scene, roll, brief=len(request.who) > 1)
        return
    for plan in request.plans(scene):
        tell_challenge(scene, *contest(scene, request, plan, request.defence))


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for plan in request.plans(scene):
        if request.defence is None:
            tell_check_odds(scene, plan, f"makes {with_article(called(plan))}")
        else:
            tell_challenge_odds(scene, plan, request.defence, f"beats {request.defence} on {plan.tested}")


def _pair(said: Said) -> list[str]:
    """Both, in "an opposed check between Ralph and the giant"."""
    named = [group.members for group in groups(said) if group.first.names]
    if len(named) == 1 and len(named[0]) == 2 and all(m.value == "name" for m in named[0]):
        return [member.names[0] for member in said.use(*named[0])] if not said.find("versus") else []
    return []


def _resisted(said: Said) -> list[str]:
    """Both, in "Ralph rolls charisma, Megan resists with wisdom", where the defence is the subject of the verb."""
    named = [m for m in said.find("person") if m.value == "name"]
    resists = any(said.low(m.end - 1) == "with" and m.start == named[-1].end for m in said.find("versus") if named)
    return [m.names[0] for m in said.use(*named)] if resists and len(named) == 2 else []


def _read_offence(said: Said, scene: Play) -> list[str] | None:
    if read_stand_in(sides(said, scene)[0], scene):
        return []
    if pair := _pair(said) or _resisted(said):
        return pair[:1]
    return find_actors(said, scene)


def _read_defence(said: Said, scene: Play) -> list[str] | None:
    theirs = sides(said, scene)[1]
    if read_stand_in(theirs, scene):
        return []
    if read_stand_in(sides(said, scene)[0], scene):
        return [name for m in theirs.take("person")[:1] for name in m.names[:1] if m.value == "name"] or None
    return (_pair(said) or _resisted(said))[1:] or find_targets(said, scene)


class Challenge(Rolled):
    stand_in: StandIn | None = ours(reads(read_stand_in, "score"))
    their_stand_in: StandIn | None = reads(lambda said, scene: read_stand_in(sides(said, scene)[1], scene), "score")
    who: list[str] = reads(_read_offence, question="Who is on the offence?", expects="people", role="actor")
    against: list[str] = reads(_read_defence, expects="people", role="target", default=[])
    ability: str | None = ours(reads(read_ability, "ability", expects="ability"))
    save: bool = ours(saving())
    theirs: Opposing = opposing()
    defence: int | None = number("defence")

    def describe(self, title: str) -> str:
        whom = listed(self.against) or self.their_stand_in or self.defence or "someone"
        return f"a challenge of {listed(self.who or []) or self.stand_in} against {whom}"

    def pairings(self, scene: Play) -> Iterator[tuple[Plan, Plan | int]]:
        ability = self.ability or self.theirs.ability or scene.need("ability", WHICH_ABILITY, "ability")
        alone = self.stand_in and not self.who and [self.stand_in.sheet(ability)]
        for who in alone or able(scene, self.who, save=self.save):
            for defence in self._defences(scene, who, self.theirs.ability or ability):
                yield self.plan(scene, who, ability, save=self.save), defence

    def _defences(self, scene: Play, who: Character, ability: str) -> Iterator[Plan | int]:
        if self.defence is not None:
            yield self.defence
            return
        theirs = self.theirs.copy(update={"light": self.light})
        if self.their_stand_in:
            yield theirs.plan(scene, self.their_stand_in.sheet(ability), ability, save=theirs.save)
            return
        for name in self.against or [scene.need("against", f"Who is {who.name} up against?", "person")]:
            if name == who.name:
                raise Refusal(f"{name} can't be on both sides of a challenge. Name an opponent, or a number to beat.")
            yield theirs.plan(scene, one_able(scene, name, save=theirs.save), ability, save=theirs.save)


@move(
    "check",
    "a challenge",
    called_by=["versus+ability", "challenge_word"],
    says="{who}'s intellect against {foe}'s wisdom",
    absorbs=["check", "set_field"],
)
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


@move(
    "roll",
    "taking the middle",
    called_by=["middle+dice"],
    says="take the middle on 3d6",
    by="dm",
    absorbs=["roll_dice"],
)
def take_middle(scene: Play, request: Middle) -> None:
    best = Notation.parse(request.notation).best
    working = f"Half of the best roll, {best}, rounded down."
    scene.tell(
        {"kind": "roll", "total": best // 2},
        f"The middle of {request.notation} is {best // 2}.",
        working,
        why=[Why(working, "taking-the-middle")],
    )
