"""One turn, spoken or typed: its requests are carried out all or none, in one transaction."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, replace
from itertools import islice
from typing import Any

from assistant.conversation import (
    answers,
    composing,
    confidence,
    describing,
    lists,
    mishearing,
    overhearing,
    parts,
    permissions,
    recording,
    weighing,
)
from assistant.conversation.answers import CONFIRM, Open
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import REPLIES, move_for, moves_for
from assistant.conversation.confidence import NotForUs
from assistant.conversation.moves import helping, rules, undoing
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Talk
from assistant.dice import Die
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, listed, turns
from assistant.games.kit.scene import MAX_CHOICES, Question
from assistant.language.frames import CALL, MAX_TEXT, Frame, Heard, Slot
from assistant.language.marks import Context
from assistant.reply import Reply

MAX_REQUESTS = 40

Order = Mapping[str, Any]
"""A typed request: its `move`, its `request`, and perhaps `answers`, `secret` and `odds`, as the journal keeps one."""


def take_turn(seat: Seat, heard: Heard, asker: Asker, text: str, orders: Sequence[Order] = ()) -> Reply:
    """The one way in. A button or a form gives `orders`, and its own words as the text."""
    campaign = seat.campaign
    with campaign.turn():
        if asker.request_id and (earlier := campaign.journal.by_request(asker.request_id)):
            return recording.reply_or_cover(asker.role, earlier)
        turn = Turn(seat, heard, asker, orders)
        waiting = None
        try:
            if len(text) > MAX_TEXT:
                raise Refusal(f"That is too long for me: I take up to {MAX_TEXT:,} characters at a time.")
            turn.play()
            reply = recording.record_done(turn.talk, text)
        except NotForUs:
            return turn.ignored(text)
        except Question as question:
            if turn.overheard and not (question.choices or (asker.doubtful and question.key == CONFIRM)):
                return turn.ignored(text)
            waiting = asdict(turn.left_open(question))
            choices = ["yes", "no"] if question.expects == "yes" else question.choices[: MAX_CHOICES + 4]
            reply = recording.record_stopped(turn.talk, composing.plain("asked", text, question.text, choices))
        except Refusal as refusal:
            if asker.overheard and not turn.understood:
                return turn.ignored(text)
            reply = recording.record_stopped(turn.talk, composing.plain("refused", text[:MAX_TEXT], str(refusal)))
        if waiting or (turn.waiting and not turn.looked_aside):
            campaign.set_question(asker.key, waiting)
        return reply


def open_question(seat: Seat, asker: Asker) -> Open | None:
    """One that an earlier version left open has lapsed."""
    stored = seat.campaign.question(asker.key)
    return Open(**stored) if stored and stored.keys() == {each.name for each in fields(Open)} else None


def context_of(seat: Seat, asker: Asker) -> Context:
    latest = (
        entry
        for entry in seat.campaign.journal.latest(limit=4)
        if (entry.speaker, entry.role) == (asker.speaker, asker.role)
    )
    taught = any(ruling["kind"] == "rule" for entry in islice(latest, 1) for ruling in entry.reply["rulings"])
    return Context(seat.campaign.game.name, open_question(seat, asker) is not None, taught, asker.overheard)


class Turn:
    def __init__(self, seat: Seat, heard: Heard, asker: Asker, orders: Sequence[Order]) -> None:
        self.seat, self.asker = seat, asker
        self.talk = Talk(seat.campaign, asker, seat.roll)
        self.talk.relay, self.talk.heard = seat.relay, heard
        self.waiting = open_question(seat, asker)
        self.progress = Open(heard.text, orders=[dict(order) for order in orders], doubtful=asker.doubtful)
        self.progress.either = {} if asker.overheard else asker.either
        self.overheard = asker.overheard
        self.understood = False  # so a refusal is worth saying, even to an open microphone
        self.passed_over: list[Frame] = []  # might have been requests
        self.looked_aside = False  # at a rule or a sheet, which leaves the question open

    def play(self) -> None:
        talk = self.talk
        try:
            if self.waiting and not self.progress.orders:
                self._resume(self.waiting)
        except answers.Dropped:
            talk.tell(None, talk.vary("Dropped. Nothing has changed.", "Never mind, then."))
            return
        if self.progress.orders:
            self._typed(self.progress.orders)
        elif self.understood or not rules.take_up_offer(talk):
            self._spoken()
        talk.close()
        if talk.undoable:
            turns.conclude(talk)
        confirming = self.waiting is not None and self.waiting.expects == "yes"  # a later "yes" could mean anything
        self.looked_aside = not (talk.undoable or talk.new_states or confirming or "request" in talk.notes)

    def ignored(self, text: str) -> Reply:
        """A question that overheard talk raised lapses at the first sentence that is no answer."""
        if self.waiting and self.waiting.overheard:
            self.seat.campaign.set_question(self.asker.key, None)
        return Reply("ignored", text)

    def left_open(self, question: Question) -> Open:
        dice = [*self.talk.dice.rolled, *self.talk.dice.kept]
        asking = replace(self.progress, key=question.key, text=question.text, expects=question.expects)
        return replace(asking, choices=question.choices, dice=dice, overheard=self.overheard, at=time.time())

    def _resume(self, waiting: Open) -> None:
        """If these words answer the question, go back to the turn that raised it."""
        fresh, self.progress = self.progress, waiting
        try:
            answer = (answers.chosen if self.asker.chosen else answers.answer_to)(waiting, self.talk.heard, self.talk)
        except Question:
            if self.overheard:
                raise NotForUs from None
            raise
        if answer is None:
            self.progress = fresh
            return
        if str(answer.value).lower() in map(str.lower, self.asker.either):
            raise mishearing.question(self.asker.either, waiting.key, waiting.expects)
        waiting.doubtful |= self.asker.doubtful and waiting.key != CONFIRM
        if waiting.key == mishearing.WHICH:
            self._settle(waiting, answer.value)
        waiting.answers.setdefault(str(waiting.number), {}).update(answer.words | {waiting.key: answer.value})
        waiting.given.setdefault(str(waiting.number), {}).update(answer.given)
        self.talk.dice.keep(Die(*die) for die in waiting.dice)
        self.talk.heard = Heard.from_entities(waiting.heard, waiting.entities)
        self.talk.notes["request"] = waiting.heard
        self.overheard, self.understood = False, True

    def _settle(self, waiting: Open, word: object) -> None:
        """If the answer was neither word, but gave some other value, the request is read back first."""
        if word in waiting.choices:
            heard = mishearing.heard_with(waiting.either, str(word))
            waiting.heard, waiting.entities, waiting.doubtful = heard.text, heard.to_entities(), self.asker.doubtful
        waiting.either = {}

    def _begin(self, talk: Talk, number: int, move: Move[Any]) -> None:
        self.progress.number, self.progress.move = number, move.name
        self.talk.in_hand = move
        talk.answers = self.progress.answers.setdefault(str(number), {})

    def _typed(self, orders: Sequence[Order]) -> None:
        talk, moves = self.talk, moves_for(self.talk.game)
        _check_count(orders)
        talk.secret = talk.role == "dm" and any(order.get("secret") for order in orders)
        for number, order in enumerate(map(talk.game.up_to_date, orders)):
            if not (move := moves.get(order["move"])):
                raise Refusal(f"{talk.game.title} has no such move.")
            self._begin(talk, number, move)
            talk.answers.update({**order.get("answers", {}), **talk.answers})
            given = {**order.get("request", {}), **self.progress.given.get(str(number), {})}
            request = Binding(move, Frame(move.verbs[0], "plain", 1.0, 0, 0), talk).whole(given)
            talk.run(move, request, odds=bool(order.get("odds")))

    def _spoken(self) -> None:
        talk = self.talk
        frames = overhearing.requests_in(talk.heard, talk) if self.overheard else self._meant(talk.heard.frames)
        if not frames:
            if self.overheard:
                raise NotForUs
            if not rules.answer_if_question(talk):
                raise Refusal(helping.not_understood(talk))
            return
        if not (self.overheard or self.understood) and rules.answer_if_misread(talk, frames):
            return
        _check_count(frames)
        self.progress.entities = replace(talk.heard, frames=tuple(frames)).to_entities()
        talk.secret = talk.role == "dm" and any(frame.has("secret") for frame in talk.heard.frames)
        talk.verbs = [frame.verb for frame in frames]
        talk.pasted = "\n" in talk.heard.text.strip()
        talk.frames = frames = lists.completed(frames, talk.game)
        if self.progress.either:
            self._ask_which(frames)
        if len(frames) > 1:
            self._rehearse(frames)
        for number, frame in enumerate(frames):
            if frame.verb == "undo" and number + 1 < len(frames):
                undoing.take_back_last(talk)
            else:
                with describing.lenient(talk, frame):
                    self._request(number, describing.as_meant(talk, frame))
        if talk.left_out:
            talk.tell(None, f"I left out {listed(map(repr, talk.left_out))}.", speech=" ", private=True)
        for frame in self.passed_over:
            talk.tell(None, f"I took '{talk.heard.text[frame.start : frame.end]}' for story.", speech=" ", private=True)

    def _meant(self, frames: Sequence[Frame]) -> list[Frame]:
        """Without replies to no question, and without stray words that the reader half took for a request."""
        meant = [frame for frame in frames if frame.verb not in REPLIES]
        if whole := next((f for f in meant if (m := move_for(self.talk.game, f)) and (m.whole or m.dictated)), None):
            later = meant[meant.index(whole) :]  # a plug-in's move takes all that follows as its own words
            slots = tuple(slot for frame in later for slot in frame.slots)
            meant[-len(later) :] = [replace(whole, end=len(self.talk.heard.text), slots=slots)]
        # To do the last turn once more takes a word that we know, or a sure reading.
        cued = [f for f in meant if f.verb != "again" or any(slot.kind != CALL for slot in f.slots)]
        meant = [f for f in meant if f in cued or f.confidence >= confidence.SURE_OVERHEARD]
        harm = next((frame for frame in meant if frame.verb == "damage" and frame.confidence >= confidence.SURE), None)
        meant = [f for f in meant if not (harm and confidence.is_cause(f, harm))]
        meant = [f for place, f in enumerate(meant) if not confidence.is_bedtime(f, meant[place + 1 :])]
        story = [f for f in meant if f.verb == "greet" or confidence.is_story(f, move_for(self.talk.game, f))]
        if any(frame.confidence >= confidence.SURE for frame in meant if frame not in story):
            meant = lists.without(meant, story)
            self.passed_over = [
                frame for frame in story if frame.has("who") and frame.confidence >= confidence.WORTH_ASKING
            ]
        return meant if any(frame.confidence >= confidence.WORTH_ASKING for frame in meant) else []

    def _ask_which(self, frames: list[Frame]) -> None:
        number = mishearing.place_of(self.progress.either, frames)
        move = move_for(self.talk.game, frames[number])
        if move and move.intent != "ask_rule" and frames[number].mood == "plain":
            self._begin(self.talk, number, move)
            permissions.check_move(self.talk, move)
            raise mishearing.question(self.progress.either)

    def _rehearse(self, frames: list[Frame]) -> None:
        """Ask for any missing detail before the first die is rolled."""
        scratch = Talk(self.seat.campaign, self.asker)
        scratch.heard = self.talk.heard
        for number, frame in enumerate(frames):
            move = move_for(scratch.game, frame)
            if not move or move.intent in ("edit", "revisit") or frame.mood != "plain":
                return
            try:
                scratch.follow(self._bound(scratch, number, frame, move))
            except Refusal:
                return

    def _request(self, number: int, frame: Frame) -> None:
        talk, move = self.talk, move_for(self.talk.game, frame)
        talk.frame = frame
        if move is None:
            raise Refusal(helping.no_such_move(talk, frame))
        move, usual = describing.lesson_for(talk, frame) or (move, {})
        self._begin(talk, number, move)
        describing.begin(talk, frame, move)
        if move.intent == "ask_rule":
            talk.run(move, Binding(move, frame, talk).request())
            return
        confidence.check_words(frame, talk.game)
        if frame.mood == "weigh" and talk.game.choices:
            weighing.weigh(talk, move, frame, talk.game.choices)
            return
        is_look_back = (frame.verb, frame.mood) == ("again", "odds")  # it gives the odds of what it repeats
        if frame.mood in ("suppose", "odds", "weigh") and not (move.looks or is_look_back):
            permissions.check_named(talk, [name for slot in talk.heard.named for name in slot.names])
            if frame.mood != "odds" or not move.odds_of:
                rules.suppose(talk, move, frame)
                return
        permissions.check_move(talk, move)
        request = self._bound(talk, number, frame, move, usual)
        self.understood = move.intent != "revisit" and bool(frame.names()) and not frame.unused
        talk.run(move, request, odds=frame.mood == "odds")
        if (
            self.overheard
            and frame.verb == "lift"
            and len(talk.frames) == 1
            and talk.records.diff().keys() <= {"stage"}
        ):
            raise NotForUs  # they had no such condition, so the word meant something else

    def _bound(self, talk: Talk, number: int, frame: Frame, move: Move[Any], usual: Order | None = None) -> Request:
        self._begin(talk, number, move)
        talk.doubtful, talk.frame = False, frame
        sure = confidence.is_sure(frame, move)
        binding = Binding(move, frame, talk)
        try:
            request = binding.request(self.progress.given.get(str(number)), usual)
        except Question as question:
            if self.overheard and (frame.unused > 1 or not question.choices):
                raise NotForUs from None
            if frame.confidence < confidence.SURE_TO_WRITE and len(talk.frames) == 1:
                raise Refusal(helping.not_understood(talk)) from None
            raise
        talk.notice(frame)
        talk.words = parts.words_for(request, binding.sources, talk.heard.text)
        if move.intent == "revisit" and not move.request.specs():  # a correction confirms what it makes of it
            talk.doubtful = self.progress.doubtful or not sure
            return request
        takes_all = move.whole or move.dictated or (move.looks and frame.mood != "odds")
        left = [] if takes_all else binding.left_over()
        sure = sure or talk.describes_newcomers(move, request)  # it is read back, and a question would risk it all
        if describing.is_pasted(talk, frame):
            describing.leave_out(talk, frame, left)
            left, sure = [], sure or bool(talk.newcomers)
        # Nobody is there to be asked about a word that the game lacks, and on a sheet it only describes something.
        if self.overheard or move.intent == "edit":
            aside = [slot for slot in left if (slot.kind == "text" if self.overheard else _only_describes(slot))]
            talk.left_out += [] if self.overheard else [slot.text for slot in aside]
            left = [slot for slot in left if slot not in aside]
        harmless = move.looks or frame.mood == "odds"
        if not left and ((harmless and not self.overheard) or (sure and not (talk.doubtful or self.progress.doubtful))):
            return request
        if self.overheard and not (sure and self.progress.doubtful and not left):
            raise NotForUs
        talk.need(CONFIRM, confidence.confirmation(move, request, left, talk.heard.text), "yes")
        return request


def _only_describes(slot: Slot) -> bool:
    return slot.role == "option" and not any(map(str.isdigit, slot.text))


def _check_count(requests: Sequence[Any]) -> None:
    if len(requests) > MAX_REQUESTS:
        raise Refusal(f"That is more than {MAX_REQUESTS} requests in one breath. Give me a few at a time.")
