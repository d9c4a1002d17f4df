"""Puts a campaign's characters into sentences that were written for the sample party."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

_FORMS = {
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "it": ("it", "it", "its"),
    "they": ("", "them", "their"),  # "they parries" won't do, so the name stands in
}


class Someone(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def pronoun(self) -> str: ...
    @property
    def side(self) -> str: ...


def named_in(turns: Sequence[str], people: Sequence[Someone]) -> list[Someone]:
    """In the order in which they come up."""
    text = " | ".join(turns)
    places = [(found.start(), who) for who in people if (found := _pattern([who.name]).search(text))]
    return [who for _, who in sorted(places, key=lambda place: place[0])]


def cast(parts: Sequence[Someone], people: Sequence[Someone], lead: str) -> dict[str, Someone]:
    """Who plays each part, by its name: `lead` the first hero, then namesakes, then anyone free on the same side."""
    free = {who.name: who for who in people}
    hero = next((part.name for part in parts if part.side == "party"), None)
    casting = {hero: free.pop(lead)} if hero and lead in free else {}
    casting |= {part.name: free.pop(part.name) for part in parts if part.name in free and part.name not in casting}
    for part in parts:
        if part.name not in casting and (name := next((n for n, who in free.items() if who.side == part.side), None)):
            casting[part.name] = free.pop(name)
    return casting


def recast(turn: str, parts: Sequence[Someone], casting: Mapping[str, Someone]) -> str:
    changed = {name.casefold(): who for name, who in casting.items() if who.name != name}
    if not changed:
        return turn
    here = named_in([turn], parts)
    for part in here:
        alone = sum(other.pronoun == part.pronoun for other in here) == 1
        if alone and part.pronoun in ("he", "she") and (who := changed.get(part.name.casefold())):
            turn = _with_pronouns(turn, part, who)
            break
    return _pattern(list(changed)).sub(lambda found: changed[found[1].casefold()].name, turn)


def _with_pronouns(turn: str, part: Someone, who: Someone) -> str:
    old, (subject, object_, owner) = _FORMS[part.pronoun], _FORMS[who.pronoun]

    def swapped(found: re.Match[str]) -> str:
        if found[0] == old[0]:
            return subject or part.name
        owns = found[0] == old[2] and re.match(r" \w", turn[found.end() :])
        return owner if owns else object_

    return re.sub(rf"\b({'|'.join(old)})\b", swapped, turn)


def _pattern(names: Sequence[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:the )?({'|'.join(map(re.escape, names))})\b", re.IGNORECASE)
