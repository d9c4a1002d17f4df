"""Harm and recovery in table talk."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.games.dragonhead.engine.harm import Recovery, Wound
from assistant.games.dragonhead.engine.tables import WEAR_PER_TEAR
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Why, counted, listed
from assistant.games.kit.wording import joined


def standing(who: Character) -> str:
    counts = [f"wear {who.wear}", f"tear {who.tear}", *([counted(who.scars, "scar")] if who.scars else [])]
    return f"Now {listed(counts)}{f', of {who.hp} hit points' if who.hp else ''}."


def state_of(who: Character) -> str:
    """To end a sentence about them: ", and is stunned"."""
    return next((f", and is {held}" for held in ("dead", "unconscious", "prone", "stunned") if who.has(held)), "")


def harm_done(wound: Wound) -> str:
    """As in "8 wear and 4 tear"."""
    tear = counted(wound.tear, "scar") if wound.blow.scar else f"{wound.tear} tear"
    return listed([f"{wound.wear} wear"] * bool(wound.wear or not wound.tear) + [tear] * bool(wound.tear))


def fate(scene: Play, wound: Wound) -> str:
    """What else became of them, to follow their name: "is stunned"."""
    if "dead" in wound.gained:
        return scene.vary("is dead", "falls dead", "drops dead")
    if "unconscious" in wound.gained:
        return scene.vary("falls unconscious", "is knocked unconscious", "collapses, unconscious")
    if "prone" in wound.gained:
        return "is stunned and knocked prone"
    return "is stunned" if wound.gained else ""


def stopped_by(wound: Wound) -> str:
    if wound.resisted:
        return f"{wound.blow.element} resistance"
    return "parry" if wound.parried else listed(part.label for part in wound.defences if part.size) or "luck"


def soak_line(wound: Wound) -> str:
    """As in "8 sharp, less armor 2 and shield 3"."""
    blow = wound.blow
    less = listed(f"{part.label} {part.size}" for part in wound.defences)
    clauses = [
        f"{blow.amount} {blow.type or blow.element or 'untyped'}",
        less and f"less {less}{f' halved to {wound.soaked}' if blow.armor == 'half' else ''}",
        f"on each of {blow.shots} shots" if blow.shots > 1 else "",
        f"{wound.parried} parried" if wound.parried else "",
        f"{wound.resisted} resisted" if wound.resisted else "",
    ]
    return ", ".join(filter(None, clauses))


def wound_steps(wound: Wound) -> list[Why]:
    blow, who = wound.blow, wound.who
    steps = []
    if wound.defences or wound.parried or wound.resisted or blow.shots > 1:
        steps.append(Why(f"{soak_line(wound)}: {wound.wear} gets through.", "armor-and-shield"))
    if ratio := WEAR_PER_TEAR.get(blow.type or ""):
        tearing = f"{blow.type} does 1 tear for every {ratio} wear, rounded down"
    else:
        tearing = "without one of the five damage types there is no tear"
    steps.append(Why(f"All damage is wear, and {tearing}: {harm_done(wound)}.", "damage-types"))
    if "dead" in wound.gained:
        steps.append(Why(f"Tear and scars of {who.tear + who.scars} pass {who.hp} hit points.", "wear-and-tear"))
    elif "unconscious" in wound.gained:
        steps.append(Why(f"Wear of {who.wear} passes {who.hp} hit points.", "wear-and-tear"))
    elif wound.gained:
        twice = "twice " if "prone" in wound.gained else ""
        steps.append(Why(f"{wound.wear} in one blow reaches {twice}the stun point of {who.stun}.", "stun"))
    return steps


def remind_wounded(scene: Play, wound: Wound) -> None:
    who = wound.who
    if "stunned" in wound.gained:
        lost = "an action, and another to get up" if "prone" in wound.gained else f"{who.his} next action"
        scene.remind(f"That costs {lost}.")
    if wound.freed:
        scene.remind(f"That breaks {who.his} hold on {listed(wound.freed)}.")
    if wound.spoilt:
        scene.remind(f"{who.name} loses {who.his} spell.")
    if wound.shaken:
        scene.remind(f"{who.name} is due a morale check.", private=who.side == "foes")


def tell_wound(
    scene: Play, wound: Wound, source: str = "", detail: str = "", *, why: Sequence[Why] = (), **ruling: Any
) -> None:
    """`source` follows the harm in the headline ("from the fall"); `detail` says how the amount came about."""
    who, blow = wound.who, wound.blow
    if wound.wear or wound.tear:
        headline = joined(f"{who.name} takes {harm_done(wound)}", source)
        headline += f", and {outcome}." if (outcome := fate(scene, wound)) else "."
    elif blow.amount:
        headline = f"{who.name}'s {stopped_by(wound)} {scene.vary('stopped it all', 'took it all')}: no damage."
    else:
        headline = f"{joined(f'{who.name} takes no damage', source)}."
    reduced = wound.defences or wound.parried or wound.resisted or blow.shots > 1
    ratio = WEAR_PER_TEAR.get(blow.type or "")
    rule = (
        f"{blow.amount} {blow.type}, at {ratio} wear to a tear"
        if ratio
        else f"{(blow.element or 'untyped').capitalize()} damage is wear only"
    )
    scene.tell(
        {"kind": "damage", "who": who.name, "damage": wound.wear, "tear": wound.tear, "type": blow.type, **ruling},
        headline,
        joined(detail, f"{soak_line(wound) if reduced else rule}." if blow.amount else "", standing(who)),
        why=[*why, *wound_steps(wound)],
        tone="bad" if wound.wear else "good",
    )
    remind_wounded(scene, wound)


def mended(recovery: Recovery) -> str:
    """To follow their name: "recovers 7 wear and wakes up"."""
    scars = counted(recovery.scars, "scar")
    counts = {f"{recovery.wear} wear": recovery.wear, f"{recovery.tear} tear": recovery.tear, scars: recovery.scars}
    healed = listed(text for text, count in counts.items() if count)
    return f"recovers {healed or 'nothing'}{', enough to wake up' if recovery.woke else ''}"


def recovery_line(recovery: Recovery) -> str:
    return joined(standing(recovery.who), f"The wear earns {recovery.xp} XP." if recovery.xp else "")


def recovery_steps(recovery: Recovery) -> list[Why]:
    if not recovery.xp:
        return []
    return [Why(f"Each point of wear recovered earns {recovery.xp // recovery.wear} XP: {recovery.xp}.", "experience")]


def tell_recovery(scene: Play, kind: str, recovery: Recovery, headline: str, working: str, topic: str) -> None:
    scene.tell(
        {"kind": kind, "who": recovery.who.name, "total": recovery.wear},
        headline,
        joined(working, recovery_line(recovery)),
        why=[Why(working or headline, topic), *recovery_steps(recovery)],
        tone="good" if recovery.wear or recovery.tear or recovery.scars else "plain",
    )
