"""Scores a game's topics by the words of a question, with SQLite's full-text search."""

import math
import sqlite3
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz, process

from assistant.tutor.topics import Topic
from assistant.tutor.wording import key_words, without_article, words

SHORTEST_TYPO = 6  # letters; a shorter word is too often one letter from a different word
TYPO_LIKENESS = 88


@dataclass(frozen=True)
class WordMatch:
    scores: dict[str, float]  # BM25 by topic id, scaled so that long and short questions compare
    mentioned: set[str]  # the topics that the question calls by name
    complete: set[str]  # the topics that have every key word
    strange: bool  # some key word is nowhere in this game's rules


class WordIndex:
    def __init__(self, topics: Sequence[Topic]) -> None:
        self._size = len(topics)
        # Later entries win: a name outranks another topic's title, and a title another's id.
        labels = [(topic.id, topic) for topic in topics] + [(topic.title, topic) for topic in topics]
        labels += [(name, topic) for topic in topics for name in topic.names]
        self._names = {without_article(" ".join(words(label))): topic.id for label, topic in labels}
        self._name_words = sorted({word for name in self._names for word in name.split()})

        self._lock = threading.Lock()  # front ends ask from any thread
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.executescript(
            """
            CREATE VIRTUAL TABLE topics USING fts5(id UNINDEXED, names, asks, answer, detail, tokenize=porter);
            CREATE VIRTUAL TABLE names USING fts5(id UNINDEXED, name, tokenize=porter);
            """
        )
        self._db.executemany("INSERT INTO topics VALUES (?, ?, ?, ?, ?)", map(_row, topics))
        self._db.executemany("INSERT INTO names (name, id) VALUES (?, ?)", self._names.items())

    def named(self, phrase: str) -> str | None:
        """The id of the one topic that goes by this name, in any of its endings."""
        if phrase in self._names:
            return self._names[phrase]
        rows = self._select("SELECT id, name FROM names WHERE names MATCH ?", phrase)
        ids = {topic_id for topic_id, name in rows if len(name.split()) == len(phrase.split())}
        return str(ids.pop()) if len(ids) == 1 else None

    def teaches(self, word: str) -> bool:
        """Whether some topic is named or asked for with this word, as opposed to mentioning it in passing."""
        return bool(self._select("SELECT id FROM topics WHERE topics MATCH '{names asks}: ' || ?", word))

    def has(self, word: str) -> bool:
        return bool(self._topics_with(word))

    def respell(self, word: str) -> str:
        """Mends a slip in a rule's name, such as "grapling" or "dodigng"."""
        if len(word) < SHORTEST_TYPO or self._topics_with(word):
            return word
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 1))
        if swapped := next((each for each in swaps if each in self._name_words), None):
            return swapped
        nearest = process.extractOne(word, self._name_words, scorer=fuzz.ratio, score_cutoff=TYPO_LIKENESS)
        # "Tracking" is not a slip for "racking": people get the first letter right.
        return nearest[0] if nearest and nearest[0][0] == word[0] else word

    def match(self, question: str) -> WordMatch:
        hits = [self._topics_with(word) for word in key_words(question)]
        if not hits:
            return WordMatch({}, mentioned=set(), complete=set(), strange=False)
        most = sum(math.log((self._size + 1) / (len(rows) + 0.5)) for rows in hits)
        scores: dict[str, float] = {}
        for rows in hits:
            for topic_id, score in rows:
                scores[topic_id] = scores.get(topic_id, 0.0) + score / most
        complete = set.intersection(*({topic_id for topic_id, _ in rows} for rows in hits))
        return WordMatch(scores, self._mentioned(question), complete, strange=not all(hits))

    def _mentioned(self, question: str) -> set[str]:
        padded = f" {' '.join(words(question))} "
        return {topic_id for name, topic_id in self._names.items() if f" {name} " in padded}

    def _topics_with(self, word: str) -> list[Any]:
        return self._select("SELECT id, -bm25(topics, 0, 4, 2, 1.5, 1) FROM topics WHERE topics MATCH ?", word)

    def _select(self, query: str, phrase: str) -> list[Any]:
        # Quoted, the user's words are never read as search operators.
        quoted = '"' + phrase.replace('"', '""') + '"'
        with self._lock:
            return self._db.execute(query, (quoted,)).fetchall()


def _row(topic: Topic) -> tuple[str, ...]:
    detail = " ".join([topic.detail, *(fact.say for fact in topic.facts)])
    return topic.id, " ".join([topic.title, *topic.names]), " ".join(topic.asks), topic.answer, detail
