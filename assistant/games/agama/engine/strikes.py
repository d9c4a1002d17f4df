"""One attack from its check to its landing, in steps, so that a defence can come between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.games.agama import odds
from assistant.games.agama.engine.effort import Effort
from assistant.games.agama.engine.harm import Armor, Harm, Serving, armor_of, strike
from assistant.games.agama.engine.rolling import ATTRIBUTES, Plan, Roll, plan_check, roll
from assistant.games.agama.engine.swings import DamageRoll, Swing
from assistant.games.agama.engine.tables import ACID_WEAKENS, BOLT_WEAKENS
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import ACID, FLANKED, FROZEN, Play
from assistant.games.kit import Notation, circumstances

Aims = Mapping[str, "int | None"]
"""The targets, each with its distance in steps if one was given."""


@dataclass
class Contact:
    """How an attack fares against one target, or against nobody."""

    target: Character | None
    steps: int | None
    success: Success  # after distance
    stopped: str = ""  # "resisted", "evaded" (by an earlier dodge), "dodged" or "lost" (to a faster blow)
    resistance: Roll | None = None
    servings: list[Serving] = field(default_factory=list)
    harm: Harm | None = None

    @property
    def threatens(self) -> bool:
        return self.success.succeeded and not self.stopped

    @property
    def blow(self) -> int:
        return sum(serving.points for serving in self.servings)

    @property
    def damage(self) -> int:
        return self.harm.damage if self.harm else 0 if self.target else self.blow


@dataclass
class Strike:
    swing: Swing
    roll: Roll
    purpose: str
    contacts: list[Contact]
    damage: list[DamageRoll] = field(default_factory=list)
    hits: int = 1
    burst_dice: list[tuple[int, int]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.swing.sheet.name

    @property
    def snap_strength(self) -> int:
        return self.roll.strength + self.swing.snap

    def lose(self) -> None:
        for contact in self.contacts:
            contact.stopped = "lost"


def begin(scene: Play, swing: Swing, aims: Aims, purpose: str) -> Strike:
    """Roll the attack's check."""
    rolled = roll(scene, swing.plan, purpose)
    contacts = [Contact(scene.sheet(name), far, swing.reaching(rolled.success, far)) for name, far in aims.items()]
    at_nobody = Contact(None, swing.distance, swing.reaching(rolled.success, swing.distance))
    return Strike(swing, rolled, purpose, contacts or [at_nobody])


def follow_through(scene: Play, attack: Strike) -> None:
    """Meet what stops a blow outright, and roll the damage unless something does."""
    swing = attack.swing
    if not attack.roll.success.succeeded:
        return
    for contact in attack.contacts:
        if contact.target and contact.threatens:
            _meet(scene, attack, contact, contact.target)
    if all(contact.stopped for contact in attack.contacts):
        return
    attack.damage = swing.roll_damage(scene, f"damage of {attack.purpose}")
    if swing.burst:
        hits, faces = scene.dice.total(swing.burst, f"burst of {attack.purpose}")
        attack.hits, attack.burst_dice = max(0, hits), Notation.parse(swing.burst).play(faces).dice
    for struck, contact in enumerate(contact for contact in attack.contacts if contact.threatens):
        spent = struck * BOLT_WEAKENS * swing.tagged("bolt")
        servings = [swing.serving(damage, contact.success) for damage in attack.damage] * attack.hits
        contact.servings = [serving._replace(points=max(0, serving.points - spent)) for serving in servings]


def evades(swing: Swing, target: Character, strength: int) -> bool:
    """Whether a dodge from earlier in the round still holds."""
    return bool(target.dodge) and not (swing.main.shape or swing.unseen) and strength + swing.snap <= target.dodge


def resistance_plan(scene: Play, swing: Swing, target: Character) -> Plan | None:
    """The check that a match or beat tag allows, on the best of the attributes that it offers."""
    offered = (swing.main.tag("match") or swing.main.tag("beat") or "").split()
    names = [name for name in ATTRIBUTES for word in offered if name[:3] == word[:3]]
    if not names or not target.alive or target.has("unconscious"):
        return None
    plans = [plan_check(scene, target, name, Effort()) for name in target.having(names)]
    return max(plans, key=lambda plan: odds.mean(odds.strengths(plan.pool)) + plan.mass)


def resists(swing: Swing, strength: int, resistance: Plan, its_strength: int) -> bool:
    mass = swing.sheet.mass if resistance.tested == "mass" else 0
    return its_strength + resistance.mass >= strength + mass + (0 if swing.main.tagged("match") else 1)


def _meet(scene: Play, attack: Strike, contact: Contact, target: Character) -> None:
    if evades(attack.swing, target, attack.roll.strength):
        contact.stopped = "evaded"
    elif plan := resistance_plan(scene, attack.swing, target):
        contact.resistance = roll(scene, plan, f"resisting {attack.purpose}")
        if resists(attack.swing, attack.roll.strength, plan, contact.resistance.strength):
            contact.stopped = "resisted"


def armor_against(scene: Play, swing: Swing, target: Character, said: str | None) -> Armor:
    """A flank holds who is at the target's back, or else is true of everyone."""
    flank = circumstances.on(scene, target.name).get(FLANKED, [])
    exposed = swing.tagged("sac", "touch") or swing.main.shape or flank is True or swing.sheet.name in flank
    return armor_of(target, "none" if swing.tagged("nac") else said or ("suck" if exposed else None))


def land(scene: Play, attack: Strike, contact: Contact, armor: Armor, *, flexible: bool = False) -> None:
    swing, target = attack.swing, contact.target
    if not (target and contact.threatens):
        return
    flexible = flexible or swing.tagged("flexible")
    energy, blast = swing.tagged("energy"), bool(swing.main.shape)
    necrotic = swing.tagged("necrotic")
    harm = strike(
        target, contact.servings, armor, flexible=flexible, energy=energy, parries=not blast, necrotic=necrotic
    )
    contact.harm = harm
    if harm.all_parried:
        return
    if swing.tagged("grab"):
        seize(scene, target, attack.name, attack.roll.strength)
        harm.gained.append("grabbed")
    if swing.tagged("acid") and harm.damage > ACID_WEAKENS:
        circumstances.put(scene, target.name, ACID, [harm.damage - ACID_WEAKENS, contact.servings[0].type])
    if swing.tagged("cold") and not target.has("unconscious"):
        circumstances.put(scene, target.name, FROZEN)


def seize(scene: Play, sheet: Character, holder: str, strength: int) -> None:
    sheet.gain("grabbed")
    held = scene.state.on(sheet.name)
    held.grab, held.holder = strength, holder
