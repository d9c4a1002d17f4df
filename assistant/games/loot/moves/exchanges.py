"""Setting a blow up before any die is rolled: its weapon, type, range, defense and extra dice."""

from __future__ import annotations

from assistant.games.kit import Refusal, bonus_of, circumstances, listed
from assistant.games.loot.engine import blows
from assistant.games.loot.engine.blows import AttackType, Blow
from assistant.games.loot.engine.checks import net_edge
from assistant.games.loot.moves.blows import Attack, BlowRequest, Defense, Hit
from assistant.games.loot.moves.rolls import leaning
from assistant.games.loot.moves.slots import find_item, misworn, slot_of, usual_traits
from assistant.games.loot.narration.blows import Exchange
from assistant.games.loot.sheet import Item, LootSheet
from assistant.games.loot.state import RANGES, Play, Range

MOST_SPREAD = 11
COVER = ("half cover", "full cover")

_TYPES: dict[str, AttackType] = {"blast": "blast", "grab": "grab", "throw": "missile", "shot": "missile"}
_REACH: dict[str, Range] = {"blast": "far", "shot": "far", "throw": "near"}
_STYLE_OF = {"melee": "melee", "bow": "shot", "thrown": "throw"}
_PLURALS = {"melee": "Melee attacks", "missile": "Missiles", "blast": "Blasts", "grab": "Grabs"}


def set_up(scene: Play, request: BlowRequest, attacker: LootSheet | None, defender: LootSheet) -> list[Exchange]:
    """One exchange for each die that this attacker's blow calls for. Refuses what the rules forbid."""
    if attacker and not attacker.is_awake:
        raise Refusal(f"{attacker.name} is {'unconscious' if attacker.alive else 'dead'}, and can't attack.")
    if attacker is defender:
        raise Refusal(f"That has {defender.name} on both ends of the blow. Name the attacker and the target.")
    request = request.copy(update=request.late.get(defender.name, {}))
    both = attacker and isinstance(request, Attack) and request.both
    weapons = _pair(attacker) if attacker and both else [_weapon(scene, request, attacker)]
    exchanges = [_exchange(scene, request, attacker, defender, weapon) for weapon in weapons]
    if request.spread is None:
        return exchanges
    if exchanges[0].blow.type != "blast":
        raise Refusal("Only a blast can hit several slots at once. Call it a blast, or roll each blow by itself.")
    if not 1 <= request.spread <= MOST_SPREAD:
        raise Refusal(f"A blast hits from 1 to {MOST_SPREAD} slots.")
    return [_exchange(scene, request, attacker, defender, weapons[0]) for _ in range(request.spread)]


def _pair(attacker: LootSheet) -> list[Item | None]:
    weapons = attacker.wielded("melee", "thrown", "bow")
    if len(weapons) < 2 or not any(weapon.has("small") for weapon in weapons):
        raise Refusal(f"To strike twice, {attacker.name} needs a weapon in each grip, and one of them small.")
    return list(weapons)


def _weapon(scene: Play, request: BlowRequest, attacker: LootSheet | None) -> Item | None:
    if attacker is None:
        return None
    if request.weapon and (slot := find_item(scene, attacker, request.weapon)):
        carried = attacker.slots[slot]
        return _ready(attacker, slot) if carried.is_weapon or slot in attacker.grips else None
    if request.weapon or request.style in ("blast", "grab", "unarmed"):
        return None
    traits = {"melee": ["melee"], "shot": ["bow"], "throw": ["thrown", "melee"]}.get(request.style or "", [])
    fitting = [slot for trait in traits for slot in sorted(attacker.slots) if attacker.holds(slot, trait)]
    held = [slot for slot in attacker.grips if slot in attacker.slots and attacker.slots[slot].is_weapon]
    candidates = [slot for slot in fitting if slot in held] if traits else held
    if not candidates and request.style == "shot":
        candidates = fitting
    return _ready(attacker, candidates[0]) if candidates else None


def _ready(attacker: LootSheet, slot: int) -> Item:
    weapon = attacker.slots[slot]
    hand_free = slot in attacker.grips and any(grip not in attacker.slots for grip in attacker.grips)
    if attacker.wields(slot) or hand_free or (slot in attacker.body and not attacker.grips):
        return weapon
    fault = "is bulky, and needs both grips" if slot in attacker.grips else f"is in slot {slot}, not in a grip"
    raise Refusal(
        f"{attacker.name}'s {weapon.item} {fault}. "
        f"Say '{attacker.name} wields the {weapon.item}' first: that is setup, so it can be interrupted."
    )


def _style(scene: Play, request: BlowRequest, weapon: Item | None) -> str:
    if request.style == "melee" and not weapon and "bow" in usual_traits(scene, request.weapon or ""):
        return "shot"
    if request.style in ("shot", "throw") and weapon and not weapon.has("melee"):
        return "shot" if weapon.has("bow") and request.style == "shot" else "throw"
    traits = weapon.traits if weapon else usual_traits(scene, request.weapon or "")
    return request.style or next((style for trait, style in _STYLE_OF.items() if trait in traits), "melee")


