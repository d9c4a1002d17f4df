"""Other ways to learn a rule: "simpler", and "show me" and "teach me", which happen at a scratch table."""

from __future__ import annotations

from assistant.campaign.scratch import ScratchCampaign
from assistant.conversation import explaining, lessons
from assistant.conversation.demonstrating import worked_example
from assistant.conversation.moves import rules
from assistant.conversation.rehearsing import retold
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Request, move, term
from assistant.tutor import search
from assistant.tutor.topics import Topic, pieces
from assistant.tutor.wording import key_words, words

_ABOUT_LEARNING = frozenset(
    """
    show example examples instance demonstrate demo give see let action worked look looks play plays sheet character
    yes yeah sure tutorial lesson lessons learn practice practise practising practicing first guided scene run start
    begin restart new never played playing ropes basics walk through stop end quit exit leave finish finished close
    cancel enough learning teaching back take real campaign skip next step ahead thanks thank need help beginner
    """.split()  # noqa: SIM905
)


def _subject(talk: Talk) -> str:
    """What the words are about, beyond the learning itself: "grappling", in "show me how grappling works"."""
    beside = _ABOUT_LEARNING | set(words(talk.game.title))
    return " ".join(word for word in key_words(rules.question_in(talk)) if word not in beside)


@move("ask_rule", "a plainer telling", by="anyone", looks=True, overheard=False)
def simpler(talk: Talk, request: Request) -> None:
    """Where the plain telling has been given too, or there is none, an example is the plainest thing left."""
    if "topic" in talk.notes:
        return
    topic = rules.topic_meant(talk)
    if explaining.unsaid([topic.simple] if topic.simple else [], explaining.already_said(talk)):
        explaining.tell(talk, topic, topic.simple, 'Say "show me" to see it played.')
    else:
        talk.tell(None, f"The heart of it: {pieces(topic.answer)[0]}")
        _show(talk, topic)


@move("ask_rule", "an example", by="anyone", looks=True, overheard=False)
def example(talk: Talk, request: Request) -> None:
    subject = _subject(talk)
    found = subject and search.find(explaining.rules_folder(talk), subject)
    if found and found.topic and found.score >= rules.SURE_OF_TOPIC:
        _show(talk, found.topic)
    elif subject and not explaining.thread_for(talk):
        _show(talk, rules.topic_for(talk, subject))
    else:
        _show(talk, rules.last_topic(talk))


def _show(talk: Talk, topic: Topic) -> None:
    shown, replies = worked_example(talk, topic)
    used = shown.own and any(shown.lead in reply.text for reply in replies)
    whose = f"a copy of {shown.lead}'s sheet" if used else "sample figures"
    talk.notes["topic"] = topic.id
    talk.tell(
        {"kind": "rule", "topic": topic.id, "example": [ruling for reply in replies for ruling in reply.rulings]},
        f"{topic.title}: an example, with {whose}.",
        speech="Just an example.",
    )
    for turn, reply in zip(shown.turns, replies, strict=True):
        talk.tell(None, f'Say "{turn}", and it could go like this:', speech=f"Say: {turn.rstrip('.?')}.")
        talk.told += retold(reply)
    talk.tell(None, "That was only an example. Nothing has changed.", speech="Nothing has changed.")


@move("ask_rule", "a lesson", says="teach me", by="anyone", looks=True, overheard=False)
def lesson(talk: Talk, request: Request) -> None:
    if subject := _subject(talk):  # "teach me grappling" asks for one rule
        rules.answer(talk, subject)
    elif isinstance(talk.campaign, ScratchCampaign):
        talk.tell({"kind": "help", "lesson": "restart"}, "From the top.")
    else:
        lessons.begin(talk)


class Steering(Request):
    way: str = term("lesson_way", default="stop")


@move("ask_rule", "leaving a lesson's step", by="anyone", looks=True)
def steer_lesson(talk: Talk, request: Steering) -> None:
    """The lesson acts on this ruling when it comes back from the scratch table."""
    if not isinstance(talk.campaign, ScratchCampaign):
        raise Refusal("No lesson is going on, so nothing has changed. Say 'teach me' to start one.")
    talk.tell({"kind": "help", "lesson": request.way}, "All right.")
