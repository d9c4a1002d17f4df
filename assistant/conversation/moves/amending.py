"""Doing the last turn over ("no, that was Megan"), and doing it once more ("same for Zitto")."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from assistant.campaign.store import Entry
from assistant.conversation import parts
from assistant.conversation.binding import built
from assistant.conversation.catalog import moves_for
from assistant.conversation.reworking import reworked
from assistant.conversation.talk import Asked, Talk, request_of
from assistant.dice import Die
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, move
from assistant.language.frames import FIGURES


class Correction(Request):
    """Blank when it is spoken. A typed one names the turn, the place of a request in it, and a part of that."""

    turn: int | None = None
    place: int = 0
    field: str = ""
    value: str | None = None


@move("revisit", "a correction", says="no, that was {who}", by="dm")
def correct(talk: Talk, request: Correction) -> None:
    entry = correctable(talk) if request.field else _last(talk)
    if entry is None:
        raise Refusal("There is nothing to correct yet. Say the whole request.")
    if request.turn not in (None, entry.id):
        raise Refusal("Only the last ruling can be changed, and that is no longer it.")
    talk.doubtful |= _was_refused_since(talk, entry)
    if not (request.field or talk.asker.overheard) and (change := _of_the_figure_shown(talk, entry)):
        _run(talk, [change])
        return
    try:
        earlier, changed = _corrected(talk, entry, request)
    except Refusal:
        if not (_is_a_look(talk, entry) and (before := correctable(talk))):
            raise
        entry = before  # "show me Ralph", and then "make that 20"
        earlier, changed = _corrected(talk, entry, request)
    talk.dice.keep(_handed_over([Die(*die) for die in entry.data.get("dice", [])], talk, earlier, changed))
    _run(talk, changed)
    if not talk.told:  # such as the end of a turn, of which only who is next is told
        talk.tell(None, "")
    talk.told[0].headline = f"Corrected. {talk.told[0].headline}".strip()


def _was_refused_since(talk: Talk, entry: Entry) -> bool:
    """Then the correction may well be meant for that request, and not for the one that was done."""
    since = takewhile(lambda each: each.id != entry.id, talk.entries("live", "look", "undone"))
    return any(each.reply["status"] == "refused" and each.speaker == talk.speaker for each in since)


def _of_the_figure_shown(talk: Talk, entry: Entry) -> Asked | None:
    """After "what is the troll's armor?", "make that 5" sets it."""
    (asked, *others), figures = entry.data["asked"], talk.frame.find(*FIGURES)
    paths = asked["request"].get("paths", []) if asked["move"] == "look" and not others else []
    if len(paths) != 1 or len(figures) != 1 or talk.frame.has("who", "field", "thing", "tested"):
        return None
    who, value = asked["request"]["who"], figures[0].value
    if talk.doubtful and not talk.need("amended", f"Set that to {value}?", "yes"):
        raise Refusal("All right. Nothing has changed.")
    return Asked("set_field", {"who": who, "figures": {paths[0]: value}})


def _corrected(talk: Talk, entry: Entry, request: Correction) -> tuple[list[Asked], list[Asked]]:
    """Takes the turn back, and gives its requests as they were and as they should have been."""
    earlier = [Asked(**asked) for asked in entry.data["asked"]]
    if entry.state == "live":
        _take_back_whole(talk, entry)
    if request.field:
        changed = [
            replace(asked, request=parts.changed(talk, asked, request.field, request.value))
            if place == request.place
            else asked
            for place, asked in enumerate(earlier)
        ]
    else:
        changed = reworked(talk, earlier, correcting=True)
    if changed == earlier and not talk.secret:
        raise Refusal(
            f"What should change about '{request_of(entry)}'? Give me the right name, number or word, or say 'undo'."
        )
    return earlier, changed


def correctable(talk: Talk) -> Entry | None:
    """The last change, or the last odds."""
    return _last(talk, looks=False)


def _is_a_look(talk: Talk, entry: Entry) -> bool:
    moves = moves_for(talk.game)
    return entry.state == "look" and all(moves[each["move"]].looks and not each["odds"] for each in entry.data["asked"])


@move("revisit", "the same again", says="same for {who}", by="anyone")
def again(talk: Talk, request: Request) -> None:
    if talk.asked:  # "Ralph takes 3, and Megan too"
        earlier = _last_list(talk)
    elif entry := _last(talk, rolls=True):
        earlier = [Asked(**asked) for asked in entry.data["asked"]]
    else:
        raise Refusal("There is nothing to do again yet. Say the whole request.")
    others = [name for name in talk.frame.names() if repr(name) not in repr(earlier[-1].request)]
    groups = [slot for slot in talk.frame.find("person") if slot.value not in ("name", "he", "she", "it", "you")]
    if earlier[-1].odds and not (others or groups or talk.frame.has("option", "tested")):  # "he tries it"
        earlier = [replace(asked, odds=False) for asked in earlier]
    moves = moves_for(talk.game)
    if talk.frame.mood == "odds":  # "what were his odds on that?"
        earlier = [replace(asked, odds=True) for asked in earlier if moves[asked.move].odds_of]
        if not earlier:
            raise Refusal("The last thing that we did has no odds. Name the roll that you mean.")
    fresh = [replace(asked, request=_without_dice(moves[asked.move], asked.request), answers={}) for asked in earlier]
    if fresh[-1].move == "add" and (counts := talk.frame.find("number")):  # "one more"
        fresh[-1].request["count"] = str(counts[0].value)
    changed = reworked(talk, fresh, correcting=False)
    _run(talk, [new for new, old in zip(changed, fresh, strict=True) if new != old] or changed)


def _last_list(talk: Talk) -> list[Asked]:
    """This turn's last request, and those just before it that are the same move by the same people."""

    def sort(asked: Asked) -> tuple[str, list[str]]:
        return asked.move, moves_for(talk.game)[asked.move].request.construct(**asked.request).people("actor")

    return [list(run) for _, run in groupby(talk.asked, sort)][-1]


def _take_back_whole(talk: Talk, entry: Entry) -> None:
    """Taking back a correction brings back what it replaced, so that has to go too."""
    talk.take_back(entry)
    for replaced in entry.data.get("replaces", []):
        for earlier in talk.campaign.journal.between(replaced, replaced):
            if earlier.id not in talk.replaces:
                _take_back_whole(talk, earlier)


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


def _last(talk: Talk, *, rolls: bool = False, looks: bool = True) -> Entry | None:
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
        if asked and all(each["move"] in moves for each in asked):
            if (rolls and asked[-1]["move"] == "spotlight") or (not looks and _is_a_look(talk, entry)):
                continue
            return entry
        if not asked and entry.state == "live":
            return None
    return None


def _without_dice(move: Move[Any], request: Mapping[str, Any]) -> dict[str, Any]:
    specs = move.request.specs()
    return {name: value for name, value in request.items() if name in specs and specs[name].shape != "faces"}


def _run(talk: Talk, requests: list[Asked]) -> None:
    answers, secret = talk.answers, talk.secret
    for asked in requests:
        move = moves_for(talk.game)[asked.move]
        answers.update(asked.answers | answers)
        talk.secret, talk.words = secret or asked.secret, asked.words
        talk.run(move, built(move, asked.request), odds=asked.odds)
