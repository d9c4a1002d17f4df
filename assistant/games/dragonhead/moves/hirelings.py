"""Hiring help, and keeping it."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.dragonhead.engine.formulas import character_level
from assistant.games.dragonhead.engine.risk import Plan, row
from assistant.games.dragonhead.engine.tables import SUCCESS
from assistant.games.dragonhead.moves.competitions import tell_winner, tell_winning_odds, winner_of
from assistant.games.dragonhead.moves.contests import contest
from assistant.games.dragonhead.moves.dealings import Dealing, reading, tell_table
from assistant.games.dragonhead.moves.rolls import Rolled
from assistant.games.dragonhead.moves.together import heave
from assistant.games.dragonhead.narration import outcomes
from assistant.games.dragonhead.narration.odds import tell_challenge_odds
from assistant.games.dragonhead.narration.rolls import tell_challenge
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, move, number, theirs
from assistant.games.kit.wording import capitalised


class Hire(Dealing):
    TESTED, RESISTED, STRANGER = "charisma", "intellect", "the hireling"
    level: int | None = theirs(number("level"))


@move("check", "hiring", tolerates=["stranger"], says="{who} hires a level 3 guide with intellect 10")
def hire(scene: Play, request: Hire) -> None:
    level = request.level or (request.whom and _level(scene.sheet(request.whom)))
    result = contest(scene, request, request.offence(scene), request.resisting(scene))
    read, rate = row(outcomes.HIRE, reading(result)), row(outcomes.WAGES, reading(result))
    pay = f"{rate * level:,} iron pieces a day" if level else f"{rate} iron pieces a day for each level"
    detail = f"{rate} a level, at level {level}. A week in advance is {7 * rate * level:,}." if rate and level else ""
    text = read.text.format(who=request.who[0], mark=request.mark, pay=pay)
    tell_table(scene, result, text, "hirelings", detail, result=read.result, total=rate * (level or 1) or None)


def _level(who: Character) -> int:
    return character_level(sum(who.spent.values())) if who.spent else max(who.classes.values(), default=0)


@hire.odds
def _hire_odds(scene: Play, request: Hire) -> None:
    plans = request.offence(scene), request.resisting(scene)
    tell_challenge_odds(scene, *plans, "gets a fair price", at_least=SUCCESS)


class Loyalty(Dealing):
    TESTED, SAVE, STRANGER = "charisma", True, "the hireling"

    def sorted_out(self, scene: Play) -> Loyalty:
        """The employer is the one in the party, whichever was named first."""
        if len(self.who) > 1 or scene.sheet(self.who[0]).side == "party":
            return self
        employer = [self.whom] if self.whom else scene.need("employer", f"Who is {self.who[0]}'s employer?", "people")
        return self.copy(update={"who": employer, "whom": self.who[0]})


@move(
    "check",
    "a loyalty challenge",
    tolerates=["stranger"],
    by="dm",
    says="loyalty challenge for {who}'s hireling, wisdom 10",
)
def loyalty(scene: Play, request: Loyalty) -> None:
    request = request.sorted_out(scene)
    scene.secret = scene.steps[-1].secret = True
    result = contest(scene, request, request.offence(scene), request.resisting(scene))
    verdict = "stays loyal to" if result.result.successes else "will take the next chance to desert"
    why = [Why("The employer's charisma save meets the hireling's wisdom, in secret.", "hirelings")]
    tell_challenge(scene, *result, f"{capitalised(request.mark)} {verdict} {request.who[0]}.", why=why)


@loyalty.odds
def _loyalty_odds(scene: Play, request: Loyalty) -> None:
    request = request.sorted_out(scene)
    tell_challenge_odds(scene, request.offence(scene), request.resisting(scene), f"keeps {request.mark} loyal")


class Rebellion(Loyalty):
    RESISTED, STRANGER = "charisma", "the rebel leader"

    def both(self, scene: Play) -> list[Plan]:
        request = self.sorted_out(scene)
        return [request.offence(scene), replace(request.resisting(scene), save=True)]


@move("check", "a rebellion", tolerates=["stranger"], by="dm", says="{foe} leads a rebellion against {who}")
def rebellion(scene: Play, request: Rebellion) -> None:
    employer, rebel = request.both(scene)
    rolls = [*heave(scene, request, [employer]), *heave(scene, Rolled(), [rebel])]
    winner, tie = winner_of(scene, rolls)
    held = f"{employer.name} keeps the hirelings in line, and {rebel.name} has to flee."
    tell_winner(
        scene,
        rolls,
        winner,
        tie,
        held if winner == employer.name else f"The hirelings break away under {rebel.name}.",
        "hirelings",
    )


@rebellion.odds
def _rebellion_odds(scene: Play, request: Rebellion) -> None:
    plans = request.both(scene)
    tell_winning_odds(scene, plans, [plans[0].name])
