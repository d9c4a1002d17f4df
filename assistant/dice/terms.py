"""Dice of one size with their operators, as Avrae, Roll20 and Foundry spell them: 4d6dl1, 3d6!, 6d6>=5."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.errors import Refusal

MAX_DICE = 500
MAX_SIDES = 1000
Draw = Callable[[int], int]
"""Gives one more face of a die with that many sides."""

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_OPERATOR = re.compile(r"(?P<name>!!?p?|[a-z]*)(?P<comparison>[<>]=?|==?|)(?P<number>\d*)")
_CUTS = {"k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "pl": "dl", "dh": "dh", "ph": "dh"}


@dataclass(frozen=True)
class Term:
    """Operators act in the order of these fields, however they were written."""

    count: int
    sides: int
    worth: tuple[int, ...]  # what each face adds to the total
    rerolled: frozenset[int] = frozenset()
    once: bool = False  # a rerolled die keeps its second face
    explodes: frozenset[int] = frozenset()
    cuts: tuple[tuple[str, int], ...] = ()  # kh, kl, dh or dl, and how many dice
    successes: frozenset[int] = frozenset()

    @property
    def open_ended(self) -> bool:
        return bool(self.rerolled or self.explodes)

    def kept(self, count: int) -> range:
        """The ranks that count among so many dice, where 0 is the highest."""
        ranks = range(count)
        for cut, n in self.cuts:
            rest = max(0, len(ranks) - n)
            ranks = {"kh": ranks[:n], "kl": ranks[rest:], "dh": ranks[n:], "dl": ranks[:rest]}[cut]
        return ranks

    def settled(self, faces: Sequence[int], draw: Draw) -> list[int]:
        """The faces on the table once all rerolls and explosions are done."""
        waiting, standing = list(faces), []
        for face in waiting:
            while face in self.rerolled:
                face = draw(self.sides)
                if self.once:
                    break
            if face in self.explodes:
                waiting.append(draw(self.sides))
            standing.append(face)
        return standing

    def counted(self, faces: Sequence[int]) -> list[int]:
        ranked = sorted(faces, reverse=True)
        return [ranked[rank] for rank in self.kept(len(faces))]

    def total(self, faces: Sequence[int]) -> int:
        return sum(self.worth[face - 1] for face in self.counted(faces))

    def reach(self) -> tuple[int, int]:
        """The least and the most that it comes to, explosions aside."""
        worths = [worth for face, worth in enumerate(self.worth, 1) if self.once or face not in self.rerolled]
        kept = len(self.kept(self.count))
        return kept * min(worths), kept * max(worths)

    def check_countable(self) -> None:
        if self.cuts and self.explodes:
            raise Refusal("I can't work out the odds for dice that both explode and are kept or dropped.")


def check_dice(count: int, sides: int) -> None:
    if count > MAX_DICE:
        raise Refusal(f"That is too many dice: I roll at most {MAX_DICE} at once. Try fewer.")
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal(
            f"There is no d{sides}: a die has at most {MAX_SIDES:,} sides, and needs some. Try a d6 or a d20."
        )


def unknown(written: str, text: str) -> Refusal:
    return Refusal(
        f"I can't read '{text[:40]}' as dice: I don't know '{written[:20]}' there. Try something like 2d6+1 or 4d6kh3."
    )


def read_term(count: int, size: str, operators: str, text: str) -> Term:
    """`size` is a number, "%" or "f". `text` is the whole expression, for refusals."""
    sides = {"%": 100, "00": 100, "f": 3}.get(size) or int(size)
    check_dice(count, sides)
    if count < 1:
        raise Refusal(f"{text} has no dice to roll. Try something like 2d6.")
    term = Term(count, sides, (-1, 0, 1) if size == "f" else tuple(range(1, sides + 1)))
    found = [match for match in _OPERATOR.finditer(operators) if match[0]]
    for match in sorted(found, key=lambda match: match["name"] in ("f", "cf")):
        if size == "f" and match["name"] not in _CUTS:
            raise unknown(match[0], text)
        term = _operated(term, match, text)
    if "!!" in operators and (term.cuts or term.successes):
        raise unknown("!!", text)  # elsewhere, compounding and exploding come to the same total
    if not term.kept(count):
        raise Refusal(f"{text} keeps none of its dice. Drop fewer, or roll more.")
    lasting = set(range(1, sides + 1)) - term.explodes - (frozenset() if term.once else term.rerolled)
    if not lasting:
        raise Refusal(f"{text} would never stop rolling: every face is rolled again.")
    return term


def _operated(term: Term, match: re.Match[str], text: str) -> Term:
    name, comparison, digits = match.groups()
    if comparison and not digits:
        raise unknown(match[0], text)
    if name in _CUTS and not comparison:
        return replace(term, cuts=(*term.cuts, (_CUTS[name], int(digits or 1))))
    if name in ("mi", "min", "ma", "max") and digits and not comparison and not term.successes:
        bound = max if name.startswith("mi") else min
        return replace(term, worth=tuple(bound(worth, int(digits)) for worth in term.worth))

    def faces(usual: int) -> frozenset[int]:
        test, number = _COMPARISONS[comparison.replace("==", "=") or "="], int(digits or usual)
        if not (chosen := frozenset(face for face in range(1, term.sides + 1) if test(face, number))):
            raise Refusal(f"In {text}, '{match[0]}' is about each die, and no face of a d{term.sides} fits it.")
        return chosen

    def worths(worth: Callable[[int, int], int]) -> tuple[int, ...]:
        return tuple(worth(face, was) for face, was in enumerate(term.worth, 1))

    if name in ("!", "!!", "e", "x"):
        return replace(term, explodes=term.explodes | faces(term.sides))
    if name in ("r", "rr", "ro") and (not term.rerolled or term.once == (name == "ro")):
        return replace(term, rerolled=term.rerolled | faces(1), once=name == "ro")
    if name == "cs" or (not name and comparison):
        good = term.successes | faces(term.sides)
        return replace(term, successes=good, worth=worths(lambda face, _: int(face in good)))
    if name in ("f", "cf") and term.successes:
        bad = faces(1)
        return replace(term, worth=worths(lambda face, was: was - (face in bad)))
    if name in ("k", "p", "d") and digits:
        named = faces(0)
        return replace(term, worth=worths(lambda face, was: was * ((face in named) == (name == "k"))))
    raise unknown(match[0], text)
