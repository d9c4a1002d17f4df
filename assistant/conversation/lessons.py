"""The guided first scene. While a speaker is in a lesson, all that they say goes to a scratch table of their own."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.campaign.scratch import ScratchCampaign
from assistant.campaign.store import Campaign
from assistant.conversation import composing, recording
from assistant.conversation.rehearsing import retold, say_at
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Relay, Talk
from assistant.conversation.upkeep import seat_sample_party
from assistant.errors import Refusal
from assistant.games.kit import listed
from assistant.language.frames import MAX_TEXT
from assistant.reply import Reply

LAPSES_AFTER = 30 * 60  # seconds of silence
MOST_TURNS = 100
BACK = "From here on, what you say counts in your real campaign, which is just as you left it."


@dataclass
class Lesson:
    table: dict[str, Any]  # the scratch campaign, saved
    step: int = -1
    expects: str = ""  # the kind of ruling that completes the step
    at: float = field(default_factory=time.time)


def lesson_of(campaign: Campaign, asker: Asker) -> Lesson | None:
    stored = campaign.question(_key(asker))
    return Lesson(**stored) if stored else None


@contextmanager
def table_for(seat: Seat, asker: Asker) -> Iterator[tuple[Seat, Asker]]:
    """Where that speaker's words would go now, and as whose. Changes to a scratch table are not kept."""
    if lesson := lesson_of(seat.campaign, asker):
        with ScratchCampaign(seat.campaign.game, lesson.table) as scratch:
            yield Seat(scratch), _learner(asker)
    else:
        yield seat, asker


def begin(talk: Talk) -> None:
    if talk.relay is None or not talk.game.first_scene:
        raise Refusal("There is no guided scene here. Ask me how any rule works, or say 'help'.")
    with ScratchCampaign(talk.game) as scratch:
        seat_sample_party(scratch)
        lesson = Lesson(scratch.saved())
        party = listed(sheet.name for sheet in scratch.sheets() if sheet.side == "party")
    _advance(talk, talk.relay, lesson)
    talk.tell(
        _ruling("begun", lesson),
        f"Let's practise {talk.game.title}. You are the DM for {party}, and nothing here touches your campaign.",
        'Say each step in your own words, and ask me anything. "Skip" passes a step, and "stop the lesson" ends it.',
        speech="Let's practise. Nothing here touches your campaign. To end it, say: stop the lesson.",
    )
    _guide(talk, lesson)
    _keep(talk, lesson)


def take_turn(seat: Seat, asker: Asker, text: str, typed: Callable[[Seat, Asker], Reply] | None = None) -> Reply | None:
    """None if the speaker is in no lesson. A button's turn is taken by `typed`, in place of reading its words."""
    campaign, relay = seat.campaign, seat.relay
    with campaign.turn():
        if relay is None or not (lesson := lesson_of(campaign, asker)):
            return None
        if asker.request_id and (earlier := campaign.journal.by_request(asker.request_id)):
            return recording.reply_or_cover(asker.role, earlier)
        with ScratchCampaign(campaign.game, lesson.table) as scratch:
            practice, learner = Seat(scratch, seat.roll, relay), _learner(asker)
            reply = typed(practice, learner) if typed else say_at(relay, practice, text, learner)
            lesson.table = scratch.saved()
        if reply.status == "ignored":
            return reply
        talk, heard = Talk(campaign, asker), text[:MAX_TEXT]
        steered = next((ruling["lesson"] for ruling in reply.rulings if "lesson" in ruling), None)
        if not steered and (time.time() - lesson.at > LAPSES_AFTER or len(lesson.table["journal"]) > MOST_TURNS):
            _keep(talk, None)
            lapsed = f"You were still in the practice scene, so I have closed it and done nothing. {BACK}"
            return recording.record_plain(campaign, asker, composing.plain("refused", heard, lapsed))
        if reply.status != "done":
            _keep(talk, lesson)
            return recording.record_plain(campaign, asker, _still_practice(talk, lesson, reply))
        talk.relay = relay  # for starting over
        _go_on(talk, relay, lesson, reply, steered)
        return recording.record_done(talk, heard)


def _go_on(talk: Talk, relay: Relay, lesson: Lesson, reply: Reply, steered: str | None) -> None:
    if steered == "restart":
        begin(talk)
        return
    if not steered:
        first, *rest = retold(reply)
        ruling = _ruling("practice", lesson) | {"practice": reply.rulings}
        headline, speech = f"(Practice) {first.headline}", f"In practice: {first.speech}"
        talk.told += [replace(first, ruling=ruling, headline=headline, speech=speech), *rest]
    moves_on = steered == "skip" or any(ruling["kind"] == lesson.expects for ruling in reply.rulings)
    if steered == "stop" or ((moves_on or not lesson.expects) and not _advance(talk, relay, lesson)):
        ending = "Practice is over." if steered == "stop" else "That was the last step, and practice is over."
        talk.tell({"kind": "help", "lesson": "ended"}, f"{ending} {BACK}", 'Ask me any rule, or say "help".')
        _keep(talk, None)
        return
    _guide(talk, lesson, again=bool(lesson.expects) and not moves_on, ruled=bool(steered))
    _keep(talk, lesson)


def _advance(talk: Talk, relay: Relay, lesson: Lesson) -> bool:
    """To the next step that can still be played: there is no pushing a success, or striking a fallen foe."""
    for step in range(lesson.step + 1, len(talk.game.first_scene)):
        with ScratchCampaign(talk.game, lesson.table | {"questions": {}}) as copy:
            model = say_at(relay, Seat(copy), talk.game.first_scene[step][1], Asker())
        if model.status != "refused":
            lesson.step, lesson.expects = step, next((ruling["kind"] for ruling in model.rulings), "")
            return True
    return False


def _guide(talk: Talk, lesson: Lesson, *, again: bool = False, ruled: bool = False) -> None:
    story, sentence = talk.game.first_scene[lesson.step]
    place = f"Practice step {lesson.step + 1} of {len(talk.game.first_scene)}"
    headline = f"{place} is waiting." if again else f"{place}. {story}"
    talk.tell(
        _ruling("practice", lesson) if ruled else None,
        headline,
        f'Say something like "{sentence}"' + ', or "skip", or "stop the lesson".' * again,
        speech=f"{'When you are ready,' if again else story} Say something like: {sentence.rstrip('.?')}.",
    )


def _still_practice(talk: Talk, lesson: Lesson, reply: Reply) -> Reply:
    sentence = talk.game.first_scene[lesson.step][1]
    hint = f'\nThis step is "{sentence}". You can also say "skip", or "stop the lesson".' * (reply.status == "refused")
    return composing.plain(reply.status, reply.heard, f"(Practice) {reply.text}{hint}", reply.choices)


def _ruling(stage: str, lesson: Lesson) -> dict[str, Any]:
    return {"kind": "help", "lesson": stage, "step": lesson.step + 1}


def _learner(asker: Asker) -> Asker:
    """Anyone is the DM of their own practice."""
    return replace(asker, role="dm", request_id=None)


def _keep(talk: Talk, lesson: Lesson | None) -> None:
    talk.campaign.set_question(_key(talk.asker), vars(replace(lesson, at=time.time())) if lesson else None)


def _key(asker: Asker) -> str:
    return f"lesson:{asker.key}"
