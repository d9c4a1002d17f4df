"""Puts a topic into a reply, and keeps each speaker's thread of questions in the journal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from assistant.campaign.store import Entry
from assistant.conversation.demonstrating import try_saying
from assistant.conversation.recording import reply_for
from assistant.conversation.talk import Talk
from assistant.games.kit import Given, listed
from assistant.language.frames import FIGURES
from assistant.tutor import search, wording
from assistant.tutor.facts import Answer
from assistant.tutor.threads import Thread
from assistant.tutor.topics import Topic, load_topics, pieces

THREAD_TURNS = 5  # of the speaker's own, that a thread outlasts
LEADS = 0.7  # the fit at which one sentence goes before a topic's usual answer
FOLLOWS = 0.5  # the same, where a follow-up has led to the topic
ANSWERS = 0.33  # and below which no sentence really answers the question
SURE = 0.85  # and above which one is enough
ALSO = 0.8  # the share of the best fit that earns a second sentence its place


def rules_folder(talk: Talk) -> Path:
    return talk.game.folder / "rules"


def topics_of(talk: Talk) -> dict[str, Topic]:
    return load_topics(rules_folder(talk))


def own_turns(talk: Talk) -> list[Entry]:
    """The speaker's last few, the latest first."""
    own = (entry for entry in talk.entries() if (entry.speaker, entry.role) == (talk.speaker, talk.role))
    return list(islice(own, THREAD_TURNS))


def thread_for(talk: Talk) -> Thread | None:
    """The topics of the speaker's last few answers, and of the ruling just made."""
    own, topics = own_turns(talk), topics_of(talk)
    found = [(entry.id, entry.data.get("topic")) for entry in own]
    if (last := next(talk.entries(), None)) and (last.data.get("topic") or last.data.get("why")):
        behind = (topic for ruling in _seen_steps(talk, last)[:1] for _, topic in ruling["steps"])
        # Somebody else's question does not cut into the speaker's own thread.
        found += [(last.id, topic) for topic in behind] + [(0, last.data.get("topic"))]
    latest = dict.fromkeys(topic for _, topic in sorted(found, key=lambda each: -each[0]) if topic in topics)
    told = next((entry.reply["text"].partition("\n")[0] for entry in own if entry.data.get("topic")), "")
    return Thread(tuple(latest), talk.frame.verb == "follow_up", told) if latest else None


def _seen_steps(talk: Talk, entry: Entry) -> list[dict[str, Any]]:
    steps = entry.data.get("why", [])
    if talk.role != "dm":
        steps = entry.data.get("players_why", steps) if reply_for("player", entry) else []
    return list(steps)


def _run(talk: Talk) -> list[Entry]:
    """The unbroken run of answers that the speaker has just had, the latest first."""
    return list(takewhile(lambda entry: entry.status != "done" or entry.data.get("topic"), own_turns(talk)))


def already_said(talk: Talk) -> list[str]:
    return [entry.reply["text"] for entry in _run(talk)]


def unsaid(passages: Sequence[str], said: Sequence[str]) -> list[str]:
    return [passage for passage in passages if not any(passage in reply for reply in said)]


def tell(talk: Talk, topic: Topic, headline: str, detail: str = "", speech: str = "") -> None:
    talk.notes["topic"] = topic.id
    talk.tell({"kind": "rule", "topic": topic.id}, headline, detail, speech=speech)


def explain(talk: Talk, topic: Topic, question: str = "", *, following: bool = False) -> None:
    """Leads with the sentence that answers the question, if there is one, and says no paragraph twice running."""
    said = already_said(talk)
    leads = [reply.partition("\n")[0] for reply in said]
    answers = search.answers(rules_folder(talk), topic, question) if question else []
    if answers and any(answers[0].fact.say in lead and topic.answer not in lead for lead in leads):
        answers = _moved_on(answers, leads)
    if not any(entry.data.get("topic") == topic.id and _is_a_rule(entry) for entry in _run(talk)):
        enough = FOLLOWS if following else LEADS
        _introduce(talk, topic, next((answer for answer in answers[:1] if answer.fit >= enough), None))
    elif not answers:
        go_on(talk, topic)
    else:
        best, *others = answers
        also = [other.fact.say for other in others[:2] if other.fit >= ALSO * best.fit and best.fit < SURE]
        lead = best.text if best.fit >= ANSWERS else f"The nearest that I have is this. {best.text}"
        tell(talk, topic, f"As I said: {lead}" if lead in leads else lead, " ".join(unsaid(also, said)))


