"""The attacks, feats and armour on a sheet."""

from __future__ import annotations

import re
from typing import Any, Literal

import pydantic

from assistant.games.agama.engine.tables import AMMUNITION, ARMOR_QUALITY, EXPLOSIVES, GUNS, LOADS, USUAL_REACH
from assistant.games.kit import Model, Notation, Refusal

AREA_SHAPES = ("area", "stream", "cone", "funnel", "wall", "pour", "dome")


def split_load(damage: str) -> tuple[str, int]:
    """A loaded roll such as 1d6t, as its dice and what each point of them is worth."""
    return (damage[:-1], LOADS[damage[-1]]) if damage[-1:] in LOADS else (damage, 1)


class Action(Model):
    name: str = pydantic.Field(min_length=1, max_length=60)
    calling: str = ""
    difficulty: int = 0
    aspects: list[str] = []

    @pydantic.validator("name", "calling")
    def _lower_case(cls, text: str) -> str:
        return text.lower()

    @pydantic.validator("aspects", each_item=True)
    def _lower_case_tags(cls, aspect: str) -> str:
        return " ".join(aspect.lower().split())

    def tag(self, name: str) -> str | None:
        """What follows an aspect's name: "20" for "range 20", "" for a bare tag, None if it is not there."""
        return next((rest for tag, _, rest in (a.partition(" ") for a in self.aspects) if tag == name), None)

    def tagged(self, *names: str) -> bool:
        return any(self.tag(name) is not None for name in names)

    def figure(self, name: str) -> int:
        """The number in an aspect such as "snap -1", or 0."""
        found = re.match(r"[+-]?\d{1,9}", self.tag(name) or "")
        return int(found[0]) if found else 0


class Feat(Action):
    """With a calling it is checked by itself. Named in an attack, it is an assist."""

    damage: int = 0

    def summary(self) -> str:
        damage = [f"damage {self.damage:+d}"] if self.damage else []
        rolled = self.calling or ("assist" if damage or self.aspects else "attack")
        return ", ".join([f"{rolled} {self.difficulty:+d}d", *damage, *self.aspects])


class Weapon(Action):
    """Anything with a damage roll, spells included."""

    damage: str
    type: Literal["piercing", "sharp", "blunt", "impact", "none"] = "none"
    muscle: bool = True

    @pydantic.root_validator(pre=True)
    def _machines_use_no_muscle(cls, data: dict[str, Any]) -> dict[str, Any]:
        return {"muscle": not str(data.get("name")).lower().endswith(("crossbow", *GUNS, *EXPLOSIVES)), **data}

    @pydantic.validator("damage", pre=True)
    def _rollable(cls, damage: Any) -> str:
        text = "".join(str(damage).lower().split())
        try:
            Notation.parse(split_load(text)[0])
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
        return text

    @property
    def dice(self) -> str:
        return split_load(self.damage)[0]

    @property
    def shape(self) -> str | None:
        return next((shape for shape in AREA_SHAPES if self.tagged(shape)), None)

    @property
    def attribute(self) -> str:
        return self.calling or ("luck" if self.tagged("touch") else "attack")

    @property
    def ammunition(self) -> tuple[str, ...]:
        """What a sheet may count its shots as."""
        fitting = (shots for kind, shots in AMMUNITION.items() if self.name.endswith(kind))
        return () if self.name.endswith("elbow") else next(fitting, ())

    @property
    def is_missile(self) -> bool:
        return bool(self.ammunition)

    @property
    def is_bow(self) -> bool:
        return self.ammunition == AMMUNITION["bow"]

    @property
    def is_shield(self) -> bool:
        return self.tagged("shield") or self.name.endswith("shield")

    @property
    def is_explosive(self) -> bool:
        return self.tagged("explosive") or self.name.endswith(EXPLOSIVES)

    @property
    def reach(self) -> int | None:
        """None if neither its aspects nor the book tell."""
        usual = next((steps for kind, steps in USUAL_REACH.items() if self.name.endswith(kind)), None)
        return self.figure("reach") or (usual and usual + self.name.startswith("great"))

    @property
    def shots(self) -> int:
        """Between reloadings. 0 for a weapon that needs none, or is loaded as it is fired."""
        ammo = self.figure("ammo")
        return (ammo or 1) if self.tagged("reload") else ammo * (ammo > 1 or not self.is_missile)

    @property
    def rounds_between_uses(self) -> int:
        """The 4 of "rof 1/4"."""
        rounds = (self.tag("rof") or "").partition("/")[2]
        return int(rounds[:9]) if rounds.isdecimal() else 1

    @property
    def needs_two_hands(self) -> bool:
        return self.tagged("2hds", "great") or self.name.startswith("great") or self.is_bow

    @property
    def two_hand_bonus(self) -> int:
        if self.needs_two_hands:
            return 0
        return 2 if self.tagged("bastard") or "bastard" in self.name else 1

    def summary(self) -> str:
        damage = self.damage if self.type == "none" else f"{self.damage} {self.type}"
        check = [f"{self.calling or 'attack'} {self.difficulty:+d}d"] if self.calling or self.difficulty else []
        return ", ".join([damage, *check, *self.aspects, *([] if self.muscle else ["no muscle power"])])


class ArmorPiece(Model):
    """What something worn adds to the armour classes."""

    name: str
    ac: int = 0
    suck_ac: int = 0
    quality: int = 0
    bulk: int = 0

    @property
    def worth(self) -> tuple[int, int]:
        return self.ac + self.quality * ARMOR_QUALITY[0], self.suck_ac + self.quality * ARMOR_QUALITY[1]

    def summary(self) -> str:
        return "AC {:+d}, suck AC {:+d}".format(*self.worth)
