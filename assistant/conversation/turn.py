"""One turn: its requests are carried out all or none, in one transaction."""

from __future__ import annotations

import time
from dataclasses import asdict, replace
from typing import Any

from assistant.conversation import (
    binding,
    composing,
    judging,
    overhearing,
    permissions,
    recording,
    resuming,
    routing,
    weighing,
)
from assistant.conversation.answers import CONFIRM, Open
from assistant.conversation.catalog import ANSWER, RULE, moves_for
from assistant.conversation.heard import MAX_TEXT, Clause, Heard
from assistant.conversation.judging import NotForUs
from assistant.conversation.moves import amending, helping, rules, undoing
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Talk
from assistant.dice import Die
from assistant.errors import Refusal
from assistant.games.kit import Mention, Move, Request, Said
from assistant.games.kit.scene import MAX_CHOICES, Question
from assistant.reply import Reply

MAX_REQUESTS = 12


def take_turn(seat: Seat, heard: Heard, asker: Asker, text: str) -> Reply:
    campaign = seat.campaign
    with campaign.turn():
        if asker.request_id and (earlier := campaign.journal.by_request(asker.request_id)):
            return recording.reply_or_cover(asker.role, earlier)
        turn = Turn(seat, heard, asker)
        waiting = None
        try:
            if len(text) > MAX_TEXT:
                raise Refusal(f"That is too long for me: I take up to {MAX_TEXT:,} characters at a time.")
            turn.play()
            reply = recording.record_done(turn.talk, text)
        except NotForUs:
            return Reply("ignored", text)
        except Question as question:
            if turn.overheard and not (question.choices or turn.is_clear()):
                return Reply("ignored", text)
            waiting = asdict(turn.left_open(question))
            choices = ["yes", "no"] if question.expects == "yes" else question.choices[: MAX_CHOICES + 4]
            reply = recording.record_stopped(turn.talk, composing.plain("asked", text, question.text, choices))
        except Refusal as refusal:
            if asker.overheard and not turn.understood:
                return Reply("ignored", text)
            reply = recording.record_stopped(turn.talk, composing.plain("refused", text[:MAX_TEXT], str(refusal)))
        if waiting or (turn.waiting and not turn.looked_aside):
            campaign.set_question(_key(asker), waiting)
        return reply


def open_question(seat: Seat, asker: Asker) -> Open | None:
    stored = seat.campaign.question(_key(asker))
    return Open(**stored) if stored else None


def _key(asker: Asker) -> str:
    return f"{asker.role}:{asker.speaker.casefold()}"


def _is_all_names_and_terms(said: Said) -> bool:
    return any(m.names for m in said.mentions) and not any(word.plain for word in said.words)


def _left_over(move: Move[Any], said: Said, talk: Talk) -> list[Mention]:
    return [] if move.intent == "revisit" or move.whole else binding.left_over(move, said, talk)


