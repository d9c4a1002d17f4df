"""Second thoughts within a sentence: "a muscle check, no, dexterity" becomes "a dexterity check"."""

from __future__ import annotations

from dataclasses import dataclass, replace

from assistant.games.kit import Mention
from assistant.language.guessing import Guesser
from assistant.language.mentions import Reading
from assistant.language.phrases import Phrases
from assistant.language.pieces import PAUSES, STOPS

_AFTER_A_PAUSE = """
    no; nope; wait; sorry; actually; rather; oops; whoops; correction; make that; make it; hang on; my bad; my mistake;
    let 's say; call it; change that to; better make that; better make it; on second thought; on second thoughts;
    pardon me; excuse me; hold on; you know what; what am i saying; or no
"""
_ANYWHERE = """
    no wait; wait no; i mean; i meant; or rather; no sorry; sorry no; scratch that; strike that; no actually; sorry;
    actually no; no make that; make that; no no; or no; or actually; or wait; actually make it; no make it;
    no hang on; no hold on; or , no
"""
_MARKERS: Phrases[bool] = Phrases(
    {tuple(p.split()): [free] for free, said in ((False, _AFTER_A_PAUSE), (True, _ANYWHERE)) for p in said.split(";")}
)
_FIRM = {"no", "sorry", "mean", "meant", "rather", "scratch", "strike", "correction", "oops", "whoops", "pardon"}
_PREPOSITIONS = {"with", "at", "on", "against", "using", "onto", "from", "for"}
MAX_REPAIRS = 3


@dataclass(frozen=True)
class Marker:
    """A run of words that takes something back, with the pauses around it."""

    start: int
    end: int
    hesitation: bool = False  # only an "er" between two commas


def repaired(reading: Reading, guesser: Guesser) -> Reading:
    """Marked as muddled if something was plainly taken back, and we can't tell what."""
    for _ in range(MAX_REPAIRS):
        repairs = [_Repair(reading, marker, guesser) for marker in _markers(reading)]
        places = next(filter(None, (repair.places() for repair in repairs)), None)
        if not places:
            return replace(reading, muddled=any(repair.is_unsettled() for repair in repairs))
        reading = guesser.finder.read([reading.tokens[place] for place in places], reading.text)
    return reading


def _markers(reading: Reading) -> list[Marker]:
    lows = [word.low for word in reading.words]
    found: list[Marker] = []
    hesitations = [(i, i + 2, [True]) for i in range(len(lows)) if lows[i : i + 2] == [",", ","]]
    for start, end, (free,) in sorted([*_MARKERS.find(lows), *hesitations, *_retractions(reading)]):
        joins = bool(found) and start <= found[-1].end
        if lows[start:end] == ["no"] and not joins and end < len(lows) and lows[end] not in PAUSES:
            # "no class bonus" is a denial, and "muscle no dexterity" is not.
            kinds = {m.kind for m in reading.mentions if m.start == end} - reading.loose
            if not any(m.kind in kinds and m.end <= start for m in reading.mentions):
                continue
        elif not (free or joins or (start and lows[start - 1] in PAUSES)):
            continue
        hesitation = lows[start] == ","
        while start and lows[start - 1] in PAUSES:
            start -= 1
        while end < len(lows) and lows[end] in PAUSES:
            end += 1
        if joins:
            found[-1] = Marker(found[-1].start, max(end, found[-1].end), hesitation and found[-1].hesitation)
        else:
            found.append(Marker(start, end, hesitation))
    found = [_past_an_aside(reading, marker) for marker in found]
    return [marker for marker in found if marker.start and marker.end < len(lows)]


def _past_an_aside(reading: Reading, marker: Marker) -> Marker:
    """As in "wit, actually no, this is book stuff, intelligence"."""
    words = reading.words
    if marker.end >= len(words) or not _FIRM & {word.low for word in words[marker.start : marker.end]}:
        return marker
    after = next((i for i in range(marker.end, len(words)) if words[i].piece != words[marker.end].piece), None)
    if after is None or words[after - 1].low != "," or any(marker.end <= m.start < after for m in _firm(reading)):
        return marker
    return Marker(marker.start, after) if any(m.start == after for m in _firm(reading)) else marker


def _retractions(reading: Reading) -> list[tuple[int, int, list[bool]]]:
    """As in "Megan, not Megan, Zitto"."""
    firm = _firm(reading)
    return [
        (m.start - 1, m.end, [True])
        for m in firm
        if m.start and reading.words[m.start - 1].low == "not"
        if any((old.kind, old.value, old.names) == (m.kind, m.value, m.names) and old.end < m.start for old in firm)
    ]


def _firm(reading: Reading) -> list[Mention]:
    terms = [m for m in reading.mentions if m.kind not in reading.loose]
    return [m for m in terms if m.kind != "person" or m.names or m.value == "party"]


