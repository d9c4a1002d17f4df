"""One character's use of a weapon, to strike or to parry: its check, and the damage that it rolls."""

from __future__ import annotations

from dataclasses import dataclass, field

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import Blow
from assistant.games.agama.engine.gear import Feat, Weapon, split_load
from assistant.games.agama.engine.harm import Serving
from assistant.games.agama.engine.rolling import Modifier, Plan
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Stated, listed


@dataclass(frozen=True)
class DamageRoll:
    weapon: Weapon
    total: int
    faces: list[int]
    bonuses: list[Modifier]
    modified: int
    sized: int


@dataclass(frozen=True)
class Swing:
    plan: Plan
    weapons: list[Weapon]
    assists: list[Feat]
    blow: Blow
    pace: str = ""
    unseen: bool = False  # a surprise, which nobody can dodge
    stated_damage: Stated = field(default_factory=list)

    @property
    def sheet(self) -> Character:
        return self.plan.sheet

    @property
    def main(self) -> Weapon:
        return self.weapons[0]

    @property
    def title(self) -> str:
        names = list(dict.fromkeys(weapon.name for weapon in self.weapons))
        return f"two {names[0]}s" if len(names) < len(self.weapons) else listed(names)

    @property
    def snap(self) -> int:
        """The character's, the slower weapon's and the assists'."""
        assists = sum(feat.figure("snap") for feat in self.assists)
        return self.plan.snap + min(weapon.figure("snap") for weapon in self.weapons) + assists

    @property
    def is_shot(self) -> bool:
        return self.blow.lets_fly(self.main)

    @property
    def halved(self) -> bool:
        return self.blow.hands == "one" and self.main.needs_two_hands and self.main.muscle

    @property
    def burst(self) -> str | None:
        tags = (action.tag("burst") for action in (self.main, *self.assists))
        return None if self.blow.single_shot else self.blow.burst or next(filter(None, tags), None)

    def tagged(self, *names: str) -> bool:
        return any(action.tagged(*names) for action in (*self.weapons, *self.assists))

    def size_for(self, weapon: Weapon) -> str:
        return "medium" if weapon.tagged("sl") else self.sheet.size

    def type_of(self, weapon: Weapon) -> str | None:
        return self.blow.damage_type or (None if weapon.type == "none" else weapon.type)

    @property
    def is_lobbed(self) -> bool:
        return bool(self.main.shape) and self.main.tagged("range")

    def reaching(self, success: Success, steps: int | None) -> Success:
        """What is left of a success at that distance. For an area attack it is from where that goes off."""
        shape = self.main.shape
        if not shape:
            band = self.main.figure("range")
            return success.lowered(tables.levels_lost(steps, band)) if steps and band else success
        if self.falls_short(success):
            return Success.AVERAGE
        if success.succeeded and (self.main.is_explosive or self.tagged("explosive")):
            success = Success.NORMAL
        lost = tables.levels_lost(steps or 0, self.main.figure(shape) + self.blow.widening)
        return success.lowered(len(Success) if shape == "dome" and lost else lost)

    def falls_short(self, success: Success) -> bool:
        """A lobbed attack goes as far as its range allows, and loses no force on the way."""
        lost = tables.levels_lost(self.blow.distance or 0, self.main.figure("range")) if self.is_lobbed else 0
        return success.succeeded and not success.lowered(lost).succeeded

    @property
    def distance(self) -> int | None:
        """Of a target who was given none of their own."""
        return None if self.is_lobbed else self.blow.distance

    def bonuses(self, weapon: Weapon, *, parrying: bool = False) -> list[Modifier]:
        every = [
            Modifier("muscle", self.sheet.mp if weapon.muscle else 0, "muscle-power"),
            Modifier("charge", self._charge(weapon), "charging"),
            Modifier("two hands", weapon.two_hand_bonus if self.blow.hands == "both" else 0, "two-handed"),
            *(Modifier(feat.name, feat.damage + feat.figure("damage"), "feats") for feat in self.assists),
            Modifier("bonus", self.blow.extra_damage + weapon.figure("damage"), "attacking"),
            Modifier("snap", self.snap if parrying else 0, "parry"),
        ]
        return [bonus for bonus in every if bonus.amount]

    def _charge(self, weapon: Weapon) -> int:
        if self.is_shot or not weapon.muscle or not (self.blow.charging or self.blow.speed):
            return 0
        own_speed = self.sheet.speed("walk") * tables.PACE_SPEED.get(self.pace, 1)
        return tables.charge_bonus(self.blow.speed or own_speed)

    def damage_from(self, weapon: Weapon, total: int, faces: list[int], *, parrying: bool = False) -> DamageRoll:
        bonuses = self.bonuses(weapon, parrying=parrying)
        total *= split_load(weapon.damage)[1]
        modified = max(0, total + sum(bonus.amount for bonus in bonuses))
        return DamageRoll(weapon, total, faces, bonuses, modified, tables.sized(modified, self.size_for(weapon)))

    def roll_damage(self, scene: Play, purpose: str, *, parrying: bool = False) -> list[DamageRoll]:
        rolls: list[DamageRoll] = []
        for weapon in self.weapons:
            stated = self.stated_damage if not rolls else None
            total, faces = scene.dice.total(weapon.dice, purpose, stated)
            rolls.append(self.damage_from(weapon, total, faces, parrying=parrying))
        return rolls

    def serving(self, damage: DamageRoll, success: Success) -> Serving:
        return Serving(damage.sized * success.times // (2 if self.halved else 1), self.type_of(damage.weapon))
