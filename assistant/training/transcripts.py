"""Corpus lines as a speech recogniser really gives them back, with their labels carried over."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher

from assistant import games
from assistant.language import corpus
from assistant.language.corpus import Line
from assistant.language.figures import with_numbers
from assistant.language.marks import Marked, Span
from assistant.language.tokens import Token, split
from assistant.training.casting import roster_of

Hearing = Callable[[str, list[str]], str]  # what is made of some words, said at a table with these names
CALLS = {"check", "save", "contest", "attack", "cast", "damage", "heal", "roll", "condition", "modify", "rest"}
MOST_WORDS, A_TABLE = 13, 6
ALIKE = 0.6  # below which too little is left of a line for its labels to hold


def transcribed(hear: Hearing, count: int) -> Iterator[str]:
    """A corpus file's rows, from `count` short calls. Those that come back word for word teach nothing new."""
    chance = random.Random(0)
    paths = [path for path, game in corpus.files() if not game and path.stem not in ("regression", "transcribed")]
    tables = [table for path in paths for table in corpus.tables_in(path)]
    for table in chance.sample(tables, len(tables)):
        calls = [line for line in table if _is_short_call(line)]
        names = [name for name, _ in roster_of(table, games.find(games.DEFAULT)).people]
        said = chance.sample(calls, min(len(calls), A_TABLE, count))
        rows = [row for line in said if (row := relabelled(line, hear(line.text, names)))]
        yield from [f"## {table[0].source.partition('/')[2]}, spoken", *rows] * bool(rows)
        if not (count := count - len(said)):
            return


def _is_short_call(line: Line) -> bool:
    verbs = {request.verb for request in line.requests}
    return bool(verbs) and verbs <= CALLS and not line.context and len(line.text.split()) <= MOST_WORDS


def relabelled(line: Line, heard: str) -> str | None:
    """None unless the words differ, and every slot and every figure is still there."""
    before, after = with_numbers(split(line.text)), with_numbers(split(heard))
    old, new = ([place for place, word in enumerate(words) if word.low[-1].isalnum()] for words in (before, after))
    lows = [[_key(words[place]) for place in places] for words, places in ((before, old), (after, new))]
    matcher = SequenceMatcher(None, lows[0], lows[1], autojunk=False)
    figures = [[word.value for word in words if word.kind] for words in (before, after)]
    if not ALIKE <= matcher.ratio() < 1 or figures[0] != figures[1]:
        return None
    moved: dict[int, list[int]] = {}
    for _, start, end, first, last in matcher.get_opcodes():
        if end - start == last - first:
            moved |= {place: [other] for place, other in zip(old[start:end], new[first:last], strict=True)}
        else:
            moved |= dict.fromkeys(old[start:end], new[first:last])
    marks: list[Marked] = []
    taken: list[int] = []
    for marked in line.marks(before):
        stretches = [(marked.start, marked.end), *((span.start, span.end) for span in marked.spans)]
        whole, *slots = ([other for place in range(*each) for other in moved.get(place, [])] for each in stretches)
        taken += [place for slot in slots for place in set(slot)]
        if not all((whole, *slots)) or len(set(taken)) < len(taken) or (marks and whole[0] < marks[-1].end):
            return None
        spans = (Span(span.role, slot[0], slot[-1] + 1) for span, slot in zip(marked.spans, slots, strict=True))
        marks.append(marked._replace(start=whole[0], end=whole[-1] + 1, spans=tuple(spans)))
    return corpus.written(heard, after, marks)


def _key(word: Token) -> str:
    return str(word.value) if word.kind else word.low
