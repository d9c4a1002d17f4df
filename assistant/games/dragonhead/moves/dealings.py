"""Challenges against someone who may have no sheet, read from an action table."""

from __future__ import annotations

from typing import Any, ClassVar

from assistant.games.dragonhead.engine.risk import Part, Plan
from assistant.games.dragonhead.engine.tables import STEP, SUCCESS
from assistant.games.dragonhead.moves.contests import Contest
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.moves.rolls import Rolled, any_ability, one_able
from assistant.games.dragonhead.narration.rolls import tell_challenge, tell_roll
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Why, amount, number, target, theirs
from assistant.games.kit.wording import capitalised, joined


class Dealing(Deed):
    """Against someone who may have no sheet, and then has only the score that the DM states."""

    RESISTED: ClassVar[str] = "wisdom"
    STRANGER: ClassVar[str] = "the mark"

    whom: str | None = target()
    their_ability: str | None = theirs(any_ability())
    score: int | None = theirs(amount(role="value"))
    defence: int | None = number("defence", role="value")
    goal: int | None = amount(role="goal")

    @property
    def mark(self) -> str:
        return self.whom or self.STRANGER

    def resisting(self, scene: Play, *steps: Part) -> Plan:
        score = self.score or self.defence or self.goal
        if self.whom:
            other = one_able(scene, self.whom, save=True)
            return Rolled().plan(scene, other, self.RESISTED, score=score, steps=steps)
        score = score or scene.need("score", f"What is {self.mark}'s {self.RESISTED} score?")
        return Plan(self.mark, self.RESISTED, score, steps=tuple(step for step in steps if step.size))

    def offence(self, scene: Play) -> Plan:
        if len(self.who) > 1:
            raise Refusal("One at a time for that. Say who does it.")
        return self.planned(scene, next(self.doers(scene)))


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