def _is_a_rule(entry: Entry) -> bool:
    """And not the working of a ruling, or a sum."""
    return "given" not in entry.data and any(ruling["kind"] == "rule" for ruling in entry.reply["rulings"])


def _moved_on(answers: list[Answer], leads: Sequence[str]) -> list[Answer]:
    """Someone who asks on wants something new, if anything new fits nearly as well."""
    new = [answer for answer in answers if not any(answer.fact.say in lead for lead in leads)]
    return new if new and new[0].fit >= ALSO * answers[0].fit else answers


def _introduce(talk: Talk, topic: Topic, lead: Answer | None) -> None:
    invitation = try_saying(talk, topic)
    invitation += f'{" Or say" if invitation else "Say"} "show me", or "tell me more".'
    if lead is None or lead.text in topic.answer:
        tell(talk, topic, topic.answer, invitation)
    elif lead.fact.questions:  # written to stand alone, so the rest need not be heard
        tell(talk, topic, lead.text, f"{topic.answer}\n{invitation}")
    else:
        tell(talk, topic, f"{lead.text} {topic.answer}", invitation)


def go_on(talk: Talk, topic: Topic) -> None:
    """The next part of the topic that has not been said."""
    said, topics = already_said(talk), topics_of(talk)
    related = f"Related: {listed(topics[other].title for other in topic.related)}." if topic.related else ""
    parts = (pieces(topic.detail), pieces(topic.answer), [fact.say for fact in topic.facts][:6])
    if more := next((left for part in parts if (left := unsaid(part, said))), None):
        tell(talk, topic, " ".join(more), related)
    else:
        tell(talk, topic, f"That is all that I have on {topic.title}.", related)


def work_out(talk: Talk, question: str) -> bool:
    """Does the sum in a question that gives its own figures. "And if it's easy?" changes the last one's."""
    slots = [slot for frame in talk.heard.frames for slot in frame.slots if not slot.denied]
    phrases = [slot for slot in slots if slot.own]
    terms: dict[str, list[tuple[Any, int | None]]] = {}
    for slot in slots:
        if slot.kind not in (*FIGURES, "person", "text") and slot.kind in talk.game.vocabulary.templates:
            terms.setdefault(slot.kind, []).append((slot.value, slot.number if slot.own else None))
    free = [slot for slot in slots if not any(phrase.overlaps(slot) for phrase in phrases)]
    scored = [slot for slot in slots if slot.kind in talk.game.fields and slot.kind != "field"]
    if scored and (figures := [slot for slot in free if slot.kind == "number"]):  # the score is the one beside its name
        score = min(figures, key=lambda slot: max(slot.start - scored[0].end, scored[0].start - slot.end + 1))
        free.sort(key=lambda slot: slot is not score)
    numbers, dice = ([slot.value for slot in free if slot.kind == kind] for kind in ("number", "dice"))
    given = Given(numbers, dice, terms, wording.wants_a_target(question))
    worked = talk.game.worked(given)
    last = next((entry.data for entry in own_turns(talk)[:1] if "given" in entry.data), None)
    if worked is None and last and wording.varies(question):
        old = Given(**last["given"])
        if numbers and wording.tells_a_roll(question):  # "what if I roll a 20?" gives no new score
            numbers = [*old.numbers[:1], *numbers]
        given = Given(numbers or old.numbers, dice or old.dice, {**old.terms, **terms}, old.wants_target)
        worked = talk.game.worked(given) if talk.game.worked(given) != talk.game.worked(old) else None
    if worked is None:
        return False
    talk.notes["given"] = vars(given)
    tell(talk, topics_of(talk)[worked.topic], worked.text)
    return True
