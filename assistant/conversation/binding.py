"""Fills any move's request from what was said, and finds what was left over."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pydantic

from assistant.errors import Refusal
from assistant.games.kit import Mention, Move, Request, Said, Scene
from assistant.games.kit.move import Reader
from assistant.games.kit.sheet import MAX_NUMBER, fault

AnyScene = Scene[Any, Any]
_BARE = {"number", "dice", "read_out"}


def as_seen_by(move: Move[Any], said: Said) -> Said:
    readers = move.request.readers().values()
    said = said.for_kinds(move.kinds)
    said.claimed = {kind for reader in readers if reader.role == "other" for kind in reader.kinds}
    said.two_sided = any(reader.role == "target" for reader in readers)
    return said


def _in_order(move: Move[Any]) -> list[tuple[str, Reader]]:
    return sorted(move.request.readers().items(), key=lambda item: (item[1].last, not item[1].role))


def bind(move: Move[Any], said: Said, scene: AnyScene, given: Mapping[str, Any] | None = None) -> Request:
    """`given` holds fields that came with the answer to a question."""
    values = {name: reader.read(said, scene) for name, reader in _in_order(move)} | dict(given or {})
    for name, reader in move.request.readers().items():
        if values[name] is None and reader.question:
            choices = _choices(reader, scene)
            values[name] = scene.need(f"field:{name}", reader.question, reader.expects, choices)
    return built(move, values)


def details(move: Move[Any], said: Said, scene: AnyScene, *, bare_numbers: bool = True) -> dict[str, Any]:
    """The fields that these words give, characters aside. A denied one goes back to its default."""
    values = {}
    for name, reader in _in_order(move):
        if reader.role in ("actor", "target") or (not bare_numbers and reader.last and _BARE & set(reader.kinds)):
            continue
        used = len(said.used)
        value = reader.read(said, scene)
        if value is not None and len(said.used) > used:
            values[name] = value
        elif not reader.question and (denied := said.find(*reader.kinds, denied=True)):
            said.use(*denied)
            values[name] = move.request.__fields__[name].get_default()
    return values


def built(move: Move[Any], values: Mapping[str, Any]) -> Request:
    if any(isinstance(value, int) and abs(value) > MAX_NUMBER for value in values.values()):
        raise Refusal(f"That number is past {MAX_NUMBER:,}, which is my limit.")
    try:
        request: Request = move.request.parse_obj({name: value for name, value in values.items() if value is not None})
    except pydantic.ValidationError as error:
        raise Refusal(f"That doesn't fit {move.title} ({fault(error)}).") from None
    return request


def _choices(reader: Reader, scene: AnyScene) -> list[str]:
    if reader.expects in ("person", "people"):
        names = [person.name for person in scene.people() if person.alive]
        if not scene.cast.names:
            raise Refusal("There is nobody at the table yet. Start with 'add Brunna', or import a sheet file.")
        return names
    vocabulary = scene.game.vocabulary
    return [str(value) for value in vocabulary.values(reader.expects)] if reader.expects in vocabulary.named else []


def left_over(move: Move[Any], said: Said, scene: AnyScene) -> list[Mention]:
    """What looks as if it mattered, and was not used."""
    modifiers = scene.game.vocabulary.modifiers
    understood = [*said.used, *(m for m in said.mentions if m.kind in move.tolerates or m.kind in move.calling_kinds)]
    slight = scene.game.vocabulary.loose | {"number", "dice"}  # these count only if they were really read
    understood = [m for m in understood if m.kind not in slight or m in said.used or m == said.verb]
    left: list[Mention] = []
    for mention in said.mentions:
        counts = mention.kind in ("number", "dice") and said.in_core(mention) and not _is_scenery(said, mention)
        covered = any(m.start < mention.end and mention.start < m.end for m in [*understood, *left])
        if (counts or mention.kind in modifiers) and not (mention.denied or mention.aside or covered):
            left.append(mention)
    return left


def is_in_request(said: Said, mention: Mention) -> bool:
    """And not in what it is for, as in "a check to catch yourself on the edge"."""
    between = said.words[said.verb.end if said.verb else mention.start : mention.start]
    purpose = any(word.low == "to" for word in between) and any(word.plain for word in between)
    return said.in_core(mention) and not purpose


def _is_scenery(said: Said, number: Mention) -> bool:
    """As in "the two doors" and "one more time"."""
    following = said.words[number.end : number.end + 1]
    if number.kind == "dice":
        return False
    return any(word.plain for word in following) or said.words[number.start].text.lower() == "one"


def leaves_people_out(said: Said) -> bool:
    """Two more names, with no part to play, are likely a second attack that was not heard as one."""
    playing = {name for mention in said.used for name in mention.names}
    idle = {m.names for m in said.unused("person") if m.names and said.in_core(m) and not playing & set(m.names)}
    return said.two_sided and len(idle) > 1


def passed_over(said: Said) -> str:
    """A later piece that looks like a second request: "and", someone else, and a number or another name."""
    for piece in sorted({word.piece for word in said.words[said.core[1] :]}):
        places = [i for i, word in enumerate(said.words) if word.piece == piece]
        things = [m for m in said.mentions if m.start in places and (m.names or m.kind in ("number", "dice"))]
        opens = (
            said.low(places[0]) in ("and", "then") and things and things[0].names and things[0].start <= places[0] + 2
        )
        if opens and len(things) > 1 and things[0] not in said.used:
            return said.written(places[0] + 1, places[-1] + 1).rstrip(",.")
    return ""
