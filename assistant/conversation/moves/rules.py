"""Questions about the rules, and about what would happen. None of them changes anything."""

from __future__ import annotations

from typing import Any

from assistant.conversation import permissions
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import REPLIES
from assistant.conversation.demonstrating import try_saying
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, listed, move
from assistant.games.kit.scene import Question
from assistant.language.frames import Frame
from assistant.tutor import search
from assistant.tutor.topics import Topic, load_topics

SURE_OF_TOPIC = 0.45
WORDS_ONLY = "I couldn't get the model that finds rules by meaning, so for now a rule's own name will work best."
_WARNED = "tutor:words only"


@move("ask_rule", "a rule", verbs=["rule", "follow_up"], says="how do checks work?", by="anyone", looks=True)
def rule(talk: Talk, request: Request) -> None:
    question = question_in(talk)
    if talk.asker.overheard and not search.named(talk.game.folder / "rules", question):
        raise Refusal("Not for us.")
    explain(talk, *topic_for(talk, question))


@move("ask_rule", "more on that rule", verbs=["more", "simpler"], by="anyone", looks=True, overheard=False)
def more(talk: Talk, request: Request) -> None:
    topic = last_topic(talk)
    topics = load_topics(talk.game.folder / "rules")
    related = f"\nRelated: {listed(topics[other].title for other in topic.related)}." if topic.related else ""
    talk.notes["topic"] = topic.id
    talk.tell({"kind": "rule", "topic": topic.id}, f"{topic.title}.", topic.detail + related, speech=topic.detail)


def last_topic(talk: Talk) -> Topic:
    topics = load_topics(talk.game.folder / "rules")
    for entry in talk.entries():
        if entry.data.get("topic") in topics:
            return topics[entry.data["topic"]]
    raise Refusal("About what? Ask me how a rule works first.")


def answer_if_question(talk: Talk, *, surely: bool = False) -> bool:
    """A question that the reader made nothing of may still have a topic."""
    if not (surely or talk.heard.text.rstrip().endswith("?")):
        return False
    found = search.find(talk.game.folder / "rules", question_in(talk))
    if found.topic is None or not (surely or found.score >= SURE_OF_TOPIC):
        return False
    explain(talk, found.topic, found.close, _caveat(talk, found))
    return True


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
    last = next((entry for entry in talk.entries() if (entry.speaker, entry.role) == (talk.speaker, talk.role)), None)
    offered = last and load_topics(talk.game.folder / "rules").get(last.data.get("offered", ""))
    first = any(1 in (slot.pick, slot.value) for slot in frames[-1].slots)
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


def topic_for(talk: Talk, question: str) -> tuple[Topic, Topic | None, str]:
    """The answer, a close second, and anything that must be said about the search."""
    found = search.find(talk.game.folder / "rules", question)
    caveat = _caveat(talk, found)
    if found.topic is None:
        nearest = f" The nearest are {listed(topic.title for topic in found.nearest)}." if found.nearest else ""
        book = f"{talk.game.title}'s book has no such rule that I can find, so that is the DM's call."
        raise Refusal(f"{book}{nearest} {caveat}".strip())
    return found.topic, found.close, caveat


def _caveat(talk: Talk, found: search.Found) -> str:
    """Said once, and again only if the model has worked in between."""
    warned = talk.campaign.question(_WARNED) is not None
    if found.words_only != warned and found.score < 1:
        talk.campaign.set_question(_WARNED, {} if found.words_only else None)
    return WORDS_ONLY if found.words_only and not warned else ""


def explain(talk: Talk, topic: Topic, close: Topic | None = None, caveat: str = "") -> None:
    talk.notes |= {"topic": topic.id, "offered": close and close.id}
    talk.tell(
        {"kind": "rule", "topic": topic.id},
        topic.answer,
        f'{try_saying(talk, topic)} Or say "show me", or "tell me more".',
    )
    if close:
        talk.remind(f"Or did you mean {close.title}?")
    if caveat:
        talk.remind(caveat)