class Turn:
    def __init__(self, seat: Seat, heard: Heard, asker: Asker) -> None:
        self.seat, self.heard, self.asker = seat, heard, asker
        self.talk = Talk(seat.campaign, asker, seat.roll)
        self.talk.relay = seat.relay
        self.moves = moves_for(self.talk.game)
        self.waiting = open_question(seat, asker)
        self.progress = Open(heard.to_slots(), doubtful=asker.doubtful)
        self.overheard = asker.overheard
        self.understood = False  # so a refusal is worth saying, even to an open microphone
        self.looked_aside = False  # at a rule or a sheet, which leaves the question open

    def play(self) -> None:
        try:
            if self.waiting:
                self._resume(self.waiting)
        except resuming.Dropped:
            self.talk.tell(None, self.talk.vary("Dropped. Nothing has changed.", "Never mind, then."))
            return
        if rules.take_up_offer(self.talk, self.heard.said()):
            return
        clauses = self.heard.clauses
        if not self.understood and (question := routing.for_tutor(self.talk, self.heard)):
            clauses = [question]
        if len(clauses) > MAX_REQUESTS:
            raise Refusal(f"That is more than {MAX_REQUESTS} requests in one breath. Give me a few at a time.")
        if self.overheard:
            clauses = overhearing.requests_in(self.heard, self.talk.game, known_speaker=self.asker.role != "dm")
        meant = [clause for clause in clauses if clause.mood not in judging.NOT_MEANT]
        if not meant:
            raise NotForUs if self.overheard else Refusal(judging.NOT_MEANT[clauses[0].mood])
        self.progress.slots = replace(self.heard, clauses=meant).to_slots()
        if len(meant) > 1:
            self._rehearse(meant)
        for number, clause in enumerate(meant):
            self._clause(number, clause)
        confirming = self.waiting is not None and self.waiting.expects == "yes"  # a later "yes" could mean anything
        self.looked_aside = not (
            self.talk.undoable or self.talk.new_states or confirming or "request" in self.talk.notes
        )

    def is_clear(self) -> bool:
        """All names and game words, so that asking for what is missing interrupts no one."""
        common = all(clause.move in ("check", "damage") for clause in self.heard.clauses)
        return common and _is_all_names_and_terms(self.heard.said())

    def left_open(self, question: Question) -> Open:
        dice = [*self.talk.dice.rolled, *self.talk.dice.kept]
        asking = replace(self.progress, key=question.key, text=question.text, expects=question.expects)
        return replace(asking, choices=question.choices, dice=dice, at=time.time())

    def _resume(self, waiting: Open) -> None:
        """If these words answer the question, go back to the turn that raised it."""
        fresh, self.progress = self.progress, waiting
        answer = resuming.answer_to(waiting, self.heard, self.talk)
        if answer is None:
            self.progress = fresh
            return
        waiting.answers.setdefault(str(waiting.clause), {}).update(answer.words | {waiting.key: answer.value})
        waiting.given.setdefault(str(waiting.clause), {}).update(answer.given)
        self.talk.dice.keep(Die(*die) for die in waiting.dice)
        self.heard, self.overheard, self.understood = Heard.from_slots(waiting.slots), False, True
        self.talk.notes["request"] = self.heard.text

    def _rehearse(self, clauses: list[Clause]) -> None:
        """Ask for any missing detail before the first die is rolled."""
        scratch = Talk(self.seat.campaign, self.asker)
        for number, clause in enumerate(clauses):
            move = self.moves.get(clause.move)
            if not move or clause.instead or move.intent in ("edit", "revisit") or clause.mood != "plain":
                return
            try:
                request = self._bound(scratch, number, clause, move, binding.as_seen_by(move, self.heard.said(clause)))
            except Refusal:
                return
            scratch.follow(request)

    def _clause(self, number: int, clause: Clause) -> None:
        talk, move, said = self.talk, self.moves.get(clause.move), self.heard.said(clause)
        self._begin(talk, number)
        talk.in_hand = move
        if not (move and move.whole and move.intent != "ask_rule"):
            judging.check_words(said, talk.game)
        if move and clause.mood == "weighed" and talk.game.choices:
            talk.said = said
            weighing.weigh(talk, move, binding.as_seen_by(move, said), talk.game.choices)
            return
        if move is None or not judging.is_worth_asking(clause, move, said):
            if clause.move != ANSWER and rules.answer_if_question(talk, said):
                return
            raise Refusal(helping.not_understood(talk, said, answering=clause.move == ANSWER))
        general = clause.mood in ("suppose", "asked") and not any(m.names for m in said.mentions)
        if general and rules.answer_if_question(talk, said, surely=clause.mood == "suppose"):
            return
        if clause.mood == "asked" and move.name in ("condition", "set_field"):  # "is Ralph stunned?"
            clause, move = replace(clause, mood="plain"), self.moves["look"]
        said = binding.as_seen_by(move, said)
        if clause.mood in ("suppose", "odds") and not move.looks:
            permissions.check_named(talk, said)
        if clause.mood == "suppose" or (clause.mood == "odds" and not move.odds_of):
            rules.suppose(talk, move, said)
            return
        if clause.mood == "plain" and not number and move.name != RULE and amending.corrects(talk, move, said):
            clause, move = replace(clause, called=True), amending.correct
            said = binding.as_seen_by(move, self.heard.said(clause))
        permissions.check_move(talk, move)
        if clause.instead:
            undoing.take_back_last(talk)
        request = self._bound(talk, number, clause, move, said)
        self.understood = move.intent not in ("revisit", "ask_rule") and _is_all_names_and_terms(said)
        talk.run(move, request, odds=clause.mood == "odds")
        if not talk.answers.get(CONFIRM) and (left := _left_over(move, said, talk)):
            talk.remind(f"I left out {judging.quoted(said, left)}.")
        elif missed := binding.passed_over(said):
            talk.remind(f"I didn't follow '{missed}', and left it out.")

    def _begin(self, talk: Talk, number: int) -> None:
        self.progress.clause = number
        talk.answers = self.progress.answers.setdefault(str(number), {})

    def _bound(self, talk: Talk, number: int, clause: Clause, move: Move[Any], said: Said) -> Request:
        self._begin(talk, number)
        if number and said.low(0) == "who":  # "it attacks Ralph, who is stunned"
            talk.actors = talk.stage.recent[:1]
        talk.doubtful, talk.said, talk.in_hand = False, said, move
        talk.secret = bool(said.take("secret")) and talk.role == "dm"
        sure = judging.is_sure(clause, move, said)
        try:
            request = binding.bind(move, said, talk, self.progress.given.get(str(number)))
        except Question as question:
            if self.overheard and not (self.is_clear() or (question.choices and not question.key.startswith("field:"))):
                raise NotForUs from None
            if not clause.called and clause.confidence < overhearing.SURE:
                raise Refusal(helping.not_understood(talk, said)) from None
            raise
        talk.notice(said)
        talk.doubtful |= move.intent == "attack" and binding.leaves_people_out(said)
        left = [mention for mention in _left_over(move, said, talk) if binding.is_in_request(said, mention)]
        if left and not clause.called:
            raise Refusal(helping.not_understood(talk, said))
        if move in (amending.correct, amending.again):  # they confirm what they make of it
            talk.doubtful = self.progress.doubtful or not sure
            return request
        harmless = move.looks or clause.mood == "odds"
        if (sure and not (left or talk.doubtful or self.progress.doubtful)) or (harmless and not self.overheard):
            return request
        if self.overheard and not (sure and self.progress.doubtful and not left):
            raise NotForUs
        talk.need(CONFIRM, judging.confirmation(move, request, said, left), "yes")
        return request
