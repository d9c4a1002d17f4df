"""From a sheet and the options said, to the dice that are rolled, what they cost and what they show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, get_args

from assistant.games.agama.engine.effort import Blow, Effort, difficulty_name
from assistant.games.agama.engine.tables import PACE_DICE
from assistant.games.agama.engine.tree import TREE, Pool, Success
from assistant.games.agama.sheet import Ability, Character
from assistant.games.agama.state import Play
from assistant.games.kit import Refusal, choose, circumstances
from assistant.games.kit.nouns import fitting

ABILITIES = get_args(Ability)
ATTRIBUTES = (*ABILITIES, "agility", "attack", "mass")
BLIND_DICE = -3
MAX_STRENGTH = 30
AVERAGE = Pool(2, 6)  # a house rule, for a foe whose sheet is silent
_WHOLE_TOPICS = {"zeal": "zeal-and-angst", "angst": "zeal-and-angst"}


class Modifier(NamedTuple):
    label: str
    amount: int
    topic: str


@dataclass(frozen=True)
class Plan:
    """A check that is ready to roll."""

    sheet: Character
    tested: str
    attribute: str  # whose dice they are: muscle for mass, or a feat's calling
    base: Pool
    modifiers: list[Modifier]
    pool: Pool
    effort: Effort
    assumed: bool = False  # the sheet has no dice for it

    @property
    def mass(self) -> int:
        return self.sheet.mass if self.tested == "mass" else 0

    @property
    def snap(self) -> int:
        return self.sheet.snap + self.effort.haste

    def reading(self, count: int) -> Plan:
        """With only the first faces that were read out, where the rest belong to a second roll."""
        return replace(self, effort=self.effort.copy(update={"rolled": self.effort.rolled[:count]}))


@dataclass(frozen=True)
class Roll:
    plan: Plan
    faces: list[int]
    strength: int
    costs: list[str] = field(default_factory=list)

    @property
    def sheet(self) -> Character:
        return self.plan.sheet

    @property
    def success(self) -> Success:
        return Success.of(self.strength)

    @property
    def dice(self) -> list[tuple[int, int]]:
        return list(zip(self.plan.pool.dice, self.faces, strict=False))

    @property
    def dropped(self) -> list[int]:
        """The places of the dice that did not count."""
        best, top = max(self.faces, default=0), self.plan.pool.sides
        return [i for i, face in enumerate(self.faces) if face != top and i != self.faces.index(best)]

    def ruling(self, kind: str, **more: Any) -> dict[str, Any]:
        return {
            "kind": kind,
            "who": self.sheet.name,
            "tested": self.plan.tested,
            "pool": str(self.plan.pool),
            "strength": self.strength + self.plan.mass,
            "outcome": self.success.label,
            **more,
        }


def plan_check(
    scene: Play,
    sheet: Character,
    tested: str,
    effort: Effort,
    extra: Sequence[Modifier] = (),
    own: str | None = None,
) -> Plan:
    """Work out the dice, from the sheet's or the `own` that the DM stated. Nothing is rolled, so odds use this too."""
    if not sheet.alive:
        raise Refusal(f"{sheet.name} is dead. If that is wrong, say '{sheet.name} is no longer dead'.")
    tested = tested if tested in ATTRIBUTES else choose(scene, tested, sheet.callings) or tested
    attribute, modifiers = "muscle" if tested == "mass" else tested, list(extra)
    if feat := None if tested in ATTRIBUTES or sheet.pool(tested) else sheet.feat(tested):
        tested, attribute = feat.name, feat.calling or "attack"
        modifiers.insert(0, Modifier(feat.name, feat.difficulty, "feats"))
    elif not (own or tested in (*ATTRIBUTES, *sheet.vocations, *(weapon.calling for weapon in sheet.attacks))):
        attribute = _stand_in(scene, sheet, tested, effort)
    assumed = not (own or sheet.pool(attribute)) and sheet.side == "foes"
    base = (
        _on_tree(own) if own else AVERAGE if assumed else sheet.pool(attribute) or _asked_for(scene, sheet, attribute)
    )
    modifiers += [*_said_modifiers(scene, sheet, effort), *_standing_modifiers(scene, sheet, effort)]
    modifiers = [modifier for modifier in modifiers if modifier.amount]
    branches = sum(modifier.amount for modifier in modifiers)
    if effort.haste and TREE.index(base) + branches < 0:
        raise Refusal(f"{sheet.name} can't trade that many dice for snap: the tree stops at 0d0.")
    pool = base.climb(branches)
    if effort.safe:
        if not pool.can_play_safe:
            raise Refusal(f"Playing it safe needs a single die, d6 or bigger, and {sheet.name} would roll {pool}.")
        pool = pool.climb(-1)
        modifiers.append(Modifier("playing it safe", -1, "playing-it-safe"))
    if effort.same_pool:
        pool = Pool.parse(effort.same_pool.get(sheet.name, str(pool)))
    return Plan(sheet, tested, attribute, base, modifiers, pool, effort, assumed)


