"""The DM's preparation, for a screen: all of it at a look, and a pasted stat block tried out before it is kept."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import pydantic

from assistant.campaign import log
from assistant.campaign.scratch import ScratchCampaign
from assistant.conversation.rehearsing import say_at
from assistant.conversation.seats import Seat
from assistant.conversation.talk import Asker, Relay, Talk
from assistant.errors import Refusal
from assistant.games.common import encounters
from assistant.games.common.newcomers import kin_of, numbered, welcome
from assistant.games.common.readback import base_of
from assistant.games.common.sheets import card_of
from assistant.games.kit import Game, Sheet

NO_CREATURE = "I found no creature in that. Put its name on the first line, and its figures under it."


def view(talk: Talk) -> dict[str, Any]:
    prepared, recap = encounters.prepared(talk), log.last_recap(talk.campaign)
    for monster in prepared["bestiary"]:
        monster |= _shown(talk.game.sheet.parse_obj(monster["sheet"]))
    return prepared | {"recap": [[title, text] for title, text in recap.lines() if text] if recap else []}


def _shown(sheet: Sheet) -> dict[str, Any]:
    return {"sheet": sheet.dump(), "card": asdict(card_of(sheet)), "notes": sheet.described_as.notes}


def tried(relay: Relay, game: Game, text: str) -> list[dict[str, Any]]:
    """Whoever those words would make, whether for the table, the bestiary or an encounter."""
    with ScratchCampaign(game) as scratch:
        reply = say_at(relay, Seat(scratch), text, Asker())
        talk = Talk(scratch, Asker())
        squads = [squad for each in encounters.prepared(talk)["encounters"] for squad in each["foes"]]
        sheets = [*talk.sheets(dead=True), *encounters.bestiary(talk)]
        sheets += [game.sheet.parse_obj(squad["sheet"]) for squad in squads]
    if not sheets:
        raise Refusal(f"{NO_CREATURE} {reply.text * (reply.status != 'done')}".strip())
    return [_shown(sheet) for sheet in sheets]


def keep(talk: Talk, records: Sequence[Mapping[str, Any]], where: str) -> None:
    """The very sheets that were shown, so that hit points are not rolled again. `where` is "bestiary" or a side."""
    try:
        sheets = [talk.game.sheet.parse_obj(record) for record in records]
    except pydantic.ValidationError:
        raise Refusal(f"That is no sheet for {talk.game.title}. Paste it again.") from None
    if where == "bestiary":
        sorts = {base_of(sheet.name): sheet for sheet in reversed(sheets)}
        encounters.stock_bestiary(talk, [each.copy(update={"name": s}) for s, each in sorts.items()], replace=True)
        return
    names = []
    for sheet in sheets:
        base = base_of(sheet.name)
        names.append(next(numbered(talk, base, 1)) if kin_of(talk, base) else sheet.name)
        talk.add(sheet.copy(update={"name": names[-1], "side": where}))
    welcome(talk, names)
    talk.close()
