"""What every request for a risk roll has in common: its options, who may make it, and what it costs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from assistant.games.kit.old import Refusal, Request, Stated, flag, listed, reads, stated, tally, term

from .adventuring import pools
from .reading import Bonus, ours, read_bonuses, read_risk
from .risk import Part, Plan, Roll, throw
from .sheet import Character
from .state import Play
from .tables import GLARE, RUNGS

_LIGHTS = {"dark": "darkness", "dim": "dim light", "normal": "lamplight", "daylight": "daylight"}


class Rolled(Request):
    """Subclass it, add `who`, and call `plan` and then `roll`."""

    difficulty: str | None = ours(term("difficulty"))
    steps: int = ours(tally("harder"))
    modifier: int = ours(tally("modifier"))
    bonuses: list[Bonus] = ours(reads(read_bonuses, "class", "skill", "bonus_word", "claim", "half", default=[]))
    effort: int = ours(term("effort", default=0), always=True)
    risk: list[int] = ours(reads(read_risk, "risk", "risking", default=[]))
    light: str | None = term("light")
    sense: str | None = ours(term("sense"))
    running: bool = ours(flag("running"))
    middle: bool = ours(flag("middle"), always=True)
    mojo: int = ours(reads(pools.read_rise, "rise", "coins_of_mojo", "mojo_bonus", default=0))  # spent to rise above
    patron: str | None = ours(reads(pools.read_patron, "dm"))  # whose mojo, if not the roller's
    rolled: Stated = ours(stated())
    mojo_paid: int = 0  # of it, before a replay
    fudged: list[str] = []  # whose dice, once for each reroll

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
            Part("running", self.running),
            self._seeing(who, attack),
            *steps,
        ]
        every_bonus = [*self._training(scene, who), Part("modifier", self.modifier), *bonuses]
        left_out = self.patron != who.name and self.patron in self.people("actor")
        every_bonus.append(pools.rise(scene, who.name, 0 if left_out else self.mojo))
        return Plan(
            who.name,
            tested,
            ability_score(scene, who, tested) if score is None else score,
            save=save,
            start=RUNGS[self.difficulty or usual],
            steps=tuple(Part(step.label, int(step.size)) for step in every_step if step.size),
            bonuses=tuple(bonus for bonus in every_bonus if bonus.size),
            effort=0 if self.middle else self.effort,
            risk=tuple(self.risk or [6]),
            middle=self.middle,
        )

    def roll(self, scene: Play, plan: Plan) -> Roll:
        """Throws the dice, and then takes the wear for trying hard."""
        if self.rolled and len(self.people("actor")) > 1:
            raise Refusal("Read out one character's dice at a time.")
        pools.pay_for_rise(scene, plan, self.patron, self.mojo_paid)
        roll = throw(scene.dice, plan, self.rolled)
        if not (plan.effort and roll.signs and scene.knows(plan.name)):
            return roll
        who = scene.sheet(plan.name)
        wear = plan.effort * who.body.exhaustion
        who.wear += wear
        who.settle()
        return replace(roll, wear=wear)

    def _seeing(self, who: Character, attack: bool) -> Part:
        if who.has("blind") or self.sense == "blind":
            by_sight = attack or self.light is not None or self.sense in ("sight", "blind")
            return Part("blind", -1 if self.sense == "other" else by_sight)
        light = self.light or ""
        return Part(_LIGHTS.get(light, ""), GLARE[who.vision].get(light, 0))

    def _training(self, scene: Play, who: Character) -> list[Part]:
        """The best class and the best skill of those allowed."""
        known = {"class": who.classes, "skill": who.skills}
        best: dict[str, Part] = {}
        for bonus in self.bonuses:
            fitting = {
                name: (kind, level)
                for kind, levels in known.items()
                for name, level in levels.items()
                if (name == bonus.name if bonus.name else kind == bonus.kind)
            }
            if not fitting and len(self.people("actor")) > 1:
                continue
            if not fitting:
                held = listed([*who.classes, *who.skills]) or "none"
                raise Refusal(f"{who.name} has no {bonus.name or bonus.kind} bonus. Classes and skills: {held}.")
            name = scene.pick(f"{who.name}'s {bonus.kind}", f"Which of {who.name}'s", {name: name for name in fitting})
            kind, level = fitting[name]
            part = Part(f"half {name}", int(level / 2)) if bonus.half else Part(name, level)
            best[kind] = max(best.get(kind, part), part, key=lambda option: option.size)
        return list(best.values())


def must_be_foe(who: Character) -> None:
    if who.side == "party":
        raise Refusal(f"Only the DM's creatures may take the middle. {who.name} has to roll.")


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