def _stand_in(scene: Play, sheet: Character, tested: str, effort: Effort) -> str:
    """For a feat that is not on the sheet. Once the DM has set its difficulty, it plays off their one calling."""
    if misspelt := fitting(tested, [*ABILITIES, "agility", *sheet.vocations]):
        return misspelt[0]
    vocabulary, casting = scene.game.vocabulary, isinstance(effort, Blow) and effort.casting
    graded = effort.modifier < 0 or (effort.difficulty and tested in vocabulary.values("feat"))
    if len(sheet.vocations) == 1 and (graded or casting) and tested not in vocabulary.values("calling"):
        return sheet.vocations[0]
    question = f"{sheet.name} has no {tested} on the sheet. Which ability should I roll for it?"
    return str(scene.need(f"stand-in:{tested}", question, "ability"))


def _on_tree(dice: str) -> Pool:
    try:
        return Pool.parse(dice)
    except ValueError as error:
        raise Refusal(f"{error}.") from None


def write_pool(scene: Play, sheet: Character, attribute: str, dice: str) -> Pool:
    group = "abilities." if attribute in ABILITIES else "" if attribute in ATTRIBUTES else "callings."
    pool = _on_tree(dice)
    scene.replace(sheet.edited({group + attribute: str(pool)}))
    return pool


def _asked_for(scene: Play, sheet: Character, attribute: str) -> Pool:
    question = f"What does {sheet.name} roll for {attribute}? I'll put it on the sheet; {AVERAGE} is average."
    return write_pool(scene, sheet, attribute, scene.need(f"{sheet.name}:{attribute}", question, "dice"))


def _vantages(scene: Play, sheet: Character, effort: Effort) -> list[str]:
    """Those named that they have. In a group, the others go without."""
    names = [choose(scene, name, sheet.vantages) or name for name in effort.vantages]
    lacking = [name for name in names if name not in sheet.vantages and not sheet.feat(name)]
    if lacking and len(effort.people("actor")) < 2 and not effort.modifier:
        raise Refusal(f"{sheet.name} has no {lacking[0]} vantage. Give the bonus in dice instead, such as 'at +1d'.")
    return [name for name in dict.fromkeys(names) if name in sheet.vantages]


def _said_modifiers(scene: Play, sheet: Character, effort: Effort) -> list[Modifier]:
    edge = 0 if effort.vantages or effort.modifier else effort.edge
    unstated = effort.quality and not effort.modifier and not isinstance(effort, Blow)
    return [
        Modifier(difficulty_name(effort.difficulty), effort.difficulty, "hard-and-easy"),
        Modifier("bonus" if effort.modifier > 0 else "penalty", effort.modifier, "hard-and-easy"),
        Modifier("advantage" if edge > 0 else "disadvantage", edge, "vantages"),
        *(Modifier(name, sheet.vantages[name], "vantages") for name in _vantages(scene, sheet, effort)),
        Modifier(
            "quality", scene.need("quality", "How many dice is the quality worth?") if unstated else 0, "equipment"
        ),
        Modifier("trying hard", sheet.try_bonus if effort.trying else 0, "trying-hard"),
        Modifier("rising above", effort.mojo_dice, "mojo"),
        Modifier("traded for snap", -effort.haste, "snap"),
    ]


