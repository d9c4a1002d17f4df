"""Picking pockets, and the distraction that helps."""

from __future__ import annotations

from assistant.games.dragonhead.engine.risk import Part, Plan, row
from assistant.games.dragonhead.engine.tables import CRASH, EASY, FULL_FAIL, SUCCESS
from assistant.games.dragonhead.moves.contests import contest
from assistant.games.dragonhead.moves.dealings import Dealing, reading, tell_table
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.narration.odds import tell_challenge_odds
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, counted, move, target

ON_GUARD = -99  # in `distracted`: the mark can no longer be robbed


class Distract(Deed):
    TESTED = "charisma"
    whom: str | None = target()


@move("check", "a distraction", tolerates=["stranger", "their"], says="{who} distracts {foe}")
def distract(scene: Play, request: Distract) -> None:
    mark = request.whom or Dealing.STRANGER
    for _, roll in request.rolls(scene):
        scene.state.distracted[mark] = {FULL_FAIL: EASY, CRASH: ON_GUARD}.get(roll.outcome, roll.successes)
        fill = {"mark": mark, "steps": counted(roll.successes, "step")}
        request.tell_row(scene, roll, outcomes.DISTRACT, "picking-pockets", fill, against=request.whom)


@distract.odds
def _distract_odds(scene: Play, request: Distract) -> None:
    request.tell_odds(scene, f"distracts {request.whom or Dealing.STRANGER}")


class Steal(Dealing):
    TESTED = "dexterity"

    def watching(self, scene: Play) -> Plan:
        steps = scene.state.distracted.get(self.mark, 0)
        if steps == ON_GUARD:
            raise Refusal(f"The distraction gave the game away, so {self.mark}'s pocket can't be picked.")
        return self.resisting(scene, Part("distracted" if steps > 0 else "suspicious", steps))


@move("check", "picking a pocket", tolerates=["stranger"], says="{who} picks {foe}'s pocket")
def pick_pocket(scene: Play, request: Steal) -> None:
    result = contest(scene, request, request.offence(scene), request.watching(scene))
    scene.state.distracted.pop(request.mark, None)
    read = row(outcomes.PICK_POCKET, reading(result))
    tell_table(
        scene, result, read.text.format(who=request.who[0], mark=request.mark), "picking-pockets", result=read.result
    )


@pick_pocket.odds
def _pocket_odds(scene: Play, request: Steal) -> None:
    plans = request.offence(scene), request.watching(scene)
    tell_challenge_odds(scene, *plans, f"picks {request.mark}'s pocket", at_least=SUCCESS)
