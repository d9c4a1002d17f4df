"""Weapons, shields and armor, as the shared moves give, draw and drop them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from assistant.games.dragonbane.engine import arms, tables
from assistant.games.dragonbane.engine.gear import Weapon, Worn
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Held, Item, Outfit, Refusal, Request, dice, flag, listed, number, term, terms
from assistant.games.kit.fields import only
from assistant.games.kit.gear import How
from assistant.games.kit.nouns import head_of, is_same

Place = Literal["armor", "helmet"]
_OF_A_WEAPON = {"skill", "damage", "type", "durability", "strength", "range", "thrown", "no_bonus"}


class Figures(Request):
    skill: str | None = term("weapon_skill")
    level: int | None = number("skill_level")
    type: str | None = term("damage_type")
    durability: int | None = number("durability")
    strength: int | None = number("needs_strength")
    thrown: int | None = number("thrown_range")
    range: int | None = number("reach")
    no_bonus: bool = flag("no_bonus")
    state: str | None = term("repair")
    hampers: bool = flag("edge")
    banes: list[str] = only("option", terms("skill", "hampered"))
    more_banes: list[str] = only("tested", terms("skill", "hampered"))
    heals: bool = flag("heals")
    rating: int | None = number("rating", role="value")  # a bare figure: a shield's durability, or a weapon's skill
    damage: str | None = dice()
    metal: bool = False


class Kit(Outfit[Character]):
    figures = Figures

    def held(self, sheet: Character) -> list[Held]:
        things = [
            Held(w.name, w.dict(include=_OF_A_WEAPON, exclude_defaults=True), w.summary(), w.name not in sheet.sheathed)
            for w in sheet.attacks
        ]
        if sheet.shield is not None:
            things.append(
                Held("shield", {"durability": sheet.shield}, f"durability {sheet.shield}" * bool(sheet.shield))
            )
        things = [_with_state(held) if held.name in sheet.broken else held for held in things]
        for place, piece in pieces(sheet).items():
            words = [f"rating {piece.rating}"] * bool(piece.rating) + [f"a bane on {listed(piece.banes)}"] * bool(
                piece.banes
            )
            things.append(Held(place, {**piece.dict(), "hampers": bool(piece.banes)}, ", ".join(words)))
        return things

    def put(self, scene: Play, sheet: Character, item: Item, how: How) -> str | None:
        figures, noun = Figures.parse_obj(item.figures), head_of(item.name)
        if any(isinstance(figure, int) and figure < 0 for figure in figures.dict().values()):
            raise Refusal(f"The figures of the {item.name} can't be below zero.")
        if noun in tables.SHIELDS:
            sheet.shield = figures.durability or figures.rating or 0
            name = "shield"
        elif tables.is_weapon(noun) or (figures.damage and not figures.heals and noun not in tables.DRAUGHTS):
            name = _arm(scene, sheet, item, figures, how)
        elif noun.endswith((*tables.SUITS, *tables.HELMETS)) or (figures.rating and how == "equip"):
            return _wear(sheet, item, figures, "helmet" if noun.endswith(tables.HELMETS) else "armor")
        else:
            return None
        sheet.broken = [other for other in sheet.broken if other != name] + [name] * (figures.state == "broken")
        return name

    def take(self, scene: Play, sheet: Character, held: Held) -> None:
        had_metal = _has_metal(sheet)
        if held.name == "shield":
            sheet.shield = None
        elif held.name in ("armor", "helmet"):
            dress(sheet, {place: piece for place, piece in pieces(sheet).items() if place != held.name})
        sheet.attacks = [weapon for weapon in sheet.attacks if weapon.name != held.name]
        sheet.sheathed = [name for name in sheet.sheathed if name != held.name]
        sheet.broken = [name for name in sheet.broken if name != held.name]
        if had_metal and not _has_metal(sheet):
            sheet.metal = False


def _with_state(held: Held) -> Held:
    return replace(held, figures={**held.figures, "state": "broken"}, summary=f"{held.summary}, broken".strip(", "))


def _has_metal(who: Character) -> bool:
    drawn = (weapon for weapon in who.attacks if weapon.name not in who.sheathed)
    return any(map(arms.is_metal, drawn)) or any(piece.metal for piece in pieces(who).values())


def pieces(who: Character) -> dict[Place, Worn]:
    """The suit is all that the helmet does not account for, since the DM may set the totals outright."""
    helmet, suit = who.worn.get("helmet"), who.worn.get("armor")
    worn: dict[Place, Worn] = {}
    rating = max(0, who.armor - (helmet.rating if helmet else 0))
    banes = [
        bane for bane in who.armor_banes if not helmet or bane not in helmet.banes or (suit and bane in suit.banes)
    ]
    if suit or (rating and not who.is_monster):
        worn["armor"] = Worn(rating=rating, banes=banes, metal=suit.metal if suit else who.metal and rating > 1)
    return worn | ({"helmet": helmet} if helmet else {})


def dress(who: Character, worn: dict[Place, Worn]) -> None:
    hide = who.armor - sum(piece.rating for piece in pieces(who).values())  # a monster's own
    who.worn, who.armor = worn, max(0, hide) + sum(piece.rating for piece in worn.values())
    who.armor_banes = list(dict.fromkeys(bane for piece in worn.values() for bane in piece.banes))


def _wear(who: Character, item: Item, figures: Figures, place: Place) -> Place:
    """A suit with no rating takes the sheet's, as in "armor 4, chainmail"."""
    worn, had_metal = pieces(who), _has_metal(who)
    unnamed = worn.get(place) if place not in who.worn else None
    rating = figures.rating if figures.rating is not None else unnamed.rating if unnamed else 0
    banes = [*figures.banes, *figures.more_banes] if figures.hampers else []
    metal = figures.metal or tables.is_metal_armor(item.name)
    dress(who, worn | {place: Worn(rating=max(0, rating + item.bonus), banes=banes, metal=metal)})
    item.bonus = 0
    who.metal = metal or (who.metal and (_has_metal(who) or not had_metal))
    return place


def _arm(scene: Play, who: Character, item: Item, figures: Figures, how: How) -> str:
    """What was said, over what is known of a weapon of that name. Our copy of the rules has no weapon table."""
    own = next((weapon for weapon in who.attacks if is_same(weapon.name, item.name)), None)
    like = own or arms.unlisted(scene, who, item.name, figures.skill)
    if not own and figures.damage not in (None, like.damage):  # another make of weapon under the same name
        like = arms.unlisted(scene, who, item.name, figures.skill, alike=False)
    said: dict[str, Any] = figures.dict(include=_OF_A_WEAPON, exclude_defaults=True)
    if "range" in said and not like.shoots and said.get("skill") not in tables.MISSILE_SKILLS:
        said["thrown"] = said.pop("range")
    if 0 in (said.get("range"), said.get("thrown")):
        raise Refusal("A weapon's range must be above zero.")
    weapon = Weapon.parse_obj(like.dict() | said)
    who.attacks = [weapon if old is own else old for old in who.attacks] if own else [*who.attacks, weapon]
    if level := figures.level or figures.rating:
        who.skills[weapon.skill] = level
    if how == "equip":
        arms.draw(who, weapon)
    return weapon.name
