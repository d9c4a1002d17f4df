"""Finds the topic that answers a rule question, or finds that the game has no such rule."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from assistant.errors import HenchmanError
from assistant.tutor import facts, wording
from assistant.tutor.fulltext import WordIndex, WordMatch
from assistant.tutor.threads import HARDLY, SURELY, Thread
from assistant.tutor.topics import Topic, load_topics

if TYPE_CHECKING:
    from assistant.tutor.meaning import MeaningIndex

NEAREST = 3
WORDS_WEIGHT = 0.04  # beside meaning, which weighs 1
CLOSE = 0.65  # the share of the best score that makes the second worth offering
STRAY_IN_THREAD = 1.5  # a thread's pull must not find a rule where there is none
STRAY_LEANING = 0.6  # but a follow-up, heard alone, often sounds like small talk
NAMED_IN_THREAD = 1.0  # the score that takes a follow-up away from the topic that it names
SHARED = 0.6  # of its score, for a topic on Henchman: a question is far more often about the game
LONGEST_NAME = 3  # words; a longer subject is a description

_building = threading.Lock()  # a question waits for the index that is being built in the background


@dataclass(frozen=True)
class Bar:
    """The score that a topic needs, by the kind of question. A name sounds like many things, so it needs more."""

    description: float  # "can I get out of the way?"
    name: float  # "how does X work?"
    strange_name: float  # the same, where X has a word that this game's rules never use

    def height(self, subject: str | None, by_words: WordMatch, scores: dict[str, float]) -> float:
        if subject is None or len(subject.split()) > LONGEST_NAME:
            return self.description
        if by_words.strange:
            return self.strange_name
        best = max(scores, key=scores.__getitem__, default=None)
        return self.description if best in by_words.complete else self.name


WITH_MEANING = Bar(description=0.13, name=0.3, strange_name=0.6)
WORDS_ALONE = Bar(description=0.55, name=1.2, strange_name=float("inf"))


@dataclass(frozen=True)
class Found:
    topic: Topic | None  # None when this game has no such rule
    close: Topic | None  # a near second, to offer
    nearest: list[Topic]  # best first; empty when nothing is related at all
    score: float  # of the best topic, from 0 to 1, which is for one asked for by name; not a probability
    words_only: bool  # the embedding model was needed and could not be had


def find(folder: Path, question: str, thread: Thread | None = None) -> Found:
    """Looks among the topics in a game's rules folder. A question that plainly names one loads no model."""
    topics = load_topics(folder)
    index = _word_index(folder)
    question = " ".join(index.respell(word) for word in wording.words(question)[: wording.MOST_WORDS])
    if not question:
        return Found(topic=None, close=None, nearest=[], score=0.0, words_only=False)

    subject = wording.subject(question)
    called = index.named(subject or wording.bare(question))
    lean = thread.lean(question) if thread else 0.0
    if called and lean < SURELY:  # "what about saves?" names a topic, but may be about the one in hand
        return _by_name(topics, called)

    by_words = index.match(question)
    meaning = _meaning_index(folder)
    if meaning is None:
        bar = WORDS_ALONE.height(subject, by_words, by_words.scores)
        scores = by_words.scores
        if thread and lean > HARDLY and max(scores.values(), default=0.0) < bar:
            scores = {thread.topics[0]: bar}
        return _choose(topics, scores, bar, by_words.mentioned, words_only=True)

    by_meaning = meaning.match(question)
    scores = {key: score + WORDS_WEIGHT * by_words.scores.get(key, 0.0) for key, score in by_meaning.scores.items()}
    scores |= {key: score * SHARED for key, score in scores.items() if topics[key].shared}
    height = WITH_MEANING.height(subject, by_words, scores)
    bar = max(height, by_meaning.stray)
    if thread:
        pulls = thread.pulls(topics, question, meaning)
        scores = {key: score + pulls.get(key, 0.0) for key, score in scores.items()}
        alone = subject is not None or lean <= HARDLY
        bar = max(height, by_meaning.stray * (STRAY_IN_THREAD if alone else STRAY_LEANING))
        if called and all(score < NAMED_IN_THREAD or score <= scores[called] for score in scores.values()):
            return _by_name(topics, called)
    return _choose(topics, scores, bar, by_words.mentioned, words_only=False)


