"""Reads a sentence by its label in the corpus, in place of the trained reader.

A test that passes this way and fails with the weights has its fault in the reader, and else in the binder or the game.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from assistant.errors import HenchmanError
from assistant.games.kit import Game
from assistant.language import corpus
from assistant.language.corpus import CONTEXTS, Line
from assistant.language.marks import Context, Marked
from assistant.language.matches import Sentence
from assistant.language.reader import WEIGHTS


class LabelReader:
    def __init__(self, otherwise: Callable[[Game, Sentence, Context], list[Marked]]) -> None:
        """A sentence with no label goes to `otherwise`."""
        self._lines: dict[str, list[Line]] = defaultdict(list)
        self._otherwise = otherwise
        for table in corpus.tables():
            for line in table:
                self.learn(line)

    def learn(self, line: Line) -> None:
        self._lines[line.text.strip().lower()].insert(0, line)

    def __call__(self, game: Game, sentence: Sentence, context: Context) -> list[Marked]:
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

        if not lines and not WEIGHTS.is_dir():
            raise HenchmanError(f"The corpus has no label for: {sentence.text}")
        return max(lines, key=fit).marks(sentence.words) if lines else self._otherwise(game, sentence, context)
