"""The exact odds of attacks and defences."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from fractions import Fraction

from assistant.games.agama import odds
from assistant.games.agama.engine.effort import Defense
from assistant.games.agama.engine.guards import plan_evasion, plan_parry, suited
from assistant.games.agama.engine.harm import Armor, Serving, strike
from assistant.games.agama.engine.strikes import armor_against, evades, resistance_plan, resists
from assistant.games.agama.engine.swings import Swing
from assistant.games.agama.engine.tables import cover_armor, parried
from assistant.games.agama.engine.tree import LEAST_STRENGTH, Success
from assistant.games.agama.engine.wielding import plan_swing
from assistant.games.agama.moves.attacks import Attack, attack, checked_defenders, planned
from assistant.games.agama.moves.defence import Defend, defend, open_blow, resolved
from assistant.games.agama.moves.magic import as_feat, cast, plan_feat
from assistant.games.agama.narration.rolls import pool_text, success_bars, tell_check_odds, tell_odds_to_beat
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Bar, Refusal, Tone
from assistant.games.kit.records import SHEET

MAX_CASES = 20_000
Servings = tuple[Serving, ...]
_FATES: dict[str, Tone] = {"miss": "bad", "no damage": "mixed", "damage": "good", "stun": "good", "knock-out": "good"}


def _within_limit(cases: int) -> None:
    if cases > MAX_CASES:
        raise Refusal("That has too many outcomes for me to count exactly. Ask about the check alone.")


def _servings(swing: Swing, success: Success, *, parrying: bool = False) -> dict[Servings, Fraction]:
    """What the damage dice may deliver at that success."""
    rolls = [
        [(swing.damage_from(weapon, total, [], parrying=parrying), p) for total, p in odds.totals(weapon.dice).items()]
        for weapon in swing.weapons
    ]
    bursts = odds.totals(swing.burst if swing.burst and not parrying else "1")
    _within_limit(math.prod(map(len, rolls)) * len(bursts) * len(Success))
    found: dict[Servings, Fraction] = defaultdict(Fraction)
    for both, (hits, chance) in itertools.product(itertools.product(*rolls), bursts.items()):
        found[tuple(swing.serving(damage, success) for damage, _ in both) * hits] += math.prod(
            (p for _, p in both), start=chance
        )
    return found


def _parry_points(swing: Swing) -> dict[int, Fraction]:
    points: dict[int, Fraction] = defaultdict(Fraction)
    for success, chance in odds.successes(swing.plan.pool).items():
        for servings, p in _servings(swing, success, parrying=True).items():
            points[sum(serving.points for serving in servings)] += chance * p
    return points


def _landing(scene: Play, swing: Swing, target: Character | None, steps: int | None) -> dict[int, Fraction]:
    """By strength, the chance of rolling it and getting past distance, an earlier dodge and any resistance."""
    resistance = target and resistance_plan(scene, swing, target)
    landing = {}
    for strength, chance in odds.strengths(swing.plan.pool).items():
        if swing.reaching(Success.of(strength), steps).succeeded and not (target and evades(swing, target, strength)):
            theirs = odds.strengths(resistance.pool).items() if resistance else {}.items()
            held = sum(p for its, p in theirs if resistance and resists(swing, strength, resistance, its))
            landing[strength] = chance * (1 - held)
    return landing


def _fates(
    swing: Swing, target: Character, success: Success, guards: dict[tuple[int, Armor], Fraction], flexible: bool = False
) -> dict[str, Fraction]:
    """What a blow of that success does, where `guards` gives the chances of parry points and armour."""
    blows, fates = _servings(swing, success), dict.fromkeys(_FATES, Fraction(0))
    _within_limit(len(blows) * len(guards))
    flexible, energy, blast = flexible or swing.tagged("flexible"), swing.tagged("energy"), bool(swing.main.shape)
    for (servings, chance), ((points, armor), p) in itertools.product(blows.items(), guards.items()):
        double = target.copy(update={"parry": target.parry + points})
        harm = strike(double, servings, armor, flexible=flexible, energy=energy, parries=not blast)
        fate = "knock-out" if "unconscious" in harm.gained else "stun" if harm.stunning else "damage"
        fates["miss" if harm.all_parried else fate if harm.damage else "no damage"] += chance * p
    return fates


def _forestalled(scene: Play, swing: Swing, name: str, defense: Defense) -> dict[int, Fraction]:
    """By snap strength, the chance that a dodge has it, or that a counter-strike has it and fells the attacker."""
    sheet, attacker = scene.sheet(name), swing.sheet
    if defense.how == "dodge":
        plan = plan_evasion(scene, sheet, defense)
        return odds.regroup(odds.strengths(plan.pool), lambda strength: strength + plan.snap + 1)
    counter = plan_swing(scene, sheet, defense)
    guards, felling = {(0, armor_against(scene, counter, attacker, None)): Fraction(1)}, {}
    for strength, chance in _landing(scene, counter, attacker, defense.distance).items():
        fates = _fates(counter, attacker, counter.reaching(Success.of(strength), defense.distance), guards)
        felling[strength + counter.snap] = chance * (fates["stun"] + fates["knock-out"])
    return felling


def _attack_fates(
    scene: Play, request: Attack, swing: Swing, target: Character, steps: int | None
) -> dict[str, Fraction]:
    armor, flexible = armor_against(scene, swing, target, request.armor_met), False
    guards, landing = {(0, armor): Fraction(1)}, _landing(scene, swing, target, steps)
    for name, declared in checked_defenders(scene, request):
        defense = suited(declared, swing)
        if defense.how == "dodge" and swing.unseen:
            continue
        if defense.how == "counter" or (defense.how == "dodge" and name == target.name):
            faster = _forestalled(scene, swing, name, defense).items()
            landing = {s: p * (1 - sum(q for snap, q in faster if snap > s + swing.snap)) for s, p in landing.items()}
        elif name == target.name and defense.how == "parry":
            parry = plan_parry(scene, target, defense, swing)
            guards, flexible = {(n, armor): p for n, p in _parry_points(parry).items()}, parry.tagged("flexible")
        elif name == target.name:
            plan = plan_evasion(scene, target, defense)
            dives = odds.regroup(odds.strengths(plan.pool), lambda s, snap=plan.snap: Success.of(s + snap))  # type: ignore[misc]
            guards = odds.regroup(dives, lambda s: (0, Armor("", cover_armor(s, full=target.ac, suck=target.suck_ac))))
    fates = dict.fromkeys(_FATES, Fraction(0))
    for success, chance in odds.regroup(landing, lambda s: swing.reaching(Success.of(s), steps)).items():
        for fate, p in _fates(swing, target, success, guards, flexible).items():
            fates[fate] += chance * p
    return fates | {"miss": 1 - sum((p for fate, p in fates.items() if fate != "miss"), Fraction(0))}


@attack.odds
def attack_odds(scene: Play, request: Attack) -> None:
    for swing, aims in planned(scene, request):
        who, detail = swing.sheet.name, f"{pool_text(swing.plan)}."
        for name, steps in aims.items():
            fates = _attack_fates(scene, request, swing, scene.sheet(name), steps)
            # What a hit would do gives away the target's armour and hit points.
            shown = fates if scene.role == "dm" or scene.sheet(name).side == "party" else {}
            bars = [Bar(fate, float(chance), _FATES[fate]) for fate, chance in shown.items() if chance]
            what = f"that {who} hits {name} with the {swing.title}"
            scene.tell_odds(what, float(1 - fates["miss"]), bars, detail, who=who, against=name)
        if not aims:
            levels = odds.successes(swing.plan.pool)
            levels = odds.regroup(levels, lambda level, s=swing: s.reaching(level, s.distance))  # type: ignore[misc]
            chance = float(odds.chance_that(levels, lambda level: level.succeeded))
            scene.tell_odds(f"that {who} hits with the {swing.title}", chance, success_bars(levels), detail, who=who)


@cast.odds
def cast_odds(scene: Play, request: Attack) -> None:
    if not (feat := as_feat(scene, request)):
        attack_odds(scene, request)
        return
    for name in request.who:
        tell_check_odds(scene, plan_feat(scene, name, feat, request), request.check_name(feat))


@defend.odds
def defend_odds(scene: Play, request: Defend) -> None:
    past = open_blow(scene, request.by)
    defense = resolved(scene, request, past)
    blows = [r for r in past.rulings if r["kind"] == "attack"] if past else []
    for name in defense.by:
        before = past.step.diff.get(SHEET + name) if past else None
        sheet = Character.parse_obj(before[0]) if before else scene.sheet(name)
        if defense.how == "dive":
            plan = plan_evasion(scene, sheet, defense)
            tell_odds_to_beat(scene, plan, LEAST_STRENGTH[Success.AVERAGE] - plan.snap, "finds cover")
        elif not blows:
            raise Refusal("I can give the odds of a defence only against an attack that I rolled.")
        elif defense.how == "dodge":
            plan = plan_evasion(scene, sheet, defense)
            tell_odds_to_beat(scene, plan, max(r["snap_strength"] for r in blows) - plan.snap - 1, "dodges it")
        else:
            _tell_weapon_odds(scene, plan_swing(scene, sheet, defense), defense.how, blows[-1])


def _tell_weapon_odds(scene: Play, swing: Swing, how: str, blow: dict[str, int]) -> None:
    name, flexible = swing.sheet.name, swing.tagged("flexible")
    if how == "counter":
        to_beat = max(blow["snap_strength"] - swing.snap, LEAST_STRENGTH[Success.AVERAGE])
        what, chance = "strikes first", odds.to_beat(swing.plan.pool, to_beat)
    else:
        left = odds.regroup(
            _parry_points(swing), lambda n: parried(blow["blow"], n + swing.sheet.parry, flexible=flexible)[0]
        )
        what, chance = f"parries all {blow['blow']}", float(left.get(0, 0))
    scene.tell_odds(f"that {name} {what}", chance, (), f"{pool_text(swing.plan)}.", who=name)
