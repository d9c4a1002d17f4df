"""What carried things do in Agama: weapons are attacks, armour adds to AC, and bulk slows."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.agama.engine.gear import ArmorPiece, Weapon
from assistant.games.agama.engine.tables import BULK_PER_POUND, USUAL_TYPE, encumbrance
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Item, Refusal, Request, dice, flag, named, number, term, terms
from assistant.games.kit.gear import Held, How, Outfit, things_of, weight_of
from assistant.games.kit.records import SHEET

WORN = "armor"  # the place of the one suit that can be
_PLAIN = ("range", "reach", "ammo", "reload", "time", "duration", "bulk")
_SIGNED = ("snap", "quality", "poison")


class Aspects(Request):
    """The tags of an attack or a feat."""

    tags: list[str] = terms("aspect")
    range: int | None = number("aspect_range")
    reach: int | None = number("aspect_reach")
    ammo: int | None = number("aspect_ammo")
    reload: int | None = number("aspect_reload")
    time: int | None = number("aspect_time")
    duration: int | None = number("aspect_duration")
    bulk: int | None = number("aspect_bulk")
    snap: int | None = number("aspect_snap")
    quality: int | None = number("aspect_quality")
    poison: int | None = number("aspect_poison")
    every: int | None = number("aspect_rof")
    radius: int | None = number("aspect_radius")
    shape: str | None = term("shape")
    burst: str | None = dice("aspect_burst")
    opposed: str | None = term("opposed")
    resisted_by: str | None = term("resisted_by")
    unpowered: bool = flag("no_muscle")
    calling: str | None = named("", "calling")
    aspects: list[str] = []  # those that it had already

    def all_aspects(self) -> list[str]:
        """Each new one takes the place of the old one of its name."""
        figures = self.dump()
        said = [f"{name} {figures[name]:+d}" for name in _SIGNED if figures[name] is not None]
        said += [f"{name} {figures[name]}" for name in (*_PLAIN, "burst") if figures[name] is not None]
        said += [f"rof 1/{self.every}"] * bool(self.every)
        said += [f"{self.shape or 'area'} {self.radius}"] * (self.radius is not None)
        said += [f"{self.opposed} {self.resisted_by}"] * bool(self.opposed and self.resisted_by)
        return list({aspect.split()[0]: aspect for aspect in (*self.aspects, *self.tags, *said)}.values())


class Figures(Aspects):
    damage_type: str | None = term("damage_type")
    difficulty: int | None = number("aspect_difficulty")
    ac_bonus: int | None = number("ac_bonus")
    suck_bonus: int | None = number("suck_bonus")
    ac: int | None = number("ac_figure")  # what a suit brings its wearer's to, or what anything else adds
    suck_ac: int | None = number("suck_figure")
    damage: str | None = dice()
    muscle: bool | None = None


def weapon_of(name: str, figures: Figures) -> Weapon:
    usual = next((kind for ending, kind in USUAL_TYPE.items() if name.endswith(ending)), "none")
    data: dict[str, Any] = {"name": name, "damage": figures.damage, "type": figures.damage_type or usual}
    data |= {"calling": figures.calling or "", "difficulty": figures.difficulty or 0, "aspects": figures.all_aspects()}
    if figures.unpowered or figures.calling or figures.muscle is not None:
        data["muscle"] = bool(figures.muscle) and not figures.unpowered
    try:
        return Weapon.parse_obj(data)
    except pydantic.ValidationError as error:
        raise Refusal(f"The {name} can't be like that. {error.errors()[0]['msg']}") from None


def weapon_like(scene: Play, name: str) -> Weapon | None:
    """Anyone's of that name at the table, without what is special to it. A spell or a bite is not passed round."""
    others = (weapon for other in scene.cast.names for weapon in scene.records.peek(SHEET + other)["attacks"])
    alike = next((weapon for weapon in others if weapon["name"] == name and not weapon["calling"]), None)
    if not alike or name in scene.game.vocabulary.values("unarmed"):
        return None
    return Weapon.parse_obj(alike | {"aspects": [tag for tag in alike["aspects"] if not tag.startswith("quality")]})


def _figures_of(weapon: Weapon) -> dict[str, Any]:
    return weapon.dict(exclude={"name", "type"}) | {"damage_type": weapon.type}


def with_weapon(sheet: Character, weapon: Weapon) -> None:
    sheet.attacks = list(({own.name: own for own in sheet.attacks} | {weapon.name: weapon}).values())


