"""Scores a game's topics by what a question means, whichever words it uses.

Every name, sample question and sentence of a topic is embedded, and a kernel ridge regression learns which topic each
belongs to. Unlike taking the nearest passage, that learns what sets neighbouring topics apart, and it scores everything
near zero for a question that is unlike them all.
"""

import hashlib
import json
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from assistant.paths import cache_folder
from assistant.tutor.embedding import MODEL, WEIGHTS, Embedder, Vectors
from assistant.tutor.topics import Fact, Topic, sentences
from assistant.tutor.wording import gist, plain, stems

SHARPNESS = 2.0  # how quickly a passage's pull fades with distance
SMOOTHING = 0.5  # how far a single passage may be overruled by the rest


@dataclass(frozen=True)
class MeaningMatch:
    scores: dict[str, float]  # by topic id: about 1 for a sure match, and about 0 for none
    stray: float  # the same, for having no topic


class MeaningIndex:
    def __init__(self, topics: Sequence[Topic], strays: Sequence[str], embedder: Embedder) -> None:
        """The strays are questions that no topic answers."""
        self._embed = lru_cache(maxsize=8)(embedder.embed)
        self._ids = [topic.id for topic in topics]
        passages = [_passages(topic) for topic in topics] + [[gist(stray) for stray in strays]]
        taught = [passage for group in passages for passage in group]
        cues = {plain(cue) for topic in topics for fact in topic.passages for cue in fact.cues}
        others = sorted(cues.difference(taught))
        self._rows = {passage: row for row, passage in enumerate([*taught, *others])}
        # Named by a hash of all that goes into it, so that edited rules are never answered from an old file.
        recipe = json.dumps([MODEL, WEIGHTS, SHARPNESS, SMOOTHING, passages, others])
        path = cache_folder() / "topic-vectors" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:32]}.npy"
        try:
            table = np.load(path)
        except (OSError, ValueError, EOFError):
            if threading.current_thread() is threading.main_thread():  # else nobody is waiting at a terminal
                print("Indexing this game's rules. This happens once.", file=sys.stderr)
            table = _learn(passages, others, embedder)
            with suppress(OSError):  # a cache that cannot be written costs only time
                _save(path, table)
        self._vectors, self._weights = np.hsplit(table, [-len(passages)])

    def match(self, question: str) -> MeaningMatch:
        likeness = _kernel(self._vectors @ self._embed(gist(question)))
        *scores, stray = (likeness @ self._weights).tolist()
        return MeaningMatch(dict(zip(self._ids, scores, strict=True)), stray)

    def likeness(self, question: str, cues: Sequence[str]) -> list[float]:
        """Of the question to each of these, which are the topics' passages or their questions."""
        vectors = self._vectors[[self._rows[plain(cue)] for cue in cues]]
        return [float(cosine) for cosine in vectors @ self._embed(plain(question))]


def _passages(topic: Topic) -> list[str]:
    told = (f"{topic.title}: {each}" for each in sentences(f"{topic.answer} {topic.detail}"))
    asked = (passage for fact in topic.facts for passage in _in_full(topic, fact))
    passages = [topic.title, *topic.names, *map(gist, topic.asks), *told, *asked]
    return list(dict.fromkeys(passage.lower() for passage in passages))


def _in_full(topic: Topic, fact: Fact) -> list[str]:
    """A question such as "what if I fail?" belongs to a topic only beside its title."""
    own = stems(" ".join([topic.title, *topic.names]))
    return [
        gist(question) if own & stems(question) or len(stems(question)) > 2 else f"{topic.title}: {plain(question)}"
        for question in fact.questions
    ]


def _learn(passages: list[list[str]], others: list[str], embedder: Embedder) -> Vectors:
    """A row for each passage: its vector, then its weight toward each topic. The others follow, and weigh nothing."""
    from scipy.linalg import cho_factor, cho_solve

    vectors = np.array([embedder.embed(passage) for group in passages for passage in group])
    owners = np.repeat(np.eye(len(passages), dtype=np.float32), [len(group) for group in passages], axis=0)
    likeness = _kernel(vectors @ vectors.T)
    likeness[np.diag_indices_from(likeness)] += SMOOTHING
    # The matrix is symmetric, and its transpose is in the order that LAPACK can factor without a copy.
    weights = cho_solve(cho_factor(likeness.T, overwrite_a=True), owners)
    rest = (np.pad(embedder.embed(other), (0, len(passages))) for other in others)
    return np.vstack([np.hstack([vectors, weights]), *rest])


def _kernel(cosines: Vectors) -> Vectors:
    """Works in place, as the matrix of all passages is the largest thing that the tutor holds."""
    cosines -= 1
    cosines *= SHARPNESS
    np.exp(cosines, out=cosines)
    return cosines


def _save(path: Path, table: Vectors) -> None:
    """Write and then rename, so that another process never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as draft:
        np.save(draft, table)
    Path(draft.name).replace(path)
