"""For plug-ins that read words for themselves, as those written for Henchman 0.1 may. No built-in game uses it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from assistant.games.kit.compat.said import Mention, Said
from assistant.games.kit.fields import Part, Spec, actors, declared

__all__ = ["Mention", "Said", "reads", "victims"]


def reads(
    read: Callable[[Said, Any], Any],
    *kinds: str,
    question: str = "",
    expects: str = "text",
    default: Any = None,
    role: Part | None = None,
    last: bool = False,
) -> Any:
    """A field with a reader of the game's own: `read(said, scene)` marks what it uses, and gives None for nothing."""
    return declared(Spec("words", kinds, (), question, expects, role, last=last, read=read), default)


def victims(question: str = "Who is that for?", *, done_to: Iterable[str] = (), either: Iterable[str] = ()) -> Any:
    """As `actors`: the reader finds who it happens to, whichever side of the verb they are on."""
    return declared(replace(actors(question).extra["spec"], done_to=(*done_to, *either)), [])