def _shift_armor(sheet: Character, piece: ArmorPiece, sign: int) -> None:
    full, suck = piece.worth
    sheet.ac, sheet.suck_ac = max(0, sheet.ac + sign * full), max(0, sheet.suck_ac + sign * suck)


def _take_off(sheet: Character, place: str) -> None:
    for piece in [piece for piece in sheet.armor if piece.name == place]:
        sheet.armor.remove(piece)
        _shift_armor(sheet, piece, -1)


def _put_on(sheet: Character, place: str, figures: Figures, quality: int) -> None:
    """A sheet with one armour class for both goes on having one, unless a suck AC is given."""
    _take_off(sheet, place)

    def share(stated: int | None, bonus: int | None, own: int) -> int | None:
        return bonus if stated is None else stated - own * (place == WORN)

    full = share(figures.ac, figures.ac_bonus, sheet.ac) or 0
    suck = share(figures.suck_ac, figures.suck_bonus, sheet.suck_ac)
    suck = full * (sheet.ac == sheet.suck_ac) if suck is None else suck
    piece = ArmorPiece(name=place, ac=full, suck_ac=suck, quality=quality, bulk=figures.bulk or 0)
    sheet.armor = [*sheet.armor, piece]
    _shift_armor(sheet, piece, 1)


class Equipment(Outfit[Character]):
    figures = Figures

    def held(self, sheet: Character) -> list[Held]:
        found: dict[str, Held] = {}
        for weapon in sheet.attacks:
            found[weapon.name] = Held(weapon.name, _figures_of(weapon), weapon.summary())
        for piece in sheet.armor:
            also = found.get(piece.name, Held(piece.name))  # a shield is an attack as well
            own = {"ac_bonus": piece.ac, "suck_bonus": piece.suck_ac, "bulk": piece.bulk or None}
            figures = {**also.figures, **own, "quality": piece.quality or None}
            found[piece.name] = Held(piece.name, figures, ", ".join(filter(None, [also.summary, piece.summary()])))
        return list(found.values())

    def put(self, scene: Play, sheet: Character, item: Item, how: How) -> str | None:
        alike = None if item.figures.get("damage") else weapon_like(scene, item.name)
        figures = Figures.parse_obj({**(_figures_of(alike) if alike else {}), **item.figures})
        vocabulary = scene.game.vocabulary
        extra = item.name.removesuffix("s").endswith(tuple(vocabulary.values("armor_piece")))
        suit = item.name.endswith(tuple(vocabulary.values("armor_suit")))
        rated = any(n is not None for n in (figures.ac, figures.suck_ac, figures.ac_bonus, figures.suck_bonus))
        quality = item.bonus or figures.quality or 0
        protects = rated or (quality and (suit or extra))
        whole = not (extra or figures.damage) and (suit or figures.ac is not None)
        place = WORN if protects and whole else item.name
        if figures.damage:
            with_weapon(sheet, weapon_of(item.name, figures))
        if protects:
            _put_on(sheet, place, figures, quality)
        return place if figures.damage or protects else None

    def take(self, scene: Play, sheet: Character, held: Held) -> None:
        sheet.attacks = [weapon for weapon in sheet.attacks if weapon.name != held.name]
        _take_off(sheet, held.name)

    def changed(self, scene: Play, sheet: Character) -> None:
        """The bulk that the DM stated outright stands, and moves with that of their things."""
        bulk = round(weight_of(sheet) * BULK_PER_POUND)
        for thing in things_of(self, sheet):
            tagged = (
                tag.split()[1] for tag in Figures.parse_obj(thing.item.figures).all_aspects() if tag.startswith("bulk ")
            )
            bulk += sum(int(figure) for figure in tagged if figure.isdecimal()) * thing.item.count
        if bulk == sheet.gear_bulk:
            return
        was = encumbrance(sheet.bulk, sheet.lift)
        sheet.bulk, sheet.gear_bulk = max(0, sheet.bulk + bulk - sheet.gear_bulk), bulk
        if change := encumbrance(sheet.bulk, sheet.lift) - was:
            sheet.encumbrance = max(0, sheet.encumbrance + change)
            load = f"encumbrance -{sheet.encumbrance}d" if sheet.encumbrance else "no encumbrance"
            text = f"At {sheet.bulk} bulk, {sheet.name} has {load}."
            scene.afterwards.append(lambda: scene.remind(text, private=sheet.side == "foes"))
