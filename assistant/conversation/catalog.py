"""Every move that can be asked for in a game, and which of them each of the reader's verbs calls."""

from __future__ import annotations

from functools import cache
from typing import Any

from assistant.games.kit import Game, Move
from assistant.games.kit.game import COMMON, moves_in
from assistant.games.kit.move import every_spec
from assistant.language.frames import ROLES, Frame

REPLIES = ("yes", "no", "cancel", "answer")
MODIFY = "modify"
MOVELESS = (*REPLIES, MODIFY)  # verbs that only add to another request
# Any request may hold these. A move with no field for one passes it over, or asks.
COMMON_ROLES = frozenset({"who", "target", "other", "except", "option", "thing", "secret", "void"})


@cache
def moves_for(game: Game) -> dict[str, Move[Any]]:
    return {name: game.fitted(move) for name, move in moves_in("assistant.conversation.moves").items()} | game.moves


@cache
def verbs_for(game: Game) -> dict[str, list[Move[Any]]]:
    """The moves of each verb: those with a `when` first, and a game's own before the shared ones."""
    verbs: dict[str, list[Move[Any]]] = {verb: [] for verb in MOVELESS}
    shared = moves_in(COMMON)
    for move in sorted(moves_for(game).values(), key=lambda move: (not move.when, move.name not in game.own_moves)):
        # One that replaces a shared move, and names no verbs, has that one's.
        for verb in shared[move.name].verbs if move.verbs == (move.name,) and move.name in shared else move.verbs:
            verbs.setdefault(verb, []).append(move)
    return verbs


def move_for(game: Game, frame: Frame) -> Move[Any] | None:
    moves = verbs_for(game).get(frame.verb, [])
    fitting = (move for move in moves if not move.when or any(_holds(frame, cue) for cue in move.when))
    return next(fitting, moves[0] if moves else None)


def _holds(frame: Frame, cue: str) -> bool:
    def found(kind: str, _: str, value: str) -> bool:
        kind, _, role = kind.partition("@")
        slots = (slot for slot in frame.slots if kind in (slot.kind, slot.role) and not slot.denied)
        return any((not value or str(slot.value) == value) and role in ("", slot.role) for slot in slots)

    return all(found(*part.partition("=")) for part in cue.split("+"))


def intent_of(game: Game, verb: str) -> str:
    moves = verbs_for(game).get(verb)
    return moves[0].intent if moves else "answer" if verb in REPLIES else "chatter"


@cache
def kin_of(game: Game) -> dict[str, str]:
    """Each of this game's verbs, with the first of those that come to the same: a save is a check, if its move is."""
    firsts: dict[Any, str] = {}
    kin = {}
    for verb, moves in verbs_for(game).items():
        alike = moves and all(move.intent == "check" for move in moves) and verb in ("check", "save")
        kin[verb] = firsts.setdefault(tuple(move.name for move in moves) if alike else verb, verb)
    return kin


@cache
def roles_for(game: Game) -> dict[str, frozenset[str]]:
    """The roles that a request of each verb may hold. One that adds to another request may hold any."""
    roles = {}
    for verb, moves in verbs_for(game).items():
        declared = {role for move in moves for role in (*move.roles, *move.tolerates)}
        declared |= {"amount" for move in moves_for(game).values() if verb in move.gathers}
        opposed = any(theirs for move in moves for _, theirs in move.sided_kinds) or "target" in declared
        shapes = {spec.shape for move in moves for spec, _ in every_spec(move.request)}
        phrased = {"tested", "condition", "their", "field", "time"} if shapes & {"term", "flag", "owned"} else set()
        numbered = (
            {"field", "value", "goal", "bonus", "time"} if shapes & {"number", "numbers", "tally", "dice"} else set()
        )
        any_role = not moves or "words" in shapes or verb in ("correct", "again")
        roles[verb] = frozenset(ROLES) & frozenset(
            ROLES if any_role else {*COMMON_ROLES, *declared, *phrased, *numbered, *["their"] * opposed}
        )
    return roles
