"""Attacks and casting: one request, since a spell that does damage is a weapon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from assistant.games.kit import Refusal, listed, move

from ..engine.arms import find_attack, fits
from ..engine.harm import stagger
from ..engine.risk import LEAST_CAST, Plan
from ..narration.rolls import remind_roller, tell_roll
from ..odds import tell_challenge_odds, tell_check_odds
from ..sheet import Attack, Character
from ..state import Play
from . import magic, volleys
from .aiming import AREAS, Strike
from .aspects import after_hit, after_use
from .blows import Exchange, tell_exchange
from .harm import living
from .parrying import Parrying, raise_guard
from .rolls import able

MOST_LEGS = 20
MOST_ATTACKS = 10


def _last_target(scene: Play, who: Character, enemies: list[str]) -> list[str]:
    past = scene.last(attack, cast, where=lambda past: who.name in past.request.who)
    struck = [r.get("against") for r in past.rulings if r.get("who") == who.name] if past else []
    return [name for name in enemies if name in struck[-1:]]


def _targets(scene: Play, request: Strike, who: Character, attack: Attack) -> list[Character]:
    names = request.at
    needs_one = attack.damage or attack.has("save", "def") or not attack.is_spell
    if not names and needs_one and request.defence is None:
        enemies = [other.name for other in scene.people() if other.alive and other.side != who.side]
        names = _last_target(scene, who, enemies) if request.again else []
        names = names or list(scene.need("at", f"Who is {who.name}'s target?", "people", enemies))
    if len(names) > 1 and attack.damage and not (request.spread or attack.has(*AREAS)):
        names = [
            scene.need(
                f"{who.name}'s target", f"Which does {who.name} attack: {listed(names[:8], 'or')}?", "person", names
            )
        ]
    if attack.damage and names == [who.name]:
        raise Refusal(f"{who.name} can't attack {who.him}self. Name another target, or say what {who.name} takes.")
    return living(scene, names) if names else []


def _line_of_fire(scene: Play, request: Strike, targets: list[Character]) -> list[Character]:
    if not request.bystander:
        return targets
    (bystander,) = living(scene, [request.bystander])
    save = volleys.luck_save(scene, bystander)
    headline = f"The shot {'whistles past' if save.successes else 'heads straight for'} {bystander.name}."
    tell_roll(scene, save, headline, speech=headline)
    return targets if save.successes else [bystander]


def _exchanges(scene: Play, first: Exchange, targets: list[Character]) -> Iterator[Exchange]:
    request = first.request
    burst = volleys.burst_die(scene, request, first.attack)
    if first.attack.has(*AREAS) and targets:
        yield from volleys.flood(scene, first, targets)
    elif burst and request.spread:
        yield from volleys.spread(scene, first, targets, burst)
    else:
        first.challenge(scene)
        if burst and first.successes:
            first.shots, first.burst = volleys.shots(scene, request, burst)
        if first.successes:
            first.roll_damage(scene)
            first.land(scene)
        yield first


def _attack_once(scene: Play, request: Strike, who: Character, attack: Attack, targets: list[Character]) -> int:
    """The wear that it did."""
    target = targets[0] if targets else None
    plan = request.aim(scene, who, attack)
    guarded = not attack.has(*AREAS) and (attack.damage or not attack.is_spell)
    guard = request.guard(scene, who, attack, target) if guarded or not target else None
    roll = request.roll(scene, plan)
    if plan.impossible:
        tell_roll(scene, roll, kind="cast" if attack.is_spell else "attack", against=target and target.name)
        return 0
    wear = 0
    if attack.is_spell and roll.fails_outright:
        magic.fizzle(scene, who, attack, roll, target.name if target else None)
    elif attack.is_spell and not attack.damage:
        magic.enchant(scene, request, who, attack, roll, targets)
    else:
        first = Exchange(request, who, attack, roll, target, guard)
        for place, exchange in enumerate(_exchanges(scene, first, targets)):
            tell_exchange(scene, exchange, repeat=bool(place or request.spread))
            after_hit(scene, exchange)
            wear += exchange.wound.wear if exchange.wound else 0
        if not request.spread:
            remind_roller(scene, roll)
    after_use(scene, who, attack, roll)
    return wear


def _trample(scene: Play, request: Strike, who: Character, attack: Attack, target: Character) -> None:
    """A kick for every two legs, which stun as one blow."""
    if not 2 <= request.legs <= MOST_LEGS:
        raise Refusal(f"Trampling takes 2 to {MOST_LEGS} legs.")
    wear = sum(_attack_once(scene, request, who, attack, [target]) for _ in range(request.legs // 2) if target.alive)
    held = set(target.conditions)
    if target.awake and (gained := [state for state in stagger(target, wear) if state not in held]):
        scene.remind(f"Together that is {wear} wear, so {target.name} is {listed(gained)}.")


def _turns(scene: Play, request: Strike) -> Iterator[Character]:
    """Each attacker, once for each attack, while they stand and have someone to hit."""
    if not 1 <= request.times <= MOST_ATTACKS:
        raise Refusal(f"I roll from 1 to {MOST_ATTACKS} attacks at a time.")
    turns = (who for who in able(scene, request.who) for _ in range(request.times))
    for place, who in enumerate(turns):
        if place and request.at and not any(scene.sheet(name).alive for name in request.at):
            scene.remind("The other attacks are not needed.")
            return
        if who.awake:
            yield who


def _attacks_of(scene: Play, request: Strike, who: Character) -> list[Attack]:
    """One for each hand, where two weapons were named."""
    named = [find_attack(scene, who, name.lower()) for name in request.weapons] if request.weapons[1:] else []
    held = list({attack.name: attack for attack in named if attack}.values())
    return held if held[1:] else [request.attack_of(scene, who)]


def _strike(scene: Play, request: Strike, who: Character, attack: Attack) -> None:
    targets = _line_of_fire(scene, request, _targets(scene, request, who, attack))
    if request.defends == "parry" and targets and targets[0].name not in scene.state.parries:
        raise_guard(scene, Parrying(who=targets[0].name, weapon=request.their_weapon, effort=request.their_effort))
    if request.verb == "trample" and targets:
        _trample(scene, request, who, attack, targets[0])
    else:
        _attack_once(scene, request, who, attack, targets)
    unarmed = request.verb in ("kick", "punch", "bite", "claw", "trample")
    if unarmed and not (request.weapon or fits(attack, request.verb)):
        scene.remind(f"{who.name}'s sheet has no {request.verb}, so I used {who.his} {attack.name}.")


def _resolve(scene: Play, request: Strike) -> None:
    for who in _turns(scene, request):
        for place, attack in enumerate(_attacks_of(scene, request, who)):
            if not (place and request.at) or any(scene.sheet(name).alive for name in request.at):
                _strike(scene, request, who, attack)


def _defence(
    scene: Play, request: Strike, who: Character, attack: Attack, target: Character | None
) -> Plan | int | None:
    """What the roll must beat, or None when the success table decides."""
    if attack.has(*AREAS):
        return None
    if attack.is_spell and not attack.damage:
        return request.defence or (magic.resistance(scene, attack, target) if target else None)
    guard = request.guard(scene, who, attack, target)
    return guard.risked or guard.strength


def _odds(scene: Play, request: Strike) -> None:
    for who in able(scene, request.who):
        attack = request.attack_of(scene, who)
        plan, least = request.aim(scene, who, attack), LEAST_CAST if attack.is_spell else None
        targets: Sequence[Character | None] = _targets(scene, request, who, attack)
        for target in targets or [None]:
            if (defence := _defence(scene, request, who, attack, target)) is None:
                tell_check_odds(scene, plan, f"succeeds with {who.his} {attack.name}")
                continue
            whom = target.name if target else None
            what = f"{'hits' if attack.damage else 'affects'} {whom or defence} with {who.his} {attack.name}"
            tell_challenge_odds(scene, plan, defence, what, against=whom, loss="miss", at_least=least)


_PASSED_OVER = ("element", "unit", "each", "melee")


@move("attack", "an attack", tolerates=_PASSED_OVER, says="{who} attacks {foe}")
def attack(scene: Play, request: Strike) -> None:
    _resolve(scene, request)


def _as_spell(request: Strike) -> Strike:
    return request.copy(update={"ways": ["cast"]})


@move("cast", "a spell", tolerates=(*_PASSED_OVER, "time", "area", "level"))
def cast(scene: Play, request: Strike) -> None:
    _resolve(scene, _as_spell(request))


attack.odds(_odds)


@cast.odds
def cast_odds(scene: Play, request: Strike) -> None:
    _odds(scene, _as_spell(request))
