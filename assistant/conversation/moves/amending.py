"""Doing the last turn over ("no, that was Megan"), and doing it once more ("same for Zitto")."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from assistant.campaign.store import Entry
from assistant.conversation import binding, judging
from assistant.conversation.catalog import moves_for
from assistant.conversation.talk import Asked, Talk, request_of
from assistant.dice import Die
from assistant.errors import Refusal
from assistant.games.common.naming import renamed
from assistant.games.kit import Move, Request, Said, listed, move
from assistant.games.kit.referring import NAMED, Group, groups, names_of

FRESH = 30  # seconds
_POINTING = {"with", "from", "for", "by"}
_TOWARDS = {"against", "at", "on", "to", "versus", "into"}
_PLAIN_OPENERS = {"no", "nope", "wait", "sorry", "actually"}


@move("revisit", "a correction", called_by=["amend"], says="no, that was {who}", by="dm")
def correct(talk: Talk, request: Request) -> None:
    entry = _last(talk)
    if entry is None:
        raise Refusal("There is nothing to correct yet. Say the whole request.")
    earlier = [Asked(**asked) for asked in entry.data["asked"]]
    if entry.state == "live":
        talk.take_back(entry)
    changed = _changed(talk, earlier, correcting=True)
    if changed == earlier and not talk.secret:
        raise Refusal(
            f"What should change about '{request_of(entry)}'? Give me the right name, number or word, or say 'undo'."
        )
    talk.dice.keep(_handed_over([Die(*die) for die in entry.data.get("dice", [])], talk, earlier, changed))
    _run(talk, changed)
    talk.told[0].headline = f"Corrected. {talk.told[0].headline}"


@move("revisit", "the same again", called_by=["again", "same", "go_ahead"], says="same for {who}", by="anyone")
def again(talk: Talk, request: Request) -> None:
    if talk.asked:  # "Ralph takes 3, and Megan too"
        earlier = talk.asked[-1:]
    elif entry := _last(talk, rolls=True):
        earlier = [Asked(**asked) for asked in entry.data["asked"]]
    else:
        raise Refusal("There is nothing to do again yet. Say the whole request.")
    if talk.said.find("go_ahead"):
        if not earlier[-1].odds and not talk.said.find("again", "same"):
            raise Refusal("What shall I roll? Say the whole request, or 'again' to repeat the last one.")
        earlier = [replace(asked, odds=False) for asked in earlier]
    moves = moves_for(talk.game)
    fresh = [replace(asked, request=_without_dice(moves[asked.move], asked.request), answers={}) for asked in earlier]
    changed = _changed(talk, fresh, correcting=False)
    _run(talk, [new for new, old in zip(changed, fresh, strict=True) if new != old] or changed)


def _handed_over(dice: list[Die], talk: Talk, earlier: list[Asked], changed: list[Asked]) -> list[Die]:
    """A die's purpose may name its roller, and "no, that was Megan" makes it hers."""
    heirs: dict[str, str] = {}
    for old, new in zip(earlier, changed, strict=True):
        request = moves_for(talk.game)[old.move].request
        before, after = (request.construct(**asked.request).people("actor", "target") for asked in (old, new))
        heirs.update(zip([n for n in before if n not in after], [n for n in after if n not in before], strict=False))
    if not heirs:
        return dice
    names = re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in heirs))
    handed = [die._replace(purpose=names.sub(lambda found: heirs[found[0]], die.purpose)) for die in dice]
    # If the old name also rolls in another request of the turn, the first of its dice are still its own.
    return [*dice, *(die for die, was in zip(handed, dice, strict=True) if die != was)]


def corrects(talk: Talk, move: Move[Any], said: Said) -> bool:
    """Whether a whole request is meant in place of the last one: "sorry, I meant Ralph takes 5"."""
    markers = [m for m in said.find("amend") if not said.verb or m.start <= said.verb.start]
    if not markers or talk.role != "dm" or move.intent == "revisit" or move.whole or not (entry := _last(talk)):
        return False
    if not any(asked["move"] == move.name for asked in entry.data["asked"]):
        return False
    lows = {said.low(place) for m in markers for place in range(m.start, m.end)}
    if lows & {"meant", "should", "correction", "supposed", "oops"}:
        return True
    if markers[0].start > 1 or not lows & _PLAIN_OPENERS or entry.state != "live":
        return False
    options = {"instead": True, "as well": False}
    return talk.pick("instead", f"Is that in place of '{request_of(entry)}', or on top of it", options)


