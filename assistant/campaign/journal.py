"""Every turn that a campaign has had, for undo, second thoughts, history and the log."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from datetime import datetime, timezone
from typing import Any

from assistant.campaign.connection import Connection, to_json
from assistant.campaign.faults import readable
from assistant.games.kit.records import Diff

PAGE = 200


@dataclass
class Entry:
    """`state` is "live" (can be undone), "undone", "dropped" (undone, and past redoing) or "look" (nothing to undo)."""

    id: int = 0
    at: str = ""  # UTC, in ISO form
    speaker: str = ""
    role: str = "dm"
    heard: str = ""
    status: str = "done"
    state: str = "look"
    request_id: str | None = None
    diff: Diff = field(default_factory=dict)
    reply: dict[str, Any] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)


_COLUMNS = [column.name for column in fields(Entry)]
_JSON = ("diff", "reply", "data")


def stamp(moment: datetime) -> str:
    """In the one form that sorts as text."""
    return moment.astimezone(timezone.utc).isoformat(timespec="milliseconds")


class Journal:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def append(self, entry: Entry) -> int:
        """Fills in its `id` and `at`. A live entry ends the chance to redo what was undone."""
        entry.at = entry.at or stamp(datetime.now(timezone.utc))
        names = _COLUMNS[1:]
        values = [to_json(getattr(entry, name)) if name in _JSON else getattr(entry, name) for name in names]
        with self._connection.transaction():
            if entry.state == "live":
                self._connection.rows("update journal set state = 'dropped' where state = 'undone'")
            marks = ", ".join("?" * len(names))
            self._connection.rows(f"insert into journal ({', '.join(names)}) values ({marks})", *values)
            entry.id = self.last_id()
        return entry.id

    def set_state(self, id: int, state: str) -> None:
        self._connection.rows("update journal set state = ? where id = ?", state, id)

    def last_id(self) -> int:
        return int(self._connection.value("select max(id) from journal") or 0)

    def last_live(self) -> int:
        return int(self._connection.value("select max(id) from journal where state = 'live'") or 0)

    def latest(self, *states: str, limit: int = 50) -> Iterator[Entry]:
        """Newest first, each read only when it is wanted. With no states given, any."""
        # A query for each state walks its index backwards; "state in (...)" would sort the whole journal.
        ids: list[int] = []
        for where, values in [("state = ?", [state]) for state in set(states)] or [("true", [])]:
            rows = self._connection.rows(
                f"select id from journal where {where} order by id desc limit ?", *values, limit
            )
            ids += [id for (id,) in rows]
        for id in sorted(ids, reverse=True)[:limit]:
            yield from self._select("id = ?", id)

    def next_to_redo(self) -> Entry | None:
        return next(iter(self._select("state = 'undone' order by id limit 1")), None)

    def by_request(self, request_id: str) -> Entry | None:
        return next(iter(self._select("request_id = ? order by id limit 1", request_id)), None)

    def after(self, id: int, limit: int) -> list[Entry]:
        """The last `limit` entries with a greater id, oldest first."""
        id, limit = (min(max(number, 0), 2**62) for number in (id, limit))  # they come from outside, over HTTP
        return self._select("id > ? order by id desc limit ?", id, limit)[::-1]

    def since(self, at: str | datetime) -> Iterator[Entry]:
        """Oldest first."""
        place = (at if isinstance(at, str) else stamp(at), 0)
        while page := self._select("(at, id) > (?, ?) order by at, id limit ?", *place, PAGE):
            yield from page
            place = (page[-1].at, page[-1].id)

    def times(self) -> list[tuple[int, datetime]]:
        """Each turn's id and time, in the order that they were played."""
        rows = self._connection.rows("select id, at from journal order by id")
        with readable(self._connection.path, "the time of a turn"):
            return [(id, datetime.fromisoformat(at)) for id, at in rows]

    def between(self, first: int, last: int) -> Iterator[Entry]:
        """By id, oldest first."""
        for start in range(first, last + 1, PAGE):
            yield from self._select("id between ? and ? order by id", start, min(last, start + PAGE - 1))

    def _select(self, where: str, *values: Any) -> list[Entry]:
        rows = self._connection.rows(f"select {', '.join(_COLUMNS)} from journal where {where}", *values)
        return [self._entry(dict(zip(_COLUMNS, row, strict=True))) for row in rows]

    def _entry(self, row: dict[str, Any]) -> Entry:
        entry = Entry(**row | {name: self._connection.parsed(row[name]) for name in _JSON})
        with readable(self._connection.path, f"turn {entry.id}"):
            entry.diff = {key: (before, after) for key, (before, after) in entry.diff.items()}
        return entry
