"""The trained reader: a small encoder that marks a sentence's requests and slots. models/reader/README.md is its card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from assistant.language.marks import Context, Marked
from assistant.language.matches import Sentence
from assistant.paths import project_folder

WEIGHTS = project_folder() / "models" / "reader"


class Verbs(NamedTuple):
    """What a game declares."""

    kin: Mapping[str, str]
    roles: Mapping[str, frozenset[str]]


class Reader:
    def marks(self, sentence: Sentence, context: Context, verbs: Verbs) -> list[Marked]:
        raise NotImplementedError
