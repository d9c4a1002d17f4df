"""Weapons, armor and shields: what they are given with, and how they get onto a sheet."""

from __future__ import annotations

from assistant.games.common.supplies import listed_as
from assistant.games.dragonhead.engine.arms import usual_hit
from assistant.games.dragonhead.engine.growth import hinder, penalty_of
from assistant.games.dragonhead.engine.house import as_dice
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Item, Outfit, Refusal, Request, amount, bonus_of, dice, groups, number, term
from assistant.games.kit.gear import Held, How
from assistant.games.kit.nouns import head_of, is_same
from assistant.games.kit.wording import joined

MOST_ATTACKS = 40
PLACES = ("armor", "shield", "helmet")


class Aspect(Request):
    tag: str = term("aspect", default="")
    figure: int | None = number("aspect")
    die: str | None = dice("aspect")
    ability: str | None = term("ability")

    def __str__(self) -> str:
        saves_with = self.ability if self.tag in ("save", "def") else None
        return joined(self.tag, saves_with or "", self.die or str(self.figure or ""))


class Figures(Request):
    tags: list[Aspect] = groups(Aspect, "aspect")
    hit: int | None = number("hit_score")
    level: int | None = number("level")
    move_penalty: int | None = number("move_penalty")
    rating: int | None = number("rating")  # of armor, for the Dice table
    type: str | None = term("damage_type")
    element: str | None = term("element")
    damage: str | None = dice()
    flat: int | None = amount(role="value")
    aspects: list[str] = []  # as a sheet has them

    @property
    def roll(self) -> str | None:
        return self.damage or (str(self.flat) if self.flat else None)

    def attack(self, name: str, old: Attack | None) -> Attack:
        """With these figures over the old one's."""
        aspects = [*(old.aspects if old else []), *self.aspects, *(str(tag) for tag in self.tags if tag.tag)]
        stated = {"hit": self.hit, "damage": self.roll, "type": self.type or self.element, "spell_level": self.level}
        fields = (old.dump() if old else {"name": name}) | {key: n for key, n in stated.items() if n is not None}
        return Attack.parse_obj(fields | {"aspects": list({each.split()[0]: each for each in aspects}.values())})


def write(who: Character, new: Attack) -> None:
    """Over the attack of that name, if there is one."""
    names = [attack.name for attack in who.attacks]
    if new.name in names:
        who.attacks[names.index(new.name)] = new
    elif len(names) >= MOST_ATTACKS:
        raise Refusal(f"A sheet holds at most {MOST_ATTACKS} attacks. Remove one first.")
    else:
        who.attacks.append(new)


class Arms(Outfit[Character]):
    """A hit score on a sheet includes the weapon's quality, as the book writes it."""

    figures = Figures

    def held(self, sheet: Character) -> list[Held]:
        held = []
        for attack in (attack for attack in sheet.attacks if not attack.is_spell):
            figures = {"hit": attack.hit, "damage": attack.damage, "type": attack.type}
            stated = {key: value for key, value in figures.items() if value is not None}
            held.append(
                Held(attack.name, stated | {"aspects": attack.aspects}, attack.summary(), carried=not attack.is_spell)
            )
        for place in PLACES:
            if dice := getattr(sheet, place):
                held.append(Held(place, {"damage": dice, "move_penalty": penalty_of(sheet, place)}, dice))
        return held

    def put(self, scene: Play, sheet: Character, item: Item, how: How) -> str | None:
        figures = Figures.parse_obj(item.figures)
        old = next((attack for attack in sheet.attacks if is_same(attack.name, item.name)), None)
        if figures.level is not None or (old and old.is_spell):
            return None
        if not (old or figures.hit or figures.type) and (place := _place(scene, item, figures)):
            return _wear(scene, sheet, place, figures)
        armed = figures.hit is not None or (
            figures.damage and (figures.type or figures.element or sheet.side == "foes")
        )
        if not (old or armed or head_of(item.name) in listed_as(scene.game, "arms")):
            return None
        attack = figures.attack(item.name, old)
        if attack.hit is None:
            attack.hit = usual_hit(sheet, attack, item.bonus)
        elif old and attack.hit == old.hit:
            attack.hit += item.bonus - bonus_of(sheet, old.name)
        write(sheet, attack)
        return attack.name

    def take(self, scene: Play, sheet: Character, held: Held) -> None:
        if held.name in PLACES and getattr(sheet, held.name) and "hit" not in held.figures:
            hinder(scene, sheet, held.name, 0)
            setattr(sheet, held.name, None)
            return
        sheet.attacks = [attack for attack in sheet.attacks if attack.name != held.name]
        sheet.forgotten = [name for name in sheet.forgotten if name != held.name]


def _place(scene: Play, item: Item, figures: Figures) -> str | None:
    named = (place for place in PLACES if head_of(item.name) in listed_as(scene.game, f"{place}_name"))
    return next(named, "armor" if figures.rating else None)


def _wear(scene: Play, who: Character, place: str, figures: Figures) -> str | None:
    rating = figures.rating or figures.flat
    if not (dice := as_dice(scene, rating).dice if rating else figures.damage):
        return None
    hinder(scene, who, place, abs(figures.move_penalty or 0))
    setattr(who, place, dice)
    return place
