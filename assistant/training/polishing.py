"""The manual's and the tests' sentences must all be read right, and quantising can tip a few. This tips them back."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.conversation.confidence import SURE_OVERHEARD
from assistant.language.decoding import Scores
from assistant.language.habits import Chances
from assistant.language.reader import Reader, softmax
from assistant.training.descent import descended, with_ones
from assistant.training.scoring import Outcome, labels_of, outcome, rewrite_heads, states_of
from assistant.training.words import Example, words_of

ANCHORS = 1500  # other lines, whose scores are held where they were
ROUNDS, STEPS, RATE = 3, 120, 1e-3
MISSED, HELD = 48, 464  # words of each sort in a batch
SAFE = 0.8  # the confidence wanted, well above any level, since a real table's sheets tell the reader other things


def polish(folder: Path, examples: Sequence[Example]) -> Iterator[list[Outcome]]:
    """Moves the heads alone. Gives the lines that each round misses, and then those of the best, which it keeps."""
    reader, musts = Reader(folder), _undisputed([each for each in examples if each["regression"]])
    others = [each for each in examples if not (each["regression"] or each["held_out"])]
    lines = [*musts, *random.Random(0).sample(others, min(ANCHORS, len(others)))]
    states = [states_of(reader, each) for each in lines]
    words, owners = with_ones(np.concatenate(states)), np.repeat(range(len(lines)), [len(each) for each in states])
    labels = np.array([labels_of(word, reader.heads.verbs) for each in lines for word in words_of(each)])
    layers, taught = reader.heads.layers, set[int]()
    before = {name: softmax(words @ np.vstack(layer)) for name, layer in layers.items()}
    rounds = []
    for left in reversed(range(ROUNDS + 1)):
        found = map(partial(outcome, reader), musts, states)
        missed = {place: each for place, each in enumerate(found) if not _is_safe(each)}
        rounds.append((list(missed.values()), dict(layers)))
        yield rounds[-1][0]
        if not (missed and left):
            break
        taught.update(missed)
        for name, columns in zip(Scores._fields, labels.T, strict=True):
            rows = np.flatnonzero(np.isin(owners, list(taught)) & (columns >= 0))
            before[name][rows] = np.eye(before[name].shape[1])[columns[rows]]
            if len(rows):
                head = descended(np.vstack(layers[name]), partial(_batch, words, before[name], rows), STEPS, RATE)
                layers[name] = head[:-1], head[-1]
    fewest, best = min(rounds, key=lambda each: len(each[0]))
    rewrite_heads(folder, best)
    yield fewest


def _undisputed(examples: Sequence[Example]) -> list[Example]:
    """Some sentences have two labellings of one meaning, and the heads would swing between those."""
    labellings = defaultdict(set)
    for each in examples:
        labellings[repr((each["words"], each["context"]))].add(repr(each["requests"]))
    return [each for each in examples if len(labellings[repr((each["words"], each["context"]))]) == 1]


def _is_safe(found: Outcome) -> bool:
    needed = (1 + SURE_OVERHEARD) / 2 if "overheard" in found.example["context"] else SAFE
    return found.slots and found.confidence >= needed


def _batch(
    words: Chances, wanted: Chances, missed: NDArray[np.intp], chance: np.random.Generator
) -> tuple[Chances, Chances]:
    rows = np.concatenate([chance.choice(missed, MISSED), chance.integers(len(words), size=HELD)])
    return words[rows], wanted[rows]
