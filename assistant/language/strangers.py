"""Unknown words where a name would stand, so that "Gandalf takes 5" never lands on the spotlight."""

from __future__ import annotations

from collections.abc import Iterator

from assistant.games.kit import Mention
from assistant.language import typos
from assistant.language.pieces import JOINERS, PAUSES
from assistant.language.tokens import Token

_NEVER = {
    *(
        "dm",
        "gm",
        "henchman",
        "god",
        "i",
        "ooh",
        "oof",
        "wow",
        "whoa",
        "woah",
        "man",
        "dude",
        "boy",
        "damn",
        "huh",
        "aha",
    ),
    *(
        "awesome",
        "perfect",
        "excellent",
        "correct",
        "true",
        "alas",
        "anyways",
        "ouch",
        "yikes",
        "ahh",
        "ohh",
        "aw",
        "ow",
    ),
    *(
        "fair",
        "friend",
        "buddy",
        "darling",
        "sir",
        "mate",
        "fantastic",
        "wonderful",
        "lovely",
        "beautiful",
        "brilliant",
    ),
    *("sweet", "boom", "bam", "listen", "look", "technically", "second", "jeez", "gosh", "shit", "fuck", "hell"),
    *("success", "failure", "fail", "close", "done", "gotcha", "understood", "exactly", "yup", "mhm", "hooray", "ha"),
}
_OPENERS = PAUSES | JOINERS | {"okay", "ok", "now", "as"}
_VERBS = {"is", "has", "gets", "makes", "needs", "takes", "'s"}
_ROLLS = {"check", "save", "roll", "throw", "test", "damage", "same", "one", "that", "it"}
_LEADS = {"for", "from", "at", "have", "need", "want"}


def strangers(tokens: list[Token], plain: list[bool], found: list[Mention], text: str) -> Iterator[Mention]:
    lows = ["."] + [token.low for token in tokens] + [".", ".", "."]  # so lows[place] is the word before
    terms = {m.start for m in found if m.kind not in ("person", "number", "dice")}
    people = {m.end for m in found if m.kind == "person" and not m.names}
    for place, token in enumerate(tokens):
        if not plain[place] or token.low in _NEVER or token.low.endswith("ly"):
            continue
        start = place
        while start and plain[start - 1]:
            start -= 1
        if start in people or (start and tokens[start - 1].names):
            continue
        before, after = lows[start], lows[place + 2]
        if before in ("the", "a", "an", "that", "this", "another") and start:
            before = lows[start - 1]
        opens, capital = before in _OPENERS, text[token.start].isupper()
        verb_at = place + 2 if place + 1 < len(tokens) and tokens[place + 1].kind == "number" else place + 1
        acts = lows[verb_at + 1] in _VERBS or (lows[verb_at + 1].endswith("s") and verb_at in terms)
        acts &= capital or lows[verb_at + 1] != "'s" or lows[verb_at + 2] in ("", ".") or verb_at + 1 in terms
        proper = capital and not opens and not text.isupper() and lows[place] not in ("his", "her", "its")
        placed = opens and start == place and (after in (",", ":") or place + 1 in terms)
        addressed = placed and after == "," and not place and capital and not token.low.endswith(("ing", "ed"))
        led = before in _LEADS or start - 1 in terms
        listed = before == "and" and start > 1 and bool(tokens[start - 2].names) and not token.low.endswith("s")
        gerund = token.low.endswith("ing") and len(token.low) > 6
        trailing = start == place and before == "," and after == "."
        if opens and acts:
            yield Mention("person", "stranger", start, place + 1)
        elif (
            proper
            or addressed
            or ((trailing or listed) and capital and not text.isupper())
            or ((placed or led or trailing or listed) and not typos.is_english(token.low) and not gerund)
            or (before == "for" and after in PAUSES and lows[start] == "the" and lows[start - 2] in _ROLLS)
        ):
            yield Mention("person", "stranger", place, place + 1)