def _exchange(
    scene: Play, request: BlowRequest, attacker: LootSheet | None, defender: LootSheet, weapon: Item | None
) -> Exchange:
    style = _style(scene, request, weapon)
    attack = _TYPES.get(style, "melee")
    if attacker and not (isinstance(request, Hit) and request.stray):
        _check_range(scene, attacker, defender, _REACH.get(style, "reach"))
    if len(request.reactions) > 1:
        raise Refusal(f"{defender.name} can evade or parry, but not both. Which is it?")
    evading = "evade" in request.reactions
    if evading:
        _check_evading(defender, attack)
    guard = _guard(scene, request, defender, attack) if "parry" in request.reactions else None
    blow = Blow(attack, evading, blows.parry_dice(guard) if guard else 0, misworn(scene, defender))
    exchange = Exchange(attacker, defender, blow, weapon.item if weapon else (request.weapon or "").lower(), guard)
    if attacker and attacker.side == "party" and request.weapon and usual_traits(scene, request.weapon):
        exchange.unlisted = not find_item(scene, attacker, request.weapon)
    _count_edge(request, exchange, covered=request.cover or circumstances.holds(scene, defender.name, *COVER))
    return exchange


def _check_range(scene: Play, attacker: LootSheet, defender: LootSheet, limit: Range) -> None:
    if not (attacker.zone and defender.zone):
        return
    distance = scene.state.map.between(attacker.zone, defender.zone)
    if RANGES.index(distance) > RANGES.index(limit):
        needs = {"reach": "needs the same zone", "near": "carries only to the next zone", "far": "needs a clear sight"}
        raise Refusal(
            f"{defender.name} is {distance}, at the {defender.zone}, and that attack {needs[limit]}. "
            f"{attacker.name} can move closer as setup, at the risk of an interrupt."
        )


def _check_evading(defender: LootSheet, attack: AttackType) -> None:
    if attack not in ("blast", "grab"):
        instead = (
            "can parry it instead" if attack == "melee" and blows.guards(defender, attack) else "must take the roll"
        )
        raise Refusal(f"{_PLURALS[attack]} can't be evaded, only blasts and grabs. {defender.name} {instead}.")
    if held := [state for state in ("restrained", "immobilized", "unconscious") if defender.has(state)]:
        raise Refusal(f"{defender.name} is {listed(held)}, and can't evade. Roll it without evading.")


def _guard(scene: Play, request: BlowRequest, defender: LootSheet, attack: AttackType) -> Item:
    if attack in ("missile", "blast"):
        other = f"{defender.name} can evade instead" if attack == "blast" else "Roll it without the parry"
        raise Refusal(f"{_PLURALS[attack]} can't be parried, though a shield stops one that lands on it. {other}.")
    if not defender.is_awake:
        raise Refusal(f"{defender.name} is unconscious, and can't parry.")
    usable = blows.guards(defender, attack)
    if request.guard:
        named = _ready(defender, slot_of(scene, defender, request.guard))
        improvised = not named.is_weapon and not named.has("shield")  # on the judge's word, it parries as a weapon
        usable = [named] if improvised else [guard for guard in usable if guard == named]
    if not usable:
        needed = "a melee weapon" if attack == "grab" else "a melee weapon or a shield"
        raise Refusal(
            f"To parry that, {defender.name} must use {needed}, held in the grips. Roll it without the parry."
        )
    return usable[0]


def _count_edge(request: BlowRequest, exchange: Exchange, *, covered: bool) -> None:
    attacker, defender = exchange.attacker, exchange.defender
    aimed = request.aimed if request.aimed is not None else not (attacker and attacker.side == "party")
    safer = ["no time to aim"] * (exchange.blow.type == "missile" and not aimed)
    safer += [f"{defender.name} has cover"] * (
        covered and not request.no_cover and exchange.blow.type in ("melee", "missile")
    )
    safer += [f"{attacker.name} is cringing"] if attacker and attacker.has("cringing") else []
    exposed = [f"{defender.name} is cringing"] * defender.has("cringing")
    better, worse = leaning(request.bonus)[:: -1 if isinstance(request, Defense) else 1]  # for the attacker
    keen, dull = leaning(bonus_of(attacker, exchange.weapon) if attacker else 0, f"the {exchange.weapon}")
    safer, exposed = safer + worse + dull, exposed + better + keen
    helps = request.disadvantages + request.defense_advantages + len(safer)
    hinders = request.advantages + request.defense_disadvantages + len(exposed)
    if attacker and isinstance(request, Attack) and request.both:
        hinders = max(hinders, request.forgo + len(exposed))
        if hinders <= helps:
            raise Refusal(
                f"Striking with both weapons costs an advantage, and {attacker.name} has none to give up. "
                f"If you grant one, say '{attacker.name} gives up advantage to strike with both weapons'."
            )
        hinders -= 1
    exchange.edge, exchange.sources = net_edge(helps, hinders), safer + exposed
