"""The damage cascade: parry points, armour, hit points, stun and wounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.games.agama import tables
from assistant.games.agama.sheet import Character
from assistant.games.kit import Why, counted, listed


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
    tallies: str = ""

    @property
    def blow(self) -> int:
        return sum(serving.points for serving in self.servings)

    @property
    def all_parried(self) -> bool:
        return 0 < self.blow == self.parried

    @property
    def incapacitates(self) -> bool:
        return self.stunning or "unconscious" in self.gained

    def effects(self) -> str:
        """A sentence on what the table can see, or nothing."""
        seen = {
            "knocked out": "unconscious" in self.gained,
            "stunned": self.stunning and not self.sheet.has("unconscious"),
            "knocked down": "prone" in self.gained and "unconscious" not in self.gained,
            "mortally wounded": "mortally wounded" in self.gained,
            "grabbed": "grabbed" in self.gained,
        }
        states = listed(state for state, holds in seen.items() if holds)
        return f"{self.sheet.name} is {states}." if states else ""

    def reduction(self) -> str:
        """As in ", less 4 parried and AC 8"."""
        each = " each" if len(self.servings) > 1 else ""
        parts = [f"{self.parried} parried"] if self.parried else []
        if self.armor and self.parried < self.blow and self.armor.points:
            parts.append(f"{self.armor.label} {self.armor.points}{each}")
        return f", less {listed(parts)}" if parts else ""

    def why(self) -> list[Why]:
        sheet, steps = self.sheet, []
        if self.parried:
            steps.append(Why(f"Parry points stop {self.parried}.", "parry"))
        if self.armor:
            met = f"{sheet.name} meets it with {self.armor.label}, {self.armor.points} a blow"
            steps.append(Why(f"{met}, so {self.damage} gets through.", "armor-class"))
        else:
            steps.append(Why(f"Damage that is taken is past armour, so all {self.damage} counts.", "taking-damage"))
        if "unconscious" in self.gained:
            steps.append(Why(f"Damage has reached {sheet.name}'s {sheet.hp} hit points: a blackout.", "hit-points"))
        elif self.stunning:
            floors = ", and twice that knocks down" if "prone" in self.gained else ""
            steps.append(Why(f"A blow that reaches the stun point stuns{floors}.", "stun"))
        kinds = dict.fromkeys(s.type for s in self.servings if s.type in tables.DAMAGE_PER_WOUND)
        if self.damage and kinds:
            rates = listed(f"{tables.DAMAGE_PER_WOUND[str(kind)]} {kind}" for kind in kinds)
            steps.append(Why(f"At a wound for every {rates}, that is {counted(self.wounds, 'wound')}.", "damage-types"))
        if self.injury:
            steps.append(Why(f"Every {sheet.break_point} wounds cost a die: injury -{self.injury}d.", "injury"))
        if "mortally wounded" in self.gained:
            steps.append(Why(f"Wounds have passed {sheet.wp}, so the excess bleeds each minute.", "wounds"))
        return steps


def strike(
    sheet: Character,
    servings: Sequence[Serving],
    armor: Armor | None,
    *,
    flexible: bool = False,
    energy: bool = False,
    parries: bool = True,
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
        harm.damage += points
        harm.wounds += wounds
        if sheet.stun and points >= stun_point and not sheet.has("unconscious"):
            harm.stunning = True
            sheet.gain("stunned", *(["prone"] if points >= 2 * stun_point else []))
    harm.gained = [condition for condition in sheet.conditions if condition not in before]
    harm.injury = sheet.injury if sheet.injury > injury else 0
    harm.tallies = tallies(sheet, wounds=bool(harm.wounds)) if harm.damage else ""
    if harm.damage and not sheet.hp and harm.damage == sheet.hp_damage:
        harm.tallies += " No hit points are on the sheet, so I can't tell a blackout."
    return harm


def tallies(sheet: Character, *, damage: bool = True, wounds: bool = True) -> str:
    """As in "Ralph is at 8 of 16 damage, 3 of 14 wounds and injury -1d"."""

    def of(count: int, limit: int, noun: str) -> str:
        if count > limit > 0:
            return f"{count} {noun} (limit {limit})"
        return f"{count} of {limit} {noun}" if limit else f"{count} {noun}"

    parts = [of(sheet.hp_damage, sheet.hp, "damage")] if damage else []
    if wounds and (sheet.wp or sheet.break_point or not damage):
        parts.append(of(sheet.wounds, sheet.wp, "wounds"))
        parts += [f"injury -{sheet.injury}d"] if sheet.injury else []
    bleeds = f", bleeding {sheet.bleeding} a minute" if wounds and sheet.bleeding else ""
    return f"{sheet.name} is at {listed(parts)}{bleeds}."
