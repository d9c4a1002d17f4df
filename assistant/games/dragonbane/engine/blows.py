"""A blow that has hit, from whatever source: the defence against it, its damage, armor, and what breaks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.games.dragonbane.engine import arms, deck, rolls, tables
from assistant.games.dragonbane.engine.calls import Defence, Defended
from assistant.games.dragonbane.engine.gear import Weapon
from assistant.games.dragonbane.engine.rolls import ReadOut, Roll, Trial
from assistant.games.dragonbane.engine.wounds import Wound, wound
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Notation, Refusal, listed


@dataclass(frozen=True)
class Blow:
    name: str  # the weapon, spell or monster attack
    attacker: Character | None
    parts: list[tuple[str, str]]  # the damage, as (what it is for, notation), in the order that it is rolled
    weapon: Weapon | None = None
    ranged: bool = False
    ignores_armor: bool = False
    condition: str | None = None
    dodgeable: bool = True
    parryable: bool = True
    scale: float = 1  # halved or doubled, after armor

    @property
    def breaks_things(self) -> bool:
        return not (self.weapon and self.weapon.type == "piercing")

    def armor_of(self, target: Character) -> int:
        return 0 if self.ignores_armor else target.armor

    def harm_to(self, target: Character, total: int) -> int:
        return int(max(0, total - self.armor_of(target)) * self.scale)

    def forbids(self, defence: Defence) -> str:
        if not self.dodgeable and not (defence.how == "parry" and self.parryable):
            return f"The {self.name} is a fear attack, and can be neither dodged nor parried."
        if defence.how == "parry" and not self.parryable:
            return f"The {self.name} can't be parried, though it can be dodged."
        return ""


@dataclass
class Damage:
    """The dice of one blow."""

    parts: list[tuple[str, str, list[int]]] = field(default_factory=list)  # (what for, notation, faces)
    total: int = 0

    @property
    def dice(self) -> list[tuple[int, int]]:
        return [die for _, text, faces in self.parts for die in Notation.parse(text).play(faces).dice]


@dataclass(frozen=True)
class Guard:
    """A dodge, or a parry with something that can break."""

    how: str
    trial: Trial
    held: str = ""
    durability: int | None = None


@dataclass
class Impact:
    """What came of a blow for one target."""

    wound: Wound
    guard: Guard | None = None
    defence: Roll | None = None
    condition: str = ""
    broke: str = ""  # the name of what broke: the defender's after a parry, else the attacker's

    @property
    def target(self) -> Character:
        return self.wound.who

    @property
    def stopped(self) -> bool:
        return bool(self.defence and self.defence.succeeded)


def guard(scene: Play, who: Character, defence: Defence, blow: Blow) -> Guard:
    """The roll that a defence takes. Refuses one that the rules don't allow."""
    rolls.require_able(who)
    if reason := blow.forbids(defence):
        raise Refusal(reason)
    if who.initiative and not who.cards_left:
        raise Refusal(f"{who.name} has had {who.his} turn this round, so can't {defence.how}. Nothing has changed.")
    if defence.how == "dodge":
        return Guard("dodge", rolls.trial(who, "evade", defence))
    weapon = arms.parrying_weapon(scene, who, defence.weapon, ranged=blow.ranged)
    if weapon is None:
        skill = who.best(tables.STRENGTH_WEAPONS) or "brawling"
        test = rolls.trial(who, skill, defence, banes=["a broken shield"] * ("shield" in who.broken))
        return Guard("parry", test, "shield", who.shield or None)
    test = rolls.trial(who, weapon.skill, defence, banes=arms.handling_banes(who, weapon))
    return Guard("parry", test, weapon.name, weapon.durability)


def guards(scene: Play, request: Defended, blow: Blow, targets: Sequence[Character]) -> dict[str, Guard]:
    """By target. Call it before any dice, so that a refusal throws none away."""
    names = [target.name for target in targets]
    for defence in request.defences:
        if strays := [name for name in defence.by if name not in names]:
            raise Refusal(f"{listed(strays)} can't {defence.how} that: it is aimed at {listed(names)}.")
    for name in names:
        if len({defence.how for defence in request.defences if name in defence.by or not defence.by}) > 1:
            raise Refusal(f"{name} may dodge or parry, but not both.")
    return {t.name: guard(scene, t, chosen, blow) for t in targets if (chosen := request.defence_of(t.name))}


def roll_damage(scene: Play, blow: Blow, read_out: ReadOut) -> Damage:
    damage = Damage()
    for label, notation in blow.parts:
        parsed = Notation.parse(notation)
        purpose = f"{label} {blow.attacker.name if blow.attacker else ''}"
        total, faces = scene.dice.total(notation, purpose, read_out.take(parsed.sizes))
        damage.parts.append((label, notation, faces))
        damage.total += max(0, total)
    return damage


def land(
    scene: Play,
    request: Defended,
    blow: Blow,
    targets: Sequence[Character],
    guarding: dict[str, Guard],
    read_out: ReadOut,
) -> tuple[Damage, list[Impact]]:
    """Roll the defences, then the damage once for all, and apply it. Each guard is used up."""
    impacts = [_defend(scene, request, target, guarding.pop(target.name, None), read_out) for target in targets]
    all_dodged = all(impact.stopped and impact.guard and impact.guard.how == "dodge" for impact in impacts)
    damage = Damage() if all_dodged else roll_damage(scene, blow, read_out)
    for impact in impacts:
        if not impact.stopped:
            strike(scene, blow, damage, impact)
        elif impact.guard and blow.breaks_things:
            impact.broke = _test(impact.target, impact.guard.held, impact.guard.durability, damage)
    return damage, impacts


def _defend(scene: Play, request: Defended, target: Character, chosen: Guard | None, read_out: ReadOut) -> Impact:
    defence = request.defence_of(target.name)
    if not (chosen and defence):
        return Impact(Wound(target, 0))
    own = ReadOut(defence.rolled)
    roll = rolls.roll(scene, chosen.trial, own if defence.rolled else read_out, request.pushes.get(target.name))
    own.finish()
    deck.act(scene, target.name, reaction=True)
    return Impact(Wound(target, 0), chosen, roll)


def strike(scene: Play, blow: Blow, damage: Damage, impact: Impact) -> None:
    target = impact.target
    impact.wound = wound(target, blow.harm_to(target, damage.total))
    if blow.condition and target.alive and (condition := _condition(scene, blow, target)):
        impact.condition = condition
        target.gain(condition)
    if blow.weapon and blow.attacker and not blow.ranged and blow.breaks_things and not impact.wound.damage:
        impact.broke = _test(blow.attacker, blow.weapon.name, blow.weapon.durability, damage)


def _condition(scene: Play, blow: Blow, target: Character) -> str | None:
    """The blow's condition, or another of the six if it is already held."""
    if blow.condition not in tables.SIX_CONDITIONS or not target.has(blow.condition):
        return blow.condition
    free = {name: name for name in tables.SIX_CONDITIONS if not target.has(name)}
    if not free:
        return None
    question = f"The {blow.name} would leave {target.name} {blow.condition} again. Which condition instead"
    return scene.pick(f"instead {target.name}", question, free)


def _test(owner: Character, name: str, durability: int | None, damage: Damage) -> str:
    if durability is None or damage.total <= durability or name in owner.broken:
        return ""
    owner.broken.append(name)
    return name
