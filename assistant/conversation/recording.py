"""Ends a turn: writes its changes and its journal entry, and gives each role its own view of the reply."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.campaign.store import Campaign, Entry
from assistant.conversation import composing
from assistant.conversation.audience import Audience, plain_speech
from assistant.conversation.talk import Asker, Talk
from assistant.games.kit.records import Diff
from assistant.games.kit.telling import Told
from assistant.reply import Reply

_UNSEEN = "That is between the DM and me."


def record_done(talk: Talk, heard: str, *, lasting: bool = False) -> Reply:
    """A `lasting` change, such as a player's taking a seat, is passed over by undo."""
    diff = talk.records.diff()
    changes = composing.sheet_changes(diff) + talk.changes
    audience = Audience(talk, diff)
    shown, speech = audience.shown, audience.speech()
    warnings = [Told(None, warning)] if (warning := audience.warning(diff)) and talk.role == "dm" else []
    reply = composing.compose(heard, [*talk.told, *warnings], changes, speech)
    data = talk.journal_data() | _explained("why", talk.told)
    if _is_a_glance(talk):
        data.pop("asked", None)

    if shown == talk.told and audience.changes(changes) == changes:
        data["public"] = True
    else:
        spoken = " ".join(told.speech for told in shown)
        words = heard if talk.role != "dm" else ""
        seen = composing.compose(words, shown, audience.changes(changes), spoken)
        data["players"] = seen.to_dict() if shown else None
        data |= _explained("players_why", shown)

    talk.campaign.write(diff)
    for entry_id, state in talk.new_states.items():
        talk.campaign.journal.set_state(entry_id, state)
    undoable = not lasting and (talk.undoable or (not talk.new_states and any(key != "stage" for key in diff)))
    return _append(talk.campaign, talk.asker, reply, "live" if undoable else "look", diff if undoable else {}, data)


def _is_a_glance(talk: Talk) -> bool:
    """A look with no name or figure in it to correct, so "make that 20" still means the change before it."""
    for asked in talk.asked:
        move = talk.game.moves.get(asked.move)
        if not (move and move.looks) or move.request.construct(**asked.request).people("actor", "target", "other"):
            return False
        if any(letter.isdigit() for letter in json.dumps(list(asked.request.values()))):
            return False
    return True


def record_stopped(talk: Talk, reply: Reply) -> Reply:
    """The question or the refusal that stopped a turn."""
    return record_plain(talk.campaign, talk.asker, replace(reply, speech=plain_speech(talk, reply)))


def record_plain(campaign: Campaign, asker: Asker, reply: Reply) -> Reply:
    """A question or a refusal, which only the one who asked sees."""
    return _append(campaign, asker, reply, "look", {}, {"players": None} if asker.role == "dm" else {})


def reply_for(role: str, entry: Entry) -> Reply | None:
    """None when players may see nothing of it. They never see the DM's own words, which may hold anything."""
    if role == "dm":
        return Reply(**entry.reply)
    if "players" in entry.data:
        return Reply(**entry.data["players"]) if entry.data["players"] else None
    if entry.role != "dm":
        return Reply(**entry.reply)
    # An older campaign's turns bear no mark. Of those, the DM's looks may have been at a foe.
    return replace(Reply(**entry.reply), heard="") if entry.data.get("public") or entry.state != "look" else None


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
