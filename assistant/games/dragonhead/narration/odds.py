"""The odds of risk rolls and challenges in table talk."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction

from assistant.games.dragonhead.engine.risk import Plan, outcome, successes
from assistant.games.dragonhead.engine.tables import CRASH, FULL_FAIL, HALF_FAIL
from assistant.games.dragonhead.odds import strengths, wins
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Bar, Tone, counted

MOST_SHOWN = 3  # successes; more share its bar


def _label(won: int) -> str:
    return counted(won, "success") if won < MOST_SHOWN else f"{MOST_SHOWN} or more successes"


def _bars(chances: list[tuple[str, Fraction]]) -> list[Bar]:
    tones: dict[str, Tone] = {CRASH: "bad", FULL_FAIL: "bad", HALF_FAIL: "mixed", "miss": "bad", "defeat": "bad"}
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for label, chance in chances:
        totals[label] += chance
    return [Bar(label, float(chance), tones.get(label, "good")) for label, chance in totals.items() if chance]


def tell_check_odds(scene: Play, plan: Plan, what: str) -> None:
    """`what` goes on from "the chance that Ralph": "makes a dexterity check"."""
    spread = sorted(strengths(plan).items())
    bars = _bars([(_label(successes(s)) if successes(s) else outcome(s), chance) for s, chance in spread])
    chance = float(sum(chance for strength, chance in spread if successes(strength)))
    who = plan.name if scene.knows(plan.name) else None
    scene.tell_odds(f"that {plan.name} {what}", chance, [] if plan.impossible else bars, who=who, tested=plan.tested)


def tell_challenge_odds(
    scene: Play,
    offence: Plan,
    defence: Plan | int,
    what: str,
    *,
    against: str | None = None,
    loss: str = "defeat",
    at_least: int | None = None,
) -> None:
    spread = wins(offence, defence, at_least=at_least)
    bars = _bars([(_label(won) if won else loss, chance) for won, chance in sorted(spread.items())])
    against = against or (defence.name if isinstance(defence, Plan) else "")
    people = {key: name for key, name in (("who", offence.name), ("against", against)) if scene.knows(name)}
    chance = float(1 - spread.get(0, 0))
    scene.tell_odds(f"that {offence.name} {what}", chance, bars, "", **people, tested=offence.tested)