def pace_of(scene: Play, sheet: Character, effort: Effort) -> str:
    """As said, or as they have been going."""
    return effort.pace or next(
        (pace for pace in reversed(PACE_DICE) if circumstances.holds(scene, sheet.name, pace)), ""
    )


def _standing_modifiers(scene: Play, sheet: Character, effort: Effort) -> list[Modifier]:
    pace = pace_of(scene, sheet, effort)
    return [
        Modifier(pace, PACE_DICE.get(pace, 0), "running"),
        *(Modifier(name, dice, _WHOLE_TOPICS.get(name, name)) for name, dice in sheet.whole_modifiers().items()),
        Modifier("blind", BLIND_DICE if sheet.has("blind") else 0, "blinding"),
    ]


def roll(scene: Play, plan: Plan, purpose: str) -> Roll:
    """Pay for the check, and roll it unless the DM read out its dice or its strength."""
    sheet, effort, costs = plan.sheet, plan.effort, []
    if effort.trying and not sheet.try_bonus:
        scene.afterwards.append(partial(_no_try_bonus, scene, sheet))
    elif effort.trying:
        costs.append(f"Trying hard cost {drain_pow(sheet, 1, 'try hard')}.")
    if effort.mojo < 0 or effort.haste < 0:
        raise Refusal("Mojo spent and dice traded can't be less than nothing.")
    if coins := effort.mojo_dice + effort.rerolled.count(sheet.name):
        costs.append(f"Spent {pay_mojo(scene, sheet, coins)}.")
    if effort.called is not None and not effort.rolled:
        if not 1 <= effort.called <= MAX_STRENGTH:
            raise Refusal(f"A strength runs from 1 to {MAX_STRENGTH}, so {effort.called} can't be right.")
        return Roll(plan, [], effort.called, costs)
    faces = scene.dice.pool(plan.pool.dice, purpose, effort.rolled)
    return Roll(plan, faces, plan.pool.strength(faces), costs)


def _no_try_bonus(scene: Play, sheet: Character) -> None:
    text = f"{sheet.name} has no try bonus, so trying hard adds nothing and costs no pow."
    scene.remind(text, private=sheet.side == "foes")


def require_awake(sheet: Character) -> None:
    if sheet.has("unconscious") and sheet.alive:
        raise Refusal(f"{sheet.name} is unconscious. Say '{sheet.name} recovers' or '{sheet.name} wakes up' first.")


def awake(scene: Play, names: Sequence[str]) -> list[str]:
    """A group goes on without those who are down. If all are, it is refused."""
    able = [name for name in names if not circumstances.holds(scene, name, "unconscious", "dead")]
    if not able:
        require_awake(scene.sheet(names[0]))
    return able or list(names)


def drain_pow(sheet: Character, points: int, to: str) -> str:
    """Spend pow points or refuse, and say what is left."""
    if not sheet.pp:
        raise Refusal(f"{sheet.name} has no pow points on the sheet, so can't {to}. Say '{sheet.name} has 3 pp'.")
    if points > sheet.pow_left:
        left = f"only {sheet.pow_left}" if sheet.pow_left else "no"
        raise Refusal(f"{sheet.name} has {left} pow left, so can't {to}. Food and sleep bring it back.")
    sheet.pp_spent += points
    return f"{points} pow: {sheet.pow_left} of {sheet.pp} left"


def purse(scene: Play, sheet: Character) -> Character:
    """The sheet that holds this character's player's mojo."""
    if sheet.mojo or not sheet.player:
        return sheet
    return next((other for other in scene.sheets(dead=True) if other.player == sheet.player and other.mojo), sheet)


def pay_mojo(scene: Play, sheet: Character, coins: int) -> str:
    holder = purse(scene, sheet)
    if coins > holder.mojo:
        raise Refusal(f"That comes to {coins} mojo, and {holder.name} has {holder.mojo or 'none'} to pay with.")
    holder.mojo -= coins
    return f"{coins} mojo: {holder.mojo} left"
