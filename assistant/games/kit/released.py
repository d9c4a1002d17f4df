"""Validators that bring a request up to date, from the shape in which an earlier release journalled it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pydantic


def released(*retired: str, **changed: Callable[[Any], dict[str, Any]]) -> Any:
    """A validator that drops the `retired` fields, and turns each `changed` one into those that took its place."""

    def upgrade(_: Any, values: dict[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in values.items() if name not in (*retired, *changed)}
        for name in changed.keys() & values.keys():
            kept |= changed[name](values[name])
        return kept

    upgrade.__name__ = "_".join(["upgrade", *retired, *changed])  # pydantic inherits only one validator of each name
    return pydantic.root_validator(pre=True, allow_reuse=True)(upgrade)


def one_or_more(field: str) -> Any:
    """A validator for a list that was once a single word."""
    return released(**{field: lambda held: {field: [held] if isinstance(held, str) else held}})
