"""Attacks with no verb that we know: "Giant on Ralph", "Jin bow Bandit 2", "she brings her mace down on the orc"."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.kit import Mention
from assistant.language.guessing import TYPED_ONLY, Guess, Guesser
from assistant.language.moods import HARMLESS
from assistant.language.stems import stem

_AIMED = {"on", "at", "into", "in", "toward", "towards", "through", "across", "against"}
_NO_WEAPONS = {"skill", "condition", "counter"}
SURER = 0.9


def attack_in(whole: Guess, guesser: Guesser) -> Guess | None:
    """Between two on opposite sides, with nothing but "on" or one of the table's weapons to join them."""
    attack, names = guesser.moves.get("attack"), guesser.finder.names
    people = [m for m in whole.firm if m.names]
    if not attack or len(people) != 2 or whole.lows[-1] == "?" or (whole.strong and whole.chance > SURER):
        return None
    if names.sides[people[0].names[0]] == names.sides[people[1].names[0]]:
        return None
    weapons = [
        m for m in whole.firm if m.kind in (names.kinds & attack.kinds) - _NO_WEAPONS and m.start >= people[0].end
    ]
    if not (_is_terse(whole, people, weapons) or (not whole.strong and _is_narrated(whole, people, weapons))):
        return None
    return replace(whole, label=attack.name, chance=TYPED_ONLY, move=attack, verb=people[0])


def _is_terse(whole: Guess, people: list[Mention], weapons: list[Mention]) -> bool:
    covered = {place for m in [*people, *weapons] for place in range(m.start, m.end)}
    rest = {low for place, low in enumerate(whole.lows) if place not in covered} - {"the", ",", ".", "with"}
    return rest <= {"on", "at", "versus"} and bool(weapons or "on" in rest)


def _is_narrated(whole: Guess, people: list[Mention], weapons: list[Mention]) -> bool:
    between = whole.lows[people[0].end : people[1].start]
    verbs = [low for low in between if low.endswith("s") and low not in ("his", "its", "'s")]
    aimed = bool(_AIMED & set(between[-2:]))
    armed = any(weapon.end <= people[1].start for weapon in weapons)
    return aimed and armed and bool(verbs) and not {stem(verb) for verb in verbs} & HARMLESS
