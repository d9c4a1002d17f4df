"""The corpus as the fitting sees it: each word with its features and its labels, in plain JSON."""

from __future__ import annotations

import random
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from assistant import games
from assistant.conversation.catalog import verbs_for
from assistant.games.kit import Game
from assistant.language import corpus
from assistant.language.corpus import Line
from assistant.language.features import word_features
from assistant.language.frames import MOODS, ROLES
from assistant.language.marks import Marked
from assistant.language.matches import Sentence
from assistant.language.roster import Roster
from assistant.training.casting import roster_of, sentence_of
from assistant.training.checking import games_for
from assistant.tutor.topics import load_topics

HELD_OUT = 30  # one table in so many
# Labellers differ on whether these open a request or only lead to it, so the reader is never asked.
_LEADS = {"and", "then", "so", "but", "okay", "ok", "alright", "also", "plus", "oh", "well", "right", "while"}


def dataset() -> dict[str, Any]:
    verbs = sorted({verb for game in games.installed().values() for verb in verbs_for(game)})
    examples = [example for table in (*corpus.tables(), *_tutors_questions()) for example in _examples(table)]
    features = {feature for example in examples for word in example["features"] for feature in word}
    features |= {*corpus.CONTEXTS, *(f"game:{name}" for name in games.installed())}
    return {"verbs": verbs, "moods": MOODS, "roles": ROLES, "features": sorted(features), "examples": examples}


def _tutors_questions() -> Iterator[list[Line]]:
    """Half of each topic's sample questions, and a follow-up for each fact. "What is my ...?" stays a look."""
    for name, game in games.installed().items():
        for topic in load_topics(game.folder / "rules").values():
            if not topic.shared or name == games.DEFAULT:
                lines = [f"{{rule: {ask}}}" for ask in topic.asks[::2]]
                lines += [f"@rule {{follow_up: {ask}}}" for fact in topic.facts for ask in fact.questions[-1:]]
                kept = [line for line in lines if not re.search(r"what(?:'s| is| are) my", line)]
                yield from [[corpus.parse(line, name, f"{name}/rules:{topic.id}") for line in kept]] * bool(kept)


def _examples(table: Sequence[Line]) -> Iterator[dict[str, Any]]:
    """A shared line is read in two games that could make sense of it, and the fitting draws one of those."""
    regression = "regression" in table[0].source
    held_out = not regression and zlib.crc32(table[0].text.encode()) % HELD_OUT == 0
    cast = roster_of(table, games.find(table[0].game or next(iter(games.folders()))))
    rosters = {game: _with_sample(cast, game) if regression else cast for game in games.installed().values()}
    for line in table:
        fitting = games_for(line)
        others = fitting[1:]
        others = others if regression else random.Random(line.text).sample(others, min(len(others), 1))
        readings = [(game, sentence_of(line.text, game, rosters[game])) for game in (*fitting[:1], *others)]
        for game, sentence in [each for each in readings if suits(line, each[1])] or readings[:1]:
            if sentence.words:
                about = {"source": line.source, "regression": regression, "held_out": held_out}
                yield example_of(line, sentence) | about | {"game": game.name}


def example_of(line: Line, sentence: Sentence) -> dict[str, Any]:
    return {
        "words": [word.low for word in sentence.words],
        "features": [sorted(features) for features in word_features(sentence)],
        "context": sorted(line.context),
        "requests": [
            [marked.verb, marked.mood, marked.start, marked.end, [span[:3] for span in marked.spans]]
            for marked in (_trimmed(marked, sentence) for marked in line.marks(sentence.words))
        ],
    }


def _with_sample(cast: Roster, game: Game) -> Roster:
    """The tests' sentences are said to the sample party."""
    sample = Roster.sample(game)
    bases = {name.lower().rstrip("0123456789 ") for name, _ in sample.people}
    others = tuple(each for each in cast.people if each[0].lower().rstrip("0123456789 ") not in bases)
    return replace(sample, people=sample.people + others)


def suits(line: Line, sentence: Sentence) -> bool:
    """Whether this game knows each ability and figure that the line names."""
    spans = [span for marked in line.marks(sentence.words) for span in marked.spans if span.role in ("tested", "field")]
    known = [m for m in sentence.matches if m.kind in sentence.lexicon.vocabulary.named]
    return all(any(m.start < span.end and span.start < m.end for m in known) for span in spans)


def _trimmed(marked: Marked, sentence: Sentence) -> Marked:
    start, end = marked.start, marked.end
    first = marked.spans[0].start if marked.spans else end - 1
    while start < first and (sentence.words[start].low in _LEADS or not sentence.words[start].low[-1].isalnum()):
        start += 1
    last = marked.spans[-1].end if marked.spans else start + 1
    while end > last and not sentence.words[end - 1].low[-1].isalnum():
        end -= 1
    return marked._replace(start=start, end=end)
