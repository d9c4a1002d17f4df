"""The one turn tracker: whether a fight is on, who is up, and who has yet to act. It warns, and never forbids."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from assistant.games.kit import circumstances
from assistant.games.kit.cards import Panel
from assistant.games.kit.order import KEY, Fight, Standing, fight_in
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import FLED, GONE
from assistant.games.kit.telling import Why
from assistant.games.kit.timers import pass_time
from assistant.games.kit.wording import agreeing, few

LULL = 600  # seconds
SIDES = {"party": "the party", "foes": "the foes"}


def round_of(scene: AnyScene) -> int:
    """0 when no fight is being tracked."""
    return scene.game.order.round(scene)


def fighters(scene: AnyScene) -> list[str]:
    out = fight_in(scene).out
    return [person.name for person in scene.people() if person.alive and person.name not in out]


def standing(scene: AnyScene) -> Standing | None:
    order, fight = scene.game.order, fight_in(scene)
    if not (number := round_of(scene)):
        return None
    present = fighters(scene)
    unable = [name for name in present if circumstances.holds(scene, name, *order.helpless)]
    waiting = [name for name in present if name not in unable and order.turns_left(scene, name) > 0]
    leaders = [name for name in waiting if fight.follows.get(name) not in waiting]
    groups = [
        [*group, *(name for name in waiting if fight.follows.get(name) in group and name not in leaders)]
        for group in order.queue(scene, leaders)
        if group
    ]
    begun = [name for name in waiting if name in fight.actions or _leader_has_gone(scene, name, waiting)]
    up = begun or next(iter(groups), [])
    later = [name for name in dict.fromkeys(name for group in groups for name in group) if name not in up]
    done = [name for name in present if name not in waiting and name not in unable]
    sides = {person.name: person.side for person in scene.people()}
    left = {sides[name] for name in present}
    beaten = next((side for side in ("foes", "party") if side in sides.values() and side not in left), "")
    return Standing(number, up, later, done, unable, beaten)


def _leader_has_gone(scene: AnyScene, name: str, waiting: list[str]) -> bool:
    leader = fight_in(scene).follows.get(name)
    return leader is not None and leader not in waiting and leader in fight_in(scene).turns


def panels(scene: AnyScene) -> list[Panel]:
    now = standing(scene)
    return [*(scene.game.order.panels(scene, now) if now else []), *circumstances.panels(scene)]


# A fighter's turn


def act(scene: AnyScene, *names: str, reaction: bool = False, free: bool = False) -> None:
    """They take an action, together. Call it once for the action, before rolling.

    A `reaction` uses their turn, but is never out of turn. A `free` one uses none: only their state is warned of.
    """
    order, fight = scene.game.order, fight_in(scene)
    fight.over = False
    now = None if free else standing(scene)
    if now and not (now.up or now.beaten or reaction) and order.rounds_follow:
        scene.remind(f"Round {now.round + 1}.")
        next_round(scene)
        now = standing(scene)
    warnings: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        circumstances.expire(scene, "pause", whose=name)
        if warning := _warning(scene, name, now, in_turn=reaction or bool(now and set(names) & set(now.up))):
            warnings.setdefault(warning, []).append(name)
        if now:
            fight.actions[name] = fight.actions.get(name, 0) + 1
            fight.out = [other for other in fight.out if other != name]
            scene.up += [name] * (not reaction)
            if order.acting_ends_turn:
                scene.afterwards.append(partial(end_turn, scene, name))
    if now and not reaction:
        scene.stage.acted = list(names) if order.acting_ends_turn else []
    for warning, warned in warnings.items():
        text = f"Mind you, {few(warned)} {warning.replace('{was}', agreeing('were', warned))}."
        scene.remind_once(text, why=[Why("I keep track of turns and warn, but the DM has the last word.")])


def _warning(scene: AnyScene, name: str, now: Standing | None, *, in_turn: bool) -> str:
    order = scene.game.order
    for state in (*order.helpless, *order.hindered, *GONE):
        if circumstances.holds(scene, name, state):
            return "had fled" if state == FLED else f"{{was}} {state}"
    if not now or name in fight_in(scene).out:
        return ""
    if order.turns_left(scene, name) <= 0 or name in fight_in(scene).actions:
        return "had already acted this round"
    return "" if in_turn or not now.up else f"went ahead of {few(now.up)}"


def end_turn(scene: AnyScene, name: str) -> None:
    """Use up one of their turns, and do its upkeep."""
    idle = fight_in(scene).actions.pop(name, None) is None
    if scene.knows(name):
        scene.game.order.spend(scene, name)
        scene.game.order.turn_ends(scene, name)
        circumstances.expire(scene, "turn", *["pause"] * idle, whose=name)
    scene.order_moved = True


def share(scene: AnyScene, names: Sequence[str], leader: str) -> None:
    """They go when the leader does."""
    fight = fight_in(scene)
    leader = fight.follows.get(leader, leader)
    fight.follows.update({name: leader for name in names if name != leader})
    join(scene, names)


def join(scene: AnyScene, names: Sequence[str]) -> None:
    """Those who were left out of this fight are in it now. A newcomer to the table is, without being told."""
    fight = fight_in(scene)
    fight.out = [name for name in fight.out if name not in names]
    scene.order_moved = True


# Rounds


def initiative(scene: AnyScene) -> int:
    """Initiative is being rolled: gives the round that it is for. The game then sets its order, and tells it.

    That starts a fight or ends a round, unless "next round" has just done so.
    """
    fight, number = fight_in(scene), round_of(scene)
    begun = fight.turns or fight.actions or fight.rolled_at not in (0, scene.turn)
    if number and begun:
        end_round(scene)
    if begun or not number:
        scene.game.order.set_round(scene, number + 1)
    fight.rolled_at, fight.over, scene.stage.acted, scene.order_moved = scene.turn, False, [], True
    return round_of(scene)


def just_rolled(scene: AnyScene) -> bool:
    """Whether initiative or the last turn's end began a round in this breath, so that "new round" adds nothing."""
    fight = fight_in(scene)
    begun = fight.rolled_at == scene.turn or (scene.round_opened and "end_turn" in scene.verbs)
    return begun and not (fight.turns or fight.actions)


