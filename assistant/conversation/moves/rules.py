"""Questions about the rules, and about what would happen. None of them changes anything."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.conversation import permissions
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import REPLIES, move_for
from assistant.conversation.confidence import WORTH_ASKING
from assistant.conversation.explaining import (
    LEADS,
    explain,
    go_on,
    own_turns,
    rules_folder,
    thread_for,
    topics_of,
    work_out,
)
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, listed, move
from assistant.games.kit.scene import Question
from assistant.language.frames import FIGURES, Frame
from assistant.tutor import search, wording
from assistant.tutor.threads import HARDLY
from assistant.tutor.topics import Topic, sentences

SURE_OF_TOPIC = 0.45
# The reader's confidence in a request below which the tutor may take the turn instead.
CLEAR, IN_A_THREAD, OUT_OF_THE_BLUE = 0.93, 0.8, 0.6
WORDS_ONLY = "I couldn't get the model that finds rules by meaning, so for now a rule's own name will work best."
_WARNED = "tutor:words only"


@move("ask_rule", "a rule", verbs=["rule", "follow_up"], says="how do checks work?", by="anyone", looks=True)
def rule(talk: Talk, request: Request) -> None:
    question = question_in(talk)
    if "topic" in talk.notes:  # "I'm lost, what is wear?" is one question, though the reader may see two
        return
    if talk.asker.overheard and not search.named(rules_folder(talk), question):
        raise Refusal("Not for us.")
    if not work_out(talk, question):
        answer(talk, question)


@move("ask_rule", "more on that rule", by="anyone", looks=True, overheard=False)
def more(talk: Talk, request: Request) -> None:
    if "topic" in talk.notes:
        return
    topic, question = topic_meant(talk), question_in(talk)
    if topic.id not in (entry.data.get("topic") for entry in own_turns(talk)) and _named_topic(talk):
        explain(talk, topic)
    elif wording.stems(question) and any(
        answer.fit >= LEADS for answer in search.answers(rules_folder(talk), topic, question)[:1]
    ):
        explain(talk, topic, question)
    else:
        go_on(talk, topic)


def topic_meant(talk: Talk) -> Topic:
    """For "tell me more" and "simpler": the topic that is named, else the speaker's last, else anyone's."""
    return _named_topic(talk) or last_topic(talk)


def _named_topic(talk: Talk) -> Topic | None:
    named = search.mentioned(rules_folder(talk), wording.about(question_in(talk)))
    thread = thread_for(talk)
    return topics_of(talk)[named[0]] if named and not (thread and thread.topics[0] in named) else None


def last_topic(talk: Talk) -> Topic:
    topics, thread = topics_of(talk), thread_for(talk)
    for key in (*(thread.topics if thread else ()), *(entry.data.get("topic") for entry in talk.entries())):
        if key in topics:
            return topics[key]
    raise Refusal("About what? Ask me how a rule works first.")


def answer_if_question(talk: Talk, *, surely: bool = False) -> bool:
    """A question that the reader made nothing of may still have a topic."""
    question = question_in(talk)
    unread = all(frame.confidence < WORTH_ASKING or frame.verb in REPLIES for frame in talk.heard.frames)
    surely = surely or (unread and wording.wonders(question))
    if not (surely or question.rstrip().endswith("?")):
        return False
    if work_out(talk, question):
        return True
    found = search.find(rules_folder(talk), question, thread_for(talk))
    if found.topic is None and surely and wording.wonders(question):
        raise Refusal(_no_such_rule(talk, found))
    if found.topic is None or not (surely or _in_a_thread(talk) or found.score >= SURE_OF_TOPIC):
        return False
    answer(talk, question, found)
    return True


def answer_if_misread(talk: Talk, frames: Sequence[Frame]) -> bool:
    """A question must never be carried out, so a doubtful request that names nobody and nothing gets a second look."""
    moves = [move_for(talk.game, frame) for frame in frames]
    of_the_party = any(s.value == "party" for f in frames if f.verb == "inventory" for s in f.find("person"))
    if talk.heard.named or of_the_party or all(move and move.intent == "ask_rule" for move in moves):
        return False
    question, sure = talk.heard.text, max(frame.confidence for frame in frames)
    slots = [slot for frame in frames for slot in frame.slots if slot.role]
    if wording.wants_a_target(question) and (not talk.cast.names or any(slot.role == "value" for slot in slots)):
        return work_out(talk, question)
    if wording.wonders(question) and all((frame.verb, frame.mood) == ("roll", "plain") for frame in frames):
        return answer_if_question(talk, surely=True)  # dice in it make the reader too sure
    if sure >= CLEAR or (not wording.wonders(question) and any(slot.kind in FIGURES for slot in slots)):
        return False
    acts = any(frame.mood == "plain" and not (move and move.looks) for frame, move in zip(frames, moves, strict=True))
    last = sentences(question.strip())[-1]
    if wording.subject(last) and not any(slot.role == "who" for slot in slots):
        asks_what = search.named(rules_folder(talk), last) or (acts and not slots)
        if asks_what and (topic := search.find(rules_folder(talk), last).topic) and not topic.shared:
            answer(talk, last)
            return True
    if not wording.is_a_question(question):
        return False
    if acts:  # a wrong act is worse than a rule that nobody asked for
        doubted = sure < (IN_A_THREAD if _in_a_thread(talk) else OUT_OF_THE_BLUE)
        return (doubted or wording.wonders(question)) and answer_if_question(talk, surely=True)
    doubted = sure < (IN_A_THREAD if _in_a_thread(talk) or wording.wonders(question) else OUT_OF_THE_BLUE)
    return doubted and all(frame.mood == "plain" for frame in frames) and answer_if_question(talk)


def answer_if_about_the_rule(talk: Talk) -> bool:
    """A "why 13?" straight after a rule asks about that, and not about some earlier roll."""
    last = own_turns(talk)[:1]
    taught = any(ruling["kind"] == "rule" for entry in last for ruling in entry.reply["rulings"])
    if talk.heard.named:
        return False
    if not any(entry.data.get("why") for entry in talk.entries("live")) and wording.stems(talk.heard.text):
        return answer_if_question(talk, surely=True)  # there is no roll that it could be about
    if not taught or not _in_a_thread(talk):
        return False
    if not wording.stems(talk.heard.text) and any(entry.data.get("why") for entry in talk.entries("live")):
        return False
    return answer_if_question(talk, surely=True)


def _in_a_thread(talk: Talk) -> bool:
    return any(entry.data.get("topic") and not entry.data.get("why") for entry in own_turns(talk)[:1])


def suppose(talk: Talk, move: Move[Any], frame: Frame) -> None:
    """Work it through on a scratch scene, with dice of its own."""
    if not talk.heard.named and answer_if_question(talk, surely=frame.mood != "odds"):
        return
    scratch = Talk(talk.campaign, talk.asker)
    scratch.answers, scratch.heard = talk.answers, talk.heard
    try:
        request = Binding(move, frame, scratch).request()
        permissions.check(scratch, move, request, odds=True)
        if move.odds_of:
            talk.run(move, request, odds=True)
            return
        scratch.perform(move, request)
    except Question as question:
        if question.key.startswith("field:") and answer_if_question(talk, surely=True):
            return
        raise
    topic = next((why.topic for told in scratch.told for why in told.why if why.topic), None)
    told = " ".join(told.headline for told in scratch.told)
    talk.tell(
        {"kind": "rule", "topic": topic, "who": next(iter(request.people("actor")), None)},
        f"It {'could go like this, on one roll' if scratch.dice.rolled else 'would go like this'}: {told}",
        " ".join([*(told.detail for told in scratch.told if told.detail), "Nothing has changed."]),
        why=[why for told in scratch.told for why in told.why],
        private=any(told.private for told in scratch.told),
    )


def take_up_offer(talk: Talk) -> bool:
    """Answers "yes", "no" or "the other one", straight after "or did you mean ...?"."""
    frames = talk.heard.frames
    if talk.asker.overheard or not frames or any(frame.verb not in REPLIES for frame in frames):
        return False
    offered = next((topics_of(talk).get(last.data.get("offered") or "") for last in own_turns(talk)), None)
    first = any(slot.pick == 1 or (slot.kind, slot.value) == ("pick", 1) for slot in frames[-1].slots)
    if offered and frames[-1].verb in ("yes", "answer") and not first:
        explain(talk, offered)
    elif offered:
        talk.tell({"kind": "help"}, "All right.")
    return bool(offered)


def question_in(talk: Talk) -> str:
    """As a player would ask it of themselves, which is how the topics put it."""
    question = talk.heard.text
    for slot in reversed(talk.heard.named):
        question = f"{question[: slot.start]}I{question[slot.end :]}"
    return question


def answer(talk: Talk, question: str, found: search.Found | None = None) -> None:
    thread = thread_for(talk)
    found = found or search.find(rules_folder(talk), question, thread)
    caveat = _caveat(talk, found)
    topic = _topic_in(talk, found, caveat)
    following = thread is not None and thread.lean(question) > HARDLY
    explain(talk, topic, question, following=following)
    if found.close and not following and not (thread and found.close.id in thread.topics):
        talk.notes["offered"] = found.close.id
        talk.remind(f"Or did you mean {found.close.title}?")
    if caveat:
        talk.remind(caveat)


def topic_for(talk: Talk, question: str) -> Topic:
    return _topic_in(talk, search.find(rules_folder(talk), question))


def _topic_in(talk: Talk, found: search.Found, caveat: str = "") -> Topic:
    if found.topic is None:
        raise Refusal(f"{_no_such_rule(talk, found)} {caveat}".strip())
    return found.topic


def _no_such_rule(talk: Talk, found: search.Found) -> str:
    nearest = f" The nearest are {listed(topic.title for topic in found.nearest)}." if found.nearest else ""
    return f"{talk.game.title}'s book has no such rule that I can find, so that is the DM's call.{nearest}"


def _caveat(talk: Talk, found: search.Found) -> str:
    """Said once, and again only if the model has worked in between."""
    warned = talk.campaign.question(_WARNED) is not None
    if found.words_only != warned and found.score < 1:
        talk.campaign.set_question(_WARNED, {} if found.words_only else None)
    return WORDS_ONLY if found.words_only and not warned else ""