class _Repair:
    def __init__(self, reading: Reading, marker: Marker, guesser: Guesser) -> None:
        self.reading, self.words, self.marker, self.guesser = reading, reading.words, marker, guesser
        self.start, self.end, self.count = marker.start, marker.end, len(reading.words)
        piece = self.words[self.end].piece
        self.stop = next((i for i in range(self.end, self.count) if self.words[i].piece != piece), self.count)
        self.left = [m for m in _firm(reading) if m.end <= self.start]
        self.right = [m for m in _firm(reading) if self.end <= m.start < self.stop]

    def places(self) -> list[int] | None:
        """Of the tokens that make the mended sentence, in order."""
        if not self.left or not self.right:
            return None
        if self.marker.hesitation:
            if self.words[self.stop - 1 - (self.words[self.stop - 1].low in PAUSES)].low == "rather":
                return self._rephrased() or self._swapped()
            next_to = [m for m in self.left if m.end == self.start and not m.names]
            alike = any(_alike(old, new) for old in next_to for new in self.right if new.start == self.right[0].start)
            return self._swapped() if self._is_bare() and alike else None
        if self._is_request(self.end, self.stop) and self._is_request(0, self.start) and not self._same_shape():
            return self._rephrased() or self._restarted()
        return self._rephrased() or self._swapped() or self._last_word()

    def is_unsettled(self) -> bool:
        lows = [word.low for word in self.words[self.start : self.end]]
        plainly = bool(_FIRM & set(lows)) and lows[0] in PAUSES - STOPS and lows[-1] in PAUSES
        return plainly and bool(self.right) and self._is_request(0, self.start)

    def _right_words(self) -> list[int]:
        return [i for i in range(self.end, self.stop) if self.words[i].low not in PAUSES]

    def _is_bare(self) -> bool:
        """Whether the new words are one thing, with no more than an article."""
        first = self.right[0]
        inside = [i for i in self._right_words() if self.words[i].low not in ("a", "an", "the", "his", "her", "rather")]
        return all(any(m.start <= i < m.end for m in self.right if _overlap(m, first)) for i in inside)

    def _last_word(self) -> list[int] | None:
        """As in "with a bane, I mean a boon", where the two are of different kinds."""
        old = [m for m in self.left if m.end == self.start and m.kind != "person"]
        outright = {"mean", "meant", "rather", "pardon", "sorry"} & {
            word.low for word in self.words[self.start : self.end]
        }
        if not (old and outright and self._is_bare()) or self.right[0].kind == "person":
            return None
        return [*range(old[0].start), *range(self.right[0].start, self.count)]

    def _is_request(self, start: int, end: int) -> bool:
        return self.guesser.is_request(self.reading, start, end)

    def _same_shape(self) -> bool:
        return all(
            any(_alike(old, new) for old in self.left) or any(_overlap(new, m) and m is not new for m in self.right)
            for new in self.right
        )

    def _restarted(self) -> list[int]:
        """A whole new request takes the place of the last one, and keeps its subject if it has none."""
        words = self.words
        earlier = [i for i in range(self.start) if words[i].piece < words[self.start - 1].piece]
        opening = max(
            (i + 1 for i in earlier if words[i].low in STOPS or words[i + 1].low in ("and", "then")), default=0
        )
        subject = [m.start for m in self.left if m.kind == "person" and m.start >= opening][:1]
        kept = [] if any(m.kind == "person" for m in self.right) else subject
        return [*range(opening), *kept, *range(self.end, self.count)]

    def _rephrased(self) -> list[int] | None:
        """As in "with her sword, no, with a kick"."""
        lead = self.words[self.end].low
        same = [i for i in range(self.start) if self.words[i].low == lead and self.start - i <= 5]
        if not same or lead not in _PREPOSITIONS:
            return None
        after = next((i for i in range(same[-1] + 2, self.start) if self.words[i].low in _PREPOSITIONS), self.start)
        return [*range(same[-1]), *range(after, self.start), *range(self.end, self.count)]

    def _swapped(self) -> list[int] | None:
        """Each new name, number or word takes the place of an old one of its kind."""
        swaps: list[tuple[Mention, Mention]] = []
        for new in self.right:
            free = [m for m in self.left if not any(_overlap(m, old) or _overlap(new, other) for old, other in swaps)]
            if olds := [m for m in free if _alike(m, new)]:
                swaps.append((self._most_like(olds, new), new))
        if not swaps or any(self.words[i].plain for i in range(self.end, swaps[0][1].start)):
            return None
        if swaps[0][1].start > self.right[0].start and not self._is_request(0, self.start):
            return None
        places = list(range(self.start))
        for old, new in sorted(swaps, key=lambda swap: -swap[0].start):
            places[old.start : old.end] = range(new.start, new.end)
        rest = range(self.right[0].start, self.count)
        return places + [i for i in rest if not any(new.start <= i < new.end for _, new in swaps)]

    def _most_like(self, olds: list[Mention], new: Mention) -> Mention:
        """The latest; but a subject replaces the subject, and a foe a foe."""
        if new.kind != "person":
            return olds[-1]
        verb = self.words[new.end].low if new.end < self.stop else ""
        if verb.endswith("s") and verb != "'s":
            return next((m for m in olds[::-1] if self.words[m.end].low == verb), olds[0])
        sides = self.guesser.finder.names.sides
        same_side = [m for m in olds if m.names and new.names and sides[m.names[0]] == sides[new.names[0]]]
        return (same_side or olds)[-1]


def _alike(old: Mention, new: Mention) -> bool:
    return old.kind == new.kind or {old.kind, new.kind} == {"number", "dice"}


def _overlap(one: Mention, other: Mention) -> bool:
    return one.start < other.end and other.start < one.end
