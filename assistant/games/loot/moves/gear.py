"""Where Loot needs more than the shared gear moves: things that are named by their slot, and lights."""

from __future__ import annotations

from typing import Any

from pydantic import root_validator

from assistant.games.common import carrying, trading
from assistant.games.common import gear as shared
from assistant.games.kit import Item, Refusal, Request, actors, flag, gear, move, targets
from assistant.games.kit.gear import How, Thing
from assistant.games.kit.nouns import singular
from assistant.games.loot.engine import packing
from assistant.games.loot.moves.inventory import filled, tell_edit
from assistant.games.loot.moves.slots import named_slots
from assistant.games.loot.state import LootScene


class Stow(Request):
    """What lies in a slot is handed over. Older journals hold here every way of getting a thing, as `goods`."""

    source: list[str] = actors("Who hands it over?")
    who: list[str] = targets("Who gets it?")
    slots: list[int] = named_slots()
    goods: list[dict[str, Any]] = []
    manner: str | None = None

    def describe(self, title: str) -> str:
        return f"{title} to {self.who[0]}"


@move("edit", "handing over what is in a slot", verbs=["hand"], when=["slot+!thing"], overheard=False)
def stow(scene: LootScene, request: Stow) -> None:
    pass
