"""The names that a campaign holds, for the pipeline to listen for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from assistant.games.common.supplies import is_resource
from assistant.games.kit import Game, Sheet
from assistant.games.kit.records import SHEET

Pairs = tuple[tuple[str, str], ...]
Parsed = tuple[Any, set[tuple[str, str]], list[str]]  # a sheet's record, its words and its callings


@dataclass(frozen=True)
class Roster:
    people: Pairs  # (name, side)
    nicknames: Pairs = ()  # (what is said, name)
    words: Pairs = ()  # (vocabulary kind, name)
    callings: Pairs = ()  # (class or kin, name)

    @classmethod
    def sample(cls, game: Game) -> Roster:
        party = game.sample_party()
        sheets = {SHEET + sheet.name: sheet.dump() for sheet in party}
        return RosterReader(game).read({"cast": {"names": [sheet.name for sheet in party]}, **sheets})


class RosterReader:
    """Parses only the sheets that have changed, so that 500 characters cost no more than five."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._order = dict.fromkeys(game.order.on_sheets)  # a new round may deal it onto every sheet
        self._known: dict[str, Parsed] = {}

    def read(self, records: Mapping[str, Any]) -> Roster:
        cast = records.get("cast") or {}
        sheets = {name: records[SHEET + name] for name in cast.get("names", [])}
        self._known = {name: self._parsed(name, record) for name, record in sheets.items()}
        words = _flat(self._game.state.parse_obj(records.get("table") or {}).words()) | _flat(cast.get("words", {}))
        words.update(*(on_sheet for _, on_sheet, _ in self._known.values()))
        people = tuple((name, record["side"]) for name, record in sheets.items())
        called = ((calling.lower(), name) for name, (*_, its) in self._known.items() for calling in its)
        callings = tuple(dict.fromkeys(called))
        return Roster(people, tuple(cast.get("nicknames", {}).items()), tuple(sorted(words)), callings)

    def _parsed(self, name: str, record: Any) -> Parsed:
        known = self._known.get(name)
        if known and (known[0] is record or known[0] | self._order == record | self._order):
            return record, *known[1:]
        sheet = self._game.sheet.parse_obj(record)
        about = sheet.described_as
        return record, _words_on(self._game, sheet), [*sheet.class_and_kin(), *filter(None, [about.kin, about.calling])]


def _words_on(game: Game, sheet: Sheet) -> set[tuple[str, str]]:
    counters = [name for name in sheet.counters if not is_resource(game, name)]
    return _flat(sheet.words()) | _flat({"supply": counters, "condition": sheet.conditions})


def _flat(by_kind: Mapping[str, list[str]]) -> set[tuple[str, str]]:
    return {(kind, name.lower()) for kind, names in by_kind.items() for name in names}
