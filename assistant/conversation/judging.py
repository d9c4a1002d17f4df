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
_CALLING = {"need", "want", "like", "get", "have", "see", "take", "ask"}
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
    needed = SURE_TO_WRITE if move.intent in _WRITING else SURE
    just_now = clause.mood == "past" and not any(word.plain for word in said.words)  # "Ralph took 5 sharp"
    meant = clause.mood in ("plain", "odds") or just_now
    return clause.called and clause.confidence >= needed and meant and not _figurative(move, said)


def _figurative(move: Move[Any], said: Said) -> bool:
    """As in "shoots Zitto a dirty look"."""
    whom = [m for m in said.find("person") if said.verb and m.start == said.verb.end]
    rest = said.words[whom[0].end : whom[0].end + 2] if whom else []
    return move.intent == "attack" and len(rest) == 2 and rest[0].low in ("a", "an") and rest[1].plain


def is_worth_asking(clause: Clause, move: Move[Any], said: Said) -> bool:
    if said.verb and said.verb.kind == "person" and any(word.plain for word in said.words):
        return False  # a name calls for the spotlight only by itself
    if clause.called:
        return clause.confidence >= WORTH_ASKING
    return clause.confidence >= SURE and (move.looks or move.name == move.intent or move.name == "correct")


def meant_for_us(clause: Clause, move: Move[Any] | None, said: Said, game: Game, *, known_speaker: bool) -> bool:
    """Of overheard talk. One game word is no request: it takes a name, a second word, or an order and nothing else."""
    if (
        not (move and move.overheard and is_sure(clause, move, said) and clause.confidence >= SURE_OVERHEARD)
        or clause.mood == "past"
    ):
        return False
    core = [m for m in said.mentions if said.in_core(m) and not m.aside]
    if any(m.kind == FOREIGN for m in core) or (said.verb and _quoted_speech(said, said.verb)):
        return False
    chat = sum(word.plain for word in said.words[said.core[0] : said.core[1]])
    if move.intent in ("revisit", "spotlight"):
        return not any(word.plain for word in said.words[said.core[0] :]) and (
            move.name not in ("undo", "redo") or move.name in {word.low for word in said.words}
        )
    if move.intent == "ask_rule" or not said.verb:
        return True
    people = [m for m in core if m.kind == "person"]
    subjects = {m.value for m in people if m.start < said.verb.start and not _calls(said, m, said.verb)}
    if subjects and subjects <= {"stranger", "we", *["i"] * (not known_speaker)}:
        return False
    named = any(m.names or m.value in ("party", "foes") for m in people)
    terms = {
        m.start for m in core if m.kind != "person" and m.kind in move.kinds and m.kind not in game.vocabulary.loose
    }
    terms |= {m.start for m in core if m.kind in ("number", "dice") or (m.kind == "roll" and move.intent != "other")}
    if len(terms) > 1 and any(0 < abs(place - said.verb.start) <= 4 for place in terms):
        return True
    order = not subjects and not any(word.plain or word.low == "let" for word in said.words)
    piece = said.piece_of(said.verb)
    literal = not any(word.plain and word.piece == piece for word in said.words[said.verb.end : said.verb.end + 2])
    asks_us = not subjects and not chat and any(said.low(i) in ("give", "make", "roll") for i in range(*said.core))
    return chat <= 2 and literal if named else order or (asks_us and move.intent == "check")


def _calls(said: Said, person: Mention, verb: Mention) -> bool:
    """The "I" of "I need a save" is not the one who makes it."""
    between = {said.low(place) for place in range(person.end, verb.start)}
    return person.value in ("i", "we") and (said.low(person.start) in ("me", "us") or bool(between & _CALLING))


def _quoted_speech(said: Said, verb: Mention) -> bool:
    """Inside quotation marks, someone in the story is talking."""
    before = said.text[: said.words[verb.start].start]
    after = said.text[said.words[verb.start].end :]
    return (before.count('"') % 2 == 1 and '"' in after) or before.count("“") > before.count("”")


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