def _last(talk: Talk, *, rolls: bool = False) -> Entry | None:
    """The turn that "that" means: this speaker's own latest, or for the DM anyone's."""
    moves = moves_for(talk.game)
    for entry in talk.entries("live", "look", "undone"):
        if entry.state == "undone":
            if not rolls:
                return None
            continue
        asked = entry.data.get("asked")
        if talk.role != "dm" and (entry.speaker != talk.speaker or entry.role == "dm"):
            continue
        if asked and all(each["move"] in moves for each in asked) and not (rolls and asked[-1]["move"] == "spotlight"):
            return entry
        if not asked and entry.state == "live":
            return None
    return None


def _is_fresh(talk: Talk) -> bool:
    """Overheard, "no, that was Megan" is about our last ruling only if that has just been given."""
    latest = next(talk.campaign.journal.latest("live", "look", limit=1))
    given = datetime.fromisoformat(latest.at.replace("Z", "+00:00"))
    return (datetime.now(timezone.utc) - given).total_seconds() < FRESH and bool(
        latest.data.get("dice") or latest.reply["changes"]
    )


def _without_dice(move: Move[Any], request: Mapping[str, Any]) -> dict[str, Any]:
    readers = move.request.readers()
    return {name: value for name, value in request.items() if name in readers and "read_out" not in readers[name].kinds}


def _pointing(said: Said) -> Said:
    """Without phrases that are only a small word and a name: "the same from Brom" names who rolls."""
    pointers = [m for m in said.mentions if m.literal and all(said.low(place) in _POINTING for place in m.literal)]
    mentions = [m for m in said.mentions if not (m in pointers and said.inside(m, "person"))]
    # In "actually it's three", nothing is being read off a die.
    mentions = [m for m in mentions if not (m.kind == "read_out" and said.low(m.start) in ("it", "that"))]
    return replace(said, mentions=mentions, verb=None, used=[])


def _changed(talk: Talk, earlier: list[Asked], *, correcting: bool) -> list[Asked]:
    """The requests, with the new words worked into the one that they fit best."""
    moves = moves_for(talk.game)
    named = {name for m in talk.said.mentions for name in m.names}
    tries = []
    for place, asked in enumerate(earlier):
        move = moves[asked.move]
        said = binding.as_seen_by(move, _pointing(talk.said))
        only_names = all(m.kind == "person" or m.kind in talk.game.vocabulary.loose for m in said.mentions)
        values = {} if only_names else binding.details(move, said, talk)
        left = binding.left_over(move, said, talk)
        already = named & set(move.request.construct(**asked.request).people("actor", "target"))
        tries.append(((-len(left), len(already), len(values), place), move, said, values))
    (*_, place), move, said, values = max(tries, key=lambda each: each[0])
    asked = earlier[place]
    values = move.request.amended(asked.request, values or _lone_number(move, asked, said), said)
    values |= recast(move, said, talk, asked.request)
    left = binding.left_over(move, said, talk)
    if left and not values:
        raise Refusal(
            f"I can't work {judging.quoted(said, left)} into {move.title}. Say 'undo', then the whole request."
        )
    values |= _substituted(asked.request | values, said, talk)
    request = binding.built(move, asked.request | values)
    if named and not any(f"{name!r}" in repr(request.dump()) for name in named):
        raise Refusal(f"I can't tell where {listed(sorted(named), 'or')} comes in. Say the whole request.")
    telling = {said.piece_of(mention) for mention in said.used}
    chat = sum(word.plain and (word.piece in telling or not telling) for word in said.words) > 1
    asks = bool({"about", "?"} & {word.low for word in said.words}) and not (asked.odds or move.looks)
    if left or chat or asks or talk.doubtful:
        if talk.asker.overheard and not talk.asker.doubtful:
            raise judging.NotForUs
        question = judging.confirmation(move, request, said, left)
        if not talk.need("amended", f"{'Change it to this? ' if correcting else ''}{question}", "yes"):
            raise Refusal("All right. Nothing has changed.")
    if talk.asker.overheard and not (values and (talk.asked or _is_fresh(talk))):
        raise judging.NotForUs
    return [replace(each, request=request.dump()) if each is asked else each for each in earlier]


