"""The DM's library, as moves see it: records that all of their campaigns of one game share. A player has none."""

from __future__ import annotations

from typing import Any, Literal

from assistant.games.kit.nouns import is_same
from assistant.games.kit.scene import AnyScene

Shelf = Literal["monster", "thing", "lesson", "table"]  # a lesson is a spell, a feat or whatever else is learnt
LIBRARY = "library:"
SHELVES: tuple[Shelf, ...] = ("monster", "thing", "lesson", "table")


def titles(scene: AnyScene, shelf: Shelf) -> list[str]:
    return list(scene.records.peek(LIBRARY + shelf) or {}) if scene.role == "dm" else []


def look_up(scene: AnyScene, shelf: Shelf, name: str) -> Any:
    title = next((title for title in titles(scene, shelf) if is_same(title, name)), None)
    return scene.records.peek(f"{LIBRARY}{shelf}:{title}") if title else None


def shelve(scene: AnyScene, shelf: Shelf, name: str, record: Any) -> None:
    """None takes it off the shelf. The index is a mapping, so that undo in one campaign spares another's entries."""
    same = [title for title in titles(scene, shelf) if is_same(title, name)]
    title = same[0] if same else name.casefold()
    index = [*(each for each in titles(scene, shelf) if each != title), *[title] * (record is not None)]
    scene.records.put(LIBRARY + shelf, dict.fromkeys(sorted(index), True))
    scene.records.put(f"{LIBRARY}{shelf}:{title}", record)
