"""Saving throws, and the tables for poison, blindness, fire and shock."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from itertools import islice

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import attribute, purpose_of
from assistant.games.agama.engine.harm import Serving, strike
from assistant.games.agama.engine.rolling import Roll, roll
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.moves.checks import Rollers
from assistant.games.agama.moves.harm import break_off, shatter
from assistant.games.agama.narration.harm import tell_harm
from assistant.games.agama.narration.rolls import tell_check_odds, tell_roll
from assistant.games.agama.state import Dose, Play
from assistant.games.kit import (
    Refusal,
    Why,
    amount,
    circumstances,
    counted,
    flag,
    listed,
    move,
    number,
    start_timer,
    summed_up,
    term,
)
from assistant.games.kit.wording import with_article

_TOPICS = {"poison": "poison", "blindness": "blinding", "fire": "fire", "shock": "special-damage"}
_SHARES = {Fraction(1, 10): "a tenth of", Fraction(1, 4): "a quarter of", Fraction(1, 2): "half", Fraction(1): "all"}
_LOOKED_BACK = 4  # requests, for the blow that started a fire


class Save(Rollers):
    hazard: str | None = term("hazard")
    tested: str | None = attribute()
    damage: str | None = amount(dice=True)
    own: str | None = amount(dice=True, role="value")
    damage_type: str | None = term("damage_type")
    halves: bool = flag("save_for_half")
    paralytic: bool = flag("paralytic")
    to_beat: int | None = number("to_beat", role="goal")

    @property
    def danger(self) -> str | None:
        return self.hazard or ("poison" if self.paralytic else None)

    @property
    def attribute(self) -> str:
        """Luck serves when nothing else fits."""
        if self.tested and self.tested != self.hazard:
            return self.tested
        return "vitality" if self.danger in ("poison", "disease") else "spirit" if self.danger == "fear" else "luck"

    def title(self) -> str:
        return (
            self.check_name(None, f"save against {self.danger}")
            if self.danger
            else self.check_name(self.attribute, "save")
        )

    def describe(self, title: str) -> str:
        return f"{with_article(self.title())} for {listed(self.who)}{self.manner()}"


@move("check", "a saving throw", says="{who}, save versus poison at -1d", tolerates=["element", "damage_word"])
def save(scene: Play, request: Save) -> None:
    plans, hazard = request.plans(scene, request.attribute), request.danger
    damage, faces = scene.dice.total(request.damage, "amount") if request.damage else (None, [])
    if damage is not None and damage < 0 and not faces:
        raise Refusal("Damage can't be less than nothing.")
    with summed_up(scene) as summary:
        for place, plan in enumerate(plans):
            first_die = len(scene.dice.rolled)
            rolled = roll(scene, plan, purpose_of(place))
            made = rolled.success.succeeded if request.to_beat is None else rolled.strength >= request.to_beat
            summary.outcomes[plan.sheet.name] = "saved" if made else "failed"
            tabled = hazard in _EFFECTS and not request.halves
            effect = _EFFECTS[hazard or ""](scene, rolled, request, damage) if tabled else ""
            why = Why(f"By the {hazard} table: {effect}", _TOPICS[hazard or ""]) if tabled else None
            if request.to_beat is not None and not tabled:
                effect = f"That {'meets' if made else 'falls short of'} {request.to_beat}."
            drawn = scene.dice.rolled[first_die:]
            tell_roll(scene, "save", rolled, request.title(), effect, why, hazard=hazard, dice=drawn)
            if points := int(max(0, damage or 0) * _share_taken(request, rolled.success, made=made)):
                harm = strike(plan.sheet, [Serving(points, request.damage_type)], None, energy=hazard == "shock")
                tell_harm(scene, harm, f"{request.damage} rolls {damage}." if faces and not place else "")
                break_off(scene, harm)


def _share_taken(request: Save, success: Success, *, made: bool) -> Fraction:
    """Of the damage that was stated, at once. A fire's share is taken round by round instead."""
    if request.halves:
        return Fraction(1, 2 if made else 1)
    if request.danger == "shock":
        return tables.SHOCK_SHARE.get(success, Fraction(0))
    return Fraction(not made and request.danger != "fire")


