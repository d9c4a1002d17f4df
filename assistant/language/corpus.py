"""Reads the corpus, whose notation docs/corpus.md gives."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant import games
from assistant.errors import HenchmanError
from assistant.language.frames import MOODS, ROLES
from assistant.language.marks import Marked, Span
from assistant.language.tokens import Token
from assistant.paths import project_folder

CONTEXTS = ("asked", "rule", "overheard")
_CONTEXT = re.compile(rf"@({'|'.join(CONTEXTS)})\b ?")
_MARK = re.compile(r"\\[n\][{}]|\{(\w+)(?: (\w+))?: |\]\((\w+)\)|[\][{}]")


@dataclass(frozen=True)
class Line:
    text: str
    requests: tuple[Marked, ...]  # placed by characters
    context: frozenset[str] = frozenset()
    game: str = ""  # none for talk that suits any game
    source: str = ""

    def marks(self, words: list[Token]) -> list[Marked]:
        """The requests, placed by these words. A word in two slots, as dice and their bonus may be, is the first's."""
        marks: list[Marked] = []
        for request in self.requests:
            start, end = _places(words, request.start, request.end, marks[-1].end if marks else 0)
            spans: list[Span] = []
            for span in request.spans:
                first, last = _places(words, span.start, span.end, spans[-1].end if spans else start)
                spans += [Span(span.role, first, last)] * (first < last)
            marks += [request._replace(start=start, end=end, spans=tuple(spans))] * (start < end)
        return marks


def _places(words: list[Token], start: int, end: int, earliest: int) -> tuple[int, int]:
    places = [place for place, word in enumerate(words) if word.start < end and start < word.end and place >= earliest]
    return (places[0], places[-1] + 1) if places else (0, 0)


def parse(written: str, game: str = "", source: str = "", context: frozenset[str] = frozenset()) -> Line:
    while found := _CONTEXT.match(written):
        context, written = context | {found[1]}, written[found.end() :]
    text, read = "", 0
    requests: list[Marked] = []
    request: Marked | None = None
    slot: int | None = None
    for mark in _MARK.finditer(written):
        text, read = text + written[read : mark.start()], mark.end()
        verb, mood, role = mark.groups()
        if mark[0][0] == "\\":
            text += mark[0][1].replace("n", "\n")
        elif verb and not request and (mood or "plain") in MOODS:
            request = Marked(verb, mood or "plain", len(text), 0, ())
        elif mark[0] == "[" and request and slot is None:
            slot = len(text)
        elif role in ROLES and request and slot is not None:
            request, slot = request._replace(spans=(*request.spans, Span(role, slot, len(text)))), None
        elif mark[0] == "}" and request and slot is None:
            requests.append(request._replace(end=len(text)))
            request = None
        else:
            raise HenchmanError(f"{source}: '{mark[0]}' is out of place in: {written}")
    if request:
        raise HenchmanError(f"{source}: a request is not closed in: {written}")
    return Line(text + written[read:], tuple(requests), context, game, source)


def written(text: str, words: list[Token], marks: list[Marked]) -> str:
    """The notation for these marks, which are placed by words."""
    inserts: list[tuple[int, str]] = []
    for marked in marks:
        inserts.append((words[marked.start].start, f"{{{marked.verb}{f' {marked.mood}' * (marked.mood != 'plain')}: "))
        for span in marked.spans:
            inserts += [(words[span.start].start, "["), (words[span.end - 1].end, f"]({span.role})")]
        inserts.append((words[marked.end - 1].end, "}"))
    pieces, read = [], 0
    for place, mark in [*inserts, (len(text), "")]:
        pieces += [re.sub(r"([\][{}])", r"\\\1", text[read:place]).replace("\n", "\\n"), mark]
        read = place
    return "".join(pieces)


def tables_in(path: Path, game: str = "") -> Iterator[list[Line]]:
    """The lines under each heading."""
    lines: list[Line] = []
    context: frozenset[str] = frozenset()
    for number, row in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        if row.startswith("##"):
            yield from [lines] * bool(lines)
            lines, context = [], frozenset(_CONTEXT.findall(row))
        elif row.strip() and not row.startswith("# "):
            lines.append(parse(row.strip(), game, f"{path.parent.parent.name}/{path.name}:{number}", context))
    yield from [lines] * bool(lines)


def files() -> list[tuple[Path, str]]:
    """Each with its game."""
    shared = [(path, "") for path in sorted((project_folder() / "data" / "corpus").glob("*.txt"))]
    own = [(path, name) for name, folder in games.folders().items() for path in sorted(folder.glob("examples/*.txt"))]
    return shared + own


def tables() -> Iterator[list[Line]]:
    for path, game in files():
        yield from tables_in(path, game)


def lines_for(game: str) -> list[Line]:
    """Its own, and the shared ones."""
    return [
        line for path, owner in files() if owner in ("", game) for table in tables_in(path, owner) for line in table
    ]
