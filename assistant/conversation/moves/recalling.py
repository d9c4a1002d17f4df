"""Going over the last ruling: "why?" and "say that again". Neither rolls anything."""

from __future__ import annotations

from assistant.conversation.recording import reply_for
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import Request, move
from assistant.tutor.topics import load_topics

MAX_EXPLAINED = 4


@move("revisit", "the working", says="why?", by="anyone", looks=True, overheard=False)
def why(talk: Talk, request: Request) -> None:
    named = {name for slot in talk.heard.named for name in slot.names}
    for entry in talk.entries("live", "look"):
        rulings = entry.data.get("why", [])
        if talk.role != "dm":
            rulings = entry.data.get("players_why", rulings)
        if rulings := [ruling for ruling in rulings if not named or named & set(ruling["about"])]:
            break
    else:
        raise Refusal("There is no ruling to explain yet. Ask for a roll first, or ask how a rule works.")
    talk.secret = talk.role == "dm" and any(ruling.get("secret") for ruling in entry.reply["rulings"])
    topics = load_topics(talk.game.folder / "rules")
    for number, ruling in enumerate(rulings[:MAX_EXPLAINED]):
        steps = [
            f"{place}. {text}" + (f" [{topics[topic].title}]" if topic in topics else "")
            for place, (text, topic) in enumerate(ruling["steps"], 1)
        ]
        talk.tell(
            None if number else {"kind": "why", "who": next(iter(ruling["about"]), None)},
            ruling["headline"],
            "\n".join(steps) or "There is no more to it that I can tell you.",
            speech=" ".join(text for text, _ in ruling["steps"]),
            private=talk.role == "dm" and "players" in entry.data,
        )
    talk.notes["topic"] = next((topic for _, topic in rulings[0]["steps"] if topic in topics), None)


@move("revisit", "a repeat", says="say that again", by="anyone", looks=True, overheard=False)
def repeat(talk: Talk, request: Request) -> None:
    for entry in talk.entries():
        if (reply := reply_for(talk.role, entry)) and (entry.status == "done" or entry.speaker == talk.speaker):
            headline, _, detail = reply.text.partition("\n")
            private = talk.role == "dm" and "players" in entry.data
            talk.tell(None, headline, detail, speech=reply.speech, private=private)
            return
    raise Refusal("I haven't said anything yet.")
