"""Whether to act on a request, ask first, or leave it alone. A wrong act is worse than a question."""

from __future__ import annotations

from typing import Any

from assistant.conversation.heard import FOREIGN, Clause
from assistant.errors import Refusal
from assistant.games.kit import Game, Mention, Move, Request, Said, listed
from assistant.games.kit.wording import capitalised

SURE = 0.5
SURE_TO_WRITE = 0.7  # where unknown words may be saying something else
WORTH_ASKING = 0.3
_WRITING = {"damage", "heal", "edit", "spend"}

NOT_MEANT = {
    "denied": "All right, I'll leave that. Nothing has changed.",
    "remembered": "That sounds like something that has already happened, so I changed nothing. "
    "To do it now, say it as an order.",
}


class NotForUs(Exception):
    """Overheard talk that is no request."""


def check_words(said: Said, game: Game) -> None:
    if foreign := [mention for mention in said.mentions if mention.kind == FOREIGN and said.in_core(mention)]:
        raise Refusal(f"'{said.quote(foreign[0])}' is from another game: {game.title} has no such thing. Try 'help'.")


def is_sure(clause: Clause, move: Move[Any], said: Said) -> bool:
    chat = sum(word.plain for word in said.words[said.core[0] : said.core[1]])
    needed = SURE_TO_WRITE if (move.intent in _WRITING and chat) or (chat > 1 and move.name != "check") else SURE
    just_now = clause.mood == "past" and not any(word.plain for word in said.words)  # "Ralph took 5 sharp"
    meant = clause.mood in ("plain", "odds") or just_now
    return clause.called and clause.confidence >= needed and meant and not _figurative(move, said)


def _figurative(move: Move[Any], said: Said) -> bool:
    """As in "shoots Zitto a dirty look"."""
    if move.intent == "spotlight":  # "Zitto runs over to Megan"
        return len({m.names for m in said.mentions if m.names and said.in_core(m)}) > 1
    if move.intent == "rest" and said.verb and said.low(said.verb.end - 1) == "rests":  # "rests the bow on the wall"
        return said.low(said.verb.end) in ("the", "his", "her", "its") and said.low(said.verb.end + 1) != "night"
    whom = [m for m in said.find("person") if said.verb and m.start == said.verb.end]
    rest = said.words[whom[0].end : whom[0].end + 2] if whom else []
    return move.intent == "attack" and len(rest) == 2 and rest[0].low in ("a", "an") and rest[1].plain


def is_worth_asking(clause: Clause, move: Move[Any], said: Said) -> bool:
    if (
        said.verb
        and said.verb.kind == "person"
        and move.intent == "spotlight"
        and any(word.plain for word in said.words)
    ):
        return False  # a name calls for the spotlight only by itself
    if clause.called:
        return clause.confidence >= WORTH_ASKING
    return clause.confidence >= SURE and (move.looks or move.name == move.intent or move.name == "correct")


def confirmation(move: Move[Any], request: Request, said: Said, left: list[Mention]) -> str:
    what = capitalised(request.describe(move.title))
    if what.endswith(" "):  # the description trails off, since nothing was given to do
        raise Refusal(
            f"That sounded like {move.title}, but I couldn't tell what. Nothing has changed. Try other words."
        )
    if left:
        return f"I can't use {quoted(said, left)} there. {what}, without it?"
    return f"{what}?"


def quoted(said: Said, mentions: list[Mention]) -> str:
    return listed(f"'{said.quote(mention)}'" for mention in mentions[:4])
