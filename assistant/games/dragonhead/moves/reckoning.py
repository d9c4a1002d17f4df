"""Body sizes, coins, warmth and the Dice table, worked out on request."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from assistant.games.dragonhead.engine import formulas, house
from assistant.games.dragonhead.engine.tables import SIZES
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Request, Why, actor, amount, counted, groups, listed, move, signed, term, terms
from assistant.games.kit.fields import only
from assistant.games.kit.released import released
from assistant.games.kit.wording import capitalised, with_article


def answer(scene: Play, total: int, headline: str, rule: str, topic: str, **more: Any) -> None:
    scene.tell({"kind": "calc", "total": total, **more}, headline, rule, why=[Why(rule, topic)])


class Sized(Request):
    who: str | None = actor(optional=True)
    size: str | None = term("size")
    effort: int | None = term("effort")
    figure: str | None = term("size_figure")
    base: int | None = amount()


@move("look", "a body size's figures", by="anyone", looks=True, says="what does trying hardest cost a huge creature?")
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


class Coins(Request):
    metal: str = only("thing", term("coin", default="any"))
    count: int = amount(default=1)


class Purse(Request):
    who: str | None = actor(optional=True)
    heaps: list[Coins] = groups(Coins, role="amount")
    questions: list[str] = terms("of_coins")
    into: str = term("in_coin", default="iron")

    _upgrade = released(
        purse=lambda purse: {"heaps": [{"metal": metal, "count": count} for metal, count in purse]},
        asked=lambda asked: {"questions": [asked] * bool(asked)},
    )

    def counted(self, scene: Play) -> list[tuple[str, int]]:
        """Those that were stated, else those that the character carries."""
        if self.heaps:
            return [(heap.metal, heap.count) for heap in self.heaps]
        return list(scene.sheet(self.who or scene.need("who", "Whose coins?", "person")).coins.items())


@move("look", "the weight or worth of coins", by="anyone", looks=True, says="what's the move penalty for 600 coins?")
def coins(scene: Play, request: Purse) -> None:
    purse, asked = request.counted(scene), next(iter(request.questions), None)
    count, values = sum(number for _, number in purse), formulas.COIN_VALUES
    if asked == "worth" or (request.into != "iron" and not asked):
        if not purse or any(metal not in values for metal, _ in purse):
            raise Refusal(f"Say which coins: {listed(values, 'or')}.")
        whole, change = divmod(sum(values[metal] * number for metal, number in purse), values[request.into])
        headline = f"That is worth {whole:,} {request.into}{f' and {change} iron' if change else ''}."
        rule = f"In iron pieces, {listed(f'{metal} is {worth:,}' for metal, worth in values.items() if worth > 1)}."
        answer(scene, whole, headline, rule, "equipment")
        return
    pounds, penalty = Fraction(count, formulas.COINS_PER_POUND), formulas.coin_penalty(count)
    weight = f"{float(pounds):,g} pound{'s' * (pounds != 1)}"
    headline = f"{counted(count, 'coin')}: a move penalty of {penalty}, and {weight} to carry."
    rule = f"Every {formulas.COINS_PER_PENALTY} coins take 1 off move, and {formulas.COINS_PER_POUND} weigh a pound."
    answer(scene, int(pounds) if asked == "weight" else penalty, headline, rule, "equipment")


class Figure(Request):
    figure: int = amount("For what number?")


@move("look", "warmth", by="anyone", looks=True, says="what does 25 warmth do?")
def warmth(scene: Play, request: Figure) -> None:
    climates = request.figure // formulas.WARMTH_PER_CLIMATE
    headline = f"{request.figure} warmth is good for {counted(climates, 'climate')} colder than home."
    answer(scene, climates, headline, f"Each climate takes {formulas.WARMTH_PER_CLIMATE} points.", "equipment")


@move("look", "the Dice table", by="anyone", looks=True, says="what is 18 on the dice table?")
def dice_row(scene: Play, request: Figure) -> None:
    row = house.as_dice(scene, request.figure)
    rule = f"Our copy lacks the table, so it is the roll whose best result is that number{row.note}."
    answer(scene, request.figure, f"{request.figure} becomes {row.dice}.", rule, "dice-table", result=row.dice)
