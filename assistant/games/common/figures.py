"""Reads a sheet's figures from talk: "dexterity 14 and 12 hit points", "her wear to 3"."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.old import Mention, Said, Scene

FIELD, TRAIT = "sheet_field", "sheet_trait"  # the pipeline marks a game's `fields` with these, valued by dotted path
_GLUE = {"of", "is", "are", "to", "at", ":", "=", "'s", "now", "score", "a", "an", "be", "should", "by", "back"}
_GLUE |= {"plus", "minus", "for", "the", "up", "down", "goes", "go", "becomes", "drops", "level", "actually", "only"}
_LEADING_GLUE = {"points", "point", "of", "in", "to", "more", "from", "off", "his", "her", "its", "their", "'s", "as"}


def label(path: str) -> str:
    name = path.rpartition(".")[2].replace("_", " ")
    return name.upper() if len(name) == 2 else name


def fields_in(said: Said) -> list[Mention]:
    """One for each stretch of words, the longest."""
    found: list[Mention] = []
    for mention in said.find(FIELD):
        if not found or mention.start >= found[-1].end:
            found.append(mention)
    return found


def read_figures(said: Said, scene: Scene[Any, Any]) -> dict[str, Any] | None:
    """By dotted path."""
    fields = [mention for mention in fields_in(said) if not _is_spoken_for(said, mention)]
    values = [
        m for m in said.unused("number", "dice") if not any(field.holds(m) and not field.literal for field in fields)
    ]
    items = sorted([*fields, *values], key=lambda mention: mention.start)
    figures: dict[str, Any] = {}
    place = 0
    while place + 1 < len(items):
        first, second = items[place : place + 2]
        field, value = (first, second) if first.kind == FIELD else (second, first)
        if field.kind == FIELD != value.kind and _joined(
            said, first, second, _GLUE if first is field else _LEADING_GLUE
        ):
            said.use(field, value)
            negative = value.kind == "number" and said.before(value) == ["minus"]
            figures[field.value] = -value.value if negative else value.value
            place += 1
        place += 1
    for trait in said.find(TRAIT):
        path, value = trait.value
        if not _is_spoken_for(said, trait):
            figures.setdefault(path, value)
            said.use(trait)
    return figures or None


def _is_spoken_for(said: Said, mention: Mention) -> bool:
    return any(used.start <= mention.start < used.end and used.kind == "new_name" for used in said.used)


def _joined(said: Said, first: Mention, second: Mention, glue: set[str]) -> bool:
    people = {place for m in said.find("person") for place in range(m.start, m.end)}
    return all(said.low(place) in glue or place in people for place in range(first.end, second.start))
