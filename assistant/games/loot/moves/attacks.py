"""Attacks, defense rolls and stated hits, and their odds."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, cast

from assistant.games.common.supplies import spend_missile
from assistant.games.kit import Bar, Past, Refusal, Stated, circumstances, fight_in, move, summed_up, turns
from assistant.games.loot import odds
from assistant.games.loot.engine import blows
from assistant.games.loot.engine.blows import LANDED, PARRY_DIE, Landing, Outcome
from assistant.games.loot.engine.checks import counting_die
from assistant.games.loot.engine.effects import gain
from assistant.games.loot.moves.blows import Attack, BlowRequest, Defense, Hit
from assistant.games.loot.moves.exchanges import set_up
from assistant.games.loot.moves.harm import no_hit_points
from assistant.games.loot.moves.rolls import Call, throw
from assistant.games.loot.moves.slots import ask_slot, living, real_slot
from assistant.games.loot.moves.turns import settle_interrupt
from assistant.games.loot.narration.blows import Exchange, in_brief, tell_blow, tone
from assistant.games.loot.narration.checks import dice_note
from assistant.games.loot.order import GRABBED
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import Play

_DECLARED_LATE = {"reactions", "guard", "cover", "no_cover", "defense_advantages", "defense_disadvantages"}
_COUNTER_LAPSES = {"next_round", "time_passes", "rest", "end_fight", "start_fight"}


def defender_in(ruling: dict[str, Any]) -> str:
    return str(ruling["against" if ruling["kind"] == "attack" else "who"])


def attacker_in(ruling: dict[str, Any]) -> str | None:
    return ruling.get("who" if ruling["kind"] == "attack" else "against")


@move(
    "attack",
    "an attack",
    verbs=["attack", "grapple"],
    says="{who} attacks {foe}",
    tolerates=["part", "the_die", "stranger", "damage_type"],
)
def attack(scene: Play, request: Attack) -> None:
    exchanges, fight = _attacks(scene, request), scene.state.fight
    cutting_in = {name: whom for name, whom in fight.cutting_in.items() if name in request.who} if fight else {}
    # While a turn stands open, nobody can tell whose the next one is.
    turns.act(scene, *request.who, free=request.counter, reaction=bool(cutting_in or fight_in(scene).actions))
    if request.slots:
        exchanges = _strike_slots(scene, request, [(each, slot) for each in exchanges for slot in request.slots])
    else:
        _roll(scene, request, exchanges)
    for exchange in exchanges:
        if exchange.attacker:
            spend_missile(scene, exchange.attacker, exchange.weapon)
    for name, whom in cutting_in.items():
        worked = any(each.outcome in LANDED and each.defender.name == whom for each in exchanges)
        settle_interrupt(scene, name, worked=worked)


@move(
    "defend",
    "a defense roll",
    says="{who} rolls defense and parries",
    tolerates=["part", "the_die", "stranger"],
)
def defend(scene: Play, request: Defense) -> None:
    if past := _blow_just_rolled(scene, request):
        late: dict[str, Any] = request.dict(include=_DECLARED_LATE, exclude_defaults=True)
        scene.replay(
            past, late=past.request.late | dict.fromkeys(request.who, late), rolled=past.request.rolled + request.rolled
        )
    else:
        _roll(scene, request, _defenses(scene, request))


@move(
    "damage",
    "a hit",
    verbs=["hit", "damage"],
    when=["is_hit"],
    says="{who} is hit in slot 3",
    by="dm",
    tolerates=["damage_type", "is_hit"],
)
def hit(scene: Play, request: Hit) -> None:
    if "evade" in request.reactions:
        raise Refusal("Evading is settled by the defense roll, before a slot is hit. Roll the attack instead.")
    if request.damage and not request.slots:
        raise Refusal(no_hit_points(request.who[0]))
    attacker = next(map(scene.sheet, filter(None, [request.assailant, *request.by])), None)
    if request.stray and not request.slots:
        _roll(scene, request, [set_up(scene, request, attacker, living(scene, name))[0] for name in request.who])
        return
    strikes: list[tuple[Exchange, int]] = []
    for name in request.who:
        sheet = living(scene, name)
        places = request.slots or [ask_slot(scene, sheet, f"Which slot is {name} hit in")]
        strikes += [(set_up(scene, request, attacker, sheet)[0], slot) for slot in places]
    _strike_slots(scene, request, strikes)


def _blow_just_rolled(scene: Play, request: Defense) -> Past[Any] | None:
    """A bare "he parries" belongs to the blow that was just aimed at him, if he has not yet reacted to it."""
    past = scene.last(attack, defend, hit)
    if not (past and past.latest and request.reactions) or past.request.reactions:
        return None
    if not set(request.who).isdisjoint(past.request.late):
        return None
    if request.style and request.style != past.request.style:
        return None
    aimed = {defender_in(each) for each in past.rulings if "attack" in each and request.by in ([], [attacker_in(each)])}
    return past if aimed >= set(request.who) else None


def _attacks(scene: Play, request: Attack) -> list[Exchange]:
    who, at = request.who, request.at
    if request.counter:
        who = who or scene.need("who", "Who counterattacks?", "people")
        opening = _opening(scene, who[0])
        if opening and at and at != [opening]:
            raise Refusal(f"A counterattack goes at the attacker, who was {opening}.")
        at, request = [opening] if opening else at, request.copy(update={"styles": ["melee"]})
    if who and not at and request.as_before:
        pairs = [(name, _last_target(scene, name)) for name in who]
        if all(aim for _, aim in pairs):
            return [e for name, aim in pairs for e in set_up(scene, request, scene.sheet(name), living(scene, aim))]
    if not at and who and scene.state.fight and who[0] in scene.state.fight.cutting_in:
        at = [scene.state.fight.cutting_in[who[0]]]
    at = at or _only_enemy(scene, who) or scene.need("at", "Who is the target?", "people")
    defenders = [living(scene, name) for name in at]
    attackers: list[LootSheet | None] = [scene.sheet(name) for name in who]
    one_each = len(attackers) == len(defenders)
    pairings = zip(attackers, defenders, strict=True) if one_each else product(attackers or [None], defenders)
    return [exchange for attacker, defender in pairings for exchange in set_up(scene, request, attacker, defender)]


def _last_target(scene: Play, name: str) -> str:
    """Whom they last attacked, if that one is still in the fight."""
    told = (ruling for step in scene.earlier() for ruling in reversed(step.rulings) if "attack" in ruling)
    target = next((defender_in(ruling) for ruling in told if attacker_in(ruling) == name), "")
    return target if target in (sheet.name for sheet in scene.sheets()) else ""


def _only_enemy(scene: Play, who: list[str]) -> list[str]:
    enemies = [sheet.name for sheet in scene.sheets() if who and sheet.side != scene.sheet(who[0]).side]
    return enemies if len(enemies) == 1 else []


def _opening(scene: Play, name: str) -> str | None:
    """Whom `name` has just parried, if the attacker had a sheet. Refuses if no counterattack is open."""
    for step in scene.earlier():
        if step.move in _COUNTER_LAPSES or (step.request.get("counter") and name in step.request["who"]):
            break
        if against := [ruling for ruling in step.rulings if "attack" in ruling and defender_in(ruling) == name]:
            if parried := [ruling for ruling in against if ruling.get("counter")]:
                return attacker_in(parried[0])
            break
    raise Refusal(
        f"{name} has no counterattack open: it takes a melee attack just parried, and a melee weapon in hand. "
        "An ordinary attack takes the turn's action."
    )


def _defenses(scene: Play, request: Defense) -> list[Exchange]:
    if "evade" in request.reactions and not (request.style or request.weapon):
        style = scene.pick("style", "What is being evaded", {"a blast": "blast", "a grab": "grab", "a weapon": "melee"})
        request = request.copy(update={"styles": [style]})
    attacker = scene.sheet(request.by[0]) if request.by else None
    return [each for name in request.who for each in set_up(scene, request, attacker, living(scene, name))]


def _split_stated(read_out: Stated, exchanges: list[Exchange]) -> tuple[Stated, Stated]:
    """The dice that pick slots, and those left for a parry."""
    if not any(exchange.blow.parry_dice for exchange in exchanges):
        return read_out, []
    wanted = sum(1 + abs(exchange.edge) for exchange in exchanges)
    sixes = [die for die in read_out if die[0] == PARRY_DIE != exchanges[0].defender.die]
    others = [die for die in read_out if die not in sixes]
    return others[:wanted], sixes + others[wanted:]


def _roll(scene: Play, request: BlowRequest, exchanges: list[Exchange]) -> None:
    with summed_up(scene) as summary:
        _roll_each(scene, request, exchanges)
        summary.outcomes, summary.more = in_brief(exchanges)


def _roll_each(scene: Play, request: BlowRequest, exchanges: list[Exchange]) -> None:
    read_out, parry_read_out = _split_stated(request.rolled, exchanges)
    thrown = throw(scene, request, [(exchange.defender.die, exchange.edge) for exchange in exchanges], read_out)
    countering: set[tuple[str, str]] = set()
    for place, (exchange, faces) in enumerate(zip(exchanges, thrown, strict=True)):
        call, defender = request.call_on(place), exchange.defender
        landings = [blows.land(defender, face, exchange.blow) for face in faces]
        face = call.face if call.face in faces else faces[counting_die([each.rank for each in landings], exchange.edge)]
        exchange.faces = faces
        landing = _settle(
            scene, exchange, blows.land(defender, face, exchange.blow, picked=call.slot), call, parry_read_out
        )
        pair = (exchange.subject if exchange.attacker is None else exchange.attacker.name, defender.name)
        exchange.counter = exchange.counter and pair not in countering  # two weapons provoke only one
        countering |= {pair} if exchange.counter else set()
        shown = exchange.edge if defender.side == "party" else -exchange.edge
        prone = gain(defender, "prone") if exchange.blow.evading and request.no_cover else []
        note = dice_note(faces, face, shown, exchange.sources, chosen=call.face in faces)
        tell_blow(scene, exchange, landing, note=note, prone=prone)


def _strike_slots(scene: Play, request: BlowRequest, strikes: list[tuple[Exchange, int]]) -> list[Exchange]:
    exchanges = [replace(planned) for planned, _ in strikes]
    for place, (exchange, (_, stated_slot)) in enumerate(zip(exchanges, strikes, strict=True)):
        call = request.call_on(place)
        slot = real_slot(exchange.defender, call.slot or stated_slot)
        landing = _settle(scene, exchange, blows.land(exchange.defender, slot, exchange.blow), call, request.rolled)
        tell_blow(scene, exchange, landing, note="", prone=[])
    return exchanges


def _settle(scene: Play, exchange: Exchange, landing: Landing, call: Call, read_out: Stated) -> Landing:
    """Parry dice, the judge's word, and then the wound."""
    defender = exchange.defender
    if blows.calls_for_parry_dice(defender, landing, exchange.blow):
        exchange.parry_faces = scene.dice.pool([PARRY_DIE] * exchange.blow.parry_dice, "parry", read_out)
        landing = blows.after_parry(landing, exchange.parry_faces)
    if call.outcome:
        landing, exchange.overruled = replace(landing, outcome=cast(Outcome, call.outcome)), True
    wounding = blows.apply_landing(defender, landing)
    exchange.outcome, exchange.wound, exchange.effects = landing.outcome, wounding.slot, wounding.effects
    if landing.outcome == "grabbed":
        circumstances.put(scene, defender.name, GRABBED, until="fight")
    exchange.counter = landing.outcome == "parried" and blows.may_counter(defender, exchange.blow.type)
    return landing


