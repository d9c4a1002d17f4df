"""Giving up gear to save skin."""

from __future__ import annotations

from assistant.games.dragonhead.engine.arms import is_ranged, named_attack, ready, style_of
from assistant.games.dragonhead.engine.house import as_dice
from assistant.games.dragonhead.narration.harm import standing
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Notation, Refusal, Request, Why, actor, amount, move, owned

BREAKING_POINT = 6  # the hit that a weapon can lose


class Sacrifice(Request):
    who: str = actor()
    gear: str | None = owned("worn", also=["weapon", "arms"])
    tear: int | None = amount()


def _dent(scene: Play, who: Character, gear: str, wanted: int, *, exact: bool) -> tuple[int, str]:
    """The tear that armor or a shield takes, and what is left of it."""
    worn = who.shield if gear == "shield" else who.armor
    if not (value := Notation.parse(worn).best if worn else 0):
        raise Refusal(f"{who.name} has no {gear} to sacrifice.")
    if exact and wanted > value:
        raise Refusal(f"{who.name}'s {gear} can take only {value} tear.")
    tear = min(wanted, value)
    left = as_dice(scene, value - tear)
    setattr(who, gear, left.dice if tear < value else None)
    return tear, f"It drops from {worn} to {left.dice}{left.note}." if tear < value else "It is ruined."


def _nick(scene: Play, who: Character, weapon: Attack, wanted: int, *, exact: bool) -> tuple[int, str]:
    if weapon.is_spell or style_of(weapon) == "unarmed":
        raise Refusal(f"{weapon.name.capitalize()} is no weapon to sacrifice.")
    nicks = scene.state.nicks.setdefault(who.name, {})
    most = 1 if is_ranged(weapon) else BREAKING_POINT - nicks.get(weapon.name, 0)
    if exact and wanted > most:
        raise Refusal(f"{who.name}'s {weapon.name} breaks after {most} tear, so it can't take {wanted}.")
    tear = min(wanted, most)
    if tear == most:
        who.attacks.remove(weapon)
        nicks.pop(weapon.name, None)
        return tear, "It breaks."
    nicks[weapon.name] = nicks.get(weapon.name, 0) + tear
    weapon.hit = (ready(scene, who, weapon).hit or 0) - tear
    return tear, f"Its hit drops to {weapon.hit}."


@move("defend", "a sacrifice", tolerates=["tear_word"], says="{who} sacrifices a shield to soak 2 tear")
def sacrifice(scene: Play, request: Sacrifice) -> None:
    who = scene.sheet(request.who)
    fresh = min(scene.state.fresh_tear.get(who.name, 0), who.tear)
    if not fresh:
        raise Refusal(f"A sacrifice takes tear from the latest blow, and that left {who.name} none to give.")
    if request.tear is not None and not 1 <= request.tear <= fresh:
        raise Refusal(f"The latest blow left {who.name} {fresh} tear, so a sacrifice can't take {request.tear}.")
    held = [name for name in ("shield", "armor") if getattr(who, name)]
    held += [weapon.name for weapon in who.attacks if style_of(weapon) == "melee"]
    gear = request.gear or scene.pick("gear", "What takes it", {name: name for name in held or ["armor"]})
    wanted, exact = request.tear or fresh, request.tear is not None
    if gear in ("armor", "shield"):
        tear, left = _dent(scene, who, gear, wanted, exact=exact)
    else:
        weapon = named_attack(scene, who, gear)
        gear, (tear, left) = weapon.name, _nick(scene, who, weapon, wanted, exact=exact)
    was_dead = not who.alive
    scene.state.fresh_tear[who.name] = fresh - tear
    scene.replace(who.edited({"tear": who.tear - tear}))
    saved = f", and saves {who.his} life" if was_dead and who.alive else ""
    scene.tell(
        {"kind": "edit", "who": who.name, "total": tear},
        f"{who.name}'s {gear} takes {tear} tear for {who.him}{saved}.",
        f"{left} {standing(who)}",
        why=[Why(f"Gear can take a blow's tear, point for point, but not its wear. {left}", "sacrifice")],
        tone="mixed",
    )
