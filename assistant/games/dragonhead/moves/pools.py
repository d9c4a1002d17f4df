"""Mojo pools: one for each player, and one for the DM."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.games.dragonhead.engine.risk import Part, Plan
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Panel, Refusal, Request, Why, actors, flag, listed
from assistant.games.kit.wording import agreeing

DM = "DM"
RISING = "rising above"
RISE = 2  # added to the score for each mojo


def pool_of(scene: Play, name: str) -> str:
    """The owner of the pool that this character draws on."""
    if name == DM and not scene.knows(DM):
        return DM
    who = scene.sheet(name)
    if not who.player:
        return who.name if who.side == "party" else DM
    return next(p.player for p in scene.people() if p.player.casefold() == who.player.casefold())


def by_pool(scene: Play, names: Sequence[str]) -> dict[str, str]:
    """Their pools, each with the first of them to draw on it."""
    pools: dict[str, str] = {}
    for name in names:
        pools.setdefault(pool_of(scene, name), name)
    return pools


def owner(pool: str) -> str:
    return "the DM" if pool == DM else pool


def fill(scene: Play, pool: str, total: int) -> None:
    if (before := scene.state.mojo.get(pool)) != total:
        scene.changes.append({"who": pool, "field": "mojo", "from": before, "to": total})
    scene.state.mojo[pool] = total


def _shares(scene: Play, pools: Sequence[str], cost: int, what: str) -> dict[str, int]:
    """As even as the pools allow. An untracked pool is coins on the table, and is trusted."""
    held = {pool: scene.state.mojo.get(pool, cost) for pool in pools}
    if sum(held.values()) < cost:
        holders = f"{listed(map(owner, pools))} {agreeing('have', pools)} {sum(held.values())}"
        raise Refusal(f"It takes {cost} mojo for {what}, and {holders}.")
    shares = {}
    for place, pool in enumerate(sorted(pools, key=held.__getitem__)):
        shares[pool] = min(held[pool], cost // (len(pools) - place))
        cost -= shares[pool]
    return {pool: shares[pool] for pool in pools if shares[pool]}


def pay(scene: Play, payers: Sequence[str], cost: int, what: str, topic: str, **ruling: Any) -> None:
    """Take the mojo and tell of it. `what` follows "on"."""
    pools = by_pool(scene, payers)
    if scene.role != "dm" and not all(pool.casefold() == scene.speaker.casefold() for pool in pools):
        raise Refusal("You can spend only your own mojo.")
    for pool, share in _shares(scene, list(pools), cost, what).items():
        if pool in scene.state.mojo:
            fill(scene, pool, scene.state.mojo[pool] - share)
        left = scene.state.mojo.get(pool)
        spender = "The DM" if pool == DM else pools[pool]
        scene.tell(
            {"kind": "spend", "who": pools[pool], "pool": pool, "cost": share, "total": left, "dice": [], **ruling},
            f"{spender} spends {share} mojo on {what}{'' if left is None else f': {left} left'}.",
            why=[Why(f"It takes {cost} mojo for {what}.", topic)],
        )


def rise(scene: Play, name: str, mojo: int) -> Part:
    return Part(RISING, RISE * (mojo + scene.state.risen.get(name, 0)))


def pay_for_rise(scene: Play, plan: Plan, patron: str | None, paid: int) -> None:
    """As the roll is made. What was bought beforehand is used up."""
    bought = sum(bonus.size for bonus in plan.bonuses if bonus.label == RISING) // RISE
    if bought and not plan.impossible and (owed := bought - paid - scene.state.risen.pop(plan.name, 0)) > 0:
        pay(scene, [patron or (plan.name if scene.knows(plan.name) else DM)], owed, RISING, "rise-above")


def panels(scene: Play) -> list[Panel]:
    rows = [[pool, str(total)] for pool, total in scene.state.mojo.items()]
    return [Panel("Mojo", ["Pool", "Mojo"], rows)] if rows else []


class Pooled(Request):
    """Whose mojo. The DM's own is meant by name, or as "I" from a DM who plays nobody."""

    who: list[str] = actors("")
    by_dm: bool = flag("dm")
    own: bool = flag("i")

    def dm_speaks(self, scene: Play) -> bool:
        return self.own and scene.role == "dm" and not any(scene.is_speaker(each.player) for each in scene.people())