def _tell_odds(scene: Play, exchanges: list[Exchange]) -> None:
    for name in dict.fromkeys(exchange.defender.name for exchange in exchanges):
        aimed = [exchange for exchange in exchanges if exchange.defender.name == name]
        first, spreads = aimed[0], [odds.blow_chances(each.defender, each.blow, each.edge) for each in aimed]
        unharmed = prod(
            (1 - sum(spread.get(each, Fraction()) for each in LANDED) for spread in spreads), start=Fraction(1)
        )
        verb = "grabs" if first.blow.type == "grab" else "wounds"
        subject = first.subject if len(aimed) == 1 else f"at least one of the {len(aimed)} blows"
        notes = ["Those are for the first blow."] * (len(aimed) > 1) + [f"That counts: {why}." for why in first.sources]
        scene.tell_odds(
            f"that {subject} {verb} {name}",
            float(1 - unharmed),
            [Bar(outcome, float(chance), tone(first.defender, outcome)) for outcome, chance in spreads[0].items()],
            " ".join(notes),
            who=first.attacker.name if first.attacker else name,
            against=name if first.attacker else None,
        )


@attack.odds
def attack_odds(scene: Play, request: Attack) -> None:
    _tell_odds(scene, _attacks(scene, request.copy(update={"counter": False})))


@defend.odds
def defense_odds(scene: Play, request: Defense) -> None:
    _tell_odds(scene, _defenses(scene, request))
