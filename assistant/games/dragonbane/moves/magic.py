"""Spells and tricks, and paying for them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.dragonbane.engine import blows, deck, rolls, tables, wounds
from assistant.games.dragonbane.engine.rolls import ReadOut, Roll
from assistant.games.dragonbane.engine.spells import READYING, Cast, Casting, prepare
from assistant.games.dragonbane.moves import body
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.narration.blows import dice_sum, tell_blow
from assistant.games.dragonbane.narration.odds import tell_blow_odds
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Why, circumstances, listed, move, pass_time, start_timer
from assistant.games.kit.wording import agreeing, few, joined


@move(
    "cast",
    "a spell",
    says="{who} casts a spell at power level 2",
    tolerates=[
        "distance",
        "feet",
        "trick",
        "ritual",
        "damage_type",
        "pool",
        "pool_word",
        "apiece",
        "stranger",
        "reaction",
    ],
)
def cast(scene: Play, request: Cast) -> None:
    casting = prepare(scene, request)
    who, read_out = casting.who, ReadOut(request.rolled)
    deck.act(scene, who.name, free=casting.spell.reaction or request.second)
    if _still_readying(scene, request, casting):
        return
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
    _take_its_time(scene, request, casting)


def _is_unprepared(request: Cast, casting: Casting) -> bool:
    return request.grimoire or not casting.spell.prepared


def _still_readying(scene: Play, request: Cast, casting: Casting) -> bool:
    """In a fight, a spell from the grimoire takes a round of reading first."""
    name, spell = casting.who.name, casting.spell
    begun = circumstances.on(scene, name).get(READYING, {}).get("spell") == spell.name
    circumstances.end(scene, name, READYING)
    if begun or spell.takes or not (_is_unprepared(request, casting) and casting.who.initiative):
        return False
    circumstances.put(scene, name, READYING, {"spell": spell.name}, until="fight")
    scene.tell(
        {"kind": "cast", "who": name, "spell": spell.name, "readying": True},
        f"{name} spends this round reading {spell.name} from the grimoire, and can cast it next round.",
        why=[Why("An unprepared spell takes twice as long, and is rolled when it is complete.", "grimoire")],
    )
    return True


def _take_its_time(scene: Play, request: Cast, casting: Casting) -> None:
    spell, unprepared = casting.spell, _is_unprepared(request, casting)
    if minutes := tables.MINUTES[spell.takes or "round"] * (1 + unprepared):
        took = f"two {spell.takes}{'es' if spell.takes == 'stretch' else 's'}" if unprepared else f"a {spell.takes}"
        why = Why("A ritual takes a stretch or a shift, and twice that from the grimoire.", "casting-time")
        scene.tell(None, f"The ritual took {took}.", why=[why])
        pass_time(scene, minutes=minutes)
    elif unprepared and not casting.who.initiative:
        scene.remind("From the grimoire, that took two rounds.")
    if spell.lasts and _worked(scene):
        _start_timers(scene, casting, spell.lasts)


def _worked(scene: Play) -> bool:
    rulings = (told.ruling for told in reversed(scene.told) if told.ruling and told.ruling["kind"] == "cast")
    return tables.succeeded(next(rulings)["outcome"])


def _start_timers(scene: Play, casting: Casting, span: str) -> None:
    spell, rounds, minutes = casting.spell, int(span == "round"), tables.MINUTES[span]
    held = [victim.name for victim in casting.targets if spell.condition and victim.has(spell.condition)]
    for name in held:
        start_timer(scene, rounds=rounds, minutes=minutes, who=name, condition=str(spell.condition))
    if not held:
        start_timer(scene, f"{casting.who.name}'s {spell.name} ends", rounds=rounds, minutes=minutes)


@move("cast", "power from the body", says="{who} draws a d8 from the body", tolerates=cast.tolerates)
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
        saved = [f"{victim.name} is no longer dying." for victim in casting.targets if victim.has("dying")]
        gains = listed(f"{victim.name} for {wounds.restore(victim, healing.total)}" for victim in casting.targets)
        now = listed(f"{victim.name} has {narration.pool_left(victim)}" for victim in casting.targets)
        event = joined(f"{who.name}'s {spell.name} heals {gains}.", *saved)
        healed = Why(f"It heals {dice_sum(healing)}, up to the maximum.", "power-level")
        _tell(scene, ruling, roll, event, joined(detail, f"Healing {dice_sum(healing)}: {now}."), [why, healed])
    else:
        on = f" on {listed(victim.name for victim in casting.targets)}" if casting.targets else ""
        caught = [victim for victim in casting.targets if spell.condition and victim.alive]
        for victim in caught:
            victim.gain(str(spell.condition))
        now = f"{few([v.name for v in caught])} {agreeing('are', caught)} {spell.condition}." if caught else ""
        _tell(scene, ruling, roll, joined(f"{who.name} casts {spell.name}{on}, and it works.", now), detail, [why])
    read_out.finish()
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
        for victim in casting.targets:
            tell_blow_odds(scene, request, victim, [(outcomes["dragon"] + outcomes["success"], casting.blow)], test)
    else:
        narration.tell_odds(scene, test, what, push=request.will_push, detail=f"It costs {casting.cost} WP either way.")
