"""Body sizes, coins, warmth and the Dice table, worked out on request."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Why,
    actor,
    counted,
    listed,
    move,
    reads,
    signed,
    term,
)
from assistant.games.kit.wording import capitalised, with_article

from .. import house
from ..state import Play
from ..tables import SIZES
from . import formulas
from .deeds import first, first_number


def answer(scene: Play, total: int, headline: str, rule: str, topic: str, **more: Any) -> None:
    scene.tell({"kind": "calc", "total": total, **more}, headline, rule, why=[Why(rule, topic)])


def _read_size(said: Said, _: Play) -> str | None:
    sizes = [m for m in said.mentions if m.kind == "size"]
    return str(said.use(sizes[0])[0].value) if sizes else None


class Sized(Request):
    who: str | None = actor(optional=True)
    size: str | None = reads(_read_size, "size")
    effort: int | None = term("effort")
    figure: str | None = first("size_figure")
    base: int | None = first_number()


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
    row = ", ".join(f"{key} times {float(by):g}" for key, by in factors.items())
    rule = f"{name.capitalize()}: {row}, hide {signed(body.hide)}."
    if request.effort:
        wear = request.effort * body.exhaustion
        headline = f"Trying {'harder' if request.effort == 1 else 'hardest'} costs {creature} {wear} wear."
        answer(scene, wear, headline, rule, "body-size")
    elif request.figure == "hide":
        answer(scene, body.hide, f"{capitalised(creature)} hides at {signed(body.hide)}.", rule, "body-size")
    elif request.figure in factors:
        factor = factors[request.figure]
        scaled = int(factor * (request.base or 1))
        result = f", so {request.base} becomes {scaled}" if request.base else ""
        headline = f"The {request.figure} multiplier for {creature} is {float(factor):g}{result}."
        answer(scene, scaled, headline, rule, "body-size", multiplier=float(factor))
    else:
        scene.tell({"kind": "calc"}, rule, why=[Why(rule, "body-size")])


def _read_purse(said: Said, _: Play) -> list[tuple[str, int]] | None:
    return [(str(m.value), said.number_in(m) or 1) for m in said.take("coins")] or None


class Purse(Request):
    purse: list[tuple[str, int]] = reads(_read_purse, "coins", default=[])
    asked: str | None = first("of_coins")
    into: str = term("in_coin", default="iron")


@move(
    "look",
    "the weight or worth of coins",
    called_by=["coins+of_coins", "coins+in_coin", "coins+field=move_penalty"],
    whole=True,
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
        answer(scene, whole, headline, rule, "equipment")
        return
    pounds, penalty = Fraction(count, formulas.COINS_PER_POUND), formulas.coin_penalty(count)
    headline = f"{counted(count, 'coin')}: a move penalty of {penalty}, and {float(pounds):,g} pounds to carry."
    rule = f"Every {formulas.COINS_PER_PENALTY} coins take 1 off move, and {formulas.COINS_PER_POUND} weigh a pound."
    answer(scene, int(pounds) if request.asked == "weight" else penalty, headline, rule, "equipment")


class Figure(Request):
    figure: int = first_number("For what number?")


@move("look", "warmth", called_by=["warmth"], by="anyone", looks=True, says="what does 25 warmth do?")
def warmth(scene: Play, request: Figure) -> None:
    climates = request.figure // formulas.WARMTH_PER_CLIMATE
    headline = f"{request.figure} warmth is good for {counted(climates, 'climate')} colder than home."
    answer(scene, climates, headline, f"Each climate takes {formulas.WARMTH_PER_CLIMATE} points.", "equipment")


@move("look", "the Dice table", called_by=["dice_table"], by="anyone", looks=True, says="what is 18 on the dice table?")
def dice_row(scene: Play, request: Figure) -> None:
    row = house.as_dice(scene, request.figure)
    rule = f"Our copy lacks the table, so it is the roll whose best result is that number{row.note}."
    answer(scene, request.figure, f"{request.figure} becomes {row.dice}.", rule, "dice-table", result=row.dice)
