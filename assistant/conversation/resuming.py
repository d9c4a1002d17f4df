"""Decides whether a turn answers the open question, drops it, or moves on to something else."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass
from typing import Any

from pydantic.json import pydantic_encoder

from assistant.conversation import answers, binding, judging
from assistant.conversation.answers import CONFIRM, Open
from assistant.conversation.catalog import ANSWER, CHATTER, moves_for
from assistant.conversation.heard import Heard
from assistant.conversation.moves import amending
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Mention
from assistant.games.kit.scene import Question

ANSWER_ALOUD = 45  # seconds, after which an overheard "yes" is about something else
SHORT = 6  # words


@dataclass(frozen=True)
class Answer:
    value: Any
    given: dict[str, Any]  # other fields that came with it: "five, sharp"
    words: dict[str, Any]  # named things that came with it, by "kind:" and their kind, for the questions still to come


class Dropped(Exception):
    """The question was waved away."""


def answer_to(waiting: Open, heard: Heard, talk: Talk) -> Answer | None:
    """None if the speaker has moved on. Raises Question to ask again."""
    asked = Heard.from_slots(waiting.slots).clauses[waiting.clause]
    stale = talk.asker.overheard and time.time() - waiting.at > ANSWER_ALOUD
    if stale or asked.move not in moves_for(talk.game) or len(heard.clauses) > 1:
        return None
    return _Reply(waiting, heard, talk, asked.move).answer()


class _Reply:
    def __init__(self, waiting: Open, heard: Heard, talk: Talk, pending: str) -> None:
        moves, self.first = moves_for(talk.game), heard.clauses[0]
        self.waiting, self.talk, self.move = waiting, talk, moves[pending]
        self.said = binding.as_seen_by(self.move, heard.said())
        self.overheard = talk.asker.overheard
        sure = self.first.called and self.first.confidence >= judging.SURE
        self.own = moves.get(self.first.move) if sure else None  # what these words would ask for by themselves
        self.requests = self.own is not None and self.own.intent not in ("revisit", "spotlight")

    def answer(self) -> Answer | None:
        said, waiting = self.said, self.waiting
        if self._waves_away():
            raise Dropped
        if waiting.expects == "text":
            moved_on = self.overheard or (self.own and self.own.intent != "spotlight" and self.first.confidence > 0.9)
            return None if moved_on or not (text := answers.read(said, waiting, self.talk)) else Answer(text, {}, {})
        if self.own and self.own.intent in ("ask_rule", "help") and len(said.words) > 2:
            return None
        try:
            value = answers.read(said, waiting, self.talk)
            answering = self._used()
            given = self._details()
        except (Question, Refusal):
            if self.requests or self._chat() or len(said.words) > SHORT:
                return None
            raise
        if value is None and (value := given.get(waiting.key.removeprefix("field:"))) is not None:
            answering = self._used()  # the field's own reader may know more kinds than its question expects
        if waiting.key == CONFIRM and given and self._mends():
            value = True  # "no, make it 6" mends the request, and goes on with it
        if value is None or not self._is_all_answer(answering):
            if self.first.move in (ANSWER, CHATTER) and not self.overheard and len(said.words) < 4:
                raise Question(waiting.key, f"Sorry, I didn't follow. {waiting.text}", waiting.expects, waiting.choices)
            return None
        if value is False and waiting.key == CONFIRM:
            if self.requests:
                return None
            raise Dropped
        named = [m for m in said.find(*self.talk.game.vocabulary.named) if m.start not in answering]
        words = {f"kind:{mention.kind}": mention.value for mention in named}
        return Answer(value, json.loads(json.dumps(given, default=pydantic_encoder)), words)

    def _mends(self) -> bool:
        """Whether details offered to a yes-or-no question are meant for its request."""
        said = self.said
        marked = any(m.start <= 1 for m in said.find("answer", "amend"))
        bare = len(said.words) <= 3 and (len(said.words) == 1 or not any(m.names for m in said.mentions))
        return (marked or bare) and not self._chat() and said.low(len(said.words) - 1) != "?"

    def _waves_away(self) -> bool:
        if self.requests or self._chat() > (0 if self.overheard else 1):
            return False
        return answers.cancels(self.said, self.waiting) or bool(self.own and self.own.name == "undo")

    def _details(self) -> dict[str, Any]:
        """A stray number never replaces the one that was said before."""
        mending = self.waiting.key == CONFIRM or bool(self.said.find("amend"))
        given = binding.details(self.move, self.said, self.talk, bare_numbers=mending)
        return given | (amending.recast(self.move, self.said, self.talk, None) if self.waiting.key == CONFIRM else {})

    def _used(self) -> set[int]:
        return {place for mention in self.said.used for place in range(mention.start, mention.end)}

    def _chat(self) -> int:
        used = self._used()
        return sum(w.plain and i not in used and w.low not in answers.DESCRIBING for i, w in enumerate(self.said.words))

    def _spare(self) -> list[Mention]:
        used, loose = self._used(), self.talk.game.vocabulary.loose
        firm = [m for m in self.said.mentions if m.kind not in loose and (m.kind != "person" or m.names)]
        return [m for m in firm if m.start not in used and not m.denied]

    def _is_all_answer(self, answering: set[int]) -> bool:
        """A sentence with a subject and a verb of its own is none, even if it holds a word that would do."""
        said, spare = self.said, self._spare()
        if self._chat() > (0 if self.overheard else 2) or any(m.kind in ("person", "number", "dice") for m in spare):
            return False
        names = [m for m in said.find("person") if m.names]
        has_verb = any(said.low(m.end).isalpha() and said.low(m.end).endswith("s") for m in names)
        if has_verb and any(said.low(m.end) not in ("is", "does", "was") for m in names):
            return False
        if not self.requests or not self.own:
            return not (self.overheard and spare)
        if self.own is self.move:  # the request said again in full, with a name, is a new one
            restated = self.first.verb is not None and self.first.verb[1] not in answering
            return not (names and (spare or restated))
        return not spare and (self.first.verb is None or self.first.verb[1] in answering)
