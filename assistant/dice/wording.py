"""What a roll's faces came to, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from assistant.dice.notation import Notation, Outcome

MAX_SHOWN = 40  # faces
_FATE = {1: "minus", 2: "blank", 3: "plus"}


def working(notation: Notation, outcome: Outcome) -> str:
    """As in "4d6dl1+2 shows 3, 5, 4 and 6, dropping 3, plus 2."."""
    shown: list[object] = []
    dropped: list[int] = []
    notes = []
    for term, faces in zip(notation.terms, outcome.standing, strict=True):
        shown += [_FATE[face] for face in faces] if term.worth == (-1, 0, 1) and not term.successes else faces
        dropped += (Counter(faces) - Counter(term.counted(faces))).elements()
        if len(good := sorted(term.successes)) > 3 and good[-1] - good[0] == len(good) - 1:
            notes.append(f"counting {good[0]} to {good[-1]}")
        elif good:
            notes.append(f"counting {_listed(f'{face}s' for face in good)}")
    if len(outcome.dice) > MAX_SHOWN:
        shown, dropped = [f"{len(outcome.dice)} faces"], []
    elif rerolls := len(outcome.dice) - len(shown):
        notes.insert(0, f"after {rerolls} reroll{'s' * (rerolls > 1)}")
    notes += [f"dropping {_listed(dropped)}"] if dropped else []
    notes += [f"{'plus' if notation.bonus > 0 else 'minus'} {abs(notation.bonus)}"] if notation.bonus else []
    return ", ".join([f"{notation} shows {_listed(shown) or 'no dice'}", *notes]) + "."


def _listed(things: Iterable[object]) -> str:
    words = [str(thing) for thing in things]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
