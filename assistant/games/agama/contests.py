"""Rolls that are compared: contests, and the core of a race to act first."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from assistant.games.agama import chances
from assistant.games.agama.effort import TESTED_KINDS, Effort, kinds_read_by, named, only, purpose_of, read_options
from assistant.games.agama.narration import pool_text, roll_text, roll_why, sentences
from assistant.games.agama.rolling import Plan, Roll, plan_check, roll
from assistant.games.agama.state import AgamaScene, require_own
from assistant.games.kit.old import (
    Bar,
    Mention,
    Refusal,
    Said,
    Tone,
    Why,
    choose,
    listed,
    move,
    reads,
    term,
)
from assistant.games.kit.old.people import find_actors, find_targets
from assistant.games.kit.old.referring import NAMED, groups, names_of

TONES: dict[str, Tone] = {"win": "good", "tie": "mixed", "lose": "bad"}


def _contestants(said: Said, scene: AgamaScene) -> list[str]:
    """Everyone in the order named. With fewer than two names, the grammar and the spotlight decide."""
    called = [group for group in groups(said) if group.how in NAMED - {"stranger"} or group.lead in ("against", "vs")]
    names = list(dict.fromkeys(name for group in called for name in names_of(group, said, scene) or []))
    if len(names) > 1 or not said.find("person"):
        return names
    return list(dict.fromkeys([*(find_actors(said, scene) or []), *(find_targets(said, scene) or [])]))


def first_named(said: Said, scene: AgamaScene) -> str | None:
    return next(iter(_contestants(said, scene)), None)


def others_named(said: Said, scene: AgamaScene) -> list[str] | None:
    return _contestants(said, scene)[1:] or None


def _attributes(said: Said, _: AgamaScene) -> list[str] | None:
    """In the order said. In "attacks with his sword", the weapon stands for both."""
    found = named(said, *TESTED_KINDS, "weapon")
    armed = {said.piece_of(mention) for mention in found if mention.kind in ("weapon", "feat")}
    kept = [m for m in found if m.value != "attack" or said.piece_of(m) not in armed]
    return list({mention.start: str(mention.value) for mention in kept}.values()) or None


def _about_opponent(said: Said, mention: Mention, first: str | None) -> bool:
    """Whether the last name before it, in its own clause or before a "who", is an opponent's."""
    piece = said.piece_of(mention)
    relative = any(word.low == "who" and word.piece == piece for word in said.words[: mention.start])
    before = [m for m in said.find("person") if m.names and m.end <= mention.start]
    before = [m for m in before if relative or said.piece_of(m) == piece]
    return bool(before) and first not in before[-1].names


def _opponents_effort(said: Said, scene: AgamaScene) -> dict[str, Any] | None:
    if any(word.low in ("both", "each") for word in said.words) and said.find("try_hard", "play_safe"):
        shared = Said(said.words, said.find("try_hard", "play_safe"))  # with a `used` of its own, so that both get it
        return read_options(Effort, shared, scene)
    first = first_named(said, scene)
    return (
        read_options(Effort, only(said, (m for m in said.mentions if _about_opponent(said, m, first))), scene) or None
    )


class Opposed(Effort):
    """`tested` holds one attribute for everyone, or one for each side in the order named."""

    tested: list[str] = reads(_attributes, *TESTED_KINDS, "weapon", default=[])
    implied: str | None = term("struggle")
    theirs: Effort = reads(_opponents_effort, *kinds_read_by(Effort), default=Effort())
    who: str = reads(first_named, question="Who is it between? Name the first.", expects="person", role="actor")
    against: list[str] = reads(others_named, question="Against whom?", expects="people", role="target")

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        if name not in self.against:
            return super().rerolling(name)
        theirs = self.theirs.copy(update=self.theirs.reroll_changes(name))
        return purpose_of(self.against.index(name) + 1), {"theirs": theirs}

    def describe(self, title: str) -> str:
        on = f" on {' against '.join(self.tested)}" if self.tested else ""
        return f"{title}{on}, {self.who} against {listed(self.against)}{self.manner()}"


@dataclass(frozen=True)
class Side:
    plan: Plan
    snap: int  # counted only in a race

    @property
    def influence(self) -> int:
        return self.plan.mass + self.snap


