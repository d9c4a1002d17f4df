"""Rolling, counting and setting mojo."""

from __future__ import annotations

from typing import TypeVar

from assistant.games.dragonhead.engine.formulas import mojo_dice
from assistant.games.dragonhead.moves.pools import DM, Pooled, by_pool, fill, owner
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Stated, Why, actors, amount, counted, flag, listed, move, number, stated, term
from assistant.games.kit.wording import capitalised

C = TypeVar("C", bound="Count")


class Count(Pooled):
    who: list[str] = actors(optional=True)
    everyone: bool = flag("party")
    pools: list[str] = []

    def completed(self: C, scene: Play) -> C:
        """Those named, then the DM. "Everyone" takes in the DM, and so does naming nobody."""
        dm = self.by_dm or self.dm_speaks(scene)
        everyone = self.everyone or not (self.who or dm)
        party = [who.name for who in scene.sheets("party", dead=True)]
        names = party if everyone else [] if self.dm_speaks(scene) else self.who
        return self.copy(update={"who": [], "pools": self.pools or [*names, *[DM] * (dm or everyone)]})


class MojoRoll(Count):
    players: int | None = number("head_count", role="amount")
    rolled: Stated = stated()


@move("roll", "the mojo roll", by="dm", says="roll mojo for the table")
def roll_mojo(scene: Play, request: MojoRoll) -> None:
    players = request.players or len(by_pool(scene, [who.name for who in scene.sheets("party", dead=True)]))
    pools = by_pool(scene, request.pools)
    if not players:
        raise Refusal("There is nobody in the party yet. Add someone first.")
    if request.rolled and len(pools) > 1:
        raise Refusal("Read out one player's dice at a time.")
    dice = mojo_dice(players)
    why = [Why(f"With {counted(players, 'player')}, a mojo roll is {dice}. It replaces what was left.", "mojo")]
    for pool, name in pools.items():
        total, faces = scene.dice.total(dice, f"mojo {pool}", request.rolled)
        fill(scene, pool, total)
        ruling = {"kind": "mojo", "who": name, "pool": pool, "total": total}
        scene.tell(ruling, f"{capitalised(owner(pool))} has {total} mojo.", f"{dice}: {listed(faces)}.", why=why)


@move(
    "look",
    "a count of mojo",
    verbs=["count_mojo", "look", "inventory"],
    when=["mojo"],
    by="anyone",
    looks=True,
    says="how much mojo does {who} have?",
)
def count_mojo(scene: Play, request: Count) -> None:
    pools = by_pool(scene, request.pools)
    tracked = {pool: name for pool, name in pools.items() if pool in scene.state.mojo}
    for pool, name in (tracked or dict(list(pools.items())[:1])).items():
        total = scene.state.mojo.get(pool)
        whose = f"{owner(pool)}'s" if len(pools) == 1 else "anyone's"
        untracked = f"I'm not counting {whose} mojo. Say 'roll mojo for the table', and I will."
        headline = untracked if total is None else f"{capitalised(owner(pool))} has {total} mojo."
        scene.tell({"kind": "mojo", "who": name, "pool": pool, "total": total}, headline)


class SetMojo(Pooled):
    total: int = amount("How much mojo?")
    sign: int | None = term("gain", also=["loss"], verbs={"give": 1, "lose": -1})
    pools: list[str] = []

    def completed(self, scene: Play) -> SetMojo:
        pools = self.pools or ([DM] if self.by_dm or self.dm_speaks(scene) else self.who)
        return self.copy(update={"who": [], "pools": pools or scene.need("who", "Whose mojo?", "people")})

    def describe(self, title: str) -> str:
        change = {1: "more ", -1: "less "}.get(self.sign or 0, "")
        return f"{self.total} {change}mojo for {listed(map(owner, self.pools))}"


@move(
    "edit",
    "a mojo pool",
    verbs=["set_mojo", "give", "lose"],
    when=["mojo"],
    tolerates=["modifier"],
    by="dm",
    says="{who} has 5 mojo",
)
def set_mojo(scene: Play, request: SetMojo) -> None:
    for pool, name in by_pool(scene, request.pools).items():
        total = scene.state.mojo.get(pool, 0) + request.sign * request.total if request.sign else request.total
        if total < 0:
            raise Refusal(f"I count only {scene.state.mojo.get(pool, 0)} mojo for {owner(pool)}.")
        fill(scene, pool, total)
        ruling = {"kind": "mojo", "who": name, "pool": pool, "total": total}
        scene.tell(ruling, f"{capitalised(owner(pool))} has {total} mojo.", why=[Why("You set it.", "mojo")])
