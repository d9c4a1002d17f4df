"""What hearing needs from the table that it serves."""

from collections.abc import Iterable
from typing import Protocol

from assistant.reply import Reply


class Host(Protocol):
    def say(self, text: str, *, overheard: bool, speaker: str | None, role: str, doubtful: bool) -> Reply:
        """One turn. With `doubtful`, it asks before any sheet changes."""

    def gauge(self, text: str, speaker: str | None, role: str) -> float:
        """From 0 to 1, how surely and completely the text reads as a request or an answer. Changes nothing."""

    def names(self) -> Iterable[str]: ...

    def words(self) -> Iterable[str]: ...

    def sample_sentences(self) -> Iterable[str]: ...

    def waiting(self, speaker: str | None, role: str) -> bool:
        """Whether a question to this speaker is open."""
