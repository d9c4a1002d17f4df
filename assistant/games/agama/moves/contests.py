"""Rolls that are compared: contests, and the core of a race to act first."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Any

import pydantic

from assistant.games.agama import odds
from assistant.games.agama.engine.effort import TESTED, Effort, attribute, purpose_of
from assistant.games.agama.engine.rolling import ATTRIBUTES, Plan, Roll, plan_check, roll
from assistant.games.agama.engine.wielding import own_weapon, quality_of
from assistant.games.agama.narration.rolls import TONES, pool_text, roll_text, roll_why
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play, require_own
from assistant.games.kit import (
    Bar,
    Model,
    Refusal,
    Why,
    actors,
    amount,
    bystander,
    dice,
    group,
    listed,
    move,
    named,
    targets,
    term,
    text,
    theirs,
)
from assistant.games.kit.wording import capitalised, joined


class Rival(Model):
    """Someone with no sheet, and the dice that the DM gave them."""

    label: str
    score: str


class Opposed(Effort):
    who: list[str] = actors(optional=True)
    against: list[str] = targets()
    rival: Rival | None = bystander("target", dice=True)
    tested: str | None = attribute()
    using: str | None = text("thing", kinds=["weapon", "feat"])
    resisted: str | None = theirs(named("", *TESTED, "weapon"))
    implied: str | None = term("struggle", verbs={"grapple": "mass"})
    own: str | None = amount(dice=True, role="value")
    their_own: str | None = theirs(dice())
    theirs: Effort = theirs(group(Effort, default=Effort()))

    @pydantic.root_validator(pre=True)
    def _from_older_journals(cls, data: dict[str, Any]) -> dict[str, Any]:
        """They hold one `who`, and each side's attribute in one list."""
        if isinstance(who := data.get("who"), str):
            data = data | {"who": [who] * bool(who)}
        if isinstance(tested := data.get("tested"), list):
            data = data | dict(zip(("tested", "resisted"), [*tested, None, None], strict=False))
        return data

    def paired(self: Any) -> Any:
        """Where all were named alike, the first stands against the rest."""
        if self.against or self.rival or len(self.who) < 2:
            return self
        return self.copy(update={"who": self.who[:1], "against": self.who[1:]})

    def completed(self, scene: Play) -> Opposed:
        spotlit = [name for name in scene.actors or [scene.stage.spotlight] if scene.knows(name)]
        who = self.who or [name for name in spotlit if name not in self.against]
        who = who or scene.need("field:who", "Who is it between?", "people")
        request: Opposed = self.copy(update={"who": who}).paired()
        if request.against or request.rival:
            return request
        return request.copy(update={"against": scene.need("field:against", "Against whom?", "people")})

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        if name not in self.against:
            return super().rerolling(name)
        others = self.theirs.copy(update=self.theirs.reroll_changes(name))
        return purpose_of(len(self.who) + self.against.index(name)), {"theirs": others}

    def describe(self, title: str) -> str:
        on = " against ".join(dict.fromkeys(filter(None, [self.tested, self.resisted])))
        whom = self.rival.label if self.rival else listed(self.against)
        return f"{title}{f' on {on}' if on else ''}, {listed(self.who)} against {whom}{self.manner()}"


@dataclass(frozen=True)
class Side:
    plan: Plan
    snap: int  # counted only in a race

    @property
    def influence(self) -> int:
        return self.plan.mass + self.snap


def _side(scene: Play, sheet: Character, word: str, effort: Effort, own: str | None, *, race: bool) -> Side:
    weapon = None if word in (*ATTRIBUTES, *sheet.vocations) or sheet.feat(word) else own_weapon(scene, sheet, word)
    weapon = weapon or next(iter(sheet.attacks if race and word == "attack" else []), None)
    if weapon:
        effort = effort.copy(update={"modifier": effort.modifier + weapon.difficulty + quality_of(sheet, weapon)})
    elif word in scene.game.vocabulary.values("weapon"):
        word = "attack"
    plan = plan_check(scene, sheet, weapon.attribute if weapon else word, effort, own=own)
    action = weapon or sheet.feat(word)
    return Side(plan, plan.snap + (action.figure("snap") if action else 0) if race else 0)


