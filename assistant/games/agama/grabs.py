"""Breaking out of a grab."""

from __future__ import annotations

from assistant.games.agama import chances
from assistant.games.agama.checks import chance_to_beat, tell_odds_to_beat
from assistant.games.agama.contests import TONES
from assistant.games.agama.effort import Effort, attribute, purpose_of
from assistant.games.agama.narration import roll_text, roll_why
from assistant.games.agama.rolling import Plan, plan_check, roll
from assistant.games.agama.state import AgamaScene
from assistant.games.kit import Why, actor, move, number, target


class Escape(Effort):
    who: str = actor()
    holder: str | None = target()
    tested: str | None = attribute()
    to_beat: int | None = number("to_beat")


def _planned(scene: AgamaScene, request: Escape) -> tuple[Plan, int]:
    """The check, and the strength that it must beat."""
    sheet, hold = scene.sheet(request.who), request.to_beat
    if hold is None:
        remembered = scene.state.on(sheet.name).grab if sheet.has("grabbed") else 0
        hold = remembered or int(scene.need("hold", f"What strength is the grab on {sheet.name}?"))
    choices = [request.tested] if request.tested else sheet.having(["agility", "mass"])
    plans = [plan_check(scene, sheet, tested, request) for tested in choices]
    return max(plans, key=lambda plan: chance_to_beat(plan, hold or 0)), hold


@move("check", "breaking free", called_by=["break_free"], says="{who} tries to break free", absorbs=["check"])
def break_free(scene: AgamaScene, request: Escape) -> None:
    plan, hold = _planned(scene, request)
    rolled = roll(scene, plan, purpose_of(0))
    sheet, strength = rolled.sheet, rolled.strength + plan.mass
    outcome = chances.verdict(strength, hold)
    scene.state.on(sheet.name).grab = 0 if outcome == "win" else hold
    if outcome == "win":
        sheet.lose("grabbed")
    result = scene.vary("breaks free", "tears loose") if outcome == "win" else "is still held"
    scene.tell(
        rolled.ruling("contest", against=request.holder, target=hold, outcome=outcome),
        f"{sheet.name} {result}: {plan.tested} {strength} against a grab of {hold}.",
        roll_text(rolled),
        why=[*roll_why(rolled), Why(f"A grab has to be beaten, and this one has strength {hold}.", "grab")],
        tone=TONES["win" if outcome == "win" else "lose"],
        dropped=rolled.dropped,
    )


@break_free.odds
def break_free_odds(scene: AgamaScene, request: Escape) -> None:
    plan, hold = _planned(scene, request)
    tell_odds_to_beat(scene, plan, hold, f"breaks a grab of {hold} with {plan.tested}")
