"""What was understood of a turn: each part of each request, the words that gave it, and what else it could be."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from assistant.conversation.catalog import moves_for
from assistant.conversation.talk import Asked, Talk
from assistant.dice import Notation
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, listed
from assistant.games.kit.fields import Spec
from assistant.language.frames import Slot

MOST_REQUESTS, MOST_LETTERS = 6, 60
_PEOPLE = {"actor": "who", "target": "target", "other": "with"}
_BY_SHAPE = {"amount": "amount", "faces": "dice read out", "length": "time", "figures": "figures", "flag": "with"}
_TYPED_IN = ("number", "tally", "amount", "dice", "numbers", "text")


def words_for(request: Request, sources: Mapping[str, Collection[Slot]], text: str) -> dict[str, Any]:
    """By field: its words, and the value that they gave, so that a correction shows when they no longer hold."""
    values, words = request.dump(), {}
    for name, slots in sources.items():
        spans: list[list[int]] = []
        for slot in sorted(slots, key=lambda slot: slot.start):
            if spans and slot.start <= spans[-1][1] + 1:
                spans[-1][1] = max(spans[-1][1], slot.end)
            else:
                spans.append([slot.start, slot.end])
        if said := ", ".join(filter(None, (text[start:end] for start, end in spans))):
            words[name] = [said[:MOST_LETTERS], values.get(name)]
    return words


def understood(talk: Talk, requests: Sequence[Asked], *, changeable: bool) -> list[dict[str, Any]]:
    """A player is shown only the parts that their own words gave, since the rest may have come from a foe's sheet."""
    moves, found = moves_for(talk.game), []
    for place, asked in enumerate(requests[:MOST_REQUESTS]):
        move = moves.get(asked.move)
        if move is None or (move.looks and not asked.odds):
            continue
        specs = sorted(move.request.specs().items(), key=lambda item: (item[1].role != "actor", not item[1].role))
        for name, spec in specs:
            value = asked.request.get(name)
            said, then = asked.words.get(name, ("", None))
            said = said if then == value else ""
            blank = value in (None, "", [], {}) or (value == move.request.__fields__[name].default and not said)
            implied = not said and (talk.role != "dm" or not (spec.role or spec.kinds or spec.shape == "amount"))
            shown = "" if spec.shape == "term" and type(value) is int else _shown(value)  # such a number is only a code
            if blank or implied or not (said or shown) or "person" in spec.kinds:
                continue
            part = {"request": place, "field": name, "part": _label(name, spec), "words": said, "value": shown}
            found.append(part | (_ways(talk, move, asked, name) if changeable else {}))
    return found


def _label(name: str, spec: Spec) -> str:
    if spec.role:
        return _PEOPLE[spec.role]
    own = _BY_SHAPE.get(spec.shape) or (spec.kinds[0] if spec.shape == "term" and spec.kinds else name)
    return f"{'their ' * spec.theirs}{own.removeprefix('their_').replace('_', ' ')}"


def _shown(value: Any) -> str:
    """Nothing for a value that only its words can tell, such as a group's."""
    items = value if isinstance(value, list) else [value]
    return listed(map(str, items))[:MOST_LETTERS] if all(type(item) in (str, int) for item in items) else ""


def _ways(talk: Talk, move: Move[Any], asked: Asked, name: str) -> dict[str, Any]:
    spec, value = move.request.specs()[name], asked.request.get(name)
    one_figure = len(str(value)) <= MOST_LETTERS and not (isinstance(value, list) and value[1:])  # else some is lost
    return {
        "choices": _choices(talk, move, asked, spec),
        "typed": spec.shape in _TYPED_IN and one_figure,
        "optional": not (spec.question or spec.role or spec.shape in ("amount", "text", "faces")),
    }


def _choices(talk: Talk, move: Move[Any], asked: Asked, spec: Spec) -> list[str]:
    if spec.role:
        return list(talk.cast.names)
    actors = move.request.construct(**asked.request).people("target" if spec.theirs else "actor")
    sheets = [talk.sheet(name) for name in actors[:1] if talk.knows(name)]
    own = [word for sheet in sheets for kind in spec.kinds for word in sheet.words().get(kind, [])]
    if spec.shape != "term":
        return list(dict.fromkeys(own)) if spec.shape in ("owned", "text") else []
    values = talk.game.vocabulary.values(spec.kinds[0]) if spec.kinds else []
    return list(dict.fromkeys([*(value for value in values if isinstance(value, str)), *own]))


def changed(talk: Talk, asked: Asked, name: str, value: str | None) -> dict[str, Any]:
    """The request with that part changed, or with None, left out."""
    move = moves_for(talk.game)[asked.move]
    if not (spec := move.request.specs().get(name)):
        raise Refusal(f"That is no part of {move.title}.")
    ways, label = _ways(talk, move, asked, name), _label(name, spec)
    if value is None and ways["optional"]:
        return asked.request | {name: move.request.__fields__[name].get_default()}
    if not value or not (ways["typed"] or value in ways["choices"]):
        raise Refusal(f"That won't do as the {label}, so nothing has changed.")
    if spec.shape in ("amount", "dice") and spec.expects != "number":
        value = Notation.parse(value).text
    elif ways["typed"] and spec.shape != "text" and not value.lstrip("+-").isdecimal():
        raise Refusal(f"The {label} needs a whole number.")
    figure = int(value) if spec.shape in ("number", "tally", "numbers") or spec.expects == "number" else value
    return asked.request | {name: [figure] if spec.many else figure}
