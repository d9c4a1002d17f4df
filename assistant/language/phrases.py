"""A list of phrases to look for, on spaCy's PhraseMatcher."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

V = TypeVar("V")


@lru_cache(maxsize=1)
def _vocab() -> Vocab:
    return Vocab()


class Phrases(Generic[V]):
    """Sequences of token keys, each standing for some values."""

    def __init__(self, entries: dict[tuple[str, ...], list[V]]) -> None:
        self.entries = entries
        self._keys = {key for phrase in entries for key in phrase}
        self._matcher = PhraseMatcher(_vocab())
        strings = _vocab().strings
        self._matcher.add("phrase", [[strings.add(key) for key in phrase] for phrase in entries if phrase])

    def find(self, keys: Sequence[str]) -> Iterator[tuple[int, int, list[V]]]:
        """Each (start, end, values), overlapping ones too."""
        if self._keys.isdisjoint(keys):
            return
        # Words in no phrase share one entry, so that an evening's talk doesn't grow spaCy's vocabulary.
        doc = Doc(_vocab(), words=[key if key in self._keys else "_" for key in keys])
        for _, start, end in self._matcher(doc):
            yield start, end, self.entries[tuple(keys[start:end])]