def end_round(scene: AnyScene) -> None:
    """A round's upkeep, in or out of a fight. The round's number stays."""
    order, fight = scene.game.order, fight_in(scene)
    for name in fighters(scene):
        if order.turns_left(scene, name) > 0:
            order.turn_ends(scene, name)
    for name in sorted({ending.whose for _, _, ending in circumstances.endings(scene)}):
        if order.turns_left(scene, name) > 0:
            circumstances.expire(scene, "pause", "turn", whose=name)
    order.round_ends(scene)
    circumstances.expire(scene, "round")
    pass_time(scene, rounds=1)
    fight.turns, fight.actions, fight.rolled_at, scene.stage.acted, scene.up = {}, {}, 0, [], []


def end_rounds(scene: AnyScene, count: int) -> None:
    """That many rounds' upkeep, with the count moving on if a fight does."""
    order = scene.game.order
    for left in reversed(range(count)):
        scene.hurrying = left > 0
        end_round(scene)
        if number := round_of(scene):
            order.set_round(scene, number + 1)


def next_round(scene: AnyScene, count: int = 1) -> None:
    """End that many rounds, and open the next. Tell the move's own ruling first."""
    end_rounds(scene, count)
    if round_of(scene):
        scene.game.order.round_opens(scene)
        scene.order_moved = scene.round_opened = True


def end_fight(scene: AnyScene) -> None:
    """End all that lasts for a fight or less. Tell the move's own ruling first."""
    order = scene.game.order
    order.fight_ends(scene)
    circumstances.expire(scene, *circumstances.BRIEF, "fight")
    for sheet in scene.having(FLED, gone=True):
        if sheet.side == "party":
            sheet.lose(FLED)
    order.set_round(scene, 0)
    scene.records.write_back()
    scene.records.put(KEY, Fight(over=True).dump())
    scene.stage.group, scene.stage.acted, scene.order_moved = [], [], False


def let_pass(scene: AnyScene, seconds: int, lull: int = LULL) -> None:
    """Time that is not counted in rounds. That long a `lull` ends a fight. Tell the move's own ruling first."""
    if seconds >= lull and round_of(scene):
        scene.remind("That ends the fight.")
        end_fight(scene)
    pass_time(scene, seconds=seconds)


def conclude(scene: AnyScene) -> None:
    """The last word of a turn of talk: who is next, if that has changed."""
    circumstances.prune(scene)
    if scene.order_moved and (now := standing(scene)) and (call := scene.game.order.call(scene, now)):
        scene.tell(None, call)
