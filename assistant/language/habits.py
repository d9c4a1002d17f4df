"""What requests usually look like, counted from the corpus. The reader scores each word alone, and these the whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.frames import ROLES

Chances = NDArray[np.float32]
Counted = tuple[str, Sequence[str]]  # a request's verb, and its slots' roles
MANY = 2  # slots of one role; more count as so many
_DOUBT = 3  # requests' worth of what all verbs do, added to each verb's own counts
EDGE = -1  # the place of a turn's start and end, among the verbs


class Habits(NamedTuple):
    """Logarithms of chances."""

    shapes: Chances  # by verb and role: of no such slot, of one, and of MANY
    follows: Chances  # by verb: of each verb next

    def of_roles(self, verbs: Sequence[int], counts: NDArray[np.int64]) -> Chances:
        """A row for each verb, and a column for each row of `counts`."""
        return self.shapes[list(verbs)][:, range(len(ROLES)), np.minimum(counts, MANY)].sum(axis=-1)  # type: ignore[no-any-return]

    def of_order(self, options: Sequence[dict[int, float]]) -> tuple[float, tuple[int, ...]]:
        """The best verb for each request in turn, from those that it has a score for."""
        paths: list[tuple[float, tuple[int, ...]]] = [(0.0, (EDGE,))]
        for scores in (*options, {EDGE: 0.0}):
            paths = [
                max((total + score + float(self.follows[path[-1], verb]), (*path, verb)) for total, path in paths)
                for verb, score in scores.items()
            ]
        return paths[0][0], paths[0][1][1:-1]


def habits_of(turns: Iterable[Sequence[Counted]], verbs: Sequence[str]) -> Habits:
    places = {verb: place for place, verb in enumerate(verbs)}
    shapes, follows = np.zeros((len(verbs), len(ROLES), MANY + 1)), np.zeros((len(verbs) + 1, len(verbs) + 1))
    for requests in turns:
        for verb, roles in requests:
            counts = Counter(roles)
            shapes[places[verb], range(len(ROLES)), [min(counts[role], MANY) for role in ROLES]] += 1
        for before, after in pairwise([EDGE, *(places[verb] for verb, _ in requests), EDGE]):
            follows[before, after] += 1
    order = _smoothed(follows)
    # The reader knows how common each verb is, so only how much commoner it is after another counts.
    order[:, :EDGE] -= np.log((follows.sum(axis=0)[:EDGE] + 1) / (follows[:, :EDGE] + 1 / len(follows)).sum())
    return Habits(_smoothed(shapes), order)


def _smoothed(counts: NDArray[np.float64]) -> Chances:
    overall = counts.sum(axis=0) + 1
    counts = counts + _DOUBT * overall / overall.sum(axis=-1, keepdims=True)
    return np.log(counts / counts.sum(axis=-1, keepdims=True)).astype(np.float32)  # type: ignore[no-any-return]
