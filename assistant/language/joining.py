"""Which of a turn's pieces are requests, and whether two of them are one request or two."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.kit import Move
from assistant.language.guessing import Guess
from assistant.language.pieces import STOPS

SURE = 0.9
_ROLLS = {"check", "attack", "defend", "cast", "initiative", "roll", "other"}
_BARE = {"person", "number", "dice"}
_SUBORDINATE = {"as", "because", "while", "whilst"}


def anchors_among(pieces: list[Guess], again: Move[Any]) -> list[Guess]:
    """The pieces that are requests by themselves, or lean on the one before: "Ralph takes 4 and Megan 3"."""
    anchors: list[Guess] = []
    for piece in pieces:
        last = anchors[-1] if anchors else None
        if last and last.move and last.end == piece.start and (_borrows_verb(last, piece) or _echoes(last, piece)):
            verb = next(last.move.calls(piece.mentions), None) if _echoes(last, piece) else None
            anchors.append(replace(last, start=piece.start, end=piece.end, verb=verb, borrowed=True))
        elif last and _asks_the_same(piece):
            anchors.append(replace(piece, label=again.name, chance=last.chance, move=again, verb=None, borrowed=True))
        elif piece.strong:
            anchors.append(piece)
    if any(anchor.chance > 0.95 for anchor in anchors):
        anchors = [a for a in anchors if a.chance > 0.8 or a.essentials or not a.chat]
    calls = [anchor for anchor in anchors if _is_a_call(anchor)]
    return [a for a in anchors if a in calls or not any(_only_narrates(a, call) for call in calls)]


def _echoes(last: Guess, piece: Guess) -> bool:
    """The same verb after a new name: "Orc 1 goes for Megan and Orc 2 goes for Ralph"."""
    words = piece.reading.words
    old, new = ([m for m in guess.firm if m.names and m.end < guess.end][:1] for guess in (last, piece))
    if not old or not new or old[0].names == new[0].names or new[0].start > piece.start + 2 or piece.strong:
        return False
    verb = words[new[0].end].low
    return verb == words[old[0].end].low and verb not in ("is", "'s", ",") and not piece.chat and len(piece.firm) > 1


def _asks_the_same(piece: Guess) -> bool:
    """As in "and Megan too", and "and a hard one for Ralph"."""
    if piece.chat or not any(m.names or m.value in ("party", "foes") for m in piece.firm) or piece.strong:
        return False
    return "one for" in " ".join(piece.lows) or any(m.kind == "same" for m in piece.mentions)


def _borrows_verb(last: Guess, piece: Guess) -> bool:
    firm = piece.firm
    if not last.move or len(firm) < 2 or not firm[0].names or piece.chat:
        return False
    return (
        firm[1].start <= firm[0].end + 1
        and not piece.reading.words[firm[0].end].low.endswith("s")
        and not any(m.names == firm[0].names for m in last.firm)
        and firm[1].kind != "person"
        and any(m.kind == firm[1].kind for m in last.firm)
        and not (piece.strong and piece.move is not last.move)
        and not _is_two_sided(last.move)
    )


def _is_two_sided(move: Move[Any]) -> bool:
    return any(reader.role == "target" for reader in move.request.readers().values())


def _is_a_call(guess: Guess) -> bool:
    """A check or damage, spelt out: beside one of these, other verbs are mostly scene-setting."""
    main = guess.move is not None and guess.move.name in ("check", "damage")
    return main and guess.verb is not None and guess.chance >= SURE and bool(guess.essentials) and guess.complete


def _only_narrates(piece: Guess, call: Guess) -> bool:
    """As "he tries to trip you" does before "make a muscle save"."""
    assert piece.move and call.move
    if piece.borrowed or piece.move is call.move:
        return False
    people = {m.value for m in piece.firm if m.kind == "person"}
    if piece.start < call.start and piece.move.intent not in ("damage", "heal") and _causes(piece, call):
        return True
    if is_detail(piece, call.move):
        return False
    if piece.lows[0] in _SUBORDINATE and not (piece.named and piece.essentials):
        return True
    vague = not piece.named and not piece.essentials
    if piece.start > call.start:
        vague &= bool(piece.chat) or piece.move.intent != "edit"
        return vague and (piece.chance < SURE or (piece.chat > 0 and "then" not in piece.lows[:2]))
    if "you" in people and piece.move.intent in _ROLLS and not piece.essentials:
        return True
    if piece.move.takes_in(call.move) and all(kind in piece.move.kinds for kind, _ in call.essentials):
        return bool({"save", "saves", "saving"} & set(call.lows)) and _is_two_sided(piece.move) and not call.named
    if call.move.takes_in(piece.move):
        return False
    if vague and (piece.chance < SURE or piece.chat):
        return True
    own_request = call.named or {"and", "then"} & set(call.lows[:2]) or piece.move.intent not in _ROLLS
    has_all_its_people = sum(bool(m.names) for m in piece.firm) > _is_two_sided(piece.move)
    return not own_request and not (piece.lows[-1] in STOPS and has_all_its_people and not piece.chat)


def _causes(piece: Guess, call: Guess) -> bool:
    """As in "it slams you into the wall and you take 5", and "you're grappled, so make a check"."""
    assert piece.move and call.move
    listener = [any(m.value == "you" for m in guess.firm if m.kind == "person") for guess in (piece, call)]
    if piece.move.intent == "edit":
        return listener[0] and piece.end == call.start and call.lows[0] == "so"
    return all(listener) and piece.move.intent in _ROLLS - {"check"}


def requests_among(anchors: list[Guess]) -> list[list[Guess]]:
    requests = [[anchors[0]]]
    for anchor in anchors[1:]:
        if _are_separate(requests[-1], anchor):
            requests.append([anchor])
            continue
        requests[-1].append(anchor)
        while len(requests) > 1 and _sums_up(anchor, requests[-2][0]):
            requests[-2:] = [[*requests[-2], *requests[-1]]]
    return requests


def _sums_up(closing: Guess, earlier: Guess) -> bool:
    """Whether it is about both deeds before it: "she draws as he fires, who goes first?"."""
    assert closing.move and earlier.move
    in_turn = any(word.low == "then" for word in closing.reading.words[earlier.start : closing.end])
    return (
        closing.move.intent == "initiative" and closing.move.takes_in(earlier.move) and not (closing.subject or in_turn)
    )


def _are_separate(request: list[Guess], then: Guess) -> bool:
    """Whether `then` is a new request, and not more about the one so far."""
    first = next((anchor for anchor in request if anchor.complete), request[-1])
    assert first.move and then.move
    if then.borrowed or then.verb is None:
        return True
    if first.verb is None:  # it was borrowed, so what follows has nothing to add to
        return True
    reading = then.reading
    earlier = {m.names or m.value for m in reading.mentions if m.kind == "person" and m.start < then.start}
    newcomer = bool(then.subject - earlier)
    link = {word.low for word in reading.words[max(0, then.start - 1) : then.start + 2]}
    if first.move is then.move and first.move.takes_in(first.move):
        here = {m.names for m in then.firm if m.names}  # else they are parts of one deed: "we eat and sleep"
        return bool(here - earlier) and any(m.names for anchor in request for m in anchor.firm)
    if first.move is then.move:
        if not (first.complete and then.complete):
            return False
        nameless = not any(m.kind == "person" for m in first.firm)
        if nameless and then.verb.kind in reading.loose and not link & {"and", "then", *STOPS}:
            return False  # only the names were missing: "a contest, Megan against Ralph"
        if then.subject - first.subject:
            return True
        if not then.subject and not any(m.names for m in first.firm[1:]) and any(m.names for m in then.firm):
            return False  # the first was only the wind-up: "she sweeps her leg round and trips the orc"
        if then.essentials:
            between = [m for m in reading.mentions if m.names and first.end <= m.start < then.start]
            if between and then.essentials != first.essentials:
                return True
            return bool(link & {"and", "then"}) or (then.essentials != first.essentials and bool(link & STOPS))
        return bool(link & {"and", "then", *STOPS}) and any(m.kind == then.verb.kind for m in first.firm)
    if first.move.takes_in(then.move) or then.move.takes_in(first.move):
        if _is_a_call(then) and then.named and first.named and first.complete and link & {"and", *STOPS}:
            return newcomer or first.move.intent != "attack" or then.move.intent == "check"
        return "then" in link and not is_detail(then, first.move)
    if is_detail(then, first.move) or (not then.chat and not newcomer and _all_read(then, first.move)):
        return newcomer and bool(first.subject) and first.complete
    if is_detail(first, then.move) and not (newcomer and first.subject):
        return first.move.intent in ("damage", "heal") and first.complete
    if link & {"and", "then"} or newcomer:
        return newcomer or first.complete or first.move.intent not in _ROLLS
    if link & STOPS and first.named and first.complete:
        return True
    # "He climbs the wall, give me a check" describes one roll twice.
    return first.complete and not ({first.move.intent, then.move.intent} <= _ROLLS and not (then.named and first.named))


def _all_read(piece: Guess, move: Move[Any]) -> bool:
    """As in "add your lockpicking", after a check: called by small words, and all about the other move."""
    assert piece.verb
    terms = [m for m in piece.firm if m.kind != "person"]
    read = {m.start for m in terms if m.kind in move.read_kinds}
    return piece.verb.kind in piece.reading.loose and bool(terms) and all(m.start in read for m in terms)


def is_detail(piece: Guess, move: Move[Any]) -> bool:
    """Whether that move reads the words that made this piece look like a request."""
    verb, loose = piece.verb, piece.reading.loose - {"read_out"}
    assert verb and piece.move
    same_words = [m for m in piece.mentions if m.start < verb.end and verb.start < m.end and m.kind not in _BARE]
    read = [m for m in same_words if m.kind in move.read_kinds and m.kind not in loose]
    states_harm = piece.move.intent in ("damage", "heal") and piece.move.intent != move.intent and piece.complete
    return bool(read) and not (states_harm and not any(m.kind == verb.kind for m in read))
