"""The one binder: fills any move's request from a frame's slots, and finds what was left over."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import pydantic

from assistant.conversation.references import References, default_actor, side_of
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, listed
from assistant.games.kit.fields import FIELD, TRAIT, Spec
from assistant.games.kit.sheet import MAX_NAME, MAX_NUMBER, fault
from assistant.language.frames import FIGURES, PEOPLE, TEXT, Frame, Slot

if TYPE_CHECKING:
    from assistant.conversation.talk import Talk

SURE_OF_WORDS = 0.6  # below which words that the game lacks are likelier story than a modifier
_SUFFERED = ("damage", "heal", "edit")  # whoever these are aimed at is their `who`
_LONGEST_RUN = 100  # of "2 to 5"
_COUNTED = {"amount", "bonus", "goal", "face", "value", "price", "time", "option", "their"}


class Binding:
    def __init__(self, move: Move[Any], frame: Frame, talk: Talk) -> None:
        self.move, self.frame, self.talk = move, frame, talk
        self.references = References(talk, frame)
        patterns = [slot for slot in frame.slots if slot.own and slot.kind in move.kinds]
        self.slots = [
            self.references.met(slot) for slot in frame.slots if not any(_hides(outer, slot) for outer in patterns)
        ]
        self.used: set[Slot] = set()
        self.sources: dict[str, set[Slot]] = {}  # by field, the slots that it was the first to use
        self.actors: list[str] = []
        self._bystanders: set[str] = set()

    def request(self, given: Mapping[str, Any] | None = None, usual: Mapping[str, Any] | None = None) -> Request:
        """Asks for what is missing. `given` holds fields that came with an answer, and `usual` those of the library."""
        return self.whole({**(usual or {}), **_given(self._fill(self.move.request, self.slots)), **(given or {})})

    def whole(self, values: dict[str, Any]) -> Request:
        """A request of these values, once the DM has given any that it must have."""
        for name, spec in self.move.request.specs().items():
            if values.get(name) is None and spec.question:
                values[name] = self.talk.need(f"field:{name}", spec.question, spec.expects, self._choices(spec))
        return built(self.move, values).completed(self.talk)

    def details(self, *, bare_numbers: bool = True) -> dict[str, Any]:
        """The fields that these words give, those who act and are acted on aside. A denied one gets its default."""
        values = {}
        for name, spec in _in_order(self.move.request):
            if spec.role in ("actor", "target") or spec.leading:
                continue
            if not bare_numbers and spec.shape in ("amount", "faces"):
                continue
            used = len(self.used)
            value = self._value(spec, self.slots, theirs=False)
            denied = [slot for slot in self.slots if slot.denied and slot.kind in spec.kinds]
            if value is not None and len(self.used) > used:
                values[name] = value
            elif denied and not spec.question:
                self.use(*denied)
                values[name] = self.move.request.__fields__[name].get_default()
        return values

    def left_over(self) -> list[Slot]:
        """What the reader took for part of the request, and nothing used."""
        move, modifiers, left = self.move, self.talk.game.vocabulary.modifiers, list[Slot]()
        cues = move.kinds - {kind for kind, _ in move.sided_kinds}
        loose = self.talk.game.vocabulary.loose
        understood = [
            *self.used,
            *(s for s in self.slots if s.kind in cues and (s.kind in move.tolerates or s.kind not in loose)),
        ]
        for slot in sorted(self.slots, key=lambda slot: slot.kind == TEXT):
            if (
                slot.denied
                or slot.role in move.tolerates
                or any(slot.overlaps(other) for other in (*understood, *left) if self._covers(other, slot))
            ):
                continue
            figure = slot.kind in FIGURES and (slot.role in _COUNTED or (slot.kind == "dice" and not slot.role))
            unknown = (
                slot.kind == TEXT and slot.role in _COUNTED and not any(s.denied for s in self.slots if slot.holds(s))
            )
            unknown &= slot.confidence >= SURE_OF_WORDS and not (slot.role == "their" and self._is_side_used())
            unknown &= not any(0 <= used.start - slot.end < 2 and used.role == slot.role for used in self.used)
            # One that the move has no place for, or no place left for, is likely the trace of another request.
            spare = slot.kind == TEXT and (
                slot.role == "tested" or (slot.role in ("thing", "name") and self._has(slot.role))
            )
            figure |= slot.kind == TEXT and slot.role == "thing" and self._is_counted(slot)
            spare |= slot.kind == FIELD and slot.role == "field" and self.frame.verb == "set" and self._has("thing")
            if (
                figure
                or unknown
                or (spare and slot.confidence >= SURE_OF_WORDS)
                or (slot.kind in modifiers and slot.role not in ("thing", ""))
            ):
                left.append(slot)
        return left

    def _is_counted(self, thing: Slot) -> bool:
        """As in "3 of his bolts", where the move took the 3 for points."""
        counts = (slot for slot in self.used if slot.role == "amount" and slot.end <= thing.start)
        between = (self.talk.heard.text[count.end : thing.start].split() for count in counts)
        return self.move.intent == "heal" and any(words[:1] == ["of"] and len(words) < 3 for words in between)

    def _has(self, role: str) -> bool:
        return self.move.intent == "edit" and any(slot.role == role for slot in self.used)

    def _is_side_used(self) -> bool:
        """Then other words about that side only describe it: the "man" of "the man's sense of 2d6"."""
        return any(slot.role == "their" for slot in self.used)

    @staticmethod
    def _covers(understood: Slot, slot: Slot) -> bool:
        """A figure is not understood just because the words around it are."""
        return slot.kind not in FIGURES or understood is slot or understood.kind != TEXT

    def use(self, *slots: Slot) -> list[Slot]:
        for slot in slots:
            self.used.add(slot)
            if slot.kind != TEXT or slot.role in ("thing", "trait", "condition"):
                self.used.update(inner for inner in self.slots if inner.kind in FIGURES and slot.holds(inner))
        return list(slots)

    def _use_words(self, phrases: list[Slot]) -> list[Slot]:
        """For a field that wants no figure, so the 8 of "for 8" is still the amount."""
        amounts = {slot for slot in self.slots if slot.kind in FIGURES and slot.role == "amount"} - self.used
        self.use(*phrases)
        self.used -= amounts
        return phrases

    def _choices(self, spec: Spec) -> list[str]:
        if spec.expects in ("person", "people"):
            if not self.talk.cast.names:
                raise Refusal("There is nobody at the table yet. Start with 'add Brunna', or import a sheet file.")
            return side_of(self.talk, None)
        vocabulary = self.talk.game.vocabulary
        return [str(value) for value in vocabulary.values(spec.expects)] if spec.expects in vocabulary.named else []

    def _fill(self, model: type[Request], slots: Sequence[Slot], *, theirs: bool = False) -> dict[str, Any]:
        values = {}
        for name, spec in _in_order(model):
            before = set(self.used)
            values[name] = self._value(spec, slots, theirs=theirs)
            if model is self.move.request:
                self.sources[name] = self.used - before
        return values

    def _value(self, spec: Spec, slots: Sequence[Slot], *, theirs: bool) -> Any:
        """None if the slots don't say."""
        theirs = theirs or spec.theirs
        if spec.shape == "group":
            return self._groups(spec, slots, theirs)
        mine = [slot for slot in slots if slot.denied == spec.denied and self._on_side(slot, theirs)]
        if "bonus" in spec.slots and not theirs:  # the defender's +4 is never the attacker's
            mine = [slot for slot in mine if slot.role != "their"]
        return getattr(self, f"_{spec.shape}")(spec, mine)

    def _on_side(self, slot: Slot, theirs: bool) -> bool:
        if slot.role in PEOPLE or (slot.role == "their") == theirs:
            return True
        return slot.kind not in (*FIGURES, TEXT) and (slot.kind, not theirs) not in self.move.sided_kinds

    def _phrases(self, spec: Spec, slots: Sequence[Slot]) -> list[Slot]:
        slots = [slot for slot in slots if spec.within in ("", slot.role)]
        return [s for s in slots if s.kind in spec.kinds or (s.kind == "person" and s.value in spec.kinds)]

    def _bare(self, spec: Spec, slots: Sequence[Slot], *kinds: str) -> list[Slot]:
        """Figures in the field's roles that nothing has used. On the other side, all have the one role."""
        roles = (
            (*spec.slots, "their")
            if spec.slots and all(slot.role in (*PEOPLE, "their") for slot in slots if slot.kind in FIGURES)
            else spec.slots
        )
        return [slot for slot in slots if slot.kind in kinds and slot.role in roles and slot not in self.used]

    # One method for each shape in kit/fields.py

    def _term(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        if self.frame.has(*spec.slots):
            slots = [slot for slot in slots if slot.role in spec.slots]
        if spec.last:
            slots = [s for s in slots if not any(s.overlaps(used) and not _within(used, s) for used in self.used)]
        found = self._use_words(self._phrases(spec, slots))
        if spec.many:
            return list(dict.fromkeys(slot.value for slot in found)) or None
        words = [slot for slot in slots if slot.kind == TEXT and slot.role in spec.slots]
        if words and not any(slot.role in spec.slots for slot in found):
            return self.use(words[0])[0].text.lower()
        found = [slot for slot in found if slot.role] or found
        found = [slot for slot in found if slot.role == "tested"] or found
        found = found[:1] if found and found[0].kind in self.talk.game.vocabulary.loose else found  # not worth asking
        options = {slot.text: slot.value for slot in {slot.value: slot for slot in found}.values()}
        return (
            self.talk.pick(spec.kinds[0], "Which do you mean", options) if options else spec.verbs.get(self.frame.verb)
        )

    def _flag(self, spec: Spec, slots: Sequence[Slot]) -> bool | None:
        return bool(self._use_words(self._phrases(spec, slots))) or spec.verbs.get(self.frame.verb)

    def _number(self, spec: Spec, slots: Sequence[Slot]) -> int | None:
        phrases = [
            s for s in self._phrases(spec, slots) if s.number is not None or (type(s.value) is int and not s.own)
        ]
        found = self.use(*(phrases or self._bare(spec, slots, "number")))
        options = {slot.text: worth for worth, slot in {_worth(slot): slot for slot in found}.items()}
        return self.talk.pick(spec.kinds[0], "Which do you mean", options) if options else None

    def _numbers(self, spec: Spec, slots: Sequence[Slot]) -> list[int] | None:
        phrases = [slot for slot in self._phrases(spec, slots) if slot not in self.used and slot.role != "thing"]
        own = [slot for slot in phrases if slot.kind == spec.kinds[0]]
        bare = self._bare(spec, slots, "number")
        figures = [s for s in slots if s.kind == "number" and (s in bare or any(phrase.holds(s) for phrase in own))]
        self.use(*phrases, *figures)
        found = [abs(slot.value) for slot in figures[:1]]
        for before, after in pairwise(figures):
            joins = (s for s in self.frame.find("through") if before.end <= s.start and s.end <= after.start)
            phrase = any(each.kind == TEXT and each.holds(before) and each.holds(after) for each in slots)
            last = abs(after.value)
            found += range(found[-1] + 1, min(last, found[-1] + _LONGEST_RUN)) if phrase and any(joins) else []
            found.append(last)
        found += [slot.value for slot in own if slot.number is None and type(slot.value) is int]
        return list(dict.fromkeys(found or (slot.value for slot in phrases if slot not in own))) or None

    def _tally(self, spec: Spec, slots: Sequence[Slot]) -> int | None:
        found = self.use(*self._phrases(spec, slots))
        patterns = [slot for slot in slots if slot.own and (slot.kind, False) in self.move.sided_kinds]
        bare = [slot for slot in self._bare(spec, slots, "number") if not any(each.holds(slot) for each in patterns)]
        found += self.use(*bare if not spec.theirs else [])
        return sum(map(_worth, found)) if found else None

    def _dice(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        if spec.kinds:
            return next((self.use(slot)[0].dice for slot in self._phrases(spec, slots) if slot.dice), None)
        found = self._bare(spec, slots, "dice") or [
            s for s in slots if spec.last and s.kind == "dice" and s not in self.used and s.role != "their"
        ]
        notations = [str(slot.value) for slot in self.use(*found[: None if spec.many else 1])]
        return (notations if spec.many else notations[0]) if notations else None

    def _amount(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        with_dice = spec.expects == "amount"
        found = self._bare(spec, slots, *FIGURES[: 1 + with_dice])
        if not found:
            return None
        if spec.many:
            return [str(slot.value) for slot in self.use(*found)]
        value = self.use(found[0])[0].value
        return str(value) if with_dice else int(value)

    def _faces(self, spec: Spec, slots: Sequence[Slot]) -> list[tuple[int, int]] | None:
        labels = [s for s in slots if s.own and s.role == "option" and s.kind in self.move.kinds]  # "5 for damage"
        read_out = (slot for slot in slots if slot.role == "face" and slot.kind == "number")
        faces = self.use(*(face for face in read_out if not any(label.holds(face) for label in labels)))
        self.use(*(slot for slot in slots if any(face.pair == slot.start for face in faces)))
        sides = [(face.dice or "").rpartition("d")[2] for face in faces]
        return [(int(die) if die.isdigit() else 0, face.value) for die, face in zip(sides, faces, strict=True)] or None

    def _owned(self, spec: Spec, slots: Sequence[Slot]) -> str | None:
        free = [slot for slot in slots if slot not in self.used]
        known = sorted(self._phrases(spec, free), key=lambda slot: (slot.role not in ("thing", "their"), not slot.role))
        unknown = [slot for slot in free if slot.kind == TEXT and slot.role == "thing"]
        unknown = [slot for slot in unknown if not any(slot.overlaps(used) for used in self.used)]
        if unknown and not (known and known[0].role):
            return self.use(unknown[0])[0].text.lower()
        return str(self.use(known[0])[0].value) if known else None

    def _text(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        texts = []
        slots = [slot for slot in slots if not (spec.last and any(map(slot.overlaps, self.used)))]
        for slot in [slot for slot in slots if slot.kind == TEXT and slot.role in spec.slots][
            : None if spec.many else 1
        ]:
            whole = [each for each in self._phrases(spec, slots) if each.start <= slot.start and slot.end <= each.end]
            self.use(slot, *whole)
            texts.append(whole[0].value if whole else slot.text)
        return (texts if spec.many else texts[0]) if texts else None

    def _figures(self, spec: Spec, slots: Sequence[Slot]) -> dict[str, Any] | None:
        figures: dict[str, Any] = {}
        for slot in slots:
            if slot.kind == FIELD and "/" in slot.value:  # "AC 12/7", whose phrase has a path for each number
                numbers = [each.value for each in slots if each.kind == "number" and slot.holds(each)]
                figures |= zip(self.use(slot)[0].value.split("/"), numbers, strict=False)
            elif (
                slot.kind == FIELD and slot.role in ("field", "tested") and not any(slot.overlaps(u) for u in self.used)
            ):
                value = next((s for s in slots if s.start == slot.pair and s.kind in (*FIGURES, TEXT)), None)
                worded = value.text if value and slot.pair is not None else None
                figures[slot.value] = next((each for each in (slot.number, slot.dice) if each is not None), worded)
                self.use(slot, *filter(None, [value]))
            elif slot.kind == TRAIT:
                path, value = self.use(slot)[0].value
                figures[path] = value
        for slot in slots if self.talk.game.unlisted_field else ():
            named = slot.kind == TEXT and slot.role == "field" and slot.number is not None and slot.text[0].isalpha()
            if named and not any(slot.overlaps(used) for used in self.used) and "." not in slot.text:
                figures[self.talk.game.unlisted_field.format(slot.text.lower()[:MAX_NAME])] = slot.number
                self.use(slot, *(each for each in slots if each.start == slot.pair))
        return figures or None

    def _length(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        options = {slot.text: slot.value for slot in self.use(*self._phrases(spec, slots))}
        return self.talk.pick("length", "Which do you mean", options) if options else None

    def _groups(self, spec: Spec, slots: Sequence[Slot], theirs: bool) -> Any:
        assert spec.model
        if not spec.many:
            used = len(self.used)
            values = self._fill(spec.model, slots, theirs=theirs)
            return _given(values) if len(self.used) > used else None
        heads: list[Slot] = []
        for slot in slots:
            heading = slot.kind in spec.kinds or (slot.kind == TEXT and slot.role in spec.slots)
            if heading and not slot.denied and self._on_side(slot, theirs) and not any(map(slot.overlaps, heads)):
                heads.append(slot)
        nearest = {slot: min(heads, key=lambda head: self._gap(head, slot), default=None) for slot in slots}
        for head in heads if spec.leading else []:
            nearest |= {slot: head for slot in slots if slot.start >= head.start}
        parts = ([slot for slot in slots if nearest[slot] is head] for head in heads)
        return [_given(self._fill(spec.model, part, theirs=theirs)) for part in parts] or None

    def _gap(self, head: Slot, slot: Slot) -> int:
        """Within one marked phrase is nearest of all."""
        together = any(each.kind == TEXT and each.holds(head) and each.holds(slot) for each in self.slots)
        return max(head.start - slot.end, slot.start - head.end) - 1000 * together

    def _bystander(self, spec: Spec, slots: Sequence[Slot]) -> dict[str, Any] | None:
        role = spec.slots[0]
        people = [slot for slot in slots if slot.kind == "person" and slot.role == role]
        if any(slot.value != "stranger" for slot in people[:1]) or any(slot.names for slot in people):
            return None
        if not (people or spec.theirs):
            return None
        scores = [slot for slot in self._phrases(spec, slots) if slot.number is not None]
        scores += [slot for slot in slots if slot.kind == spec.expects and slot.role in ("value", "their")]
        if not scores:
            return None
        self._bystanders.add(role)
        score = self.use(scores[0], *people)[0]
        name = people[0].text[:40] if people else "other"
        return {"label": name if name[0].isupper() else f"the {name}", "score": score.number or score.value}

    def _excepted(self, spec: Spec, slots: Sequence[Slot]) -> list[str] | None:
        kept = self.references.without_exceptions(self.talk.cast.names)
        return [name for name in self.talk.cast.names if name not in kept] or None

    def _referred(self, spec: Spec, slots: Sequence[Slot]) -> str | None:
        ways = [str(slot.value) for slot in slots if slot.kind == "person" and slot.role in spec.slots]
        return "name" if "name" in ways else next(iter(ways), None)

    def _people(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        role = spec.slots[0]
        if role in self._bystanders:
            return [] if spec.many else None
        people = [slot for slot in slots if slot.kind == "person"]
        found = [slot for slot in people if slot.role == role]
        if role == "who" and not found and self.move.intent in _SUFFERED and "target" not in self.move.roles:
            found = [slot for slot in people if slot.role == "target" and slot.names]
        if not (spec.otherwise == "spotlight" and spec.question):
            passed_over = (*self.move.tolerates, *["stranger"] * (role == "other"))
            found = [slot for slot in found if slot.value not in passed_over]
        if role == "who" and self.frame.verb == "contest":  # "Pip and Orla wrestle: Pip's muscle against Orla's"
            opposed = [slot.names for slot in people if slot.role == "target" and slot.names]
            found = [slot for slot in found if slot.names not in opposed] or found
        phrases = [slot for slot in self.use(*self._phrases(spec, slots)) if slot.names]
        if phrases and not any(phrases[0].holds(slot) for slot in found):
            names: list[str] | None = list(phrases[0].names)
        elif found:
            names = self.references.names(self.use(*found), self.actors if role != "who" else ())
        elif spec.otherwise == "party":
            names = self.references.without_exceptions(side_of(self.talk, "party")) or None
        else:
            names = self._unnamed(people) if spec.otherwise == "spotlight" else None
        if role == "who":
            as_said = self.frame.verb == "contest"  # where the first one named is on the offence
            names = self.actors = (names or []) if as_said else sorted(names or [], key=self.talk.cast.names.index)
        if names and len(names) > 1 and not spec.many:
            return self.talk.need(f"one {role}", f"One at a time for that: {listed(names[:8], 'or')}?", "person", names)
        return (names if spec.many else names[0]) if names else None

    def _unnamed(self, people: Sequence[Slot]) -> list[str] | None:
        """The spotlight, unless the request speaks of a hero, or of them all, to whom the reader gave no part."""
        talk, usual = self.talk, default_actor(self.talk)
        figures, apiece = self.frame.find(*FIGURES), self.frame.find("apiece")
        alone = self.move.intent in _SUFFERED and not (people or talk.actors or self.frame.has("price"))
        if alone and len(figures) == 1 and apiece and figures[0].start < apiece[-1].start:  # "6 hp each" is for several
            return self.references.names([replace(apiece[-1], role="who", kind="person", value="they")])
        if not people and (meant := self.references.led_up_to()):
            return meant
        spoken = [slot for slot in people if not slot.role and slot.value in ("name", "party")]
        spoken = [slot for slot in spoken if not any(used.holds(slot) for used in self.used)]
        first = min((slot.start for slot in self.slots if slot.role), default=self.frame.end)
        # One who comes later is likelier in its story, but is no worse a guess than whoever the last request was for.
        spoken = [slot for slot in spoken if slot.value == "party" or slot.start < first or talk.actors]
        names = self.references.names(spoken[:1]) if len(spoken) == 1 else None
        if not names or set(names) <= set(usual or []) or talk.sheet(names[0]).side != "party":
            return usual
        subject = spoken[0].start < first and (talk.actors or self.frame.mood == "odds")
        if usual and spoken[0].value == "name" and not subject:
            options = [*usual, *names]
            return list(talk.need("unnamed", f"Who is that for: {listed(options, 'or')}?", "people", options))
        return usual if talk.actors and spoken[0].value == "party" else names

    @cached_property
    def bridge(self) -> Any:
        from assistant.games.kit.compat.bridge import Bridge

        return Bridge(self.move, self.talk.heard.text, (self.frame.start, self.frame.end), self.slots)

    def _words(self, spec: Spec, slots: Sequence[Slot]) -> Any:
        assert spec.read
        self.bridge.exchange(self.used)
        self.bridge.said.actors = self.actors
        value = spec.read(self.bridge.said, self.talk)
        self.use(*self.bridge.exchange(self.used))
        return value


def _in_order(model: type[Request]) -> list[tuple[str, Spec]]:
    """A bystander comes before the people whom it stands in for, and faces before other figures."""

    def rank(spec: Spec) -> tuple[bool, ...]:
        return spec.last, spec.shape != "bystander", spec.role != "actor", not spec.role, spec.shape != "faces"

    return sorted(model.specs().items(), key=lambda item: rank(item[1]))


def _hides(outer: Slot, inner: Slot) -> bool:
    longer = outer.end - outer.start > inner.end - inner.start and inner.kind not in (TEXT, "person")
    return longer and outer.holds(inner) and any(inner.start <= start < inner.end for start in outer.own)


def _within(inner: Slot, outer: Slot) -> bool:
    return outer.holds(inner) and inner.end - inner.start < outer.end - outer.start


def _worth(slot: Slot) -> int:
    """A phrase's value times the number in it; either counts as 1 when there is none."""
    return (slot.value if isinstance(slot.value, int) else 1) * (1 if slot.number is None else slot.number)


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _numbers(value: Any) -> Iterable[int]:
    if isinstance(value, dict | list | tuple):
        return (n for each in (value.values() if isinstance(value, dict) else value) for n in _numbers(each))
    return [value] if isinstance(value, int) else []


def built(move: Move[Any], values: Mapping[str, Any]) -> Request:
    if any(abs(number) > MAX_NUMBER for number in _numbers(dict(values))):
        raise Refusal(f"That number is past {MAX_NUMBER:,}, which is my limit.")
    try:
        request: Request = move.request.parse_obj(_given(values))
    except pydantic.ValidationError as error:
        raise Refusal(f"That doesn't fit {move.title} ({fault(error)}).") from None
    return request
