"""Plain dice, in any game."""

from __future__ import annotations

from typing import Any

from assistant.dice import wording
from assistant.dice.odds import Odds
from assistant.games.kit import (
    Notation,
    Refusal,
    Request,
    Scene,
    Why,
    actor,
    amount,
    dice,
    listed,
    move,
    number,
    percent,
    tally,
    term,
)
from assistant.games.kit.released import one_or_more, released

MAX_ROLLS = 20


class PlainRoll(Request):
    who: str | None = actor(optional=True)
    times: int = number("times", default=1)
    factor: int = number("multiplied", default=1)
    bonus: int = tally(role="bonus")
    comparing: str = term("comparing", default="at least")
    goal: int | None = amount(role="goal")
    dice: list[str] = dice("", "Which dice? Say something like 2d6+1.", many=True)

    _upgrade_goal = released(goal=lambda goal: {"goal": goal[1] if isinstance(goal, list | tuple) else goal})
    _upgrade_dice = one_or_more("dice")

    @property
    def rolls(self) -> list[str]:
        if not 1 <= self.times * len(self.dice) <= MAX_ROLLS:
            raise Refusal(f"I make from 1 to {MAX_ROLLS} separate rolls at a time.")
        rolls = [f"{text}{self.bonus:+d}" if self.bonus else text for text in self.dice]
        return [f"({text})*{self.factor}" if self.factor != 1 else text for text in rolls] * self.times

    def describe(self, title: str) -> str:
        return f"roll {listed(self.rolls)}"


@move("roll", "a plain roll", verbs=["roll"], tolerates=["stranger"], says="roll 3d6+2", by="anyone")
def roll_dice(scene: Scene[Any, Any], request: PlainRoll) -> None:
    parsed = [roll for text in request.rolls for roll in Notation.parse(text).rolls]
    if len(parsed) > MAX_ROLLS:
        raise Refusal(f"I make from 1 to {MAX_ROLLS} separate rolls at a time.")
    Notation.parse("+".join(f"{len(notation.sizes) or 1}d6" for notation in parsed))  # the limit is on them all
    for notation in parsed:
        total, faces = scene.dice.total(notation.text, "plain")
        working = wording.working(notation, notation.play(faces))
        lead = f"{request.who} rolls" if request.who else scene.vary("That's", "It comes to", "The dice say")
        scene.tell(
            {"kind": "roll", "who": request.who, "total": total},
            f"{lead} {total}." if faces != [total] else f"{total} on the d{notation.sizes[0]}.",
            working if faces != [total] else "",
            speech=f"{total}." if len(parsed) > 1 else "",
            why=[Why(f"{working} That makes {total}.")],
        )


@roll_dice.odds
def dice_odds(scene: Scene[Any, Any], request: PlainRoll) -> None:
    notation = Notation.parse(request.rolls[0])
    odds = Odds.of(notation)
    goal = scene.need("goal", "The odds of reaching what number?") if request.goal is None else request.goal
    how, step = {"over": ("at least", 1), "under": ("at most", -1)}.get(request.comparing, (request.comparing, 0))
    goal += step
    chance = odds.chance(how, goal)
    average = f"The average is {odds.mean:.1f}; it misses {percent(1 - chance)} of the time."
    scene.tell_odds(f"of {how} {goal} on {notation}", chance, detail=average, target=goal)
