"""Every move that can be asked for in a game: its own, the shared ones, and those about the conversation."""

from __future__ import annotations

from functools import cache
from typing import Any

from assistant.games.kit import Game, Move
from assistant.games.kit.game import moves_in

# Labels of the classifier. The first two have no move.
CHATTER, ANSWER, RULE = "chatter", "answer", "rule"


@cache
def moves_for(game: Game) -> dict[str, Move[Any]]:
    return moves_in("assistant.conversation.moves") | game.moves


def intent_of(game: Game, label: str) -> str:
    return label if label in (CHATTER, ANSWER) else moves_for(game)[label].intent
