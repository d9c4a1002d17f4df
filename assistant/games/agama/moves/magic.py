"""Casting: a spell with a damage roll is an attack, and any other is a feat's check."""

from __future__ import annotations

from assistant.games.agama.engine.effort import purpose_of
from assistant.games.agama.engine.rolling import Modifier, Plan, plan_check, require_awake, roll
from assistant.games.agama.engine.wielding import own_weapon
from assistant.games.agama.moves.attacks import Attack, attack
from assistant.games.agama.moves.loading import prepares
from assistant.games.agama.narration.rolls import tell_roll
from assistant.games.agama.state import Play
from assistant.games.kit import move, start_timer, turns


def as_feat(scene: Play, request: Attack) -> str | None:
    """The spell's name, unless it is an attack."""
    sheet = scene.sheet(request.who[0])
    said = [name.lower() for name in request.weapons] or request.hinted or request.assists
    if request.improvised or any(own_weapon(scene, sheet, name) for name in said):
        return None
    if said:
        return said[0]
    if request.against and any(weapon.calling for weapon in sheet.attacks):
        return None
    spells = {action.name: action.name for action in (*sheet.feats, *sheet.attacks) if action.calling}
    name = scene.pick("spell", "Which spell", spells) if spells else "spell"
    return None if own_weapon(scene, sheet, name) else name


def plan_feat(scene: Play, name: str, feat: str, request: Attack) -> Plan:
    sheet = scene.sheet(name)
    require_awake(sheet)
    return plan_check(scene, sheet, feat, request, [Modifier("wider radius", -request.widening, "area-attacks")])


@move("cast", "a spell", says="{who} casts misdirection", tolerates=["tested", "element", "damage_word"])
def cast(scene: Play, request: Attack) -> None:
    if not (name := as_feat(scene, request)):
        scene.perform(attack, request)
        return
    turns.act(scene, *request.who)
    for place, sheet in enumerate(map(scene.sheet, request.who)):
        plan, feat = plan_feat(scene, sheet.name, name, request), sheet.feat(name)
        if feat and prepares(scene, sheet, feat):
            continue
        rolled = roll(scene, plan, purpose_of(place))
        tell_roll(scene, "check", rolled, request.check_name(plan.tested), against=next(iter(request.against), None))
        if not feat and plan.attribute != plan.tested and not request.modifier:
            text = f"{sheet.name} has no {name} on the sheet, so that was plain {plan.attribute}."
            scene.remind(text, private=sheet.side == "foes")
        elif feat and rolled.success.succeeded and (rounds := feat.figure("duration")):
            start_timer(scene, f"{sheet.name}'s {feat.name} ends", rounds=rounds, public=sheet.side == "party")
