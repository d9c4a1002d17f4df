"""What the pipeline made of a turn, and how that travels through Rasa's entities and slots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from assistant.games.kit import Mention, Said
from assistant.games.kit.said import Word

MAX_TEXT = 2000
FOREIGN = "foreign"  # the kind of another game's word
Mood = Literal["plain", "odds", "suppose", "denied", "remembered", "unsure", "asked", "past", "weighed"]

_ENTITIES = {"person": "character", "number": "number", "dice": "dice"}
_MENTION_SLOTS = ("characters", "numbers", "dice", "terms")


@dataclass(frozen=True)
class Clause:
    """One request, in words `start` up to `end`."""

    move: str
    confidence: float
    start: int
    end: int
    core: tuple[int, int]  # without the narration around it
    verb: tuple[str, int] | None = None  # the kind and place of the phrase that called the move
    called: bool = False
    mood: Mood = "plain"
    asides: tuple[int, ...] = ()  # where everyday words are only scenery
    instead: bool = False  # "undo that" came first


@dataclass(frozen=True)
class Heard:
    text: str
    words: list[Word]
    mentions: list[Mention]
    clauses: list[Clause]

    def said(self, clause: Clause | None = None) -> Said:
        """That request's words, or the whole turn's."""
        clause = clause or Clause("", 0, 0, len(self.words), (0, len(self.words)))
        shift = clause.start
        mentions = [
            replace(
                m,
                start=m.start - shift,
                end=m.end - shift,
                literal=tuple(place - shift if place >= 0 else place for place in m.literal),
                aside=m.start in clause.asides and m.end == m.start + 1 and m.kind not in _ENTITIES,
            )
            for m in self.mentions
            if clause.start <= m.start and m.end <= clause.end
        ]
        verb = next((m for m in mentions if (m.kind, m.start + shift) == clause.verb), None)
        core = clause.core[0] - shift, clause.core[1] - shift
        return Said(self.words[clause.start : clause.end], mentions, self.text, core, verb)

    def to_slots(self) -> dict[str, Any]:
        return {
            "sentence": self._sentence(),
            "terms": [{**vars(mention), "order": order} for order, mention in enumerate(self.mentions)],
            "requests": [vars(clause) for clause in self.clauses],
        }

    def to_entities(self) -> list[dict[str, Any]]:
        slots = self.to_slots()
        found = [
            ("sentence", slots["sentence"]),
            *((_ENTITIES.get(mention["kind"], "term"), mention) for mention in slots["terms"]),
            *(("request", clause) for clause in slots["requests"]),
        ]
        return [{"entity": name, "value": value, **self._place(value)} for name, value in found]

    @classmethod
    def from_entities(cls, entities: list[dict[str, Any]]) -> Heard:
        values = [entity["value"] for entity in entities]
        terms, requests = ([value for value in values if key in value] for key in ("kind", "move"))
        return cls.from_slots({"sentence": values[0], "terms": terms, "requests": requests})

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> Heard:
        sentence = slots["sentence"]
        mentions = sorted((m for slot in _MENTION_SLOTS for m in slots.get(slot) or []), key=lambda m: m["order"])
        return cls(
            sentence["text"],
            [Word(*word) for word in sentence["words"]],
            [Mention(**_with_tuples(mention)) for mention in mentions],
            [Clause(**_with_tuples(clause)) for clause in slots["requests"]],
        )

    def _sentence(self) -> dict[str, Any]:
        return {"text": self.text, "words": [list(vars(word).values()) for word in self.words]}

    def _place(self, value: dict[str, Any]) -> dict[str, int]:
        words = self.words[value.get("start") : value.get("end")]
        return {"start": min((w.start for w in words), default=0), "end": max((w.end for w in words), default=0)}


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items() if key != "order"}
