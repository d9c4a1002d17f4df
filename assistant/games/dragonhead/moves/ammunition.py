"""Shots that are counted, and weapons that need loading."""

from __future__ import annotations

from assistant.games.common.supplies import spend_missile
from assistant.games.dragonhead.engine.arms import ANY_WEAPON, is_ranged, pick_attack
from assistant.games.dragonhead.moves.rolls import able, shake_off_stun
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actors,
    circumstances,
    counted,
    gear,
    listed,
    move,
    owned,
    start_timer,
    turns,
)

RELOADING = "reloading"


def _unloaded(weapon: str) -> str:
    return f"{weapon} unloaded"


def _takes_loading(attack: Attack) -> bool:
    return attack.has("rld", "ammo") or attack.name == ANY_WEAPON or (is_ranged(attack) and not attack.is_spell)


def discharge(scene: Play, who: Character, attack: Attack) -> None:
    spend_missile(scene, who, attack.name)
    if attack.has("1shot"):
        if thing := gear.find_thing(scene, who, attack.name, loosely=False):
            gear.remove(scene, who, thing, 1)
            scene.remind(f"That uses up the {attack.name}.")
    elif circumstances.holds(scene, who.name, _unloaded(attack.name)):
        scene.remind(f"Mind you, the {attack.name} had not been reloaded.")
    elif attack.has("rld", "ammo"):
        fired = scene.state.fired.setdefault(who.name, {})
        fired[attack.name] = fired.get(attack.name, 0) + 1
        if fired[attack.name] >= (attack.figure("ammo") or 1):
            circumstances.put(scene, who.name, _unloaded(attack.name))
            scene.remind(f"The {attack.name} takes {counted(attack.figure('rld') or 1, 'round')} to reload.")


def load_all(scene: Play, *, natural: bool) -> None:
    """In a lull. A `natural` attack, which has shots but no time to reload, comes back only with sleep."""
    for name, fired in scene.state.fired.items():
        breaths = [attack.name for attack in scene.sheet(name).attacks if not (natural or attack.has("rld"))]
        for weapon in set(fired) - set(breaths):
            del fired[weapon]
            circumstances.end(scene, name, _unloaded(weapon))


class Reload(Request):
    who: list[str] = actors("Who reloads?")
    weapon: str | None = owned("weapon", also=["arms"])

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} reload"


@move("other", "reloading", says="{who} reloads", tolerates=["time"])
def reload(scene: Play, request: Reload) -> None:
    turns.act(scene, *request.who)
    for who in able(scene, request.who):
        fired = scene.state.fired.get(who.name, {})
        weapon = pick_attack(scene, who, request.weapon or next(iter(fired), None), "shoot")
        if not _takes_loading(weapon):
            raise Refusal(f"{who.name}'s {weapon.name} is not something that can be reloaded.")
        shake_off_stun(scene, who.name)
        fired.pop(weapon.name, None)
        circumstances.end(scene, who.name, _unloaded(weapon.name))
        rounds = weapon.figure("rld") or 1
        slow = bool(scene.state.round) and rounds > 1
        headline = f"{who.name} {'starts to reload' if slow else 'reloads'} {who.his} {weapon.name}."
        why = [Why(f"Reloading it takes {counted(rounds, 'round')} of doing nothing else.", "ranged-attacks")]
        scene.tell_edit(who, headline, why[0].text * slow, why=why)
        if slow:
            circumstances.put(scene, who.name, RELOADING)
            start_timer(scene, rounds=rounds, who=who.name, condition=RELOADING)
