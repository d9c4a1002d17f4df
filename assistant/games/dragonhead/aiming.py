"""An attack before the dice: the weapon, what hardens it, and the defence that it must beat."""

from __future__ import annotations

from dataclasses import dataclass

from assistant.games.kit.old import Refusal, Said, flag, listed, number, person, reads, term
from assistant.games.kit.old.people import find_actors, find_targets
from assistant.games.kit.old.referring import Group, groups, names_of

from .amounts import kind_of
from .arms import is_ranged, pick_attack, read_weapon, style_of
from .evasion import Evasion, evading
from .risk import Part, Plan
from .rolling import Rolled
from .sheet import HELPLESS, Attack, Character
from .state import Play
from .tables import SIZE_BONUS

FEET_PER_STEP = 3
THROWING_RANGE = 5
LONG_RANGE = 80  # from here up, a weapon is hard to use inside a sixteenth of its range
AREAS = ("blast", "stream", "cone", "funnel", "curve", "pour", "cloud", "dome", "cube", "torus")


def _read_distance(said: Said, _: Play) -> int | None:
    for mention in said.take("distance"):
        figure = said.number_in(mention) or 0
        return -(-figure // FEET_PER_STEP) if mention.value == "feet" else figure
    return None


def _read_verb(said: Said, _: Play) -> str | None:
    if said.take("cast_word"):
        return "cast"
    shot = "shoot" if any(m.value == "ranged" for m in said.find("missile")) else None
    return next((str(m.value) for m in said.take("strike") if m.value != "any" and said.in_core(m)), shot)


def _owner(said: Said) -> Group | None:
    """The orc in "against the orc's attack", whoever else is the subject."""
    nouns = {m.start for m in said.find("strike") if said.low(m.start - 1) == "'s"}
    return next((group for group in groups(said) if group.possessive and group.end + 1 in nouns), None)


def _read_attackers(said: Said, scene: Play) -> list[str] | None:
    if owner := _owner(said):
        said.actors = names_of(owner, said, scene) or []
        return said.actors or None
    return find_actors(said, scene)


def _read_targets(said: Said, scene: Play) -> list[str] | None:
    if owner := _owner(said):
        other = next((group for group in groups(said) if group.start != owner.start and group.first.names), None)
        return names_of(other, said, scene, besides=said.actors, role="target") if other else None
    return find_targets(said, scene)


def _read_helpless(said: Said, _: Play) -> str | None:
    """As in "the prone orc" and "who is grappled", whatever the sheet says."""
    for mention in said.find("condition"):
        described = said.low(mention.start - 1) == "the" or any(m.holds(mention) for m in said.find("described"))
        if described and mention.value in (*HELPLESS, "asleep") and said.verb and said.verb.start < mention.start:
            return str(said.use(mention)[0].value)
    return None


class Strike(Rolled):
    """An attack or a spell."""

    bystander: str | None = person("in_the_way")
    who: list[str] = reads(_read_attackers, question="Who is attacking?", expects="people", role="actor")
    at: list[str] = reads(_read_targets, expects="people", role="target", default=[])
    verb: str | None = reads(_read_verb, "strike", "cast_word")
    weapon: str | None = reads(read_weapon, "weapon", "spell", "arms", expects="weapon")
    type: str | None = kind_of("damage_type")
    their_middle: bool = reads(lambda said, _: bool(said.use(*said.unused("middle"))) or None, "middle", default=False)
    times: int = number("times", default=1)
    again: bool = flag("again")
    behind: bool = flag("behind")
    surprised: bool = flag("surprised")
    helpless: str | None = reads(_read_helpless, "described")
    metal: bool = flag("metal_armor")
    size_bonus: bool = flag("size_bonus")
    risked: str | None = term("risked_defence")
    defence: int | None = number("defence")
    distance: int | None = reads(_read_distance, "distance", expects="number")
    far: bool = flag("long_range")
    cover: int = term("cover", default=0)
    two_hands: bool = flag("two_hands")
    burst: str | None = term("burst")
    spread: int = term("spread", default=0)
    legs: int = number("legs", default=2)
    dealt: int | None = number("damage_roll")
    evasion: Evasion | None = evading()

    def describe(self, title: str) -> str:
        weapon = f" with {self.weapon}" if self.weapon else ""
        return f"{title} by {listed(self.who or [])}{f' on {listed(self.at)}' if self.at else ''}{weapon}"

    def attack_of(self, scene: Play, who: Character) -> Attack:
        afar = self.far or self.burst or self.spread or (self.distance or 0) > 3
        shoots = afar and self.verb is None and any(map(is_ranged, who.attacks))
        attack = pick_attack(scene, who, self.weapon, "shoot" if shoots else self.verb)
        if attack.name in who.forgotten:
            hours = "an hour" if (attack.spell_level or 1) == 1 else f"{attack.spell_level} hours"
            raise Refusal(f"{who.name} has forgotten {attack.name}. It takes {hours} of study to get it back.")
        return attack

    def throws(self, attack: Attack) -> bool:
        return self.verb == "throw" and style_of(attack) == "melee"

    def aim(self, scene: Play, who: Character, attack: Attack) -> Plan:
        steps = [
            Part(f"{'full' if self.cover > 1 else 'partial'} cover", self.cover),
            Part(f"used for {self.type}", bool(self.type and attack.type and self.type != attack.type)),
            Part("not balanced for throwing", self.throws(attack) and not attack.has("bal")),
            Part("kicking in a grapple", "kick" in attack.name.lower() and who.has("grappled", "grappling")),
            self._range(who, attack),
        ]
        return self.plan(scene, who, attack.name, score=attack.hit, steps=steps, attack=True)

    def _range(self, who: Character, attack: Attack) -> Part:
        steps, its = self.distance, f"{who.name}'s {attack.name}"
        effective = THROWING_RANGE if self.throws(attack) else attack.figure("rng")
        if steps is None or (effective is None and (attack.is_spell or is_ranged(attack) or self.verb == "shoot")):
            return Part("long range", self.far)
        if effective is None:
            over = (attack.figure("reach") or 1) if attack.has("reach") else 0
            if steps > over + 1:
                raise Refusal(f"{its} doesn't reach {steps} steps. Close in first, or throw it.")
            return Part("inside its reach", steps <= over and over > 0)
        if steps > 2 * effective:
            raise Refusal(f"{steps} steps is out of range: {its} carries {2 * effective} at most.")
        if effective >= LONG_RANGE and steps <= effective // 16:
            return Part("too close", 1)
        return Part("long range", steps > effective)

    def guard(self, scene: Play, who: Character, attack: Attack, target: Character | None) -> Guard:
        if target is None:
            return Guard("defence", self.defence or 0)
        causes = [
            *["from behind"] * self.behind,
            *["surprised"] * self.surprised,
            *(held for held in HELPLESS if target.has(held)),
            *filter(None, [self.helpless]),
            *["metal armor"] * (self.metal and attack.has("elec")),
        ]
        if self.risked and (causes or self.risked == "dc"):
            raise Refusal(f"DC can't be risk rolled, only AC{f', and DC applies: {causes[0]}' if causes else ''}.")
        if self.size_bonus and who.body.rank <= target.body.rank:
            raise Refusal(f"The size bonus is only for facing something bigger, and {who.name} is {who.size}.")
        score = self.defence
        if score is None:
            score = _defence_score(scene, target, "dc" if causes else "ac")
        bonus = SIZE_BONUS if self.size_bonus else 0
        risked = Plan(target.name, "AC", score, bonuses=(Part("size", bonus),) * bool(bonus)) if self.risked else None
        return Guard("DC" if causes else "AC", score, bonus, causes[0] if causes else "", risked)


def _defence_score(scene: Play, target: Character, field: str) -> int:
    """A sheet with only one of the two uses it for both."""
    if target.ac is None and target.dc is None:
        setattr(target, field, scene.need(f"{target.name}'s {field}", f"What is {target.name}'s {field.upper()}?"))
    scores = (target.dc, target.ac) if field == "dc" else (target.ac, target.dc)
    return next(score for score in scores if score is not None)


@dataclass(frozen=True)
class Guard:
    """AC or DC."""

    name: str
    score: int
    bonus: int = 0
    cause: str = ""  # of its being DC
    risked: Plan | None = None

    @property
    def strength(self) -> int:
        return self.score + self.bonus

    def __str__(self) -> str:
        notes = [self.cause] * bool(self.cause) + [f"{self.score} and {self.bonus} for size"] * bool(self.bonus)
        return f"{self.name} {self.strength}{f' ({listed(notes)})' if notes else ''}"
