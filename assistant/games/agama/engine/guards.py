"""Defences: whether they are allowed, and their rolls."""

from __future__ import annotations

from dataclasses import dataclass, field

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import Defense
from assistant.games.agama.engine.harm import Armor
from assistant.games.agama.engine.rolling import Plan, Roll, plan_check, require_awake, roll
from assistant.games.agama.engine.swings import DamageRoll, Swing
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.engine.wielding import plan_swing
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Refusal


@dataclass
class Guard:
    """A dodge, a parry or a dive for cover, rolled."""

    how: str
    roll: Roll
    swing: Swing | None = None
    damage: list[DamageRoll] = field(default_factory=list)

    @property
    def sheet(self) -> Character:
        return self.roll.sheet

    @property
    def snap_strength(self) -> int:
        return self.roll.strength + self.roll.plan.snap

    @property
    def points(self) -> int:
        return sum(self.swing.serving(damage, self.roll.success).points for damage in self.damage) if self.swing else 0

    @property
    def flexible(self) -> bool:
        return bool(self.swing and self.swing.tagged("flexible"))

    @property
    def cover(self) -> Armor:
        success = Success.of(self.snap_strength)
        label = "double AC" if success >= Success.INCREDIBLE else "full AC" if success.succeeded else "suck AC"
        points = tables.cover_armor(success, full=self.sheet.ac, suck=self.sheet.suck_ac)
        return Armor("no AC" if success is Success.CRITICAL else label, points)

    def stops(self, snap_strength: int) -> bool:
        """Whether, as a dodge, it matches that attack. If so it stands for the round."""
        if self.snap_strength < snap_strength:
            return False
        self.sheet.dodge = max(self.sheet.dodge, self.snap_strength)
        return True


def plan_evasion(scene: Play, sheet: Character, defense: Defense) -> Plan:
    """A dodge or a dive. A feat may stand in for agility, as when a spell does the dodging."""
    require_awake(sheet)
    usual = sheet.best_of(["agility", "luck"]) if defense.how == "dive" else "agility"
    feats = (name for name in (*defense.assists, *defense.weapons) if sheet.feat(name))
    return plan_check(scene, sheet, defense.tested or next(feats, usual), defense)


def plan_parry(scene: Play, sheet: Character, defense: Defense, against: Swing | None) -> Swing:
    shields = [weapon.name for weapon in sheet.attacks if weapon.is_shield]
    if against and against.is_shot and not (defense.weapons or defense.hinted):
        defense = defense.copy(update={"weapons": shields[:1]})
    swing = plan_swing(scene, sheet, defense)
    if (
        against
        and against.is_shot
        and not (any(weapon.is_shield for weapon in swing.weapons) or sheet.feat("missile parry"))
    ):
        raise Refusal(f"It takes a shield or the missile parry feat to parry a shot. {sheet.name} can still dodge.")
    return swing


def suited(defense: Defense, against: Swing) -> Defense:
    """The defence as it applies to that attack."""
    if against.main.shape and defense.how in ("dodge", "parry"):
        raise Refusal(f"Nobody can {defense.how} an area attack. Say 'dives for cover' instead.")
    return defense.copy(update={"how": "dodge"}) if defense.how == "dive" and not against.main.shape else defense


def roll_guard(scene: Play, sheet: Character, defense: Defense, purpose: str, against: Swing | None) -> Guard:
    """Roll it. A parry's points go on the sheet, where the blow will meet them."""
    if defense.how != "parry":
        return Guard(defense.how, roll(scene, plan_evasion(scene, sheet, defense), purpose))
    swing = plan_parry(scene, sheet, defense, against)
    guard = Guard("parry", roll(scene, swing.plan, purpose), swing)
    if guard.roll.success.succeeded:
        guard.damage = swing.roll_damage(scene, f"damage of {purpose}", parrying=True)
    sheet.parry += guard.points
    return guard
