"""Whether talk that an open microphone picked up is meant for us. Nearly all of it is not."""

from __future__ import annotations

from typing import Any

from assistant.conversation import judging
from assistant.conversation.catalog import moves_for
from assistant.conversation.heard import FOREIGN, Clause, Heard
from assistant.games.common.figures import FIELD
from assistant.games.kit import Game, Mention, Move, Said

SURE = 0.85
_CALLING = {"need", "want", "like", "get", "have", "see", "take", "ask", "say"}
_SPEAKING = {"says", "shouts", "snarls", "growls", "whispers", "asks"}
_ROLL_ORDERS = {"give", "make", "roll"}
_EDIT_ORDERS = {"set", "change", "mark", "raise", "lower", "clear", "now", "longer", "rounds", "round", "rule"}
_LOOK_ORDERS = {"show", "sheet", "stats", "status", "doing", "running", "up"}


def requests_in(heard: Heard, game: Game, *, known_speaker: bool) -> list[Clause]:
    """Beside one that is plainly for us, another need only be clear: "Ralph takes 3 and is stunned"."""
    moves = moves_for(game)
    if heard.clauses[0].mood in judging.NOT_MEANT:
        return []
    each = [(clause, moves.get(clause.move), heard.said(clause)) for clause in heard.clauses]
    plainly = [clause for clause, move, said in each if _is_for_us(clause, move, said, game, known_speaker)]
    return [
        clause
        for clause, move, said in each
        if clause in plainly
        or (plainly and move and judging.is_sure(clause, move, said) and not any(word.plain for word in said.words))
    ]


def _is_for_us(clause: Clause, move: Move[Any] | None, said: Said, game: Game, known_speaker: bool) -> bool:
    if not (move and move.overheard and clause.confidence >= SURE and clause.mood != "past"):
        return False
    core = [m for m in said.mentions if said.in_core(m) and not m.aside]
    if not judging.is_sure(clause, move, said) or any(m.kind == FOREIGN for m in core) or _in_quotes(said):
        return False
    lows = {word.low for word in said.words}
    if move.intent in ("revisit", "spotlight"):
        chat = any(word.plain for word in said.words[said.core[0] :])
        named = move.intent != "spotlight" or any(m.names for m in core)
        return named and not chat and (move.name not in ("undo", "redo") or move.name in lows)
    if move.intent == "ask_rule" or not said.verb:
        return True
    people = [m for m in core if m.kind == "person"]
    subjects = {m.value for m in people if m.start < said.verb.start and not _calls(said, m, said.verb)}
    if subjects and subjects <= {"stranger", "we", *["i"] * (not known_speaker)}:
        return False
    if move.name != "check" and lows & _SPEAKING:
        return False
    if move.name not in ("check", "damage") and sum(word.plain for word in said.words[said.verb.end :]) > 3:
        return False  # the story goes on, so it was only a story
    # These are said to each other all evening: "he's drunk", "that's 8 damage", "is she okay?".
    if move.intent == "edit" and not lows & _EDIT_ORDERS:
        return False
    if move.intent in ("damage", "heal") and not (people or any(m.names for m in said.mentions)):
        return False
    if move.name in ("look", "glance") and not (lows & _LOOK_ORDERS or said.find(FIELD)):
        return False
    return _has_two_terms(move, said, said.verb, game) or _is_bare(move, said, said.verb, subjects)


def _has_two_terms(move: Move[Any], said: Said, verb: Mention, game: Game) -> bool:
    """Two words that belong together, such as "dexterity check" and "takes 3"."""
    kinds = (move.kinds - game.vocabulary.loose) | {"number", "dice"} | ({"roll"} if move.intent != "other" else set())
    near = [m for m in said.find(*kinds - {"person"}) if said.piece_of(m) == said.piece_of(verb)]
    places = {m.start for m in near if m.start - verb.end < 4 and verb.start - m.end < 4}
    return len(places) > 1


def _is_bare(move: Move[Any], said: Said, verb: Mention, subjects: set[Any]) -> bool:
    """One game word needs a name, or must be an order and nothing else."""
    core = said.words[said.core[0] : said.core[1]]
    chat = sum(word.plain for word in core)
    named = [m for m in said.find("person") if said.in_core(m) and (m.names or m.value in ("party", "foes"))]
    if said.low(verb.end) in ("is", "was", "'s") and not move.looks:
        return False
    if not named:
        asks_a_roll = move.intent == "check" and not chat and any(word.low in _ROLL_ORDERS for word in core)
        nothing_else = not any(word.plain or word.low == "let" for word in said.words)
        return not subjects and (asks_a_roll or (nothing_else and move.intent != "check"))
    cheers_on = (
        move.intent != "check" and len(named) == 1 and said.after(named[0]) == [","] and named[0].end < verb.start
    )
    literal = not any(w.plain and w.piece == said.piece_of(verb) for w in said.words[verb.end : verb.end + 2])
    return chat <= 2 and literal and not (cheers_on and not any(word.low in _ROLL_ORDERS for word in core))


def _calls(said: Said, person: Mention, verb: Mention) -> bool:
    """The "I" of "I need a save" is not the one who makes it."""
    between = {said.low(place) for place in range(person.end, verb.start)}
    return person.value in ("i", "we") and (said.low(person.start) in ("me", "us") or bool(between & _CALLING))


def _in_quotes(said: Said) -> bool:
    """Then someone in the story is talking."""
    place = said.words[said.verb.start].start if said.verb else 0
    before, after = said.text[:place], said.text[place:]
    return (before.count('"') % 2 == 1 and '"' in after) or before.count("“") > before.count("”")
