"""Worked answers from the figures in a question."""

from __future__ import annotations

from assistant.games.dragonhead.engine.risk import Part, Plan, multiplier, outcome, successes
from assistant.games.dragonhead.engine.tables import RUNGS, STEP, SUCCESS, WEAR_PER_TEAR
from assistant.games.dragonhead.odds import strengths
from assistant.games.kit import Given, Worked, counted, percent


def worked(given: Given) -> Worked | None:
    if not given.numbers:
        return None
    score, *faces = given.numbers
    if (kind := given.term("damage_type")) in WEAR_PER_TEAR:
        return _damage(score, kind) if score > 1 and not faces and not given.term("ability") else None
    bonus = given.total("modifier")
    plan = Plan(
        *("you", given.term("ability", "a score of"), score),
        start=RUNGS[given.term("difficulty", "normal")],
        bonuses=(Part("bonus", bonus),),
        effort=given.term("effort", 0),
    )
    if plan.impossible:
        return None
    if len(faces) == 2 and given.term("ability") and min(faces) >= 1:
        sign, risk = faces if faces[1] <= 6 and [*given.dice][:1] not in (["1d6"], ["d6"]) else reversed(faces)
        return _result(plan, sign, risk) if sign <= 20 and risk <= 6 else None
    return _target(plan) if given.wants_target and not faces else None


def _damage(wear: int, kind: str) -> Worked:
    ratio = WEAR_PER_TEAR[kind]
    rule = f"{kind.capitalize()} damage makes one tear for every {ratio} wear{', rounded down' * (ratio > 1)}."
    return Worked("damage-types", f"{wear} {kind} is {wear} wear and {wear // ratio} tear. {rule}")


def _start(plan: Plan) -> str:
    steps = [f"{'less' if plan.rung > 0 else 'plus'} {abs(STEP * plan.rung)} for {plan.difficulty}"] * bool(plan.rung)
    steps += [f"{'plus' if part.size > 0 else 'less'} {abs(part.size)}" for part in plan.bonuses if part.size]
    score = f"{plan.tested.capitalize()} {plan.score}"
    return f"{score}, {' and '.join(steps)}, starts you at {plan.base}" if steps else f"You start at {plan.base}"


def _result(plan: Plan, sign: int, risk: int) -> Worked:
    change = multiplier([sign]) * risk
    strength = plan.base + change
    result = counted(successes(strength), "success") if successes(strength) else f"a {outcome(strength)}"
    swing = f"A {sign} on the d20 {'adds' if change > 0 else 'takes off'} the {risk}{' twice' * (abs(change) > risk)}"
    return Worked("checks", f"That is {strength}, which is {result}. {_start(plan)}. {swing}.")


def _target(plan: Plan) -> Worked:
    short = SUCCESS - plan.base
    if short > 12:
        way = "A d6 cannot make that up, so you would need bigger risk dice or a bonus."
    elif short > 6:
        way = f"You are {short} short, so it takes a 20 on the d20, with {-(-short // 2)} or more on the d6."
    elif short > 1:
        way = f"So you need an even d20 with {short} or more on the d6, or a 20 with {-(-short // 2)} or more."
    elif short >= 0:
        way = "So any even number on the d20 succeeds, and any odd one fails."
    elif short > -6:
        way = f"So any even d20 succeeds, and so does an odd one with {-short} or less on the d6. A 1 doubles the loss."
    else:
        way = "So only a 1 on the d20, which takes the d6 off twice, could bring you under." * (short > -12)
    chance = sum(chance for strength, chance in strengths(plan).items() if successes(strength))
    effort = f", with the best of {plan.effort + 1} d20s" * bool(plan.effort)
    odds = f"Your chance is {percent(float(chance))}{effort}."
    return Worked("checks", " ".join(filter(None, [f"{_start(plan)}, and {SUCCESS} succeeds.", way, odds])))
