"""What can be said about an attack."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.games.dragon.engine.arms import pick_weapon
from assistant.games.dragon.engine.pools import range_difficulty
from assistant.games.dragon.moves.blows import Blow
from assistant.games.dragon.moves.defence import Defense
from assistant.games.dragon.moves.harm import must_live
from assistant.games.dragon.moves.rolls import Rolled, Skilled, scored
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import (
    Refusal,
    Stated,
    actors,
    circumstances,
    group,
    listed,
    number,
    owned,
    stated,
    targets,
    term,
    terms,
    theirs,
)
from assistant.games.kit.gear import bonus_of


class Attack(Skilled, Rolled):
    who: list[str] = actors("Who is attacking?")
    at: list[str] = targets("Who is the target?")
    defense: Defense | None = theirs(group(Defense))
    defenders: dict[str, str] = {}  # how each does, if not all of them defend
    weapon: str | None = owned("weapon")
    manners: list[str] = terms("manner")
    manner: str | None = None  # "melee", "ranged" or "unarmed"; else the first that was said
    stat: str = term("stat", default="accuracy")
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

    def cover_of(self, scene: Play, name: str) -> int:
        """Cover that they have taken is worth what it was last said to be, for as long as they keep it."""
        taken = next((label for label in circumstances.on(scene, name) if label.endswith("cover")), None)
        kept = circumstances.on(scene, name).get(taken or "")
        if self.cover is None and type(kept) is int:
            return kept
        if self.cover is None and not (self.some_cover or taken):
            return 0
        return int(scene.need("cover", "How many successes is that cover worth?") if self.cover is None else self.cover)

    def blow(self, scene: Play, who: Character, name: str) -> Blow:
        who.must_stand("attack")
        manner = self.manner or next(iter(self.manners), None)
        weapon = pick_weapon(scene, who, self.weapon, manner)
        if self.hexes is not None and self.hexes < 0:
            raise Refusal("A distance can't be less than 0 hexes.")
        if not weapon.ranged and not (self.weapon or manner) and (self.hexes or 0) > who.move + 1:
            weapon = pick_weapon(scene, who, None, "ranged")
        if not weapon.ranged and (self.hexes or 0) > who.move + 1:
            raise Refusal(f"{who.name} can't reach {self.hexes} hexes with a {weapon.name} in one phase.")
        harder = range_difficulty(self.hexes or 0) if weapon.ranged else 0
        pool = self.pool(who, self.stat, [weapon.skill, *self.all_skills], harder=harder)
        pool = replace(pool, bonus=pool.bonus + bonus_of(who, weapon.name))
        cover = self.cover_of(scene, name)
        return Blow(who, must_live(scene.sheet(name)), weapon, pool, cover, self.hexes, self.defense_of(name))

    def blows(self, scene: Play) -> Iterator[Blow]:
        return (self.blow(scene, scene.sheet(who), name) for who in self.who for name in self.at)
