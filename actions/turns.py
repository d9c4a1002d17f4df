"""The action that every intent leads to: the slots hold the turn's requests, whatever their verbs."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher

from assistant.conversation.heard import Heard
from assistant.conversation.seats import seat_for
from assistant.conversation.talk import Asker
from assistant.conversation.turn import take_turn


class TakeTurn(Action):
    def name(self) -> str:
        return "action_take_turn"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[dict[str, Any]]:
        if not tracker.get_slot("sentence"):  # an intent sent as "/check" has been through no pipeline
            dispatcher.utter_message(text="Tell me in plain words, without the slash.")
            return []
        heard = Heard.from_slots(tracker.slots)
        message = next(event for event in reversed(tracker.events) if event["event"] == "user")
        metadata = message.get("metadata") or {}
        asker = Asker(**metadata.get("asker", {}))
        reply = take_turn(seat_for(tracker.sender_id), heard, asker, metadata.get("text", heard.text))
        # Rasa's own channels show text; Henchman's front ends want the whole reply.
        dispatcher.utter_message(**({"json_message": vars(reply)} if "asker" in metadata else {"text": reply.text}))
        return [AllSlotsReset()]