@save.odds
def save_odds(scene: Play, request: Save) -> None:
    for plan in request.plans(scene, request.attribute):
        tell_check_odds(scene, plan, request.title())


def doom(name: str) -> str:
    """The timer that a deadly poison runs on. Cancelling it is a cure."""
    return f"the poison kills {name}"


def _poison(scene: Play, rolled: Roll, request: Save, damage: int | None) -> str:
    sheet = rolled.sheet
    if lost := tables.POISON_DELIRIUM.get(rolled.success):
        brief = rolled.success is Success.GREAT
        sheet.delirium += lost
        scene.state.on(sheet.name).doses.append(Dose(dice=lost, seconds=tables.HOUR if brief else tables.DAY))
        return f"The poison leaves delirium -{lost}d for {'an hour' if brief else 'the rest of the day'}."
    if rolled.success.succeeded:
        return "The poison has no effect."
    if request.paralytic:
        sheet.gain("paralyzed")
        return f"{sheet.name} is paralyzed, and may save again each day as the poison weakens by a die."
    unit, count = tables.POISON_KILLS_IN[rolled.success], scene.dice.roll(10, "poison")
    sheet.knock_out()
    minutes = count * (60 if unit == "hour" else 1)
    circumstances.put(scene, sheet.name, "poisoned")
    start_timer(scene, doom(sheet.name), minutes=minutes, who=sheet.name, public=sheet.side == "party")
    scene.afterwards.append(partial(shatter, scene, sheet))
    falls = "passes out" if unit == "hour" else "seizes up"
    return f"{sheet.name} {falls}, and will die in {counted(count, unit)} unless cured."


def _blindness(scene: Play, rolled: Roll, request: Save, damage: int | None) -> str:
    sheet = rolled.sheet
    if rolled.success not in tables.BLIND_FOR:
        return f"{sheet.name} can still see."
    many, unit = tables.BLIND_FOR[rolled.success]
    count = scene.dice.total(f"{many}d6", "blindness").total
    sheet.gain("blind")
    rounds, minutes = (count, 0) if unit == "round" else (0, count)
    start_timer(scene, rounds=rounds, minutes=minutes, who=sheet.name, condition="blind")
    return f"{sheet.name} is blind for {counted(count, unit)}."


def _share(share: Fraction, damage: int | None) -> str:
    return f"{_SHARES[share]} the damage" + ("" if damage is None else f" ({int(damage * share)} of {damage})")


def _last_damage(scene: Play, name: str) -> int | None:
    rulings = (ruling for step in islice(scene.earlier(), _LOOKED_BACK) for ruling in step.rulings)
    hurt = (r for r in rulings if r.get("against" if r["kind"] == "attack" else "who") == name and r.get("damage"))
    return next((ruling["damage"] for ruling in hurt), None)


def _fire(scene: Play, rolled: Roll, request: Save, damage: int | None) -> str:
    sheet = rolled.sheet
    if not (share := tables.FIRE_SHARE.get(rolled.success)):
        return f"{sheet.name} does not catch fire."
    damage = _last_damage(scene, sheet.name) if damage is None else max(0, damage)
    sheet.gain("burning")
    lingering = scene.state.on(sheet.name)
    lingering.burn, lingering.flames = _share(share, damage), int((damage or 0) * share)
    source = " of the blow that lit the fire," * (damage is None)
    return f"{sheet.name} is burning, for {lingering.burn}{source} each round."


def _shock(scene: Play, rolled: Roll, request: Save, damage: int | None) -> str:
    if not (share := tables.SHOCK_SHARE.get(rolled.success)):
        return f"{rolled.sheet.name} is not shocked."
    return f"{rolled.sheet.name} is shocked for {_share(share, damage)}."


_EFFECTS = {"poison": _poison, "blindness": _blindness, "fire": _fire, "shock": _shock}
