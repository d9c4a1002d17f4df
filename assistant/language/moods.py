"""Whether a request is meant: or is denied, remembered, supposed or only asked about."""

from __future__ import annotations

from typing import Any

from assistant.conversation.heard import Mood
from assistant.games.kit import Mention, Move
from assistant.language.mentions import JOINERS, NEGATORS, PAUSES, STOPS, Reading
from assistant.language.tokens import SMALL_WORDS

_SUPPOSING = {"if", "unless", "whether", "imagine", "pretend", "assuming", "wish", "hope", "bet", "whenever"}
_UNSURE = {"would", "could", "might", "maybe", "perhaps", "almost", "nearly", "probably", "usually", "always"}
_REMEMBERING = {"remember", "yesterday", "earlier", "previously", "ago", "did", "had", "already", "said", "recall"}
_OCCASIONS = {"week", "session", "time", "night", "game", "month", "campaign", "year", "weekend"}
_ASKING = {"can", "could", "may", "should", "would", "will", "did", "is", "how", "what", "why", "when", "was", "shall"}
_POLITE = {("i", "get"), ("i", "have"), ("we", "get"), ("we", "have"), ("i", "please"), ("about", "a"), ("i", "see")}
_PASSIVE = {"is", "'s", "are", "'re", "gets", "get", "got", "been", "being", "be", "becomes", "now", "getting", "has"}
_OPENING_NOISE = JOINERS | PAUSES | {"okay", "ok", "well", "hey", "wait", "oh", "now", "henchman", "right"}


def mood(reading: Reading, core: tuple[int, int], verb: Mention | None, move: Move[Any], loose: set[str]) -> Mood:
    words = reading.words
    start, end = _sentence(reading, core)
    here = [m for m in reading.mentions if start <= m.start < end]
    if any(m.kind == "suppose" for m in here):
        return "suppose" if not move.looks else "plain"
    opening = next((i for i in range(start, end) if words[i].low not in _OPENING_NOISE), start)
    asked = words[end - 1].low == "?" or words[opening].low in _ASKING
    if any(
        m.kind == "odds" and (m.start <= opening + 1 or asked or words[m.start].low in ("odds", "what")) for m in here
    ):
        return "odds" if move.odds_of or not move.looks else "plain"
    if move.looks or verb is None:
        return "plain"

    # Words that the game has given a meaning to ("see if", "no longer") hedge nothing.
    meant = {i for m in here if m.kind not in loose or m.kind in move.kinds for i in m.literal or range(m.start, m.end)}
    lows = [("" if i in meant else word.low) for i, word in enumerate(words)] + ["", ""]
    piece = words[verb.start].piece
    first = next(i for i in range(start, end) if words[i].piece == piece or i == verb.start)
    leading = range(first, verb.start)
    if move.whole:
        end = verb.end  # the rest is its own text

    def to_listener(place: int) -> bool:
        """As in "could you", "I would like", "if you please": politeness."""
        near = [word.low for word in words[max(0, place - 1) : place + 3]]
        return (
            "you" in near[1:3]
            or "like" in near
            or "say" in near
            or (words[place + 1 : place + 3] and (words[place + 1].low, lows[place + 2]) in _POLITE)
            or False
        )

    negated = any(
        lows[i] in NEGATORS - {"except", "without"}
        and (i or lows[i] != "no")
        and "why" not in lows[max(0, i - 2) : i]
        and lows[i + 1] != ","
        for i in leading
    )
    if (negated or verb.denied) and "lifted" not in move.kinds and move.intent != "revisit":
        return "denied"
    if move.intent == "revisit":
        return "denied" if negated and move.name in ("undo", "redo") else "plain"
    if any(lows[i] in _REMEMBERING for i in leading) or any(
        lows[i] in ("yesterday", "ago")
        or (lows[i] == "last" and lows[i + 1] in _OCCASIONS and words[i - 1].low not in ("one", "from", "as", "like"))
        or (lows[i] == "remember" and lows[i + 1] in ("when", "how", "that", "the"))
        for i in range(start, end)
        if i < verb.start or words[i].piece == piece
    ):
        return "remembered"
    has_subject = any(m.kind == "person" and m.value not in ("i", "we") and m.start in leading for m in here)
    imperative = not has_subject or any(words[i].low in ("need", "want", "give") for i in leading)
    for place in range(start, end):
        if (
            lows[place] in _SUPPOSING
            and words[place - 1].low not in ("see", "as", "even")
            and lows[place + 2] not in ("would", "please", "will", "could", "can")
        ):
            if place in leading or not imperative or move.intent in ("damage", "heal", "edit"):
                return "unsure"
    if any(lows[i] in _UNSURE and not to_listener(i) for i in leading):
        return "unsure"
    if opening in leading and lows[opening] in _ASKING and not to_listener(opening) and lows[opening + 2] != "n't":
        return "asked"
    if (
        move.intent in ("damage", "heal", "edit")
        and words[end - 1].low == "?"
        and has_subject
        and words[end - 1].piece == piece
        and not to_listener(opening)
    ):
        return "asked"
    past = words[verb.start].low.endswith("ed") and words[verb.start].low not in SMALL_WORDS | {
        "rolled",
        "speed",
        "bleed",
        "proceed",
    }
    if (
        past
        and has_subject
        and verb.end - verb.start == 1
        and not _PASSIVE & {word.low for word in words[first : verb.start]}
    ):
        return "asked"
    return "plain"


def _sentence(reading: Reading, core: tuple[int, int]) -> tuple[int, int]:
    stops = [i for i, word in enumerate(reading.words) if word.low in STOPS]
    start = max((i + 1 for i in stops if i < core[0]), default=0)
    return start, min((i + 1 for i in stops if i >= core[1] - 1), default=len(reading.words))
