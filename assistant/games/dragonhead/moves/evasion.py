"""Dodges, dives and the edge of a blast: rolls that scale a blow before armor."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from assistant.games.dragonhead.engine.risk import Part, Plan, Roll, clash
from assistant.games.dragonhead.moves.rolls import Rolled, better, one_able
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import HELPLESS, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Why, listed, turns


class Share(NamedTuple):
    times: Fraction
    words: str


_NONE, _HALF, _FULL = Share(Fraction(0), "no"), Share(Fraction(1, 2), "half"), Share(Fraction(1), "full")
_DODGES: dict[int | str, Share] = {
    4: _NONE,
    3: Share(Fraction(1, 10), "a tenth of the"),
    2: Share(Fraction(1, 4), "a quarter of the"),
    1: _HALF,
    "H": _FULL,
    "F": Share(Fraction(2), "double"),
    "C": Share(Fraction(3), "triple"),
}
_EDGE: dict[int | str, Share] = {1: _NONE, "H": _HALF, "F": _FULL}


class Evasion(Rolled):
    """How someone gets out of the way."""

    way: str = "dodge"  # or "dive", "edge", or "save" for half
    ability: str | None = None
    defence: int | None = None  # what a save has to beat

    def __str__(self) -> str:
        return f"a {self.way}"

    def planned(self, scene: Play, who: Character, *, unaware: bool = False) -> Plan:
        if self.way in ("edge", "save"):
            return self.plan(scene, who, self.ability or "luck", save=True)
        one_able(scene, who.name)
        if self.way == "dive":
            ability = better(who, self.ability, "dexterity", "luck")
            return self.plan(scene, who, ability, bonuses=[Part(f"{who.size} size", who.body.hide)])
        if unaware or who.has(*HELPLESS):
            state = listed(held for held in HELPLESS if who.has(held)) or "caught unawares"
            raise Refusal(f"{who.name} is {state} and defends with DC, so there is no dodging.")
        return self.plan(scene, who, better(who, self.ability, "dexterity"))

    def attempt(self, scene: Play, who: Character, amount: int, *, unaware: bool = False) -> Evaded:
        roll = self.roll(scene, self.planned(scene, who, unaware=unaware))
        if self.way == "dodge":
            turns.act(scene, who.name, reaction=True)
            if scene.state.round and roll.successes:
                scene.state.dodges[who.name] = roll.successes
        share = _FULL if roll.plan.impossible else roll.row(_EDGE if self.way == "edge" else _DODGES)
        if self.way == "save":
            won = clash(scene.dice, roll.strength, self.defence) if self.defence else roll
            share = _HALF if won.successes else _FULL
        return Evaded(self.way, roll, share, amount)


class Evaded(NamedTuple):
    way: str
    roll: Roll
    share: Share
    before: int

    @property
    def amount(self) -> int:
        return int(self.before * self.share.times)

    def tell(self, scene: Play) -> None:
        roll, name, times = self.roll, self.roll.plan.name, self.share.times
        verbs = {
            "save": ("saves", "fails the save", ""),
            "edge": ("is at the edge",) * 3,
            "dive": ("dives behind cover", "dives too late", "dives the wrong way"),
            "dodge": ("dodges", "is too slow to dodge", "dodges right into it"),
        }
        verb = verbs[self.way][(times >= 1) + (times > 1)]
        working = f"{self.before} becomes {self.amount}, before armor." if times != 1 else ""
        topic = {"edge": "area-attacks", "save": "saving-throws", "dive": "cover", "dodge": "dodging"}[self.way]
        headline = f"{name} {verb}, for {self.share.words} damage."
        tell_roll(
            *(scene, roll, headline, working),
            speech=headline,
            why=[Why(f"That means {self.share.words} damage. {working}".strip(), topic)],
            graded=self.way != "save",
            kind="save" if roll.plan.save else "defend",
            result=f"{self.share.words} damage",
            dice=list(zip([20] * len(roll.signs) + list(roll.plan.risk), roll.signs + roll.risks, strict=False)),
        )


def after_dodge(scene: Play, who: Character, amount: int) -> int:
    """A dodge that succeeded covers every other blow of that round."""
    if not (won := scene.state.dodges.get(who.name)) or not amount or who.has(*HELPLESS):
        return amount
    share = _DODGES[min(won, 4)]
    scene.afterwards.append(lambda: scene.remind(f"{who.name} is still dodging, for {share.words} damage."))
    return int(amount * share.times)
