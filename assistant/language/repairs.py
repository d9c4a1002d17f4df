"""Second thoughts within a sentence: "a muscle check, no, dexterity" becomes "a dexterity check"."""

from __future__ import annotations

from collections.abc import Callable

from assistant.games.kit import Mention
from assistant.language.mentions import Finder, Reading
from assistant.language.phrases import Phrases
from assistant.language.pieces import PAUSES, STOPS

_AFTER_A_PAUSE = "no; nope; wait; sorry; actually; rather; oops; correction; make that; make it; hang on; my bad; or"
_ANYWHERE = (
    "no wait; wait no; i mean; i meant; or rather; no sorry; sorry no; scratch that; strike that; no actually;"
    "actually no; no make that; make that; no no; sorry"
)
_MARKERS: Phrases[bool] = Phrases(
    {
        tuple(p.split()): [anywhere]
        for anywhere, said in ((False, _AFTER_A_PAUSE), (True, _ANYWHERE))
        for p in said.split(";")
    }
)
_ALONE_TOO_WEAK = (["or"], ["make", "it"])


def repaired(reading: Reading, finder: Finder, is_request: Callable[[Reading, int, int], bool]) -> Reading:
    for _ in range(3):
        for start, end in _markers(reading):
            if (tokens := _repair(reading, start, end, finder, is_request)) is not None:
                reading = finder.read([reading.tokens[place] for place in tokens], reading.text)
                break
        else:
            break
    return reading


def _markers(reading: Reading) -> list[tuple[int, int]]:
    """Each run of words that takes something back, with the pauses around it."""
    lows = [word.low for word in reading.words]
    runs: list[tuple[int, int]] = []
    for start, end, (anywhere,) in sorted(_MARKERS.find(lows)):
        paused = start > 0 and lows[start - 1] in PAUSES
        joins = bool(runs) and start <= runs[-1][1]
        bare_no = lows[start:end] == ["no"]
        if bare_no and not joins and end < len(lows) and lows[end] not in PAUSES:
            # "no class bonus" is a denial, and "muscle no dexterity" is not.
            kinds = {m.kind for m in reading.mentions if m.start == end} - {"question"}
            if not any(m.kind in kinds and m.end <= start for m in reading.mentions):
                continue
        elif not (anywhere or paused or joins) or (lows[start:end] in _ALONE_TOO_WEAK and not joins):
            continue
        while start and lows[start - 1] in PAUSES:
            start -= 1
        while end < len(lows) and lows[end] in PAUSES:
            end += 1
        if joins:
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        else:
            runs.append((start, end))
    return [(start, end) for start, end in runs if start and end < len(lows)]


def _repair(
    reading: Reading, start: int, end: int, finder: Finder, is_request: Callable[[Reading, int, int], bool]
) -> list[int] | None:
    """The places of the tokens that make the mended sentence, in order."""
    words = reading.words
    firm = [
        m
        for m in reading.mentions
        if m.kind not in finder.loose and (m.kind != "person" or m.names or m.value == "party")
    ]
    stop = next((i for i in range(end, len(words)) if words[i].piece != words[end].piece), len(words))
    left, right = [m for m in firm if m.end <= start], [m for m in firm if end <= m.start < stop]
    if not left or not right:
        return None
    if is_request(reading, end, stop) and is_request(reading, 0, start) and not _same_shape(left, right):
        opening = max(
            (i + 1 for i in range(start) if words[i].piece < words[start - 1].piece and _ends_request(reading, i)),
            default=0,
        )
        subject = [m for m in left if m.kind == "person" and m.start >= opening][:1]
        kept = [] if any(m.kind == "person" for m in right) else [m.start for m in subject]
        return [*range(opening), *kept, *range(end, len(words))]
    swaps: list[tuple[Mention, Mention]] = []
    for new in right:
        olds = [
            m
            for m in left
            if _alike(m, new) and not any(_overlap(m, old) or _overlap(new, other) for old, other in swaps)
        ]
        if olds:
            swaps.append((_most_like(olds, new, stop, reading, finder), new))
    if not swaps or any(words[i].plain for i in range(end, swaps[0][1].start)):
        return None
    if not any(_overlap(swaps[0][1], m) for m in right if m.start == right[0].start) and not is_request(
        reading, 0, start
    ):
        return None
    places = list(range(start))
    for old, new in sorted(swaps, key=lambda swap: -swap[0].start):
        places[old.start : old.end] = range(new.start, new.end)
    first = min(swaps[0][1].start, right[0].start)
    return places + [i for i in range(first, len(words)) if not any(new.start <= i < new.end for _, new in swaps)]


def _ends_request(reading: Reading, place: int) -> bool:
    return reading.words[place].low in STOPS or reading.words[place + 1].low in ("and", "then")


def _same_shape(left: list[Mention], right: list[Mention]) -> bool:
    return all(
        any(_alike(old, new) for old in left) or any(_overlap(new, m) and m is not new for m in right) for new in right
    )


def _alike(old: Mention, new: Mention) -> bool:
    return old.kind == new.kind or {old.kind, new.kind} == {"number", "dice"}


def _overlap(one: Mention, other: Mention) -> bool:
    return one.start < other.end and other.start < one.end


def _most_like(olds: list[Mention], new: Mention, stop: int, reading: Reading, finder: Finder) -> Mention:
    """The latest; but a subject replaces the subject, and a foe a foe."""
    if new.kind != "person":
        return olds[-1]
    if new.end < stop and reading.words[new.end].low.endswith("s"):
        return next((m for m in olds[::-1] if reading.words[m.end].low == reading.words[new.end].low), olds[0])
    sides = finder.names.sides
    same_side = [m for m in olds if m.names and new.names and sides[m.names[0]] == sides[new.names[0]]]
    return (same_side or olds)[-1]
