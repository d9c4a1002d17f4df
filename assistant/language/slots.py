"""Joins the reader's marks to the lexicon's matches, so that each slot has both a role and a value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from assistant.games.kit.fields import FIELD, TRAIT
from assistant.language.frames import CALL, FIGURES, FOREIGN, PEOPLE, TEXT, Frame, Heard, Slot
from assistant.language.grids import by_rows
from assistant.language.homophones import SOUNDS_LIKE, with_heard_numbers
from assistant.language.lengths import length_in
from assistant.language.marks import Marked, Span
from assistant.language.matches import Match, Sentence, longest, unhidden
from assistant.language.people import references
from assistant.language.tokens import SMALL_WORDS

_OPAQUE = PEOPLE | {"void", "name", "text"}  # a game word in one of these is only part of a name, or of a text
_WHOLE = {"thing", "trait", "condition", "field"}  # these name one thing: a "heavy crossbow" has no difficulty
_SIGNED = {"amount", "bonus", "value"}
_QUESTIONS = {"rule", "follow_up"}  # these mark no slots, so all their game words count, for a worked answer
_NO_TERMS = {*FIGURES, "person", "determiner", SOUNDS_LIKE}
_IN_NAMES = {FIELD, TRAIT, "thing_length"}  # these count inside a thing's name too
_DENIAL_REACH = 4  # words


def heard_in(sentence: Sentence, marks: Sequence[Marked]) -> Heard:
    marks = by_rows(sentence, marks)
    if marks and all(marked.verb in _QUESTIONS for marked in marks):
        marks = [marks[-1]._replace(start=0, end=len(sentence.words), spans=())]
    sentence = with_heard_numbers(sentence, marks)
    frames = [_Filling(sentence, marked).frame() for marked in marks]
    spans = [span for marked in marks for span in marked.spans if span.role in ("text", "void", "name")]
    said = [m for m in sentence.matches if not any(span.start <= m.start < span.end for span in spans)]

    def slot(role: str, match: Match) -> Slot:
        place = sentence.words[match.start].start, sentence.words[match.end - 1].end
        return Slot(role, match.kind, match.value, sentence.written(match.start, match.end), *place, names=match.names)

    # Secrecy counts wherever it stands, but "a spot hidden roll" asks for none.
    terms = [span for marked in marks for span in marked.spans if span.role in ("tested", "thing")]
    asked = (m for m in said if m.kind == "secret" and not any(term.start < m.start < term.end for term in terms))
    if frames and (secrecy := [slot("secret", m) for m in asked]):
        frames[0] = replace(frames[0], slots=(*frames[0].slots, secrecy[0]))
    return Heard(sentence.text, tuple(frames), tuple(slot("", m) for m in longest(m for m in said if m.names)))


class _Filling:
    def __init__(self, sentence: Sentence, marked: Marked) -> None:
        self.sentence, self.marked, self.vocabulary = sentence, marked, sentence.lexicon.vocabulary
        self.words = sentence.words
        self.spans = {place: span for span in marked.spans for place in range(span.start, span.end)}
        self.roles = [self.spans[place].role if place in self.spans else "" for place in range(len(self.words))]
        self.matches = [m for m in sentence.matches if m.start < marked.end and marked.start < m.end]

    def frame(self) -> Frame:
        marked = self.marked
        slots = [slot for span in marked.spans if span.role != "void" for slot in self._of_span(span)]
        slots += [*self._figures(), *self._terms(), *self._unmarked_people()]
        slots = self._paired(sorted(slots, key=lambda slot: (slot.start, -slot.end)))
        words = self.words[marked.start : marked.end]
        used = [slot for slot in slots if slot.kind != CALL]
        unused = sum(
            word.low.isalpha() and word.low not in SMALL_WORDS and not any(s.start <= word.start < s.end for s in used)
            for word in words
        )
        place = words[0].start, words[-1].end
        return Frame(marked.verb, marked.mood, round(marked.confidence, 3), *place, tuple(slots), unused)

    def _slot(self, role: str, kind: str, value: Any, start: int, end: int, **others: Any) -> Slot:
        sure = min((self.spans[place].confidence for place in range(start, end) if place in self.spans), default=1.0)
        place = self.words[start].start, self.words[end - 1].end
        return Slot(role, kind, value, self.sentence.written(start, end), *place, round(sure, 3), **others)

    def _of_span(self, span: Span) -> Iterator[Slot]:
        role, place = span.role, (span.start, span.end)
        yield self._slot(role, TEXT, self.sentence.written(*place), *place)
        if role in ("name", "thing"):
            yield from self._determiner(span)
        if role in PEOPLE:
            for how, names, pick, number in references(self.sentence, span, self.roles):
                yield self._slot(role, "person", how, *place, names=names, pick=pick, number=number)
        elif role == "time" and (length := length_in(self.sentence, span)):
            yield self._slot(role, "length", length, *place)
        elif role in (*_SIGNED, "face") and not any(word.kind for word in self.words[span.start : span.end]):
            counts = [m.value for m in self._inside(span) if m.kind == "quantity" and isinstance(m.value, int)]
            if role == "value":  # "a third level wizard", where "a third goblin" is one
                counts += [m.value for m in self._inside(span) if m.kind == "pick" and isinstance(m.value, int)]
            yield from (self._slot(role, "number", count, *place) for count in counts[-1:])

    def _determiner(self, span: Span) -> Iterator[Slot]:
        """The word that tells "a large wolf" from "Wolf", and "a torch" from "her torch"."""
        place = span.start
        while place and self.roles[place - 1] in ("option", "trait", "bonus"):
            place -= 1
        for match in self.sentence.matches:
            if match.kind == "determiner" and match.end in (place, span.start + 1):
                yield self._slot(span.role, match.kind, match.value, match.start, match.end)
                return

    def _inside(self, span: Span) -> list[Match]:
        return [m for m in self.matches if span.start <= m.start and m.end <= span.end]

    def _unmarked_people(self) -> Iterator[Slot]:
        """In a request that has no `who`, one of these may be."""
        people = longest(m for m in self.matches if m.names or (m.kind, m.value) == ("person", "party"))
        for match in people if "who" not in self.roles else ():
            if not any(self.roles[match.start : match.end]):
                yield self._slot("", "person", match.value, match.start, match.end, names=match.names)
        for place in range(self.marked.start, self.marked.end) if "who" not in self.roles else ():
            called = self.sentence.names.callings.get(self.words[place].low, [])
            if len(called) == 1 and not self.roles[place] and self.words[place - 1].low == "the":
                yield self._slot("", "person", "name", place, place + 1, names=tuple(called))

    def _figures(self) -> Iterator[Slot]:
        for match in self.matches:
            role, start = self.roles[match.start], match.start
            in_a_name = any(m.names and m.start < start < m.end and self.roles[m.start] in PEOPLE for m in self.matches)
            if match.kind in FIGURES and role not in _OPAQUE and (role or not in_a_name):
                negative = match.kind == "number" and role in _SIGNED and self._is_negative(start)
                yield self._slot(role, match.kind, -match.value if negative else match.value, start, match.end)

    def _is_negative(self, place: int) -> bool:
        before = self.sentence.text[: self.words[place].start]
        attached = before[-1:] in ("-", "−", "–") and not before[-2:-1].isalnum()
        return attached or any(match.kind == "negative" for match in self._inside(self.spans[place]))

    def _terms(self) -> Iterator[Slot]:
        terms = [m for m in self.matches if m.kind not in _NO_TERMS and self._counts(m)]
        for match in unhidden(terms, self.vocabulary.loose):
            roles = [role for role in self.roles[match.start : match.end] if role and role not in PEOPLE]
            own = [role for place in match.literal if place >= 0 and (role := self.roles[place])]
            inner = self.words[match.start : match.end] if match.literal else []
            people = [m.names for m in self.matches if m.names and match.literal and match.holds(m)]
            yield self._slot(
                *([*own, *roles, ""][0], match.kind, match.value, match.start, match.end),
                names=min(people, key=len, default=()),
                number=next((word.value for word in inner if word.kind == "number"), None),
                dice=next((word.value for word in inner if word.kind == "dice"), None),
                own=tuple(self.words[place].start if place >= 0 else -1 for place in match.literal),
                denied=self._is_denied(match),
            )

    def _counts(self, match: Match) -> bool:
        places, kind = range(match.start, match.end), match.kind
        own = [place for place in match.literal if place >= 0] if match.literal else places
        roles = {self.roles[place] for place in own}
        pronoun = len(places) > 1 and not roles <= PEOPLE and not any(m.names and match.holds(m) for m in self.matches)
        if roles & (_OPAQUE - PEOPLE if pronoun else _OPAQUE) or any(self.roles[place] == "void" for place in places):
            return False
        if not any(self.roles[place] for place in places):
            trails = self.marked.verb == "correct"  # a correction has no story after it for a phrase to run into
            inside = self.marked.start <= match.start and (match.end <= self.marked.end or trails)
            fields = self.sentence.lexicon.fields
            sources = [each for each, path in fields.items() if kind == TRAIT and path == match.value[0]]
            qualifies = kind in self.vocabulary.modifiers and self.roles[match.end :][:1] == ["tested"]  # "easy luck"
            is_plain = self.vocabulary.everyday.isdisjoint([kind, *sources])
            return inside and (self.marked.verb in _QUESTIONS or qualifies or is_plain)
        in_names = {place for m in self.matches if m.names and match.holds(m) for place in range(m.start, m.end)}
        if any(self.words[place].kind and self.roles[place] in _OPAQUE for place in set(places) - in_names):
            return False  # "goblin 2 attacks" is no count of attacks
        if roles <= {"price", "value"} and kind != "coin" and self._is_coin(match):
            return False  # "25 silver" makes no hammer silvered
        span = self.spans.get(match.start)
        if span and span.role in _WHOLE and match.end <= span.end and match.end - match.start < span.end - span.start:
            named = kind in self.vocabulary.named or kind in self.sentence.names.kinds or kind in _IN_NAMES
            return (named or span.role != "thing") and kind not in self.vocabulary.modifiers and kind != FOREIGN
        return True

    def _is_coin(self, match: Match) -> bool:
        coins = (m for m in self.matches if m.kind == "coin" and (m.start, m.end) == (match.start, match.end))
        return any(coins) and self.words[match.start - 1].kind == "number"

    def _is_denied(self, match: Match) -> bool:
        """After "no" or "without", with only small words or other game words between."""
        if match.kind in self.vocabulary.loose or (self.marked.verb in ("correct", "no", "answer") and match.start < 2):
            return False
        for place in reversed(range(max(self.marked.start, match.start - _DENIAL_REACH), match.start)):
            low = self.words[place].low
            if any(m.kind == "denial" and m.end == place + 1 for m in self.matches):
                taken_back = "void" in self.roles[max(0, place - 2) : place + 1]
                opens = place == self.marked.start and self.marked.verb in ("correct", "no", "answer")
                return not (taken_back or opens)
            if (
                not low.isalpha()
                or low in ("and", "but", "wait")
                or (low not in SMALL_WORDS and place < match.start - 1)
            ):
                return False
        return False

    def _shared(self, pairs: list[tuple[Slot, Slot]], order: list[Slot]) -> Iterator[tuple[Slot, Slot]]:
        """In "wisdom and luck are 7", the fields before the last have its value too."""
        paired = {slot for pair in pairs for slot in pair}
        alike = [self.words[match.start].start for match in self.matches if match.kind == "alike"]
        for field, value in pairs:
            yield field, value
            before = order[: order.index(field)][::-1]
            listed = before and self.sentence.text[before[0].end : field.start] == " and " and field.start < value.start
            if listed or any(field.end <= start < value.start for start in alike):
                yield from ((s, value) for s in takewhile(lambda s: s.role == "field" and s not in paired, before))

    def _paired(self, slots: list[Slot]) -> list[Slot]:
        """Each field's name with its value, and each face with the die that it was read off."""
        order = [slot for slot in slots if slot.kind == TEXT and slot.role in ("field", "value")]
        changed: dict[Slot, Slot] = {}
        for field, value in self._shared(_pairs(order, self.sentence.text), order):
            figure = next((slot for slot in slots if slot.kind in FIGURES and value.holds(slot)), None)
            given = {figure.kind: figure.value} if figure else {}
            for slot in slots:
                if slot.role == "field" and (slot is field or field.holds(slot)) and slot.kind not in FIGURES:
                    changed[slot] = replace(slot, pair=(figure or value).start, **given)
        faces = [slot for slot in slots if slot.role == "face" and slot.kind == "number"]
        dice = [slot for slot in slots if slot.kind in ("dice", "die_role") and slot.role in ("option", "face", "")]
        for face, die in _labelled(faces, dice, slots, self.sentence.text):
            changed[face] = replace(face, pair=die.start, dice=str(die.value))
        return [changed.get(slot, slot) for slot in slots]


