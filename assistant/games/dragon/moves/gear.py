"""Choosing a weapon, and keeping weapons on a sheet."""

from assistant.games.dragon.engine.weapons import FIST, MAX_MULTIPLIER, Weapon, common_weapon
from assistant.games.dragon.moves.order import take_diceless
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    actor,
    listed,
    move,
    number,
    term,
    text,
)
from assistant.games.kit.fields import only
from assistant.games.kit.gear import Held, How, Outfit, receive, weapon_meant
from assistant.games.kit.nouns import is_same, singular
from assistant.games.kit.sheet import Item
from assistant.games.kit.wording import with_article


def pick_weapon(scene: Play, who: Character, name: str | None, manner: str | None = None) -> Weapon:
    """The weapon named, or the first that suits the verb's `manner`: "unarmed", "ranged" or "melee"."""
    if name == FIST.name or (manner == "unarmed" and not name):
        return next((weapon for weapon in who.weapons if weapon.name.lower() == FIST.name), FIST)
    if name:
        return _named_weapon(scene, who, name)
    suiting = [
        weapon for weapon in who.weapons if manner not in ("ranged", "melee") or weapon.ranged == (manner == "ranged")
    ]
    if not suiting and manner == "ranged":
        raise Refusal(f"{who.name} has nothing to shoot or throw. Say 'give {who.name} a bow' first.")
    if not suiting and who.weapons:
        return scene.pick("weapon", "With what", {weapon.name: weapon for weapon in [*who.weapons, FIST]})
    return suiting[0] if suiting else FIST


def _named_weapon(scene: Play, who: Character, name: str) -> Weapon:
    found = weapon_meant(scene, who, name, [weapon.name for weapon in who.weapons])
    held = {weapon.name: weapon for weapon in who.weapons}
    if found:
        return held[found]
    kind = common_weapon(name)
    alike = {key: weapon for key, weapon in held.items() if weapon.skill == (kind.skill if kind else name)}
    if not alike:
        raise Refusal(
            f"{who.name} has no {name}, only {who.his} {listed([*held, 'fists'])}. Say 'give {who.name} a {name}'."
        )
    return scene.pick("weapon", "Which one", alike)


class Figures(Request):
    multiplier: int | None = number("multiplier")
    reach: str | None = term("reach")
    skill: str | None = only("value", term("skill"))
    named_skill: str | None = only("option", term("skill"))


class Arms(Outfit[Character]):
    """A thing is a weapon if it has a multiplier, or the name of a common one. The first on a sheet is in hand."""

    figures = Figures

    def held(self, sheet: Character) -> list[Held]:
        return [
            Held(
                weapon.name,
                {
                    "multiplier": weapon.multiplier,
                    "skill": weapon.skill,
                    "reach": "ranged" if weapon.ranged else "melee",
                },
                f"{'ranged, ' * weapon.ranged}times {weapon.multiplier}, using {weapon.skill.title()}",
            )
            for weapon in sheet.weapons
        ]

    def put(self, scene: Play, sheet: Character, item: Item, how: How) -> str | None:
        figures = Figures.parse_obj(item.figures)
        old = next((weapon for weapon in sheet.weapons if is_same(weapon.name, item.name)), None)
        usual = old or common_weapon(item.name) or common_weapon(singular(item.name))
        multiplier = usual.multiplier if usual and figures.multiplier is None else figures.multiplier
        if multiplier is None:
            return None
        if not 0 <= multiplier <= MAX_MULTIPLIER:
            raise Refusal(f"A weapon's multiplier runs from 0 to {MAX_MULTIPLIER}.")
        weapon = Weapon(
            name=old.name if old else item.name,
            multiplier=multiplier,
            skill=figures.skill or figures.named_skill or (usual.skill if usual else ""),
            ranged=figures.reach == "ranged" if figures.reach else bool(usual and usual.ranged),
        )
        others = [each for each in sheet.weapons if each is not old]
        others.insert(0 if how == "equip" else sheet.weapons.index(old) if old else len(others), weapon)
        sheet.weapons = others
        if how == "equip" and (warning := take_diceless(scene, sheet)):
            scene.remind_once(warning)
        return weapon.name

    def take(self, scene: Play, sheet: Character, held: Held) -> None:
        sheet.weapons = [weapon for weapon in sheet.weapons if weapon.name != held.name]


class Arming(Figures):
    who: str = actor("Whose weapon is it?")
    weapon: str = text("thing", "Which weapon?")


@move("edit", "a new weapon", verbs=["give"], when=["released"], by="dm")
def arm(scene: Play, request: Arming) -> None:
    """For stored journals. What is said now goes to the shared move."""
    figures = request.dict(include=set(Figures.__fields__), exclude_none=True)
    who = scene.sheet(request.who)
    receive(scene, who, Item(name=request.weapon, figures=figures))
    scene.tell_edit(who, f"{who.name} has {with_article(request.weapon)}.", private=who.side == "foes")
