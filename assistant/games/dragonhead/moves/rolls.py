"""What every request for a risk roll has in common: its options, who may make it, and what it costs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, TypeVar

import pydantic

from assistant.games.dragonhead.engine.harm import must_be_foe
from assistant.games.dragonhead.engine.risk import Part, Plan, Roll, throw
from assistant.games.dragonhead.engine.tables import GLARE, RISK_DICE, RUNGS
from assistant.games.dragonhead.moves import pools
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Bystander,
    Notation,
    Refusal,
    Request,
    Stated,
    circumstances,
    dice,
    flag,
    groups,
    listed,
    number,
    signed,
    stated,
    tally,
    term,
    terms,
    turns,
)
from assistant.games.kit.fields import only
from assistant.games.kit.released import released
from assistant.games.kit.timers import untimed

R = TypeVar("R", bound="Rolled")

_LIGHTS = {"dark": "darkness", "dim": "dim light", "normal": "lamplight", "daylight": "daylight"}


SCENERY = ("difficulty", "harder", "light", "running", "cover", "distance", "feet", "surprised", "evenly")


class Bonus(Request):
    """A class or skill that the DM allowed."""

    kind: str = term("training", default="")  # "class" or "skill", for one that was not named
    names: list[str] = terms("class", "skill")
    half: bool = flag("half")
    tested: list[str] = only("tested", terms("class", "skill"))  # "a stealth check" is no claim to have the skill
    wielded: list[str] = only("thing", terms("class", "skill"))  # and "her sword" is none to the swords skill

    _upgrade = released(name=lambda name: {"names": [name] * bool(name)})

    @property
    def name(self) -> str:
        return self.names[0].lower() if self.names else ""


class Rolled(Request):
    """Subclass it, add `who`, and call `plan` and then `roll`."""

    ACTS: ClassVar[bool] = True  # the roll is something that they do, unless it is a save

    difficulty: str | None = term("difficulty")
    steps: int = tally("harder")
    mojo: int = number("coins_of_mojo", default=0)  # spent to rise above
    rises: bool = flag("rise", "mojo_bonus")
    modifier: int = tally("modifier", role="bonus")
    bonuses: list[Bonus] = groups(Bonus, "class", "skill", "training")
    effort: int = term("effort", default=0)
    gamble: str | None = term("risk")
    risk: list[str] = dice(many=True, role="option")
    light: str | None = term("light")
    sense: str | None = term("sense")
    running: bool = flag("running")
    middle: bool = flag("middle")
    rolled: Stated = stated()
    patron: str | None = None  # whose mojo, if not the roller's
    mojo_paid: int = 0  # of it, before a replay
    fudged: list[str] = []  # whose dice, once for each reroll

    @pydantic.validator("risk", pre=True, each_item=True)
    def _sides_as_released(cls, die: int | str) -> str:
        return f"1d{die}" if isinstance(die, int) else die

    @property
    def risen(self) -> int:
        return self.mojo or int(self.rises)

    def risk_dice(self) -> tuple[int, ...]:
        """A d20 among them only names the sign die."""
        sizes = [sides for notation in self.risk for sides in Notation.parse(notation).sizes if sides != 20]
        if wrong := [f"d{sides}" for sides in sizes if sides not in RISK_DICE]:
            raise Refusal(f"A {wrong[0]} can't be a risk die. Pick from {listed(f'd{sides}' for sides in RISK_DICE)}.")
        if len(set(sizes)) < len(sizes):
            raise Refusal("Each size of risk die can be rolled only once. Try different ones, like a d8 and a d10.")
        named = {"reaper": RISK_DICE, "slacker": (4,)}.get(self.gamble or "", ())
        return tuple(sorted({*named, *sizes})) or (6,)

    def plainly(self: R) -> R:
        """Without what was one roller's own."""
        return self.copy(update={"effort": 0, "bonuses": [], "modifier": 0, "mojo": 0, "rises": False})

    def manner(self) -> str:
        """To follow the name of the roll in a confirmation."""
        effort = ("", "trying harder", "trying hardest")[self.effort]
        return "".join(f", {words}" for words in (effort, self.modifier and f"at {signed(self.modifier)}") if words)

    def plan(
        self,
        scene: Play,
        who: Character,
        tested: str,
        *,
        score: int | None = None,
        save: bool = False,
        usual: str = "normal",
        steps: Iterable[Part] = (),
        bonuses: Iterable[Part] = (),
        attack: bool = False,
    ) -> Plan:
        """`usual` is the difficulty when the DM names none. Give `score` for what is not an ability."""
        if save and self.effort:
            raise Refusal("Nobody can try hard on a saving throw: it happens to you. Ask again without the effort.")
        if self.middle:
            must_be_foe(who)
        physical = attack or (tested in ("muscle", "dexterity") and not save)
        every_step = [
            Part("the DM's call", self.steps),
            Part("prone", physical and who.has("prone")),
            Part("running", self.running or (not save and "running" in circumstances.on(scene, who.name))),
            self._seeing(scene, who, attack, by_eye=attack or (tested in ("dexterity", "wisdom") and not save)),
            *steps,
        ]
        every_bonus = [*self._training(scene, who), Part("modifier", self.modifier), *bonuses]
        left_out = self.patron != who.name and self.patron in self.people("actor")
        every_bonus.append(pools.rise(scene, who.name, 0 if left_out else self.risen))
        return Plan(
            who.name,
            tested,
            ability_score(scene, who, tested) if score is None else score,
            save=save,
            start=RUNGS[self.difficulty or usual],
            steps=tuple(Part(step.label, int(step.size)) for step in every_step if step.size),
            bonuses=tuple(bonus for bonus in every_bonus if bonus.size),
            effort=0 if self.middle else self.effort,
            risk=self.risk_dice(),
            middle=self.middle,
        )

    def roll(self, scene: Play, plan: Plan) -> Roll:
        """Throws the dice, and then takes the wear for trying hard."""
        if self.rolled and len(self.people("actor")) > 1:
            raise Refusal("Read out one character's dice at a time.")
        pools.pay_for_rise(scene, plan, self.patron, self.mojo_paid)
        roll = throw(scene.dice, plan, self.rolled)
        if not (plan.save or scene.state.round) and "running" in circumstances.on(scene, plan.name):
            circumstances.end(scene, plan.name, "running")  # with no rounds counted, it lasts for one roll
        if self.ACTS and not plan.save and plan.name in self.people("actor"):
            shake_off_stun(scene, plan.name)
        if not (plan.effort and roll.signs and scene.knows(plan.name)):
            return roll
        who = scene.sheet(plan.name)
        wear = plan.effort * who.body.exhaustion
        who.wear += wear
        who.settle()
        return replace(roll, wear=wear)

    def _seeing(self, scene: Play, who: Character, attack: bool, *, by_eye: bool) -> Part:
        if who.has("blind") or self.sense == "blind":
            by_sight = attack or self.light is not None or self.sense in ("sight", "blind")
            return Part("blind", -1 if self.sense == "other" else by_sight)
        established = circumstances.setting(scene).get("light", "") if by_eye and self.sense != "other" else ""
        light = self.light or established
        return Part(_LIGHTS.get(light, ""), GLARE[who.vision].get(light, 0))

    def _training(self, scene: Play, who: Character) -> list[Part]:
        """The best class and the best skill of those allowed."""
        known = {"class": who.classes, "skill": who.skills}
        best: dict[str, Part] = {}
        for bonus in (bonus for bonus in self.bonuses if not bonus.wielded):
            fitting = {
                name: (kind, level)
                for kind, levels in known.items()
                for name, level in levels.items()
                if (name == bonus.name if bonus.name else kind == bonus.kind)
            }
            if not fitting and (len(self.people("actor")) > 1 or bonus.tested):
                continue
            if not fitting:
                held = listed([*who.classes, *who.skills]) or "none"
                raise Refusal(f"{who.name} has no {bonus.name or bonus.kind} bonus. Classes and skills: {held}.")
            name = scene.pick(f"{who.name}'s {bonus.kind}", f"Which of {who.name}'s", {name: name for name in fitting})
            kind, level = fitting[name]
            part = Part(f"half {name}", int(level / 2)) if bonus.half else Part(name, level)
            best[kind] = max(best.get(kind, part), part, key=lambda option: option.size)
        return list(best.values())


