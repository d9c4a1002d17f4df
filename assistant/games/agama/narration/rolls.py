"""How rolls are put into words."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from assistant.games.agama import odds
from assistant.games.agama.engine.rolling import Plan, Roll
from assistant.games.agama.engine.tree import ROOT, Success
from assistant.games.agama.state import Play
from assistant.games.kit import Bar, Tone, Why, listed
from assistant.games.kit.wording import capitalised, joined, with_article

TONES: dict[str, Tone] = {"win": "good", "tie": "mixed", "lose": "bad"}
_VERBS = {
    Success.CRITICAL: ("botches", "makes a mess of", "bungles"),
    Success.AVERAGE: ("fails", "falls short on", "misses"),
    Success.LITTLE: ("scrapes through", "just makes", "barely passes"),
    Success.NORMAL: ("makes", "passes", "manages"),
    Success.GREAT: ("nails", "sails through", "makes short work of"),
    Success.INCREDIBLE: ("aces", "crushes", "shines on"),
}


def verb_for(scene: Play, success: Success) -> str:
    return scene.vary(*_VERBS[min(success, Success.INCREDIBLE)])


def level(success: Success) -> str:
    """As in "a great success"."""
    return with_article(success.label)


def tone_of(success: Success) -> Tone:
    return "bad" if not success.succeeded else "mixed" if success is Success.LITTLE else "good"


def pool_text(plan: Plan) -> str:
    """As in "Muscle 2d8, hard -1d, so 1d8"."""
    changes = "".join(f", {modifier.label} {modifier.amount:+d}d" for modifier in plan.modifiers)
    assumed = " (average, as the sheet has none)" * plan.assumed
    return f"{capitalised(plan.attribute)} {plan.base}{assumed}{changes}" + (f", so {plan.pool}" if changes else "")


def faces_text(roll: Roll) -> str:
    pool = roll.plan.pool
    if not roll.faces:
        return f"strength {roll.strength} as called"
    if pool == ROOT:
        return f"the d00 shows {roll.faces[0] % 10}0"
    bonus = pool.top_roll_bonus(roll.faces)
    return f"rolled {listed(roll.faces)}" + (f", top rolls +{bonus}" if bonus else "")


def roll_text(roll: Roll, *influencers: tuple[str, int]) -> str:
    """The whole arithmetic of a check, and what it cost."""
    added = "".join(f", {name} {amount:+d}" for name, amount in [("mass", roll.plan.mass), *influencers] if amount)
    return joined(f"{pool_text(roll.plan)}: {faces_text(roll)}{added}.", *roll.costs)


def roll_why(roll: Roll) -> list[Why]:
    plan, name = roll.plan, roll.sheet.name
    source = "callings" if plan.attribute in roll.sheet.callings else "abilities"
    assumed = f"{name}'s sheet has no {plan.attribute}, so by our house rule a foe rolls an average {plan.base}."
    steps = [Why(assumed if plan.assumed else f"{name} has {plan.attribute} {plan.base}.", source)]
    steps += [Why(f"{capitalised(m.label)} is {m.amount:+d}d.", m.topic) for m in plan.modifiers]
    if plan.modifiers:
        steps.append(Why(f"Together that takes {plan.base} to {plan.pool} on the dice tree.", "dice-tree"))
    if not roll.faces:
        steps.append(Why(f"You called the strength as {roll.strength}.", "checks"))
    elif plan.pool == ROOT:
        steps.append(Why(f"At 0d0 {faces_text(roll)}, which is strength {roll.strength}.", "dice-tree"))
    else:
        shown = f"The dice show {listed(roll.faces)}, and the highest is {max(roll.faces)}."
        steps.append(Why(shown if len(roll.faces) > 1 else f"The die shows {roll.faces[0]}.", "checks"))
        if bonus := plan.pool.top_roll_bonus(roll.faces):
            steps.append(Why(f"Each top roll after the first adds one: +{bonus}.", "top-rolls"))
    steps.append(Why(f"Strength {roll.strength} is {level(roll.success)}.", "success-levels"))
    if plan.mass:
        steps.append(Why(f"Mass {plan.mass:+d} makes it {roll.strength + plan.mass}, for comparing only.", "mass"))
    return steps


def success_bars(chances: Mapping[Success, Fraction]) -> list[Bar]:
    return [Bar(success.label, float(chance), tone_of(success)) for success, chance in sorted(chances.items())]


def tell_roll(
    scene: Play, kind: str, rolled: Roll, what: str, effect: str = "", why: Why | None = None, **ruling: object
) -> None:
    """Tell of one character's check. `what` is its name, and `effect` a sentence on what follows from it."""
    sheet, success = rolled.sheet, rolled.success
    strength = rolled.strength + rolled.plan.mass
    did = f"{sheet.name} {verb_for(scene, success)} {sheet.his} {what}"
    scene.tell(
        rolled.ruling(kind, **{"dice": rolled.dice, **ruling}),
        joined(f"{did}: {level(success)}, strength {strength}.", effect),
        roll_text(rolled),
        speech=joined(f"{strength}, {level(success)}. {did}.", effect),
        why=[*roll_why(rolled), *([why] if why else [])],
        tone=tone_of(success),
        dropped=rolled.dropped,
    )


def tell_check_odds(scene: Play, plan: Plan, what: str) -> None:
    sheet, effort = plan.sheet, plan.effort
    short = f"But {sheet.name} has no pow left to try hard with." if effort.trying and not sheet.pow_left else ""
    scene.tell_odds(
        f"that {sheet.name} makes {with_article(what)}{effort.manner()}{',' if effort.manner() else ''}",
        float(odds.success_chance(plan.pool)),
        success_bars(odds.successes(plan.pool)),
        joined(f"{pool_text(plan)}.", short),
        who=sheet.name,
        tested=plan.tested,
    )


def tell_odds_to_beat(scene: Play, plan: Plan, to_beat: int, what: str) -> None:
    name, chance = plan.sheet.name, odds.to_beat(plan.pool, to_beat - plan.mass)
    scene.tell_odds(f"that {name} {what}", chance, (), f"{pool_text(plan)}.", who=name, tested=plan.tested)
