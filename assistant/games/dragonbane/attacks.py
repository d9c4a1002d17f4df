"""Attacks with a weapon, near or far. A monster's attack is called in the same words."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.games.dragonbane import arms, blows, monsters, narration, requests, rolls, tables, turns, wounds
from assistant.games.dragonbane.blow_narration import tell_blow
from assistant.games.dragonbane.blow_odds import tell_blow_odds
from assistant.games.dragonbane.blows import Blow, Guard
from assistant.games.dragonbane.gear import Weapon
from assistant.games.dragonbane.requests import Defended
from assistant.games.dragonbane.rolls import ReadOut, Roll, Trial
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit import Refusal, Said, Why, dice, flag, listed, move, number, reads, targets
from assistant.games.kit.grammar import actor_group
from assistant.games.kit.people import find_actors

_BANE_TOPICS = {
    "point blank": Why("A shot from 2 meters or less has a bane.", "ranged"),
    "long range": Why("A shot past the weapon's range has a bane.", "ranged"),
    "blocked sight": Why("Blocked sight gives a bane.", "ranged"),
    "a weak spot": Why("Aiming for a weak spot gives a bane, and ignores armor.", "melee"),
    "a broken weapon": Why("A broken weapon gives a bane.", "durability"),
    "too little strength": Why("A weapon that needs more strength gives a bane.", "melee"),
    "prone target": Why("Melee against the prone has a boon.", "melee"),
}
_NOT_WEAPONS = ("fury", "rage", "force", "gusto", "ease", "care", "roar", "scream", "cry", "yell", "might", "weapon")


def _read_weapon(said: Said, scene: Play) -> str | None:
    # "Swings" is only a verb, although a monster has a "tree swing".
    verbs = {(verb.start, verb.end) for verb in said.find("attack_verb")}
    known = {entry.name for name in said.actors for entry in scene.sheet(name).monster_attacks}
    entries = requests.own_part(said, "monster_attack")
    entries = [m for m in entries if (m.start, m.end) not in verbs or m.value in known]
    if found := entries or requests.own_part(said, "weapon"):
        return str(said.use(*found)[0].value)
    # Something that is on no sheet is still given, so that it is refused and not swapped for the first weapon.
    leads = [place for place in range(*said.core) if said.low(place) in ("with", "using")]
    owned = [place + 2 for place in leads if said.low(place + 1) in ("his", "her", "its", "their", "a", "an", "the")]
    unknown = (said.plain_from(place) for place in owned)
    return next((name for name in unknown if name and not name.endswith(_NOT_WEAPONS)), None)


def _read_style(said: Said, _: Play) -> str | None:
    return next((str(verb.value) for verb in said.take("attack_verb") if verb.value != "any"), None)


def _read_dealt(said: Said, _: Play) -> int | None:
    found = [mention for mention in said.find("dealt", "damage_word") if said.number_in(mention) is not None]
    return said.number_in(said.use(*found)[0]) if found else None


def _read_prone(said: Said, _: Play) -> bool | None:
    """As in "the prone goblin"."""
    after_verb = [m for m in said.find("condition") if m.value == "prone" and said.verb and m.start > said.verb.start]
    return bool(said.use(*after_verb)) or None


def _read_attackers(said: Said, scene: Play) -> list[str] | None:
    """With no name it is the spotlight, unless that would turn them on a friend or make a hero a monster."""
    names = find_actors(said, scene)
    if actor_group(said) is not None:
        return names
    if any(verb.value == "monster" for verb in said.find("attack_verb")):
        beasts = [who.name for who in scene.sheets() if who.is_monster]
        names = beasts if len(beasts) == 1 else [name for name in names or [] if name in beasts]
    sides = {scene.sheet(name).side for mention in said.find("person") for name in mention.names}
    said.actors = [name for name in names or [] if scene.sheet(name).side not in sides]
    return said.actors or None


class Attack(Defended):
    who: list[str] = reads(_read_attackers, question="Who attacks?", expects="people", role="actor")
    at: list[str] = targets("Who is the target?")
    weapon: str | None = reads(_read_weapon, "weapon", "monster_attack", expects="weapon")
    style: str = reads(_read_style, "attack_verb", default="any")
    entry: int | None = number("entry")
    distance: int | None = number("distance")
    weak_spot: bool = flag("weak_spot")
    blocked: bool = flag("blocked_sight")
    prone: bool = reads(_read_prone, default=False)
    ignores_armor: bool = flag("no_armor")
    dealt: int | None = reads(_read_dealt, "dealt", "damage_word")  # the damage, when it was rolled at the table
    to_fell: bool = flag("kills")  # for the odds
    damage: str | None = dice()  # in place of the weapon's own
    effect: str = "double"  # of a dragon
    free: bool = False  # it is a dragon's extra attack, and uses no turn

    def describe(self, title: str) -> str:
        return f"an attack by {listed(self.who)} on {listed(self.at)}" + (f" ({self.weapon})" if self.weapon else "")


@dataclass(frozen=True)
class Aim:
    """A weapon attack before it is rolled."""

    trial: Trial
    blow: Blow
    on_dragon: Blow


def _weapon(scene: Play, request: Attack, who: Character) -> Weapon:
    name = request.weapon
    if request.damage and (not arms.find(scene, who, name) if name else not who.attacks):
        skill = tables.weapon_skill(name or "") or "brawling"
        return Weapon.parse_obj({"name": name or "weapon", "skill": skill, "damage": request.damage})
    return arms.attacking_weapon(scene, who, name, request.style)


def _distance_banes(weapon: Weapon, distance: int | None, *, ranged: bool) -> list[str]:
    reach = weapon.range or weapon.thrown
    if distance is None:
        return []
    if not ranged and distance > tables.MELEE_REACH:
        raise Refusal(f"The {weapon.name} only reaches {tables.MELEE_REACH} meters. Close in first, or throw it.")
    if ranged and reach and distance > 2 * reach:
        raise Refusal(f"{distance} meters is too far: the {weapon.name} carries {2 * reach} at most, twice its range.")
    if ranged and distance <= tables.MELEE_REACH:
        return ["point blank"]
    return ["long range"] if ranged and reach and distance > reach else []


def _aim(scene: Play, request: Attack, who: Character, target: Character) -> Aim:
    weapon = _weapon(scene, request, who)
    far = (request.distance or 0) > tables.MELEE_REACH
    ranged = bool(weapon.range or request.style == "thrown" or (weapon.thrown and far))
    downed = not ranged and (request.prone or target.has("prone")) and not who.has("prone")
    banes = _distance_banes(weapon, request.distance, ranged=ranged) + arms.handling_banes(who, weapon)
    banes += ["blocked sight"] * request.blocked + ["a weak spot"] * request.weak_spot
    banes += ["armor"] * (ranged and "ranged attacks" in who.armor_banes)
    test = rolls.trial(who, weapon.skill, request, boons=["prone target"] * downed, banes=banes)

    own = request.damage or str(weapon.damage)
    bonus = None if weapon.no_bonus or weapon.skill == "crossbows" else who.bonus(who.attribute_of(weapon.skill))
    extras = [(label, text) for label, text in (("bonus", bonus), ("prone", "1d6" if downed else None)) if text]
    parts, doubled = [("damage", own), *extras], [("damage", own), ("dragon", own), *extras]
    if request.dealt is not None:
        parts = doubled = [("damage", str(request.dealt))]
    blow = Blow(weapon.name, who, parts, weapon, ranged, ignores_armor=request.weak_spot or request.ignores_armor)
    on_dragon = {"double": replace(blow, parts=doubled), "pierce": replace(blow, ignores_armor=True)}
    return Aim(test, blow, on_dragon.get(request.effect, blow))


def _sides(scene: Play, request: Attack) -> tuple[list[Character], list[Character]]:
    attackers, victims = [scene.sheet(name) for name in request.who], [scene.sheet(name) for name in request.at]
    for victim in victims:
        wounds.require_alive(victim)
        if victim.name in request.who:
            raise Refusal(f"{victim.name} can't be both attacker and target. Who attacks whom?")
    for who in attackers:
        rolls.require_able(who)
    if len(victims) > 1 and not all(_uses_table(request, who) for who in attackers):
        victims = [scene.pick("target", "A weapon strikes one at a time. Which", {v.name: v for v in victims})]
    return attackers, victims


def _uses_table(request: Attack, who: Character) -> bool:
    """A monster does, unless it has been given a weapon and that is what it is to use."""
    if request.weapon and request.weapon in (weapon.name for weapon in who.attacks):
        return False
    return bool(who.monster_attacks) or (who.monster and not who.attacks)


@move(
    "attack",
    "an attack",
    called_by=["attack_verb", "monster_attack", "entry", "weapon+person", "kills+odds"],
    says="{who} attacks {foe}",
    absorbs=["defend"],
)
def attack(scene: Play, request: Attack) -> None:
    attackers, victims = _sides(scene, request)
    read_out, landed = ReadOut(request.rolled), False
    for who in attackers:
        if not (standing := [victim for victim in victims if victim.alive]):
            scene.remind(f"That leaves {who.name} with no target.")
            continue
        if _uses_table(request, who):
            if request.boons or request.banes or request.dealt is not None or request.damage:
                raise Refusal(f"{who.name} never rolls to hit, and its table gives the damage. Say just the attack.")
            chosen = monsters.chosen_entry(scene, who, request.weapon, request.entry)
            monsters.monster_attack(scene, request, who, standing, chosen, read_out)
            landed = True
        else:
            landed = _weapon_attack(scene, request, who, standing[0], read_out)
        if landed:  # a defence meets the first blow that lands
            request = request.copy(update={"defences": []})
        if not request.free:
            turns.use_turn(who)
    if landed:
        read_out.finish()
    turns.remind_next(scene, attackers[-1])


def _weapon_attack(scene: Play, request: Attack, who: Character, target: Character, read_out: ReadOut) -> bool:
    aim = _aim(scene, request, who, target)
    guarding: dict[str, Guard] = blows.guards(scene, request, aim.blow, [target])
    roll = rolls.roll(scene, aim.trial, read_out, request.pushes.get(who.name))
    why = [_BANE_TOPICS[reason] for reason in aim.trial.boons + aim.trial.banes if reason in _BANE_TOPICS]
    facts: dict[str, Any] = {"against": target.name, "weapon": aim.blow.name}
    if not roll.succeeded:
        miss = "shoots wide of" if aim.blow.ranged else "swings past"
        event = f"{who.name} {scene.vary('misses', miss)} {target.name} with {who.his} {aim.blow.name}."
        narration.tell_roll(scene, roll, "attack", event, narration.push_offer(roll), why=why, damage=0, **facts)
        narration.mishap(scene, roll, "ranged" if aim.blow.ranged else "melee")
        return False
    blow = aim.on_dragon if roll.outcome == "dragon" else aim.blow
    damage, impacts = blows.land(scene, request, blow, [target], guarding, read_out)
    others = _other_effects(roll, aim.blow)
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
    attackers, victims = _sides(scene, request)
    for who, target in ((who, target) for who in attackers for target in victims):
        if _uses_table(request, who):
            chosen = monsters.chosen_entry(scene, who, request.weapon, request.entry)
            entries = monsters.entry_chances(who, chosen)
            landings = [(chance, monsters.entry_blow(who, entry)) for entry, chance in entries.items()]
            tell_blow_odds(scene, request, target, landings, to_fell=request.to_fell)
        else:
            aim = _aim(scene, request, who, target)
            outcomes = aim.trial.chances(push=request.will_push)
            landings = [(outcomes["dragon"], aim.on_dragon), (outcomes["success"], aim.blow)]
            tell_blow_odds(scene, request, target, landings, aim.trial, to_fell=request.to_fell)
