"""Putting weapons and spells on a sheet, and taking them off, by saying so."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.old import Refusal, Request, Said, actors, dice, listed, move, number, reads, term
from assistant.games.kit.sheet import MAX_NAME

from .arms import named_attack, read_weapon
from .sheet import Attack
from .state import Play

MOST_ATTACKS = 40
_INTRODUCING = {"called", "named", "learns", "learn"}
_ARTICLES = {"a", "an", "the", "new"}


def _read_name(said: Said, _: Play) -> str | None:
    """A weapon that we know of, with any words before it ("rusty spear"), or the first new noun."""
    for mention in said.find("weapon", "spell", "arms"):
        start = mention.start
        while start and said.words[start - 1].plain:
            start -= 1
        said.use(mention)
        return said.written(start if said.low(start - 1) in _ARTICLES else mention.start, mention.end).lower()
    for leads in (_INTRODUCING, _ARTICLES):
        for place in range(1, len(said.words)):
            name = said.plain_from(place)
            name = name or (said.low(place) if leads is _INTRODUCING and said.low(place) not in _ARTICLES else "")
            if said.low(place - 1) in leads and name[:1].isalpha() and name not in ("spell", "weapon", "level"):
                said.use(*(m for m in said.mentions if m.start == place))
                return name.removesuffix(" spell")
    return None


def _read_aspects(said: Said, _: Play) -> list[str] | None:
    found = []
    for mention in said.take("aspect"):
        values = [str(inner.value) for inner in said.inside(mention, "ability", "number", "dice")]
        found.append(" ".join([str(mention.value), *values]))
    return found or None


class Arming(Request):
    who: list[str] = actors("Who gets it?")
    aspects: list[str] = reads(_read_aspects, "aspect", default=[])
    hit: int | None = number("hit_score")
    level: int | None = number("spell_level")
    type: str | None = term("damage_type")
    name: str = reads(_read_name, "weapon", "spell", "arms", question="What is it called?")
    damage: str | None = dice()


@move(
    "edit",
    "a new attack",
    called_by=["hit_score", "spell_level", "arms+dice", "weapon+dice", "aspect+weapon", "arms"],
    says="give {foe} a spear, hit 12, 1d6 piercing",
    by="dm",
    absorbs=["check", "attack", "damage", "roll_dice", "cast"],
    tolerates=["distance", "burst", "armor_counts"],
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
    weapon: str = reads(read_weapon, "weapon", "spell", "arms", question="Which attack?", expects="weapon")


@move("edit", "removing an attack", called_by=["discard+weapon", "discard+spell"], by="dm", overheard=False)
def disarm(scene: Play, request: Disarming) -> None:
    for who in map(scene.sheet, request.who):
        attack = named_attack(scene, who, request.weapon)
        who.attacks.remove(attack)
        who.forgotten = [name for name in who.forgotten if name != attack.name]
        left = listed(other.name for other in who.attacks) or "no attacks"
        scene.tell({"kind": "edit", "who": who.name}, f"{who.name} no longer has the {attack.name}.", f"Left: {left}.")
