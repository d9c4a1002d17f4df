"""What a sheet lists: weapons, spells and a monster's attacks."""

from typing import Any, Literal

import pydantic
from pydantic import NonNegativeInt, PositiveInt

from assistant.games.dragonbane import tables
from assistant.games.kit import DiceText, Model

DamageType = Literal["slashing", "piercing", "bludgeoning"]


class Named(Model):
    name: str = pydantic.Field(min_length=1, max_length=60)

    class Config:
        anystr_lower = True


class Weapon(Named):
    skill: str
    damage: DiceText
    type: DamageType | None = None
    durability: NonNegativeInt | None = None  # without one it never breaks
    strength: NonNegativeInt = pydantic.Field(0, alias="str")
    range: PositiveInt | None = None  # in metres; having one makes it a ranged weapon
    thrown: PositiveInt | None = None  # the range of a melee weapon when it is thrown
    no_bonus: bool = False  # it never adds the damage bonus

    class Config:
        allow_population_by_field_name = True

    @pydantic.root_validator(pre=True)
    def _skill_from_name(cls, values: dict[str, Any]) -> dict[str, Any]:
        skill = values.get("skill") or tables.weapon_skill(str(values.get("name")))
        return {**values, "skill": tables.skill_name(str(skill))} if skill else values

    def summary(self) -> str:
        parts = [
            self.skill,
            f"{self.damage} {self.type or 'damage'}",
            f"range {self.range} m" if self.range else "",
            f"thrown {self.thrown} m" if self.thrown else "",
            "no damage bonus" if self.no_bonus else "",
            f"durability {self.durability}" if self.durability else "",
            f"needs STR {self.strength}" if self.strength else "",
        ]
        return ", ".join(filter(None, parts))


FISTS = Weapon.parse_obj({"name": "bare hands", "skill": "brawling", "damage": "1d6", "type": "bludgeoning"})


class Spell(Named):
    school: str = "general"
    damage: DiceText | None = None
    heal: DiceText | None = None
    per_level: DiceText | None = None  # added for each power level above the first
    ignores_armor: bool = False
    levels: bool = True
    trick: bool = False
    reaction: bool = False
    lasts: Literal["round", "stretch", "shift"] | None = None

    def summary(self) -> str:
        parts = [
            "trick" if self.trick else self.school,
            f"{self.damage} damage" if self.damage else "",
            f"heals {self.heal}" if self.heal else "",
            f"+{self.per_level} a level" if self.per_level else "",
            "ignores armor" if self.ignores_armor else "",
            "" if self.levels else "no power levels",
            "reaction" if self.reaction else "",
            f"lasts a {self.lasts}" if self.lasts else "",
        ]
        return ", ".join(filter(None, parts))


class MonsterAttack(Named):
    damage: DiceText | None = None
    condition: str | None = None
    parry: bool = False
    dodge: bool = True  # false marks a fear attack

    def summary(self) -> str:
        parts = [
            f"{self.damage} damage" if self.damage else "",
            self.condition or "",
            "can be parried" if self.parry else "",
            "" if self.dodge else "can't be dodged",
        ]
        return ", ".join(filter(None, parts))
