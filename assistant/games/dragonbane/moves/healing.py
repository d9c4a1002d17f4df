"""Hit points and willpower points that the DM gives back outright."""

from __future__ import annotations

from assistant.games.dragonbane.engine import wounds
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Request, Why, actors, amount, flag, listed, move, terms
from assistant.games.kit.wording import joined


def rolled_amount(scene: Play, points: str) -> tuple[int, str]:
    """An amount, and how it came about if dice were rolled."""
    if points == "0" or points.startswith("-"):
        raise Refusal("That takes a number above zero.")
    total, faces = scene.dice.total(points, "amount")
    return max(0, total), f"{points} rolled {listed(faces)}." if faces else ""


class Healing(Request):
    who: list[str] = actors("Who is healed?")
    pools: list[str] = terms("pool", "pool_word")
    fully: bool = flag("fully")
    points: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        return f"{self.points or 'all'} {listed(self.pools or ['hp']).upper()} back for {listed(self.who)}"


@move("heal", "healing", says="{who} heals 3", by="dm", tolerates=["apiece", "unit"])
def heal(scene: Play, request: Healing) -> None:
    points, rolled = None, ""
    if request.points or not request.fully:
        points, rolled = rolled_amount(scene, request.points or scene.need("points", "How many points?", "amount"))
    for who, pool in ((scene.sheet(name), pool) for name in request.who for pool in request.pools or ["hp"]):
        was_dying = who.has("dying")
        gained = wounds.restore(who, getattr(who, f"max_{pool}") if points is None else points, pool)
        event = f"{who.name} regains {gained} {pool.upper()}" if gained else f"{who.name} needs no {pool.upper()}"
        saved = ", and is no longer dying" if was_dying and not who.has("dying") else ""
        why = [Why(f"{pool.upper()} come back only as far as their maximum.", "resting")]
        scene.tell(
            {"kind": "heal", "who": who.name, "total": gained, "pool": pool},
            f"{event}{saved}.",
            joined(rolled, f"Now {narration.pool_left(who, pool)}."),
            why=why + [Why("Any healing ends dying, and clears the death rolls.", "dying")] * bool(saved),
            tone="good",
        )
