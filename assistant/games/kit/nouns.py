"""The singular and the plural of a name, and which of several names a few words mean."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

_IRREGULAR = {
    **{"wolves": "wolf", "elves": "elf", "dwarves": "dwarf", "thieves": "thief", "knives": "knife", "loaves": "loaf"},
    **{"staves": "staff", "scarves": "scarf", "mice": "mouse", "geese": "goose", "teeth": "tooth", "oxen": "ox"},
    **{"axes": "axe", "children": "child", "heroes": "hero", "pennies": "penny"},
}
_ENDINGS = [
    (r"(?<!\bo)men$", "man"),
    (r"(zomb|pix|brown|kelp|gen|cook|\bp)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(ss|ch|sh|x)es$", r"\1"),
    (r"(?<![sui])(?<!cyclop)s$", ""),
]
_NEAR = 82  # out of 100: two letters swapped in a word of six


def _at_head(name: str) -> tuple[str, str]:
    """Cut after the noun that takes the plural: "potion" and " of healing"."""
    head, of, rest = name.partition(" of ")
    return head, of + rest


def singular(name: str) -> str:
    head, rest = _at_head(name)
    for many, one in _IRREGULAR.items():
        if head.lower().endswith(many):
            return head[: 1 - len(many)] + one[1:] + rest
    for ending, replacement in _ENDINGS:
        if re.search(ending, head, re.IGNORECASE):
            return re.sub(ending, replacement, head, flags=re.IGNORECASE) + rest
    return name


def plural(name: str) -> str:
    head, rest = _at_head(name)
    if singular(head) != head:
        return name
    for many, one in _IRREGULAR.items():
        if head.lower().endswith(one) and (one != "ox" or head.lower() == one):
            return head[: 1 - len(one)] + many[1:] + rest
    if re.search(r"(?<!hu)(?<!sha)(?<!talis)man$", head, re.IGNORECASE):
        return f"{head[:-2]}en{rest}"
    if re.search(r"[^aeiou]y$", head):
        return f"{head[:-1]}ies{rest}"
    return head + ("es" if head.endswith(("s", "x", "ch", "sh")) else "s") + rest


def head_of(name: str) -> str:
    """What it is: a "healing potion" and "potions of healing" are each a "potion"."""
    return singular(_at_head(name.lower())[0]).rpartition(" ")[2]


def _words(name: str) -> list[str]:
    return [singular(word) for word in re.findall(r"[^\W_]+", name.lower().replace("armour", "armor")) if word != "of"]


def is_same(one: str, other: str) -> bool:
    return "".join(_words(one)) == "".join(_words(other)) or sorted(_words(one)) == sorted(_words(other))


def fitting(said: str, names: Iterable[str], *, loosely: bool = True) -> list[str]:
    """Those that it fits best: the same name, its end ("bow"), some of its words, more than them, or a slip."""
    words, joined = _words(said), "".join(_words(said))

    def rank(name: str) -> int:
        its = _words(name)
        fits = [is_same(said, name), "".join(its).endswith(joined) and len(joined) > 2, set(words) <= set(its)]
        if loosely:
            fits += [its == words[-len(its) :], fuzz.ratio(joined, "".join(its)) >= _NEAR]
        return fits.index(True) + 1 if words and its and any(fits) else 0

    ranks = {name: found for name in names if (found := rank(name))}
    return [name for name, found in ranks.items() if found == min(ranks.values())]
