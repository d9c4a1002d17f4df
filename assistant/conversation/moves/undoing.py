"""Undo and redo, to any depth."""

from __future__ import annotations

import json

from assistant.campaign.store import Entry
from assistant.conversation.composing import sheet_changes
from assistant.conversation.talk import Talk, request_of
from assistant.errors import Refusal
from assistant.games.kit import Request, amount, listed, move
from assistant.games.kit.records import Diff

MAX_AT_ONCE = 20


class Steps(Request):
    count: int = amount(default=1)


@move("revisit", "an undo", says="undo that", by="dm")
def undo(talk: Talk, request: Steps) -> None:
    _check(request)
    entries = list(talk.campaign.journal.latest("live", limit=request.count))
    if not entries:
        raise Refusal("There is nothing to undo.")
    named = {name for slot in talk.heard.named for name in slot.names}
    if named and not any(name in str(entries[0].reply["rulings"]) + request_of(entries[0]) for name in named):
        raise Refusal(
            f"The last thing done was '{request_of(entries[0])}'. Undo goes back in order: say 'undo' for that one."
        )
    for entry in entries:
        _apply(talk, entry, {key: (after, before) for key, (before, after) in entry.diff.items()}, "undo")


@move("revisit", "a redo", says="redo", by="dm")
def redo(talk: Talk, request: Steps) -> None:
    _check(request)
    entries = list(talk.campaign.journal.latest("undone", limit=100_000))[::-1][: request.count]
    if not entries:
        raise Refusal("There is nothing to redo. To roll the same thing once more, say 'again'.")
    for entry in entries:
        _apply(talk, entry, entry.diff, "redo")


def take_back_last(talk: Talk) -> None:
    """For "undo that, Megan takes 3": both are one turn."""
    if talk.role != "dm":
        raise Refusal("Only the DM can undo.")
    if not (entry := next(talk.entries("live"), None)):
        raise Refusal("There is nothing to undo.")
    talk.take_back(entry)
    talk.tell({"kind": "undo"}, f"Taken back: '{request_of(entry)}'.", speech="Taken back.", private=True)


def _check(request: Steps) -> None:
    if not 1 <= request.count <= MAX_AT_ONCE:
        raise Refusal(f"I go back or forward from 1 to {MAX_AT_ONCE} turns at a time.")


def _apply(talk: Talk, entry: Entry, diff: Diff, kind: str) -> None:
    for key, (_, after) in diff.items():
        talk.records.put(key, after)
    talk.new_states[entry.id] = "undone" if kind == "undo" else "live"
    on_sheets = json.loads(json.dumps(sheet_changes(entry.diff)))
    others = [change for change in entry.reply["changes"] if change not in on_sheets]
    talk.changes += [c | {"from": c["to"], "to": c["from"]} if kind == "undo" else c for c in others]
    word = "Undone" if kind == "undo" else "Redone"
    secret = any(ruling.get("secret") for ruling in entry.reply["rulings"])
    talk.tell(
        {"kind": kind},
        f"{word}: '{request_of(entry)}'.",
        _described(diff),
        speech=f"{word}." if secret or len(request_of(entry)) > 80 else "",
        private="players" in entry.data,
    )


def _described(diff: Diff) -> str:
    by_name: dict[str, list[str]] = {}
    for change in sheet_changes(diff):
        field, value = change["field"].rpartition(".")[2].replace("_", " "), change["to"]
        if change["field"] == "name":
            now = "back at the table" if value else "gone"
        elif isinstance(value, list) and all(isinstance(item, str | int) for item in value):
            now = f"{field} {listed(value) or 'none'}"
        else:
            now = f"{field} {value}" if isinstance(value, int | str) else f"{field} restored"
        by_name.setdefault(change["who"], []).append(now)
    return " ".join(f"{who}: {', '.join(fields)}." for who, fields in list(by_name.items())[:12])
