"""Gives a corpus line a second thought: "Pip takes 4. Sorry, 6." Speech is full of them, and writers seldom are."""

from __future__ import annotations

import random

from assistant.training.words import Word

# A slash is a pause, which a speech recogniser writes as a comma, a full stop or nothing.
_REGRETS = [
    *("no /", "no /", "no /", "sorry /", "sorry /", "i mean", "i mean", "i meant", "no wait /", "no / wait /"),
    *("wait / no /", "wait /", "no / sorry /", "actually /", "actually no /", "no / actually /", "or rather"),
    *("rather /", "make that", "no / make that", "make it", "actually / make it", "scratch that /", "sorry / i mean"),
    *("no / i mean", "uh / no /", "oh / sorry /", "oops /", "hang on /", "hold on / no /", "correction /", "er /"),
]
_PAUSES = (",", ",", ",", ".", ".", "", "-")
_LEADS_IN = {"to", "for", "at", "on", "with", "from", "a", "an", "the", "his", "her", "its", "their"}
_NEAR = 8  # words; a thing said longer ago is not put right without saying more


def amended(words: list[Word], start: int, end: int, wrong: list[Word], chance: random.Random) -> list[Word]:
    """`wrong` is said where the slot from `start` to `end` stood. That follows at once, or when its request ends."""
    slot = words[start]
    first, last = start, end
    while not words[first].opens:
        first -= 1
    while last < len(words) and words[last].request and not words[last].opens:
        last += 1
    lead = start
    while lead > first and words[lead - 1].low in _LEADS_IN and not words[lead - 1].role:
        lead -= 1
    alike = sum(word.begins and _is_like(word, slot) for word in words[first:last])
    is_late = alike == 1 and last - end < _NEAR and chance.random() < 0.5
    regret = [chance.choice(_PAUSES) if each == "/" else each for each in f"/ {chance.choice(_REGRETS)}".split()]
    plain = slot._replace(features=(), opens=False, role="", begins=False)
    after_stops = zip(["", *regret], regret, strict=False)
    said = [
        *words[:start],
        *(
            word._replace(request=slot.request, opens=slot.opens and not place, role="void", begins=not place)
            for place, word in enumerate(wrong)
        ),
        *words[end : last if is_late else end],
        *(plain._replace(low=low, features=("case:title",) * (before == ".")) for before, low in after_stops if low),
    ]
    again = words[lead if chance.random() < 0.6 else start : end]
    return [*said, *(word._replace(opens=False) for word in again), *words[last if is_late else end :]]


def _is_like(word: Word, slot: Word) -> bool:
    """Whether a late correction of the slot might as well be of this word's."""
    sorts = ({"who", "target", "other", "except"}, {"amount", "value", "face", "goal", "bonus"}, {slot.role})
    return any({word.role, slot.role} <= sort for sort in sorts)
