"""What an attack's aspects do once it has been made."""

from __future__ import annotations

from assistant.games.kit import counted, start_timer

from ..engine.risk import Roll
from ..engine.tables import SIZE_BONUS
from ..sheet import Attack, Character
from ..state import Hold, Play
from .blows import Exchange
from .fire import kindle
from .poison import envenom


def seize(scene: Play, holders: list[Character], target: Character, strength: int) -> None:
    for holder in holders:
        holder.gain("grappling")
    target.gain("grappled")
    scene.state.holds[target.name] = Hold(by=[holder.name for holder in holders], strength=strength)


def after_hit(scene: Play, exchange: Exchange) -> None:
    who, attack, target, hurt = exchange.who, exchange.attack, exchange.target, exchange.wound
    if not (target and hurt):
        return
    guard, strength = exchange.guard, exchange.roll.strength
    if guard and who.body.rank > target.body.rank and not guard.bonus:
        scene.remind(f"{target.name} may claim +{SIZE_BONUS} against a bigger foe: say 'with the size bonus'.")
    if not target.alive:
        return
    if attack.has("grapple"):
        seize(scene, [who], target, strength)
        scene.remind(f"{target.name} is grappled, at strength {strength}.")
    if attack.has("cold") and not target.has("cold-proof"):
        target.gain("frozen")
        scene.state.ice[target.name] = strength
        scene.remind(f"{target.name} is frozen in place until {target.his} muscle beats {strength}.")
    if attack.has("fire"):
        kindle(scene, target)
    if hurt.tear and (venom := attack.aspect("poison")) is not None:
        envenom(scene, target, venom, who.size)


def after_use(scene: Play, who: Character, attack: Attack, roll: Roll) -> None:
    """What using it costs, hit or miss. Reloading and casting time are reminded of, never policed."""
    its = f"{who.name}'s {attack.name}"
    if rounds := attack.figure("rld"):
        scene.remind(f"The {attack.name} takes {counted(rounds, 'round')} to reload.")
        if scene.state.round:
            start_timer(scene, f"{its} is reloaded", rounds=rounds + 1)
    if attack.has("1shot"):
        scene.remind(f"That was the only use of {its}.")
    if rounds := attack.figure("time"):
        scene.remind(f"The {attack.name} needs {counted(rounds, 'round')} of preparation each time.")
    if "kick" in attack.name.lower() and who.has("grappling") and roll.fails_outright:
        scene.remind(f"That loses {who.his} hold: say '{who.name} lets go'.")