def _pairs(order: list[Slot], text: str) -> list[tuple[Slot, Slot]]:
    """Neighbours, the closest first: in "1d8, hit 14" the dice are nobody's. A table's rows go column by column."""
    roles = [slot.role for slot in order]
    for start in range(len(order)):
        slashed = "/" in text[order[start].end :].lstrip()[:1]  # "AC/DC 13/5"
        for width in range(len(order) // 2, 2 - slashed, -1):
            if roles[start : start + 2 * width] == ["field"] * width + ["value"] * width:
                row, rest = order[start : start + 2 * width], order[:start] + order[start + 2 * width :]
                return [*zip(row[:width], row[width:], strict=True), *_pairs(rest, text)]
    best: list[tuple[float, list[tuple[Slot, Slot]]]] = [(0, []), (0, [])]
    for first, second in pairwise(order):
        between, (score, pairs) = text[first.end : second.start], best[-2]
        apart = sum(map(between.count, (",", ";", "\n", ". ", "|", " and ")))
        worth = 10 - 4 * min(apart, 2) + (first.role == "field") / 2 if first.role != second.role else -1
        pair = (first, second) if first.role == "field" else (second, first)
        best.append(max(best[-1], (score + worth, [*pairs, pair]), key=lambda option: option[0]))
    return best[-1][1]


def _labelled(faces: list[Slot], dice: list[Slot], slots: list[Slot], text: str) -> Iterator[tuple[Slot, Slot]]:
    """As in "17 and 2 on the d20", and else "d20 17, d6 3"."""
    trailing = [die for die in dice if any(cue.kind == "on_die" and cue.holds(die) for cue in slots)]
    trailing = [die for die in trailing if faces and faces[0].start < die.start]
    for face in faces:
        leading = (die for die in dice if die.end <= face.start and not text[die.end : face.start].strip(" :="))
        if die := next((die for die in trailing if die.start > face.start), None) or next(leading, None):
            yield face, die
