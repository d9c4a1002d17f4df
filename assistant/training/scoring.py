"""Calibrates the exported reader on the lines that it never saw, and scores it on them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assistant import games
from assistant.conversation.catalog import kin_of, roles_for
from assistant.language.decoding import Scores, Verbs
from assistant.language.frames import MOODS, ROLES
from assistant.language.habits import Chances
from assistant.language.marks import Marked
from assistant.language.reader import Reader, softmax
from assistant.training.words import Example, Word, words_of

TEMPERATURES = np.linspace(0.6, 2.4, 19)


class Outcome(NamedTuple):
    example: Example
    marks: list[Marked]
    verbs: bool  # each is right, with its mood
    slots: bool  # and so is every slot

    @property
    def confidence(self) -> float:
        return min((marked.confidence for marked in self.marks), default=1.0)


def one_each(examples: Sequence[Example]) -> list[Example]:
    """A shared line counts once, in the first game that has it."""
    return list({example["source"]: example for example in reversed(examples)}.values())[::-1]


def states_of(reader: Reader, example: Example) -> Chances:
    return reader.encode(example["words"], example["features"], {*example["context"], f"game:{example['game']}"})


def labels_of(word: Word, verbs: Sequence[str]) -> Scores:
    """Its column in each of the scores, or -1 where it has none."""
    verb, mood = (verbs.index(word.request[0]), MOODS.index(word.request[1])) if word.request else (-1, -1)
    role = 2 + 2 * ROLES.index(word.role) - word.begins if word.role else 0
    return Scores(*np.array([2 - word.opens if word.request else 0, verb, mood, role]))


def rewrite_heads(folder: Path, layers: Mapping[str, tuple[Chances, Chances]]) -> None:
    """Each with its weights and bias. The file's other arrays stay."""
    arrays = dict(np.load(folder / "heads.npz"))
    for name, (weights, bias) in layers.items():
        arrays |= {f"{name}.weight": weights, f"{name}.bias": bias}
    np.savez(folder / "heads.npz", **arrays)


def calibrate(folder: Path, examples: Sequence[Example]) -> dict[str, float]:
    """Divides each head by the temperature at which those lines' labels are likeliest."""
    reader = Reader(folder)
    states = np.concatenate([states_of(reader, example) for example in examples])
    labels = np.array([labels_of(word, reader.heads.verbs) for example in examples for word in words_of(example)])
    layers, chosen = {}, {}
    for name, columns in zip(Scores._fields, labels.T, strict=True):
        weights, bias = reader.heads.layers[name]
        logits, wanted = states[columns >= 0] @ weights + bias, columns[columns >= 0]
        losses = [-np.log(softmax(logits / t)[range(len(wanted)), wanted] + 1e-9).mean() for t in TEMPERATURES]
        chosen[name] = best = round(float(TEMPERATURES[np.argmin(losses)]), 2)
        layers[name] = weights / best, bias / best
    rewrite_heads(folder, layers)
    return chosen


def outcome(reader: Reader, example: Example, states: Chances) -> Outcome:
    game = games.find(example["game"])
    kin = kin_of(game)
    marks = reader.heads.marks(states, Verbs(kin, roles_for(game)))
    found = [(kin.get(m.verb), m.mood, [tuple(span[:3]) for span in m.spans]) for m in marks]
    wanted = [(kin.get(verb), mood, list(map(tuple, spans))) for verb, mood, *_, spans in example["requests"]]
    return Outcome(example, marks, [each[:2] for each in found] == [each[:2] for each in wanted], found == wanted)


def report(found: Sequence[Outcome], levels: Sequence[float]) -> Iterator[str]:
    def shares(some: Sequence[Any]) -> str:
        verbs, slots = (sum(getattr(each, name) for each in some) / max(len(some), 1) for name in ("verbs", "slots"))
        return f"{len(some)} lines: every verb right in {verbs:.1%}, and every slot too in {slots:.1%}"

    asking = [each for each in found if each.example["requests"]]
    idle = [each for each in found if not each.example["requests"]]
    yield f"With a request, {shares(asking)}"
    yield f"With none, {len(idle)} lines: a request was heard in {sum(bool(each.marks) for each in idle)}"
    for level in levels:
        sure = [each for each in found if each.marks and each.confidence >= level]
        yield f"Read with a confidence of {level} or more, {shares(sure)}"
