"""An Agama character."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

import pydantic
from pydantic import NonNegativeInt

from assistant.games.agama.engine.gear import ArmorPiece, Feat, Weapon
from assistant.games.agama.engine.tables import encumbrance, slowed
from assistant.games.agama.engine.tree import ROOT, TREE, Pool
from assistant.games.kit import Card, Meter, Sheet

Ability = Literal["vitality", "muscle", "reflex", "sense", "spirit", "intellect", "charisma", "luck"]
Size = Literal[
    "teeny", "tiny", "small", "medium", "large", "extra", "big", "huge", "massive", "gigantic", "titanic", "gargantuan"
]
WHOLE_MODIFIERS = ("encumbrance", "delirium", "zeal", "angst")
_REMAINDERS = {"hp_left": ("hp", "hp_damage"), "pow_left": ("pp", "pp_spent")}
_LEVEL = "described_as.level"
_KEYWORD_FIELDS = {"try": "try_bonus", "break": "break_point", _LEVEL: "intensity"}


class PoolText(str):
    """A field that holds a branch of the dice tree."""

    @classmethod
    def __get_validators__(cls) -> Iterator[Callable[[Any], str]]:
        yield lambda value: str(Pool.parse(str(value)))


class Character(Sheet):
    """An hp, stun, wp or break of 0 is one that the DM does not track, so it never takes effect."""

    intensity: NonNegativeInt = 0
    inclination: str = ""
    size: Size = "medium"
    abilities: dict[Ability, PoolText] = {}
    agility: PoolText | None = None
    attack: PoolText | None = None
    callings: dict[str, PoolText] = {}
    feats: list[Feat] = []
    vantages: dict[str, int] = {}
    ac: NonNegativeInt = 0
    suck_ac: NonNegativeInt = 0
    hp: NonNegativeInt = 0
    stun: NonNegativeInt = 0
    wp: NonNegativeInt = 0
    break_point: NonNegativeInt = pydantic.Field(0, alias="break")
    pp: NonNegativeInt = 0
    try_bonus: NonNegativeInt = pydantic.Field(0, alias="try")
    mp: int = 0
    mass: int = 0
    snap: int = 0
    speeds: dict[str, NonNegativeInt] = {}
    attacks: list[Weapon] = []
    armor: list[ArmorPiece] = []  # what they wear, which `ac` and `suck_ac` include
    hp_damage: NonNegativeInt = 0
    wounds: NonNegativeInt = 0
    necrotic: NonNegativeInt = 0  # those of the wounds that only magic heals
    pp_spent: NonNegativeInt = 0
    bulk: NonNegativeInt = 0
    gear_bulk: NonNegativeInt = 0  # how much of that is their listed things
    lift: NonNegativeInt = 0
    encumbrance: NonNegativeInt = 0
    delirium: NonNegativeInt = 0
    zeal: NonNegativeInt = 0
    angst: NonNegativeInt = 0
    parry: NonNegativeInt = 0
    dodge: NonNegativeInt = 0
    mojo: NonNegativeInt = 0
    effort: NonNegativeInt = 0  # dice in hand
    effort_spent: NonNegativeInt = 0

    @pydantic.root_validator(pre=True)
    def _one_armor_class_serves_for_both(cls, data: dict[str, Any]) -> dict[str, Any]:
        return {**data, "suck_ac": data.get("ac", 0)} if data.get("suck_ac") is None else data

    @pydantic.validator("callings", "vantages", "speeds")
    def _lower_case_keys(cls, named: dict[str, Any]) -> dict[str, Any]:
        return {name.lower(): value for name, value in named.items()}

    def dump(self) -> dict[str, Any]:
        plain: dict[str, Any] = json.loads(self.json(by_alias=True))
        return plain

    def look_up(self, path: str) -> Any:
        return super().look_up(_KEYWORD_FIELDS.get(path, path))

    @property
    def injury(self) -> int:
        return self.wounds // self.break_point if self.break_point else 0

    @property
    def hp_left(self) -> int:
        return max(0, self.hp - self.hp_damage)

    @property
    def pow_left(self) -> int:
        return max(0, self.pp - self.pp_spent)

    @property
    def bleeding(self) -> int:
        """The hit points that mortal wounds cost each minute."""
        return max(0, self.wounds - self.wp) if self.wp else 0

    @property
    def blacked_out(self) -> bool:
        return 0 < self.hp <= self.hp_damage

    @property
    def is_down(self) -> bool:
        return self.has("prone", "unconscious")

    @property
    def vocations(self) -> list[str]:
        """Their callings, with one that has been named but has no dice yet."""
        return list(dict.fromkeys(filter(None, [*self.callings, self.described_as.calling])))

    def whole_modifiers(self) -> dict[str, int]:
        """Those in force, in dice."""
        dice = {"injury": -self.injury, "encumbrance": -self.encumbrance, "delirium": -self.delirium}
        return {name: n for name, n in {**dice, "zeal": self.zeal, "angst": -self.angst}.items() if n}

    def feat(self, name: str) -> Feat | None:
        """By its name, or by its last word."""
        exact = [feat for feat in self.feats if feat.name == name]
        return next(iter(exact or (feat for feat in self.feats if feat.name.endswith(f" {name}"))), None)

    def pool(self, tested: str) -> Pool | None:
        """The dice of an ability, agility, attack, mass or a calling, if the sheet has them."""
        every: dict[Any, str | None] = {**self.callings, "agility": self.agility, "attack": self.attack}
        every.update(self.abilities)
        dice = every.get("muscle" if tested == "mass" else tested)
        return Pool.parse(dice) if dice else None

    def having(self, attributes: Sequence[str]) -> list[str]:
        """Those on the sheet, or else the first, which will have to be asked for."""
        return [name for name in attributes if self.pool(name)] or [attributes[0]]

    def best_of(self, attributes: Sequence[str]) -> str:
        """The highest on the dice tree, where a rule offers a choice and none was named."""
        return max(self.having(attributes), key=lambda name: TREE.index(self.pool(name) or ROOT))

    def speed(self, locomotion: str) -> int:
        return slowed(self.speeds.get(locomotion, 0), sum(self.whole_modifiers().values()))

    def drop_guard(self) -> None:
        self.parry = self.dodge = 0

    def knock_out(self) -> None:
        self.gain("unconscious", "prone")
        self.lose("stunned")

    def mark(self, *, damage: int = 0, wounds: int = 0) -> None:
        """Add to the tallies, or erase from them with a negative number, and bring the conditions along."""
        was_out = self.blacked_out
        self.hp_damage = max(0, self.hp_damage + damage)
        self.wounds = max(0, self.wounds + wounds)
        self.necrotic = min(self.necrotic, self.wounds)
        self._settle(was_out, hit_points=bool(damage), wounds=bool(wounds))

    def _settle(self, was_out: bool, *, hit_points: bool, wounds: bool) -> None:
        if hit_points and self.blacked_out:
            self.knock_out()
        elif hit_points and was_out:
            self.lose("unconscious")
        if wounds and self.bleeding:
            self.gain("mortally wounded")
        elif wounds:
            self.lose("mortally wounded")

    @classmethod
    def create(cls, name: str, fields: Mapping[str, Any]) -> Character:
        return cls.parse_obj({"name": name}).edited(fields)

    def edited(self, fields: Mapping[str, Any]) -> Character:
        # Penalties are spoken with a minus ("angst -2d"), and kept as counts.
        changes = {k: abs(v) if k in WHOLE_MODIFIERS and isinstance(v, int) else v for k, v in fields.items()}
        if _LEVEL in changes:
            changes["intensity"] = changes.pop(_LEVEL)
        for left, (permanent, used) in _REMAINDERS.items():
            if isinstance(changes.get(left), int):
                changes[used] = changes.get(permanent, getattr(self, permanent)) - changes.pop(left)
        if "ac" in changes and self.suck_ac == self.ac:
            changes.setdefault("suck_ac", changes["ac"])
        sheet = super().edited(changes)
        if changes.keys() & {"bulk", "lift"} and "encumbrance" not in changes and (sheet.bulk or self.bulk):
            sheet.encumbrance = encumbrance(sheet.bulk, sheet.lift)
        if sheet.has("unconscious") and not self.has("unconscious"):
            sheet.knock_out()
        sheet._settle(
            self.blacked_out,
            hit_points=(sheet.hp, sheet.hp_damage) != (self.hp, self.hp_damage),
            wounds=(sheet.wp, sheet.wounds) != (self.wp, self.wounds),
        )
        return sheet

    def fresh(self) -> Character:
        counts = ("hp_damage", "wounds", "necrotic", "pp_spent", "delirium", "zeal", "angst", "parry", "dodge", "mojo")
        return super().fresh().copy(update=dict.fromkeys(counts, 0))

    def words(self) -> Mapping[str, list[str]]:
        return {
            "weapon": [weapon.name for weapon in self.attacks],
            "calling": self.vocations,
            "feat": [feat.name for feat in self.feats],
            "vantage": list(self.vantages),
        }

    def class_and_kin(self) -> list[str]:
        return list(self.callings)

    def card(self) -> Card:
        meters = [
            Meter("damage", self.hp_damage, self.hp, fills=True),
            Meter("wounds", self.wounds, self.wp, fills=True),
            Meter("pow", self.pow_left, self.pp),
        ]
        counts = {"mojo": self.mojo, "parry": self.parry, "dodge": self.dodge, "necrotic wounds": self.necrotic}
        facts = [
            ("AC", f"{self.ac}" if self.ac == self.suck_ac else f"{self.ac} (suck {self.suck_ac})"),
            *((meter.label, str(meter.value)) for meter in meters if meter.value and not meter.maximum),
            *((name, f"{dice:+d}d") for name, dice in self.whole_modifiers().items()),
            *((name, str(count)) for name, count in counts.items() if count),
        ]
        callings = [name for name in self.callings if name != self.described_as.calling]  # that one goes with the kin
        return Card(
            self.name,
            self.side,
            note=", ".join(filter(None, [self.size * (self.size != "medium"), *callings])),
            meters=[meter for meter in meters if meter.maximum],
            facts=facts,
            conditions=list(self.conditions),
            rows=[(label, text) for label, text in self._rows() if text],
            down=self.has("dead", "unconscious"),
        )

    def _rows(self) -> Iterator[tuple[str, str]]:
        def joined(named: Mapping[Any, Any], form: str = "{}") -> str:
            return ", ".join(f"{name} {form.format(value)}" for name, value in named.items() if value)

        yield "Character", joined({"intensity": self.intensity, "inclination": self.inclination})
        yield "Effort dice", joined({"in hand": self.effort, "spent": self.effort_spent})
        yield "Abilities", joined(self.abilities)
        yield "Combat", joined({"agility": self.agility, "attack": self.attack})
        yield "Callings", joined(self.callings)
        yield "Limits", joined({"stun point": self.stun, "break point": self.break_point})
        tries = f"{self.try_bonus:+d}d" if self.try_bonus else ""
        influencers = joined({"muscle power": self.mp, "mass": self.mass, "snap": self.snap}, "{:+d}")
        yield "Bonuses", ", ".join(filter(None, [joined({"try": tries}), influencers]))
        yield "Speeds", joined(self.speeds)
        yield "Load", joined({"bulk": self.bulk, "lift": self.lift})
        yield "Attacks", "; ".join(f"{weapon.name} ({weapon.summary()})" for weapon in self.attacks)
        worn = {item.place: item.name for item in self.carried_items}
        yield "Armour", "; ".join(f"{worn.get(piece.name, piece.name)} ({piece.summary()})" for piece in self.armor)
        yield "Feats", "; ".join(f"{feat.name} ({feat.summary()})" for feat in self.feats)
        yield "Vantages", joined(self.vantages, "{:+d}d")
