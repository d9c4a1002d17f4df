"""Attacks, with the defences that answer them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from assistant.games.agama.engine.effort import Blow, Defense, purpose_of
from assistant.games.agama.engine.guards import Guard, roll_guard, suited
from assistant.games.agama.engine.rolling import awake
from assistant.games.agama.engine.strikes import Aims, Strike, armor_against, begin, follow_through, land
from assistant.games.agama.engine.swings import Swing
from assistant.games.agama.engine.wielding import plan_swing
from assistant.games.agama.moves.grabs import prickle, struggle_unasked
from assistant.games.agama.moves.harm import break_off
from assistant.games.agama.moves.loading import fire, prepares
from assistant.games.agama.narration.blows import VERBS, remind_of_saves, sum_up, tell_exchange
from assistant.games.agama.state import FLANKED, FROZEN, Play, require_own
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actors,
    circumstances,
    flag,
    groups,
    listed,
    move,
    number,
    person,
    summed_up,
    target,
    targets,
    term,
    theirs,
    turns,
)


class Placing(Request):
    """Some of an attack's targets, and how far they are from it."""

    who: list[str] = targets()
    steps: int | None = theirs(number("steps", role="their"))


class Attack(Blow):
    who: list[str] = actors("Who attacks?")
    against: list[str] = targets()
    placings: list[Placing] = groups(Placing, role="target", leading=True)
    defenses: list[Defense] = theirs(groups(Defense, "guard"))
    armor: str | None = term("armor")
    exposed: bool = flag("exposed")
    surprise: bool = flag("surprise")
    as_before: bool = flag("same_target")
    distances: dict[str, int] = {}
    reopened: bool = False  # by a late defence, so the attack itself has been told
    answers: dict[str, Any] = {}  # what the DM was asked, in older journals

    @property
    def armor_met(self) -> str | None:
        return "none" if self.armor == "passed" else self.armor or ("suck" if self.exposed else None)

    def completed(self, scene: Play) -> Attack:
        placed = {name: each.steps for each in self.placings if each.steps is not None for name in each.who}
        return self.copy(update={"distances": self.distances | placed, "placings": []})

    def defenders(self) -> Iterator[tuple[int, str, Defense]]:
        """Each with the place of their defence."""
        for place, defense in enumerate(self.defenses):
            yield from ((place, name, defense) for name in defense.by or self.against)

    def rerolling(self, name: str) -> tuple[str, dict[str, Any]] | None:
        for turn, (place, defender, defense) in enumerate(self.defenders()):
            if defender == name:
                defenses = [*self.defenses]
                defenses[place] = defense.copy(update=defense.reroll_changes(name))
                return purpose_of(turn, "defense"), {"defenses": defenses}
        found = super().rerolling(name)
        return found and (found[0], {**found[1], "reopened": False})

    def describe(self, title: str) -> str:
        on = f" on {listed(self.against)}" if self.against else ""
        armed = f" with the {listed(self.weapons)}" if self.weapons else ""
        return f"{title} by {listed(self.who)}{on}{armed}{self.manner()}"


def planned(scene: Play, request: Attack) -> list[tuple[Swing, Aims]]:
    request.require_one_reader()
    if both := set(request.who) & set(request.against):
        raise Refusal(f"{listed(sorted(both))} can't be both attacker and target. Name the target again.")
    if request.against and not any(scene.sheet(name).alive for name in request.against):
        raise Refusal(f"{request.against[0]} is already dead. Pick another target.")
    able, plans = awake(scene, request.who), []
    for place, sheet in enumerate(map(scene.sheet, able)):
        swing = plan_swing(scene, sheet, request)
        aims = _aims(scene, request, swing, place if len(able) > 1 else None)
        unseen = request.surprise or any(circumstances.holds(scene, name, "surprised") for name in aims)
        plans.append((replace(swing, unseen=unseen), aims))
    return plans


