"""Attacks that hit more than once: bursts, spread bursts and areas."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice

from assistant.games.dragonhead.engine.harm import total
from assistant.games.dragonhead.engine.house import SETTINGS, Setting, setting
from assistant.games.dragonhead.engine.risk import Roll
from assistant.games.dragonhead.moves.aiming import Strike
from assistant.games.dragonhead.moves.blows import Exchange
from assistant.games.dragonhead.moves.rolls import Rolled
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, counted

MOST_SHOTS = 100


def burst_die(scene: Play, request: Strike, attack: Attack) -> Setting | None:
    """The DM's size of burst, else the weapon's, which may be dice or a size."""
    size = request.burst if request.burst not in (None, "any") else attack.aspect("burst")
    if size is None and not (request.burst or request.spread):
        return None
    if size is None:
        raise Refusal(f"The {attack.name} has no burst. Give it a size to fire one anyway, like 'a medium burst'.")
    name = f"burst-{size or 'medium'}"
    return setting(scene, name) if name in SETTINGS else Setting(size, "its burst", guessed=False)


def shots(scene: Play, request: Strike, die: Setting) -> tuple[int, str]:
    """How many hit, and the working."""
    count = max(0, total(scene, die.dice, "burst", middle=request.middle) - request.spread)
    if count > MOST_SHOTS:
        raise Refusal(f"That burst is {count} shots, and my limit is {MOST_SHOTS}. Give it a smaller die.")
    thinned = f" less {request.spread} for the spread" if request.spread else ""
    return count, f"Burst {die.dice}{die.note}{thinned}: {counted(count, 'shot')}."


def luck_save(scene: Play, who: Character) -> Roll:
    plain = Rolled()
    return plain.roll(scene, plain.plan(scene, who, "luck", save=True))


def spread(scene: Play, first: Exchange, targets: list[Character], die: Setting) -> Iterator[Exchange]:
    """A shot each from the unluckiest up, round and round, each against that target's own defence."""
    count, working = shots(scene, first.request, die)
    fired = f"{first.who.name} sprays {counted(count, 'shot')} at them." if count else "The burst spreads too thin."
    tell_roll(scene, first.roll, detail=working, headline=fired, speech=fired, graded=False, kind="burst", total=count)
    saves = []
    for target in targets if count else ():
        saves.append((luck_save(scene, target), target))
        tell_roll(scene, saves[-1][0], brief=True)
    for _, target in islice(cycle(sorted(saves, key=lambda save: save[0].strength)), count):
        if target.alive:
            guard = first.request.guard(scene, first.who, first.attack, target)
            shot = Exchange(first.request, first.who, first.attack, first.roll, target, guard)
            shot.challenge(scene)
            if shot.successes:
                shot.roll_damage(scene)
                shot.land(scene)
            yield shot


def flood(scene: Play, first: Exchange, targets: list[Character]) -> Iterator[Exchange]:
    """An area ignores AC, so the success table gives the damage rolls, and everyone meets the same total."""
    if first.successes:
        first.roll_damage(scene)
    for target in targets:
        caught = Exchange(first.request, first.who, first.attack, first.roll, target, rolls=first.rolls)
        if first.successes:
            caught.land(scene)
        yield caught
