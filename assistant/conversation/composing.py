"""Joins what the moves told into one reply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from assistant.games.kit.records import SHEET, Diff, differences
from assistant.games.kit.telling import Told
from assistant.games.kit.wording import speakable
from assistant.reply import Reply, Status

MAX_REPLY = 1890
MAX_SPEECH = 900


def compose(heard: str, told: Sequence[Told], changes: list[dict[str, Any]], spoken: str) -> Reply:
    rulings = [each.ruling for each in told if each.ruling]
    speech = _clipped(speakable(spoken), MAX_SPEECH, ". The rest is on the screen.")
    return Reply("done", heard, _text(told), speech, rulings, changes, parts=[_part(each) for each in told])


def plain(status: Status, heard: str, text: str, choices: Sequence[str] = ()) -> Reply:
    text = _clipped(text, MAX_REPLY, "...")
    return Reply(status, heard, text, speakable(text), choices=list(choices))


def _text(told: Sequence[Told]) -> str:
    """In full if it fits; else the outcomes alone, as many as do."""
    full = "\n".join(line for each in told for line in (each.headline, each.detail) if line)
    if len(full) <= MAX_REPLY:
        return full
    outcomes = "\n".join(each.headline for each in told)
    return _clipped(outcomes if len(told) > 2 else full, MAX_REPLY, "\n(There is more than fits here.)")


def _clipped(text: str, limit: int, ending: str) -> str:
    if len(text) <= limit:
        return text
    text = text[: limit - len(ending)]
    return text[: max(text.rfind("\n"), text.rfind(". "), limit // 2)] + ending


def _part(told: Told) -> dict[str, Any]:
    shown = {name: [asdict(item) for item in getattr(told, name)] for name in ("bars", "cards")}
    shown["panels"] = [dict(vars(panel)) for panel in told.panels]  # asdict is slow on a big grid
    return {"headline": told.headline, "detail": told.detail, "tone": told.tone, "dice": told.dice, **shown}


def sheet_changes(diff: Diff) -> list[dict[str, Any]]:
    """A character who comes or goes is a change of `name`, from or to null."""
    changes = []
    for key, (before, after) in diff.items():
        if key.startswith(SHEET):
            who = key.removeprefix(SHEET)
            fields = differences(before, after) if before and after else [("name", before and who, after and who)]
            changes += [{"who": who, "field": path, "from": old, "to": new} for path, old, new in fields]
    return changes