def ability_score(scene: Play, who: Character, ability: str) -> int:
    """Asked for, and written down, if the sheet lacks it."""
    if ability not in who.abilities:
        who.abilities[ability] = scene.need(f"{who.name}'s {ability}", f"What is {who.name}'s {ability} score?")
    return who.abilities[ability]


def better(who: Character, named: str | None, *abilities: str) -> str:
    """Where the rules offer a choice: the ability that the DM named, else the higher."""
    if named and named not in abilities:
        raise Refusal(f"That is rolled on {listed(abilities, 'or')}, not {named}.")
    return named or max(abilities, key=lambda ability: who.abilities.get(ability, -1))


def able(scene: Play, names: Sequence[str], *, save: bool = False) -> Iterator[Character]:
    """Those who can act, or with `save`, those who live. The others are refused alone, and skipped in a group."""
    sheets = [scene.sheet(name) for name in names]
    unable = {
        who.name: "unconscious" if who.alive else "dead" for who in sheets if not (who.alive if save else who.awake)
    }
    excuses = listed(f"{name} is {state}" for name, state in unable.items())
    if len(unable) == len(sheets):
        raise Refusal(f"{excuses}{', and can only save or rest' if 'unconscious' in unable.values() else ''}.")
    yield from (who for who in sheets if who.name not in unable)
    if unable:
        scene.remind(f"{excuses}, so I skipped them.")


def one_able(scene: Play, name: str, *, save: bool = False) -> Character:
    return next(able(scene, [name], save=save))


def any_ability(question: str = "", *, default: str | None = None) -> Any:
    """A field for the ability that was named, or the one that a skill such as stealth falls under."""
    return term("ability", question, default=default, also=["knack"])


def tested_ability(default: str | None = None) -> Any:
    """The same, only where it was called as the roll: poison damage is no constitution save."""
    return only("tested", any_ability(default=default))


def stand_in(bystander: Bystander, ability: str) -> Character:
    return Character(name=bystander.label, side="foes", abilities={ability: bystander.score})


def or_party(scene: Play, names: list[str]) -> list[str]:
    """For what the party does together, when nobody was named in this turn."""
    if not (names := names or scene.actors or [who.name for who in scene.sheets("party")]):
        raise Refusal("There is nobody in the party yet. Add someone first.")
    return names


def shake_off_stun(scene: Play, *names: str) -> None:
    """With no rounds counted, a stun ends with their next action, unless the DM gave it a length."""

    def tell(name: str) -> None:
        if not circumstances.holds(scene, name, "stunned", "unconscious", "dead"):  # as the action may leave them
            scene.remind(circumstances.no_longer([name], "stunned"))

    for name in names:
        if not scene.state.round and "stunned" in scene.conditions_of(name) and name in untimed(scene, "stunned"):
            circumstances.end(scene, name, "stunned")
            scene.afterwards.append(partial(tell, name))


def lose_turn(scene: Play, name: str) -> None:
    """For an action that their state calls for, and that needs no warning."""
    if scene.state.round and scene.game.order.turns_left(scene, name) > 0:
        turns.end_turn(scene, name)
