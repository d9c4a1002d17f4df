"""Cuts a turn into its requests, and names the move of each."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from assistant.conversation.catalog import ANSWER, CHATTER, RULE
from assistant.conversation.heard import Clause
from assistant.games.kit import Mention, Move
from assistant.language.classifier import Classifier
from assistant.language.features import features
from assistant.language.mentions import PAUSES, STOPS, Finder, Reading
from assistant.language.moods import mood
from assistant.language.tokens import SMALL_WORDS

LIKELY = 0.5
UNCALLED = 0.15  # what a move's chance is worth when none of its calling words was said
# These are requests only when nothing else in the turn is: "Ralph is up, give me a luck save" is one request.
_YIELDING = {"revisit", "spotlight", "help", "ask_rule"}
_ROLLS = {"check", "attack", "defend", "cast", "initiative", "roll", "other"}
_BARE = {"person", "number", "dice"}


@dataclass(frozen=True)
class Guess:
    start: int
    end: int
    label: str
    chance: float
    move: Move[Any] | None
    verb: Mention | None

    @property
    def strong(self) -> bool:
        return bool(self.move and self.verb and self.chance >= LIKELY and self.move.intent not in _YIELDING)


class Cutter:
    def __init__(self, classifier: Classifier, moves: Mapping[str, Move[Any]], finder: Finder) -> None:
        self.classifier, self.moves, self.finder = classifier, moves, finder

    def guess(self, reading: Reading, start: int, end: int) -> Guess:
        chances = self.classifier.chances(features(reading, start, end, self.finder, self.classifier.rows))
        mentions = [m for m in reading.mentions if start <= m.start and m.end <= end]
        mentions.sort(key=lambda mention: mention.denied)
        verbs: dict[str, Mention | None] = {}
        for label, chance in chances.items():
            if move := self.moves.get(label):
                verbs[label] = next(move.calls(mentions), None) if chance > 1e-4 else None
                chances[label] *= 1 if verbs[label] else UNCALLED
        label = max(chances, key=chances.__getitem__)
        return Guess(start, end, label, chances[label] / sum(chances.values()), self.moves.get(label), verbs.get(label))

    def is_request(self, reading: Reading, start: int, end: int) -> bool:
        guess = self.guess(reading, start, end)
        return guess.strong and bool(guess.verb) and self._complete(reading, guess)

    def clauses(self, reading: Reading) -> list[Clause]:
        count = len(reading.words)
        if not count:
            return [Clause(CHATTER, 1.0, 0, 0, (0, 0))]
        whole = self.guess(reading, 0, count)
        runs = [list(run) for _, run in itertools.groupby(range(count), lambda i: reading.words[i].piece)]
        pieces = [whole] if len(runs) == 1 else [self.guess(reading, run[0], run[-1] + 1) for run in runs]
        anchors = self._anchors(reading, pieces)
        if self._stands_whole(reading, whole, anchors):
            return [self._clause(reading, whole, (0, count), (0, count))]
        if not anchors:
            # A weak request may still close some narration: "the door bursts open. Ralph is up."
            lesser = [p for p in pieces if p.move and p.verb and p.chance > 0.8 and p.move.intent != "help"]
            if (
                whole.move is None
                and lesser
                and all(p in lesser or self._is_aside(reading, p, lesser[-1]) for p in pieces)
            ):
                core = lesser[-1].start, lesser[-1].end
                return [replace(self._clause(reading, lesser[-1], core, core), confidence=min(lesser[-1].chance, 0.8))]
            return [self._clause(reading, whole, (0, count), self._core(reading, pieces, whole))]

        requests = [[anchors[0]]]
        for anchor in anchors[1:]:
            if self._separate(reading, requests[-1], anchor):
                requests.append([anchor])
            else:
                requests[-1].append(anchor)
                while len(requests) > 1 and self._sums_up(reading, anchor, requests[-2][0]):
                    requests[-2:] = [[*requests[-2], *requests[-1]]]
        cuts = [0, *(self._cut(reading, pieces, a[-1], b[0]) for a, b in itertools.pairwise(requests)), count]
        undone = next((p for p in pieces if p.label == "undo" and p.verb and p.end <= anchors[0].start), None)
        cuts[0] = undone.end if undone else 0
        clauses = [
            self._request(reading, [p for p in pieces if start <= p.start < end], its_anchors)
            for (start, end), its_anchors in zip(itertools.pairwise(cuts), requests, strict=True)
        ]
        return [replace(clauses[0], instead=bool(undone)), *clauses[1:]]

    def _anchors(self, reading: Reading, pieces: list[Guess]) -> list[Guess]:
        """The pieces that are requests by themselves, or borrow their verb: "Ralph takes 4 and Megan 3"."""
        anchors: list[Guess] = []
        for piece in pieces:
            last = anchors[-1] if anchors else None
            if last and last.move and last.end == piece.start and self._borrows_verb(reading, last, piece):
                anchors.append(replace(last, start=piece.start, end=piece.end, verb=None))
            elif piece.strong:
                anchors.append(piece)
        return anchors

    def _borrows_verb(self, reading: Reading, last: Guess, piece: Guess) -> bool:
        assert last.move
        firm = self._firm(reading, piece)
        if len(firm) < 2 or not firm[0].names or any(word.plain for word in reading.words[piece.start : piece.end]):
            return False
        earlier = self._firm(reading, last)
        return (
            firm[1].start <= firm[0].end + 1
            and not reading.words[firm[0].end].low.endswith("s")
            and not any(m.names == firm[0].names for m in earlier)
            and firm[1].kind != "person"
            and any(m.kind == firm[1].kind for m in earlier)
            and not (piece.strong and piece.move is not last.move)
            and not any(reader.role == "target" for reader in last.move.request.readers().values())
        )

    def _stands_whole(self, reading: Reading, whole: Guess, anchors: list[Guess]) -> bool:
        if not (whole.move and whole.verb and whole.chance >= 0.6):
            return False
        if whole.move.intent in _YIELDING:
            later_sentence = [a for a in anchors if any(word.low in STOPS for word in reading.words[: a.start])]
            complete = [a for a in anchors if self._complete(reading, a)]
            return not later_sentence and (whole.label == RULE or not complete)
        return whole.move.whole and not any(a.end <= whole.verb.start and a.move is not whole.move for a in anchors)

    def _is_aside(self, reading: Reading, piece: Guess, request: Guess) -> bool:
        filler = not any(word.plain for word in reading.words[piece.start : piece.end])
        return filler or (piece.end <= request.start and request.label in ("spotlight", RULE))

    def _firm(self, reading: Reading, span: Guess) -> list[Mention]:
        return [m for m in reading.mentions if span.start <= m.start < span.end and m.kind not in self.finder.loose]

    def _complete(self, reading: Reading, guess: Guess) -> bool:
        """Whether it gives what its move must be told, the actor aside."""
        assert guess.move
        kinds = {m.kind for m in reading.mentions if guess.start <= m.start < guess.end}
        kinds |= {"number"} if "dice" in kinds else set()
        needed = [r for r in guess.move.request.readers().values() if r.question and r.kinds and not r.role]
        return all(kinds & set(reader.kinds) for reader in needed)

    def _subject(self, reading: Reading, guess: Guess) -> set[Any]:
        people = [
            m
            for m in self._firm(reading, guess)
            if m.kind == "person" and (m.names or m.value in ("party", "foes", "stranger"))
        ]
        before = [
            m
            for m in people
            if guess.verb is None or m.start < guess.verb.end or reading.words[m.start - 1].low == "for"
        ]
        return {m.names or m.value for m in before}

    def _separate(self, reading: Reading, request: list[Guess], then: Guess) -> bool:
        """Whether `then` is a new request, and not more about the one so far."""
        first = next((anchor for anchor in request if self._complete(reading, anchor)), request[-1])
        assert first.move and then.move
        if then.verb is None:
            return True
        named = {m.names or m.value for m in reading.mentions if m.kind == "person" and m.start < then.start}
        newcomer = bool(self._subject(reading, then) - named)
        link = {word.low for word in reading.words[max(0, then.start - 1) : then.start + 2]}
        if first.move is then.move and first.move.name in first.move.absorbs:
            here = {m.names for m in self._firm(reading, then) if m.names}
            return bool(here - named) and any(m.names for anchor in request for m in self._firm(reading, anchor))
        if first.move is then.move:
            both = self._complete(reading, first) and self._complete(reading, then)
            own_subject = bool(self._subject(reading, then) - self._subject(reading, first))
            said = {m.kind for m in self._firm(reading, first)}
            if first.move.name in first.move.absorbs and not own_subject:
                return False  # parts of one deed: "we eat and sleep"
            if "person" not in said and then.verb.kind in self.finder.loose and not link & {"and", "then", *STOPS}:
                return False  # only the names were missing: "a contest, Megan against Ralph"
            return both and (own_subject or (bool(link & {"and", "then", *STOPS}) and then.verb.kind in said))
        if first.move.takes_in(then.move) or then.move.takes_in(first.move):
            return "then" in link and not self._is_detail(reading, then, first.move)
        if self._is_detail(reading, then, first.move):
            return newcomer and bool(self._subject(reading, first)) and self._complete(reading, first)
        if self._is_detail(reading, first, then.move) and not (newcomer and self._subject(reading, first)):
            return first.move.intent in ("damage", "heal") and self._complete(reading, first)
        if link & {"and", "then"} or newcomer:
            return newcomer or self._complete(reading, first) or first.move.intent not in _ROLLS
        # "He climbs the wall, give me a check" describes one roll twice.
        return not ({first.move.intent, then.move.intent} <= _ROLLS or not self._complete(reading, first))

    def _sums_up(self, reading: Reading, closing: Guess, earlier: Guess) -> bool:
        """Whether it is about both deeds before it: "she draws as he fires, who goes first?"."""
        assert closing.move and earlier.move
        return (
            closing.move.intent == "initiative"
            and closing.move.takes_in(earlier.move)
            and not self._subject(reading, closing)
            and not any(word.low == "then" for word in reading.words[earlier.start : closing.end])
        )

    def _is_detail(self, reading: Reading, piece: Guess, move: Move[Any]) -> bool:
        """Whether that move reads the words that made this piece look like a request."""
        verb = piece.verb
        assert verb and piece.move
        same_words = [m for m in reading.mentions if m.start < verb.end and verb.start < m.end and m.kind not in _BARE]
        read = [
            m
            for m in same_words
            if m.kind in move.read_kinds and (m.kind not in self.finder.loose or m.kind == "read_out")
        ]
        return bool(read) and not (
            piece.move.intent in ("damage", "heal")
            and piece.move.intent != move.intent
            and self._complete(reading, piece)
            and not any(m.kind == verb.kind for m in read)
        )

    def _cut(self, reading: Reading, pieces: list[Guess], left: Guess, right: Guess) -> int:
        """Where one request gives way to the next: at the strongest break between them."""
        between = [p for p in pieces if left.end <= p.start <= right.start]

        def strength(piece: Guess) -> tuple[bool, bool, int]:
            words = reading.words
            opens_with_name = any(m.names and m.start <= piece.start + 1 for m in self._firm(reading, piece))
            breaks = words[piece.start - 1].low in STOPS or "then" in (
                words[piece.start].low,
                words[min(piece.start + 1, piece.end - 1)].low,
            )
            return breaks, opens_with_name, piece.start

        return max(between, key=strength).start

    def _request(self, reading: Reading, pieces: list[Guess], anchors: list[Guess]) -> Clause:
        span = pieces[0].start, pieces[-1].end
        if anchors[0].verb is None:
            return self._clause(reading, anchors[0], span, span, called=True)
        joined = replace(anchors[0], end=anchors[-1].end)
        core = self._core(reading, pieces, joined)
        tries = [self.guess(reading, *stretch) for stretch in dict.fromkeys([span, core, (joined.start, joined.end)])]
        best_anchor = max(anchors, key=lambda anchor: (self._complete(reading, anchor), anchor.chance))
        fitting = [
            g for g in tries if g.strong and (self._complete(reading, g) or not self._complete(reading, best_anchor))
        ]
        best = fitting[0] if fitting else best_anchor
        for anchor in anchors:  # a move that declares the other a part of itself has the last word
            if anchor.move and best.move and anchor.move.takes_in(best.move) and not best.move.takes_in(anchor.move):
                best = anchor
        sure = max(guess.chance for guess in [*tries, *anchors] if guess.label == best.label)
        verb = next(
            (
                a.verb
                for a in anchors
                if a.label == best.label and a.verb and best.verb and a.verb.kind == best.verb.kind
            ),
            best.verb,
        )
        if tries[0].label in (CHATTER, ANSWER, RULE) and tries[0].chance > 0.9:
            sure = min(sure, 0.8)  # enough when typed, and not when overheard
        return self._clause(reading, replace(best, chance=sure, verb=verb), span, core)

    def _core(self, reading: Reading, pieces: list[Guess], request: Guess) -> tuple[int, int]:
        """The request's own pieces, and those next to them that are all details and no narration."""
        start, end = request.start, request.end
        if request.verb and (start, end) == (pieces[0].start, pieces[-1].end) and not request.strong:
            return start, end

        def detail(piece: Guess) -> bool:
            return not any(word.plain for word in reading.words[piece.start : piece.end])

        for piece in pieces:
            if piece.start == end and detail(piece):
                end = piece.end
        for piece in reversed(pieces):
            if piece.end == start and detail(piece) and reading.words[start - 1].low not in STOPS:
                start = piece.start
        return start, end

    def _clause(
        self, reading: Reading, guess: Guess, span: tuple[int, int], core: tuple[int, int], *, called: bool = False
    ) -> Clause:
        if guess.move is None:
            return Clause(guess.label, guess.chance, *span, core)
        verb = guess.verb
        asides = [
            m.start
            for m in reading.mentions
            if m.kind in self.finder.lexicon.vocabulary.everyday and m is not verb and _narrates(reading, m, core)
        ]
        return Clause(
            *(guess.label, guess.chance, *span, core),
            verb=(verb.kind, verb.start) if verb else None,
            called=called or verb is not None,
            mood=mood(reading, core, verb, guess.move, self.finder.loose),
            asides=tuple(asides),
        )


def _narrates(reading: Reading, mention: Mention, core: tuple[int, int]) -> bool:
    """Whether an everyday word is scenery: "the heavy gate", "he lands hard"."""
    words = reading.words
    if mention.end - mention.start > 1:
        return False
    if mention.end < len(words) and words[mention.end].plain:
        return True
    if not core[0] <= mention.start < core[1]:
        return any(word.plain and word.piece == words[mention.start].piece for word in words)
    closes = mention.end == len(words) or words[mention.end].low in PAUSES | SMALL_WORDS
    return closes and mention.start > 0 and words[mention.start - 1].plain
