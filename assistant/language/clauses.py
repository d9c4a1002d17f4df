"""Cuts a turn into its requests, and sets each apart from the narration around it."""

from __future__ import annotations

import itertools
import re
from dataclasses import replace

from assistant.conversation.catalog import ANSWER, CHATTER, RULE
from assistant.conversation.heard import Clause, Mood
from assistant.games.kit import Mention
from assistant.language import moods, shorthand
from assistant.language.following import follow_up, is_interjection
from assistant.language.guessing import LIKELY, TYPED_ONLY, YIELDING, Guess, Guesser
from assistant.language.joining import anchors_among, requests_among
from assistant.language.mentions import Reading
from assistant.language.pieces import PAUSES, STOPS
from assistant.language.tokens import SMALL_WORDS

NEARLY, WORTH_OFFERING = 0.15, 0.35
_ORDERS = {"give", "make", "roll", "need", "want", "let", "check", "save"}
_QUOTED = re.compile(r'“[^”]*”|(?<!\S)"[^"]*"')
_POSSESSIVES = {"his", "her", "its", "their", "your", "my"}
Span = tuple[int, int]
_ASKING = {
    "what",
    "how",
    "when",
    "why",
    "which",
    "who",
    "can",
    "could",
    "do",
    "does",
    "is",
    "are",
    "am",
    "should",
    "may",
}
_ASKING |= {"explain", "tell", "remind", "describe", "rules", "rule", "if", "would", "will", "i"}


