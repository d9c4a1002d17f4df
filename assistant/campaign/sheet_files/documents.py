"""YAML and JSON, read within limits."""

from __future__ import annotations

import json
from typing import Any

import yaml

from assistant import yamlfile
from assistant.campaign.sheet_files.problems import Problem, shown

MAX_DEPTH = 30
MAX_VALUES = 500_000  # with each alias counted as what it stands for

_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep, which is the limit."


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
    text = text.replace("\xa0", " ")
    try:
        _measure(text)
        return yamlfile.as_written(text)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # the parser's own guard
            raise Problem(_TOO_DEEP) from None
        line = error.problem_mark.line if error.problem_mark else 0
        tabbed = "\t" in "".join(text.split("\n")[line : line + 1])
        hint = "indent with spaces, not tabs" if tabbed else error.problem
        raise Problem(f"line {line + 1} is not valid YAML ({hint}).") from None
    except (yaml.YAMLError, UnicodeError):
        raise Problem("it holds a control character, which YAML does not allow.") from None


def _measure(text: str) -> None:
    """Stops at a limit before the cost is paid."""
    size = 0
    sizes: dict[str | None, int] = {}  # of each anchor's value
    opened: list[tuple[str | None, int]] = []
    for event in yamlfile.events(text):
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise Problem(f"line {line} refers to {shown(event.anchor)}, which is not defined.")
            size += sizes[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            size, sizes[event.anchor] = size + 1, 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = size - before
        if len(opened) > MAX_DEPTH:
            raise Problem(_TOO_DEEP)
        if size > MAX_VALUES:
            raise Problem(f"with its aliases spelt out it holds over {MAX_VALUES:,} values, which is the limit.")
