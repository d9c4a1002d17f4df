"""What English says about a new character's name."""

from __future__ import annotations

import re

_MONSTERS = """
    goblin hobgoblin orc kobold gnoll troll ogre giant dragon wyvern worm skeleton zombie ghoul ghost wight wraith
    vampire lich demon devil imp wolf warg bear rat bat spider snake boar bandit brigand thug cultist pirate assassin
    harpy minotaur golem slime ooze beast monster bugbear lizardman hag manticore hydra
"""
_IRREGULAR = {
    "wolves": "wolf",
    "elves": "elf",
    "dwarves": "dwarf",
    "thieves": "thief",
    "mice": "mouse",
    "geese": "goose",
}
_ENDINGS = [
    (r"men$", "man"),
    (r"(zomb|pix|brown|kelp|gen)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(ss|ch|sh|x)es$", r"\1"),
    (r"(?<![su])s$", ""),
]


def singular(noun: str) -> str:
    for plural, one in _IRREGULAR.items():
        if noun.lower().endswith(plural):
            return noun[: 1 - len(plural)] + one[1:]
    for ending, replacement in _ENDINGS:
        if re.search(ending, noun):
            return re.sub(ending, replacement, noun)
    return noun


def is_monster(noun: str) -> bool:
    """Those who start among the foes, unless the DM says otherwise."""
    return any(word in _MONSTERS.split() for word in noun.lower().split()[:2])
