"""What the requests of one turn take from each other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from assistant.conversation.catalog import MODIFY, move_for
from assistant.games.common.supplies import ANY_COIN, pronouns_of
from assistant.games.kit import Game
from assistant.games.kit.fields import FIELD, TRAIT
from assistant.games.kit.nouns import fitting, singular
from assistant.language.frames import FIGURES, TEXT, Frame, Slot

_DEALT = {"give", "buy", "sell", "hand", "lose", "equip", "unequip", "learn", "share"}  # the owner may come last


def completed(frames: Sequence[Frame], game: Game) -> list[Frame]:
    """Each item of a list has the target and the ability of the one before, unless it has its own."""
    done: list[Frame] = []
    for place, frame in enumerate(frames):
        if frame.verb == MODIFY and done:
            if (move := move_for(game, done[-1])) and move.joint:
                singled = (replace(slot, role="other") if slot.role == "who" else slot for slot in frame.slots)
                frame = replace(frame, slots=tuple(singled))
            done += _modified(done.pop(), frame, done)
            continue
        if done and _is_part(frame, done[-1], game):
            head = Slot("", "part", frame.verb, "", frame.start, frame.start)
            done[-1] = replace(done[-1], end=frame.end, slots=(*done[-1].slots, head, *frame.slots))
            continue
        if _is_heading(frame, frames[place + 1 :]) or (done and _is_said_again(frame, done[-1], game)):
            continue
        frame = _with_player_last(_as_deduction(_as_described(_as_payment(frame))))
        if done and done[-1].verb == frame.verb:
            frame = _same_field(frame, done[-1])
            shared = ["tested", *["thing"] * (frame.verb in _DEALT and not _takes_all(frame))] + ["target", "other"] * (
                not frame.has("who")
            )
            shared += ["option"] * (frame.verb == "damage" and _is_headed(done[-1]))
            frame = _with(frame, done[-1], [role for role in shared if not frame.has(role)])
        if frame.verb in ("add", "prep"):
            frame = _on_same_side(frame, next((each for each in done[::-1] if each.verb == frame.verb), frame))
            frame = _under_headings(frame, [each for each in frames[: place + 1] if each.verb == frame.verb])
            done = _given_alike(done, frame)
        if frame.verb == "prep" and not frame.has("thing"):  # the encounter is named once
            near = (each for each in [*done[::-1], *frames[place:]] if each.verb == "prep" and each.has("thing"))
            frame = _with(frame, next(near, frame), ["thing"])
        if (
            done
            and done[-1].has("thing")
            and any(s.kind == "back" and s.text in frame.words("thing") for s in frame.slots)
        ):
            frame = _with(replace(frame, slots=tuple(s for s in frame.slots if s.role != "thing")), done[-1], ["thing"])
        if frame.verb == "give" and not any(each.has("who") for each in frames[: place + 1]):
            frame = _kept_for_later(frame, frames[place + 1 :])
        later = [each for each in frames[place + 1 :] if each.verb == frame.verb and _may_own_last(each)]
        for role in ("who", "target"):
            if not frame.has(role) and not (role == "who" and done and not _is_addressed(done[-1], later)):
                frame = _with(frame, next((each for each in later if each.has(role)), frame), [role])
        done.append(frame)
    return done


def without(frames: Sequence[Frame], story: Sequence[Frame]) -> list[Frame]:
    """The story may still hold the only mention of who the next request is for."""
    kept = []
    for before, frame in zip([None, *frames], frames, strict=False):
        if frame not in story:
            lends = before in story and not frame.has("who")
            known = before and all(slot.value != "stranger" for slot in before.find("person"))
            kept.append(_with(frame, before, ["who"]) if before and lends and known else frame)
    return kept


def _may_own_last(frame: Frame) -> bool:
    """Things may be listed before their owner, and so may harm: "take 4 wear and 1 tear back off Pip"."""
    places = {slot.role: slot.start for slot in frame.slots if slot.kind == TEXT}
    trails = frame.verb == "heal" and places.get("who", -1) > places.get("amount", frame.end)
    return trails or frame.verb in _DEALT


def _takes_all(frame: Frame) -> bool:
    return frame.verb == "give" and any(slot.value == "all" for slot in frame.find("portion"))


def _is_addressed(before: Frame, later: Sequence[Frame]) -> bool:
    """Each owner comes after their things: "a tent to Pip, a map and a compass to Orla"."""

    def trails(frame: Frame) -> bool:
        places = {slot.role: slot.start for slot in frame.slots if slot.kind == TEXT}
        return places.get("who", -1) > places.get("thing", frame.end)

    return trails(before) and any(trails(each) for each in [each for each in later if each.has("who")][:1])


def _is_said_again(frame: Frame, before: Frame, game: Game) -> bool:
    """As in "Pip burns two torches, so strike them off", and "it grabs Pip and drags him down"."""
    if frame.verb == before.verb == "grapple":
        return not (frame.has("who") or frame.names())
    if frame.verb != "lose" or before.verb not in ("lose", "use") or frame.has("amount"):
        return False
    things = frame.words("thing")
    return bool(things) and things[0].lower() in pronouns_of(game) and set(frame.names()) <= set(before.names())


def _is_headed(frame: Frame) -> bool:
    """Its options come before anyone is named, and so are the whole list's: "all piercing: Pip 3, Orla 5"."""
    options, who, amounts = ([s.start for s in frame.slots if s.role == role] for role in ("option", "who", "amount"))
    return bool(options and who and amounts) and max(options) < min(who) < min(amounts)


