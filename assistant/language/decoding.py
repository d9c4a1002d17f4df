"""From the reader's scores for each word to a turn's requests and slots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.frames import MOODS, ROLES
from assistant.language.marks import Marked, Span

Chances = NDArray[np.float32]
OUTSIDE, BEGINS, GOES_ON = range(3)
UNDECLARED = 0.15  # what is left of the chance of a role that the move lacks
FOREIGN_VERB = 0.8  # past this, a verb that the game lacks is kept, so that it can be refused by name
SECRET = 4.0  # in doubt, it is secret


class Verbs(NamedTuple):
    """What a game declares: the verb that stands for each of its verbs, and the roles that each may hold."""

    kin: Mapping[str, str]
    roles: Mapping[str, frozenset[str]]


class Scores(NamedTuple):
    """A row of chances for each word. A role has two columns, to begin and to go on, after the one for no role."""

    edge: Chances
    verb: Chances
    mood: Chances
    role: Chances


def decode(scores: Scores, labels: Sequence[str], verbs: Verbs) -> list[Marked]:
    """`labels` are the verbs that the columns stand for."""
    marks: list[Marked] = []
    for start, end in _stretches(scores):
        marked = _request(scores, start, end, labels, verbs)
        last = marks[-1] if marks else None
        if last and last.verb == marked.verb and start - last.end < 3 and not (last.spans and marked.spans):
            marked = _request(scores, marks.pop().start, end, labels, verbs)  # a fragment with no slot is no request
        marks.append(marked)
    return marks


def _stretches(scores: Scores) -> list[tuple[int, int]]:
    """The likeliest path on which a request begins before it goes on, and holds every word with a role."""
    edges = np.log(scores.edge + 1e-9)
    edges[:, OUTSIDE] += np.log(scores.role[:, 0] + 1e-9) / 2
    Path = tuple[float, tuple[tuple[int, int], ...]]
    out: Path = (0.0, ())
    within: Path = (-np.inf, ())
    for place, (outside, begins, goes_on) in enumerate(edges.tolist()):
        score, found = max(out, within)
        begun = (score + begins, (*found, (place, place + 1)))
        if within[1]:
            begun = max(begun, (within[0] + goes_on, (*within[1][:-1], (within[1][-1][0], place + 1))))
        out, within = (score + outside, found), begun
    return list(max(out, within)[1])


def _request(scores: Scores, start: int, end: int, labels: Sequence[str], verbs: Verbs) -> Marked:
    chances = scores.verb[start:end].mean(axis=0)
    likeliest = [(labels[column], float(chances[column])) for column in np.argsort(-chances)[:12]]
    known = [(verb, chance) for verb, chance in likeliest if verb in verbs.kin]
    verb, sure = known[0] if known and likeliest[0][1] < FOREIGN_VERB else likeliest[0]
    sure += sum(chance for other, chance in known if other != verb and verbs.kin[other] == verbs.kin.get(verb))
    rival = next((other for other, _ in known if verbs.kin[other] != verbs.kin.get(verb)), "")
    moods = scores.mood[start:end].mean(axis=0)
    spans, least = _spans(scores.role[start:end], start, verbs.roles.get(verb, frozenset(ROLES)))
    meant = 1 - float(np.min(scores.edge[start:end, OUTSIDE]))
    confidence = sure * meant * float(moods.max()) * least**0.5
    return Marked(verb, MOODS[int(moods.argmax())], start, end, spans, confidence, rival)


def _spans(scores: Chances, first: int, declared: frozenset[str]) -> tuple[tuple[Span, ...], float]:
    """With the chance of the least certain of them."""
    weights = [1.0, *(SECRET if role == "secret" else 1.0 if role in declared else UNDECLARED for role in ROLES)]
    chances = np.concatenate([scores[:, :1], scores[:, 1::2] + scores[:, 2::2]], axis=1) * np.array(weights)
    chances /= chances.sum(axis=1, keepdims=True)
    spans: list[Span] = []
    least = 1.0
    for place, column in enumerate(chances.argmax(axis=1).tolist()):
        sure = float(chances[place, column])
        if not column:
            least = min(least, sure)
            continue
        role, here = ROLES[column - 1], first + place
        goes_on = scores[place, 2 * column] >= scores[place, 2 * column - 1]
        if spans and spans[-1].role == role and spans[-1].end == here and goes_on:
            spans[-1] = Span(role, spans[-1].start, here + 1, max(sure, spans[-1].confidence))
        else:
            spans.append(Span(role, here, here + 1, sure))
    return tuple(spans), min([least, *(span.confidence for span in spans)])
