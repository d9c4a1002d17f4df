"""The likeliest ways to cut a turn into requests, and a request into slots, by the reader's scores for each word."""

from __future__ import annotations

from math import log

import numpy as np

from assistant.language.frames import ROLES
from assistant.language.habits import Chances

OUTSIDE = 0  # the first of the edge head's columns, before "begins" and "goes on"
Stretch = tuple[int, int]
Placed = tuple[int, int, int]  # a role's place in ROLES, with its first word and the one after its last
TINY = 1e-9
KEPT, FAR_WORSE = 10, 7  # how many ways are followed, and by how much the worst may trail
UNLIKELY = 0.01
SECRET = 4.0  # in doubt, it is secret
GOING_ON, HEADLESS = 1.5, 0.2  # the worth of a word that goes on with a slot, and of one that should have


def cuttings(edge: Chances, roleless: Chances) -> list[tuple[float, tuple[Stretch, ...]]]:
    """Each with the score of its edges. A request begins before it goes on, and seldom leaves a role outside."""
    ways: list[tuple[float, float, tuple[Stretch, ...]]] = [(0.0, 0.0, ())]
    for place, (outside, begins, goes_on) in enumerate(np.log(edge + TINY).tolist()):
        longer = []
        for guide, score, found in ways:
            longer.append((guide + outside + log(roleless[place] + TINY) / 2, score + outside, found))
            longer.append((guide + begins, score + begins, (*found, (place, place + 1))))
            if found and found[-1][1] == place:
                longer.append((guide + goes_on, score + goes_on, (*found[:-1], (found[-1][0], place + 1))))
        longer.sort(reverse=True)
        ways = [way for way in longer[:KEPT] if way[0] > longer[0][0] - FAR_WORSE]
    return [(score, found) for _, score, found in ways]


class Slottings:
    """For one turn's words. A role has two columns, to begin and to go on, after the one for no role."""

    def __init__(self, role: Chances) -> None:
        weights = np.array([SECRET if each == "secret" else 1.0 for each in ROLES])
        begins, goes_on = role[:, 1::2] * weights, role[:, 2::2] * weights
        self._none: list[float] = role[:, 0].tolist()
        self._options: list[list[tuple[int, float, float]]] = [[] for _ in role]
        for place, column in np.argwhere(begins + goes_on > UNLIKELY).tolist():
            self._options[place].append((column, float(begins[place, column]), float(goes_on[place, column])))

    def of(self, start: int, end: int) -> list[tuple[float, tuple[Placed, ...]]]:
        ways: list[tuple[float, tuple[Placed, ...]]] = [(0.0, ())]
        for place in range(start, end):
            none, options = self._none[place], self._options[place]
            longer = [(score + log(none + TINY), found) for score, found in ways if none > UNLIKELY or not options]
            for score, found in ways if options else ():
                for role, begins, goes_on in options:
                    if found and (found[-1][0], found[-1][2]) == (role, place):
                        joined = (*found[:-1], (role, found[-1][1], place + 1))
                        longer.append((score + log(GOING_ON * goes_on + TINY), joined))
                        goes_on = 0.0
                    longer.append((score + log(begins + HEADLESS * goes_on + TINY), (*found, (role, place, place + 1))))
            longer.sort(reverse=True)
            ways = [way for way in longer[:KEPT] if way[0] > longer[0][0] - FAR_WORSE]
        return ways
