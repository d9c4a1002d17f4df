"""Attacks with a weapon, near or far. A monster's attack is called in the same words."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import Any

from assistant.games.common.supplies import spend_missile
from assistant.games.dragonbane.engine import blows, deck, rolls, tables, wounds
from assistant.games.dragonbane.engine.aiming import Strike, aim
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defence
from assistant.games.dragonbane.engine.rolls import ReadOut, Roll
from assistant.games.dragonbane.moves import history, monsters
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.narration.blows import tell_blow
from assistant.games.dragonbane.narration.odds import tell_blow_odds
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actor,
    actors,
    choose,
    flag,
    listed,
    move,
    owned,
    summed_up,
    targets,
)
from assistant.games.kit.summary import Summary

_BANE_TOPICS = {
    "point blank": Why("A shot from 2 meters or less has a bane.", "ranged"),
    "long range": Why("A shot past the weapon's range has a bane.", "ranged"),
    "blocked sight": Why("Blocked sight gives a bane.", "ranged"),
    "a weak spot": Why("Aiming for a weak spot gives a bane, and ignores armor.", "melee"),
    "a broken weapon": Why("A broken weapon gives a bane.", "durability"),
    "too little strength": Why("A weapon that needs more strength gives a bane.", "melee"),
    "prone target": Why("Melee against the prone has a boon.", "melee"),
    "darkness": Why("Darkness blocks sight, which gives a bane.", "ranged"),
    "unseen": Why("By Henchman's house rule, an attack that the target can't see coming has a boon.", "melee"),
}


class Attack(Strike):
    who: list[str] = actors(optional=True)
    at: list[str] = targets()
    as_before: bool = flag("as_before")
    pairs: dict[str, str] = {}  # each attacker's own target
    to_fell: bool = flag("kills")  # for the odds
    free: bool = False  # it is a dragon's extra attack, and uses no turn

    def completed(self, scene: Play) -> Attack:
        who = self.who or self._attackers(scene) or scene.need("who", "Who attacks?", "people")
        pairs = {name: last for name in who if self.as_before and not self.at and (last := _last_target(scene, name))}
        at = self.at or list(dict.fromkeys(pairs.values())) or scene.need("at", "Who is the target?", "people")
        return self.copy(update={"who": who, "at": at, "pairs": pairs or self.pairs})

    def _attackers(self, scene: Play) -> list[str]:
        """The spotlight, unless that would turn them on a friend or make a hero a monster."""
        names = history.in_view(scene)
        if "monster" in self.styles or self.entry:
            beasts = [who.name for who in scene.sheets() if who.is_monster]
            names = beasts if len(beasts) == 1 else [name for name in names if name in beasts]
        sides = {scene.sheet(name).side for name in self.at}
        return [name for name in names if scene.sheet(name).side not in sides]

    def describe(self, title: str) -> str:
        return f"an attack by {listed(self.who)} on {listed(self.at)}" + (f" ({self.weapon})" if self.weapon else "")


def _last_target(scene: Play, name: str) -> str | None:
    rulings = (ruling for step in scene.earlier() for ruling in reversed(step.rulings))
    last = next((r["against"] for r in rulings if r["kind"] == "attack" and r["who"] == name), None)
    return last if last and scene.knows(last) and scene.sheet(last).alive else None


def _bouts(scene: Play, request: Attack) -> list[tuple[Character, list[Character]]]:
    """Each attacker with their targets. Several on several are spread evenly, and a weapon strikes one at a time."""
    attackers, victims = [scene.sheet(name) for name in request.who], [scene.sheet(name) for name in request.at]
    for victim in victims:
        wounds.require_alive(victim)
        if victim.name in request.who:
            raise Refusal(f"{victim.name} can't be both attacker and target. Who attacks whom?")
    if not (able := [who for who in attackers if who.can_act]):
        rolls.require_able(attackers[0])
    if request.dealt is not None and request.dealt < 0:
        raise Refusal("Damage can't be below zero.")
    if able[1:]:
        spread = {who.name: victims[place % len(victims)].name for place, who in enumerate(able)} | request.pairs
        return [(who, [scene.sheet(spread[who.name])]) for who in able]
    if victims[1:] and not _uses_table(request, able[0]):
        victims = [scene.pick("target", "A weapon strikes one at a time. Which", {v.name: v for v in victims})]
    return [(able[0], victims)]


def _uses_table(request: Attack, who: Character) -> bool:
    """A monster does, unless it has been given a weapon and that is what it is to use."""
    if request.weapon and request.weapon in (weapon.name for weapon in who.attacks):
        return False
    return bool(who.monster_attacks) or (who.monster and not who.attacks)


@move("attack", "an attack", says="{who} attacks {foe}", tolerates=["damage_type", "pool", "pool_word", "apiece"])
def attack(scene: Play, request: Attack) -> None:
    bouts = _bouts(scene, request)
    deck.act(scene, *(who.name for who, _ in bouts), free=request.free)
    read_out, landed, first = ReadOut(request.rolled), False, len(scene.told)
    defences = list(request.defences)
    with summed_up(scene) as summary:
        for who, victims in bouts:
            monstrous = _uses_table(request, who)
            for weapon in [request.weapon, *(name.lower() for name in request.others if not monstrous)]:
                if not (standing := [victim for victim in victims if victim.alive]):
                    scene.remind(f"That leaves {who.name} with no target.")
                    break
                own = _defences(defences, standing, scene.told[first:]) if bouts[1:] or request.others else defences
                one = request.copy(update={"weapon": weapon, "defences": own})
                resolve = _monster_attack if monstrous else _weapon_attack
                landed = resolve(scene, one, who, standing, read_out)
                used = [
                    r.get("weapon", "") for told in scene.told[first:] if (r := told.ruling) and r["kind"] == "attack"
                ]
                spend_missile(scene, who, used[-1] if used else "")
        _sum_up(summary, [told.ruling for told in scene.told[first:] if told.ruling])
    if landed:
        read_out.finish()


def _defences(called: list[Defence], victims: list[Character], told: list[Any]) -> list[Defence]:
    """Of several blows, a defence meets the first that lands on that target."""
    spent = {each.ruling["who"] for each in told if each.ruling and each.ruling["kind"] == "defend"}
    names = {victim.name for victim in victims} - spent
    return [defence for defence in called if names & set(defence.by or names)]


def _sum_up(summary: Summary, rulings: list[dict[str, Any]]) -> None:
    if any(ruling["kind"] == "defend" for ruling in rulings):
        return
    taken = Counter[str]()
    for ruling in rulings:
        summary.outcomes[ruling["who"]] = "hit" if tables.succeeded(ruling["outcome"]) else "missed"
        taken[ruling["against"]] += ruling["damage"]
    if hurt := listed(f"{name} takes {points}" for name, points in taken.items() if points):
        summary.more = f"In all, {hurt}."


def _entry(scene: Play, request: Attack, who: Character) -> int | None:
    own = [entry.name for entry in who.monster_attacks]
    name = next((name for name in request.entries if choose(scene, name, own)), request.weapon)
    chosen = monsters.chosen_entry(scene, who, name, request.entry)
    return monsters.within_reach(scene, who, chosen, None if "charge" in request.styles else request.meters)


def _stated_blow(scene: Play, request: Attack, who: Character) -> Blow | None:
    """For a monster with no table, or with damage that the DM gave."""
    given = request.damage or (None if request.dealt is None else str(request.dealt))
    if who.monster_attacks and not given:
        return None
    name = request.weapon or next(iter(request.entries), "attack")
    given = given or scene.need(f"dice {name}", f"What dice does {who.name}'s {name} roll for damage?", "dice")
    return Blow(name, who, [("damage", given)], ignores_armor=request.ignores_armor, parryable=False)


def _monster_attack(scene: Play, request: Attack, who: Character, victims: list[Character], read_out: ReadOut) -> bool:
    if request.boons or request.banes:
        raise Refusal(f"{who.name} never rolls to hit, so has no boons or banes. Say just the attack.")
    die, working, blow = None, "", _stated_blow(scene, request, who)
    if blow is None:
        place = _entry(scene, request, who)
        if not place and who.monster_attacks[1:]:
            place, die, working = monsters.roll_entry(scene, who, read_out)
        who.last_attack = place or 1
        blow = monsters.entry_blow(who, who.last_attack)
        blow = replace(blow, ignores_armor=blow.ignores_armor or request.ignores_armor)
    monsters.monster_attack(scene, request, blow, victims, read_out, die=die, working=working)
    return True


def _weapon_attack(scene: Play, request: Attack, who: Character, victims: list[Character], read_out: ReadOut) -> bool:
    (victim,) = victims
    aimed = aim(scene, request, who, victim)
    guarding = blows.guards(scene, request, aimed.blow, victims)
    roll = rolls.roll(scene, aimed.trial, read_out, request.pushes.get(who.name))
    why = [_BANE_TOPICS[reason] for reason in aimed.trial.boons + aimed.trial.banes if reason in _BANE_TOPICS]
    facts: dict[str, Any] = {"against": victim.name, "weapon": aimed.blow.name}
    if not roll.succeeded:
        miss = "shoots wide of" if aimed.blow.ranged else "swings past"
        event = f"{who.name} {scene.vary('misses', miss)} {victim.name} with {who.his} {aimed.blow.name}."
        narration.tell_roll(scene, roll, "attack", event, narration.push_offer(roll), why=why, damage=0, **facts)
        narration.mishap(scene, roll, "ranged" if aimed.blow.ranged else "melee")
        return False
    if request.stunt:
        event = f"{who.name} makes the roll to {request.stunt} {victim.name}. What comes of it is your call."
        narration.tell_roll(scene, roll, "attack", event, why=why, damage=0, **facts)
        return True
    blow = aimed.on_dragon if roll.outcome == "dragon" else aimed.blow
    damage, impacts = blows.land(scene, request, blow, victims, guarding, read_out)
    others = _other_effects(roll, aimed.blow)
    ruling = roll.ruling("attack", **facts, effects=["double", *others] if roll.outcome == "dragon" else None)
    tell_blow(scene, blow, damage, impacts, ruling, roll=roll, why=why)
    if others and request.effect == "double" and not impacts[0].stopped:
        scene.remind(f"In place of double dice, you can say {listed(others.values(), 'or')}.")
    return True


def _other_effects(roll: Roll, blow: Blow) -> dict[str, str]:
    """What else a dragon could do, each with the words for it."""
    effects = {}
    if roll.outcome == "dragon" and not blow.ranged:
        effects["extra"] = "'free attack' on someone else"
    if roll.outcome == "dragon" and not blow.breaks_things:
        effects["pierce"] = "'ignore armor'"
    return effects


@attack.odds
def attack_odds(scene: Play, request: Attack) -> None:
    for who, victim in ((who, victim) for who, victims in _bouts(scene, request) for victim in victims):
        test = None
        if not _uses_table(request, who):
            aimed = aim(scene, request, who.copy(deep=True), victim)
            test, outcomes = aimed.trial, aimed.trial.chances(push=request.will_push)
            landings = [(outcomes["dragon"], aimed.on_dragon), (outcomes["success"], aimed.blow)]
        elif blow := _stated_blow(scene, request, who):
            landings = [(Fraction(1), blow)]
        else:
            entries = monsters.entry_chances(who, _entry(scene, request, who))
            landings = [(chance, monsters.entry_blow(who, entry)) for entry, chance in entries.items()]
        tell_blow_odds(scene, request, victim, landings, test, to_fell=request.to_fell)


class Reloading(Request):
    who: str = actor("Who reloads?")
    weapon: str | None = owned("weapon")

    def describe(self, title: str) -> str:
        return f"have {self.who} reload"


@move("other", "reloading", says="{who} reloads")
def reload(scene: Play, request: Reloading) -> None:
    """Our copy of the rules has no loading, so it only takes the turn that the DM gave it."""
    rolls.require_able(scene.sheet(request.who))
    deck.act(scene, request.who)
    scene.tell({"kind": "reload", "who": request.who}, f"{request.who} reloads.")
