"""A line of the dataset, word by word with its labels."""

from __future__ import annotations

from typing import Any, NamedTuple

Example = dict[str, Any]


class Word(NamedTuple):
    low: str
    features: tuple[str, ...] = ()
    request: tuple[str, str] | None = None  # its verb and mood
    opens: bool = False
    role: str = ""
    begins: bool = False


def words_of(example: Example) -> list[Word]:
    words = [Word(low, tuple(features)) for low, features in zip(example["words"], example["features"], strict=True)]
    for verb, mood, start, end, spans in example["requests"]:
        for place in range(start, end):
            words[place] = words[place]._replace(request=(verb, mood), opens=place == start)
        for role, first, last in spans:
            for place in range(first, last):
                words[place] = words[place]._replace(role=role, begins=place == first)
    return words


def counted(example: Example) -> list[tuple[str, list[str]]]:
    """Each request's verb and roles."""
    return [(verb, [role for role, *_ in spans]) for verb, *_, spans in example["requests"]]
