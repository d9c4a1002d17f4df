"""A Dragon character."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

import pydantic

from assistant.games.dragon.engine.stats import PRIMARIES, STARTING
from assistant.games.dragon.engine.weapons import Weapon, common_weapon, skill_for
from assistant.games.kit import Card, Meter, Refusal, Sheet, listed

ROUNDS = 10
MAX_STAT = 30
MAX_SKILL = 100


def _full_hp(stats: Mapping[str, int]) -> int:
    return 5 * (stats["health"] + stats["energy"])


def _primary(name: str) -> property:
    return property(lambda self: self.stat(name))


class Character(Sheet):
    stats: dict[str, int] = STARTING
    skills: dict[str, int] = {}
    weapons: list[Weapon] = []
    shticks: list[str] = []
    max_hp: pydantic.PositiveInt | None = None  # where the DM has stated it, in place of the figure from the stats
    hp: int = pydantic.Field(default=None)  # full, unless given
    speed: Literal["body", "reflexes", "mind", "social", "tao"] = "reflexes"
    phases: list[int] = []
    held: bool = False

    @pydantic.validator("stats")
    def _every_substat(cls, stats: dict[str, int]) -> dict[str, int]:
        stats = {name.lower(): value for name, value in stats.items()}
        if unknown := [name for name in stats if name not in STARTING]:
            raise ValueError(f"{unknown[0]} is not a substat; they are {listed(STARTING)}")
        if not all(0 <= value <= MAX_STAT for value in stats.values()):
            raise ValueError(f"a stat runs from 0 to {MAX_STAT}")
        return STARTING | stats

    @pydantic.validator("skills")
    def _lower_case_skills(cls, skills: dict[str, int]) -> dict[str, int]:
        if not all(0 <= points <= MAX_SKILL for points in skills.values()):
            raise ValueError(f"a skill has from 0 to {MAX_SKILL} points")
        return {name.lower(): points for name, points in skills.items()}

    @pydantic.validator("hp", always=True)
    def _full_at_most(cls, hp: int | None, values: dict[str, Any]) -> int | None:
        if "stats" not in values:
            return hp
        full = values.get("max_hp") or _full_hp(values["stats"])
        if hp is not None and hp > full:
            raise ValueError(f"at most {full}, which is 5 times Health plus Energy; raise one of those for more")
        return full if hp is None else hp

    @pydantic.validator("phases")
    def _rounds_in_order(cls, phases: list[int]) -> list[int]:
        if not all(1 <= phase <= ROUNDS for phase in phases):
            raise ValueError(f"a phase is a round from 1 to {ROUNDS}")
        return sorted(set(phases))

    body = _primary("body")
    reflexes = _primary("reflexes")
    mind = _primary("mind")
    social = _primary("social")
    tao = _primary("tao")

    def stat(self, name: str) -> int:
        """A substat, or a primary: the lowest of its three."""
        return min(self.stats[substat] for substat in PRIMARIES.get(name, (name,)))

    @property
    def full_hp(self) -> int:
        return self.max_hp or _full_hp(self.stats)

    @property
    def move(self) -> int:
        return (self.stats["strength"] + self.stats["energy"]) // 2

    @property
    def standing(self) -> bool:
        return not self.has("unconscious", "dying", "dead")

    def has_shtick(self, name: str) -> bool:
        return name in (shtick.lower() for shtick in self.shticks)

    def must_stand(self, deed: str) -> None:
        if not self.standing:
            raise Refusal(f"{self.name} is {'unconscious' if self.alive else 'dead'}, and can't {deed}.")

    def fall(self) -> None:
        self.gain("unconscious")
        self.phases, self.held = [], False

    def words(self) -> Mapping[str, list[str]]:
        return {"skill": list(self.skills), "weapon": [weapon.name for weapon in self.weapons], "shtick": self.shticks}

    def card(self) -> Card:
        facts = [("phases", listed(self.phases))] if self.phases else []
        rows = [
            (f"{primary.title()} {self.stat(primary)}", ", ".join(f"{s.title()} {self.stats[s]}" for s in substats))
            for primary, substats in PRIMARIES.items()
        ]
        rows += [
            ("Skills", ", ".join(f"{skill.title()} {points}" for skill, points in self.skills.items())),
            ("Weapons", ", ".join(map(str, self.weapons))),
            ("Shticks", ", ".join(self.shticks)),
            ("Speed", self.speed.title()),
            ("Move", f"{self.move} hexes"),
        ]
        return Card(
            self.name,
            self.side,
            meters=[Meter("hit points", self.hp, self.full_hp)],
            facts=facts + [("holding", "a phase")] * self.held,
            conditions=list(self.conditions),
            rows=[row for row in rows if row[1]],
            down=not self.standing,
        )

    @classmethod
    def create(cls, name: str, fields: Mapping[str, Any]) -> Character:
        """A newcomer's stated hit points are all that they have."""
        skills = {path: f"skills.{skill_for(path.partition('.')[2])}" for path in fields if path.startswith("skills.")}
        fields = {skills[p] if p in skills and skills[p] not in fields else p: value for p, value in fields.items()}
        sheet = cls(name=name).edited({path: value for path, value in fields.items() if path != "hp"})
        if (hp := fields.get("hp")) in (None, sheet.full_hp):
            return sheet
        return sheet.edited({"hp": hp} if sheet.max_hp or not isinstance(hp, int) or hp < 1 else {"full_hp": hp})

    def edited(self, fields: Mapping[str, Any]) -> Character:
        plain = self._spelt_out(fields)
        sheet = super().edited({**plain, "hp": plain.get("hp")})
        if "hp" not in plain and self.hp < self.full_hp:
            sheet.hp = min(self.hp, sheet.full_hp)
        if self.hp < 0 <= sheet.hp or (self.has("unconscious") and not sheet.has("unconscious")):
            sheet.lose("unconscious", "dying")
        if sheet.hp < 0 <= self.hp or not sheet.standing:
            sheet.fall()
        if not sheet.alive:
            sheet.lose("unconscious", "dying")
        return sheet

    def _spelt_out(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """Edits to derived figures and weapons by name, as edits to what is stored."""
        plain: dict[str, Any] = {}
        for path, value in fields.items():
            if path in PRIMARIES:
                lowering = value < self.stat(path)
                wanted = {f"stats.{s}": value for s in PRIMARIES[path] if lowering or self.stats[s] < value}
                plain = wanted | plain
            elif path == "full_hp":
                plain["max_hp"] = value
            elif path == "speed":
                plain[path] = str(value).lower()
            elif path == "move":
                raise Refusal("That figure comes from Strength and Energy. Change one of those instead.")
            elif path == "weapon":
                if not (weapon := common_weapon(value)):
                    raise Refusal(f"I don't know what a {value} does. Say 'give {self.name} a {value}, times 2'.")
                plain["weapons"] = [held.dump() for held in [*self.weapons, weapon]]
            else:
                plain[path] = value
        return plain

    def fresh(self) -> Character:
        return super().fresh().copy(update={"hp": self.full_hp, "phases": [], "held": False})