class Cutter:
    def __init__(self, guesser: Guesser, reading: Reading) -> None:
        self.guesser, self.reading, self.words = guesser, reading, reading.words

    def guess(self, start: int, end: int) -> Guess:
        return self.guesser.guess(self.reading, start, end)

    def clauses(self) -> list[Clause]:
        count = len(self.words)
        if not any(word.low[0].isalnum() for word in self.words):
            return [Clause(CHATTER, 1.0, 0, count, (0, count))]
        whole = self.guess(0, count)
        runs = [list(run) for _, run in itertools.groupby(range(count), lambda i: self.words[i].piece)]
        pieces = [whole] if len(runs) == 1 else [self.guess(run[0], run[-1] + 1) for run in runs]
        anchors = anchors_among(self._spoken_to_us(pieces), self.guesser.moves["again"])
        if pointer := follow_up(whole, pieces, anchors, self.guesser.moves):
            return [replace(self._clause(pointer, (0, count), (0, count)), mood="plain", asides=())]
        if (
            len(anchors) < 2
            and all(a.chance < shorthand.SURER for a in anchors)
            and (attack := shorthand.attack_in(whole, self.guesser))
        ):
            return [self._clause(attack, (0, count), (0, count))]
        if self._stands_whole(whole, anchors):
            return [self._clause(whole, (0, count), (0, count))]
        if not anchors:
            return [self._lesser(whole, pieces)]

        requests = requests_among(anchors)
        cuts = [0, *(self._cut(pieces, a[-1], b[0]) for a, b in itertools.pairwise(requests)), count]
        undone = next((p for p in pieces if p.label == "undo" and p.verb and p.end <= anchors[0].start), None)
        cuts[0] = undone.end if undone else 0
        clauses = [
            self._request([p for p in pieces if start <= p.start < end], its_anchors)
            for (start, end), its_anchors in zip(itertools.pairwise(cuts), requests, strict=True)
        ]
        return [replace(clauses[0], instead=bool(undone)), *clauses[1:]]

    def _spoken_to_us(self, pieces: list[Guess]) -> list[Guess]:
        """Without a "wait," or what someone in the story shouts."""
        text = self.reading.text
        quoted = [found.span() for found in _QUOTED.finditer(text) if found.start() > 2]
        verbs = {piece: self.words[piece.verb.start].start for piece in pieces if piece.verb}
        shouted = [piece for piece, place in verbs.items() if any(start < place < end for start, end in quoted)]
        return [piece for piece in pieces if not is_interjection(piece) and not (piece in shouted and len(verbs) > 1)]

    def _stands_whole(self, whole: Guess, anchors: list[Guess]) -> bool:
        if not (whole.move and whole.verb and whole.chance >= 0.6):
            return False
        if whole.move.intent in YIELDING:
            later_sentence = any(word.low in STOPS for a in anchors for word in self.words[: a.start])
            asks = whole.lows[moods.opening(self.reading, 0, whole.end)] in _ASKING or whole.lows[-1] == "?"
            return not later_sentence and ((whole.label == RULE and asks) or not any(a.complete for a in anchors))
        return whole.move.whole and not any(a.end <= whole.verb.start and a.move is not whole.move for a in anchors)

    def _lesser(self, whole: Guess, pieces: list[Guess]) -> Clause:
        """With no strong request, a weak one may still close some narration: "the door opens. Ralph is up"."""
        lesser = [p for p in pieces if p.move and p.verb and p.chance > 0.8 and p.move.intent != "help"]
        lesser = [p for p in lesser if p.verb and p.verb.kind != "person"]  # a name alone is only someone addressed
        if whole.move is None and lesser:
            last = lesser[-1]
            follows_narration = last.label in ("spotlight", RULE)
            if all(p in lesser or not p.chat or (p.end <= last.start and follows_narration) for p in pieces):
                core = last.start, last.end
                return self._clause(replace(last, chance=min(last.chance, TYPED_ONLY)), core, core)
        # Typed words were meant for us, so a move that they nearly make is worth offering; a check is worth making.
        near = [g.runner_up for g in [whole, *pieces] if g.runner_up and g.runner_up.chance > NEARLY]
        if whole.move is None and near:
            best = max(near, key=lambda guess: guess.chance)
            is_a_call = best.label == "check" and _ORDERS & set(best.lows) and not best.chat
            offered = replace(best, chance=LIKELY if is_a_call else max(best.chance, WORTH_OFFERING))
            return self._clause(offered, (0, whole.end), (best.start, best.end))
        return self._clause(whole, (0, whole.end), (0, whole.end))

    def _cut(self, pieces: list[Guess], left: Guess, right: Guess) -> int:
        """Where one request gives way to the next: at the strongest break between them."""

        def strength(piece: Guess) -> tuple[bool, bool, int]:
            breaks = self.words[piece.start - 1].low in STOPS or "then" in piece.lows[:2]
            opens_with_name = any(m.names and m.start <= piece.start + 1 for m in piece.firm)
            joined_on = piece.end < len(self.words) and self.words[piece.end].low in ("and", "then", "but")
            return breaks, opens_with_name and not (joined_on and piece.start != right.start), piece.start

        return max((p for p in pieces if left.end <= p.start <= right.start), key=strength).start

    def _request(self, pieces: list[Guess], anchors: list[Guess]) -> Clause:
        span = pieces[0].start, pieces[-1].end
        if anchors[0].borrowed:
            return replace(self._clause(anchors[0], span, (anchors[0].start, anchors[-1].end)), called=True)
        anchored = anchors[0].start, anchors[-1].end
        core = self._core(pieces, anchored)
        narrated = any(p.strong and p not in anchors for p in pieces)
        tries = [
            self.guess(*stretch) for stretch in dict.fromkeys([core, anchored] if narrated else [span, core, anchored])
        ]
        best_anchor = max(anchors, key=lambda anchor: (anchor.complete, anchor.chance))
        fitting = [g for g in tries if g.strong and (g.complete or not best_anchor.complete)]
        best = fitting[0] if fitting else best_anchor
        if best.label != best_anchor.label and best.chance < 0.8 and best_anchor.chance > 0.95:
            best = best_anchor
        for anchor in anchors:  # a move that declares the other a part of itself has the last word
            if anchor.move and best.move and anchor.move.takes_in(best.move) and not best.move.takes_in(anchor.move):
                best = anchor
        sure = max(guess.chance for guess in [*tries, *anchors] if guess.label == best.label)
        verbs = [
            a.verb for a in anchors if a.label == best.label and a.verb and best.verb and a.verb.kind == best.verb.kind
        ]
        spelt_out = best_anchor.chance > 0.98 and best_anchor.essentials and best_anchor.complete
        if tries[0].label in (CHATTER, ANSWER, RULE) and tries[0].chance > 0.9 and not spelt_out:
            sure = min(sure, TYPED_ONLY)
        clause = self._clause(replace(best, chance=sure, verb=verbs[0] if verbs else best.verb), span, core)
        hedged = [self._mood(a, (a.start, a.end)) for a in anchors if a.essentials and a.label != best.label]
        return replace(clause, mood="unsure") if clause.mood == "plain" and "unsure" in hedged else clause

    def _core(self, pieces: list[Guess], anchored: Span) -> Span:
        """The request's own pieces, and those next to them that are all details and no narration."""
        start, end = anchored

        def is_detail(piece: Guess) -> bool:
            return not piece.chat and not piece.strong

        for piece in pieces:
            if piece.start == end and is_detail(piece):
                end = piece.end
        for piece in reversed(pieces):
            if piece.end == start and is_detail(piece) and piece.lows[-1] not in STOPS:
                start = piece.start
        return start, end

    def _mood(self, guess: Guess, core: Span) -> Mood:
        return moods.mood(self.reading, core, guess.verb, guess.move, self.reading.loose) if guess.move else "plain"

    def _clause(self, guess: Guess, span: Span, core: Span) -> Clause:
        if guess.move is None:
            return Clause(guess.label, guess.chance, *span, core)
        verb, everyday = guess.verb, self.guesser.finder.lexicon.vocabulary.everyday
        asides = [
            m.start for m in self.reading.mentions if m.kind in everyday and m is not verb and self._narrates(m, core)
        ]
        asides += [m.start for m in self.reading.mentions if self._is_only_a_verb(m)]
        called_by = (verb.kind, verb.start) if verb else None
        mood = self._mood(guess, core)
        mood = "unsure" if mood == "plain" and self.reading.muddled and guess.move.intent != "revisit" else mood
        return Clause(guess.label, guess.chance, *span, core, called_by, verb is not None, mood, tuple(asides))

    def _is_only_a_verb(self, mention: Mention) -> bool:
        """As "whips" is in "it whips its mace at her", where the weapon is named too."""
        mentions, things = self.reading.mentions, self.guesser.finder.names.kinds
        after_subject = any(m.kind == "person" and m.end == mention.start for m in mentions)
        if mention.kind not in things or not after_subject or self.words[mention.start - 1].low in _POSSESSIVES:
            return False
        following = self.words[mention.end].low if mention.end < len(self.words) else ""
        again = any(m.kind == mention.kind and m.start > mention.end for m in mentions)
        return again and following in _POSSESSIVES | {"in", "out", "forward", "back", "round", "past"}

    def _narrates(self, mention: Mention, core: Span) -> bool:
        """Whether an everyday word is scenery: "the heavy gate", "he lands hard"."""
        words = self.words
        if mention.end - mention.start > 1:
            return False
        if mention.end < len(words) and words[mention.end].plain:
            return True
        if not core[0] <= mention.start < core[1]:
            made = {word.low for word in words[max(0, mention.start - 2) : mention.start]} & {"make", "makes", "made"}
            return not made and any(word.plain and word.piece == words[mention.start].piece for word in words)
        closes = mention.end == len(words) or words[mention.end].low in PAUSES | SMALL_WORDS
        return closes and mention.start > 0 and words[mention.start - 1].plain
