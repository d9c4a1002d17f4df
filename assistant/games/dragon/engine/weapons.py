"""Weapons, and what the common ones do when the DM gives no more than a name."""

import pydantic

from assistant.games.kit import Model

MAX_MULTIPLIER = 100


class Weapon(Model):
    name: str = pydantic.Field(min_length=1, max_length=60)
    multiplier: int = pydantic.Field(1, ge=0, le=MAX_MULTIPLIER)
    skill: str = ""
    ranged: bool = False

    @pydantic.validator("skill", always=True)
    def _named_for_the_weapon(cls, skill: str, values: dict[str, str]) -> str:
        return (skill or values.get("name", "")).lower()

    def __str__(self) -> str:
        return f"{self.name} x{self.multiplier} ({self.skill.title()}{', ranged' if self.ranged else ''})"


FIST = Weapon(name="fist", multiplier=1, skill="brawling")

# Names, multiplier, skill, ranged. The book prices fists, clubs, staffs and blades; the rest are our own guesses.
_COMMON = [
    ("sword blade saber sabre scimitar katana jian dao rapier cutlass", 3, "sword", False),
    ("knife knives dagger", 3, "knife", False),
    ("axe hatchet cleaver", 3, "axe", False),
    ("spear halberd glaive", 3, "spear", False),
    ("club cudgel mace hammer", 2, "club", False),
    ("staff cane", 2, "staff", False),
    ("bow", 2, "archery", True),
    ("sling dart darts shuriken javelin", 2, "throwing", True),
]


def common_weapon(name: str) -> Weapon | None:
    """Going by how the name ends, so that a "broadsword" is a sword and a "short bow" a bow."""
    for names, multiplier, skill, ranged in _COMMON:
        if name.lower().endswith(tuple(names.split())):
            thrown = name.lower().startswith("throwing ")
            return Weapon(
                name=name, multiplier=multiplier, skill="throwing" if thrown else skill, ranged=ranged or thrown
            )
    return None


def skill_for(name: str) -> str:
    """A skill that goes by a common weapon's name is the one that the weapon uses: "bow" is archery."""
    return next((skill for names, _, skill, _ in _COMMON if name in names.split()), name)
