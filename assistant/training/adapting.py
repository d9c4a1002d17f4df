"""Fits the reader's heads to a game that the shipped weights never met. The encoder stays as it is."""

from __future__ import annotations

import io
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from assistant.conversation.catalog import verbs_for
from assistant.games.kit import Game
from assistant.language import corpus
from assistant.language.decoding import Scores
from assistant.language.habits import Chances, Habits, habits_of
from assistant.language.kept import Kept
from assistant.language.reader import WEIGHTS, Heads, Reader
from assistant.language.roster import Roster
from assistant.training.casting import roster_of, sentence_of
from assistant.training.dataset import example_of, suits
from assistant.training.descent import descended, with_ones
from assistant.training.scoring import labels_of
from assistant.training.templates import Templates
from assistant.training.variety import Variety
from assistant.training.words import Example, counted, words_of

PER_SHARED_VERB, IDLE = 14, 200  # shared lines, so that what the heads knew is not lost
OWN_DRAWS = 600  # of the game's own lines, each said a little differently
STEPS, BATCH, RATE = 1500, 256, 2e-3


def heads_for(game: Game, reader: Reader) -> Heads:
    """Fitted once, and again when the game's files change."""
    verbs = sorted(verbs_for(game))
    files = sorted(path for path in game.folder.rglob("*") if path.suffix in (".py", ".yml", ".txt"))
    kept = Kept("heads", game.name, [WEIGHTS / "heads.npz", *verbs, *files])
    if not (saved := kept.read()):
        print(f"Learning {game.title}'s words. This happens once, and takes under a minute.", file=sys.stderr)
        np.savez(buffer := io.BytesIO(), **dict(_fitted(game, reader, verbs)))
        saved = kept.write(buffer.getvalue())
    with np.load(io.BytesIO(saved)) as arrays:
        layers = {name: (arrays[name][:-1], arrays[name][-1]) for name in Scores._fields}
        return Heads(verbs, layers, Habits(*(arrays[name] for name in Habits._fields)))


def _fitted(game: Game, reader: Reader, verbs: Sequence[str]) -> Iterator[tuple[str, Chances]]:
    """The habits, and each head's weights with its bias as the last row."""
    chance, own = random.Random(game.name), list(_own(game))
    examples = [*own, *_shared(game, chance)]
    habits = habits_of(map(counted, examples), verbs)
    # Templates hold one request each, which is no evidence of what follows what.
    yield from habits._replace(follows=np.zeros_like(habits.follows))._asdict().items()
    lines = [(words_of(example), set(example["context"])) for example in examples]
    variety = Variety(own)
    lines += [variety.drawn(example, chance) for example in chance.choices(own, k=OWN_DRAWS)]
    states = np.concatenate(
        [reader.encode([w.low for w in words], [w.features for w in words], context) for words, context in lines]
    )
    states = with_ones(states)
    labels = np.array([labels_of(word, verbs) for words, _ in lines for word in words])
    for name, columns in zip(Scores._fields, labels.T, strict=True):
        start, rates = np.vstack(reader.heads.layers[name]), np.array(RATE, np.float32)
        if name == "verb":  # the few shared lines would only blur the verbs that the game has no lines for
            taught = {verb for example in own for verb, _ in counted(example)}
            rates = rates * np.array([verb in taught for verb in verbs])
            start = start[:, [_nearest(verb, game, reader.heads.verbs) for verb in verbs]]
        draw = partial(_batch, states[columns >= 0], columns[columns >= 0], start.shape[1])
        yield name, descended(start, draw, STEPS, rates)


def _nearest(verb: str, game: Game, known: Sequence[str]) -> int:
    """The column that a verb starts from: its own, or its intent's."""
    likes = [verb, *(move.intent for move in verbs_for(game)[verb]), "roll"]
    return known.index(next(like for like in likes if like in known))


def _batch(states: Chances, columns: Chances, width: int, chance: np.random.Generator) -> tuple[Chances, Chances]:
    rows = chance.integers(len(columns), size=BATCH)
    return states[rows], np.eye(width, dtype=np.float32)[columns[rows]]


def _own(game: Game) -> Iterator[Example]:
    sample = Roster.sample(game)
    written = [
        table for path in sorted(game.folder.glob("examples/*.txt")) for table in corpus.tables_in(path, game.name)
    ]
    for table, roster in [(list(Templates(game)), sample), *((table, roster_of(table, game)) for table in written)]:
        for line in table:
            if (sentence := sentence_of(line.text, game, roster)).words:
                yield example_of(line, sentence) | {"game": "", "regression": False}


def _shared(game: Game, chance: random.Random) -> Iterator[Example]:
    room = dict.fromkeys(verbs_for(game), PER_SHARED_VERB) | {"": IDLE}
    tables = [table for path, owner in corpus.files() if not owner for table in corpus.tables_in(path)]
    lines = [(line, place) for place, table in enumerate(tables) for line in table if len(line.text) < 100]
    rosters: dict[int, Roster] = {}
    for line, place in chance.sample(lines, len(lines)):
        verbs = [request.verb for request in line.requests] or [""]
        if all(verb in room for verb in verbs) and room[verbs[0]]:
            rosters[place] = rosters.get(place) or roster_of(tables[place], game)
            sentence = sentence_of(line.text, game, rosters[place])
            if sentence.words and suits(line, sentence):
                room[verbs[0]] -= 1
                yield example_of(line, sentence)