def answers(folder: Path, topic: Topic, question: str) -> list[facts.Answer]:
    """What the topic can say to this question, best first. Nothing, if it asks for the topic as a whole."""
    asked, whole = wording.stems(wording.gist(question)), wording.stems(f"{topic.title} {topic.id}")
    if _word_index(folder).named(wording.gist(question)) == topic.id:
        return [] if asked == wording.stems(topic.title) else facts.defining(topic, question)
    listed = (wording.plain(each) for fact in topic.facts for each in fact.questions)
    if asked and asked <= whole and not wording.points_back(question) and wording.plain(question) not in listed:
        return []
    return facts.ranked(topic, question, _meaning_index(folder), _word_index(folder))


def mentioned(folder: Path, text: str) -> list[str]:
    """The topics that it calls by name, the likeliest first."""
    match = _word_index(folder).match(text)
    return sorted(match.mentioned, key=lambda key: (-match.scores.get(key, 0.0), key))


def named(folder: Path, question: str) -> bool:
    """Whether the question asks for a topic by its name, and for nothing else."""
    return _word_index(folder).named(wording.subject(question) or wording.bare(question)) is not None


def prepare(folder: Path) -> bool:
    """Downloads the model and indexes a game now, so that no question waits for it. False if there is no model."""
    return _meaning_index(folder) is not None


@cache
def prepare_in_background(folder: Path) -> threading.Thread:
    def quietly() -> None:
        with suppress(HenchmanError):  # the first question meets the same fault, and shows it
            prepare(folder)

    thread = threading.Thread(target=quietly, name="tutor", daemon=True)
    thread.start()
    return thread


def _by_name(topics: dict[str, Topic], key: str) -> Found:
    nearest = [topics[each] for each in (key, *topics[key].related)][:NEAREST]
    return Found(topic=topics[key], close=None, nearest=nearest, score=1.0, words_only=False)


def _choose(
    topics: dict[str, Topic], scores: dict[str, float], bar: float, mentioned: set[str], *, words_only: bool
) -> Found:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:NEAREST]
    nearest = [topics[topic_id] for topic_id in ranked]
    best, second, *_ = [*(scores[topic_id] for topic_id in ranked), 0.0, 0.0]
    answered = best >= bar
    is_close = second >= CLOSE * best or (second >= bar and ranked[1] in mentioned)
    return Found(
        topic=nearest[0] if answered else None,
        close=nearest[1] if answered and is_close else None,
        nearest=nearest,
        score=min(max(best, 0.0), 0.99),
        words_only=words_only,
    )


@cache
def _word_index(folder: Path) -> WordIndex:
    return WordIndex(list(load_topics(folder).values()))


def _meaning_index(folder: Path) -> "MeaningIndex | None":
    with _building:
        return _built_meaning_index(folder)


@cache
def _built_meaning_index(folder: Path) -> "MeaningIndex | None":
    from assistant.tutor.embedding import load_embedder
    from assistant.tutor.meaning import MeaningIndex

    embedder = load_embedder()
    if embedder is None:
        return None
    return MeaningIndex(list(load_topics(folder).values()), _strays(_word_index(folder)), embedder)


def _strays(index: WordIndex) -> list[str]:
    """Sample questions that this game has no rule for."""
    samples = yaml.safe_load(Path(__file__).with_name("strays.yml").read_text(encoding="utf-8"))
    strays: list[str] = samples["off_topic"]
    for terms, questions in samples["elsewhere"].items():
        if not any(index.teaches(term) for term in terms.split()):
            strays += questions
    return strays
