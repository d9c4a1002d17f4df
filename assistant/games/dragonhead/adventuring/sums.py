"""Formulas and tables, worked out on request. None of them changes anything."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from assistant.games.kit import (
    Notation,
    Refusal,
    Request,
    Said,
    Why,
    actor,
    counted,
    dice,
    listed,
    move,
    number,
    reads,
    signed,
    term,
)
from assistant.games.kit.wording import capitalised, with_article

from .. import house
from ..state import Play
from ..tables import SIZES
from . import formulas
from .advancement import read_subject


def _answer(scene: Play, total: int, headline: str, rule: str, topic: str, **more: Any) -> None:
    scene.tell({"kind": "calc", "total": total, **more}, headline, rule, why=[Why(rule, topic)])


def _first_number(question: str = "") -> Any:
    def read(said: Said, _: Play) -> int | None:
        said.take("modifier", "score")
        return next((int(m.value) for m in said.use(*said.find("number")[:1])), None)

    return reads(read, "number", "modifier", "score", question=question, expects="number")


class Score(Request):
    who: str | None = actor(optional=True)
    ability: str | None = term("ability")
    score: int | None = _first_number()

    def stated(self, scene: Play) -> int:
        if self.score is None and self.who and self.ability:
            if scene.role != "dm" and scene.sheet(self.who).side == "foes":
                raise Refusal("That is for the DM to know.")
            if self.ability in (scores := scene.sheet(self.who).abilities):
                return scores[self.ability]
        return int(scene.need("score", "For what score?")) if self.score is None else self.score


@move(
    "look",
    "an ability modifier",
    called_by=["modifier_of"],
    by="anyone",
    looks=True,
    says="what is the modifier for a score of 16?",
)
def ability_modifier(scene: Play, request: Score) -> None:
    score = request.stated(scene)
    headline = f"A score of {score} has a modifier of {signed(formulas.modifier(score))}."
    _answer(scene, formulas.modifier(score), headline, "10 is +0, and every 2 points is 1 more.", "ability-modifiers")


class Level(Request):
    who: str | None = actor(optional=True)
    spent: int | None = _first_number()


@move("look", "a character level", called_by=["level_of"], by="anyone", looks=True, says="what level is {who}?")
def character_level(scene: Play, request: Level) -> None:
    name = request.who or (scene.stage.spotlight if request.spent is None else None)
    if request.spent is None and name and scene.knows(name):
        who = scene.sheet(name)
        if scene.role != "dm" and who.side == "foes":
            raise Refusal("That is for the DM to know.")
        spent, classes = sum(who.spent.values()), listed(f"{name} {level}" for name, level in who.classes.items())
        lead, tail = f"{name} is a", f" By class, {classes}." if classes else ""
    else:
        spent, lead, tail = (
            request.spent if request.spent is not None else scene.need("spent", "With how much XP spent?"),
            "That is a",
            "",
        )
    level = formulas.character_level(spent)
    rule = f"{spent:,} XP is spent, and level {level} ends at {formulas.doubled(formulas.FIRST_LEVEL_XP, level):,}."
    headline = f"{lead} level {level} character, in the {formulas.band(level)} band.{tail}"
    _answer(scene, level, headline, rule, "character-level", who=request.who)


class Price(Request):
    who: str | None = actor(optional=True)
    subject: tuple[str, str] | None = reads(
        lambda said, scene: read_subject(said, scene) if said.find("ability", "skill", "class") else None,
        "ability",
        "skill",
        "class",
    )
    level: int | None = number("level")
    rank: int | None = _first_number()


@move(
    "look",
    "an XP price",
    called_by=["fee+field=xp", "fee+advance", "fee+modifier", "fee+level", "fee+improve"],
    by="anyone",
    looks=True,
    says="how much XP does a +3 to an ability cost?",
)
def xp_price(scene: Play, request: Price) -> None:
    kind, name = request.subject or ("class" if request.level or (request.who and not request.rank) else "ability", "")
    who = scene.sheet(request.who) if request.who and scene.sheet(request.who).side == "party" else None
    name = name or (next(iter(who.classes), "") if who and kind == "class" else "")
    cost, paid = house.setting(scene, "class-cost"), who.spent.get(name, 0) if who else 0
    if kind == "class":
        first, held, offset = int(cost.dice), who.classes.get(name, 0) if who else 0, 0
        paid = paid or formulas.doubled(first, held)
    elif kind == "skill":
        held, offset = who.skills.get(name, -1) if who else -1, 1
        first = (
            (paid >> max(held, 0))
            or formulas.SKILL_XP.get(name)
            or scene.need("price", f"What does {name} cost at +0?")
        )
    else:
        first, held, offset = formulas.ABILITY_XP, formulas.rank_bought(formulas.ABILITY_XP, paid), 0
    stated = request.level or request.rank
    rank = held + 1 if stated is None else stated + (held if kind == "ability" else 0)
    if rank > formulas.MAX_RANK:
        raise Refusal(f"I price up to {formulas.MAX_RANK} steps.")
    total = formulas.doubled(first, rank + offset)
    what = f"level {rank} in {name or 'a class'}" if kind == "class" else f"{signed(rank)} to {name or 'an ability'}"
    owed = f", so {max(0, total - paid):,} more for {request.who}" if paid else ""
    rule = f"It starts at {first:,}{cost.note * (kind == 'class')}, and the total doubles with each step."
    _answer(scene, max(0, total - paid), f"{capitalised(what)} costs {total:,} XP in all{owed}.", rule, "advancement")


def _read_size(said: Said, _: Play) -> str | None:
    sizes = [m for m in said.mentions if m.kind == "size"]
    return str(said.use(sizes[0])[0].value) if sizes else None


class Sized(Request):
    who: str | None = actor(optional=True)
    size: str | None = reads(_read_size, "size")
    effort: int | None = term("effort")
    figure: str | None = reads(lambda said, _: next((m.value for m in said.take("size_figure")), None), "size_figure")
    base: int | None = _first_number()


@move(
    "look",
    "a body size's figures",
    called_by=["size_figure+size", "effort+size", "size_figure+person", "effort+fee"],
    by="anyone",
    looks=True,
    says="what does trying hardest cost a huge creature?",
)
def body_size(scene: Play, request: Sized) -> None:
    name = request.size or (scene.sheet(request.who).size if request.who else "medium")
    body, creature = SIZES[name], f"{with_article(name)} creature"
    factors = {"mass": body.mass, "damage": body.damage, "distance": body.distance}
    rule = f"{name.capitalize()}: {', '.join(f'{key} times {float(by):g}' for key, by in factors.items())}, hide {signed(body.hide)}."
    if request.effort:
        wear = request.effort * body.exhaustion
        headline = f"Trying {'harder' if request.effort == 1 else 'hardest'} costs {creature} {wear} wear."
        _answer(scene, wear, headline, rule, "body-size")
    elif request.figure == "hide":
        _answer(scene, body.hide, f"{capitalised(creature)} hides at {signed(body.hide)}.", rule, "body-size")
    elif request.figure in factors:
        factor = factors[request.figure]
        scaled = int(factor * (request.base or 1))
        result = f", so {request.base} becomes {scaled}" if request.base else ""
        headline = f"The {request.figure} multiplier for {creature} is {float(factor):g}{result}."
        _answer(scene, scaled, headline, rule, "body-size", multiplier=float(factor))
    else:
        scene.tell({"kind": "calc"}, rule, why=[Why(rule, "body-size")])


def _read_purse(said: Said, _: Play) -> list[tuple[str, int]] | None:
    return [(str(m.value), said.number_in(m) or 1) for m in said.take("coins")] or None


class Purse(Request):
    purse: list[tuple[str, int]] = reads(_read_purse, "coins", default=[])
    asked: str | None = reads(lambda said, _: next((m.value for m in said.take("of_coins")), None), "of_coins")
    into: str = term("in_coin", default="iron")


@move(
    "look",
    "the weight or worth of coins",
    called_by=["coins+of_coins", "coins+in_coin", "coins+field=move_penalty"],
    by="anyone",
    looks=True,
    says="what's the move penalty for 600 coins?",
)
def coins(scene: Play, request: Purse) -> None:
    count, values = sum(number for _, number in request.purse), formulas.COIN_VALUES
    if request.asked == "worth" or (request.into != "iron" and not request.asked):
        if not request.purse or any(metal not in values for metal, _ in request.purse):
            raise Refusal(f"Say which coins: {listed(values, 'or')}.")
        whole, change = divmod(sum(values[metal] * number for metal, number in request.purse), values[request.into])
        headline = f"That is worth {whole:,} {request.into}{f' and {change} iron' if change else ''}."
        rule = f"In iron pieces, {listed(f'{metal} is {worth:,}' for metal, worth in values.items() if worth > 1)}."
        _answer(scene, whole, headline, rule, "equipment")
        return
    pounds, penalty = Fraction(count, formulas.COINS_PER_POUND), formulas.coin_penalty(count)
    headline = f"{counted(count, 'coin')}: a move penalty of {penalty}, and {float(pounds):,g} pounds to carry."
    rule = f"Every {formulas.COINS_PER_PENALTY} coins take 1 off move, and {formulas.COINS_PER_POUND} weigh a pound."
    _answer(scene, int(pounds) if request.asked == "weight" else penalty, headline, rule, "equipment")


class Figure(Request):
    figure: int = _first_number("For what number?")


@move("look", "warmth", called_by=["warmth"], by="anyone", looks=True, says="what does 25 warmth do?")
def warmth(scene: Play, request: Figure) -> None:
    climates = request.figure // formulas.WARMTH_PER_CLIMATE
    headline = f"{request.figure} warmth is good for {counted(climates, 'climate')} colder than home."
    _answer(scene, climates, headline, f"Each climate takes {formulas.WARMTH_PER_CLIMATE} points.", "equipment")


@move("look", "the Dice table", called_by=["dice_table"], by="anyone", looks=True, says="what is 18 on the dice table?")
def dice_row(scene: Play, request: Figure) -> None:
    row = house.as_dice(scene, request.figure)
    rule = f"Our copy lacks the table, so it is the roll whose best result is that number{row.note}."
    _answer(scene, request.figure, f"{request.figure} becomes {row.dice}.", rule, "dice-table", result=row.dice)


def _read_scores(said: Said, _: Play) -> dict[str, int] | None:
    """Each ability with the number beside it."""
    said.take("score")
    scores, numbers = {}, said.find("number")
    leading = bool(numbers and said.find("ability") and any(n.end == said.find("ability")[0].start for n in numbers))
    for ability in said.take("ability"):
        near = [n for n in numbers if (n.end == ability.start if leading else 0 <= n.start - ability.end <= 2)]
        if near:
            scores[str(ability.value)] = int(said.use(near[0])[0].value)
    return scores or None


class Derived(Request):
    who: str | None = actor(optional=True)
    formula: str = reads(
        lambda said, _: next((m.value for m in said.take("formula")), None),
        "formula",
        question="Work out which: combat, hit points, stun, AC, DC or the spell limit?",
        expects="formula",
    )
    scores: dict[str, int] = reads(_read_scores, "ability", "score", default={})
    level: int | None = number("level")
    hit_die: str | None = dice()

    def score(self, scene: Play, ability: str) -> int:
        who = scene.sheet(self.who) if self.who else None
        known = (who.abilities if who and (who.side == "party" or scene.role == "dm") else {}) | self.scores
        return known[ability] if ability in known else int(scene.need(ability, f"With what {ability}?"))


@move("look", "a sheet's formula", called_by=["formula"], by="anyone", looks=True, says="what is the DC for luck 13?")
def derive(scene: Play, request: Derived) -> None:
    if request.formula == "dc":
        luck = request.score(scene, "luck")
        _answer(
            scene,
            max(1, luck - 4),
            f"The DC is {max(1, luck - 4)}.",
            f"Luck {luck} less 4, and at least 1.",
            "ac-and-dc",
        )
    elif request.formula in ("combat", "ac"):
        scores = [request.score(scene, ability) for ability in ("muscle", "dexterity", "spirit")]
        rule = f"Muscle, dexterity and spirit are {listed(scores)}: a third of {sum(scores)}, rounded down."
        what = "The combat score is" if request.formula == "combat" else "Before bonuses and move penalty, AC is"
        _answer(scene, sum(scores) // 3, f"{what} {sum(scores) // 3}.", rule, "combat-score")
    elif request.formula == "spells":
        ability = next(iter(request.scores), "intellect")
        classes = scene.sheet(request.who).classes if request.who else {}
        level = request.level or max(classes.values(), default=0) or scene.need("level", "At what class level?")
        limit = formulas.spell_limit(level, score := request.score(scene, ability))
        rule = f"Class level {level}, {signed(formulas.modifier(score))} for {ability} {score}."
        _answer(scene, limit, f"That is {counted(limit, 'spell level')} ready at once.", rule, "magic-systems")
    else:
        best = Notation.parse(request.hit_die or scene.need("die", "With which hit die?", "dice")).best
        bonus = sum(formulas.modifier(request.score(scene, name)) for name in ("muscle", "constitution", "spirit"))
        points, stun = best + bonus, max(1, (best + bonus) // 2)
        rule = f"The hit die's best, {best}, {signed(bonus)} for muscle, constitution and spirit. Stun is half."
        headline = f"That is {points} hit points at first level, and a stun point of {stun}."
        _answer(scene, stun if request.formula == "stun" else points, headline, rule, "hit-points")
