"""Damage and healing that the DM states as a fact."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.battle_talk import blow_text, tell_guard
from assistant.games.agama.effort import kinds_read_by, leftover, purpose_of
from assistant.games.agama.guards import Defense, read_defenses, roll_guard
from assistant.games.agama.harm import Armor, Harm, Serving, armor_of, strike, tallies
from assistant.games.agama.narration import sentences
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    amount,
    counted,
    flag,
    listed,
    move,
    reads,
    stated,
    term,
    victims,
)


def _meets_armor(said: Said, _: AgamaScene) -> bool | None:
    """Being "hit for 8" does, and so does "takes a hit for 8". "Takes 8" does not, whatever hit them."""
    for_amount = said.find("for_amount")
    if any(said.low(m.end) not in ("a", "an") or not for_amount for m in said.find("suffers")):
        return None
    struck = [m for m in said.find("struck") if said.low(m.end) not in ("point", "points")]
    return bool(struck or for_amount or said.find("deals"))


def _points(question: str = "") -> Any:
    """The amount, where "a wound" is one."""
    stated_amount = amount(dice=True).extra["spec"].read

    def read(said: Said, scene: AgamaScene) -> str | None:
        single = any(said.before(mention) in (["a"], ["another"]) for mention in said.find("tally"))
        return stated_amount(said, scene) or ("1" if single else None)

    return reads(read, "number", question=question, expects="amount", last=True)


class Damage(Request):
    who: list[str] = victims("Who is hurt?", done_to=["struck", "deals"])
    blow: bool = reads(_meets_armor, default=False)
    defenses: list[Defense] = reads(read_defenses, "defense", *kinds_read_by(Defense), default=[])
    armor: str | None = term("armor")
    damage_type: str | None = term("damage_type")
    element: str | None = term("element")
    tally: str = term("tally", default="hit points")
    rolled: Stated = leftover(stated())
    points: str = _points("How much damage?")

    def describe(self, title: str) -> str:
        what = "wounds" if self.tally == "wounds" else f"{self.damage_type or ''} damage".strip()
        return f"{self.points} {what} to {listed(self.who)}{', less armour' if self.blow else ''}"

    def defense_by(self, name: str) -> Defense | None:
        return next((defense for defense in self.defenses if name in (defense.by or self.who)), None)

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        """As `Effort.rerolling`, for a defence against this blow."""
        if name not in self.who or not (own := self.defense_by(name)):
            return None
        defenses = [d.copy(update=d.reroll_changes(name)) if d is own else d for d in self.defenses]
        return purpose_of(self.who.index(name), "defense"), {"defenses": defenses}

    def armor_for(self, sheet: Character) -> Armor | None:
        if self.armor == "passed" or not (self.blow or self.armor):
            return None
        return armor_of(sheet, self.armor)


def _total(scene: AgamaScene, points: str, rolled: Stated) -> tuple[int, str]:
    """The amount, and a sentence on its dice if it had any."""
    total, faces = scene.dice.total(points, "amount", rolled)
    if total < 0 and not faces:
        raise Refusal("The amount can't be less than nothing. Say 'heals' or 'takes', with a plain number.")
    return max(0, total), f"{points} rolls {total}." if faces else ""


@move(
    "damage",
    "damage",
    called_by=["suffers", "deals", "struck+for_amount", "struck", "harm", "damage_type"],
    says="{who} is hit for 14 blunt",
    by="dm",
    absorbs=["defend"],
    tolerates=["weapon", "unarmed", "attack_verb", "shoots", "derived", "hazard", "pace", "charge"],
)
def damage(scene: AgamaScene, request: Damage) -> None:
    points, rolled = _total(scene, request.points, request.rolled)
    for place, sheet in enumerate(map(scene.sheet, request.who)):
        if request.tally == "pow":
            _drain(scene, sheet, points)
        elif request.tally == "wounds":
            _wound(scene, sheet, points, rolled)
        elif defense := request.defense_by(sheet.name):
            _defended(scene, sheet, request, points, defense, purpose_of(place, "defense"))
        else:
            servings = [Serving(points, request.damage_type)]
            _tell(scene, strike(sheet, servings, request.armor_for(sheet), energy=request.element == "energy"), rolled)
        rolled = ""


def _tell(scene: AgamaScene, harm: Harm, rolled: str) -> None:
    name = harm.sheet.name
    wounds = f" and {counted(harm.wounds, 'wound')}" if harm.wounds else ""
    headline = f"{name} takes {harm.damage} damage{wounds}."
    if harm.blow and not harm.damage:
        headline = f"{name}'s {'parry' if harm.all_parried else 'armour'} {scene.vary('stops it', 'holds')}: no damage."
    sum_up = f"{blow_text(harm.servings)}{harm.reduction()}." if harm.reduction() else ""
    scene.tell(
        {"kind": "damage", "who": name, "damage": harm.damage, "wounds": harm.wounds},
        sentences(headline, harm.effects()),
        sentences(rolled, sum_up, harm.tallies),
        why=harm.why(),
        tone="bad" if harm.damage else "plain",
    )


def _defended(
    scene: AgamaScene, sheet: Character, request: Damage, points: int, defense: Defense, purpose: str
) -> None:
    """A defence against a blow that the DM rolled."""
    if defense.how == "counter":
        raise Refusal("A counter-strike races an attack's roll, and I have only its damage. Say it as an attack.")
    question = "What snap strength did that attack have?"
    to_match = int(scene.need("to match", question)) if defense.how == "dodge" else 0
    guard = roll_guard(scene, sheet, defense, purpose, None)
    harms = []
    if not (defense.how == "dodge" and guard.stops(to_match)):
        armor = guard.cover if defense.how == "dive" else armor_of(sheet, request.armor)
        servings, energy = [Serving(points, request.damage_type)], request.element == "energy"
        harms.append(strike(sheet, servings, armor, flexible=guard.flexible, energy=energy))
    tell_guard(scene, guard, harms, None, to_match)


def _wound(scene: AgamaScene, sheet: Character, wounds: int, rolled: str) -> None:
    was_mortal = sheet.has("mortally wounded")
    sheet.mark(wounds=wounds)
    mortal = f"{sheet.name} is mortally wounded." if sheet.bleeding and not was_mortal else ""
    scene.tell(
        {"kind": "damage", "who": sheet.name, "damage": 0, "wounds": wounds},
        sentences(f"{sheet.name} takes {counted(wounds, 'wound')}.", mortal),
        sentences(rolled, tallies(sheet, damage=False)),
        why=[Why("Wounds that are given outright cost no hit points.", "wounds")],
        tone="bad",
    )


def _drain(scene: AgamaScene, sheet: Character, points: int) -> None:
    lost = min(points, sheet.pow_left)
    sheet.pp_spent += lost
    scene.tell(
        {"kind": "spend", "who": sheet.name, "total": lost},
        f"{sheet.name} is drained of {lost} pow.",
        f"{sheet.pow_left} of {sheet.pp} left.",
        why=[Why("Pow is drained until none is left, and no further.", "pow-points")],
    )


class Healing(Request):
    who: list[str] = victims("Who is healed?", either=["heals"])
    tally: str | None = term("tally")
    fully: bool = flag("fully")
    rolled: Stated = stated()
    points: str | None = _points()

    def describe(self, title: str) -> str:
        return f"healing {listed(self.who)} of {self.points or 'all'} {self.tally or 'damage'}"


def restore(sheet: Character, tally: str, points: int | None) -> tuple[int, str]:
    """Erase that much, or all, from a tally. Gives how much went, and a sentence on what the table can see."""
    held = {"hit points": sheet.hp_damage, "wounds": sheet.wounds, "pow": sheet.pp_spent}[tally]
    erased, before = held if points is None else min(held, points), list(sheet.conditions)
    if tally == "pow":
        sheet.pp_spent -= erased
    else:
        sheet.mark(damage=-erased * (tally == "hit points"), wounds=-erased * (tally == "wounds"))
    if "unconscious" in before and not sheet.has("unconscious"):
        return erased, f"{sheet.name} comes round, still on the ground."
    return erased, "The bleeding stops." if "mortally wounded" in before and not sheet.bleeding else ""


def standing(sheet: Character, tally: str) -> str:
    if tally == "pow":
        return f"{sheet.name} has {sheet.pow_left} of {sheet.pp} pow."
    return tallies(sheet, damage=tally == "hit points", wounds=tally == "wounds")


def amount_of(points: int, tally: str) -> str:
    return f"{points} pow" if tally == "pow" else counted(points, tally.removesuffix("s"))


@move(
    "heal",
    "healing",
    called_by=["heals", "regains", "fully"],
    says="{who} heals 5 hit points",
    by="dm",
    tolerates=["cast", "feat"],
)
def heal(scene: AgamaScene, request: Healing) -> None:
    points, rolled = None, ""
    if request.points or not request.fully:
        asked = request.points or scene.need("points", "How much is healed?", "amount")
        points, rolled = _total(scene, str(asked), request.rolled)
    mended = [request.tally] if request.tally else ["hit points", "wounds"] if points is None else ["hit points"]
    for sheet in map(scene.sheet, request.who):
        if not sheet.alive:
            raise Refusal(f"{sheet.name} is dead. To bring {sheet.him} back, say '{sheet.name} is no longer dead'.")
        results = {tally: restore(sheet, tally, points) for tally in mended}
        gains = listed(amount_of(erased, tally) for tally, (erased, _) in results.items() if erased)
        headline = f"{sheet.name} recovers {gains}." if gains else f"{sheet.name} has nothing there to recover."
        scene.tell(
            {"kind": "heal", "who": sheet.name, "total": results[mended[0]][0]},
            sentences(headline, *(seen for _, seen in results.values())),
            sentences(rolled, tallies(sheet) if len(mended) > 1 else standing(sheet, mended[0])),
            why=[Why("Healing erases from the tally, down to nothing at best.", "recovery")],
            tone="good",
        )
