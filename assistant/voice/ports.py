"""What hearing needs from the table that it serves."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from assistant.reply import Reply


class Sense(Protocol):
    @property
    def score(self) -> float:
        """From 0 to 1. It is 1 if the words surely make a request or an answer, and none of them is spare."""

    @property
    def meaning(self) -> object:
        """Equal for words that would act alike."""

    @property
    def spare(self) -> frozenset[str]:
        """The words that gave nothing, in lower case."""


class Question(Protocol):
    text: str
    expects: str
    choices: list[str]


class Host(Protocol):
    def say(
        self, text: str, *, overheard: bool, speaker: str | None, role: str, doubtful: bool, either: Mapping[str, str]
    ) -> Reply:
        """One turn. With `doubtful`, it asks before any sheet changes: about one word, if `either` has its readings."""

    def sense(self, text: str, speaker: str | None, role: str) -> Sense:
        """Changes nothing."""

    def names(self) -> Iterable[str]: ...

    def words(self) -> Iterable[str]: ...

    def sample_sentences(self) -> Iterable[str]: ...

    def question(self, speaker: str | None, role: str) -> Question | None:
        """The one that this speaker has yet to answer."""
