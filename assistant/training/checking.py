"""Holds each corpus line to its moves' declarations, and finds what the binder could not use of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from assistant import games
from assistant.conversation import lists
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import move_for, roles_for, verbs_for
from assistant.conversation.rehearsing import scratch_table
from assistant.conversation.talk import Asker, Talk
from assistant.errors import Refusal
from assistant.games.kit import Game
from assistant.games.kit.scene import Question
from assistant.language.corpus import Line
from assistant.language.frames import Frame
from assistant.language.slots import heard_in
from assistant.training.casting import roster_of, sentence_of


def games_for(line: Line) -> list[Game]:
    """Those that have all its verbs."""
    offered = [games.find(line.game)] if line.game else games.installed().values()
    return [game for game in offered if all(request.verb in verbs_for(game) for request in line.requests)]


def faults(line: Line) -> Iterator[str]:
    if not (fitting := games_for(line)):
        yield f"no game has the verbs {', '.join(request.verb for request in line.requests)}"
    for request in line.requests if fitting else ():
        for role in {span.role for span in request.spans}:
            if not any(role in roles_for(game)[request.verb] for game in fitting):
                yield f"{request.verb} has no {role}"


def snags(table: Sequence[Line], game: Game) -> Iterator[tuple[str, Line]]:
    """Each question, refusal or unused slot that binding these lines meets, at a table of blank sheets."""
    lines = [line for line in table if line.requests and not line.context and game in games_for(line)]
    roster = roster_of(table, game)
    sheets = [game.sheet.create(name, {"side": side}) for name, side in roster.people or [("Brunna", "party")]]
    with scratch_table(game, sheets, sheets[0].name) as seat:
        for line in lines:
            sentence, talk = sentence_of(line.text, game, roster), Talk(seat.campaign, Asker())
            talk.heard = heard_in(sentence, line.marks(sentence.words))
            for frame in lists.completed(talk.heard.frames, talk.game):
                yield from ((f"{frame.verb}: {snag}", line) for snag in _snags(talk, frame))


def _snags(talk: Talk, frame: Frame) -> Iterator[str]:
    if not (move := move_for(talk.game, frame)) or move.intent in ("revisit", "ask_rule"):
        return
    talk.answers = {}
    for _ in range(8):
        binding = Binding(move, frame, talk)
        try:
            request = binding.request()
        except Question as question:
            if question.expects not in ("person", "people"):
                yield f"asks {question.text}"
                return
            name = (question.choices or talk.cast.names)[0]
            talk.answers[question.key] = name if question.expects == "person" else [name]
        except Refusal as refusal:
            yield f"refuses {refusal}"
            return
        else:
            with suppress(Refusal):
                talk.follow(request)
            yield from (f"leaves [{slot.text.lower()}]({slot.role})" for slot in binding.left_over())
            return
