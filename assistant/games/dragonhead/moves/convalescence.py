"""Weeks in bed: the slow way to mend tear."""

from __future__ import annotations

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.risk import Roll
from assistant.games.dragonhead.engine.tables import CRASH, HALF_FAIL
from assistant.games.dragonhead.moves.deeds import Deed
from assistant.games.dragonhead.narration.harm import standing
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Length, Refusal, Why, counted, length, listed, move, pass_time
from assistant.games.kit.released import released
from assistant.games.kit.wording import agreeing, joined

MAX_WEEKS = 8
WEEK = 7 * 24 * 60  # minutes


class Convalesce(Deed):
    TESTED, SAVE = "constitution", True
    lasts: Length | None = length()

    _upgrade = released(weeks=lambda weeks: {"lasts": {"parts": [[str(weeks), WEEK * 60]]}})


@move("heal", "convalescence", tolerates=["behind"], says="{who} convalesces for a week")
def convalesce(scene: Play, request: Convalesce) -> None:
    weeks = request.lasts.rolled(scene).seconds // (WEEK * 60) if request.lasts else 1
    if not 1 <= weeks <= MAX_WEEKS:
        raise Refusal(f"I roll from 1 to {MAX_WEEKS} weeks at a time.")
    if not (torn := [who for who in request.doers(scene) if who.tear]):
        raise Refusal(f"{listed(request.who)} {agreeing('have', request.who)} no tear to mend.")
    for who in torn:
        for _ in range(weeks):
            if who.tear and who.alive:
                roll = request.roll(scene, request.planned(scene, who))
                outcome, detail = _week(scene, who, roll)
                why = [Why(detail, "long-term-healing")]
                detail = joined(detail, standing(who) if who.alive else "")
                tell_roll(scene, roll, f"{who.name} {outcome}.", detail, why=why, kind="heal")
    pass_time(scene, minutes=WEEK * weeks)


def _week(scene: Play, who: Character, roll: Roll) -> tuple[str, str]:
    """Marks the sheet. Gives the outcome and its arithmetic."""
    if roll.outcome in (HALF_FAIL, "impossible"):
        return "is no better after a week", "Only a success mends tear."
    if roll.outcome == CRASH:
        who.conditions = ["dead"]
        return "is dead of gangrene", "A crash while convalescing is fatal."
    dice = house.setting(scene, "convalescence" if roll.successes else "scarring")
    faces = [scene.dice.total(dice.dice, f"mending {who.name}").total for _ in range(roll.successes or 1)]
    scale = who.body.damage if roll.successes else 1
    amount = max(0, min(who.tear, int(sum(faces) * scale)))
    who.tear -= amount
    scene.state.fresh_tear.pop(who.name, None)
    if roll.successes:
        sized = f", times {float(scale):g} for size" if scale != 1 else ""
        return f"mends {amount} tear", f"{dice.dice} tear a success{dice.note}: {listed(faces)}{sized}."
    who.scars += amount
    scarring = f"A full fail turns {dice.dice} tear into scars{dice.note}: {faces[0]}."
    return f"heals badly: {amount} tear becomes {counted(amount, 'scar')}", scarring


@convalesce.odds
def _convalesce_odds(scene: Play, request: Convalesce) -> None:
    request.tell_odds(scene, "mends in a week")
