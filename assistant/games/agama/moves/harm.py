"""Damage that the DM states as a fact, and what a stunning blow breaks off."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from assistant.games.agama.engine.effort import Defense, Effort, attribute, purpose_of
from assistant.games.agama.engine.guards import roll_guard
from assistant.games.agama.engine.harm import Armor, Harm, Serving, armor_of, strike
from assistant.games.agama.engine.rolling import plan_check, roll
from assistant.games.agama.engine.tables import PACE_DICE
from assistant.games.agama.narration.blows import tell_guard
from assistant.games.agama.narration.harm import effects, tallies, tell_harm
from assistant.games.agama.narration.rolls import tell_roll
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import CASTING, RELOADING, Play
from assistant.games.kit import (
    Refusal,
    Request,
    Stated,
    Why,
    actors,
    amount,
    circumstances,
    counted,
    flag,
    groups,
    listed,
    move,
    named,
    stated,
    summed_up,
    term,
    theirs,
    turns,
)
from assistant.games.kit.wording import joined


class Points(Request):
    """An amount of hit points, wounds or pow."""

    tally: str | None = named("", "tally", "counted_tally")
    single: bool = flag("one_point")
    scale: str | None = term("scale")
    each: bool = flag("apiece")
    rolled: Stated = stated()
    points: str | None = amount(dice=True)

    @property
    def said(self) -> str | None:
        return self.points or ("1" if self.single else None)

    def total(self, scene: Play, place: int = 0) -> tuple[int, str]:
        """The amount, and a sentence on its dice if it had any."""
        total, faces = scene.dice.total(self.said or "0", f"amount {place}" if place else "amount", self.rolled)
        if total < 0 and not faces:
            raise Refusal("The amount can't be less than nothing. Say 'heals' or 'takes', with a plain number.")
        scaled = int(max(0, total) * Fraction(self.scale or 1))
        change = f"{total} is {'halved' if scaled < total else 'raised'} to {scaled}." if self.scale and total else ""
        return scaled, joined(f"{self.points} rolls {total}." if faces else "", change)


class Damage(Points):
    who: list[str] = actors("Who is hurt?")
    blow: bool = flag("struck")
    final: bool = flag("suffers")
    defenses: list[Defense] = theirs(groups(Defense, "guard"))
    armor: str | None = term("armor")
    exposed: bool = flag("exposed")
    damage_type: str | None = term("damage_type", verbs={"fall": "impact"})
    element: str | None = term("element")
    falling: bool = flag(verbs=["fall"])
    save_halves: bool = flag("save_for_half")
    tested: str | None = attribute()

    @property
    def meets_armor(self) -> bool:
        """Being "hit for 8" does. "Takes 8" does not, whatever hit them."""
        return self.armor != "passed" and (bool(self.armor) or (self.blow and not (self.final or self.falling)))

    def completed(self, scene: Play) -> Damage:
        question = "Agama gives no figure for a fall. How much damage?" if self.falling else "How much damage?"
        return self.copy(update={"points": self.said or scene.need("field:points", question, "amount")})

    def describe(self, title: str) -> str:
        what = self.tally if self.tally in ("wounds", "pow") else joined(self.damage_type or "", "damage")
        return f"{self.points} {what} to {listed(self.who)}{', less armour' if self.meets_armor else ''}"

    def defense_by(self, name: str) -> Defense | None:
        return next((defense for defense in self.defenses if name in (defense.by or self.who)), None)

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        """As `Effort.rerolling`, for a defence against this blow."""
        if name not in self.who or not (own := self.defense_by(name)):
            return None
        defenses = [d.copy(update=d.reroll_changes(name)) if d is own else d for d in self.defenses]
        return purpose_of(self.who.index(name), "defense"), {"defenses": defenses}

    def armor_for(self, sheet: Character) -> Armor | None:
        return armor_of(sheet, self.armor or ("suck" if self.exposed else None)) if self.meets_armor else None

    def land(self, sheet: Character, points: int, armor: Armor | None, *, flexible: bool = False) -> Harm:
        energy, necrotic = self.element == "energy", self.element == "necrotic"
        servings = [Serving(points, self.damage_type)]
        return strike(sheet, servings, armor, flexible=flexible, energy=energy, necrotic=necrotic)


@move(
    "damage",
    "damage",
    verbs=["damage", "fall"],
    says="{who} is hit for 14 blunt",
    by="dm",
    tolerates=["hazard", "pace", "charge", "height", "damage_word", "field"],
)
def damage(scene: Play, request: Damage) -> None:
    points, working = request.total(scene)
    with summed_up(scene) as summary:
        for place, sheet in enumerate(map(scene.sheet, request.who)):
            if place and request.each and not request.rolled:
                points, working = request.total(scene, place)
            saved = request.save_halves and _saves(scene, sheet, request, place)
            share = points // 2 if saved else points
            if request.tally == "pow":
                _drain(scene, sheet, share)
            elif request.tally == "wounds":
                _wound(scene, sheet, share, working, necrotic=request.element == "necrotic")
            elif defense := request.defense_by(sheet.name):
                _defended(scene, sheet, request, share, defense, purpose_of(place, "defense"))
            else:
                harm = request.land(sheet, share, request.armor_for(sheet))
                tell_harm(scene, harm, joined(working, f"The save halves it to {share}." * saved))
                break_off(scene, harm)
                summary.outcomes[sheet.name] = f"took {harm.damage}" if harm.damage else "came to no harm"
                summary.more = joined(summary.more, effects(harm))
            working = ""


def _saves(scene: Play, sheet: Character, request: Damage, place: int) -> bool:
    """By the save that they have just made, or else by one rolled now."""
    latest = next(scene.earlier(), None)
    made = [r for r in latest.rulings if r["kind"] == "save" and r["who"] == sheet.name] if latest else []
    if made and not request.tested:
        return bool(made[0]["outcome"].endswith("success"))
    rolled = roll(scene, plan_check(scene, sheet, request.tested or "luck", Effort()), purpose_of(place, "save"))
    tell_roll(scene, "save", rolled, f"{rolled.plan.tested} save")
    return rolled.success.succeeded


def _defended(scene: Play, sheet: Character, request: Damage, points: int, defense: Defense, purpose: str) -> None:
    """A defence against a blow that the DM rolled."""
    if defense.how == "counter":
        raise Refusal("A counter-strike races an attack's roll, and I have only its damage. Say it as an attack.")
    question = "What snap strength did that attack have?"
    to_match = int(scene.need("to match", question)) if defense.how == "dodge" else 0
    turns.act(scene, sheet.name, reaction=True)
    guard = roll_guard(scene, sheet, defense, purpose, None)
    harms = []
    if not (defense.how == "dodge" and guard.stops(to_match)):
        armor = guard.cover if defense.how == "dive" else request.armor_for(sheet) or armor_of(sheet)
        harms.append(request.land(sheet, points, armor, flexible=guard.flexible))
    tell_guard(scene, guard, harms, None, to_match)
    break_off(scene, *harms)


def _wound(scene: Play, sheet: Character, wounds: int, working: str, *, necrotic: bool) -> None:
    was_mortal = sheet.has("mortally wounded")
    sheet.mark(wounds=wounds)
    sheet.necrotic += wounds * necrotic
    mortal = f"{sheet.name} is mortally wounded." if sheet.bleeding and not was_mortal else ""
    scene.tell(
        {"kind": "damage", "who": sheet.name, "damage": 0, "wounds": wounds},
        joined(f"{sheet.name} takes {counted(wounds, 'necrotic wound' if necrotic else 'wound')}.", mortal),
        joined(working, tallies(sheet, damage=False)),
        why=[Why("Wounds that are given outright cost no hit points.", "wounds")],
        tone="bad",
    )


def _drain(scene: Play, sheet: Character, points: int) -> None:
    lost = min(points, sheet.pow_left)
    sheet.pp_spent += lost
    scene.tell(
        {"kind": "spend", "who": sheet.name, "total": lost},
        f"{sheet.name} is drained of {lost} pow.",
        f"{sheet.pow_left} of {sheet.pp} left.",
        why=[Why("Pow is drained until none is left, and no further.", "pow-points")],
    )


def break_off(scene: Play, *harms: Harm) -> None:
    for harm in harms:
        if harm.incapacitates:
            shatter(scene, harm.sheet)


def shatter(scene: Play, sheet: Character) -> None:
    """Whoever is stunned or felled loses the spell, the reloading or the hold that they were busy with."""
    name, busy = sheet.name, circumstances.on(scene, sheet.name)
    lost = [f"loses the {busy[CASTING][0]}"] if CASTING in busy else []
    lost += ["has to start reloading again"] * (RELOADING in busy)
    circumstances.end(scene, name, CASTING, RELOADING, *(PACE_DICE if sheet.is_down else ()))
    for held, lingering in scene.state.lingering.items():
        if lingering.holder == name and scene.sheet(held).has("grabbed"):
            scene.sheet(held).lose("grabbed")
            lingering.grab, lingering.holder = 0, ""
            lost.append(f"lets go of {held}")
    if lost:
        why = Why("A stun breaks off casting, reloading and grappling.", "stun")
        scene.tell(None, f"{name} {listed(lost)}.", why=[why])
