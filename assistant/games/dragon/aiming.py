"""What can be said about an attack."""

from collections.abc import Iterator

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Stated,
    actors,
    listed,
    number,
    reads,
    stated,
    targets,
    term,
)
from assistant.games.kit.old.people import find_targets

from .acting import Rolled, overlap, scored
from .arms import pick_weapon, read_weapon
from .blows import Blow
from .defense import DEFENSE_KINDS, Defense, read_defenders, read_defense
from .harm import must_live
from .pools import range_difficulty
from .sheet import Character
from .turn import Fight

ATTACK_VERBS = ("attack_verb", "melee_verb", "ranged_verb", "unarmed_verb")
_MANNERS = {"ranged_verb": "ranged", "unarmed_verb": "unarmed", "melee_verb": "melee"}


def read_manner(said: Said, _: Fight) -> str | None:
    return next((_MANNERS[m.kind] for m in said.find(*_MANNERS) if said.in_core(m)), None)


def _read_extra_skills(said: Said, _: Fight) -> list[str] | None:
    taken = said.find("weapon", "defense", *ATTACK_VERBS)
    found = [m for m in said.take("skill") if said.in_core(m) and not any(overlap(m, other) for other in taken)]
    return [str(mention.value).lower() for mention in found] or None


def _read_other_stat(said: Said, _: Fight) -> str | None:
    found = [m for m in said.take("stat") if said.before(m)[-1:] in (["with"], ["using"], ["on"], ["rolls"], ["roll"])]
    return str(found[0].value) if found else None


def _read_defenders(said: Said, scene: Fight) -> dict[str, str] | None:
    return read_defenders(said, find_targets(said, scene) or [], said.actors) or None


class Defended(Request):
    """A base of its own, so that the defender's words are read before anyone else's."""

    defense: Defense | None = reads(read_defense, *DEFENSE_KINDS)


class Attack(Rolled, Defended):
    who: list[str] = actors("Who is attacking?")
    at: list[str] = targets("Who is the target?")
    defenders: dict[str, str] = reads(_read_defenders, default={})
    weapon: str | None = reads(read_weapon, "weapon")
    manner: str | None = reads(read_manner)
    stat: str = reads(_read_other_stat, "stat", default="accuracy")
    skills: list[str] = reads(_read_extra_skills, "skill", default=[])
    hexes: int | None = number("hexes")
    cover: int | None = number("cover")
    some_cover: bool | None = term("some_cover")
    twice: bool | None = term("twice")
    scored: int | None = scored()
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"an attack by {listed(self.who or [])}" + (f" on {listed(self.at)}" if self.at else "")

    def defense_of(self, name: str) -> Defense | None:
        if self.defense is None or (self.defenders and name not in self.defenders):
            return None
        return self.defense.copy(update={"how": self.defenders.get(name, self.defense.how)})

    def blow(self, scene: Fight, who: Character, name: str) -> Blow:
        who.must_stand("attack")
        weapon = pick_weapon(scene, who, self.weapon, self.manner)
        if self.hexes is not None and self.hexes < 0:
            raise Refusal("A distance can't be less than 0 hexes.")
        if not weapon.ranged and not (self.weapon or self.manner) and (self.hexes or 0) > who.move + 1:
            weapon = pick_weapon(scene, who, None, "ranged")
        if not weapon.ranged and (self.hexes or 0) > who.move + 1:
            raise Refusal(f"{who.name} can't reach {self.hexes} hexes with a {weapon.name} in one phase.")
        harder = range_difficulty(self.hexes or 0) if weapon.ranged else 0
        pool = self.pool(who, self.stat, [weapon.skill, *self.skills], harder=harder)
        cover = self.cover
        if cover is None and self.some_cover:
            cover = scene.need("cover", "How many successes is that cover worth?")
        return Blow(who, must_live(scene.sheet(name)), weapon, pool, cover or 0, self.hexes, self.defense_of(name))

    def blows(self, scene: Fight) -> Iterator[Blow]:
        return (self.blow(scene, scene.sheet(who), name) for who in self.who for name in self.at)
