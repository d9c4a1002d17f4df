"""Picks the sentence of a topic that answers a question, and says "yes" or "no" where that is safe."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.tutor import wording
from assistant.tutor.fulltext import WordIndex
from assistant.tutor.topics import Fact, Topic

if TYPE_CHECKING:
    from assistant.tutor.meaning import MeaningIndex

SHARED_WORDS = 0.2  # beside likeness of meaning, which weighs 1
STATEMENT = 0.04  # makes up for a statement's being less like a question than another question is
SAME_QUESTION = 0.72


@dataclass(frozen=True)
class Answer:
    fact: Fact
    fit: float  # about 1 for the very question, and under 0.4 for an unrelated one
    verdict: str = ""  # "Yes" or "No"

    @property
    def text(self) -> str:
        return f"{self.verdict}. {self.fact.say}" if self.verdict else self.fact.say


def fits(question: str, fact: Fact, meaning: MeaningIndex | None) -> dict[str, float]:
    """How well the question matches what the fact says, and each of its own questions."""
    cues, asked = fact.cues, wording.stems(question)
    shared = [len(asked & wording.stems(cue)) / max(len(asked), 1) for cue in cues]
    alike = meaning.likeness(question, cues) if meaning else [share * 0.6 for share in shared]
    scores = {cue: like + SHARED_WORDS * share for cue, like, share in zip(cues, alike, shared, strict=True)}
    scores[fact.say] += STATEMENT
    return scores


def ranked(topic: Topic, question: str, meaning: MeaningIndex | None, index: WordIndex) -> list[Answer]:
    answers = []
    for fact in topic.passages:
        scores = fits(question, fact, meaning)
        answers.append(Answer(fact, max(scores.values()), _verdict(topic, fact, question, scores, index)))
    return sorted(answers, key=lambda answer: -answer.fit)


def defining(topic: Topic, question: str) -> list[Answer]:
    """For a question that names one part of a topic, such as "what is a scrum?". It needs no model."""
    part = wording.stems(wording.gist(question))
    asking = [fact for fact in topic.facts if any(wording.subject(q) and wording.stems(q) == part for q in fact.asks)]
    telling = [fact for fact in topic.passages if not fact.questions and part <= wording.stems(fact.say)]
    return [Answer(fact, 1.0) for fact in (*asking, *telling)]


def _verdict(topic: Topic, fact: Fact, question: str, scores: dict[str, float], index: WordIndex) -> str:
    """A wrong "yes" is worse than none, and "is odd good?" means nearly the same as "is odd bad?". So the question
    must be very like one of the fact's, and bring no word of the game's that those lack."""
    if not (fact.yes_to or fact.no_to) or not wording.wants_yes_or_no(question):
        return ""
    known = wording.stems(" ".join(word for word in wording.key_words(question) if index.has(word)))
    names = wording.stems(topic.title)

    def same(questions: Sequence[str]) -> bool:
        near = [q for q in questions if scores[q] >= SAME_QUESTION and wording.stance(q) == wording.stance(question)]
        return any(known - names <= wording.stems(each) <= wording.stems(question) | names for each in near)

    yes, no = same(fact.yes_to), same(fact.no_to)
    return "" if yes == no else "Yes" if yes else "No"
