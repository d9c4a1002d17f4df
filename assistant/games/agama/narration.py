"""How rolls are put into words."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from assistant.games.agama.rolling import Plan, Roll
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.tree import ROOT, Success
from assistant.games.kit import Bar, Tone, Why, listed
from assistant.games.kit.wording import capitalised, with_article

_VERBS = {
    Success.CRITICAL: ("botches", "makes a mess of", "bungles"),
    Success.AVERAGE: ("fails", "falls short on", "misses"),
    Success.LITTLE: ("scrapes through", "just makes", "barely passes"),
    Success.NORMAL: ("makes", "passes", "manages"),
    Success.GREAT: ("nails", "sails through", "makes short work of"),
    Success.INCREDIBLE: ("aces", "crushes", "shines on"),
}


def verb_for(scene: AgamaScene, success: Success) -> str:
    return scene.vary(*_VERBS[min(success, Success.INCREDIBLE)])


def level(success: Success) -> str:
    """As in "a great success"."""
    return with_article(success.label)


def tone_of(success: Success) -> Tone:
    return "bad" if not success.succeeded else "mixed" if success is Success.LITTLE else "good"


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def pool_text(plan: Plan) -> str:
    """As in "Muscle 2d8, hard -1d, so 1d8"."""
    changes = "".join(f", {modifier.label} {modifier.amount:+d}d" for modifier in plan.modifiers)
    return f"{capitalised(plan.attribute)} {plan.base}{changes}" + (f", so {plan.pool}" if changes else "")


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
    return sentences(f"{pool_text(roll.plan)}: {faces_text(roll)}{added}.", *roll.costs)


def roll_why(roll: Roll) -> list[Why]:
    plan, name = roll.plan, roll.sheet.name
    source = "callings" if plan.attribute in roll.sheet.callings else "abilities"
    steps = [Why(f"{name} has {plan.attribute} {plan.base}.", source)]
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
