"""Saying what is wrong with a sheet file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from rapidfuzz import fuzz, process


class Problem(Exception):
    """Gathers the fields that it lies under as it rises."""

    def __init__(self, why: str, *path: object) -> None:
        super().__init__(why)
        self.why, self.path = why, [str(step) for step in path]

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.why}" if self.path else self.why


@contextmanager
def under(step: object) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.path.insert(0, str(step))
        raise


def shown(value: object) -> str:
    """Short, quoted, and with nothing in it that a terminal would act on."""
    if isinstance(value, Mapping | list):
        return "a list" if isinstance(value, list) else "a set of fields"
    text = str(value)
    return repr(text if len(text) <= 40 else f"{text[:40]}...")


def suggestion(word: str, known: Mapping[str, str] | Iterable[str]) -> str:
    """`known` may give, for each spelling, the name to suggest."""
    names = dict(known) if isinstance(known, Mapping) else {name: name for name in known}
    best = process.extractOne(word[:60].lower(), list(names), scorer=fuzz.ratio, score_cutoff=70)
    return f" Did you mean {names[best[0]]!r}?" if best else ""