def _aims(scene: Play, request: Attack, swing: Swing, place: int | None) -> Aims:
    """Several attackers share several targets out between them, by their `place`."""
    names, attacker = [name for name in request.against if scene.sheet(name).alive], swing.sheet.name
    if request.as_before and len(names) != 1:
        names = _last_target(scene, attacker) or names or list(scene.need("target", "Against whom?", "people"))
    if len(names) > 1 and not (swing.main.shape or swing.tagged("bolt")):
        names = [name for name in names if not scene.sheet(name).has("unconscious")] or names
        question = f"The {swing.main.name} hits one target. Which does {attacker} go for"
        options = {name: name for name in names}
        names = [scene.pick(f"{attacker}:target", question, options) if place is None else names[place % len(names)]]
    return {name: request.distances.get(name, swing.distance) for name in names}


def _last_target(scene: Play, attacker: str) -> list[str]:
    rulings = (ruling for step in scene.earlier() for ruling in step.rulings if ruling["kind"] == "attack")
    whom = next((ruling["against"] for ruling in rulings if ruling["who"] == attacker and "against" in ruling), "")
    return [whom] if scene.knows(whom) and scene.sheet(whom).alive else []


def checked_defenders(scene: Play, request: Attack) -> list[tuple[str, Defense]]:
    defenders = [(name, defense) for _, name, defense in request.defenders()]
    if request.defenses and not defenders:
        raise Refusal("Who is defending? Say the attack again with its target.")
    for place, (name, defense) in enumerate(defenders):
        if name in request.who:
            raise Refusal(f"{name} is the one attacking, so has nothing to defend against.")
        if defense.how != "counter" and name not in request.against:
            raise Refusal(f"That attack is on {listed(request.against)}. {name} can only counter-strike it.")
        if name in (other for other, _ in defenders[:place]):
            raise Refusal(f"{name} has already made a defence, and gets only one. To change it, undo first.")
        if not request.reopened:
            require_own(scene, name)
    return defenders


@move("attack", "an attack", says="{who} attacks {foe}", tolerates=["tested", "element", "damage_word", "bursting"])
def attack(scene: Play, request: Attack) -> None:
    scene.answers.update({**request.answers, **scene.answers})
    defenders = checked_defenders(scene, request)
    _take_turns(scene, request)
    strikes = []
    for swing, aims in planned(scene, request):
        if not prepares(scene, swing.sheet, swing.main):
            strikes.append(begin(scene, swing, aims, purpose_of(request.who.index(swing.sheet.name))))
            follow_through(scene, strikes[-1])
    if not strikes:
        return
    guards, counters, idle = _defend(scene, strikes, defenders)
    _exchange(scene, strikes, counters, guards, request.armor_met)
    with summed_up(scene) as summary:
        tell_exchange(scene, strikes, counters, guards, reopened=request.reopened)
        sum_up(summary, [] if defenders else strikes)
    for note in idle:
        scene.remind(note)
    for one in [*strikes, *counters]:
        _follow_up(scene, one)


def _take_turns(scene: Play, request: Attack) -> None:
    """A blow between the sides is how a fight starts."""
    sides = {scene.sheet(name).side for name in (*request.who, *request.against)}
    if len(sides) > 1 and not turns.round_of(scene):
        scene.game.order.set_round(scene, 1)
    turns.act(scene, *awake(scene, request.who))


def _defend(
    scene: Play, strikes: list[Strike], defenders: list[tuple[str, Defense]]
) -> tuple[dict[str, Guard], list[Strike], list[str]]:
    """Roll every defence before any blow lands, so that each is made as its maker stood. Says why any is not."""
    guards, counters, idle = {}, [], []
    for turn, (name, defense) in enumerate(defenders):
        sheet, purpose = scene.sheet(name), purpose_of(turn, "defense")
        threats = [s for s in strikes for c in s.contacts if c.target is sheet and c.threatens]
        if defense.how == "counter":
            turns.act(scene, name, reaction=True)
            rival = next((one for one in strikes if one.name == defense.at), (threats or strikes)[-1])
            counters.append(begin(scene, plan_swing(scene, sheet, defense), {rival.name: defense.distance}, purpose))
            if turns.round_of(scene) == 1 and _outreaches(rival.swing, counters[-1].swing):
                idle.append(f"Mind you, {rival.name}'s longer reach allows no counter-strike as the two first close.")
        elif not threats:
            idle.append(f"{name} has nothing to {VERBS[defense.how]}, and keeps the action.")
        elif suited(defense, threats[0].swing).how == "dodge" and threats[0].swing.unseen:
            idle.append(f"{name} never saw it coming, and can't dodge.")
        else:
            turns.act(scene, name, reaction=True)
            guards[name] = roll_guard(scene, sheet, suited(defense, threats[0].swing), purpose, threats[0].swing)
    return guards, counters, idle


