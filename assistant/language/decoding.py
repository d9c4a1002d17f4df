"""From the reader's scores for each word to a turn's requests and slots: the reading that is likeliest as a whole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assistant.language.frames import MOODS, ROLES
from assistant.language.habits import EDGE, Chances, Habits
from assistant.language.labellings import OUTSIDE, TINY, Slottings, cuttings
from assistant.language.marks import Marked, Span

UNDECLARED = 0.15  # what is left of the chance of a role that the move lacks
FOREIGN_VERB = 0.8  # past this, a verb that the game lacks is kept, so that it can be refused by name
RIVALS = 4
SURELY_MEANT = 0.05  # if no word is likelier than this to be idle, the turn holds a request
# What each part of a reading's score weighs, beside its roles' 1. They were chosen on lines that were never taught.
EDGES, VERB, SHAPE, ORDER, REQUEST = 0.3, 1.8, 0.55, 0.5, -1.0


class Verbs(NamedTuple):
    """What a game declares: the verb that stands for each of its verbs, and the roles that each may hold."""

    kin: Mapping[str, str]
    roles: Mapping[str, frozenset[str]]


class Scores(NamedTuple):
    """A row of chances for each word."""

    edge: Chances
    verb: Chances
    mood: Chances
    role: Chances


def decode(scores: Scores, labels: Sequence[str], habits: Habits, verbs: Verbs) -> list[Marked]:
    """`labels` are the verbs that the columns stand for."""
    slottings, roleless = Slottings(scores.role), np.log(scores.role[:, 0] + TINY)

    @cache
    def request(start: int, end: int) -> _Request:
        return _Request(scores, start, end, slottings, labels, habits, verbs)

    readings = []
    for edges, stretches in cuttings(scores.edge, scores.role[:, 0]):
        requests = [request(*stretch) for stretch in stretches]
        within, chosen = habits.of_order([each.worth for each in requests])
        outside = roleless.sum() - sum(roleless[start:end].sum() for start, end in stretches)
        readings.append((EDGES * edges + outside + ORDER * within, requests, chosen))
    if scores.edge[:, OUTSIDE].max() < SURELY_MEANT:  # or a rare shape would outweigh a turn of one word
        readings = [reading for reading in readings if reading[1]] or readings
    _, requests, chosen = max(readings, key=lambda reading: reading[0])
    befores = [habits.follows[column] for column in (EDGE, *chosen)]
    return [each.marked(column, before) for each, column, before in zip(requests, chosen, befores, strict=False)]


class _Request:
    """Some words as one request: each verb that they may have, with each way to find slots in them."""

    def __init__(
        self,
        scores: Scores,
        start: int,
        end: int,
        slottings: Slottings,
        labels: Sequence[str],
        habits: Habits,
        verbs: Verbs,
    ) -> None:
        self.scores, self.start, self.end, self.labels, self.kin = scores, start, end, labels, verbs.kin
        chances = scores.verb[start:end].mean(axis=0)
        likeliest: list[int] = np.argsort(-chances)[:12].tolist()
        known = [column for column in likeliest if labels[column] in verbs.kin][:RIVALS]
        foreign = not known or (known[0] != likeliest[0] and chances[likeliest[0]] >= FOREIGN_VERB)
        self.columns = likeliest[:1] if foreign else known
        self.chances = chances[self.columns]
        scored, self.ways = zip(*slottings.of(start, end), strict=True)
        counts = np.array([np.bincount([role for role, *_ in way], minlength=len(ROLES)) for way in self.ways])
        declared = (verbs.roles.get(labels[column], ROLES) for column in self.columns)
        lacking = np.array([[role not in roles for role in ROLES] for roles in declared])
        self.fits = np.array(scored) + np.log(UNDECLARED) * (lacking @ counts.T)
        self.fits += SHAPE * habits.of_roles(self.columns, counts)
        worth = (VERB * np.log(self.chances + TINY) + self.fits.max(axis=1) + REQUEST) / ORDER
        self.worth: dict[int, float] = dict(zip(self.columns, worth.tolist(), strict=True))

    def marked(self, column: int, follows: Chances) -> Marked:
        """`follows` is the row of habits for the request before."""
        row, verb = self.columns.index(column), self.labels[column]
        fits = np.exp(self.fits - self.fits.max())
        shares = self.chances * fits.sum(axis=1) * np.exp(ORDER * follows[self.columns])
        shares *= self.chances.sum() / shares.sum()  # a verb that the game lacks lends nothing to another
        alike = [self.kin.get(self.labels[each]) == self.kin.get(verb) for each in self.columns]
        spans, least = self._spans(np.exp(self.fits[row] - self.fits[row].max()))
        moods = self.scores.mood[self.start : self.end].mean(axis=0)
        meant = 1 - self.scores.edge[self.start : self.end, OUTSIDE].min()
        confidence = float(shares[alike].sum() * meant * moods.max() * least**0.5)
        return Marked(verb, MOODS[int(moods.argmax())], self.start, self.end, spans, confidence)

    def _spans(self, weights: Chances) -> tuple[tuple[Span, ...], float]:
        """The likeliest way's, with the chance of the least certain of them, or of a word's having no role."""
        roles = np.full((len(self.ways), self.end), -1)
        for row, way in zip(roles, self.ways, strict=True):
            for role, start, end in way:
                row[start:end] = role
        best = int(weights.argmax())
        sure = weights @ (roles == roles[best]) / weights.sum()
        spans = tuple(
            Span(ROLES[role], start, end, float(sure[start:end].max())) for role, start, end in self.ways[best]
        )
        return spans, min([1.0, *sure[roles[best] < 0].tolist(), *(span.confidence for span in spans)])
