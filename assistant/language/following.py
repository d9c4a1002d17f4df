"""Turns that point back at the last one: "it was blunt", "oh wait, that's meant to be Tilda", "Megan too"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant.games.kit import Move
from assistant.language.guessing import TYPED_ONLY, Guess
from assistant.language.pieces import PAUSES

INTERJECTIONS = PAUSES | {"no", "nope", "wait", "sorry", "oops", "whoops", "actually", "oh", "hang", "hold", "on", "my"}
INTERJECTIONS |= {"mistake", "bad", "correction", "okay", "ok", "well", "ugh", "argh", "damn", "hey", "right", "so"}
_REGRETS = {"no", "nope", "wait", "sorry", "oops", "whoops", "actually", "oh", "mistake", "bad", "correction", "hang"}
_APOLOGIES = ("my bad", "my mistake", "oops", "whoops", "wrong", "hang on", "no wait", "wait no", "i forgot")
_ORDERS = {"make", "give", "roll", "need", "take"}
_OF_THAT = {"was", "'s", "is", "should", "hit", "went", "had", "ought", "meant", "needed", "needs", "goes", "one"}
_OF_ME = {"meant", "mean", "should", "forgot", "misspoke", "said", "wanted", "misread", "misheard", "miscounted"}


def is_interjection(piece: Guess) -> bool:
    """Such as the "wait," that opens a second thought, which in some games is a move."""
    return set(piece.lows) <= INTERJECTIONS and piece.end < len(piece.reading.words)


def follow_up(whole: Guess, pieces: list[Guess], anchors: list[Guess], moves: Mapping[str, Move[Any]]) -> Guess | None:
    """Such turns are all pointer and detail, and the classifier makes too much of the detail."""
    rest = [piece for piece in pieces if not is_interjection(piece)]
    if len(pieces) > 1 and len(rest) == 1 and rest[0].label in ("undo", "redo") and rest[0].verb and not rest[0].chat:
        return rest[0]
    details = [m for m in whole.firm if m.kind != "person" or m.names or m.value in ("party", "foes")]
    opening = next((low for low in whole.lows if low not in INTERJECTIONS), "")
    ordered = any(a.chance > 0.9 and (_ORDERS & set(a.lows[:2]) or {"gonna", "going"} & set(a.lows)) for a in anchors)
    if (
        not details
        or whole.lows[-1] == "?"
        or opening in ("what", "how", "why", "when")
        or (ordered and whole.label != "correct")
    ):
        return None
    if whole.label in ("correct", "again") and whole.verb and whole.chance > 0.7:
        return whole if _points_back(whole) or not _has_request(anchors) else None
    if (_points_back(whole) and whole.chat <= 1) or (_regrets(whole) and whole.chat <= 2 and not _has_request(anchors)):
        return replace(whole, label="correct", chance=TYPED_ONLY, move=moves["correct"], verb=details[0])
    settled = whole.move and whole.verb and whole.chance > 0.7
    if (
        whole.chat
        or settled
        or len(whole.lows) > 10
        or any(a.complete and (a.named or a.chance > 0.9) for a in anchors)
    ):
        return None
    for label in ("again", "correct"):
        if verb := next(moves[label].calls(whole.mentions), None):
            return replace(whole, label=label, chance=TYPED_ONLY, move=moves[label], verb=verb)
    return None


def _regrets(whole: Guess) -> bool:
    """An opening that nobody uses but to take something back."""
    opening = " ".join(whole.lows[:3])
    return opening.startswith(_APOLOGIES) and not (
        whole.move and whole.move.intent in ("ask_rule", "look") and whole.chance > 0.9
    )


def _has_request(anchors: list[Guess]) -> bool:
    whole = [a for a in anchors if a.complete and a.chance > 0.7]
    return any(a.named or _ORDERS & set(a.lows) or a.chance > 0.97 for a in whole)


def _points_back(whole: Guess) -> bool:
    lows = [*whole.lows, "", "", ""]
    first = next(place for place, low in enumerate(lows) if low not in INTERJECTIONS)
    subject, verb = lows[first : first + 2]
    regrets = bool(_REGRETS & set(lows[:first]))
    if subject in ("that", "it"):
        if lows[first + 2] in ("gonna", "going") and verb != "was":
            return False
        new_call = verb in ("'s", "is") and not {"meant", "supposed", "not"} & set(lows) and whole.chance > 0.9
        return verb in _OF_THAT and (regrets or verb == "should") and not (new_call and whole.strong and whole.complete)
    if subject == "i":
        return (
            verb in _OF_ME
            and (verb != "should" or "have" in lows or "'ve" in lows)
            and (regrets or verb == "meant" or verb.startswith("mis"))
        )
    return regrets and subject in ("he", "she", "they") and verb in ("was", "were", "had", "should")