def _outreaches(one: Swing, other: Swing) -> bool:
    return not (one.is_shot or other.is_shot) and one.main.figure("reach") > other.main.figure("reach") > 0


def _follow_up(scene: Play, attack: Strike) -> None:
    """What comes of an attack once it has been told."""
    swing = attack.swing
    if all(contact.stopped == "lost" for contact in attack.contacts):
        return
    fire(scene, swing)
    remind_of_saves(scene, attack)
    for harm in [contact.harm for contact in attack.contacts if contact.harm and not contact.harm.all_parried]:
        break_off(scene, harm)
        if swing.tagged("grab") or (swing.tagged("cold") and circumstances.holds(scene, harm.sheet.name, FROZEN)):
            struggle_unasked(scene, harm.sheet, f"of {attack.purpose}")
        if swing.main.name in scene.game.vocabulary.values("unarmed"):
            prickle(scene, harm.sheet, attack.name)


def _exchange(
    scene: Play, strikes: list[Strike], counters: list[Strike], guards: dict[str, Guard], armor: str | None
) -> None:
    """Land the blows. With a counter-strike among them the faster go first, and can stop the slower."""
    order = sorted([*strikes, *counters], key=lambda s: -s.snap_strength) if counters else strikes
    felled: dict[str, int] = {}  # the snap strength of the blow that did it
    for one in order:
        if felled.get(one.name, one.snap_strength) > one.snap_strength:
            one.lose()
            scene.state.on(one.name).robbed = one.swing.sheet.has("stunned")
            continue
        countering = any(one is counter for counter in counters)
        if countering:
            follow_through(scene, one)
        if one.swing.tagged("dodge") and one.roll.success.succeeded:
            one.swing.sheet.dodge = max(one.swing.sheet.dodge, one.snap_strength)
        for contact in one.contacts:
            if not (contact.target and contact.threatens):
                continue
            guard = guards.get(contact.target.name)
            worn = armor_against(scene, one.swing, contact.target, None if countering else armor)
            if guard and guard.how == "dodge" and guard.stops(one.snap_strength):
                contact.stopped = "dodged"
            worn = guard.cover if guard and guard.how == "dive" else worn
            land(scene, one, contact, worn, flexible=bool(guard and guard.flexible))
            if contact.harm and contact.harm.incapacitates:
                felled.setdefault(contact.target.name, one.snap_strength)


class Flanking(Request):
    who: list[str] = actors(optional=True)
    against: str = target("Who is flanked?")
    facing: str | None = person("facing")

    def describe(self, title: str) -> str:
        return f"{listed(self.who) or 'the others'} flanking {self.against}"


@move("edit", "a flank", says="{who} is flanked", by="dm", tolerates=["exposed", "condition"])
def flank(scene: Play, request: Flanking) -> None:
    earlier = circumstances.on(scene, request.against).get(FLANKED)
    flankers = [*(earlier if isinstance(earlier, list) else []), *request.who]
    behind = [name for name in dict.fromkeys(flankers) if name not in (request.facing, request.against)]
    circumstances.put(scene, request.against, FLANKED, behind or True, until="fight")
    scene.tell(
        {"kind": "edit", "who": request.against, "outcome": FLANKED},
        f"{request.against} is flanked, and meets {listed(behind) or 'every attack'} with suck AC.",
        why=[Why("Suck AC meets whoever is at their back, or every flanker if they face none.", "miniatures")],
    )
