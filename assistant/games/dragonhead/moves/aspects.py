"""What an attack's aspects do once it has been made."""

from __future__ import annotations

from assistant.games.dragonhead.engine.arms import SHIELD_BASH
from assistant.games.dragonhead.engine.harm import SHIELD_LOWERED
from assistant.games.dragonhead.engine.holds import loosen, seize
from assistant.games.dragonhead.engine.risk import Roll
from assistant.games.dragonhead.engine.tables import SIZE_BONUS
from assistant.games.dragonhead.moves.ammunition import discharge
from assistant.games.dragonhead.moves.blows import Exchange
from assistant.games.dragonhead.moves.fire import kindle
from assistant.games.dragonhead.moves.poison import envenom
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import circumstances, counted, listed


def after_hit(scene: Play, exchange: Exchange) -> None:
    who, attack, target, hurt = exchange.who, exchange.attack, exchange.target, exchange.wound
    if not (target and hurt and target.alive):
        return
    guard, strength = exchange.guard, exchange.roll.strength
    if guard and who.body.rank > target.body.rank and not guard.bonus and not target.has("unconscious"):
        scene.remind(f"{target.name} may claim +{SIZE_BONUS} against a bigger foe: say 'with the size bonus'.")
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
    """What using it costs, hit or miss."""
    discharge(scene, who, attack)
    if attack.name == SHIELD_BASH and scene.state.round:
        circumstances.put(scene, who.name, SHIELD_LOWERED, until="round")
        scene.remind("The shield stops nothing for the rest of the round.")
    if (rounds := attack.figure("time")) and not scene.state.round:
        scene.remind(f"The {attack.name} took {counted(rounds, 'round')} to prepare.")
    if "kick" in attack.name.lower() and roll.fails_outright and (freed := loosen(scene, who)):
        scene.remind(f"That loses {who.his} hold on {listed(freed)}.")
