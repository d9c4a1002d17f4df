"""What the reader makes of a turn: a frame for each request, and how those travel as Rasa's entities."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

MAX_TEXT = 2000
MOODS = ("plain", "odds", "suppose", "weigh", "maybe")
ROLES = (
    "who", "target", "other", "except", "tested", "option", "their", "amount", "bonus", "goal", "face", "thing",
    "price", "name", "trait", "field", "value", "condition", "time", "text", "secret", "void",
)  # fmt: skip
PEOPLE = frozenset(ROLES[:4])
FIGURES = ("number", "dice")
TEXT, FOREIGN = "text", "foreign"  # the kinds of a slot's own words, and of another game's
CALL = "calls_for_dice"  # it fills no field, but tells a call from talk at an open microphone


@dataclass(frozen=True, eq=False)
class Slot:
    """One thing that a request holds. Its `role` is the reader's, and its `kind` and `value` are the lexicon's.

    Each stretch of words with a role gives a slot of kind TEXT, and one more for each value found in it. A phrase that
    the reader passed over is a slot with no role. Beside the vocabulary's kinds there are "number", "dice", "length"
    and "person". A person's value says how they were referred to: "name", "either" (several fit), "each" (a plural),
    "some" (no noun: "the last one"), "stranger", "party", "foes", "all", or a pronoun.
    """

    role: str
    kind: str
    value: Any
    text: str
    start: int  # in the turn's text
    end: int
    confidence: float = 1.0
    names: tuple[str, ...] = ()  # for a person: who fits
    pick: str | int | None = None  # for a person: "last", "other", 2 for "the second"
    number: int | None = None  # in its phrase, or beside a field's name; for people, how many
    dice: str | None = None
    pair: int | None = None  # where the slot starts that goes with it: a field's value, a face's die
    own: tuple[int, ...] = ()  # for a phrase with placeholders: where its own words start
    denied: bool = False  # "no class bonus"

    def holds(self, other: Slot) -> bool:
        return other is not self and (other.start == self.pair or (self.start <= other.start and other.end <= self.end))

    def overlaps(self, other: Slot) -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, eq=False)
class Frame:
    """One request."""

    verb: str
    mood: str
    confidence: float
    start: int
    end: int
    slots: tuple[Slot, ...] = ()
    unused: int = 0  # how many of its words are neither small ones nor in any slot
    singled: bool = False  # out of the group before it, by a modifier

    def names(self) -> list[str]:
        return [name for slot in self.slots if slot.role != "except" for name in slot.names]

    def find(self, *kinds: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind in kinds and not slot.denied]

    def has(self, *roles: str) -> bool:
        return any(slot.role in roles for slot in self.slots)

    def words(self, role: str) -> list[str]:
        return [slot.text for slot in self.slots if slot.role == role and slot.kind == TEXT]


@dataclass(frozen=True)
class Heard:
    text: str
    frames: tuple[Frame, ...] = ()
    named: tuple[Slot, ...] = ()  # everyone whom the turn names, in its story too

    def to_entities(self) -> list[dict[str, Any]]:
        """A request's slots are in its `group`."""
        entities = []
        for number, frame in enumerate(self.frames, 1):
            about = _given(frame, "verb", "slots")
            entities.append({"entity": "request", "value": frame.verb, "group": str(number), **about})
            entities += [{"entity": _entity(slot), "group": str(number), **_given(slot)} for slot in frame.slots]
        return entities + [{"entity": "named", **_given(slot)} for slot in self.named]

    @classmethod
    def from_entities(cls, text: str, entities: Iterable[Mapping[str, Any]]) -> Heard:
        groups: dict[str, list[Mapping[str, Any]]] = {}
        for entity in entities:
            groups.setdefault(entity.get("group", ""), []).append({"role": "", **entity})
        named = tuple(_made(Slot, slot) for slot in groups.pop("", []))
        frames = (
            _made(Frame, request, verb=request["value"], slots=tuple(_made(Slot, slot) for slot in slots))
            for request, *slots in groups.values()
        )
        return cls(text, tuple(frames), named)


def _entity(slot: Slot) -> str:
    return slot.kind if slot.kind in (*FIGURES, "person", TEXT) else "term"


_DEFAULTS = {model: {each.name: each.default for each in fields(model)} for model in (Slot, Frame)}


def _given(item: Slot | Frame, *but: str) -> dict[str, Any]:
    defaults = _DEFAULTS[type(item)] | {"role": ""}
    return {name: value for name, value in vars(item).items() if name not in but and value != defaults[name]}


def _made(model: Any, entity: Mapping[str, Any], **others: Any) -> Any:
    given = {key: tuple(v) if isinstance(v, list) else v for key, v in entity.items() if key in _DEFAULTS[model]}
    return model(**given | others)
