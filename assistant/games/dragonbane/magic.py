"""Spells and tricks, and paying for them."""

from dataclasses import replace
from typing import Any

from assistant.games.dragonbane import blows, body, checks, narration, rolls, tables, turns, wounds
from assistant.games.dragonbane.blow_narration import dice_sum, tell_blow
from assistant.games.dragonbane.blow_odds import tell_blow_odds
from assistant.games.dragonbane.rolls import ReadOut, Roll
from assistant.games.dragonbane.sheet import Play
from assistant.games.dragonbane.spells import Cast, Casting, prepare
from assistant.games.kit import (
    Why,
    listed,
    move,
    start_timer,
)
from assistant.games.kit.wording import joined


@move(
    "cast",
    "a spell",
    called_by=["cast_verb", "spell"],
    says="{who} casts a spell at power level 2",
    absorbs=["defend", "spend", "body_power", "roll_dice"],
    tolerates=["attack_verb", "spends"],
)
def cast(scene: Play, request: Cast) -> None:
    casting = prepare(scene, request)
    who, read_out = casting.who, ReadOut(request.rolled)
    guarding = blows.guards(scene, request, casting.blow, casting.targets) if casting.spell.damage else {}
    sides, drawn = body.draw(scene, request, casting, read_out) if request.from_body else (0, 0)
    if drawn + who.wp < casting.cost:
        scene.tell(
            {"kind": "cast", "who": who.name, "spell": casting.spell.name, "outcome": "failure", "dice": []},
            f"{who.name} draws only {drawn} WP from {who.his} body, too little for {casting.spell.name}.",
            f"It costs {casting.cost}.",
            why=[Why("When the power drawn falls short, there is no spell and no roll.", "power-from-the-body")],
            tone="bad",
        )
    else:
        roll = rolls.roll(scene, casting.trial, read_out, request.pushes.get(who.name)) if casting.trial else None
        free = bool(roll and roll.outcome == "dragon" and request.effect == "free")
        who.wp -= 0 if free else max(0, casting.cost - drawn)
        _take_effect(scene, request, casting, roll, guarding, read_out)
    if drawn:
        body.pay(scene, who, (sides, drawn))
    if request.grimoire:
        scene.remind("From the grimoire, that takes twice as long.")
    if not (casting.spell.reaction or request.second):
        turns.use_turn(who)
        turns.remind_next(scene, who)


@move(
    "cast",
    "power from the body",
    called_by=["from_body"],
    says="{who} draws a d8 from the body",
    absorbs=["roll_dice"],
    tolerates=["spends"],
)
def body_power(scene: Play, request: Cast) -> None:
    """The spell is named elsewhere in the sentence, or is asked for."""
    scene.perform(cast, request)


def _take_effect(
    scene: Play, request: Cast, casting: Casting, roll: Roll | None, guarding: dict[str, blows.Guard], read_out: ReadOut
) -> None:
    who, spell, blow = casting.who, casting.spell, casting.blow
    effect = request.effect if roll and roll.outcome == "dragon" else ""
    others = {"double": "'double damage'"} if spell.damage else {}
    others |= {"range": "'double range'", "spell": "'second spell'"}
    price = "Free for the dragon" if effect == "free" else f"Cost {casting.cost} WP"
    level = f" at power level {casting.level}" if casting.level > 1 else ""
    detail = f"{price}{level}: {narration.pool_left(who, 'wp')} left."
    why = Why("A trick costs 1 WP, and needs no roll.", "casting")
    if roll:
        why = Why(f"Power level {casting.level} costs {casting.cost} WP, even on a failure.", "power-level")
    if effect == "free":
        why = Why("A dragon makes the spell free.", "dragon")
    facts: dict[str, Any] = {
        "spell": spell.name,
        "level": casting.level,
        "effects": ["free", *others] if effect else None,
    }
    trick: dict[str, Any] = {"kind": "cast", "who": who.name, "outcome": "success"}
    ruling = (roll.ruling("cast") if roll else trick) | facts
    ruling |= {"against": casting.targets[0].name if casting.targets else None, "dice": roll.dice if roll else []}
    if roll and not roll.succeeded:
        event = f"{who.name}'s {spell.name} {scene.vary('fizzles', 'fails', 'comes to nothing')}."
        ruling["damage"] = 0 if spell.damage else None
        _tell(scene, ruling, roll, event, joined(detail, narration.push_offer(roll)), [why])
        narration.mishap(scene, roll, "magic")
        return
    if spell.damage:
        doubled = [("dragon", notation) for _, notation in blow.parts] if effect == "double" else []
        blow = replace(blow, parts=blow.parts + doubled)
        damage, impacts = blows.land(scene, request, blow, casting.targets, guarding, read_out)
        tell_blow(scene, blow, damage, impacts, ruling, roll=roll, detail=detail, why=[why])
    elif spell.heal:
        healing = blows.roll_damage(scene, blow, read_out)
        ruling["dice"] += healing.dice
        saved = [f"{target.name} is no longer dying." for target in casting.targets if target.has("dying")]
        gains = listed(f"{target.name} for {wounds.restore(target, healing.total)}" for target in casting.targets)
        now = listed(f"{target.name} has {narration.pool_left(target)}" for target in casting.targets)
        event = joined(f"{who.name}'s {spell.name} heals {gains}.", *saved)
        healed = Why(f"It heals {dice_sum(healing)}, up to the maximum.", "power-level")
        _tell(scene, ruling, roll, event, joined(detail, f"Healing {dice_sum(healing)}: {now}."), [why, healed])
    else:
        on = f" on {listed(target.name for target in casting.targets)}" if casting.targets else ""
        _tell(scene, ruling, roll, f"{who.name} casts {spell.name}{on}, and it works.", detail, [why])
    read_out.finish()
    if spell.lasts:
        label = f"{who.name}'s {spell.name} ends"
        start_timer(scene, label, rounds=int(spell.lasts == "round"), minutes=tables.MINUTES[spell.lasts])
    _remind_of_dragon(scene, effect, list(others.values()))


def _tell(scene: Play, ruling: dict[str, Any], roll: Roll | None, event: str, detail: str, why: list[Why]) -> None:
    if roll:
        more = {key: value for key, value in ruling.items() if key != "kind"}
        narration.tell_roll(scene, roll, "cast", event, detail, why=why, **more)
    else:
        scene.tell(ruling, event, detail, why=why, tone="good")


def _remind_of_dragon(scene: Play, effect: str, others: list[str]) -> None:
    reminders = {
        "free": f"It is free, unless you say {listed(others, 'or')}.",
        "range": "It reaches twice as far.",
    }
    if effect in reminders:
        scene.remind(reminders[effect])


@cast.odds
@body_power.odds
def cast_odds(scene: Play, request: Cast) -> None:
    casting = prepare(scene, request, aimed=False)
    test, what = casting.trial, f"casts {casting.spell.name}"
    if request.from_body:
        body.tell_odds(scene, request, casting)
    elif test is None:
        scene.tell_odds(f"that {request.who} {what}", 1, detail="A trick needs no roll.", who=request.who)
    elif casting.spell.damage and casting.targets:
        outcomes = test.chances(push=request.will_push)
        for target in casting.targets:
            tell_blow_odds(scene, request, target, [(outcomes["dragon"] + outcomes["success"], casting.blow)], test)
    else:
        checks.tell_odds(scene, test, what, push=request.will_push, detail=f"It costs {casting.cost} WP either way.")
