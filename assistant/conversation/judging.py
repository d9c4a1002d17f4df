"""Whether to act on a request, ask first, or leave it alone. A wrong act is worse than a question."""

from __future__ import annotations

from typing import Any

from assistant.conversation.heard import FOREIGN, Clause
from assistant.errors import Refusal
from assistant.games.kit import Game, Mention, Move, Request, Said, listed
from assistant.games.kit.wording import capitalised

SURE = 0.5
SURE_TO_WRITE = 0.65  # of a move whose whole point is to change a sheet
SURE_OVERHEARD = 0.85
WORTH_ASKING = 0.3
_WRITING = {"damage", "heal", "edit", "spend"}

NOT_MEANT = {
    "denied": "All right, I'll leave that. Nothing has changed.",
    "remembered": "That sounds like something that has already happened, so I changed nothing. To do it now, say it as an order.",
}


class NotForUs(Exception):
    """Overheard talk that is no request."""


def check_words(said: Said, game: Game) -> None:
    if foreign := [mention for mention in said.mentions if mention.kind == FOREIGN and said.in_core(mention)]:
        raise Refusal(f"'{said.quote(foreign[0])}' is from another game: {game.title} has no such thing. Try 'help'.")


def is_sure(clause: Clause, move: Move[Any]) -> bool:
    needed = SURE_TO_WRITE if move.intent in _WRITING else SURE
    return clause.called and clause.confidence >= needed and clause.mood in ("plain", "odds")


def is_worth_asking(clause: Clause) -> bool:
    return clause.confidence >= (WORTH_ASKING if clause.called else SURE)


def meant_for_us(clause: Clause, move: Move[Any] | None, said: Said) -> bool:
    """Of overheard talk. Questions are mostly for the DM, so those need a word of the game's in them."""
    if not (move and move.overheard and is_sure(clause, move) and clause.confidence >= SURE_OVERHEARD):
        return False
    if (
        any(m.kind == FOREIGN or m.value == "stranger" for m in said.mentions if said.in_core(m))
        and move.intent != "edit"
    ):
        return False
    if move.intent in ("revisit", "spotlight"):
        return not any(word.plain for word in said.words[said.core[0] : said.core[1]])
    return True


def confirmation(move: Move[Any], request: Request, said: Said, left: list[Mention]) -> str:
    what = capitalised(request.describe(move.title))
    if left:
        return f"I can't use {quoted(said, left)} there. {what}, without it?"
    return f"{what}?"


def quoted(said: Said, mentions: list[Mention]) -> str:
    return listed(f"'{said.quote(mention)}'" for mention in mentions[:4])
