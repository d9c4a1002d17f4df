"""Attacks and casting: one request, since a spell that does damage is a weapon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from assistant.games.dragonhead.engine.arms import find_attack, fits, ready
from assistant.games.dragonhead.engine.harm import CASTING, stagger
from assistant.games.dragonhead.engine.risk import LEAST_CAST, Plan
from assistant.games.dragonhead.moves import magic, volleys
from assistant.games.dragonhead.moves.aiming import AREAS, Strike
from assistant.games.dragonhead.moves.aspects import after_hit, after_use
from assistant.games.dragonhead.moves.blows import Exchange, tell_exchange
from assistant.games.dragonhead.moves.harm import living
from assistant.games.dragonhead.moves.parrying import Parrying, raise_guard
from assistant.games.dragonhead.moves.rolls import able
from assistant.games.dragonhead.narration.harm import state_of
from assistant.games.dragonhead.narration.odds import tell_challenge_odds, tell_check_odds
from assistant.games.dragonhead.narration.rolls import remind_roller, tell_roll
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Why, circumstances, counted, listed, move, summed_up, turns
from assistant.games.kit.summary import Summary
from assistant.games.kit.wording import joined

MOST_LEGS = 20
MOST_ATTACKS = 10


def _last_target(scene: Play, who: Character, enemies: list[str]) -> list[str]:
    past = scene.last(attack, cast, where=lambda past: who.name in past.request.who)
    struck = [r.get("against") for r in past.rulings if r.get("who") == who.name] if past else []
    return [name for name in enemies if name in struck[-1:]]


def _targets(scene: Play, request: Strike, who: Character, attack: Attack) -> list[Character]:
    names, harms = request.at, attack.damage and not attack.has("heals")
    if not names and (harms or attack.has("save", "def") or not attack.is_spell) and request.defence is None:
        enemies = [other.name for other in scene.people() if other.alive and other.side != who.side]
        names = _last_target(scene, who, enemies) if request.again else []
        names = names or list(
            scene.need(f"{who.name} at" * request.again or "at", f"Who is {who.name}'s target?", "people", enemies)
        )
    if len(names) > 1 and harms and not (request.spread or attack.has(*AREAS)):
        names = [_one_of(scene, request, who, [sheet.name for sheet in living(scene, names)])]
    if harms and names == [who.name]:
        raise Refusal(f"{who.name} can't attack {who.him}self. Name another target, or say what {who.name} takes.")
    return living(scene, names) if names else []


def _one_of(scene: Play, request: Strike, who: Character, names: list[str]) -> str:
    """Several attackers spread out over several targets."""
    if len(request.who) > 1 or len(names) == 1:
        return names[request.who.index(who.name) % len(names)]
    question = f"Which does {who.name} attack: {listed(names[:8], 'or')}?"
    return str(scene.need(f"{who.name}'s target", question, "person", names))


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
    plan = request.aim(scene, who, attack, target)
    guarded = not attack.has(*AREAS, "heals") and (attack.damage or not attack.is_spell)
    guard = request.guard(scene, who, attack, target) if guarded or not target else None
    roll = request.roll(scene, plan)
    if plan.impossible:
        tell_roll(scene, roll, kind="cast" if attack.is_spell else "attack", against=target and target.name)
        return 0
    wear = 0
    if attack.is_spell and roll.fails_outright:
        magic.fizzle(scene, who, attack, roll, target.name if target else None)
    elif attack.has("heals"):
        magic.mend(scene, who, attack, roll, targets or [who])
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
    if target.awake and (gained := [state for state in stagger(scene, target, wear) if state not in held]):
        scene.remind(f"Together that is {wear} wear, so {target.name} is {listed(gained)}.")


def _turns(scene: Play, request: Strike) -> Iterator[Character]:
    """Each attacker, once for each attack, while they stand and have someone to hit."""
    if not 1 <= request.times <= MOST_ATTACKS:
        raise Refusal(f"I roll from 1 to {MOST_ATTACKS} attacks at a time.")
    swings = (who for who in able(scene, request.who) for _ in range(request.times))
    for place, who in enumerate(swings):
        if place and request.at and not any(scene.sheet(name).alive for name in request.at):
            scene.remind("The other attacks are not needed.")
            return
        if who.awake:
            yield who


def _attacks_of(scene: Play, request: Strike, who: Character) -> list[Attack]:
    """One for each hand, where two weapons were named."""
    named = [find_attack(scene, who, name.lower()) for name in request.weapons] if request.weapons[1:] else []
    held = list({attack.name: attack for attack in named if attack}.values())
    return [ready(scene, who, attack) for attack in held] if held[1:] else [request.attack_of(scene, who)]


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


def _summed(scene: Play, first: int, summary: Summary) -> None:
    taken: dict[str, int] = {}
    for ruling in (told.ruling for told in scene.told[first:] if told.ruling and told.ruling["kind"] == "attack"):
        if ruling.get("outcome") == "hit" or ruling["who"] not in summary.outcomes:
            summary.outcomes[ruling["who"]] = "hit" if ruling.get("outcome") == "hit" else "missed"
        if ruling.get("damage") and ruling.get("against"):
            taken[ruling["against"]] = taken.get(ruling["against"], 0) + ruling["damage"]
    summary.more = joined(
        *(f"{name} takes {wear} in all{state_of(scene.sheet(name))}." for name, wear in taken.items())
    )


def _resolve(scene: Play, request: Strike) -> None:
    turns.act(scene, *(name for name in request.who if scene.sheet(name).awake))
    first = len(scene.told)
    with summed_up(scene) as summary:
        for who in _turns(scene, request):
            for place, attack in enumerate(_attacks_of(scene, request, who)):
                needed = not (place and request.at) or any(scene.sheet(name).alive for name in request.at)
                if needed and not _prepares(scene, request, who, attack):
                    _strike(scene, request, who, attack)
        _summed(scene, first, summary)


def _prepares(scene: Play, request: Strike, who: Character, attack: Attack) -> bool:
    """In a fight, what has a casting time is only begun. Calling it again lets it go."""
    begun = circumstances.on(scene, who.name).get(CASTING, {})
    circumstances.end(scene, who.name, CASTING)
    if begun.get("spell") == attack.name or not (scene.state.round and (rounds := attack.figure("time"))):
        return False
    due, at = scene.state.round + rounds, [target.name for target in _targets(scene, request, who, attack)]
    stored = request.copy(update={"who": [who.name], "at": at}).dump()
    circumstances.put(scene, who.name, CASTING, {"spell": attack.name, "round": due, "request": stored})
    why = [Why(f"It takes {counted(rounds, 'round')} to prepare, and is lost if the caster is stunned.", "casting")]
    ruling = {"kind": "cast", "who": who.name, "weapon": attack.name}
    scene.tell(ruling, f"{who.name} begins {attack.name}, which goes off in round {due}.", why=why)
    return True


def finish_casting(scene: Play, name: str) -> None:
    """As their turn ends, if the spell is due and nobody has called it."""
    begun = circumstances.on(scene, name).get(CASTING)
    if not isinstance(begun, dict) or begun["round"] > scene.state.round:
        return
    circumstances.end(scene, name, CASTING)
    who, request = scene.sheet(name), Strike.parse_obj(begun["request"])
    at = [target for target in request.at if scene.knows(target) and scene.sheet(target).alive]
    if (at or not request.at) and who.awake and (spell := find_attack(scene, who, begun["spell"])):
        _strike(scene, request.copy(update={"at": at, "who": [name]}), who, spell)
    else:
        scene.remind(f"{name}'s {begun['spell']} comes to nothing.")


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
        least = LEAST_CAST if attack.is_spell else None
        targets: Sequence[Character | None] = _targets(scene, request, who, attack)
        for target in targets or [None]:
            plan = request.aim(scene, who, attack, target)
            if (defence := _defence(scene, request, who, attack, target)) is None:
                tell_check_odds(scene, plan, f"succeeds with {who.his} {attack.name}")
                continue
            whom = target.name if target else None
            what = f"{'hits' if attack.damage else 'affects'} {whom or defence} with {who.his} {attack.name}"
            tell_challenge_odds(scene, plan, defence, what, against=whom, loss="miss", at_least=least)


_PASSED_OVER = ("element", "unit", "evenly", "melee")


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
