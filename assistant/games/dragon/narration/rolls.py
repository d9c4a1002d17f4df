"""How rolls, prices and wounds are put into words."""

from typing import Any

from assistant.games.dragon.engine.pools import LOWEST_TARGET, Pool, Roll
from assistant.games.dragon.engine.prices import Price
from assistant.games.dragon.sheet import Character
from assistant.games.kit import Why, counted, listed, signed
from assistant.games.kit.wording import joined


def successes(count: int) -> str:
    return counted(count, "success") if count else "no successes"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def tested(pool: Pool) -> str:
    """As in "Wit with Perception"."""
    skills = listed(skill.title() for skill in pool.skills)
    return pool.stat.title() + (f" with {skills}" if skills else "")


def pool_line(pool: Pool) -> str:
    """As in "Wit with Perception 1, 5 dice at target 7"."""
    notes = []
    if pool.bonus:
        trimmed = ", trimmed to double the pool" if pool.bonus > pool.base else ""
        notes.append(f"{signed(pool.size - pool.base)} bonus{trimmed}")
    if not pool.skills and not pool.inherent and pool.set_target is None:
        notes.append("no skill" if not pool.lacking else "")
    if pool.lacking and not pool.inherent:
        notes.append(f"no {listed((skill.title() for skill in pool.lacking), 'or')} skill")
    if pool.difficulty:
        notes.append(f"difficulty {signed(pool.difficulty)}")
    if pool.plain_target + pool.difficulty < LOWEST_TARGET:
        notes.append(f"never under {LOWEST_TARGET}")
    aside = "; ".join(filter(None, notes))
    points = f" {pool.points}" if pool.skills else ""
    return f"{tested(pool)}{points}, {dice(pool.size)} at target {pool.target}" + (f" ({aside})" if aside else "")


def roll_line(roll: Roll) -> str:
    if not roll.faces:
        return f"{roll.pool.stat.title()}, counted at the table."
    lifted = f"; skill lifts the {listed(roll.lifted)}" if roll.lifted else ""
    return f"{pool_line(roll.pool)}: {' '.join(map(str, roll.faces))}{lifted}."


def roll_keys(roll: Roll) -> dict[str, Any]:
    """What every ruling with a pool holds."""
    return {
        "tested": roll.pool.stat,
        "dice": [(10, face) for face in roll.faces],
        "target": roll.pool.target,
        "successes": roll.successes,
    }


def failed_dice(roll: Roll) -> list[int]:
    """The places of the dice that were no success, to be drawn dim."""
    lifted, failed = roll.lifted, []
    for place, face in enumerate(roll.faces):
        if face in lifted:
            lifted.remove(face)
        elif face < roll.pool.target:
            failed.append(place)
    return failed


def roll_steps(roll: Roll) -> list[Why]:
    pool = roll.pool
    if not roll.faces:
        return [Why(f"You counted {successes(roll.successes)} at the table.", "dice-pools")]
    bonus = f", and bonus dice make it {pool.size}" if pool.bonus else ""
    steps = [Why(f"{pool.stat.title()} gives {dice(pool.base)}{bonus}.", "dice-pools")]
    if pool.set_target is not None:
        steps.append(Why(f"You set the target at {pool.set_target}.", "dice-pools"))
    elif pool.inherent:
        steps.append(Why(f"This roll's target is {pool.plain_target}, with or without a skill.", "skills"))
    else:
        steps.append(
            Why(f"With {'a' if pool.skills else 'no'} fitting skill, the target is {pool.plain_target}.", "skills")
        )
    if pool.difficulty:
        steps.append(Why(f"Difficulty {signed(pool.difficulty)} makes it {pool.target}.", "dice-pools"))
    natural = roll.successes - len(roll.lifted)
    steps.append(Why(f"The dice show {listed(roll.faces)}: {natural} at {pool.target} or more.", "dice-pools"))
    if pool.points:
        lifts = f"the {listed(roll.lifted)}" if roll.lifted else "nothing far enough"
        steps.append(
            Why(f"Skill, {counted(pool.points, 'point')}, lifts {lifts}: {successes(roll.successes)}.", "skills")
        )
    return steps


def phases_left(who: Character) -> str:
    left = [*map(str, who.phases), *["the held one"] * who.held]
    return f"Phases left: {listed(left)}." if left else "No phases left this turn."


def price_line(who: Character, cost: Price | None) -> str:
    """What was paid beyond the plain phase, and what is left."""
    if cost is None:
        return ""
    later = f"{who.his} {listed(cost.later)}"
    mismatch = f"a {cost.outside} roll on a {who.speed.title()} speed"
    paid = {
        "phase": f"That also costs {later}, as {mismatch}." if cost.outside else "",
        "held": f"That uses {who.his} held phase" + (f" and {later}, as {mismatch}." if cost.outside else "."),
        "abort": f"{who.name} aborts {later}" + (f", one of them for {mismatch}." if cost.outside else "."),
        "trade": f"{who.name} trades in {later}" + (f", one of them for {mismatch}." if cost.outside else "."),
    }
    return joined(paid[cost.source], phases_left(who))


def price_aloud(who: Character, cost: Price | None) -> str:
    return f"It costs {who.his} {listed(cost.later)}." if cost and cost.later and who.side == "party" else ""


def price_steps(who: Character, cost: Price | None) -> list[Why]:
    if cost is None:
        return []
    source = {
        "phase": Why(f"{who.name} had a phase in this round, and used it.", "actions"),
        "held": Why(f"{who.name} was holding a phase, and used it.", "holding"),
        "abort": Why(f"With no phase at hand, {who.name} gave up the next one to defend.", "aborting"),
        "trade": Why(f"With no phase at hand, {who.name} gave up two later ones to act now.", "trading-phases"),
    }
    mismatch = Why(f"A {who.speed.title()} speed does not cover a {cost.outside} roll: one more.", "trading-phases")
    return [source[cost.source], *[mismatch] * bool(cost.outside)]


def hp_line(who: Character) -> str:
    worried = ", and only just standing" if who.hp == 0 and who.standing else ""
    return f"{who.name} is at {who.hp} of {who.full_hp}{worried}."


def hp_aloud(who: Character) -> str:
    """A foe's hit points are not read out to the table."""
    return f"{counted(who.hp, 'hit point')} left." if who.side == "party" and who.hp >= 0 else ""
