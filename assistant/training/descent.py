"""Fits one linear head, with no PyTorch."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from assistant.language.habits import Chances
from assistant.language.reader import softmax

Draw = Callable[[np.random.Generator], tuple[Chances, Chances]]  # a batch's states, and the chances wanted of them


def with_ones(states: Chances) -> Chances:
    """So that a head's bias can be its last row."""
    return np.pad(states, ((0, 0), (0, 1)), constant_values=1)


def descended(weights: Chances, draw: Draw, steps: int, rate: float | Chances) -> Chances:
    """Adam, on the cross-entropy. Each column may have a rate of its own."""
    chance, mean, square = np.random.default_rng(0), np.zeros_like(weights), np.zeros_like(weights)
    for step in range(steps):
        states, wanted = draw(chance)
        slope = states.T @ (softmax(states @ weights) - wanted) / len(states)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        weights = weights - rate * (1 - step / steps) * mean / (np.sqrt(square) + 1e-4)
    return weights