def _sides(scene: Play, request: Opposed, *, race: bool) -> tuple[list[Side], list[Side]]:
    if both := set(request.who) & set(request.against):
        raise Refusal(f"{listed(sorted(both))} needs someone else to roll against.")
    request.require_one_reader()
    question = "What do they roll? Name an ability, agility, attack or mass."
    wielded = request.using.lower() if request.using and (race or not request.implied) else None
    tested = request.tested or wielded or request.implied or request.resisted or ("reflex" if race else None)
    tested = tested or scene.need("field:tested", question, "ability")
    resisted = request.resisted or ("attack" if wielded and not request.tested else tested)
    if request.theirs != Effort() or request.their_own:
        for name in request.against:
            require_own(scene, name)
    mine = [_side(scene, scene.sheet(name), tested, request, request.own, race=race) for name in request.who]
    if rival := request.rival:
        sheet = Character.parse_obj({"name": capitalised(rival.label.removeprefix("the ")), "side": "foes"})
        return mine, [_side(scene, sheet, resisted, request.theirs, rival.score, race=race)]
    sheets = map(scene.sheet, request.against)
    return mine, [_side(scene, sheet, resisted, request.theirs, request.their_own, race=race) for sheet in sheets]


def oppose(scene: Play, request: Opposed, *, race: bool) -> list[dict[str, Any]]:
    """Everyone rolls once, and each of one side is compared with each of the other. Gives the rulings."""
    ours, others = _sides(scene, request, race=race)
    rolls = [(side, roll(scene, side.plan, purpose_of(place))) for place, side in enumerate([*ours, *others])]
    rulings, shown = [], set[str]()
    for pair in product(rolls[: len(ours)], rolls[len(ours) :]):
        (_, mine), (_, other) = pair
        strength, target = (rolled.strength + side.influence for side, rolled in pair)
        outcome, names = odds.verdict(strength, target), (mine.sheet.name, other.sheet.name)
        working = [f"{r.sheet.name}: {roll_text(r, ('snap', s.snap))}" for s, r in pair if r.sheet.name not in shown]
        shown.update(names)
        rulings.append(mine.ruling("contest", against=names[1], strength=strength, target=target, outcome=outcome))
        scene.tell(
            rulings[-1] | {"dice": [*mine.dice, *other.dice]},
            race_headline(names, strength, target) if race else _contest_headline(scene, mine, other),
            joined(*working),
            why=[*roll_why(mine), *roll_why(other), (race_why if race else _contest_why)(strength, target)],
            tone=TONES[outcome],
            dropped=[*mine.dropped, *(len(mine.dice) + place for place in other.dropped)],
        )
    return rulings


def _contest_why(strength: int, target: int) -> Why:
    return Why(f"{strength} against {target}: the higher wins, and a tie is a stalemate.", "match-and-beat")


def race_why(strength: int, target: int) -> Why:
    return Why(f"With snap added it is {strength} against {target}, and the higher goes first.", "snap")


def _contest_headline(scene: Play, mine: Roll, rival: Roll) -> str:
    on = " against ".join(dict.fromkeys([mine.plan.tested, rival.plan.tested]))
    (high, winner), (low, loser) = sorted((r.strength + r.plan.mass, r.sheet.name) for r in (mine, rival))[::-1]
    if high == low:
        return f"{mine.sheet.name} and {rival.sheet.name} are deadlocked on {on}, {high} all."
    verb = "edges out" if high - low == 1 else "trounces" if high - low > 4 else scene.vary("beats", "outdoes")
    return f"{winner} {verb} {loser} on {on}, {high} to {low}."


def race_headline(names: tuple[str, str], strength: int, target: int) -> str:
    if strength == target:
        return f"{names[0]} and {names[1]} act at the same instant, snap strength {strength} all."
    first, second = names if strength > target else names[::-1]
    return f"{first} goes before {second}, snap strength {max(strength, target)} to {min(strength, target)}."


def tell_opposed_odds(scene: Play, request: Opposed, *, race: bool) -> None:
    for mine, rival in product(*_sides(scene, request, race=race)):
        chances = odds.contest(mine.plan.pool, rival.plan.pool, edge=mine.influence - rival.influence)
        name, other = mine.plan.sheet.name, rival.plan.sheet.name
        scene.tell_odds(
            f"that {name} goes before {other}" if race else f"that {name} beats {other} on {mine.plan.tested}",
            float(chances["win"]),
            [Bar(outcome, float(chance), TONES[outcome]) for outcome, chance in chances.items()],
            f"{name}: {pool_text(mine.plan)}. {other}: {pool_text(rival.plan)}.",
            who=name,
            against=other,
            tested=mine.plan.tested,
        )


@move("check", "a contest", says="{who} versus {foe}, muscle")
def contest(scene: Play, request: Opposed) -> None:
    oppose(scene, request, race=False)


@contest.odds
def contest_odds(scene: Play, request: Opposed) -> None:
    tell_opposed_odds(scene, request, race=False)
