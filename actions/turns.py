"""The action that every intent leads to: a turn's entities may hold several requests, of any intents."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher

from assistant.conversation.seats import seat_for
from assistant.conversation.talk import Asker
from assistant.conversation.turn import take_turn
from assistant.language.frames import Heard


class TakeTurn(Action):
    def name(self) -> str:
        return "action_take_turn"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[dict[str, Any]]:
        message = next(event for event in reversed(tracker.events) if event["event"] == "user")
        if message["text"].startswith("/"):  # an intent sent as "/check" has been through no pipeline
            dispatcher.utter_message(text="Tell me in plain words, without the slash.")
            return []
        heard = Heard.from_entities(message["text"], message["parse_data"]["entities"])
        metadata = message.get("metadata") or {}
        asker = Asker(**metadata.get("asker", {}))
        reply = take_turn(seat_for(tracker.sender_id), heard, asker, metadata.get("text", heard.text))
        # Rasa's own channels show text; Henchman's front ends want the whole reply.
        dispatcher.utter_message(**({"json_message": vars(reply)} if "asker" in metadata else {"text": reply.text}))
        return [AllSlotsReset()]
