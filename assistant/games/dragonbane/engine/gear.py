"""What a sheet lists: weapons, spells and a monster's attacks."""

from typing import Any, Literal

import pydantic
from pydantic import NonNegativeInt, PositiveInt

from assistant.games.dragonbane.engine import tables
from assistant.games.kit import DiceText, Model

Span = Literal["round", "stretch", "shift"]
DamageType = Literal["slashing", "piercing", "bludgeoning"]


class Named(Model):
    name: str = pydantic.Field(min_length=1, max_length=60)

    class Config:
        anystr_lower = True


class Weapon(Named):
    skill: str
    damage: DiceText | None = None  # asked for at its first attack
    type: DamageType | None = None
    durability: NonNegativeInt | None = None  # without one it never breaks
    strength: NonNegativeInt = pydantic.Field(0, alias="str")
    range: PositiveInt | None = None  # in metres; having one makes it a ranged weapon
    thrown: PositiveInt | None = None  # the range of a melee weapon when it is thrown
    no_bonus: bool = False  # the damage bonus is not added

    class Config:
        allow_population_by_field_name = True

    @pydantic.root_validator(pre=True)
    def _skill_from_name(cls, values: dict[str, Any]) -> dict[str, Any]:
        skill = values.get("skill") or tables.weapon_skill(str(values.get("name")))
        return {**values, "skill": tables.skill_name(str(skill))} if skill else values

    @property
    def shoots(self) -> bool:
        return bool(self.range) or self.skill in tables.MISSILE_SKILLS

    def summary(self) -> str:
        parts = [
            self.skill,
            f"{self.damage} {self.type or 'damage'}" if self.damage else self.type,
            f"range {self.range} m" if self.range else "",
            f"thrown {self.thrown} m" if self.thrown else "",
            "no damage bonus" if self.no_bonus else "",
            f"durability {self.durability}" if self.durability else "",
            f"needs STR {self.strength}" if self.strength else "",
        ]
        return ", ".join(filter(None, parts))


FISTS = Weapon.parse_obj({"name": "bare hands", "skill": "brawling", "damage": "1d6", "type": "bludgeoning"})


class Worn(Model):
    """A suit of armor or a helmet, so that taking it off takes away what it gave."""

    rating: NonNegativeInt = 0
    banes: list[str] = []
    metal: bool = False


class Spell(Named):
    school: str = "general"
    damage: DiceText | None = None
    heal: DiceText | None = None
    per_level: DiceText | None = None  # added for each power level above the first
    ignores_armor: bool = False
    levels: bool = True
    trick: bool = False
    reaction: bool = False
    lasts: Span | None = None
    takes: Span | None = None  # a ritual's casting time
    requires: list[Literal["word", "gesture", "focus", "ingredient"]] = []
    range: PositiveInt | None = None  # in metres
    condition: str | None = None  # that it puts on its targets
    prepared: bool = True  # else it is cast from the grimoire

    def summary(self) -> str:
        parts = [
            "trick" if self.trick else self.school,
            f"{self.damage} damage" if self.damage else "",
            f"heals {self.heal}" if self.heal else "",
            f"+{self.per_level} a level" if self.per_level else "",
            "ignores armor" if self.ignores_armor else "",
            f"range {self.range} m" if self.range else "",
            "" if self.levels else "no power levels",
            "reaction" if self.reaction else "",
            f"leaves its target {self.condition}" if self.condition else "",
            f"lasts a {self.lasts}" if self.lasts else "",
            f"takes a {self.takes} to cast" if self.takes else "",
            f"needs {' and '.join(self.requires)}" if self.requires else "",
            "" if self.prepared else "not prepared",
        ]
        return ", ".join(filter(None, parts))


class MonsterAttack(Named):
    damage: DiceText | None = None
    condition: str | None = None
    parry: bool = False
    dodge: bool = True  # false marks a fear attack
    range: PositiveInt | None = None  # in metres; without one, it is melee
    ignores_armor: bool = False
    faces: list[int] = []  # of the d6, where the DM numbered it

    def summary(self) -> str:
        parts = [
            f"{self.damage} damage" if self.damage else "",
            self.condition or "",
            f"range {self.range} m" if self.range else "",
            "ignores armor" if self.ignores_armor else "",
            "can be parried" if self.parry else "",
            "" if self.dodge else "can't be dodged",
        ]
        return ", ".join(filter(None, parts))
