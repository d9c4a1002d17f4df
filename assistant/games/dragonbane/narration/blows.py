"""Wording for blows, and for the defences against them."""

from collections.abc import Sequence
from typing import Any

from assistant.games.dragonbane.engine.blows import Blow, Damage, Guard, Impact
from assistant.games.dragonbane.engine.rolls import Roll
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Why, listed
from assistant.games.kit.wording import joined

_PART_REASONS = {
    "dragon": Why("A dragon rolls the damage dice twice over.", "dragon"),
    "bonus": Why("A high attribute adds the damage bonus.", "damage-bonus"),
    "prone": Why("A melee blow against the prone adds a d6.", "melee"),
    "power": Why("Each power level above the first adds more dice.", "power-level"),
}


def dice_sum(damage: Damage) -> str:
    """As in "2d6 (4, 2) + bonus 1d6 (5) = 11"."""
    parts = [
        joined("" if label == "damage" else label, notation, f"({', '.join(map(str, faces))})" if faces else "")
        for label, notation, faces in damage.parts
    ]
    single = len(parts) == 1 and len(damage.dice) <= 1 and damage.parts[0][2] in ([], [damage.total])
    return parts[0] if single else f"{' + '.join(parts)} = {damage.total}"


def tell_blow(
    scene: Play,
    blow: Blow,
    damage: Damage,
    impacts: Sequence[Impact],
    ruling: dict[str, Any],
    *,
    roll: Roll | None = None,
    detail: str = "",
    why: Sequence[Why] = (),
) -> None:
    """A ruling for each target, and one for each defence. The roll, `detail` and `why` go with the first."""
    for place, impact in enumerate(impacts):
        lead = roll if place == 0 else None
        text = _on_target(blow, impact) if impact.defence else _struck(scene, blow, impact)
        text = narration.headline(lead, text) if lead else text
        own_dice = damage.dice if place == 0 else []
        subject = "against" if blow.attacker else "who"
        scene.tell(
            ruling
            | {subject: impact.target.name, "damage": impact.wound.damage, "condition": impact.condition or None}
            | {"dice": [*(ruling.get("dice", []) if place == 0 else []), *own_dice]},
            text,
            joined(
                narration.arithmetic(lead) if lead else "",
                detail if place == 0 else "",
                "" if impact.defence else _sums(blow, damage, impact),
            ),
            speech=narration.spoken(lead, text) if lead and not impact.defence else text,
            why=[
                *(narration.explained(lead) if lead else []),
                *(why if place == 0 else []),
                *([] if impact.defence else _reasons(blow, damage, impact)),
            ],
            tone="plain" if impact.defence else "bad" if impact.target.side == "party" else "good",
            dropped=lead.dropped if lead else (),
        )
        if impact.defence and impact.guard:
            _tell_defence(scene, blow, damage, impact, impact.guard, impact.defence)


def _source(blow: Blow) -> str:
    return f"{blow.attacker.name}'s {blow.name}" if blow.attacker else "The blow"


def _on_target(blow: Blow, impact: Impact) -> str:
    return f"{_source(blow)} {'come' if blow.name.endswith('hands') else 'comes'} at {impact.target.name}."


def _struck(scene: Play, blow: Blow, impact: Impact) -> str:
    target, lost = impact.target, impact.wound.damage
    if not blow.parts:
        effect = f"leaves {target.name} {impact.condition}" if impact.condition else f"catches {target.name}"
        return f"{_source(blow)} {effect}."
    if not blow.attacker:
        event = f"{target.name} takes {lost}." if lost else f"{target.name} is unhurt."
        if not lost and blow.armor_of(target):
            event = f"{target.name}'s armor takes it all."
        if impact.wound.fate in ("slain", "dying"):
            return f"{target.name} takes {lost}, and {impact.wound.ending.removeprefix(f'{target.name} ')}"
    elif not blow.weapon:
        verb = scene.vary("hits", "strikes", "catches")
        event = f"{_source(blow)} {verb} {target.name}{f' for {lost}' if lost else ', but the armor holds'}."
    elif lost:
        heavy = lost >= target.max_hp / 2 and not blow.ranged
        verb = scene.vary("tears into", "smashes") if heavy else scene.vary("hits", "strikes", "catches")
        event = f"{blow.attacker.name} {verb} {target.name} with {blow.attacker.his} {blow.name} for {lost}."
    else:
        event = f"{blow.attacker.name} hits {target.name} with {blow.attacker.his} {blow.name}, but the armor holds."
    return joined(event, _aftermath(impact))


