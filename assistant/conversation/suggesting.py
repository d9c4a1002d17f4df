"""What an open microphone nearly acted on, as typed requests for the DM to take up. Nothing here is stored."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.conversation import confidence, lists, overhearing
from assistant.conversation.binding import Binding
from assistant.conversation.catalog import move_for
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.kit import listed
from assistant.games.kit.scene import Question
from assistant.games.kit.wording import capitalised
from assistant.language.frames import Heard


def suggestion(talk: Talk, heard: Heard) -> dict[str, Any] | None:
    """Only for talk that lacked nothing but the reader's confidence."""
    likely = [frame for frame in heard.frames if frame.confidence >= confidence.SURE]
    if all(frame.confidence >= confidence.SURE_OVERHEARD for frame in likely):
        return None
    talk.heard = replace(heard, frames=tuple(replace(frame, confidence=1.0) for frame in likely))
    secret = any(frame.has("secret") for frame in heard.frames)
    orders, described = [], []
    for frame in lists.completed(overhearing.requests_in(talk.heard, talk), talk.game):
        move = move_for(talk.game, frame)
        if move is None or move.looks or move.intent == "revisit" or frame.mood != "plain":
            return None
        talk.frame, binding = frame, Binding(move, frame, talk)
        try:
            request = binding.request()
        except (Question, Refusal):
            return None
        if any(slot.kind != "text" for slot in binding.left_over()):
            return None
        talk.follow(request)
        orders.append({"move": move.name, "request": request.dump(), "secret": secret})
        described.append(request.describe(move.title))
    return {"heard": heard.text, "text": f"{capitalised(listed(described))}?", "orders": orders} if orders else None
