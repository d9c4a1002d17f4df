"""The damage cascade: parry points, armour, hit points, stun and wounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.games.agama.engine import tables
from assistant.games.agama.sheet import Character


class Serving(NamedTuple):
    """One blow. Two weapons or a burst deliver several, and each meets armour by itself."""

    points: int
    type: str | None = None


class Armor(NamedTuple):
    label: str
    points: int


def armor_of(sheet: Character, which: str | None = None) -> Armor:
    """`which` is "full", "suck" or "none". Left open, it is suck for someone who is down."""
    if which == "none":
        return Armor("no AC", 0)
    if which == "suck" or (which is None and sheet.is_down):
        return Armor("suck AC", sheet.suck_ac)
    return Armor("AC", sheet.ac)


@dataclass
class Harm:
    """What some blows did to one character."""

    sheet: Character
    servings: Sequence[Serving] = ()
    armor: Armor | None = None  # None for damage that was already through
    parried: int = 0
    damage: int = 0
    wounds: int = 0
    injury: int = 0  # dice, if it got worse
    gained: list[str] = field(default_factory=list)
    stunning: bool = False
    after: Character | None = None  # as these blows left them, since more may follow

    @property
    def blow(self) -> int:
        return sum(serving.points for serving in self.servings)

    @property
    def all_parried(self) -> bool:
        return 0 < self.blow == self.parried

    @property
    def incapacitates(self) -> bool:
        return self.stunning or "unconscious" in self.gained


def strike(
    sheet: Character,
    servings: Sequence[Serving],
    armor: Armor | None,
    *,
    flexible: bool = False,
    energy: bool = False,
    parries: bool = True,
    necrotic: bool = False,
) -> Harm:
    """Apply blows one by one. With `armor` None they are final damage, and pass parry points too."""
    harm, before, injury = Harm(sheet, servings, armor), list(sheet.conditions), sheet.injury
    stun_point = max(1, sheet.stun // 2) if energy else sheet.stun
    for points, damage_type in servings:
        if armor and parries:
            left, sheet.parry = tables.parried(points, sheet.parry, flexible=flexible)
            harm.parried += points - left
            points = left
        points = max(0, points - (armor.points if armor else 0))
        wounds = tables.wounds_from(points, damage_type)
        sheet.mark(damage=points, wounds=wounds)
        sheet.necrotic += wounds * necrotic
        harm.damage += points
        harm.wounds += wounds
        if sheet.stun and points >= stun_point and not sheet.has("unconscious"):
            harm.stunning = True
            sheet.gain("stunned", *(["prone"] if points >= 2 * stun_point else []))
    harm.gained = [condition for condition in sheet.conditions if condition not in before]
    harm.injury = sheet.injury if sheet.injury > injury else 0
    harm.after = sheet.copy()
    return harm


def restore(sheet: Character, tally: str, points: int | None) -> int:
    """Erase that much, or all, from a tally. Gives how much went."""
    held = {"hit points": sheet.hp_damage, "wounds": sheet.wounds, "pow": sheet.pp_spent}[tally]
    erased = held if points is None else min(held, points)
    if tally == "pow":
        sheet.pp_spent -= erased
    else:
        sheet.mark(damage=-erased * (tally == "hit points"), wounds=-erased * (tally == "wounds"))
    return erased