def _aftermath(impact: Impact) -> str:
    told_already = impact.condition == "prone" and impact.wound.fate
    condition = f"{impact.target.name} is {impact.condition}." if impact.condition and not told_already else ""
    return joined(condition, impact.wound.ending, f"The {impact.broke} breaks." if impact.broke else "")


def _sums(blow: Blow, damage: Damage, impact: Impact) -> str:
    if not damage.parts:
        return ""
    target = impact.target
    armor = f", less armor {target.armor}" if target.armor else ""
    if target.armor and blow.ignores_armor:
        armor = ", past armor" if blow.attacker else ", with no armor taken off"
    armor += {0.5: ", halved", 2: ", doubled"}.get(blow.scale, "")
    dying = f", {target.death_failures} of 3 death rolls failed" if impact.wound.fate == "failure" else ""
    sums = f"Damage {dice_sum(damage)}{armor}." if armor or damage.dice else ""
    return joined(sums, f"{target.name} has {narration.pool_left(target)}{dying}.")


def _reasons(blow: Blow, damage: Damage, impact: Impact) -> list[Why]:
    target, steps = impact.target, []
    if damage.parts:
        steps += [_PART_REASONS[label] for label, _, _ in damage.parts if label in _PART_REASONS]
        armor = f"armor takes off {target.armor}" if target.armor else f"{target.name} has no armor"
        armor = "armor does not count" if blow.ignores_armor else armor
        steps.append(Why(f"The damage is {dice_sum(damage)}, and {armor}: {impact.wound.damage} HP lost.", "armor"))
    if impact.condition:
        steps.append(Why(f"The {blow.name} leaves {target.name} {impact.condition}, armor or no.", "monsters"))
    if impact.broke:
        steps.append(Why(f"Armor stopped it all, and {damage.total} is above the weapon's durability.", "durability"))
    return steps + impact.wound.why


def _tell_defence(scene: Play, blow: Blow, damage: Damage, impact: Impact, guard: Guard, roll: Roll) -> None:
    who = impact.target
    name, topic = who.name, "dodging" if guard.how == "dodge" else "parrying"
    why = [*narration.explained(roll), *[Why(f"A {guard.how} uses up {name}'s turn.", topic)] * bool(who.initiative)]
    if not roll.succeeded:
        results = [f"takes {impact.wound.damage}" if impact.wound.damage else "the armor holds"] * bool(blow.parts)
        event = joined(listed([f"{name} fails to {guard.how}", *results]) + ".", _aftermath(impact))
        detail = joined(_sums(blow, damage, impact), narration.push_offer(roll))
        why += [Why(f"The {guard.how} failed, so the blow lands.", topic), *_reasons(blow, damage, impact)]
    elif guard.how == "dodge":
        event = f"{name} {scene.vary('dodges it', 'dodges clear', 'dodges in time')}, unhurt."
        detail = f"{name} has {narration.pool_left(who)}, and may move 2 meters."
        why.append(Why("A good dodge avoids everything.", topic))
    else:
        event = f"{name} parries with {who.his} {guard.held}{', which breaks' if impact.broke else ', unhurt'}."
        tested = guard.durability is not None and blow.breaks_things and damage.parts
        strain = f"Damage {dice_sum(damage)} against durability {guard.durability}." if tested else ""
        detail = joined(strain, f"{name} has {narration.pool_left(who)}.")
        why.append(Why("A good parry stops everything.", topic))
        why += [Why(f"{strain} Only more than that breaks it.", "durability")] * bool(strain)
    text = narration.headline(roll, event)
    scene.tell(
        roll.ruling("defend", against=blow.attacker.name if blow.attacker else None)
        | {"defence": guard.how, "weapon": guard.held or None, "damage": impact.wound.damage},
        text,
        joined(narration.arithmetic(roll), detail),
        speech=narration.spoken(roll, text),
        why=why,
        tone=narration.TONES[roll.outcome],
        dropped=roll.dropped,
    )
