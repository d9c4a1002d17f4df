"""Risk rolls and challenges in table talk."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.games.dragonhead.engine.risk import Clash, Plan, Roll, multiplier
from assistant.games.dragonhead.engine.tables import ABILITIES, CRASH, FULL_FAIL, HALF_FAIL, LADDER, STEP
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Tone, Why, counted, listed, signed
from assistant.games.kit.wording import capitalised, joined, with_article

_MULTIPLES = {1: "a success", 2: "a double success", 3: "a triple success"}
_EFFORTS = {1: "Trying harder", 2: "Trying hardest"}
# With {} for "it" or "his hard dexterity check".
_VERDICTS = {
    CRASH: ("botches {}", "makes a mess of {}", "fumbles {} badly"),
    FULL_FAIL: ("fails {}", "flubs {}", "falls short on {}"),
    HALF_FAIL: ("almost makes {}", "just misses {}", "nearly makes {}"),
    "success": ("makes {}", "passes {}", "pulls off {}"),
    "triumph": ("nails {}", "sails through {}", "aces {}"),
}
_BANDS = {
    CRASH: "4 or less is a crash fail",
    FULL_FAIL: "5 to 8 is a full fail",
    HALF_FAIL: "9 to 12 is a half fail",
    "success": "13 is a success, and every 4 above it is another",
}


def in_successes(won: int) -> str:
    return _MULTIPLES.get(won, f"{won} successes")


def grade(roll: Roll) -> str:
    """As in "a half fail" and "a double success"."""
    return in_successes(roll.successes) if roll.successes else with_article(roll.outcome)


def in_brief(roll: Roll) -> str:
    """For a group's summary."""
    return {"success": "made it", HALF_FAIL: "half failed", CRASH: "crashed"}.get(roll.outcome, "failed")


def tone(roll: Roll) -> Tone:
    return "good" if roll.successes else "mixed" if roll.outcome == HALF_FAIL else "bad"


def called(plan: Plan) -> str:
    """As in "hard dexterity check"."""
    return f"{f'{plan.difficulty} ' if plan.rung else ''}{plan.tested} {'save' if plan.save else 'check'}"


def his(scene: Play, name: str) -> str:
    return scene.sheet(name).his if scene.knows(name) else "the"


def _score(plan: Plan) -> str:
    return f"{plan.tested if plan.tested in (*ABILITIES, 'AC') else 'hit'} {plan.score}"


def _causes(plan: Plan) -> str:
    """What moved it along the ladder."""
    start = [f"from {LADDER[plan.start]}"] if plan.start and plan.steps else []
    steps = [
        f"{counted(abs(step.size), 'step')} {'harder' if step.size > 0 else 'easier'}"
        if step.label == "the DM's call"
        else step.label
        for step in plan.steps
    ]
    return f" ({', '.join([*start, *steps])})" if steps else ""


def _dice(roll: Roll) -> str:
    times = multiplier(roll.signs)
    if len(roll.signs) == 1:
        signs = f"sign die {roll.signs[0]}" + (", so double" if abs(times) == 2 else "")
    else:
        counts = {1: "even counts", -1: "none even", 2: "the 20 doubles it"}.get(times, f"so {abs(times)} times")
        signs = f"sign dice {listed(roll.signs)}, {counts}"
    if len(roll.risks) == 1:
        return f"{signs}; d{roll.plan.risk[0]} shows {roll.risks[0]}"
    return f"{signs}; {max(roll.risks)} is the greatest of {listed(roll.risks)}"


def working(roll: Roll) -> str:
    """The arithmetic, as in "dexterity 12, hard -4, risk +3 (sign die 2; d6 shows 3)"."""
    plan = roll.plan
    if plan.impossible:
        return f"{plan.tested} is impossible{_causes(plan)}, so nothing is rolled"
    difficulty = [f"{plan.difficulty} {signed(-STEP * plan.rung)}{_causes(plan)}"] if plan.rung or plan.steps else []
    bonuses = [f"{bonus.label} {signed(bonus.size)}" for bonus in plan.bonuses]
    risk = f"risk {signed(roll.risk)} ({_dice(roll)})" if roll.signs else "taking the middle"
    return ", ".join([_score(plan), *difficulty, *bonuses, risk])


