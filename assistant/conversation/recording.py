"""Ends a turn: writes its changes and its journal entry, and gives each role its own view of the reply."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.campaign.store import Campaign, Entry
from assistant.conversation import composing
from assistant.conversation.permissions import for_players
from assistant.conversation.talk import Asker, Talk
from assistant.games.kit.records import SHEET, Diff
from assistant.games.kit.telling import Told
from assistant.reply import Reply

_UNSEEN = "That is between the DM and me."


def record_done(talk: Talk, heard: str) -> Reply:
    diff = talk.records.diff()
    changes = composing.sheet_changes(diff) + talk.changes
    reply = composing.compose(heard, talk.told, changes)
    data = talk.journal_data() | _explained("why", talk.told)

    party, foes = _sides(talk, diff)
    shown = for_players(talk.told, party, foes)
    hidden = any(told.secret for told in talk.told) or not shown
    open_changes = [] if hidden else [change for change in changes if change["who"] not in foes]
    if shown != talk.told or open_changes != changes:
        words = heard if talk.role != "dm" else ""  # the DM's own words may hold a foe's figures
        data["players"] = composing.compose(words, shown, open_changes).to_dict() if shown else None
        data |= _explained("players_why", shown)

    talk.campaign.write(diff)
    for entry_id, state in talk.new_states.items():
        talk.campaign.journal.set_state(entry_id, state)
    undoable = talk.undoable or (not talk.new_states and any(key != "stage" for key in diff))
    return _append(talk.campaign, talk.asker, reply, "live" if undoable else "look", diff if undoable else {}, data)


def record_plain(campaign: Campaign, asker: Asker, reply: Reply) -> Reply:
    """A question or a refusal, which only the one who asked sees."""
    return _append(campaign, asker, reply, "look", {}, {"players": None} if asker.role == "dm" else {})


def reply_for(role: str, entry: Entry) -> Reply | None:
    """None when players may see nothing of it."""
    shown = entry.reply if role == "dm" else entry.data.get("players", entry.reply)
    return Reply(**shown) if shown else None


def reply_or_cover(role: str, entry: Entry) -> Reply:
    cover = composing.plain("done", entry.heard if entry.role == role else "", _UNSEEN)
    return reply_for(role, entry) or replace(cover, status=entry.reply["status"])


def _append(campaign: Campaign, asker: Asker, reply: Reply, state: str, diff: Diff, data: dict[str, Any]) -> Reply:
    entry = Entry(
        speaker=asker.speaker,
        role=asker.role,
        heard=reply.heard,
        status=reply.status,
        state=state,
        request_id=asker.request_id,
        diff=diff,
        reply=json.loads(json.dumps(vars(reply))),  # plain JSON values, as it will be when read back
        data=data,
    )
    campaign.journal.append(entry)
    return reply_or_cover(asker.role, entry)


def _explained(key: str, told: Sequence[Told]) -> dict[str, Any]:
    """What "why?" will say. Where a move gave no steps, its arithmetic stands in."""
    steps = [
        {"headline": each.headline, "steps": each.why or [(each.detail, "")] * bool(each.detail), "about": each.about}
        for each in told
        if each.ruling and (each.why or each.ruling["kind"] not in _NOT_RULINGS)
    ]
    return {key: steps} if steps or key != "why" else {}


_NOT_RULINGS = {"why", "help", "rule", "sheet", "spotlight", "undo", "redo", "repeat"}


def _sides(talk: Talk, diff: Diff) -> tuple[set[str], set[str]]:
    names = {name for told in talk.told for name in told.about} | {k.removeprefix(SHEET) for k in diff}
    records = {name: talk.records.peek(SHEET + name) or diff.get(SHEET + name, (None,))[0] for name in names}
    sides = {name: record["side"] for name, record in records.items() if record}
    party = {name for name, side in sides.items() if side == "party"}
    return party, set(sides) - party
