"""A game's rules, explained topic by topic, as read from its `rules` folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from assistant.errors import HenchmanError
from assistant.yamlfile import YAMLError, read_yaml


class TopicError(HenchmanError):
    """A rules file cannot be used. The message names the file and the fault."""


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    names: tuple[str, ...]  # what the rule and its parts are called
    asks: tuple[str, ...]  # ways that a beginner asks for it
    answer: str
    detail: str
    try_saying: tuple[str, ...]  # one or more turns that show the rule at work
    related: tuple[str, ...]  # topic ids


@cache
def load_topics(folder: Path) -> dict[str, Topic]:
    """Every topic in the folder's YAML files, by id. Callers share the result, so must not change it."""
    topics: dict[str, Topic] = {}
    for path in sorted(folder.glob("*.yml")):
        for topic in _read_file(path):
            if topic.id in topics:
                raise TopicError(f"{path}: the topic {topic.id} is also in another file")
            topics[topic.id] = topic
    if not topics:
        raise TopicError(f"{folder} holds no rule topics")
    for topic in topics.values():
        for other in topic.related:
            if other not in topics:
                raise TopicError(f"{folder}: {topic.id} is related to {other}, which is not a topic")
    return topics


def _read_file(path: Path) -> list[Topic]:
    try:
        entries = read_yaml(path) or {}
    except YAMLError as error:
        raise TopicError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(entries, dict):
        raise TopicError(f"{path} must map each topic's id to its fields")
    return [_read_topic(str(key), fields, where=f"{path}: {key}") for key, fields in entries.items()]


def _read_topic(topic_id: str, fields: Any, where: str) -> Topic:
    if not isinstance(fields, dict):
        raise TopicError(f"{where} must be a mapping of fields")

    def text(key: str) -> str:
        value = fields.get(key)
        if not isinstance(value, str) or not value.strip():
            raise TopicError(f"{where} needs some text as its {key}")
        return value.strip()

    def texts(key: str) -> tuple[str, ...]:
        values = fields.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str | int) for value in values):
            raise TopicError(f"{where} needs a list of text as its {key}")
        return tuple(str(value) for value in values)

    return Topic(
        id=topic_id,
        title=text("title"),
        names=texts("names"),
        asks=texts("asks"),
        answer=text("answer"),
        detail=text("detail"),
        try_saying=tuple(text("try").split(" | ")),
        related=texts("related"),
    )
