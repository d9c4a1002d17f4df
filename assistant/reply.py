"""What a turn gives back."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Status = Literal["done", "asked", "refused", "ignored"]


@dataclass(frozen=True)
class Reply:
    """One turn's answer. docs/python-api.md describes each attribute."""

    status: Status
    heard: str
    text: str = ""
    speech: str = ""
    rulings: list[dict[str, Any]] = field(default_factory=list)
    changes: list[dict[str, Any]] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    parts: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
