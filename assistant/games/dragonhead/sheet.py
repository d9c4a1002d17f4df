"""A Dragonhead character."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

import pydantic
from pydantic import NonNegativeInt, PositiveInt

from assistant.games.dragonhead.engine.formulas import (
    COIN_VALUES,
    COINS_PER_POUND,
    STURDY,
    coin_penalty,
    dc,
    spell_limit,
    sturdiness,
)
from assistant.games.dragonhead.engine.tables import ABILITIES, CASTING_ABILITIES, RACES, SIZES, WEAR_PER_TEAR, Size
from assistant.games.kit import Card, DiceText, Meter, Model, Notation, Sheet, signed
from assistant.games.kit.gear import weight_of
from assistant.games.kit.wording import joined, listed, with_article

RESTS_A_DAY = 10
HELPLESS = ("prone", "grappled", "grappling", "paralyzed", "unconscious")  # these defend with DC


class Attack(Model):
    """A weapon or a spell. A spell that does no harm has no `damage`."""

    name: str
    hit: int | None = None  # worked out or asked for when it is first rolled
    damage: DiceText | None = None
    type: str | None = None
    aspects: list[str] = []
    spell_level: NonNegativeInt | None = None

    @pydantic.validator("aspects", each_item=True)
    def _lower_case(cls, aspect: str) -> str:
        return " ".join(aspect.lower().split())

    @pydantic.validator("type")
    def _spelt_out(cls, kind: str | None) -> str | None:
        """Stat blocks give a damage type by its first letter."""
        return kind and next((name for name in WEAR_PER_TEAR if name[0] == kind.lower()), kind.lower())

    @property
    def is_spell(self) -> bool:
        return self.spell_level is not None

    def aspect(self, name: str) -> str | None:
        """What follows that aspect's name ("40" for rng, "" for hd), or None if the attack lacks it."""
        return next((rest for tag, _, rest in (a.partition(" ") for a in self.aspects) if tag == name), None)

    def has(self, *names: str) -> bool:
        return any(self.aspect(name) is not None for name in names)

    def figure(self, name: str) -> int | None:
        """The number in an aspect."""
        return next((int(word) for word in (self.aspect(name) or "").split() if word.isdecimal()), None)

    def summary(self) -> str:
        harm = " ".join(filter(None, [self.damage, self.type]))
        level = f"level {self.spell_level}" if self.is_spell else ""
        return ", ".join(filter(None, [f"hit {self.hit}" * (self.hit is not None), harm, level, *self.aspects]))


