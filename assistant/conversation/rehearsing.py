"""Turns taken at a scratch table. Rasa understands them like any others, and the real campaign never sees them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from assistant.campaign.scratch import ScratchCampaign
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Relay, Talk
from assistant.games.kit import Game, Sheet
from assistant.games.kit.cards import Bar, Card, Meter, Panel
from assistant.games.kit.telling import Told
from assistant.reply import Reply


@contextmanager
def scratch_table(
    game: Game, sheets: Iterable[Sheet], spotlight: str, state: Mapping[str, Any] | None = None
) -> Iterator[Seat]:
    """It has no relay of its own, so one rehearsal never sets off another."""
    with ScratchCampaign(game) as campaign:
        talk = Talk(campaign, Asker())
        for sheet in sheets:
            talk.add(sheet)
        for name, value in (state or {}).items():
            setattr(talk.state, name, value)
        talk.stage.spotlight, talk.stage.recent = spotlight, [spotlight]
        campaign.write(talk.records.diff())
        yield Seat(campaign)


def say_at(relay: Relay, seat: Seat, text: str, asker: Asker) -> Reply:
    return Reply(**relay(seat.conversation, text, {"asker": vars(asker), "text": text}))


def played(relay: Relay, seat: Seat, turns: Iterable[str], asker: Asker) -> list[Reply] | None:
    """None unless every turn is carried out."""
    replies = []
    for text in turns:
        replies.append(say_at(relay, seat, text, asker))
        if replies[-1].status != "done":
            return None
    return replies


def retold(reply: Reply) -> list[Told]:
    """A scratch reply's words, dice and charts, without its rulings: nothing in it has really happened."""
    if not reply.parts:
        return [Told(None, reply.text, speech=reply.speech)]
    told = [
        Told(
            *(None, part["headline"], part["detail"]),
            tone=part["tone"],
            dice=part["dice"],
            bars=[Bar(**bar) for bar in part["bars"]],
            cards=[_card(card) for card in part["cards"]],
            panels=[Panel(**panel) for panel in part["panels"]],
        )
        for part in reply.parts
    ]
    told[0].speech = reply.speech
    return told


def _card(card: dict[str, Any]) -> Card:
    return replace(Card(**card), meters=[Meter(**meter) for meter in card["meters"]])
