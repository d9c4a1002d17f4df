"""Saving throws, and the tables for poison, blindness, fire and shock."""

from __future__ import annotations

from fractions import Fraction

from assistant.games.agama import tables
from assistant.games.agama.checks import Rollers, tell_check_odds, tell_roll
from assistant.games.agama.effort import TESTED_KINDS, attribute, purpose_of
from assistant.games.agama.rolling import Roll, roll
from assistant.games.agama.state import AgamaScene, Dose
from assistant.games.agama.tree import Success
from assistant.games.kit import Refusal, Why, counted, flag, listed, move, number, start_timer, term
from assistant.games.kit.wording import with_article

_CHECKED_WITH = {"poison": "vitality", "blindness": "luck", "fire": "luck", "shock": "luck"}
_TOPICS = {"poison": "poison", "blindness": "blinding", "fire": "fire", "shock": "special-damage"}
_SHARES = {Fraction(1, 10): "a tenth of", Fraction(1, 4): "a quarter of", Fraction(1, 2): "half", Fraction(1): "all"}


class Save(Rollers):
    hazard: str | None = term("hazard")
    tested: str | None = attribute()
    damage: int | None = number("of_damage")
    paralytic: bool = flag("paralytic")

    def attribute_name(self, scene: AgamaScene) -> str:
        question = "Which attribute is the save on? Luck serves when nothing else fits."
        return self.tested or _CHECKED_WITH.get(self.hazard or "") or scene.need("tested", question, TESTED_KINDS[0])

    def title(self, tested: str | None) -> str:
        return self.check_name(None, f"save against {self.hazard}") if self.hazard else self.check_name(tested, "save")

    def describe(self, title: str) -> str:
        return f"{with_article(self.title(self.tested))} for {listed(self.who)}{self.manner()}"


@move(
    "check",
    "a saving throw",
    called_by=["save_word"],
    says="{who}, save versus poison at -1d",
    absorbs=["check", "spend_pow", "spend_mojo"],
)
def save(scene: AgamaScene, request: Save) -> None:
    tested = request.attribute_name(scene)
    if request.damage is not None and request.damage < 0:
        raise Refusal("Damage can't be less than nothing.")
    for place, plan in enumerate(request.plans(scene, tested)):
        first_die = len(scene.dice.rolled)
        rolled = roll(scene, plan, purpose_of(place))
        effect = _EFFECTS[request.hazard](scene, rolled, request) if request.hazard else ""
        why = Why(f"By the {request.hazard} table: {effect}", _TOPICS[request.hazard]) if request.hazard else None
        dice = scene.dice.rolled[first_die:]
        tell_roll(scene, "save", rolled, request.title(tested), effect, why, hazard=request.hazard, dice=dice)


@save.odds
def save_odds(scene: AgamaScene, request: Save) -> None:
    tested = request.attribute_name(scene)
    for plan in request.plans(scene, tested):
        tell_check_odds(scene, plan, request.title(tested))


def _poison(scene: AgamaScene, rolled: Roll, request: Save) -> str:
    sheet = rolled.sheet
    if dice := tables.POISON_DELIRIUM.get(rolled.success):
        brief = rolled.success is Success.GREAT
        sheet.delirium += dice
        scene.state.on(sheet.name).doses.append(Dose(dice=dice, seconds=tables.HOUR if brief else tables.DAY))
        return f"The poison leaves delirium -{dice}d for {'an hour' if brief else 'the rest of the day'}."
    if rolled.success.succeeded:
        return "The poison has no effect."
    if request.paralytic:
        sheet.gain("paralyzed")
        return f"{sheet.name} is paralyzed, and may save again each day as the poison weakens by a die."
    unit, count = tables.POISON_KILLS_IN[rolled.success], scene.dice.roll(10, "poison")
    sheet.knock_out()
    minutes = count * (60 if unit == "hour" else 1)
    start_timer(scene, f"the poison kills {sheet.name}, unless it was cured", minutes=minutes)
    return f"{sheet.name} {'passes out' if unit == 'hour' else 'seizes up'}, and will die in {counted(count, unit)}."


def _blindness(scene: AgamaScene, rolled: Roll, request: Save) -> str:
    sheet = rolled.sheet
    if rolled.success not in tables.BLIND_FOR:
        return f"{sheet.name} can still see."
    dice, unit = tables.BLIND_FOR[rolled.success]
    count = scene.dice.total(f"{dice}d6", "blindness").total
    sheet.gain("blind")
    rounds, minutes = (count, 0) if unit == "round" else (0, count)
    start_timer(scene, rounds=rounds, minutes=minutes, who=sheet.name, condition="blind")
    return f"{sheet.name} is blind for {counted(count, unit)}."


def _share(share: Fraction, damage: int | None) -> str:
    return f"{_SHARES[share]} the damage" + ("" if damage is None else f" ({int(damage * share)} of {damage})")


def _fire(scene: AgamaScene, rolled: Roll, request: Save) -> str:
    sheet = rolled.sheet
    if rolled.success not in tables.FIRE_SHARE:
        return f"{sheet.name} does not catch fire."
    sheet.gain("burning")
    burn = scene.state.on(sheet.name).burn = _share(tables.FIRE_SHARE[rolled.success], request.damage)
    return f"{sheet.name} is burning, for {burn} each round: yours to apply."


def _shock(scene: AgamaScene, rolled: Roll, request: Save) -> str:
    if rolled.success not in tables.SHOCK_SHARE:
        return f"{rolled.sheet.name} is not shocked."
    share = _share(tables.SHOCK_SHARE[rolled.success], request.damage)
    return f"{rolled.sheet.name} is shocked for {share}: yours to apply."


_EFFECTS = {"poison": _poison, "blindness": _blindness, "fire": _fire, "shock": _shock}
