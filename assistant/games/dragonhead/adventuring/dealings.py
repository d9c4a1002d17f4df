"""Challenges against someone who may have no sheet, read from an action table."""

from __future__ import annotations

from typing import Any, ClassVar

from assistant.games.kit.old import Refusal, Said, Why, reads
from assistant.games.kit.wording import capitalised, joined

from ..contests import Contest
from ..narration import tell_challenge, tell_roll
from ..reading import read_ability
from ..risk import Part, Plan
from ..rolling import Rolled, one_able
from ..state import Play
from ..tables import STEP, SUCCESS
from .athletics import read_known_target
from .deeds import Deed, strength


def _read_own_ability(said: Said, scene: Play) -> str | None:
    return read_ability(said, scene) if said.find("check_word", "save_word") and not said.find("score") else None


class Dealing(Deed):
    """Against someone who may have no sheet, and then has only the score that the DM states."""

    RESISTED: ClassVar[str] = "wisdom"
    STRANGER: ClassVar[str] = "the mark"

    ability: str | None = reads(_read_own_ability, "ability")
    whom: str | None = reads(read_known_target, role="target")
    score: int | None = strength("score", "their_score")

    @property
    def plain(self) -> bool:
        return bool(self.named_roll and self.ability) and self.ability != self.TESTED

    @property
    def mark(self) -> str:
        return self.whom or self.STRANGER

    def resisting(self, scene: Play, *steps: Part) -> Plan:
        if self.whom:
            other = one_able(scene, self.whom, save=True)
            return Rolled().plan(scene, other, self.RESISTED, score=self.score, steps=steps)
        score = self.score or scene.need("score", f"What is {self.mark}'s {self.RESISTED} score?")
        return Plan(self.mark, self.RESISTED, score, steps=tuple(step for step in steps if step.size))

    def offence(self, scene: Play) -> Plan:
        if len(self.who) > 1:
            raise Refusal("One at a time for that. Say who does it.")
        return self.planned(scene, next(self.doers(scene)))

    def is_plain_check(self, scene: Play) -> bool:
        """And if it is, rolls it."""
        bare = self.plain or bool(self.named_roll and not self.whom and self.score is None)
        for who in self.doers(scene) if bare else ():
            save = self.named_roll == "save"
            tell_roll(scene, self.roll(scene, self.plan(scene, who, self.tested(who), save=save)))
        return bare


def reading(result: Contest) -> int:
    """The strength whose row a challenge reads: a failed check reads its own, and a defeat reads a half fail."""
    own, won = result.roll.strength, result.result.successes
    return own if own < SUCCESS else SUCCESS + STEP * (won - 1)


def tell_table(scene: Play, tried: Contest, text: str, topic: str, detail: str = "", **ruling: Any) -> None:
    rule = "It takes 13 or more, and then a win. Less reads its own fail row, and a defeat reads a half fail."
    why = [Why(rule, topic)]
    if tried.roll.strength >= SUCCESS or tried.opponent is None:
        tell_challenge(scene, *tried, capitalised(text), detail, why=why, **ruling)
        return
    other = tried.opponent
    detail = joined(f"Under 13 fails, whatever the {other.plan.tested} against it ({other.strength}).", detail)
    keys: dict[str, Any] = {"kind": "contest", "against": other.plan.name if scene.knows(other.plan.name) else None}
    tell_roll(scene, tried.roll, capitalised(text), detail, why=why, **keys | ruling, target=other.strength)
