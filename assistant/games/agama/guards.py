"""Defences: how they are read from what was said, whether they are allowed, and their rolls."""

from __future__ import annotations

from dataclasses import dataclass, field

from assistant.games.agama import tables
from assistant.games.agama.effort import attribute, leftover, only, read_options
from assistant.games.agama.harm import Armor
from assistant.games.agama.rolling import Plan, Roll, plan_check, require_awake, roll
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.swings import Blow, DamageRoll, Swing, read_weapons
from assistant.games.agama.tree import Success
from assistant.games.agama.wielding import plan_swing
from assistant.games.kit.old import Mention, Refusal, Said, reads
from assistant.games.kit.old.referring import NAMED, groups, names_of


def _own_weapons(said: Said, scene: AgamaScene) -> list[str] | None:
    """In "parries the mace with his sword", only the sword."""
    verbs = [m.end for m in said.used if m.kind == "defense"]

    def is_object(weapon: Mention) -> bool:
        start = max((end for end in verbs if end <= weapon.start), default=None)
        return start is not None and not {"with", "using"} & {said.low(i) for i in range(start, weapon.start)}

    theirs = said.use(*filter(is_object, said.find("weapon", "unarmed")))
    return read_weapons(only(said, (m for m in said.mentions if m not in theirs)), scene)


class Defense(Blow):
    how: str = "dodge"  # or "parry", "counter" or "dive"
    tested: str | None = leftover(attribute(besides="attack"))
    weapons: list[str] = leftover(reads(_own_weapons, "weapon", "unarmed", default=[]))
    by: list[str] = []  # empty for whoever is attacked
    at: str | None = None  # which of several attackers a counter-strike is for


def read_defenses(said: Said, scene: AgamaScene) -> list[Defense] | None:
    """Those said with an attack: "..., who parries with his sword, trying hard". Each takes the words after it."""
    said.use(*said.find("defense", denied=True), *said.find("defend_word", denied=True))
    words = [word for word in said.find("defense", "defend_word") if said.verb and word.start >= said.verb.end]
    words = [word for word in words if word.kind == "defense" or not said.find("defense")]
    starts = [_opening(said, word) for word in words]
    defenses = []
    for word, start, end in zip(words, starts, [*starts[1:], len(said.words)], strict=False):
        said.use(word)
        share = only(said, (m for m in said.mentions if start <= m.start < end and m.kind != "person"))
        how = word.value if word.kind == "defense" else ask_how(scene)
        defenses.append(Defense(**read_options(Defense, share, scene), how=how, by=_defenders(said, scene, word)))
    return defenses or None


def ask_how(scene: AgamaScene) -> str:
    return str(scene.need("how", "Which defence: dodge, parry or counter-strike?", "defense"))


def _opening(said: Said, word: Mention) -> int:
    """Where a defence's words begin: at its clause, or at the defender's name if the attack shares that clause."""
    clause = next(place for place, other in enumerate(said.words) if other.piece == said.piece_of(word))
    if said.verb and clause < said.verb.end:
        return max((m.end for m in said.find("person") if m.end <= word.start and m.names), default=word.start)
    return clause


def _defenders(said: Said, scene: AgamaScene, word: Mention) -> list[str]:
    """The name before it. After a pronoun, or with no name, it is left to the attack's targets."""
    before = [g for g in groups(said) if said.verb and said.verb.end <= g.start < word.start and not g.possessive]
    if not before or before[-1].how not in NAMED:
        return []
    return names_of(before[-1], said, scene) or []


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


def plan_evasion(scene: AgamaScene, sheet: Character, defense: Defense) -> Plan:
    """A dodge or a dive. A feat may stand in for agility, as when a spell does the dodging."""
    require_awake(sheet)
    usual = sheet.best_of(["agility", "luck"]) if defense.how == "dive" else "agility"
    return plan_check(scene, sheet, defense.tested or next(iter(defense.assists), usual), defense)


def plan_parry(scene: AgamaScene, sheet: Character, defense: Defense, against: Swing | None) -> Swing:
    swing = plan_swing(scene, sheet, defense)
    if against and against.is_shot and not (swing.tagged("shield") or sheet.feat("missile parry")):
        raise Refusal(f"It takes a shield or the missile parry feat to parry a shot. {sheet.name} can still dodge.")
    return swing


def suited(defense: Defense, against: Swing) -> Defense:
    """The defence as it applies to that attack."""
    if against.main.shape and defense.how in ("dodge", "parry"):
        raise Refusal(f"Nobody can {defense.how} an area attack. Say 'dives for cover' instead.")
    return defense.copy(update={"how": "dodge"}) if defense.how == "dive" and not against.main.shape else defense


def roll_guard(scene: AgamaScene, sheet: Character, defense: Defense, purpose: str, against: Swing | None) -> Guard:
    """Roll it. A parry's points go on the sheet, where the blow will meet them."""
    if defense.how != "parry":
        return Guard(defense.how, roll(scene, plan_evasion(scene, sheet, defense), purpose))
    swing = plan_parry(scene, sheet, defense, against)
    guard = Guard("parry", roll(scene, swing.plan, purpose), swing)
    if guard.roll.success.succeeded:
        guard.damage = swing.roll_damage(scene, f"damage of {purpose}", parrying=True)
    sheet.parry += guard.points
    return guard
