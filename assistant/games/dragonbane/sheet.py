"""A character's sheet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, cast

import pydantic
from pydantic import NonNegativeInt, PositiveInt

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.gear import MonsterAttack, Spell, Weapon, Worn
from assistant.games.kit import Card, DiceText, Meter, Sheet

AVERAGE = 10
SCORE_FOR_BONUS = {"1d4": 14, "d4": 14, "1d6": 17, "d6": 17}
BLANKS = ("-", "–", "—", "none", "None")
POOLS = {"hp": "con", "wp": "wil"}  # each with the attribute that sets its maximum


class Character(Sheet):
    attributes: dict[str, PositiveInt] = {}
    skills: dict[str, NonNegativeInt] = {}  # the rest are at base chance
    skill_attributes: dict[str, str] = {}  # for skills and schools of the table's own
    hp: NonNegativeInt = AVERAGE
    max_hp: PositiveInt = AVERAGE
    wp: NonNegativeInt = 0
    max_wp: NonNegativeInt = 0
    movement: NonNegativeInt = 10
    armor: NonNegativeInt = 0
    armor_banes: list[str] = []
    worn: dict[Literal["armor", "helmet"], Worn] = {}  # what makes up the two above, where that is known
    metal: bool = False
    shield: NonNegativeInt | None = None  # its durability
    damage_bonus: dict[Literal["str", "agl"], DiceText] = {}  # in place of what the attributes give
    attacks: list[Weapon] = []
    sheathed: list[str] = []  # put up to draw another
    broken: list[str] = []
    abilities: dict[str, NonNegativeInt] = {}  # heroic and kin, each with its cost in WP if that was given
    size: str = ""
    age: str = ""
    spells: list[Spell] = []
    monster: bool = False  # for one whose attacks are not entered yet
    ferocity: int = pydantic.Field(1, ge=1, le=tables.DECK)
    monster_attacks: list[MonsterAttack] = pydantic.Field([], max_items=tables.MONSTER_ENTRIES)
    last_attack: int = pydantic.Field(0, ge=0, le=tables.MONSTER_ENTRIES)
    initiative: list[PositiveInt] = []
    turns_used: NonNegativeInt = 0
    death_successes: int = pydantic.Field(0, ge=0, le=3)
    death_failures: int = pydantic.Field(0, ge=0, le=3)
    round_rest_used: bool = False
    stretch_rest_used: bool = False
    marks: list[str] = []
    regeneration: DiceText | None = None  # hit points back at the end of each round

    @pydantic.validator("attributes", pre=True)
    def _short_names(cls, scores: Any) -> Any:
        return {_attribute(name): score for name, score in scores.items()} if isinstance(scores, dict) else scores

    @pydantic.validator("attributes", "skills")
    def _on_the_scale(cls, levels: dict[str, int]) -> dict[str, int]:
        for name, level in levels.items():
            if level > tables.HIGHEST_LEVEL:
                raise ValueError(f"{name} is {level}, and nothing in this game goes above {tables.HIGHEST_LEVEL}")
        return {tables.skill_name(name): level for name, level in levels.items()}

    @pydantic.validator("skill_attributes")
    def _known_attributes(cls, owners: dict[str, str]) -> dict[str, str]:
        return {tables.skill_name(skill): _attribute(attribute) for skill, attribute in owners.items()}

    @pydantic.validator("armor_banes", "marks", "broken")
    def _tidy_names(cls, names: list[str], field: pydantic.fields.ModelField) -> list[str]:
        return list(dict.fromkeys(map(str.lower if field.name == "broken" else tables.skill_name, names)))

    @pydantic.root_validator(pre=True)
    def _pools_from_attributes(cls, given: dict[str, Any]) -> dict[str, Any]:
        values = dict(given)
        scores = cls._short_names(values.get("attributes"))
        for pool, attribute in POOLS.items():
            score = scores.get(attribute) if isinstance(scores, dict) else None
            left = values.get(pool)
            if values.get(f"max_{pool}") is None:
                known = [figure for figure in (score, left) if isinstance(figure, int) and figure > 0]
                usual = 0 if pool == "wp" and values.get("side") == "foes" else AVERAGE
                values[f"max_{pool}"] = max(known, default=score or left or usual)
            if left is None:
                values[pool] = values[f"max_{pool}"]
        return values

    @pydantic.root_validator(skip_on_failure=True)
    def _within_maximum(cls, values: dict[str, Any]) -> dict[str, Any]:
        for pool in POOLS:
            if values[pool] > values[f"max_{pool}"]:
                raise ValueError(f"{values[pool]} {pool.upper()} is above the maximum of {values[f'max_{pool}']}")
        return values

    def dump(self) -> dict[str, Any]:
        data = super().dump()
        for weapon in data["attacks"]:
            weapon["str"] = weapon.pop("strength")  # as sheet files spell it
            if not weapon["no_bonus"]:
                del weapon["no_bonus"]  # it is rare, and would clutter every sheet file
        return data

    # Figures

    @property
    def is_monster(self) -> bool:
        return self.monster or bool(self.monster_attacks)

    @property
    def is_mage(self) -> bool:
        return bool(self.spells or self.best(tables.SCHOOLS))

    @property
    def can_act(self) -> bool:
        return self.alive and (self.has("rallied") or not self.has("dying"))

    @property
    def cards_left(self) -> list[int]:
        return sorted(self.initiative)[self.turns_used :]

    def score(self, attribute: str) -> int:
        """An attribute, worked out from the rest of the sheet when it is not there."""
        if attribute in self.attributes:
            return self.attributes[attribute]
        if self.is_monster:
            return tables.MONSTER_ATTRIBUTE
        if attribute in POOLS.values():
            return self.max_hp if attribute == "con" else self.max_wp or AVERAGE
        return SCORE_FOR_BONUS.get(self.bonus(attribute) or "", AVERAGE)

    def attribute_of(self, tested: str) -> str | None:
        return tables.SHORT_ATTRIBUTES.get(tested) or self.skill_attributes.get(tested) or tables.SKILLS.get(tested)

    def level(self, tested: str) -> int | None:
        """What a skill or attribute is rolled against. None for one that can't be used untrained."""
        if tested in tables.SHORT_ATTRIBUTES:
            return self.score(tables.SHORT_ATTRIBUTES[tested])
        if self.skills.get(tested):
            return self.skills[tested]
        if tested in tables.SCHOOLS or tested not in tables.SKILLS:
            return None
        score = self.attributes.get(tables.SKILLS[tested])
        return tables.base_chance(score) if score else tables.UNTRAINED_FOE

    def best(self, skills: tuple[str, ...]) -> str | None:
        return max(filter(self.level, skills), key=lambda skill: self.level(skill) or 0, default=None)

    def bonus(self, attribute: str | None) -> str | None:
        """The damage bonus from strength or agility."""
        if attribute not in ("str", "agl"):
            return None
        written = self.damage_bonus.get(cast(Literal["str", "agl"], attribute))
        return written or tables.damage_bonus(self.attributes.get(attribute, AVERAGE))

    # Life and death

    def fall(self) -> None:
        """Reach zero hit points."""
        if self.side == "foes":
            self.die()
        else:
            self.hp = 0
            self.gain("dying", "prone")

    def die(self) -> None:
        self.hp = 0
        self.lose("dying", "rallied")
        self.gain("dead")

    def stop_dying(self) -> None:
        self.lose("dying", "rallied")
        self.death_successes = self.death_failures = 0

    # What the shared moves ask of a sheet

    def words(self) -> Mapping[str, list[str]]:
        return {
            "weapon": [weapon.name for weapon in self.attacks],
            "spell": [spell.name for spell in self.spells],
            "monster_attack": [entry.name for entry in self.monster_attacks],
            "skill": [skill for skill in self.skills if skill not in tables.SKILLS],
        }

    @classmethod
    def create(cls, name: str, fields: Mapping[str, Any]) -> Character:
        """Only a monster has ferocity."""
        monster = {"monster": True, "side": "foes", "pronoun": "it"} if "ferocity" in fields else {}
        return super().create(name, {**monster, **_spelt_out(fields)})

    def class_and_kin(self) -> list[str]:
        about = self.described_as
        return [word for word in (about.calling, about.kin, *["wizard", "mage"] * self.is_mage) if word]

    def look_up(self, path: str) -> Any:
        if path == "weapons":
            return self.attacks
        if path == "prepared":
            return [spell for spell in self.spells if spell.prepared]
        if path == "damage_bonus":
            return {attribute: bonus for attribute in ("str", "agl") if (bonus := self.bonus(attribute))}
        group, _, name = path.partition(".")
        figures = {"skills": self.level, "attributes": self.score, "damage_bonus": self.bonus}
        return figures[group](name) if name and group in figures else super().look_up(path)

    def edited(self, fields: Mapping[str, Any]) -> Character:
        bare: dict[str, Any] = {"armor_banes": [], "worn": {}} if fields.get("armor") == 0 else {}
        after = super().edited({**bare, **self._pool_edits(fields), **_spelt_out(fields)})
        if after.has("dead") and not self.has("dead"):
            after.die()
        elif self.hp and (not after.hp or (after.has("dying") and not self.has("dying"))):
            after.fall()
        elif not self.hp and (after.hp or not after.has("dying", "dead")):
            after.hp = max(1, after.hp)
            after.lose("dead")
            after.stop_dying()
        elif after.has("dying") and after.death_failures == 3:
            after.die()
        return after

    def _pool_edits(self, fields: Mapping[str, Any]) -> dict[str, int]:
        """A maximum follows its attribute, and what is left follows the maximum."""
        edits = {}
        for pool, attribute in POOLS.items():
            left, maximum = getattr(self, pool), getattr(self, f"max_{pool}")
            score, wanted = fields.get(f"attributes.{attribute}"), fields.get(pool)
            new_maximum = fields.get(f"max_{pool}")
            if new_maximum is None and isinstance(score, int):
                new_maximum = maximum + score - self.attributes.get(attribute, maximum)
            if new_maximum is None and isinstance(wanted, int) and left == maximum and attribute not in self.attributes:
                new_maximum = max(maximum, wanted)
            if isinstance(new_maximum, int):
                edits[f"max_{pool}"] = new_maximum
                edits[pool] = new_maximum if left == maximum else min(left, new_maximum)
        return edits

    def fresh(self) -> Character:
        worn = ("broken", "last_attack", "initiative", "turns_used", "death_successes", "death_failures", "marks")
        dropped = {*worn, "round_rest_used", "stretch_rest_used", *POOLS}
        return self.parse_obj({key: value for key, value in super().fresh().dump().items() if key not in dropped})

    def card(self) -> Card:
        facts = {
            "armor": self.armor,
            "card": " and ".join(f"{c}{'' if c in self.cards_left else ' (used)'}" for c in sorted(self.initiative)),
            "death rolls": self.has("dying") and f"{self.death_successes} made, {self.death_failures} failed",
            "broken": ", ".join(self.broken),
        }
        rests = [name for name in ("round", "stretch") if getattr(self, f"{name}_rest_used")]
        rows = {
            "Attributes": ", ".join(f"{short.upper()} {score}" for short, score in self.attributes.items()),
            "Skills": ", ".join(f"{skill} {level}" for skill, level in self.skills.items()),
            "Damage bonus": ", ".join(f"{a.upper()} {self.bonus(a)}" for a in ("str", "agl") if self.bonus(a)),
            "Movement": self.movement,
            "Weapons": "; ".join(f"{weapon.name} ({weapon.summary()})" for weapon in self.attacks),
            "Shield": self.shield and f"durability {self.shield}",
            "Armor banes": ", ".join(self.armor_banes),
            "Spells": "; ".join(f"{spell.name} ({spell.summary()})" for spell in self.spells),
            "Metal": self.metal and self.spells and "worn or at hand, so no magic",
            "Ferocity": self.is_monster and self.ferocity,
            "Attack table": "; ".join(
                f"{min(a.faces, default=n)} {a.name} ({a.summary()})" for n, a in enumerate(self.monster_attacks, 1)
            ),
            "Sheathed": ", ".join(self.sheathed),
            "Abilities": ", ".join(f"{name} ({cost} WP)" if cost else name for name, cost in self.abilities.items()),
            "Size": self.size,
            "Age": self.age,
            "Regenerates": self.regeneration,
            "Marks": ", ".join(self.marks),
            "Rests used": ", ".join(rests),
        }
        pools = [Meter("HP", self.hp, self.max_hp), Meter("WP", self.wp, self.max_wp)]
        return Card(
            self.name,
            self.side,
            note="monster" if self.is_monster else "",
            meters=[meter for meter in pools if meter.maximum],
            facts=[(label, str(text)) for label, text in facts.items() if text],
            conditions=list(self.conditions),
            rows=[(label, str(text)) for label, text in rows.items() if text],
            down=not self.can_act,
        )


def _spelt_out(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A damage bonus that names no attribute is for both, and a dash in a stat block is none."""
    given = {path: value for path, value in fields.items() if value not in BLANKS}
    if isinstance(given.get("damage_bonus"), str):
        given |= dict.fromkeys(("damage_bonus.str", "damage_bonus.agl"), given.pop("damage_bonus"))
    return given


def _attribute(name: Any) -> str:
    name = str(name).strip().lower()
    short = tables.SHORT_ATTRIBUTES.get(name, name)
    if short not in tables.ATTRIBUTES:
        raise ValueError(f"'{name}' is no attribute: they are {', '.join(tables.ATTRIBUTES)}")
    return short
