"""The figures that follow from a character's scores and XP, worked out on request."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonhead.engine import formulas
from assistant.games.dragonhead.engine.prices import ladder
from assistant.games.dragonhead.engine.tables import ABILITIES
from assistant.games.dragonhead.moves.advancement import Purchase
from assistant.games.dragonhead.moves.reckoning import answer
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Notation,
    Request,
    actor,
    amount,
    counted,
    dice,
    figures,
    listed,
    move,
    number,
    signed,
    term,
)
from assistant.games.kit.released import released


class Score(Request):
    who: str | None = actor(optional=True)
    ability: str | None = term("ability")
    score: int | None = amount()

    def stated(self, scene: Play) -> int:
        known = scene.sheet(self.who).abilities if self.who and self.score is None else {}
        if self.ability in known:
            return known[self.ability]
        return int(scene.need("score", "For what score?")) if self.score is None else self.score


@move("look", "an ability modifier", by="anyone", looks=True, says="what is the modifier for a score of 16?")
def ability_modifier(scene: Play, request: Score) -> None:
    score = request.stated(scene)
    headline = f"A score of {score} has a modifier of {signed(formulas.modifier(score))}."
    answer(scene, formulas.modifier(score), headline, "10 is +0, and every 2 points is 1 more.", "ability-modifiers")


class Level(Request):
    who: str | None = actor(optional=True)
    spent: int | None = amount()


@move("look", "a character level", by="anyone", looks=True, says="what level is {who}?")
def character_level(scene: Play, request: Level) -> None:
    subject, classes, spent = "That", "", request.spent
    if spent is None and request.who:
        who = scene.sheet(request.who)
        subject, spent = who.name, sum(who.spent.values())
        classes = listed(f"{name} {level}" for name, level in who.classes.items())
    elif spent is None:
        spent = int(scene.need("spent", "With how much XP spent?"))
    level = formulas.character_level(spent)
    rule = f"{spent:,} XP is spent, and level {level} ends at {formulas.doubled(formulas.FIRST_LEVEL_XP, level):,}."
    headline = f"{subject} is a level {level} character, in the {formulas.band(level)} band."
    headline += f" By class, {classes}." if classes else ""
    answer(scene, level, headline, rule, "character-level", who=request.who)


class Price(Purchase):
    who: str | None = actor(optional=True)
    level: int | None = number("level", role="value")
    rank: int | None = number("up_by", role="bonus")
    by: int | None = amount()


@move(
    "look",
    "an XP price",
    tolerates=["any_ability"],
    by="anyone",
    looks=True,
    says="how much XP does a +3 to an ability cost?",
)
def xp_price(scene: Play, request: Price) -> None:
    who = scene.sheet(request.who) if request.who else Character(name="anyone")
    usual = "class" if request.level or request.is_class or (request.who and not request.rank) else "ability"
    kind, name = request.bought(who) or (usual, "")
    name = name or (next(iter(who.classes), "") if kind == "class" else "")
    prices, stated = ladder(scene, who, kind, name), request.level or request.rank or request.points or request.by
    rank = prices.held + 1 if stated is None else stated + (prices.held if kind == "ability" else 0)
    total = prices.total(rank)
    cost = max(0, total - prices.paid)
    what = f"Level {rank} in {name or 'a class'}" if kind == "class" else f"{signed(rank)} to {name or 'an ability'}"
    owed = f", so {cost:,} more for {who.name}" if prices.paid else ""
    rule = f"It starts at {prices.first:,}{prices.note}, and the total doubles with each step."
    answer(scene, cost, f"{what} costs {total:,} XP in all{owed}.", rule, "advancement")


class Derived(Request):
    who: str | None = actor(optional=True)
    formula: str = term("formula", "Work out which: combat, hit points, stun, AC, DC or the spell limit?")
    level: int | None = number("level")
    hit_die: str | None = dice()
    stated: dict[str, Any] = figures()

    _upgrade = released(scores=lambda scores: {"stated": {f"abilities.{name}": n for name, n in scores.items()}})

    @property
    def scores(self) -> dict[str, int]:
        return {name: score for name in ABILITIES if isinstance(score := self.stated.get(f"abilities.{name}"), int)}

    def score(self, scene: Play, ability: str) -> int:
        known = (scene.sheet(self.who).abilities if self.who else {}) | self.scores
        return known[ability] if ability in known else int(scene.need(ability, f"With what {ability}?"))


@move(
    "look",
    "a sheet's formula",
    verbs=["derive", "look"],
    when=["formula=spells"],
    by="anyone",
    looks=True,
    says="what is the DC for luck 13?",
)
def derive(scene: Play, request: Derived) -> None:
    if request.formula == "dc":
        luck = request.score(scene, "luck")
        dc = formulas.dc(luck)
        answer(scene, dc, f"The DC is {dc}.", f"Luck {luck} less 4, and at least 1.", "ac-and-dc")
    elif request.formula in ("combat", "ac"):
        scores = [request.score(scene, ability) for ability in ("muscle", "dexterity", "spirit")]
        rule = f"Muscle, dexterity and spirit are {listed(scores)}: a third of {sum(scores)}, rounded down."
        what = "The combat score is" if request.formula == "combat" else "Before bonuses and move penalty, AC is"
        answer(scene, sum(scores) // 3, f"{what} {sum(scores) // 3}.", rule, "combat-score")
    elif request.formula == "spells":
        ability = next(iter(request.scores), scene.sheet(request.who).casts_by if request.who else "intellect")
        classes = scene.sheet(request.who).classes if request.who else {}
        level = request.level or max(classes.values(), default=0) or scene.need("level", "At what class level?")
        limit = formulas.spell_limit(level, score := request.score(scene, ability))
        rule = f"Class level {level}, {signed(formulas.modifier(score))} for {ability} {score}."
        answer(scene, limit, f"That is {counted(limit, 'spell level')} ready at once.", rule, "magic-systems")
    else:
        best = Notation.parse(request.hit_die or scene.need("die", "With which hit die?", "dice")).best
        bonus = sum(formulas.modifier(request.score(scene, name)) for name in ("muscle", "constitution", "spirit"))
        points, stun = best + bonus, max(1, (best + bonus) // 2)
        rule = f"The hit die's best, {best}, {signed(bonus)} for muscle, constitution and spirit. Stun is half."
        headline = f"That is {points} hit points at first level, and a stun point of {stun}."
        answer(scene, stun if request.formula == "stun" else points, headline, rule, "hit-points")
