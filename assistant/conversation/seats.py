"""Which campaign a conversation is about. The pipeline and the actions both ask here, by conversation id."""

from __future__ import annotations

import hashlib
import os
import re
import threading
import weakref
from functools import lru_cache

from assistant.campaign.store import Campaign
from assistant.conversation.talk import Relay
from assistant.conversation.upkeep import seat_sample_party
from assistant.dice import Roller
from assistant.language.roster import Roster, RosterReader
from assistant.paths import home_folder


class Seat:
    def __init__(self, campaign: Campaign, roll: Roller | None = None, relay: Relay | None = None) -> None:
        self.campaign, self.roll, self.relay = campaign, roll, relay
        self.conversation = f"table-{os.urandom(12).hex()}"
        self._reader = RosterReader(campaign.game)
        self._roster: tuple[int, Roster] | None = None
        self._lock = threading.Lock()
        _seats[self.conversation] = self

    def roster(self) -> Roster:
        with self._lock:
            generation, records = self.campaign.generation, self.campaign.records()
            if not self._roster or self._roster[0] != generation:
                self._roster = generation, self._reader.read(records)
            return self._roster[1]


_seats: weakref.WeakValueDictionary[str, Seat] = weakref.WeakValueDictionary()


def seat_for(conversation: str) -> Seat:
    return _seats.get(conversation) or _walk_in(conversation)


@lru_cache(maxsize=64)
def _walk_in(conversation: str) -> Seat:
    """A conversation that reached us through Rasa's own servers gets a campaign of its own."""
    digest = hashlib.sha256(conversation.encode(errors="replace")).hexdigest()[:12]
    folder = home_folder() / "conversations"
    folder.mkdir(parents=True, exist_ok=True)
    campaign = Campaign.open(folder / f"{re.sub(r'[^A-Za-z0-9]+', '-', conversation)[:40]}-{digest}.db")
    seat_sample_party(campaign)
    return Seat(campaign)
