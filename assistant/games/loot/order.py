"""Loot's order of play, for the kit's tracker: the sides alternate, and wounds bleed as turns end."""

from __future__ import annotations

from collections.abc import Iterable
from types import MappingProxyType

from assistant.games.kit import Order, circumstances, fight_in, turns
from assistant.games.kit.order import Standing
from assistant.games.kit.wording import agreeing, few
from assistant.games.loot.engine import spreading
from assistant.games.loot.engine import turns as sides
from assistant.games.loot.engine.clock import pass_a_moment
from assistant.games.loot.narration import harm
from assistant.games.loot.sheet import Affliction
from assistant.games.loot.state import Fight, Play, Side

GRABBED = "grabbed"
_EACH_ROUND: tuple[Affliction, ...] = ("asphyxiation", "fire")


class Alternation(Order):
    acting_ends_turn = False
    hindered = (*Order.hindered, GRABBED, "immobilized")
    circumstances = MappingProxyType({**Order.circumstances, GRABBED: "fight"})

    def round(self, scene: Play) -> int:
        return scene.state.fight.round if scene.state.fight else 0

    def set_round(self, scene: Play, number: int) -> None:
        fight = scene.state.fight or Fight(side="party")
        fight.round = number
        scene.state.fight = fight if number else None

    def turns_left(self, scene: Play, name: str) -> int:
        return 0 if scene.state.fight and name in scene.state.fight.done else 1

    def spend(self, scene: Play, name: str) -> None:
        if fight := scene.state.fight:
            fight.done.append(name)
            fight.side = sides.other(scene.sheet(name).side)
            fight.interrupted = None if fight.interrupted == name else fight.interrupted

    def queue(self, scene: Play, waiting: list[str]) -> list[list[str]]:
        return sides.queue(scene.state.fight, _by_side(scene, waiting)) if scene.state.fight else []

    def call(self, scene: Play, standing: Standing) -> str:
        fight, names = scene.state.fight, few(standing.up, "or")
        if not fight or standing.beaten or not standing.up:
            return str(standing)
        if standing.up[0] in fight_in(scene).actions:
            return f"{few(standing.up)} {agreeing('have', standing.up)} acted: say when the turn is over."
        if standing.up[1:]:
            return f"Over to {turns.SIDES[holder(scene)]}: {names}."
        return f"{names} carries on." if names == fight.interrupted else f"{names} is up."

    def turn_ends(self, scene: Play, name: str) -> None:
        if scene.has_any(name, "open_wounds") or "cringing" in scene.conditions_of(name):
            harm.tell_effects(scene, pass_a_moment(scene.sheet(name)))

    def round_ends(self, scene: Play) -> None:
        if fight := scene.state.fight:
            fight.side = sides.opener(fight, _waiting(scene))
            fight.done, fight.surprised, fight.interrupted, fight.cutting_in = [], None, None, {}
        for name in [each.name for each in scene.people() if each.alive and scene.has_any(each.name, *_EACH_ROUND)]:
            sheet = scene.sheet(name)
            worsening = (affliction for affliction in _EACH_ROUND if sheet.marks(affliction))
            harm.tell_effects(scene, [effect for each in worsening for effect in spreading.worsen(sheet, each)])
            if sheet.alive and not scene.hurrying:
                harm.remind_of_peril(scene, sheet)


def holder(scene: Play) -> Side:
    return sides.holder(scene.state.fight, _waiting(scene)) if scene.state.fight else "party"


def _waiting(scene: Play) -> dict[str, str]:
    order = scene.game.order
    left = (name for name in turns.fighters(scene) if order.turns_left(scene, name))
    return _by_side(scene, [name for name in left if not circumstances.holds(scene, name, *order.helpless)])


def _by_side(scene: Play, names: Iterable[str]) -> dict[str, str]:
    """Without a side that is surprised."""
    side = {person.name: person.side for person in scene.people()}
    return {name: side[name] for name in names if scene.state.fight and side[name] != scene.state.fight.surprised}
