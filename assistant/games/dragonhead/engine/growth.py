"""What follows on a sheet when an ability, a level or a load changes."""

from __future__ import annotations

from assistant.games.dragonhead.engine.arms import usual_hit
from assistant.games.dragonhead.engine.formulas import STURDY, dc, modifier
from assistant.games.dragonhead.engine.house import as_dice
from assistant.games.dragonhead.engine.tables import MAX_CLASSES, TRANSFORMATIONS
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import DiceText, Notation, Refusal


def shifted(scene: Play, dice: str, by: int) -> DiceText:
    """A roll whose best result is that much more."""
    return DiceText(as_dice(scene, max(1, Notation.parse(dice).best + by)).dice if by else dice)


def follow(scene: Play, before: Character, who: Character) -> None:
    """Move each figure by as much as its formula has moved, so that what the DM put into it is kept."""
    mods = {
        name: modifier(score) - modifier(before.abilities.get(name, score)) for name, score in who.abilities.items()
    }
    combat = (who.combat or 0) - (before.combat or who.combat or 0)
    points = int(sum(mods.get(name, 0) for name in STURDY) * who.body.damage)
    magic = who.abilities.get("magic", 0) - before.abilities.get("magic", who.abilities.get("magic", 0))
    levels = max(who.classes.values(), default=0) - max(before.classes.values(), default=0)
    who.hp = who.hp and who.hp + points
    who.stun = who.stun and who.stun + points // 2
    who.ac = who.ac and who.ac + combat
    if who.dc and "luck" in before.abilities:
        who.dc += dc(who.abilities["luck"]) - dc(before.abilities["luck"])
    who.move = who.move and shifted(scene, who.move, mods.get("muscle", 0) + mods.get("dexterity", 0))
    for attack in who.attacks:
        skilled = (usual_hit(who, attack) or 0) - (usual_hit(before, attack) or usual_hit(who, attack) or 0)
        attack.hit = attack.hit and attack.hit + (magic + levels if attack.is_spell else skilled)
        if attack.damage and not (attack.is_spell or attack.has("rld", "burst", "ammo")):
            attack.damage = shifted(scene, attack.damage, mods.get("muscle", 0))


def hinder(scene: Play, who: Character, place: str, penalty: int) -> None:
    """What is worn there now has that move penalty. The figures that a newcomer was given include it already."""
    change = penalty - penalty_of(who, place)
    who.hinders = {name: size for name, size in (who.hinders | {place: penalty}).items() if size}
    stated = who.name in scene.newcomers and who.ac != (who.combat or 0) - who.move_penalty
    who.move_penalty = max(0, who.move_penalty + change)
    if not stated:
        who.ac = who.ac and max(who.ac - change, min(who.ac, who.dc or 1))
        who.move = who.move and shifted(scene, who.move, -change)


def penalty_of(who: Character, place: str) -> int:
    """A penalty that nothing is known to cause is the armor's."""
    unexplained = who.move_penalty - sum(who.hinders.values()) if place == "armor" and who.armor else 0
    return who.hinders.get(place, max(0, unexplained))


def check_room_for(who: Character, calling: str) -> None:
    callings = {*who.classes, calling} - set(TRANSFORMATIONS)
    if calling not in who.classes and calling in callings and len(callings) > MAX_CLASSES:
        raise Refusal(f"{who.name} has {MAX_CLASSES} classes already, and only a transformation may go past that.")
