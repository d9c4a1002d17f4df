"""Loot: a d12 picks one of eleven inventory slots, and what lies there decides."""

from assistant.games.kit import Game
from assistant.games.loot.moves.characters import pack_newcomer
from assistant.games.loot.narration.table import panels
from assistant.games.loot.order import Alternation
from assistant.games.loot.outfit import Slots
from assistant.games.loot.sheet import LootSheet
from assistant.games.loot.state import TableState

GAME = Game(
    name="loot",
    title="Loot",
    package=__name__,
    sheet=LootSheet,
    state=TableState,
    fields={"field": "{}"},
    panels=panels,
    order=Alternation(),
    outfit=Slots(),
    walkthrough=pack_newcomer,
    first_scene=[
        ("Loot has no scores. A character is eleven slots, and what is in them. Have a look.", "Show Wren's sheet"),
        ("A wall bars the way. A d12 picks a slot, and anything heavy there drags you down.", "Wren climbs the wall"),
        ("Brom is in mail. Ask about his chances before he follows.", "What are Brom's odds on a terrain check?"),
        ("He can better them by leaving the tent and the axe at the bottom.", "Brom drops his backpack"),
        ("Over the wall is a storeroom. Every task takes a try, and every try risks company.", "They search the room"),
        ("Goblins! Nobody rolls for order: whoever starts the fight goes first.", "Start a fight, foes first"),
        (
            "One die says where a blow lands, and the item there says how bad it is.",
            "Goblin 1 attacks Brom, he parries",
        ),
        ("Ask for the working whenever you like.", "Why?"),
        ("End the turn, and the other side picks someone to go. Open wounds bleed as turns end.", "Goblin 1 is done"),
        ("Strike back. If you see it differently from me, say so: you are the judge.", "Wren stabs Goblin 1"),
    ],
)