def _lone_number(move: Move[Any], asked: Asked, said: Said) -> dict[str, Any]:
    """A bare number replaces the only one that the request was given."""
    fields, numbers = move.request.__fields__, said.unused("number")
    given = [name for name, value in asked.request.items() if type(value) is int and value != fields[name].default]
    spoken = [
        name for name in given if name in move.request.readers() and move.request.readers()[name].expects == "number"
    ]
    return {spoken[0]: said.use(*numbers)[0].value} if len(spoken) == len(numbers) == 1 else {}


def _substituted(request: dict[str, Any], said: Said, talk: Talk) -> dict[str, Any]:
    """Where a request keeps its people deep inside, a new name takes the place of the one on the same side."""
    held = [name for name in talk.cast.names if repr(name) in repr(request)]
    named = [m for m in said.unused("person") if m.value == "name" and m.names[0] not in held]
    if len(named) != 1 or not held:
        return {}
    new = said.use(*named)[0].names[0]
    wrong = [name for m in said.find("person", denied=True) for name in m.names if name in held]
    alike = wrong or [name for name in held if talk.sheet(name).side == talk.sheet(new).side] or held
    old = talk.pick("in place of", f"{new} in place of whom", {name: name for name in alike})
    return {field: renamed(value, old, new) for field, value in request.items() if repr(old) in repr(value)}


def recast(move: Move[Any], said: Said, talk: Talk, old: Mapping[str, Any] | None) -> dict[str, Any]:
    """The request's fields for characters, where these words name others."""
    fields = {
        r.role: (name, r) for name, r in reversed(move.request.readers().items()) if r.role in ("actor", "target")
    }
    wrong = {name for mention in said.find("person", denied=True) for name in mention.names}
    values: dict[str, Any] = {}
    for group in groups(said):
        if group.how not in NAMED or group.first in said.used or not fields or (old is None and len(fields) > 1):
            continue
        held = {role: _as_list((old or {}).get(name)) for role, (name, _) in fields.items()}
        names = names_of(group, said, talk, besides=[n for ns in held.values() for n in ns] * (group.how == "either"))
        if not names or any(names == ns and not wrong for ns in held.values()):
            continue
        role = _role_for(group, names, held, wrong, said, talk)
        name, reader = fields[role]
        if wrong & set(held[role]):
            names = [kept for kept in held[role] if kept not in wrong] + names
        several = isinstance((old or {}).get(name), list) or reader.expects == "people"
        if len(names) > 1 and not several:
            raise Refusal(f"One at a time for {move.title}.")
        values[name] = list(dict.fromkeys(names)) if several else names[0]
    return values


def _role_for(
    group: Group, names: list[str], held: dict[Any, list[str]], wrong: set[str], said: Said, talk: Talk
) -> Any:
    if len(held) == 1:
        return next(iter(held))
    if replaced := [role for role, old in held.items() if wrong & set(old)]:
        return replaced[0]
    if group.lead in _TOWARDS or "target" in said.before(group.first, 3):
        return "target"
    if not held["target"] or group.lead == "by" or group.subject:
        return "actor"
    side = talk.sheet(names[0]).side
    alike = [role for role, old in held.items() if old and talk.knows(old[0]) and talk.sheet(old[0]).side == side]
    options = {old[0]: role for role, old in held.items() if old and (role in alike or not alike)}
    return talk.pick("in place of", f"{names[0]} in place of whom", options)


def _as_list(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value] if value else []


def _run(talk: Talk, requests: list[Asked]) -> None:
    answers, secret = talk.answers, talk.secret
    for asked in requests:
        move = moves_for(talk.game)[asked.move]
        answers.update(asked.answers | answers)
        talk.secret = secret or asked.secret
        talk.run(move, binding.built(move, asked.request), odds=asked.odds)
