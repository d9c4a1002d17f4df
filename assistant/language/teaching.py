"""Trains one game's classifier, unless the same examples have been learnt before."""

from __future__ import annotations

import hashlib
import os
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from assistant.conversation.roster import Roster
from assistant.games.kit import Game
from assistant.language.classifier import Classifier
from assistant.language.features import features
from assistant.language.lexicon import lexicon
from assistant.language.mentions import Finder
from assistant.language.names import names_in
from assistant.language.tokens import SMALL_WORDS, split, stem
from assistant.paths import models_folder

FORGETTING = 0.15  # how often an ordinary word is shown as unknown, as most will be at the table
_SHAPING = ("tokens", "lexicon", "names", "mentions", "pieces", "strangers", "features", "classifier", "teaching")


def taught(game: Game, examples: Sequence[tuple[str, str]]) -> bytes:
    """The saved classifier for these (sentence, move) pairs."""
    code = [Path(__file__).with_name(f"{module}.py").read_bytes() for module in _SHAPING]
    vocabulary = game.vocabulary
    inputs = (
        examples,
        vocabulary.templates,
        sorted(vocabulary.named),
        sorted(vocabulary.loose),
        sorted(vocabulary.ordinary),
        Roster.sample(game),
        code,
    )
    folder = models_folder() / "weights"
    path = folder / f"{game.name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}.npz"
    if path.is_file():
        return path.read_bytes()
    saved = teach(game, examples).to_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{game.name}-*"):
        old.unlink(missing_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(saved)
    partial.replace(path)
    return saved


def teach(game: Game, examples: Sequence[tuple[str, str]]) -> Classifier:
    finder = Finder(lexicon(game), names_in(Roster.sample(game)))
    readings = [finder.read(finder.mark(split(text), text, mend=False), text) for text, _ in examples]
    counts = Counter(stem(word.low) for reading in readings for word in reading.words)
    chance = random.Random(0)
    seen = []
    for reading in readings:
        known = {
            stem(word.low)
            for word in reading.words
            if word.low in SMALL_WORDS
            or not word.plain
            or (counts[stem(word.low)] > 2 and chance.random() > FORGETTING)
        }
        seen.append(features(reading, 0, len(reading.words), finder, known))
    return Classifier.fit(seen, [label for _, label in examples])
