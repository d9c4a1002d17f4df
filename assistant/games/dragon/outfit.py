"""What carried things do in Dragon: those with a multiplier are weapons."""

from assistant.games.dragon.engine.weapons import MAX_MULTIPLIER, Weapon, common_weapon
from assistant.games.dragon.order import take_diceless
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, number, term
from assistant.games.kit.fields import only
from assistant.games.kit.gear import Held, How, Outfit
from assistant.games.kit.nouns import is_same, singular
from assistant.games.kit.sheet import Item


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
