"""Plain dice, in any game."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.dice import wording
from assistant.dice.odds import Odds
from assistant.games.kit.old import Notation, Refusal, Request, Said, Scene, Why, actor, listed, move, percent, reads

MAX_ROLLS = 20


def _read_dice(said: Said, _: Any) -> list[str] | None:
    found = [mention for mention in said.find("dice") if said.in_core(mention)] or said.find("dice")
    rolls = [str(mention.value) for mention in said.use(*found)]
    repeats = next((m for m in said.unused("number") if said.after(m) == ["times"]), None)
    times = said.use(repeats)[0].value if repeats else 2 if any(word.low == "twice" for word in said.words) else 1
    if not 1 <= len(rolls) * times <= MAX_ROLLS and rolls:
        raise Refusal(f"I make from 1 to {MAX_ROLLS} separate rolls at a time.")
    return rolls * times or None


def _read_goal(said: Said, _: Any) -> tuple[str, int] | None:
    """For the odds: "at least 15", "12 or less"."""
    if not (said.find("odds") and (numbers := said.unused("number"))):
        return None
    goal = said.use(numbers[0])[0]
    near = {*said.before(goal, 3), *said.after(goal, 2)}
    if near & {"most"} or ("or" in near and near & {"less", "lower", "under", "fewer", "below"}):
        return "at most", goal.value
    if near & {"least"} or ("or" in near and near & {"more", "higher", "over", "better", "above"}):
        return "at least", goal.value
    if near & {"over", "above", "beat", "beats", "beating", "more", "higher"}:
        return "at least", goal.value + 1
    return ("at most", goal.value - 1) if near & {"under", "below", "less", "lower"} else ("exactly", goal.value)


class PlainRoll(Request):
    who: str | None = actor(optional=True)
    dice: list[str] = reads(_read_dice, "dice", question="Which dice? Say something like 2d6+1.", expects="dice")
    goal: tuple[str, int] | None = reads(_read_goal, last=True)

    @pydantic.validator("dice", pre=True)
    def _one_or_several(cls, dice: Any) -> Any:
        return [dice] if isinstance(dice, str) else dice

    def describe(self, title: str) -> str:
        return f"roll {listed(self.dice)}"


@move("roll", "a plain roll", called_by=["roll+dice", "dice"], says="roll 3d6+2", by="anyone")
def roll_dice(scene: Scene[Any, Any], request: PlainRoll) -> None:
    parsed = [roll for text in request.dice for roll in Notation.parse(text).rolls]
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
    notation = Notation.parse(request.dice[0])
    odds = Odds.of(notation)
    how, goal = request.goal or ("at least", scene.need("goal", "The odds of reaching what number?"))
    chance = odds.chance(how, goal)
    average = f"The average is {odds.mean:.1f}; it misses {percent(1 - chance)} of the time."
    scene.tell_odds(f"of {how} {goal} on {notation}", chance, detail=average, target=goal)
