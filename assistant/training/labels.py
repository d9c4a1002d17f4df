"""Reads a sentence by its label in the corpus, in place of the trained reader.

A test that passes this way and fails with the weights has its fault in the reader, and else in the binder or the game.
"""

from __future__ import annotations

from collections import defaultdict

from assistant.errors import HenchmanError
from assistant.language import corpus
from assistant.language.corpus import CONTEXTS, Line
from assistant.language.decoding import Verbs
from assistant.language.marks import Context, Marked
from assistant.language.matches import Sentence
from assistant.language.reader import WEIGHTS, Reader


class LabelReader:
    def __init__(self) -> None:
        self._lines: dict[str, list[Line]] = defaultdict(list)
        self._trained: Reader | None = None
        for table in corpus.tables():
            for line in table:
                self.learn(line)

    def learn(self, line: Line) -> None:
        self._lines[line.text.strip().lower()].insert(0, line)

    def marks(self, sentence: Sentence, context: Context, verbs: Verbs) -> list[Marked]:
        """A sentence with no label goes to the weights."""
        wanted = {name for name in CONTEXTS if getattr(context, name)}
        lines = [line for line in self._lines.get(sentence.text.lower(), []) if line.game in ("", context.game)]

        def fit(line: Line) -> tuple[int, ...]:
            return (
                -len(line.context - wanted),
                len(line.context),
                not line.source,
                "regression" in line.source,
                bool(line.game),
            )

        if lines:
            return max(lines, key=fit).marks(sentence.words)
        if not WEIGHTS.is_dir():
            raise HenchmanError(f"The corpus has no label for: {sentence.text}")
        self._trained = self._trained or Reader()
        return self._trained.marks(sentence, context, verbs)
