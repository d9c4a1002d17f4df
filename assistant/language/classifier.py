"""A softmax classifier over sparse features, kept in plain arrays so that it loads at once."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

EPOCHS = 8
BATCH = 64
RATE = 0.25
DROPOUT = 0.15


@dataclass
class Classifier:
    labels: list[str]
    features: list[str]
    weights: NDArray[np.float32]  # a row for each feature

    @cached_property
    def rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        rows = sorted(self.rows[feature] for feature in features if feature in self.rows)
        scores = self.weights[rows].sum(axis=0, dtype=np.float32) * _scale(len(rows))
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        text = np.frombuffer("\n".join(self.features).encode(), np.uint8)
        np.savez(file, labels=self.labels, features=text, weights=self.weights.astype(np.float16))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Classifier:
        with np.load(io.BytesIO(data)) as saved:
            return cls(saved["labels"].tolist(), saved["features"].tobytes().decode().split("\n"), saved["weights"])

    @classmethod
    def fit(cls, examples: Sequence[set[str]], answers: Sequence[str]) -> Classifier:
        """Adagrad on small batches, which is many times quicker here than scikit-learn's multinomial solvers.

        Dropping features at random stops any one word from deciding, and keeps the chances honest on unseen wording.
        """
        from scipy.sparse import csr_matrix

        counts = Counter(feature for example in examples for feature in example)
        features, labels = sorted(f for f, count in counts.items() if count > 1), sorted(set(answers))
        model = cls(labels, features, np.zeros((len(features), len(labels)), np.float32))
        rows = [np.array(sorted(model.rows[f] for f in example if f in model.rows)) for example in examples]
        wanted = np.array([labels.index(answer) for answer in answers])
        effort = np.full(len(features), 1e-2, np.float32)
        chance = np.random.default_rng(0)
        for _ in range(EPOCHS):
            for batch in np.array_split(chance.permutation(len(rows)), max(1, len(rows) // BATCH)):
                lengths = np.array([len(rows[i]) for i in batch])
                touched, columns = np.unique(np.concatenate([rows[i] for i in batch]), return_inverse=True)
                values = np.repeat(_scale(lengths), lengths) * (chance.random(len(columns)) > DROPOUT) / (1 - DROPOUT)
                inputs = csr_matrix((values.astype(np.float32), columns, np.r_[0, lengths.cumsum()]))
                weights = model.weights[touched]
                scores = inputs @ weights
                errors = np.exp(scores - scores.max(axis=1, keepdims=True))
                errors /= errors.sum(axis=1, keepdims=True)
                errors[np.arange(len(batch)), wanted[batch]] -= 1
                gradient = inputs.T @ errors
                effort[touched] += np.einsum("ij,ij->i", gradient, gradient) / 4
                model.weights[touched] = weights - gradient * (RATE / np.sqrt(effort[touched]))[:, None]
        return model


def _scale(count: NDArray[np.int_] | int) -> NDArray[np.float64]:
    """So that a long sentence is no surer than a short one, just by its length."""
    scale: NDArray[np.float64] = 6 / np.sqrt(np.maximum(count, 12))
    return scale
