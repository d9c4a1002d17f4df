"""Words that are taken down and never acted on: all that follows "note that"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant.conversation.heard import Clause
from assistant.games.kit import Mention, Move
from assistant.language.mentions import Reading
from assistant.language.pieces import JOINERS, PAUSES

_NOISE = JOINERS | PAUSES | {"okay", "ok", "oh", "well", "now", "hey", "henchman", "please", "just", "also", "right"}
_NOISE |= {"alright", "yeah", "quickly", "quick", "secretly", "privately", "actually", "wait", "sorry", "yes"}
_LEAD_INS = {"", "can you", "could you", "would you", "will you", "let 's", "let me", "i want to", "i need to"}
_LEAD_INS |= {"i 'd like to", "i want you to", "i need you to", "i 'll", "i should", "go ahead"}


def dictation(reading: Reading, moves: Mapping[str, Move[Any]]) -> tuple[Reading, Clause] | None:
    """The words before it, and the request, if a dictated move is called as an order."""
    calls = [
        (verb, move)
        for move in moves.values()
        if move.dictated
        for verb in move.calls(reading.mentions)
        if _is_an_order(reading, verb)
    ]
    if not calls:
        return None
    verb, move = min(calls, key=lambda call: (call[0].start, -call[0].end))
    start, end = _piece_start(reading, verb), len(reading.words)
    before = replace(
        reading,
        tokens=reading.tokens[:start],
        words=reading.words[:start],
        mentions=[mention for mention in reading.mentions if mention.end <= start],
    )
    return before, Clause(move.name, 1.0, start, end, (start, end), (verb.kind, verb.start), called=True)


def _piece_start(reading: Reading, verb: Mention) -> int:
    return next(i for i, word in enumerate(reading.words) if word.piece == reading.words[verb.start].piece)


def _is_an_order(reading: Reading, verb: Mention) -> bool:
    """Not "you note that it is locked", nor "..., and notes the time"."""
    if verb.end - verb.start == 1 and reading.words[verb.start].low != verb.value:
        return False
    lead = [word.low for word in reading.words[_piece_start(reading, verb) : verb.start]]
    return " ".join(low for low in lead if low not in _NOISE) in _LEAD_INS
