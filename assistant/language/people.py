"""The value of a slot that names people: "Pip", "she", "goblins 2 and 3", "two of them", "the wizard"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from assistant.language.marks import Span
from assistant.language.matches import Match, Sentence, longest
from assistant.language.stems import singular


class Reference(NamedTuple):
    how: str  # as in frames.Slot
    names: tuple[str, ...] = ()
    pick: str | int | None = None
    number: int | None = None


def references(sentence: Sentence, span: Span, roles: Sequence[str]) -> list[Reference]:
    """A name may run past the span, over words that have no other role."""
    near = [
        m
        for m in sentence.matches
        if m.start < span.end and span.start < m.end and all(role in ("", span.role) for role in roles[m.start : m.end])
    ]
    named = longest(m for m in near if m.names)
    beside = [m for m in near if span.start <= m.start and not any(n.start <= m.start < n.end for n in named)]
    pronouns = [m for m in beside if m.kind == "person"]
    pronoun = next((m for m in pronouns if m.value in ("party", "foes")), None)  # "each of the heroes"
    pronoun = pronoun or next(iter(pronouns), None)
    beside = [m for m in beside if not (pronoun and pronoun.end - pronoun.start > 1 and pronoun.holds(m))]
    pick = next((m.value for m in longest(m for m in beside if m.kind == "pick")), None)
    numbers = [m for m in beside if m.kind == "number"]
    count = next((int(m.value) for m in numbers if not named or m.start < named[0].start), None)
    if named:
        named = _narrowed(named)
        if tags := [m for m in numbers if m.start >= named[0].end]:
            return [*_numbered(sentence, named[0], tags), *(Reference(m.value, m.names) for m in named[1:])]
        return [Reference(m.value, m.names, pick, count) for m in named]
    voided = (m for m in sentence.matches if m.names and m.end <= span.start and roles[m.start] == "void")
    tagged = [m for m in longest(voided) if sentence.words[m.end - 1].kind == "number"]
    if tagged and len(numbers) == 1 == span.end - span.start:  # "goblin 1, no, 2"
        return _numbered(sentence, tagged[-1], numbers)[1:]
    lows = [singular(word.low) for word in sentence.words[span.start : span.end]]
    if called := next((sentence.names.callings[low] for low in reversed(lows) if low in sentence.names.callings), None):
        several = lows[-1] != sentence.words[span.end - 1].low
        return [Reference("each" if several else "name" if len(called) == 1 else "either", tuple(called), pick, count)]
    if pronoun and (pronoun.value not in ("they", "it") or not (pick or count)):
        owns = pronoun.end < span.end and sentence.words[span.end - 1].low.isalpha() and pronoun.start == span.start
        if not (owns and sentence.words[pronoun.start].low in ("his", "her", "its", "their", "your", "my")):
            return [Reference(pronoun.value, (), pick, count)]
    placed = {
        place for m in beside if m.kind in ("pick", "number", "person", "someone") for place in range(m.start, m.end)
    }
    nouns = [place for place in range(span.start, span.end) if place not in placed]
    if nouns and (short := _abbreviated(sentence, sentence.written(nouns[0], span.end))):
        return [short._replace(pick=pick, number=count) if short.how != "name" else short]
    if len(nouns) == 1 == span.end - span.start and (name := _short_for(sentence, span.start)):
        return [Reference("name", (name,))]
    return [Reference("stranger") if nouns or not (pick or count) else Reference("some", (), pick, count)]


def _abbreviated(sentence: Sentence, said: str) -> Reference | None:
    """As in "g2" and "the hobs". Only for numbered creatures of one sort."""
    found = re.fullmatch(r"([a-z]+) ?(\d*)", said.lower())
    stem = found and (found[1] if found[2] else singular(found[1]))
    if not (found and stem and (found[2] or len(stem) > 2)):
        return None
    tagged = {name: name.lower().split() for name in sentence.names.sides if name.rpartition(" ")[2].isdigit()}
    names = [name for name, (*sort, _) in tagged.items() if stem == "".join(word[0] for word in sort)]
    names = names or [name for name, words in tagged.items() if words[-2:-1] and words[-2].startswith(stem)]
    if len({tuple(tagged[name][:-1]) for name in names}) != 1:
        return None
    if not found[2]:
        return Reference("either" if stem == found[1] else "each", tuple(names))
    return next((Reference("name", (name,)) for name in names if tagged[name][-1] == found[2]), None)


def _short_for(sentence: Sentence, place: int) -> str | None:
    """As "Meg" is Megan, if it starts no other name. After "the" or "a" it is a noun."""
    low = sentence.words[place].low
    if len(low) < 3 or any(m.kind == "determiner" and m.end == place for m in sentence.matches):
        return None
    names = [name for name in sentence.names.sides if name.lower().startswith(low)]
    return names[0] if len(names) == 1 else None


def _narrowed(named: list[Match]) -> list[Match]:
    """Words side by side describe one character: "the big cave troll", "Grukk the ogre"."""
    kept = [named[0]]
    for match in named[1:]:
        shared = tuple(name for name in match.names if name in kept[-1].names)
        if shared and match.start <= kept[-1].end + 1:
            kept[-1] = match._replace(value="name" if len(shared) == 1 else match.value, names=shared)
        else:
            kept.append(match)
    return kept


def _numbered(sentence: Sentence, named: Match, tags: list[Match]) -> list[Reference]:
    """As in "goblins 2 and 3" and "orc 1 to 4"."""
    bases = {name.rpartition(" ")[0] or name for name in named.names}
    last = sentence.words[named.end - 1]
    numbers = [int(last.value)] if last.kind == "number" else []
    for tag in tags:
        through = numbers and any(m.kind == "through" and m.end == tag.start for m in sentence.matches)
        numbers += range(numbers[-1] + 1, min(tag.value, numbers[-1] + 100) + 1) if through else [tag.value]
    found = []
    for number in numbers:
        names = tuple(name for base in sorted(bases) if (name := f"{base} {number}") in sentence.names.sides)
        names = names or tuple(base for base in bases if number == 1 and base in sentence.names.sides)
        found.append(Reference("stranger" if not names else "name" if len(names) == 1 else "either", names))
    return found
