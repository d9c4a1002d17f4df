"""Trains each game's classifier, unless the same examples have been learnt before."""

from __future__ import annotations

import gc
import multiprocessing
import os
import random
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from assistant import games
from assistant.conversation.roster import Roster
from assistant.games.kit import Game
from assistant.language.classifier import Classifier
from assistant.language.features import features
from assistant.language.kept import Kept
from assistant.language.lexicon import lexicon
from assistant.language.mentions import Finder
from assistant.language.names import names_in
from assistant.language.stems import stem
from assistant.language.tokens import SMALL_WORDS, split

FORGETTING = 0.15  # how often an ordinary word is shown as unknown, as most will be at the table
MOST_PROCESSES = 3  # each takes some 400 MB
_SHAPING = ["tokens", "figures", "stems", "lexicon", "names", "mentions", "pieces", "strangers", "features"]
_SHAPING += ["classifier", "teaching"]


Lesson = Sequence[tuple[str, str]]  # (sentence, move)


def taught(lessons: Mapping[str, Lesson]) -> dict[str, bytes]:
    """Each game's saved classifier. Those not learnt before are trained side by side, the longest first."""
    saved = {name: data for name, lesson in lessons.items() if (data := _kept(name, lesson).read())}
    new = sorted(lessons.keys() - saved.keys(), key=lambda name: -len(lessons[name]))
    processes = min(len(new), os.cpu_count() or 1, MOST_PROCESSES)
    if processes < 2:
        return saved | {name: _learn(name, lessons[name]) for name in new}
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _settle_in) as pool:
        return saved | dict(zip(new, pool.map(_learn, new, [lessons[name] for name in new]), strict=True))


def _kept(name: str, lesson: Lesson) -> Kept:
    game = games.find(name)
    vocabulary = game.vocabulary
    kinds = [sorted(each) for each in (vocabulary.named, vocabulary.loose, vocabulary.ordinary)]
    inputs = lesson, vocabulary.templates, kinds, Roster.sample(game)
    return Kept("weights", name, [repr(inputs), *(Path(__file__).with_name(f"{module}.py") for module in _SHAPING)])


def _learn(name: str, lesson: Lesson) -> bytes:
    return _kept(name, lesson).write(teach(games.find(name), lesson).to_bytes())


def _settle_in() -> None:
    gc.disable()  # the examples hold no cycles, and searching them for some is wasted work
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Or a worker whose parent was killed would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def teach(game: Game, examples: Lesson) -> Classifier:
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
