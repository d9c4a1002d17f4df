"""Putting weapons and spells on a sheet, and taking them off, by saying so."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Refusal, Request, actors, dice, listed, move, number, owned, term, terms, text
from assistant.games.kit.sheet import MAX_NAME

from ..engine.arms import named_attack
from ..sheet import Attack
from ..state import Play

MOST_ATTACKS = 40


class Arming(Request):
    who: list[str] = actors("Who gets it?")
    aspects: list[str] = terms("aspect")
    hit: int | None = number("hit_score")
    level: int | None = number("level")
    type: str | None = term("damage_type")
    name: str = text("thing", "What is it called?")
    damage: str | None = dice()


@move(
    "edit",
    "a new attack",
    verbs=["give", "learn"],
    when=["hit_score"],
    says="give {foe} a spear, hit 12, 1d6 piercing",
    by="dm",
)
def arm(scene: Play, request: Arming) -> None:
    for who in map(scene.sheet, request.who):
        old = next((attack for attack in who.attacks if attack.name.lower() == request.name.lower()), None)
        stated = {"hit": request.hit, "damage": request.damage, "type": request.type, "spell_level": request.level}
        fields: dict[str, Any] = (old.dump() if old else {"name": request.name[:MAX_NAME], "aspects": []}) | {
            key: value for key, value in stated.items() if value is not None
        }
        if "hit" not in fields:
            fields["hit"] = scene.need("hit", f"What is the hit score of the {request.name}?")
        if not old and request.damage is None and request.level is None:
            fields["damage"] = scene.need("damage", f"What damage does the {request.name} roll?", "amount")
        tags = {aspect.split()[0] for aspect in request.aspects}
        fields["aspects"] = [a for a in fields["aspects"] if a.split()[0] not in tags] + request.aspects
        new = Attack.parse_obj(fields)
        if not old and len(who.attacks) >= MOST_ATTACKS:
            raise Refusal(f"A sheet holds at most {MOST_ATTACKS} attacks. Remove one first.")
        who.attacks = [new if attack is old else attack for attack in who.attacks] + [new] * (old is None)
    whose = f"{who.name}'s {new.name} is" if len(request.who) == 1 else f"For {listed(request.who)}, the {new.name} is"
    headline = f"{whose} {'changed' if old else 'on the sheet'}."
    scene.tell({"kind": "edit", "who": who.name}, headline, f"{new.summary().capitalize()}.")


class Disarming(Request):
    who: list[str] = actors()
    weapon: str = owned("weapon", "Which attack?", also=["spell"])


@move("edit", "removing an attack", verbs=["lose"], when=["weapon"], by="dm", overheard=False)
def disarm(scene: Play, request: Disarming) -> None:
    for who in map(scene.sheet, request.who):
        attack = named_attack(scene, who, request.weapon)
        who.attacks.remove(attack)
        who.forgotten = [name for name in who.forgotten if name != attack.name]
        left = listed(other.name for other in who.attacks) or "no attacks"
        scene.tell({"kind": "edit", "who": who.name}, f"{who.name} no longer has the {attack.name}.", f"Left: {left}.")