def _sides(scene: AgamaScene, request: Opposed, *, race: bool) -> list[Side]:
    if request.who in request.against:
        raise Refusal(f"{request.who} needs someone else to roll against.")
    question = "What do they roll? Name an ability, agility, attack or mass."
    tested = request.tested or [request.implied or scene.need("tested", question, "ability")]
    if request.theirs != Effort():
        for name in request.against:
            require_own(scene, name)
    sides = []
    for place, name in enumerate([request.who, *request.against]):
        sheet, word = scene.sheet(name), tested[min(place, len(tested) - 1)]
        wielded = None if sheet.feat(word) else choose(scene, word, (weapon.name for weapon in sheet.attacks))
        weapon = next((weapon for weapon in sheet.attacks if weapon.name == wielded), None)
        weapon = weapon or next(iter(sheet.attacks if race and word == "attack" else []), None)
        effort = request.theirs if place else request
        if weapon:
            effort = effort.copy(update={"modifier": effort.modifier + weapon.difficulty})
        plan = plan_check(scene, sheet, (weapon.calling or "attack") if weapon else word, effort)
        action = weapon or sheet.feat(word)
        sides.append(Side(plan, plan.snap + (action.figure("snap") if action else 0) if race else 0))
    return sides


def oppose(scene: AgamaScene, request: Opposed, *, race: bool) -> None:
    sides = _sides(scene, request, race=race)
    rolls = [roll(scene, side.plan, purpose_of(place)) for place, side in enumerate(sides)]
    mine, strength = rolls[0], rolls[0].strength + sides[0].influence
    for side, theirs in zip(sides[1:], rolls[1:], strict=True):
        target = theirs.strength + side.influence
        outcome = chances.verdict(strength, target)
        names = (mine.sheet.name, theirs.sheet.name)
        shown = [(mine, sides[0]), (theirs, side)] if theirs is rolls[1] else [(theirs, side)]
        rule = race_why(strength, target) if race else _contest_why(strength, target)
        scene.tell(
            mine.ruling("contest", against=names[1], strength=strength, target=target, outcome=outcome)
            | {"dice": [*mine.dice, *theirs.dice]},
            race_headline(names, strength, target) if race else _contest_headline(scene, mine, theirs),
            sentences(*(f"{r.sheet.name}: {roll_text(r, ('snap', s.snap))}" for r, s in shown)),
            why=[*roll_why(mine), *roll_why(theirs), rule],
            tone=TONES[outcome],
            dropped=[*mine.dropped, *(len(mine.dice) + place for place in theirs.dropped)],
        )


def _contest_why(strength: int, target: int) -> Why:
    return Why(f"{strength} against {target}: the higher wins, and a tie is a stalemate.", "match-and-beat")


def race_why(strength: int, target: int) -> Why:
    return Why(f"With snap added it is {strength} against {target}, and the higher goes first.", "snap")


def _contest_headline(scene: AgamaScene, mine: Roll, theirs: Roll) -> str:
    on = " against ".join(dict.fromkeys([mine.plan.tested, theirs.plan.tested]))
    (high, winner), (low, loser) = sorted((r.strength + r.plan.mass, r.sheet.name) for r in (mine, theirs))[::-1]
    if high == low:
        return f"{mine.sheet.name} and {theirs.sheet.name} are deadlocked on {on}, {high} all."
    verb = "edges out" if high - low == 1 else "trounces" if high - low > 4 else scene.vary("beats", "outdoes")
    return f"{winner} {verb} {loser} on {on}, {high} to {low}."


def race_headline(names: tuple[str, str], strength: int, target: int) -> str:
    if strength == target:
        return f"{names[0]} and {names[1]} act at the same instant, snap strength {strength} all."
    first, second = names if strength > target else names[::-1]
    return f"{first} goes before {second}, snap strength {max(strength, target)} to {min(strength, target)}."


def tell_opposed_odds(scene: AgamaScene, request: Opposed, *, race: bool) -> None:
    mine, *others = _sides(scene, request, race=race)
    for theirs in others:
        odds = chances.contest(mine.plan.pool, theirs.plan.pool, edge=mine.influence - theirs.influence)
        name, other = mine.plan.sheet.name, theirs.plan.sheet.name
        scene.tell_odds(
            f"that {name} goes before {other}" if race else f"that {name} beats {other} on {mine.plan.tested}",
            float(odds["win"]),
            [Bar(outcome, float(chance), TONES[outcome]) for outcome, chance in odds.items()],
            f"{name}: {pool_text(mine.plan)}. {other}: {pool_text(theirs.plan)}.",
            who=name,
            against=other,
            tested=mine.plan.tested,
        )


@move(
    "check",
    "a contest",
    called_by=["contest_word", "versus", "struggle"],
    says="{who} versus {foe}, muscle",
    absorbs=["check", "spend_pow", "spend_mojo"],
)
def contest(scene: AgamaScene, request: Opposed) -> None:
    oppose(scene, request, race=False)


@contest.odds
def contest_odds(scene: AgamaScene, request: Opposed) -> None:
    tell_opposed_odds(scene, request, race=False)
