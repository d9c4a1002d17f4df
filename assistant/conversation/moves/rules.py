"""Questions about the rules, and about what would happen. None of them changes anything."""

from __future__ import annotations

from typing import Any

from assistant.conversation import binding, permissions
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Move, Request, Said, listed, move
from assistant.games.kit.scene import Question
from assistant.tutor import search
from assistant.tutor.topics import Topic, load_topics

SURE_OF_TOPIC = 0.45
_ASKING = {"what", "how", "when", "why", "which", "can", "could", "do", "does", "is", "are", "may", "should", "am"}


@move("ask_rule", "a rule", called_by=["question"], says="how do checks work?", by="anyone", looks=True, whole=True)
def rule(talk: Talk, request: Request) -> None:
    found = _found(talk, talk.said)
    if talk.asker.overheard and not (found.topic and found.score >= 1):
        raise Refusal("Not for us.")
    if found.topic is None:
        nearest = f" The nearest are {listed(topic.title for topic in found.nearest)}." if found.nearest else ""
        raise Refusal(f"{talk.game.title}'s book has no such rule that I can find, so that is the DM's call.{nearest}")
    _explain(talk, found.topic, found.close)


@move("ask_rule", "more on that rule", called_by=["more"], by="anyone", looks=True, overheard=False)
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


def answer_if_question(talk: Talk, said: Said, *, surely: bool = False) -> bool:
    """A question that the classifier took for something else may still have a topic."""
    if not said.words or not (surely or said.low(0) in _ASKING or said.low(len(said.words) - 1) == "?"):
        return False
    found = _found(talk, said)
    if found.topic is None or not (surely or found.score >= SURE_OF_TOPIC):
        return False
    _explain(talk, found.topic, found.close)
    return True


def suppose(talk: Talk, move: Move[Any], said: Said) -> None:
    """Work it through on a scratch scene, with dice of its own."""
    scratch = Talk(talk.campaign, talk.asker)
    scratch.answers, scratch.said = talk.answers, said
    try:
        request = binding.bind(move, said, scratch)
        permissions.check(scratch, move, request, odds=True)
        if move.odds_of:
            talk.run(move, request, odds=True)
            return
        scratch.perform(move, request)
    except Question as question:
        if question.key.startswith("field:") and answer_if_question(talk, said, surely=True):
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


def _found(talk: Talk, said: Said) -> search.Found:
    names = {m.start for m in said.mentions if m.names}
    question = " ".join("I" if place in names else word.text for place, word in enumerate(said.words))
    return search.find(talk.game.folder / "rules", question.replace(" '", "'").replace(" n't", "n't"))


def _explain(talk: Talk, topic: Topic, close: Topic | None) -> None:
    offer = f" Or did you mean '{close.title}'?" if close else ""
    talk.notes["topic"] = topic.id
    talk.tell(
        {"kind": "rule", "topic": topic.id},
        topic.answer,
        f'Try saying "{topic.try_saying[0]}", or "tell me more".{offer}',
    )
