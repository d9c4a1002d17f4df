"""YAML and JSON, read within limits.

YAML's scalars are all left as text, since only the sheet knows whether "No" is a name and whether 010 is ten.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import yaml

from assistant.campaign.sheet_files.problems import Problem, shown

MAX_DEPTH = 30
MAX_VALUES = 500_000  # with each alias counted as what it stands for

_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep, which is the limit."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Blank:
    """A value that was not filled in, so the default stands."""


def from_json(text: str) -> list[Any]:
    """The documents in the text: one, or one to a line."""
    decoder = json.JSONDecoder(object_pairs_hook=_once_each)
    documents, place = [], 0
    try:
        while (place := json.decoder.WHITESPACE.match(text, place).end()) < len(text):  # type: ignore[attr-defined]
            document, place = decoder.raw_decode(text, place)
            documents.append(document)
    except json.JSONDecodeError as error:
        raise Problem(f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise Problem(_TOO_DEEP) from None
    except ValueError:
        raise Problem("it holds a number that is too long to read.") from None
    level = documents
    for _ in range(MAX_DEPTH):
        nests = [
            value.values() if isinstance(value, dict) else value for value in level if isinstance(value, dict | list)
        ]
        level = [value for nest in nests for value in nest]
    if any(isinstance(value, dict | list) for value in level):
        raise Problem(_TOO_DEEP)
    return documents


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            owner = dict(pairs).get("name")
            raise Problem(f"{shown(key)} is given twice{f' for {shown(owner)}' if owner else ''}.")
        mapping[key] = value
    return mapping


def from_yaml(text: str) -> list[Any]:
    """The documents in the text."""
    try:
        return _Builder(yaml.parse(text.replace("\xa0", " "), _LOADER)).documents()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # the parser's own guard
            raise Problem(_TOO_DEEP) from None
        line = error.problem_mark.line if error.problem_mark else 0
        tabbed = "\t" in "".join(text.split("\n")[line : line + 1])
        hint = "indent with spaces, not tabs" if tabbed else error.problem
        raise Problem(f"line {line + 1} is not valid YAML ({hint}).") from None
    except (yaml.YAMLError, UnicodeError):
        raise Problem("it holds a control character, which YAML does not allow.") from None


class _Builder:
    """Works from the parser's events, so that it can stop at a limit before the cost is paid."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with its size
        self._size = 0

    def documents(self) -> list[Any]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [self._value(next(self._events), 0) for _ in starts]

    def _value(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Problem(f"line {line} refers to {shown(event.anchor)}, which is not defined.")
            value, size = self._anchors[event.anchor]
            self._grow(size)
            return value
        size_before = self._size
        self._grow(1)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else {"": Blank, "~": None, "null": None}.get(event.value, event.value)
        elif depth >= MAX_DEPTH:
            raise Problem(_TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(inner, depth + 1) for inner in self._inside()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: Any = []
        for event in self._inside():
            key, line = self._value(event, depth), event.start_mark.line + 1
            if not isinstance(key, str):
                raise Problem(f"line {line} has no field's name before its colon.")
            if key in own:
                raise Problem(f"line {line} gives {shown(key)} a second time.")
            own[key] = self._value(next(self._events), depth)
            if key == "<<" and not event.style:
                merged = own.pop(key)
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise Problem("'<<' can only bring in a set of fields.")
            own = base | own
        return own

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > MAX_VALUES:
            raise Problem(f"with its aliases spelt out it holds over {MAX_VALUES:,} values, which is the limit.")
