"""Going over the last ruling: "why?" and "say that again". Neither rolls anything."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from assistant.conversation.moves import rules
from assistant.conversation.recording import reply_for
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Request, move
from assistant.games.kit.telling import Told
from assistant.tutor.topics import Topic, load_topics

MAX_EXPLAINED = 4


@move("revisit", "the working", says="why?", by="anyone", looks=True, overheard=False)
def why(talk: Talk, request: Request) -> None:
    if rules.answer_if_about_the_rule(talk):
        return
    named = {name for slot in talk.heard.named for name in slot.names}
    for entry in talk.entries("live", "look"):
        rulings = entry.data.get("why", [])
        if talk.role != "dm":
            rulings = entry.data.get("players_why", rulings) if reply_for("player", entry) else []
        if rulings := [ruling for ruling in rulings if not named or named & set(ruling["about"])]:
            break
    else:
        raise Refusal("There is no ruling to explain yet. Ask for a roll first, or ask how a rule works.")
    talk.secret = talk.role == "dm" and any(ruling.get("secret") for ruling in entry.reply["rulings"])
    topics = load_topics(talk.game.folder / "rules")
    seen = entry.data.get("players_why", rulings) if reply_for("player", entry) else []
    for number, ruling in enumerate(rulings[:MAX_EXPLAINED]):
        told = _working(ruling, topics, first=not number)
        talk.tell(told.ruling, told.headline, told.detail, speech=told.speech, private=True)
        if known := next((each for each in seen if each["headline"] == ruling["headline"]), None):
            talk.told[-1].for_table = _working(known, topics, first=not number)
    talk.notes["topic"] = next((topic for _, topic in rulings[0]["steps"] if topic in topics), None)


def _working(ruling: dict[str, Any], topics: Mapping[str, Topic], *, first: bool) -> Told:
    steps = [
        f"{place}. {text}" + (f" [{topics[topic].title}]" if topic in topics else "")
        for place, (text, topic) in enumerate(ruling["steps"], 1)
    ]
    who = {"who": ruling["about"][0]} if ruling["about"] else {}
    return Told(
        {"kind": "why", **who} if first else None,
        ruling["headline"],
        "\n".join(steps) or "There is no more to it that I can tell you.",
        " ".join(text for text, _ in ruling["steps"]) or ruling["headline"],
    )


@move("revisit", "a repeat", says="say that again", by="anyone", looks=True, overheard=False)
def repeat(talk: Talk, request: Request) -> None:
    for entry in talk.entries():
        if (reply := reply_for(talk.role, entry)) and (entry.status == "done" or entry.speaker == talk.speaker):
            headline, _, detail = reply.text.partition("\n")
            talk.tell(None, headline, detail, speech=reply.speech, private=True)
            seen = reply_for("player", entry)
            headline, _, detail = (seen.text if seen else "").partition("\n")
            talk.told[-1].for_table = Told(None, headline, detail, reply.speech)
            return
    raise Refusal("I haven't said anything yet.")
