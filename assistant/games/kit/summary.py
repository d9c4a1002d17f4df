"""A group's results in a sentence or two. Only that is spoken; each one's own result stands beneath it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from assistant.games.kit.scene import Scene
from assistant.games.kit.wording import few

FEWEST = 3  # results that are worth summing up


class Summary:
    def __init__(self) -> None:
        self.outcomes: dict[str, str] = {}  # by name, in words that suit one or many: "made it", "missed"
        self.more = ""  # a second sentence: "Thora takes 9 in all."

    def __str__(self) -> str:
        return f"{by_outcome(self.outcomes)} {self.more}".strip()


def by_outcome(outcomes: Mapping[str, str]) -> str:
    """As in "Megan and Ralph made it; Zitto failed."."""
    groups: dict[str, list[str]] = {}
    for name, outcome in outcomes.items():
        groups.setdefault(outcome, []).append(name)
    if len(groups) == 1 and len(outcomes) >= FEWEST:
        return f"All {len(outcomes)} {next(iter(groups))}."
    return "; ".join(f"{few(names)} {outcome}" for outcome, names in groups.items()) + "." * bool(groups)


@contextmanager
def summed_up(scene: Scene[Any, Any]) -> Iterator[Summary]:
    """Around a loop that tells each result. Players hear the summary, so it must hold no figure of a foe's."""
    summary, first = Summary(), len(scene.told)
    yield summary
    if len(summary.outcomes) >= FEWEST:
        for told in scene.told[first:]:
            if told.ruling:
                told.speech = " "
        scene.tell(None, str(summary))
        scene.told.insert(first, scene.told.pop())
