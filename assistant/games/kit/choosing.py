"""Which of a character's things was meant."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from assistant.games.kit.scene import Scene


def choose(scene: Scene[Any, Any], said_name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant: exactly, or by its last word ("bow"). Asks if several fit; else None."""
    wanted = said_name.lower().replace(" ", "")
    fitting = [
        name for name in names if name.lower().replace(" ", "").endswith(wanted) or wanted in name.lower().split()
    ]
    exact = [name for name in fitting if name.lower().replace(" ", "") == wanted]
    return scene.pick(said_name, "Which one", {name: name for name in exact or fitting}) if fitting else None