def effort_line(scene: Play, roll: Roll) -> str:
    if not roll.wear:
        return ""
    who = scene.sheet(roll.plan.name)
    return f"{_EFFORTS[roll.plan.effort]} cost {roll.wear} wear: {who.wear}{f' of {who.hp}' if who.hp else ' in all'}."


def effort_aloud(roll: Roll) -> str:
    return f"The effort costs {roll.wear} wear." if roll.wear else ""


def roll_steps(roll: Roll) -> list[Why]:
    plan = roll.plan
    steps = [Why(f"{capitalised(plan.name)} starts from {_score(plan)}.", "saving-throws" if plan.save else "checks")]
    if plan.impossible:
        return [*steps, Why(f"The difficulty is impossible{_causes(plan)}: no dice, and no wear.", "difficulty")]
    if plan.rung or plan.steps:
        steps.append(Why(f"It is {plan.difficulty}{_causes(plan)}: {signed(-STEP * plan.rung)}.", "difficulty"))
    steps += [Why(f"{capitalised(b.label)}: {signed(b.size)}.", "class-and-skill-bonus") for b in plan.bonuses]
    if plan.effort:
        paid = f", for {roll.wear} wear" if roll.wear else ""
        steps.append(Why(f"{_EFFORTS[plan.effort]} rolls {plan.effort + 1} sign dice{paid}.", "try-hard"))
    if not roll.signs:
        return [*steps, Why(f"Taking the middle adds nothing, so the strength is {plan.base}.", "taking-the-middle")]
    rule = "Even adds the risk die, odd subtracts it"
    steps.append(Why(f"{rule}: {_dice(roll)}. That is {signed(roll.risk)}.", "risk-roll"))
    sum_ = f"{plan.base} {'-' if roll.risk < 0 else '+'} {abs(roll.risk)}"
    return [*steps, Why(f"{sum_} is strength {roll.strength}.", "checks")]


def idle_dice(roll: Roll) -> list[int]:
    """The places of the dice that did not count."""
    if not roll.signs:
        return []
    if abs(multiplier(roll.signs)) > 1:
        counting = {i for i, sign in enumerate(roll.signs) if sign == max(roll.signs)}
    else:
        counting = {max(range(len(roll.signs)), key=lambda i: (roll.signs[i] % 2 == 0, roll.signs[i]))}
    counting.add(len(roll.signs) + roll.risks.index(max(roll.risks)))
    return [place for place in range(len(roll.signs) + len(roll.risks)) if place not in counting]


def roll_keys(scene: Play, roll: Roll) -> dict[str, Any]:
    plan = roll.plan
    return {
        "who": plan.name if scene.knows(plan.name) else None,
        "tested": plan.tested.lower(),
        "strength": None if plan.impossible else roll.strength,
        "outcome": roll.outcome,
        "successes": roll.successes,
    }


