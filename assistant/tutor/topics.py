"""A game's rules, explained topic by topic, as read from its `rules` folder."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from assistant.errors import HenchmanError
from assistant.yamlfile import YAMLError, read_yaml

SHARED = Path(__file__).with_name("henchman.yml")  # how to use Henchman itself, in any game
_LEANS_BACK = re.compile(
    r"(?:It|That|Th(?:is|ey|ese|ose|en)|So|Nor|But|Or|Both|Neither|Otherwise|Below|Above|Any worse|Win|Lose|Succeed"
    r"|A \d+ would)\b"
)


class TopicError(HenchmanError):
    """A rules file cannot be used. The message names the file and the fault."""


@dataclass(frozen=True)
class Fact:
    """Something that can be said alone, in answer to one question."""

    say: str
    asks: tuple[str, ...] = ()
    yes_to: tuple[str, ...] = ()
    no_to: tuple[str, ...] = ()
    after: tuple[str, ...] = ()  # other topics that lead to these questions: "how do I get it back?"

    @property
    def questions(self) -> tuple[str, ...]:
        return (*self.asks, *self.yes_to, *self.no_to)

    @cached_property
    def cues(self) -> tuple[str, ...]:
        """What it says, its questions, and the usual other ways to put those."""
        groups = (group for group in _rewordings() if not set(group).isdisjoint(self.questions))
        return (self.say, *self.questions, *(question for group in groups for question in group))


@cache
def _rewordings() -> list[list[str]]:
    return [group.split(" | ") for group in read_yaml(Path(__file__).with_name("rewordings.yml"))]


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
    simple: str = ""  # a plainer telling, with a small example
    facts: tuple[Fact, ...] = ()
    shared: bool = False  # it is about Henchman, and not the game

    @cached_property
    def passages(self) -> tuple[Fact, ...]:
        """All that it can say in brief: its facts, and the pieces of its answer and its detail."""
        return (*self.facts, *map(Fact, pieces(self.answer) + pieces(self.detail)))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text)


def pieces(text: str) -> list[str]:
    """Its sentences, each joined by any that would make no sense without it."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and _LEANS_BACK.match(sentence):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


@cache
def load_topics(folder: Path) -> dict[str, Topic]:
    """Every topic in the folder's YAML files, then the shared ones, by id. Callers must not change the result."""
    topics: dict[str, Topic] = {}
    for path in sorted(folder.glob("*.yml")):
        for topic in _read_file(path):
            if topic.id in topics:
                raise TopicError(f"{path}: the topic {topic.id} is also in another file")
            topics[topic.id] = topic
    if not topics:
        raise TopicError(f"{folder} holds no rule topics")
    topics |= {topic.id: replace(topic, shared=True) for topic in _read_file(SHARED) if topic.id not in topics}
    for topic in topics.values():
        for other in (*topic.related, *(other for fact in topic.facts for other in fact.after)):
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
        simple=text("simple") if "simple" in fields else "",
        facts=_read_facts(fields.get("facts", []), where),
    )


def _read_facts(entries: Any, where: str) -> tuple[Fact, ...]:
    if not isinstance(entries, list):
        raise TopicError(f"{where} needs a list as its facts")
    facts = []
    for entry in entries:
        if not (isinstance(entry, dict) and entry.get("say") and all(isinstance(v, str) for v in entry.values())):
            raise TopicError(f"{where} has a fact that is not text, or has nothing to say")
        if unknown := entry.keys() - Fact.__annotations__.keys():
            raise TopicError(f"{where} has a fact with {unknown.pop()}, which is not a field of one")
        lists = {key: tuple(value.strip().split(" | ")) for key, value in entry.items() if key != "say"}
        facts.append(Fact(entry["say"].strip(), **lists))
    return tuple(facts)
