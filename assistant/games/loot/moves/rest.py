"""Rests and a night's sleep."""

from __future__ import annotations

from assistant.games.kit import Refusal, flag, listed, move
from assistant.games.kit.timers import in_words
from assistant.games.loot.engine import clock
from assistant.games.loot.engine.clock import TRY, TRYS_PER_REST
from assistant.games.loot.moves.time import (
    MOST_TRYS,
    Span,
    in_trys,
    pass_hours,
    pass_trys,
    run_timers,
    tell_encounter_odds,
)
from assistant.games.loot.narration import harm
from assistant.games.loot.narration.table import trys
from assistant.games.loot.state import Play

NIGHT = 8 * 3600  # seconds, by our house rule: the book gives sleep no length


class Rest(Span):
    meal: bool = flag("meal")
    overnight: bool = flag("overnight", verbs=["sleep"])

    def duration(self, scene: Play) -> int:
        return self.seconds(scene, NIGHT if self.overnight else TRYS_PER_REST * TRY)

    def describe(self, title: str) -> str:
        what = "a night's sleep" if self.overnight else "a rest"
        return f"{what}{' with a meal' if self.meal else ''} for {listed(self.who) or 'the party'}"


@move("rest", "a rest", verbs=["rest", "sleep"], says="The party rests and eats", by="dm", tolerates=["option"])
def rest(scene: Play, request: Rest) -> None:
    seconds = request.duration(scene)
    count = in_trys(seconds)
    if count < TRYS_PER_REST:
        raise Refusal(f"A rest takes half an hour, which is 5 trys. For a shorter stop, say '{trys(count)} pass'.")
    resters = [scene.sheet(name) for name in request.who] or scene.sheets("party")
    subject = listed(request.who) if 0 < len(request.who) < 3 else "The party"
    lead = f"{subject} {'sleep' if request.overnight else 'rest'}{'s' * (len(request.who) != 2)}"
    meal = ", with a meal" * request.meal
    if count > MOST_TRYS or (request.overnight and count > 2 * TRYS_PER_REST):
        harm.tell_effects(scene, pass_hours(scene, seconds, f"{lead} for {in_words(seconds)}{meal}."))
    else:
        lead = f"{lead} for {trys(count)}{meal}."
        harm.tell_effects(scene, pass_trys(scene, request, count, request.senses, lead=lead))
    for sheet in (sheet for sheet in resters if sheet.alive):
        meals = [request.meal and not earlier for earlier in range(min(count // TRYS_PER_REST, sheet.die))]
        effects = [effect for fed in meals for effect in clock.recover(sheet, meal=fed)]
        if request.meal:
            scene.state.clock.days_hungry.pop(sheet.name, None)
        still = "An open wound keeps the meal from helping." if request.meal and sheet.open_wounds else ""
        scene.tell(
            {"kind": "rest", "who": sheet.name}, harm.sentence(sheet, effects), still, why=harm.steps(sheet, effects)
        )
    run_timers(scene, count * TRY)


@rest.odds
def rest_odds(scene: Play, request: Rest) -> None:
    tell_encounter_odds(scene, min(in_trys(request.duration(scene)), MOST_TRYS), request.senses)
