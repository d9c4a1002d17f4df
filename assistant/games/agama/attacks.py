"""Attacks, with the defences that answer them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from assistant.games.agama import battle_talk
from assistant.games.agama.effort import kinds_read_by, purpose_of
from assistant.games.agama.guards import Defense, Guard, read_defenses, roll_guard, suited
from assistant.games.agama.state import AgamaScene, require_own
from assistant.games.agama.strikes import Aims, Strike, armor_against, begin, follow_through, land
from assistant.games.agama.swings import Blow, Swing
from assistant.games.agama.wielding import plan_swing
from assistant.games.kit.old import Refusal, Said, actors, listed, move, reads, term
from assistant.games.kit.old.people import find_targets
from assistant.games.kit.old.referring import NAMED, Group, groups, names_of


def _placed(said: Said) -> list[tuple[Group, list[Any]]]:
    """Each group named after the verb with the distances that follow it, as in "orc 1 at 3 steps and orc 2 at 6"."""
    start = said.verb.end if said.verb else 0
    end = min((m.start for m in said.find("defense") if m.start >= start), default=len(said.words))
    named = [group for group in groups(said) if start <= group.start < end and group.how in NAMED]
    steps = said.find("steps")
    bare = [m for m in said.find("number") if said.before(m) == ["at"] and not any(s.holds(m) for s in steps)]
    limits = [*(group.start for group in named[1:]), end]
    placed = [
        (group, [m for m in [*steps, *bare] if group.end <= m.start < limit])
        for group, limit in zip(named, limits, strict=False)
    ]
    return [(group, found) for group, found in placed if found] if sum(bool(found) for _, found in placed) > 1 else []


def _distances(said: Said, scene: AgamaScene) -> dict[str, int] | None:
    distances: dict[str, int] = {}
    for group, found in _placed(said):
        figure = said.use(found[0])[0]
        steps = figure.value if figure.kind == "number" else said.number_in(figure)
        distances |= dict.fromkeys(names_of(group, said, scene, role="target") or [], steps or 0)
    return distances or None


def _targets(said: Said, scene: AgamaScene) -> list[str] | None:
    return list(_distances(said, scene) or []) or find_targets(said, scene)


class Attack(Blow):
    who: list[str] = actors("Who attacks?")
    against: list[str] = reads(_targets, role="target", expects="people", default=[])
    distances: dict[str, int] = reads(_distances, "steps", default={})
    defenses: list[Defense] = reads(read_defenses, "defense", "defend_word", *kinds_read_by(Defense), default=[])
    armor: str | None = term("armor")
    reopened: bool = False  # by a late defence, so the attack itself has been told
    answers: dict[str, Any] = {}  # what the DM was asked, so that a replay doesn't ask again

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
        return f"an attack by {listed(self.who)}{on}{armed}{self.manner()}"


def planned(scene: AgamaScene, request: Attack) -> list[tuple[Swing, Aims]]:
    request.require_one_reader()
    if both := set(request.who) & set(request.against):
        raise Refusal(f"{listed(sorted(both))} can't be both attacker and target. Name the target again.")
    if dead := [name for name in request.against if not scene.sheet(name).alive]:
        raise Refusal(f"{dead[0]} is already dead. Pick another target.")
    sheets = [scene.sheet(name) for name in request.who]
    able = [sheet for sheet in sheets if sheet.alive and not sheet.has("unconscious")]
    swings = [plan_swing(scene, sheet, request) for sheet in able or sheets]
    return [(swing, _aims(scene, request, swing)) for swing in swings]


def _aims(scene: AgamaScene, request: Attack, swing: Swing) -> Aims:
    names, attacker = request.against, swing.sheet.name
    if len(names) > 1 and not swing.main.shape:
        names = [name for name in names if not scene.sheet(name).has("unconscious")] or names
        question = f"The {swing.main.name} hits one target. Which does {attacker} go for"
        names = [scene.pick(f"{attacker}:target", question, {name: name for name in names})]
    return {name: request.distances.get(name, request.steps) for name in names}


def checked_defenders(scene: AgamaScene, request: Attack) -> list[tuple[str, Defense]]:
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


@move(
    "attack",
    "an attack",
    called_by=["attack_verb", "shoots", "unarmed", "cast+weapon", "charge", "weapon", "assist"],
    says="{who} attacks {foe}",
    absorbs=["check", "defend", "spend_pow", "spend_mojo", "run"],
    tolerates=["derived", "check_word"],
)
def attack(scene: AgamaScene, request: Attack) -> None:
    scene.answers.update({**request.answers, **scene.answers})
    defenders = checked_defenders(scene, request)
    strikes = []
    for swing, aims in planned(scene, request):
        strikes.append(begin(scene, swing, aims, purpose_of(request.who.index(swing.sheet.name))))
        follow_through(scene, strikes[-1])
    guards, counters = _defend(scene, strikes, defenders)
    _exchange(scene, strikes, counters, guards, request.armor)
    battle_talk.tell_exchange(scene, strikes, counters, guards, reopened=request.reopened)
    for name, defense in defenders:
        if defense.how != "counter" and name not in guards:
            scene.remind(f"{name} has nothing to {battle_talk.VERBS[defense.how]}, and keeps the action.")
    scene.steps[-1].request["answers"] = {key: v for key, v in scene.answers.items() if isinstance(v, str)}


def _defend(
    scene: AgamaScene, strikes: list[Strike], defenders: list[tuple[str, Defense]]
) -> tuple[dict[str, Guard], list[Strike]]:
    """Roll every defence before any blow lands, so that each is made as its maker stood."""
    guards, counters = {}, []
    for turn, (name, defense) in enumerate(defenders):
        sheet, purpose = scene.sheet(name), purpose_of(turn, "defense")
        threats = [s for s in strikes for c in s.contacts if c.target is sheet and c.threatens]
        if defense.how == "counter":
            aims = {defense.at or (threats or strikes)[-1].name: defense.steps}
            counters.append(begin(scene, plan_swing(scene, sheet, defense), aims, purpose))
        elif threats:
            guards[name] = roll_guard(scene, sheet, suited(defense, threats[0].swing), purpose, threats[0].swing)
    return guards, counters


def _exchange(
    scene: AgamaScene, strikes: list[Strike], counters: list[Strike], guards: dict[str, Guard], armor: str | None
) -> None:
    """Land the blows. With a counter-strike among them the faster go first, and can stop the slower."""
    order = sorted([*strikes, *counters], key=lambda s: -s.snap_strength) if counters else strikes
    felled: dict[str, int] = {}  # the snap strength of the blow that did it
    for one in order:
        if felled.get(one.name, one.snap_strength) > one.snap_strength:
            one.lose()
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
            worn = armor_against(one.swing, contact.target, None if countering else armor)
            if guard and guard.how == "dodge" and guard.stops(one.snap_strength):
                contact.stopped = "dodged"
            worn = guard.cover if guard and guard.how == "dive" else worn
            land(scene, one, contact, worn, flexible=bool(guard and guard.flexible))
            if contact.harm and contact.harm.incapacitates:
                felled.setdefault(contact.target.name, one.snap_strength)
