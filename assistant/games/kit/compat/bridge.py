"""Makes a `Said` from a request's slots, and tells which of them a plug-in's reader used."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any

from spacy.lang.en.stop_words import STOP_WORDS

from assistant.games.kit.compat.said import Mention, Said, Word
from assistant.games.kit.move import Move

_SINGLE = ("number", "dice", "person")  # one word, however it was spelt
_WORD = re.compile(r"\w+(?=n't)|n't|'\w+|\w+|[^\w\s\"]")
_JOINERS = {"and", "then", "so", "but", "while"}


class Bridge:
    def __init__(self, move: Move[Any], text: str, span: tuple[int, int], slots: Sequence[Any]) -> None:
        """`slots` are the frame's, and `span` is where its request stands in the turn's text."""
        slots = [slot for slot in slots if slot.kind != "text"]
        words = _words(text, span, slots)
        self.slots = {_mention(slot, words): slot for slot in slots}
        said = Said(words, list(self.slots), text, (0, len(words)), _verb(move, list(self.slots)))
        self.said = said.for_kinds(move.kinds)
        specs = move.request.specs().values()
        self.said.claimed = {kind for spec in specs if spec.role == "other" for kind in spec.kinds}
        self.said.two_sided = any(spec.role == "target" for spec in specs)

    def exchange(self, used: Collection[Any]) -> list[Any]:
        """Tell it what the binder has used, and get what it has used itself."""
        self.said.used += [mention for mention, slot in self.slots.items() if slot in used]
        return [slot for mention, slot in self.slots.items() if mention in self.said.used]


def _words(text: str, span: tuple[int, int], slots: Sequence[Any]) -> list[Word]:
    singles = {slot.start: slot for slot in slots if slot.kind in _SINGLE}
    words: list[Word] = []
    piece = 0
    for found in _WORD.finditer(text, *span):
        start, end, low = *found.span(), found[0].lower()
        if words and start < words[-1].end:
            continue
        if single := singles.get(start):
            end = single.end
            low = text[start:end].lower() if single.kind == "person" else str(single.value)
        piece += bool(words) and (low in _JOINERS or words[-1].low in ",.;:!?")
        plain = low.isalpha() and low not in STOP_WORDS and not any(s.start <= start < s.end for s in slots)
        words.append(Word(text[start:end], low, plain, piece, start, end))
    return words


def _mention(slot: Any, words: list[Word]) -> Mention:
    places = [place for place, word in enumerate(words) if word.start < slot.end and slot.start < word.end] or [0]
    literal = tuple(place for place in places if words[place].start in slot.own) or (-1,) * bool(slot.own)
    value = tuple(slot.value) if isinstance(slot.value, list) else slot.value
    value = str(value) if isinstance(value, dict) else abs(slot.value) if slot.kind == "number" else value
    return Mention(slot.kind, value, places[0], places[-1] + 1, slot.names, literal, slot.denied)


def _verb(move: Move[Any], mentions: list[Mention]) -> Mention | None:
    for call in move.called_by:
        kind, _, value = call.split("+")[0].partition("=")
        if found := [m for m in mentions if m.kind == kind and (not value or str(m.value) == value)]:
            return found[0]
    return None
