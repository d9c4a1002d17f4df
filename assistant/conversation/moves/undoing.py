"""Undo and redo, to any depth."""

from __future__ import annotations

import json
from typing import Any

from assistant.campaign.store import Entry
from assistant.conversation.composing import sheet_changes
from assistant.conversation.recording import reply_for
from assistant.conversation.talk import Talk, request_of
from assistant.errors import Refusal
from assistant.games.common.edits import label
from assistant.games.common.supplies import amount_of
from assistant.games.kit import Request, amount, listed, move
from assistant.games.kit.records import SHEET, Diff
from assistant.games.kit.telling import Told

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
        undo_entry(talk, entry)


@move("revisit", "a redo", says="redo", by="dm")
def redo(talk: Talk, request: Steps) -> None:
    _check(request)
    entries = list(talk.campaign.journal.latest("undone", limit=100_000))[::-1][: request.count]
    if not entries:
        raise Refusal("There is nothing to redo. To roll the same thing once more, say 'again'.")
    for entry in entries:
        redo_entry(talk, entry)


def undo_entry(talk: Talk, entry: Entry) -> None:
    _apply(talk, entry, {key: (after, before) for key, (before, after) in entry.diff.items()}, "undo")


def redo_entry(talk: Talk, entry: Entry) -> None:
    _apply(talk, entry, entry.diff, "redo")


def take_back_last(talk: Talk) -> None:
    """For "undo that, Megan takes 3": both are one turn."""
    if talk.role != "dm":
        raise Refusal("Only the DM can undo.")
    if not (entry := next(talk.entries("live"), None)):
        raise Refusal("There is nothing to undo.")
    talk.take_back(entry)
    talk.tell({"kind": "undo"}, f"Taken back: '{request_of(entry)}'.", private=True)
    talk.told[-1].for_table = _for_table(entry, "undo", "Taken back")


def _check(request: Steps) -> None:
    if not 1 <= request.count <= MAX_AT_ONCE:
        raise Refusal(f"I go back or forward from 1 to {MAX_AT_ONCE} turns at a time.")


def _apply(talk: Talk, entry: Entry, diff: Diff, kind: str) -> None:
    for key, (before, after) in diff.items():
        talk.records.put(key, _with_seat(before, after, talk.records.peek(key)) if key.startswith(SHEET) else after)
    talk.new_states[entry.id] = "undone" if kind == "undo" else "live"
    on_sheets = json.loads(json.dumps(sheet_changes(entry.diff)))
    others = [change for change in entry.reply["changes"] if change not in on_sheets]
    talk.changes += [c | {"from": c["to"], "to": c["from"]} if kind == "undo" else c for c in others]
    word = "Undone" if kind == "undo" else "Redone"
    talk.tell({"kind": kind}, f"{word}: '{request_of(entry)}'.", _described(diff), private=True)
    talk.told[-1].for_table = _for_table(entry, kind, word)


def _with_seat(before: Any, after: Any, now: Any) -> Any:
    """A seat that was taken or left since then is no part of the turn."""
    return (
        after | {"player": now["player"]} if before and after and now and before["player"] == after["player"] else after
    )


def _for_table(entry: Entry, kind: str, word: str) -> Told:
    """The table is told only of what it saw, and in the words that it saw."""
    if not (seen := reply_for("player", entry)):
        return Told(None, "", speech=f"{word}.")
    outcome = seen.text.partition("\n")[0]
    return Told({"kind": kind}, f"{word}: {outcome}", speech=f"{word}: {outcome}" if len(outcome) <= 80 else f"{word}.")


def _described(diff: Diff) -> str:
    by_name: dict[str, list[str]] = {}
    for change in sheet_changes(diff):
        by_name.setdefault(change["who"], []).append(_now(change["field"], change["from"], change["to"]))
    return " ".join(f"{who}: {', '.join(dict.fromkeys(told))}." for who, told in list(by_name.items())[:12])


def _now(path: str, was: Any, value: Any) -> str:
    if path == "name":
        return "back at the table" if value else "off the table"
    if path == "conditions":
        ended = [f"no longer {each}" for each in was or [] if each not in (value or [])]
        return listed([*(f"{each} again" for each in value or [] if each not in (was or [])), *ended])
    if path.startswith("counters."):
        return amount_of(value or 0, label(path))
    if isinstance(value, int | str) and not isinstance(value, bool) and not path.startswith("slots."):
        return f"{label(path)} {value}"
    group = path.partition(".")[0]
    return f"{'gear' if group in ('slots', 'carried_items') else label(group)} as before"
