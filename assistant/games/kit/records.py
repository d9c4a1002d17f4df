"""A campaign's state as one turn sees it: JSON records by key, with changes held back until the turn is done."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, cast

import pydantic

from assistant.errors import Refusal
from assistant.games.kit.sheet import MAX_NUMBER, Model, fault

M = TypeVar("M", bound=Model)
V = TypeVar("V")
Diff = dict[str, tuple[Any, Any]]
"""By key: a record before and after. None is a record that does not exist."""

SHEET = "sheet:"
_ATOMS = frozenset({str, int, bool, float, type(None)})
_SEQUENCES = (list, tuple, set)


class Records:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._stored = stored
        self._read: dict[str, Any] = {}  # from the store, which is slower to ask
        self._written: dict[str, Any] = {}
        self._open: dict[str, tuple[Model, Any]] = {}  # each with its snapshot when it was last written back
        self._since_mark: Diff = {}
        self._digests: dict[str, dict[Any, Any]] = {}

    def peek(self, key: str) -> Any:
        """The JSON as last written back. Not to be changed."""
        if key in self._written:
            return self._written[key]
        if key not in self._read:
            self._read[key] = self._stored.get(key)
        return self._read[key]

    def open(self, key: str, model: type[M]) -> M:
        """The record as an object, to change in place."""
        if key not in self._open:
            record = model.parse_obj(self.peek(key) or {})
            self._open[key] = record, _snapshot(record)
        return cast(M, self._open[key][0])

    def put(self, key: str, data: Any) -> None:
        """Replace a record, or delete it with None. An object that is open for it takes the new values."""
        before = self._since_mark[key][0] if key in self._since_mark else self.peek(key)
        self._since_mark[key] = before, data
        self._written[key] = data
        self._digests.pop(key, None)
        record, _ = self._open.pop(key, (None, None))
        if record is not None and data is not None:
            record.__dict__.update(record.parse_obj(data).__dict__)
            self._open[key] = record, _snapshot(record)

    def figures(self, key: str) -> Mapping[str, Any]:
        """A record's fields as they stand, without opening it. Not to be changed."""
        return vars(self._open[key][0]) if key in self._open else self.peek(key)

    def digest(self, key: str, of: Callable[[Mapping[str, Any]], V]) -> V:
        """`of` its figures, worked out again only if they may have changed."""
        if key in self._open:
            return of(self.figures(key))
        digests = self._digests.get(key) or self._digests.setdefault(key, {})
        if of not in digests:
            digests[of] = of(self.peek(key))
        return digests[of]  # type: ignore[no-any-return]

    def patch(self, key: str, **fields: Any) -> None:
        """Set fields to JSON values that are known to be valid. In a crowd, opening each record costs far more."""
        if key in self._open:
            vars(self._open[key][0]).update(copy.deepcopy(fields))
        else:
            self.put(key, self.peek(key) | fields)

    def write_back(self) -> None:
        """Check and take in what was changed in place."""
        for key, (record, before) in list(self._open.items()):
            if (snapshot := _snapshot(record)) == before:
                continue
            self._open[key] = record, snapshot
            now, was = record.dump(), self.peek(key) or {}
            if was.keys() != now.keys():  # stored before it had all its fields, which is no change in itself
                was = record.parse_obj(was).dump()
            if now != was:
                try:
                    record.parse_obj(now)
                except pydantic.ValidationError as error:
                    raise Refusal(f"That would spoil {key.removeprefix(SHEET)}'s record ({fault(error)}).") from None
                within_limit([value for _, _, value in differences(was, now)])
                del self._open[key]
                self.put(key, now)
                self._open[key] = record, snapshot

    def mark(self) -> Diff:
        """What changed since the last mark."""
        self.write_back()
        diff, self._since_mark = self._since_mark, {}
        return {key: change for key, change in diff.items() if change[0] != change[1]}

    def diff(self) -> Diff:
        """What changed in the whole turn."""
        self.write_back()
        return {key: (self._stored.get(key), now) for key, now in self._written.items() if self._stored.get(key) != now}

    def rewind(self, diff: Diff, blanks: Mapping[str, Any]) -> bool:
        """Take an earlier change back, field by field. False if a later one touched the same fields.

        `blanks` gives the default contents of records that may not have existed then.
        """
        self.write_back()
        try:
            rewound = {
                key: _reverted(self.peek(key), blanks.get(key) if before is None else before, after)
                for key, (before, after) in diff.items()
            }
        except LookupError:
            return False
        for key, data in rewound.items():
            self.put(key, data)
        return True


def _snapshot(value: Any) -> Any:
    """A copy to compare with later. It is many times quicker than a dump, and most open records never change."""
    if isinstance(value, _SEQUENCES):
        return [each if type(each) in _ATOMS else _snapshot(each) for each in value] if value else []
    if type(value) in _ATOMS or isinstance(value, str):
        return value
    fields = value if isinstance(value, dict) else vars(value) if isinstance(value, pydantic.BaseModel) else None
    if fields is None:
        return copy.deepcopy(value)
    return {key: each if type(each) in _ATOMS else _snapshot(each) for key, each in fields.items()}


def within_limit(data: Any) -> Any:
    """The same JSON, unless a figure in it is too big."""
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            within_limit(value)
    elif isinstance(data, int) and abs(data) > MAX_NUMBER:
        raise Refusal(f"That would take a figure past {MAX_NUMBER:,}, which is my limit.")
    return data


_ABSENT = object()


def _reverted(now: Any, before: Any, after: Any) -> Any:
    if before == after:
        return now
    if now == after:
        return before
    if not all(isinstance(value, dict) for value in (now, before, after)):
        raise LookupError
    merged = {
        key: _reverted(now.get(key, _ABSENT), before.get(key, _ABSENT), after.get(key, _ABSENT))
        for key in {**now, **before}
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}


def differences(before: Any, after: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each (dotted path, before, after) that differs."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            if (was := before.get(key)) != (now := after.get(key)):
                yield from differences(was, now, f"{path}.{key}" if path else key)
    elif before != after:
        yield path, before, after
