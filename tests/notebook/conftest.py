"""A table in each game, with two heroes and a foe whose names are the same in all."""

import json

import pytest

from assistant import games
from assistant.host import Host

GAMES = ["dragonhead", "agama", "dragonbane", "loot", "dragon"]
CAST = [
    {"name": "Ralph", "pronoun": "he", "player": "Sam"},
    {"name": "Megan", "pronoun": "she"},
    {"name": "Zitto", "pronoun": "he"},
    {"name": "Goblin", "pronoun": "it", "side": "foes"},
]


class Evening:
    def __init__(self, folder, game, dice):
        self.folder, self.game, self.dice = folder, game, dice
        self.host = Host.open(folder / "campaign.db", game, dice)
        (folder / "cast.json").write_text(json.dumps({"game": game, "characters": CAST}))
        self.host.load(folder / "cast.json")

    def say(self, text, **how):
        return self.host.say(text, **how)

    def do(self, *sentences):
        for text in sentences:
            reply = self.say(text)
            assert reply.status == "done", f"{text}: {reply.text}"
        return reply

    def ask(self, move, /, **request):
        return self.host.do([{"move": move, "request": request}])

    def order(self, move, /, **request):
        reply = self.ask(move, **request)
        assert reply.status == "done", reply.text
        return reply

    def as_player(self, text):
        return self.say(text, speaker="Sam", role="player")

    def counters(self, name):
        return self.host.sheet(name)["counters"]

    def conditions(self, name):
        return self.host.sheet(name)["conditions"]

    def restart(self):
        self.host.close()
        self.host = Host.open(self.folder / "campaign.db", roll=self.dice)

    def seen_by_players(self):
        return json.dumps([self.host.history("player"), self.host.overview("player")]).lower()


@pytest.fixture
def evening_of(tmp_path, dice):
    opened = []

    def begin(game):
        if game not in games.installed():
            pytest.skip(f"HENCHMAN_GAMES leaves out {game}")
        opened.append(Evening(tmp_path, game, dice))
        return opened[-1]

    yield begin
    for evening in opened:
        evening.host.close()


@pytest.fixture(params=GAMES)
def evening(request, evening_of):
    return evening_of(request.param)
