"""What abilities, classes and skills cost in XP."""

from __future__ import annotations

from typing import NamedTuple

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.formulas import ABILITY_XP, MAX_RANK, SKILL_XP, doubled, rank_bought
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal


class Ladder(NamedTuple):
    """Totals that double with each rank: a class's level, a skill's bonus, or the points added to an ability."""

    first: int
    held: int
    paid: int
    lowest: int = 1  # the rank that `first` buys
    note: str = ""

    def total(self, rank: int) -> int:
        if rank > MAX_RANK:
            raise Refusal(f"I can price up to {MAX_RANK} steps, and that is {rank:,}.")
        return doubled(self.first, rank - self.lowest + 1)


def ladder(scene: Play, who: Character, kind: str, name: str, offered: int | None = None) -> Ladder:
    """`offered` is the DM's price for a new skill. What a sheet has but does not list as spent counts as paid."""
    spent = who.spent.get(name)
    if kind == "ability":
        return Ladder(ABILITY_XP, rank_bought(ABILITY_XP, spent or 0), spent or 0)
    if kind == "class":
        cost = house.setting(scene, "class-cost")
        prices = Ladder(int(cost.dice), who.classes.get(name, 0), 0, note=cost.note)
    else:
        held = who.skills.get(name, -1)
        known = SKILL_XP.get(name) or (offered if held < 0 else None)
        first = (spent >> held if spent and held >= 0 else known) or scene.need(
            "price", f"Our copy has no price for {name}. What does it cost at +0, in XP?"
        )
        prices = Ladder(max(1, first), held, 0, lowest=0)
    return prices._replace(paid=prices.total(prices.held) if spent is None else spent)
