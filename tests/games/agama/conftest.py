"""A table of Agama on which the dice given for a turn must be used exactly."""

import pytest


class Session:
    def __init__(self, table, dice):
        self.table, self.dice = table, dice

    def say(self, text, status="done", *, any_dice=False, speaker=None, **faces):
        """Dice are given by size, as in d8=[2, 4]."""
        self.dice.next(**faces)
        reply = self.table.say(text, speaker=speaker, role="player" if speaker else "dm")
        return self._checked(text, reply, status, any_dice)

    def do(self, move, status="done", /, *, any_dice=False, **request):
        """A typed request. Its dice are given as for `say`."""
        faces = {key: request.pop(key) for key in list(request) if key[1:].isdigit()}
        self.dice.next(**faces)
        return self._checked(move, self.table._host.do([{"move": move, "request": request}]), status, any_dice)

    def _checked(self, text, reply, status, any_dice):
        assert status in (None, reply.status), f"{text}: {reply.text}"
        assert any_dice or not (self.dice.unscripted or any(self.dice.queues.values())), f"{text}: {reply.text}"
        return reply

    def ruling(self, text, **faces):
        return self.say(text, **faces).rulings[0]

    def __getitem__(self, name):
        return self.table.sheet(name)


@pytest.fixture
def seated(seat, dice):
    """Call it with the sheets to change or add, by name."""
    return lambda sheets=(), /, party="acceptance", **named: Session(seat("agama", dict(sheets) | named, party), dice)
