"""A table with Agama's sample party, and dice that must be used exactly."""

import json
from collections import defaultdict

import pytest

from assistant import Table, games


class Session:
    def __init__(self, folder, sheets):
        self.queues, self.loose = defaultdict(list), False
        self.table = Table.open(folder / "agama.db", game="agama", roll=self._roll)
        if sheets is None:
            return
        party = {sheet.name: sheet.dump() for sheet in games.find("agama").sample_party()}
        for name, fields in sheets.items():
            party[name] = {**party.get(name, {"name": name}), **fields}
        (folder / "party.json").write_text(json.dumps({"game": "agama", "characters": list(party.values())}))
        self.table.load(folder / "party.json")

    def _roll(self, sides):
        if self.queues[sides]:
            return self.queues[sides].pop(0)
        assert self.loose, f"an unexpected d{sides} was rolled"
        return sides // 2 + 2

    def say(self, text, status="done", *, any_dice=False, speaker=None, **dice):
        """Dice are given by size, as in d8=[2, 4]."""
        self.queues = defaultdict(list, {int(size[1:]): list(faces) for size, faces in dice.items()})
        self.loose = any_dice
        reply = self.table.say(text, speaker=speaker, role="player" if speaker else "dm")
        assert reply.status == status, f"{text}: {reply.text}"
        assert not any(self.queues.values()), f"{text}: dice were left over"
        return reply

    def ruling(self, text, **dice):
        return self.say(text, **dice).rulings[0]

    def __getitem__(self, name):
        return self.table.sheet(name)


@pytest.fixture
def seated(tmp_path):
    """Call it with the sheets to change or add, by name, or with None for an empty campaign."""
    opened = []

    def seat(sheets=(), /, **named):
        opened.append(Session(tmp_path, None if sheets is None else {**dict(sheets), **named}))
        return opened[-1]

    yield seat
    for session in opened:
        session.table.close()
