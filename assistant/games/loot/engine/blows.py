"""Blows: where a face of the die lands on the defender, and what stops it there."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, get_args

from assistant.games.loot.engine.wounds import Wounding, wound
from assistant.games.loot.sheet import Item, LootSheet

AttackType = Literal["melee", "grab", "missile", "blast"]
Outcome = Literal["evaded", "parried", "miss", "blocked", "no wound", "grabbed", "treated wound", "open wound"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)  # best for the defender first
LANDED: tuple[Outcome, ...] = ("grabbed", "treated wound", "open wound")

JUDGES_SLOT = 3
ARMS = 5
PARRY_DIE = 6


@dataclass(frozen=True)
class Blow:
    type: AttackType = "melee"
    evading: bool = False
    parry_dice: int = 0
    misworn: tuple[int, ...] = ()  # slots whose armor belongs on another part, and so is only carried


@dataclass(frozen=True)
class Landing:
    face: int
    slot: int  # differs from the face when the judge had to pick
    item: str | None
    outcome: Outcome
    picked: bool = False  # the judge named the slot

    @property
    def rank(self) -> int:
        return OUTCOMES.index(self.outcome)


def land(defender: LootSheet, face: int, blow: Blow, *, picked: int | None = None) -> Landing:
    """The result of one face, before any parry dice. `picked` is the judge's own choice of slot."""
    top_face = face not in defender.all_slots
    if picked is None and top_face and defender.side != "party":
        return Landing(face, face, None, "miss")
    dodged = blow.evading and not (top_face or defender.is_wounded(face) or defender.holds(face, "heavy"))
    slot = picked or face
    if not dodged and (slot not in defender.all_slots or (slot in defender.grips and slot not in defender.slots)):
        slot = defender.nearest_body_slot(JUDGES_SLOT) or JUDGES_SLOT
    item = defender.item_at(slot)
    outcome = "evaded" if dodged else _strike(defender, slot, blow)
    return Landing(face, slot, item.item if item else None, outcome, picked == slot)


def _strike(defender: LootSheet, slot: int, blow: Blow) -> Outcome:
    attack = blow.type
    if defender.wields(slot):
        by_shield = defender.holds(slot, "shield") and attack != "grab"
        by_weapon = defender.holds(slot, "melee") and attack in ("melee", "grab")
        if by_shield or by_weapon:
            return "parried"
    if attack == "grab":
        return "grabbed"
    if slot in defender.grips:
        return "treated wound" if defender.slots[slot].is_weapon else "open wound"
    if slot not in defender.body:
        return "no wound"
    if attack != "blast" and defender.holds(slot, "armor") and slot not in blow.misworn:
        return "blocked" if defender.holds(slot, "heavy") else "treated wound"
    return "open wound"


def guards(defender: LootSheet, attack: AttackType) -> list[Item]:
    """What a declared parry can be made with, a shield first."""
    return ([] if attack == "grab" else defender.wielded("shield")) + defender.wielded("melee")


def parry_dice(guard: Item) -> int:
    return 2 if guard.has("shield") else 1


def calls_for_parry_dice(defender: LootSheet, landing: Landing, blow: Blow) -> bool:
    return blow.parry_dice > 0 and landing.slot in defender.body and landing.outcome != "evaded"


def after_parry(landing: Landing, faces: list[int]) -> Landing:
    return replace(landing, outcome="parried") if landing.slot in faces else landing


def may_counter(defender: LootSheet, attack: AttackType) -> bool:
    return attack == "melee" and defender.is_awake and bool(defender.wielded("melee"))


def apply_landing(defender: LootSheet, landing: Landing) -> Wounding:
    if landing.outcome not in ("treated wound", "open wound"):
        return Wounding(None, [])
    slot = landing.slot if landing.slot in defender.body else defender.nearest_body_slot(ARMS) or ARMS
    return wound(defender, slot, treated=landing.outcome == "treated wound")
