"""Rolling, counting and setting mojo."""

from __future__ import annotations

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    counted,
    listed,
    move,
    number,
    reads,
    stated,
    term,
)
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import NAMED, groups, names_of
from assistant.games.kit.wording import capitalised

from ..state import Play
from .formulas import mojo_dice
from .pools import DM, by_pool, dm_speaks, fill, owner


def _read_pools(said: Said, scene: Play) -> list[str] | None:
    """Those named, then the DM. "Everyone" and "the table" take in the DM, and so does naming nobody."""
    named = [g for g in groups(said) if g.how in NAMED | {"he", "she", "they"}]
    names = [name for group in named for name in names_of(group, said, scene) or []]
    everyone = any(said.low(g.start).startswith("every") for g in named)
    dm = said.take("dm") or [
        m for m in said.take("person") if m.value == "i" and said.low(m.start - 1) in ("for", "and", "including")
    ]
    if not names and (said.find("whole_table") or not dm):
        names, everyone = [who.name for who in scene.sheets("party", dead=True)], True
    with_dm = (dm or everyone) and not said.use(*said.find("dm", denied=True))
    return [*sorted(set(names), key=scene.cast.names.index), *[DM] * bool(with_dm)]


class MojoRoll(Request):
    pools: list[str] = reads(_read_pools, "dm", "whole_table", default=[])
    players: int | None = number("head_count")
    rolled: Stated = stated()


@move(
    "roll",
    "the mojo roll",
    called_by=["mojo+roll", "mojo+deal_mojo", "mojo+head_count"],
    by="dm",
    says="roll mojo for the table",
)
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


def _read_asked(said: Said, scene: Play) -> list[str] | None:
    own = any(m.value == "i" for m in said.find("person")) and said.low(0) not in ("tell", "show", "give")
    return _read_holders(said, scene) if own else _read_pools(said, scene)


class Count(Request):
    pools: list[str] = reads(_read_asked, "dm", "whole_table", default=[])


@move("look", "a count of mojo", called_by=["mojo"], by="anyone", looks=True, says="how much mojo does {who} have?")
def count_mojo(scene: Play, request: Count) -> None:
    pools = by_pool(scene, request.pools)
    tracked = {pool: name for pool, name in pools.items() if pool in scene.state.mojo}
    for pool, name in (tracked or dict(list(pools.items())[:1])).items():
        total = scene.state.mojo.get(pool)
        whose = f"{owner(pool)}'s" if len(pools) == 1 else "anyone's"
        untracked = f"I'm not counting {whose} mojo. Say 'roll mojo for the table', and I will."
        headline = untracked if total is None else f"{capitalised(owner(pool))} has {total} mojo."
        scene.tell({"kind": "mojo", "who": name, "pool": pool, "total": total}, headline)


def _read_holders(said: Said, scene: Play) -> list[str] | None:
    if dm_speaks(said, scene):
        said.take("dm", "person")
        return [DM]
    return find_actors(said, scene)


def _read_count(said: Said, _: Play) -> int | None:
    said.take("coins_of_mojo")
    numbers = said.use(*said.find("number")[:1])
    return (
        numbers[0].value
        if numbers
        else 0
        if {"no", "out"} & {w.low for w in said.words}
        else 1
        if said.find("gain")
        else None
    )


class SetMojo(Request):
    pools: list[str] = reads(_read_holders, "dm", question="Whose mojo?", expects="people")
    total: int = reads(_read_count, "number", "coins_of_mojo", question="How much mojo?", expects="number")
    sign: int | None = term("gain")


@move("edit", "a mojo pool", called_by=["mojo", "coins_of_mojo"], by="dm", says="{who} has 5 mojo")
def set_mojo(scene: Play, request: SetMojo) -> None:
    for pool, name in by_pool(scene, request.pools).items():
        total = scene.state.mojo.get(pool, 0) + request.sign * request.total if request.sign else request.total
        if total < 0:
            raise Refusal(f"I count only {scene.state.mojo.get(pool, 0)} mojo for {owner(pool)}.")
        fill(scene, pool, total)
        ruling = {"kind": "mojo", "who": name, "pool": pool, "total": total}
        scene.tell(ruling, f"{capitalised(owner(pool))} has {total} mojo.", why=[Why("You set it.", "mojo")])