def _is_heading(frame: Frame, later: Sequence[Frame]) -> bool:
    """As in "the orcs attack, one on Pip and one on Orla"."""
    parts = [
        slot for each in later[:1] if each.verb == frame.verb for slot in each.find("person") if slot.role == "who"
    ]
    whole = all(slot.role in ("", "who") for slot in frame.slots) and any(s.value == "each" for s in frame.slots)
    return whole and any(slot.number or slot.pick for slot in parts)


def _as_payment(frame: Frame) -> Frame:
    """A price with no goods is only paid, and so is a gain of less than nothing."""
    prices = [slot for slot in frame.slots if slot.role == "price" and slot.kind == TEXT]
    if frame.verb == "buy" and len(prices) == 1 and not frame.has("thing"):
        figure = next((slot for slot in frame.find(*FIGURES) if prices[0].holds(slot)), None)
        coin = prices[0].text[figure.end - prices[0].start :].strip() if figure else ""
        if figure and coin:
            paid = (
                replace(figure, role="amount"),
                replace(prices[0], role="thing", text=coin, value=coin, start=figure.end),
            )
            return replace(
                frame, verb="lose", slots=(*(s for s in frame.slots if s.role not in ("price", "amount")), *paid)
            )
    owed = any(slot.role == "amount" and slot.value < 0 for slot in frame.find("number"))
    return replace(frame, verb="lose") if frame.verb == "give" and owed and not frame.find("getting") else frame


def _as_described(frame: Frame) -> Frame:
    """What a thing is worth is not paid for it, and the dice of "a shield, 1d4" are not how many."""
    prices = [slot.start for slot in frame.slots if slot.role == "price" and slot.kind == TEXT]
    if frame.verb == "buy" and prices and any(w.start <= prices[-1] <= w.end + 1 for w in frame.find("worth")):
        unpaid = (replace(slot, role="value") if slot.role == "price" else slot for slot in frame.slots)
        return replace(frame, verb="give", slots=tuple(unpaid))
    single = [slot.end for slot in frame.find("determiner") if slot.value == "a" and frame.verb in _DEALT]
    dice = [slot.start for slot in frame.find("dice") if slot.role == "amount" and single and slot.start > single[0]]
    things = [slot.start for slot in frame.slots if slot.role == "thing" and frame.verb in _DEALT]
    if things and any(not slot.role and slot.end <= things[0] for slot in frame.find(FIELD)):  # "Armor: mail (4)"
        dice += [slot.start for slot in frame.find("number") if slot.role == "amount" and slot.start > things[0]]
    return replace(frame, slots=tuple(replace(s, role="value") if s.start in dice else s for s in frame.slots))


def _as_deduction(frame: Frame) -> Frame:
    """The minus of "ogre -12" is the whole verb. "Takes -12" stays the puzzle that it is."""
    ends = [slot.end for slot in frame.find("person") if slot.role == "who" and frame.verb == "damage"]
    owed = [
        s for s in frame.find("number") if s.role == "amount" and s.value < 0 and ends and 0 < s.start - ends[-1] < 4
    ]
    return replace(frame, slots=tuple(replace(s, value=-s.value) if s in owed else s for s in frame.slots))


def _with_player_last(frame: Frame) -> Frame:
    """Of a newcomer's two names, the player's is the one beside "plays", "played by" or "'s character"."""
    names, played = [s for s in frame.find(TEXT) if s.role == "name"], frame.find("played_by")
    if len(names) < 2 or not played:
        return frame
    cue = played[0]
    player = min(names, key=lambda s: abs(cue.start - s.end if cue.value == "first" else s.start - cue.end))
    return replace(frame, slots=(*(slot for slot in frame.slots if slot is not player), player))


def _kept_for_later(frame: Frame, later: Sequence[Frame]) -> Frame:
    """What is only said to be there, and is then taken or split, is the party's in between."""
    takings = (each for each in later if each.verb == "share" or (each.verb == "give" and each.has("who")))
    if not any(_takes(each, frame) for each in takings):
        return frame
    return replace(frame, slots=(Slot("who", "person", "stash", "", frame.start, frame.start + 1), *frame.slots))


