"""The one way that YAML is read: PyYAML's C loader, which keeps start-up short."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

YAMLError = yaml.YAMLError


class Blank:
    """A value that was not filled in, so the default stands."""


class _Loader(yaml.CSafeLoader):
    """Reads yes, no, on and off as the words that they are."""


class _AsWritten(_Loader):
    """Leaves every scalar as text, and lets no key be given twice."""


def read_yaml(path: Path) -> Any:
    """For a game's data files."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=_Loader)


def as_written(text: str) -> list[Any]:
    """The documents in a user's file. Only the sheet knows whether "No" is a name, and whether 010 is ten."""
    return list(yaml.load_all(text, Loader=_AsWritten))


def events(text: str) -> Any:
    """For measuring a file before anything is built from it."""
    return yaml.parse(text, Loader=_Loader)


def _bool(_: _Loader, node: yaml.ScalarNode) -> bool | str:
    return {"true": True, "false": False}.get(node.value, str(node.value))


def _untyped(loader: _AsWritten, node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.style else {"": Blank, "~": None, "null": None}.get(node.value, node.value)
    if isinstance(node, yaml.SequenceNode):
        return loader.construct_sequence(node, deep=True)
    assert isinstance(node, yaml.MappingNode)
    seen = set()
    for key, _ in node.value:
        if not isinstance(name := loader.construct_object(key, deep=True), str):
            raise yaml.MarkedYAMLError(problem="there is no name before its colon", problem_mark=key.start_mark)
        if name in seen:
            raise yaml.MarkedYAMLError(problem=f"it gives {name[:40]!r} a second time", problem_mark=key.start_mark)
        seen.add(name)
    return loader.construct_mapping(node, deep=True)


_Loader.add_constructor("tag:yaml.org,2002:bool", _bool)
_AsWritten.yaml_constructors = {None: _untyped}  # for every tag
