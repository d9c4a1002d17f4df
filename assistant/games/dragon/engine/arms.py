"""Which weapon on a sheet is meant."""

from assistant.games.dragon.engine.weapons import FIST, Weapon, common_weapon
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, listed
from assistant.games.kit.gear import weapon_meant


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