def _takes(taking: Frame, find: Frame) -> bool:
    """By its name, as "the coins", or as "all of it"."""
    said = taking.words("thing")
    coins = any(slot.value == ANY_COIN for slot in taking.find("coin")) and bool(find.find("coin"))
    return coins or any(fitting(each, find.words("thing")) for each in said) or (not said and _takes_all(taking))


def _given_alike(before: list[Frame], frame: Frame) -> list[Frame]:
    """As in "Hob, Agnes and Tolliver, 12 hit points each"."""
    if frame.has("amount") or not frame.find("apiece", "alike"):
        return before
    bare = list(takewhile(lambda each: each.verb == frame.verb and not each.has("value"), reversed(before)))
    return [_with(each, frame, ["field", "value"]) if each in bare else each for each in before]


def _on_same_side(frame: Frame, before: Frame) -> Frame:
    """As in "monsters: two wolves, and Grukk". One who is plainly called a foe makes nobody else one."""

    def sides(each: Frame) -> list[Slot]:
        return [slot for slot in each.find(TRAIT) if slot.value[0] == "side"]

    heading = [slot for slot in sides(before) if slot.start == before.start and slot.text != singular(slot.text)]
    return frame if sides(frame) else replace(frame, slots=(*frame.slots, *heading))


def _same_field(frame: Frame, before: Frame) -> Frame:
    """As in "Pip is on 5 wear, and Orla on 7"."""
    values = [slot for slot in frame.find(*FIGURES) if slot.role == "value"]
    if len(values) != 1 or frame.has("field", "thing") or len(before.words("field")) != 1 or frame.verb == "add":
        return frame
    figure: dict[str, Any] = {"number": None, "dice": None, values[0].kind: values[0].value}
    fields = (replace(slot, pair=values[0].start, **figure) for slot in before.slots if slot.role == "field")
    return replace(frame, slots=(*frame.slots, *fields))


def _is_part(frame: Frame, whole: Frame, game: Game) -> bool:
    move = move_for(game, whole)
    return bool(move and frame.verb in move.gathers and frame.has("amount") and not frame.has("who"))


def _under_headings(frame: Frame, rows: Sequence[Frame]) -> Frame:
    """In a pasted table of creatures, each row's figures go by the headings above the first."""

    def marked(row: Frame, role: str) -> list[Slot]:
        return [slot for slot in row.slots if slot.role == role and slot.kind == TEXT]

    head = next((row for row in reversed(rows) if row.has("field")), frame)
    headings, values = marked(head, "field"), marked(frame, "value")
    fewest = 2 if head is frame else 1  # one figure beside its own heading is paired already
    if not fewest <= len(headings) == len(values) or headings[-1].start > min(
        s.start for s in marked(head, "value") or values
    ):
        return frame
    slots = [slot for slot in frame.slots if slot.role != "field"]
    for heading, value in zip(headings, values, strict=True):
        figure = {s.kind: s.value for s in frame.slots if s.kind in FIGURES and value.holds(s)}
        named = (s for s in head.slots if s.role == "field" and s.start == heading.start)
        slots += [replace(s, pair=value.start, number=figure.get("number"), dice=figure.get("dice")) for s in named]
    return replace(frame, slots=tuple(slots))


def _with(frame: Frame, source: Frame, roles: Sequence[str]) -> Frame:
    borrowed = [slot for slot in source.slots if slot.role in roles]
    return replace(frame, slots=(*frame.slots, *borrowed)) if borrowed else frame


def _modified(frame: Frame, modifier: Frame, before: list[Frame]) -> list[Frame]:
    """The group without the one who has a modifier, and then that one. A second modifier goes back to the group."""
    whose = [slot for slot in modifier.slots if slot.role == "who"]
    if frame.singled and whose and before:
        return [*_modified(before.pop(), modifier, before), frame]
    named = [slot for slot in frame.slots if slot.role == "who" and slot.kind == "person"]
    alone = len(named) < 2 and all(slot.value in ("name", "he", "she", "it", "you", "i") for slot in named)
    confidence = min(frame.confidence, modifier.confidence)
    if not whose or (alone and _names(whose) in (_names(named), set())):
        added = (slot for slot in modifier.slots if slot.role != "who")
        return [replace(frame, slots=(*frame.slots, *added), confidence=confidence)]
    rest = replace(frame, slots=(*frame.slots, *(replace(slot, role="except") for slot in whose)))
    own = (slot for slot in frame.slots if slot.role not in ("who", "except"))
    if named and _names(whose).isdisjoint(_names(named)) and all(slot.value == "name" for slot in named):
        own = (slot for slot in own if slot.role != "option")  # "easy for Pip, hard for Orla"
    single = replace(frame, slots=(*own, *modifier.slots), confidence=confidence, singled=True)
    emptied = bool(named) and all(slot.value == "name" for slot in named)
    emptied = emptied and _names(named) <= _names([slot for slot in rest.slots if slot.role == "except"])
    return [single] if emptied else [rest, single]


def _names(slots: Sequence[Slot]) -> set[str]:
    return {name for slot in slots for name in slot.names}