class Character(Sheet):
    size: str = "medium"
    vision: Literal["normal", "infravision", "ultravision"] = "normal"
    abilities: dict[str, NonNegativeInt] = {}
    classes: dict[str, NonNegativeInt] = {}
    skills: dict[str, int] = {}
    hp: PositiveInt | None = None
    stun: PositiveInt | None = None
    morale: NonNegativeInt | None = None
    ac: int | None = None
    dc: int | None = None
    armor: DiceText | None = None
    shield: DiceText | None = None
    helmet: DiceText | None = None
    move: DiceText | None = None
    move_penalty: NonNegativeInt = 0
    hinders: dict[str, NonNegativeInt] = {}  # how much of that comes from the armor, the shield and the helmet
    hit_die: DiceText | None = None
    inclination: str = ""
    attacks: list[Attack] = []
    forgotten: list[str] = []
    wear: NonNegativeInt = 0
    tear: NonNegativeInt = 0
    scars: NonNegativeInt = 0
    rests: int = pydantic.Field(default=0, ge=0, le=RESTS_A_DAY)
    xp: int = 0
    spent: dict[str, NonNegativeInt] = {}

    @pydantic.validator("abilities", "classes", "skills", "spent")
    def _lower_case_keys(cls, figures: dict[str, int]) -> dict[str, int]:
        return {name.lower(): figure for name, figure in figures.items()}

    @pydantic.validator("abilities")
    def _among_the_nine(cls, abilities: dict[str, int]) -> dict[str, int]:
        if unknown := [name for name in abilities if name not in ABILITIES]:
            raise ValueError(f"{unknown[0]} is not one of {', '.join(ABILITIES)}")
        return abilities

    @pydantic.validator("size")
    def _known_size(cls, size: str) -> str:
        if size.lower() not in SIZES:
            raise ValueError(f"a size is one of {', '.join(SIZES)}")
        return size.lower()

    @property
    def body(self) -> Size:
        return SIZES[self.size]

    @property
    def combat(self) -> int | None:
        scores = [self.abilities[name] for name in ("muscle", "dexterity", "spirit") if name in self.abilities]
        return sum(scores) // 3 if len(scores) == 3 else None

    @property
    def coins(self) -> dict[str, int]:
        kinds = {name: name.split()[0] for name in self.counters}
        return {kind: self.counters[name] for name, kind in kinds.items() if kind in (*COIN_VALUES, "coin", "coins")}

    @property
    def burden(self) -> int:
        """The move penalty of their coins, which the sheet's own figures leave out. Stated weights count too."""
        return coin_penalty(sum(self.coins.values()) + int(weight_of(self) * COINS_PER_POUND))

    @property
    def casts_by(self) -> str:
        return next(
            (CASTING_ABILITIES[name] for name in self.class_and_kin() if name in CASTING_ABILITIES), "intellect"
        )

    @property
    def spell_limit(self) -> int | None:
        score = self.abilities.get(self.casts_by)
        return spell_limit(max(self.classes.values()), score) if self.classes and score is not None else None

    @property
    def worn_out(self) -> bool:
        return self.hp is not None and self.wear > self.hp

    @property
    def torn_apart(self) -> bool:
        return self.hp is not None and self.tear + self.scars > self.hp

    @property
    def awake(self) -> bool:
        return not self.has("unconscious", "dead")

    def settle(self) -> None:
        """Pass out or die, if the harm calls for it."""
        if self.torn_apart:
            self.conditions = ["dead"]
        elif self.worn_out and self.alive:
            self.lose("stunned", "prone")
            self.gain("unconscious")

    def words(self) -> Mapping[str, list[str]]:
        return {
            "class": list(self.classes),
            "skill": list(self.skills),
            "weapon": [attack.name for attack in self.attacks if not attack.is_spell],
            "spell": [attack.name for attack in self.attacks if attack.is_spell],
        }

    def look_up(self, path: str) -> Any:
        """One who has a single class has that class's level."""
        levels = list(self.classes.values())
        return levels[0] if path == "described_as.level" and len(levels) == 1 else super().look_up(path)

    def class_and_kin(self) -> list[str]:
        return [*self.classes, *filter(None, [self.described_as.kin])]

    @classmethod
    def create(cls, name: str, fields: Mapping[str, Any]) -> Character:
        sheet = super().create(name, fields)
        if sheet.described_as.kin in RACES and not sheet.classes and sheet.side == "party":
            sheet.classes = {sheet.described_as.kin: sheet.described_as.level or 1}
            sheet.described_as = sheet.described_as.copy(update={"level": None})
        sheet.derive()
        return sheet

    def derive(self) -> None:
        """Work out the figures that were not stated, where the sheet has all that they follow from."""
        if self.dc is None and "luck" in self.abilities:
            self.dc = dc(self.abilities["luck"])
        if self.ac is None and self.combat is not None:
            self.ac = max(self.combat - self.move_penalty, self.dc or 1)
        first_level = sum(self.classes.values()) == 1
        actual = self.hp if first_level else None
        if self.hit_die and set(STURDY) <= set(self.abilities):
            actual = actual or max(
                1, int((Notation.parse(self.hit_die).best + sturdiness(self.abilities)) * self.body.damage)
            )
            self.hp = self.hp or (actual if first_level else None)
        if self.stun is None and actual:
            self.stun = max(1, actual // 2)

    def needs(self) -> list[str]:
        """What a fight will ask for."""
        unrolled = [f"the {attack.name}'s damage" for attack in self.attacks if not (attack.damage or attack.is_spell)]
        return ["AC"] * (self.ac is None and self.dc is None) + unrolled[:3]

    def edited(self, fields: Mapping[str, Any]) -> Character:
        """Consciousness and life follow an edit that crosses the hit points, either way."""
        sheet = super().edited(fields)
        if any(path.startswith(("abilities.", "hit_die")) for path in fields):
            sheet.derive()
        if self.torn_apart and not sheet.torn_apart:
            sheet.lose("dead")
        if self.worn_out and not sheet.worn_out:
            sheet.lose("unconscious")
        if (self.torn_apart, self.worn_out) != (sheet.torn_apart, sheet.worn_out):
            sheet.settle()
        return sheet

    def fresh(self) -> Character:
        return super().fresh().copy(update={"wear": 0, "tear": 0, "scars": 0, "rests": 0, "forgotten": []})

    def card(self) -> Card:
        harm = [("wear", self.wear), ("tear", self.tear + self.scars)]
        facts = [*([] if self.hp else harm), ("scars", self.scars or None), ("AC", self.ac), ("DC", self.dc)]
        rows = [
            ("Abilities", ", ".join(f"{name} {self.abilities[name]}" for name in ABILITIES if name in self.abilities)),
            ("Skills", ", ".join(f"{name} {signed(bonus)}" for name, bonus in self.skills.items())),
            *((attack.name.capitalize(), attack.summary()) for attack in self.attacks),
            ("Forgotten", ", ".join(self.forgotten)),
            *(
                ("Armor", self.armor),
                ("Helmet", self.helmet),
                ("Shield", self.shield),
                ("Stun", self.stun),
                ("Morale", self.morale),
            ),
            *(("Move", self.move), ("Move penalty", self.move_penalty + self.burden)),
            *(("Hit die", self.hit_die), ("Inclination", self.inclination)),
            ("Vision", self.vision != "normal" and self.vision),
            ("Rests", self.rests and f"{self.rests} of {RESTS_A_DAY}"),
            ("XP", self.xp and f"{self.xp:,}"),
        ]
        callings = listed(f"level {level} {name}" for name, level in self.classes.items())
        note = joined(self.size * (self.size != "medium"), callings)
        return Card(
            self.name,
            self.side,
            note=with_article(note) if callings else note,
            meters=[Meter(label, value, self.hp, fills=True) for label, value in harm] if self.hp else [],
            facts=[(label, str(value)) for label, value in facts if value is not None],
            conditions=list(self.conditions),
            rows=[(label, str(value)) for label, value in rows if value],
            down=not self.awake,
        )