def tell_roll(
    scene: Play,
    roll: Roll,
    headline: str = "",
    detail: str = "",
    *,
    speech: str = "",
    why: Sequence[Why] = (),
    brief: bool = False,
    graded: bool = True,
    **ruling: Any,
) -> None:
    """Tell an unopposed roll. A `headline` of your own is followed by the grade; `brief` is for one of a group.

    It is not `graded` when only its strength matters.
    """
    plan, name = roll.plan, capitalised(roll.plan.name)
    what = f"{his(scene, plan.name)} {called(plan)}"
    steps = roll_steps(roll)
    if plan.impossible:
        headline = speech = f"{name} can't do it: that {plan.tested} {'save' if plan.save else 'check'} is impossible."
    else:
        steps.append(Why(f"{_BANDS[roll.outcome]}: {grade(roll)}.", "success-levels"))
        if headline and not graded:
            steps.pop()
            headline = headline if headline.endswith(f" {roll.strength}.") else f"{headline} Strength {roll.strength}."
        elif headline:
            speech = speech or f"{roll.strength}, {grade(roll)}. {headline}"
            headline = f"{headline} That's {grade(roll)}, strength {roll.strength}."
        else:
            verdict = scene.vary(*_VERDICTS["triumph" if roll.successes > 1 else roll.outcome]).format(what)
            headline = f"{name} {verdict}: {grade(roll)}, strength {roll.strength}."
            speech = f"{name}, {roll.strength}, {grade(roll)}." if brief else speech
            speech = speech or f"{roll.strength}, {grade(roll)}. {name} {verdict}."
    scene.tell(
        {"kind": "save" if plan.save else "check", **roll_keys(scene, roll), **ruling},
        headline,
        joined(f"{capitalised(working(roll))}.", effort_line(scene, roll), detail),
        speech=joined(speech, "" if brief else effort_aloud(roll)),
        why=[*steps, *why],
        tone=tone(roll),
        dropped=idle_dice(roll),
    )
    remind_roller(scene, roll)


def remind_roller(scene: Play, roll: Roll) -> None:
    if roll.plan.save or not scene.knows(roll.plan.name):
        return
    who = scene.sheet(roll.plan.name)
    if roll.wear and not who.awake:
        scene.remind(f"{who.name} then passes out from the effort, unconscious.")


def tie_line(result: Clash) -> str:
    if not result.tie:
        return ""
    return (
        f"A tie: the d6 shows {result.tie}, {'odd, for the offence' if result.successes else 'even, for the defence'}."
    )


def clash_step(result: Clash, topic: str = "challenges") -> Why:
    lead = result.offence - result.defence
    verdict = f"wins by {lead}: one success, and one more for every 4" if lead > 0 else f"is {-lead} short"
    return Why(tie_line(result) or f"{result.offence} against {result.defence} {verdict}.", topic)


def tell_challenge(
    scene: Play,
    roll: Roll,
    result: Clash,
    /,
    opponent: Roll | None = None,
    headline: str = "",
    detail: str = "",
    *,
    why: Sequence[Why] = (),
    **ruling: Any,
) -> None:
    """Tell a challenge against a roll, or else a fixed strength. A `headline` of your own is followed by the score."""
    name, won = capitalised(roll.plan.name), result.successes
    if roll.plan.impossible:
        tell_roll(scene, roll, kind="contest")
        return
    score = f"{result.offence} against {result.defence}{' on the tie-break' if result.tie else ''}"
    score = f"{score}, {in_successes(won) if won else 'a defeat'}"
    if headline:
        headline = f"{headline} That's {score}."
    elif opponent:
        verb = scene.vary("beats", "gets the better of", "overcomes") if won else scene.vary("loses to", "can't beat")
        headline = f"{name} {verb} {opponent.plan.name}: {score}."
    else:
        noun = "save" if roll.plan.save else "challenge"
        verb = scene.vary("wins", "comes through on") if won else scene.vary("loses", "comes up short on")
        headline = f"{name} {verb} {his(scene, roll.plan.name)} {roll.plan.tested} {noun}: {score}."
    rolls = [roll, opponent] if opponent else [roll]
    lines = [f"{capitalised(f'{r.plan.name}: ' * bool(opponent) + working(r))}." for r in rolls]
    against = opponent.plan.name if opponent and scene.knows(opponent.plan.name) else None
    keys = {"against": against, "target": result.defence, "outcome": "success" if won else "defeat", "successes": won}
    scene.tell(
        {"kind": "contest", **roll_keys(scene, roll), **keys, **ruling},
        headline,
        joined(*lines, tie_line(result), *(effort_line(scene, r) for r in rolls), detail),
        speech=joined(headline, effort_aloud(roll)),
        why=[*(step for r in rolls for step in roll_steps(r)), clash_step(result), *why],
        tone="good" if won else "bad",
        dropped=idle_dice(roll),
    )
    remind_roller(scene, roll)
    if opponent and opponent.wear:
        remind_roller(scene, opponent)
