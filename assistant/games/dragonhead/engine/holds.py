"""Who has hold of whom."""

from __future__ import annotations

from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Hold, Play


def seize(scene: Play, holders: list[Character], target: Character, strength: int) -> None:
    for holder in holders:
        holder.gain("grappling")
    target.gain("grappled")
    scene.state.holds[target.name] = Hold(by=[holder.name for holder in holders], strength=strength)


def release(scene: Play, held: Character) -> None:
    held.lose("grappled")
    hold = scene.state.holds.pop(held.name, None)
    busy = {name for other in scene.state.holds.values() for name in other.by}
    for name in set(hold.by) - busy if hold else ():
        scene.sheet(name).lose("grappling")


def loosen(scene: Play, who: Character, whom: str | None = None) -> list[str]:
    """They let go, of that one or of all. Gives those whom they were holding."""
    holds = {name: hold for name, hold in scene.state.holds.items() if who.name in hold.by and whom in (None, name)}
    for name, hold in holds.items():
        if len(hold.by) > 1:
            hold.by.remove(who.name)
        else:
            release(scene, scene.sheet(name))
    who.lose("grappling")
    return list(holds)
