"""An attack before the dice: the weapon, what hardens it, and the defence that it must beat."""

from __future__ import annotations

from dataclasses import dataclass

from assistant.games.dragonhead.engine.arms import is_ranged, pick_attack, ready, style_of, wears_metal
from assistant.games.dragonhead.engine.risk import Part, Plan
from assistant.games.dragonhead.engine.tables import SIZE_BONUS
from assistant.games.dragonhead.moves.evasion import Evasion
from assistant.games.dragonhead.moves.rolls import Rolled, any_ability
from assistant.games.dragonhead.sheet import HELPLESS, Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    actors,
    circumstances,
    flag,
    listed,
    number,
    owned,
    person,
    targets,
    term,
    terms,
    text,
    theirs,
)
from assistant.games.kit.fields import only
from assistant.games.kit.released import released

FEET_PER_STEP = 3
THROWING_RANGE = 5
LONG_RANGE = 80  # from here up, a weapon is hard to use inside a sixteenth of its range
FROM_BEHIND = "from behind"
OFF_GUARD = ("surprised", "fleeing", "asleep", "restrained")  # these too defend with DC

AREAS = ("blast", "stream", "cone", "funnel", "curve", "pour", "cloud", "dome", "cube", "torus")


class Strike(Rolled):
    """An attack or a spell."""

    who: list[str] = actors("Who is attacking?")
    at: list[str] = targets()
    bystander: str | None = person()
    in_the_way: bool = flag("in_the_way")
    ways: list[str] = terms("strike")
    their_weapon: str | None = only("their", theirs(owned("weapon", also=["arms", "worn"])))
    weapon: str | None = owned("weapon", also=["spell", "arms"])
    weapons: list[str] = text("thing", many=True)
    type: str | None = term("damage_type")
    their_middle: bool = theirs(flag("middle"))
    their_effort: int = theirs(term("effort", default=0))
    their_ability: str | None = theirs(any_ability())
    again: bool = flag("again", "same_target")
    behind: bool = flag("behind")
    surprised: bool = flag("surprised")
    helpless: str | None = term("helpless")
    metal: bool = flag("metal_armor")
    size_bonus: bool = flag("size_bonus")
    risked: str | None = term("risked_defence")
    defence: int | None = number("defence", role="goal")
    distance: int | None = number("distance")
    feet: int | None = number("feet")
    far: bool = flag("long_range")
    cover: int = term("cover", default=0)
    two_hands: bool = flag("two_hands")
    burst: str | None = term("burst")
    spread: int = term("spread", default=0)
    legs: int = number("legs", default=2)
    dealt: int | None = number("damage_roll")
    times: int = number("times", default=1, role="amount")
    defends: str | None = term("evade")
    evasion: Evasion | None = None  # one that was called after the blow

    _upgrade = released(verb=lambda verb: {"ways": [verb] * bool(verb)})

    @property
    def verb(self) -> str | None:
        """The last one said decides: "throws a punch"."""
        return next((way for way in reversed(self.ways) if way != "any"), None)

    @property
    def steps_away(self) -> int | None:
        return self.distance if self.feet is None else -(-self.feet // FEET_PER_STEP)

    @property
    def evading(self) -> Evasion | None:
        said = Evasion(way=self.defends, effort=self.their_effort) if self.defends in ("dodge", "dive") else None
        return self.evasion or said

    def completed(self, scene: Play) -> Strike:
        if self.their_effort and not self.defends:
            scene.doubt()  # a target makes no roll to try hard on
        return self if self.in_the_way else self.copy(update={"bystander": None})

    def describe(self, title: str) -> str:
        weapon = f" with the {self.weapon}" if self.weapon else ""
        return (
            f"{title} by {listed(self.who or [])}{f' on {listed(self.at)}' if self.at else ''}{weapon}{self.manner()}"
        )

    def attack_of(self, scene: Play, who: Character) -> Attack:
        afar = self.far or self.burst or self.spread or (self.steps_away or 0) > 3
        shoots = afar and self.verb is None and any(map(is_ranged, who.attacks))
        attack = pick_attack(scene, who, self.weapon, "shoot" if shoots else self.verb)
        if attack.name in who.forgotten:
            hours = "an hour" if (attack.spell_level or 1) == 1 else f"{attack.spell_level} hours"
            raise Refusal(f"{who.name} has forgotten {attack.name}. It takes {hours} of study to get it back.")
        return ready(scene, who, attack)

    def throws(self, attack: Attack) -> bool:
        return self.verb == "throw" and style_of(attack) == "melee"

    def aim(self, scene: Play, who: Character, attack: Attack, target: Character | None) -> Plan:
        taken = circumstances.on(scene, target.name) if target and not attack.has(*AREAS) else {}
        cover = self.cover or (2 if "full cover" in taken else int("half cover" in taken))
        steps = [
            Part(f"{'full' if cover > 1 else 'partial'} cover", cover),
            Part(f"used for {self.type}", bool(self.type and attack.type and self.type != attack.type)),
            Part("not balanced for throwing", self.throws(attack) and not attack.has("bal")),
            Part("kicking in a grapple", "kick" in attack.name.lower() and who.has("grappled", "grappling")),
            self._range(who, attack),
        ]
        return self.plan(scene, who, attack.name, score=attack.hit or 0, steps=steps, attack=True)

    def _range(self, who: Character, attack: Attack) -> Part:
        steps, its = self.steps_away, f"{who.name}'s {attack.name}"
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
            *[FROM_BEHIND] * (self.behind or circumstances.holds(scene, target.name, "routed")),
            *["surprised"] * self.surprised,
            *(held for held in (*HELPLESS, *OFF_GUARD) if circumstances.holds(scene, target.name, held)),
            *filter(None, [self.helpless]),
            *["metal armor"] * (attack.has("elec") and (self.metal or wears_metal(target))),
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
    ac = None if target.ac is None else max(target.ac - target.burden, min(target.ac, target.dc or 1))
    scores = (target.dc, ac) if field == "dc" else (ac, target.dc)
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
