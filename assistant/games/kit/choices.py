"""A roller's choice of how to roll, for "should he try harder?"."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.games.kit.move import Request
from assistant.games.kit.scene import Past


@dataclass(frozen=True)
class Choice:
    label: str  # "trying harder"
    changes: Mapping[str, Any] | None  # to the request's fields; None for making no roll, and so failing
    cost: str = ""  # "1 wear"


@dataclass(frozen=True)
class Choices:
    """Each choice is put to the move's own odds. One that they refuse is left out, with their reason."""

    called_by: Sequence[str]  # the vocabulary kinds that name a choice
    # From the scene, the request and, if it was the latest thing done, its roll. The plainest choice comes first.
    offered: Callable[[Any, Request, Past[Any] | None], list[Choice]]
    disaster: str  # the label of the bar for the worst outcome
    when_worse: str = ""  # why anyone would pay for a lower chance, said when a choice comes out so
