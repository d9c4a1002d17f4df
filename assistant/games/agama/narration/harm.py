"""How harm and healing are put into words."""

from __future__ import annotations

from collections.abc import Sequence

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.harm import Harm, Serving
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Why, counted, listed
from assistant.games.kit.wording import joined


def blow_text(servings: Sequence[Serving]) -> str:
    """As in "18 sharp", "4 and 10 sharp" or "4 hits of 9"."""
    kinds = "".join(f" {kind}" for kind in {s.type for s in servings[:1]} if kind)
    if len({serving.type for serving in servings}) > 1:
        return listed(blow_text([serving]) for serving in servings[:2])
    if len(servings) > 2 and len(set(servings)) == 1:
        return f"{len(servings)} hits of {servings[0].points}{kinds}"
    return f"{listed(serving.points for serving in servings[:6]) or 0}{kinds}"


def effects(harm: Harm) -> str:
    """A sentence on what the table can see, or nothing."""
    seen = {
        "knocked out": "unconscious" in harm.gained,
        "stunned": harm.stunning and not harm.sheet.has("unconscious"),
        "knocked down": "prone" in harm.gained and "unconscious" not in harm.gained,
        "mortally wounded": "mortally wounded" in harm.gained,
        "grabbed": "grabbed" in harm.gained,
    }
    states = listed(state for state, holds in seen.items() if holds)
    return f"{harm.sheet.name} is {states}." if states else ""


def reduction(harm: Harm) -> str:
    """As in ", less 4 parried and AC 8"."""
    each = " each" if len(harm.servings) > 1 else ""
    parts = [f"{harm.parried} parried"] if harm.parried else []
    if harm.armor and harm.parried < harm.blow and harm.armor.points:
        parts.append(f"{harm.armor.label} {harm.armor.points}{each}")
    return f", less {listed(parts)}" if parts else ""


def harm_why(harm: Harm) -> list[Why]:
    sheet, steps = harm.sheet, []
    if harm.parried:
        steps.append(Why(f"Parry points stop {harm.parried}.", "parry"))
    if harm.armor:
        met = f"{sheet.name} meets it with {harm.armor.label}, {harm.armor.points} a blow"
        steps.append(Why(f"{met}, so {harm.damage} gets through.", "armor-class"))
    else:
        steps.append(Why(f"Damage that is taken is past armour, so all {harm.damage} counts.", "taking-damage"))
    if "unconscious" in harm.gained:
        steps.append(Why(f"Damage has reached {sheet.name}'s {sheet.hp} hit points: a blackout.", "hit-points"))
    elif harm.stunning:
        floors = ", and twice that knocks down" if "prone" in harm.gained else ""
        steps.append(Why(f"A blow that reaches the stun point stuns{floors}.", "stun"))
    kinds = dict.fromkeys(s.type for s in harm.servings if s.type in tables.DAMAGE_PER_WOUND)
    if harm.damage and kinds:
        rates = listed(f"{tables.DAMAGE_PER_WOUND[str(kind)]} {kind}" for kind in kinds)
        steps.append(Why(f"At a wound for every {rates}, that is {counted(harm.wounds, 'wound')}.", "damage-types"))
    if harm.injury:
        steps.append(Why(f"Every {sheet.break_point} wounds cost a die: injury -{harm.injury}d.", "injury"))
    if "mortally wounded" in harm.gained:
        steps.append(Why(f"Wounds have passed {sheet.wp}, so the excess bleeds each minute.", "wounds"))
    return steps


def tallies(sheet: Character, *, damage: bool = True, wounds: bool = True) -> str:
    """As in "Ralph is at 8 of 16 damage, 3 of 14 wounds and injury -1d"."""

    def of(count: int, limit: int, noun: str) -> str:
        if count > limit > 0:
            return f"{count} {noun} (limit {limit})"
        return f"{count} of {limit} {noun}" if limit else f"{count} {noun.removesuffix('s') if count == 1 else noun}"

    parts = [of(sheet.hp_damage, sheet.hp, "damage")] if damage else []
    if wounds and (sheet.wp or sheet.break_point or not damage):
        parts.append(of(sheet.wounds, sheet.wp, "wounds"))
        parts += [f"injury -{sheet.injury}d"] if sheet.injury else []
    bleeds = f", bleeding {sheet.bleeding} a minute" if wounds and sheet.bleeding else ""
    return f"{sheet.name} is at {listed(parts)}{bleeds}."


def toll(harm: Harm) -> str:
    """Where it left them."""
    if not (harm.damage and harm.after):
        return ""
    untracked = not harm.after.hp and harm.damage == harm.after.hp_damage
    note = "No hit points are on the sheet, so I can't tell a blackout." * untracked
    return joined(tallies(harm.after, wounds=bool(harm.wounds)), note)


def standing(sheet: Character, tally: str) -> str:
    if tally == "pow":
        return f"{sheet.name} has {sheet.pow_left} of {sheet.pp} pow."
    return tallies(sheet, damage=tally == "hit points", wounds=tally == "wounds")


def amount_of(points: int, tally: str) -> str:
    return f"{points} pow" if tally == "pow" else counted(points, tally.removesuffix("s"))


def tell_harm(scene: Play, harm: Harm, working: str = "", *, cause: str = "", why: Sequence[Why] = ()) -> None:
    name = harm.sheet.name
    wounds = f" and {counted(harm.wounds, 'wound')}" if harm.wounds else ""
    headline = f"{name} takes {harm.damage} damage{wounds}{f' from {cause}' if cause else ''}."
    if harm.blow and not harm.damage:
        headline = f"{name}'s {'parry' if harm.all_parried else 'armour'} {scene.vary('stops it', 'holds')}: no damage."
    sum_up = f"{blow_text(harm.servings)}{reduction(harm)}." if reduction(harm) else ""
    scene.tell(
        {"kind": "damage", "who": name, "damage": harm.damage, "wounds": harm.wounds},
        joined(headline, effects(harm)),
        joined(working, sum_up, toll(harm)),
        why=[*why, *harm_why(harm)],
        tone="bad" if harm.damage else "plain",
    )


def relief(sheet: Character, before: Sequence[str]) -> str:
    """What the table can see of a healing, given the conditions that they had."""
    woke = "unconscious" in before and not sheet.has("unconscious")
    staunched = "mortally wounded" in before and not sheet.bleeding
    return joined(f"{sheet.name} comes round, still on the ground." * woke, "The bleeding stops." * staunched)
