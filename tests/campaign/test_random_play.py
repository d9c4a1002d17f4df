"""Random turns in every game, through the whole pipeline, against a model that only remembers snapshots."""

import random
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from assistant import games
from assistant.campaign.sheet_files import FORMATS, read_sheets
from assistant.conversation.catalog import verbs_for
from assistant.games.kit.records import SHEET
from assistant.host import Host
from assistant.language import corpus
from assistant.tutor.topics import load_topics

SETTINGS = settings(
    max_examples=4,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],  # shrinking would play thousands of turns
    suppress_health_check=list(HealthCheck),
)


@cache
def scripts(game):
    """Lists of sentences, by the move that they call for: the tests' own, and each rule topic's own."""
    by_move = {"topics": [topic.try_saying for topic in load_topics(game.folder / "rules").values()]}
    for line in corpus.lines_for(game.name):
        moves = verbs_for(game).get(line.requests[0].verb) if line.requests and "regression" in line.source else None
        if moves and moves[0].name in game.moves and not moves[0].looks:
            by_move.setdefault(moves[0].name, []).append([line.text])
    return by_move


class Play(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.chance = game, random.Random()
        self.scratch = tempfile.TemporaryDirectory()
        self.host = self.open()
        self.start = self.snapshot()
        self.after = {0: self.start}  # by journal entry

    def open(self):
        path = Path(self.scratch.name, "play.db")
        return Host.open(path, self.game.name, lambda sides: self.chance.randint(1, sides), sample=True)

    def teardown(self):
        self.host.close()
        self.scratch.cleanup()

    def snapshot(self):
        """All but who is being talked about, which a look-up moves too."""
        return {key: record for key, record in self.host.campaign.records().items() if key != "stage"}

    def last_live(self):
        return next((entry.id for entry in self.host.campaign.journal.latest("live")), 0)

    def say(self, sentence):
        before = self.snapshot()
        reply = self.host.say(sentence)
        assert reply.status == "done" or self.snapshot() == before, sentence
        self.compare(sentence)
        return reply

    def compare(self, doing):
        """However it was reached, the campaign is as it was just after the last turn that still stands."""
        assert self.after.setdefault(self.last_live(), self.snapshot()) == self.snapshot(), doing

    def play(self, script):
        for sentence in script:
            reply = self.say(sentence)
            if reply.status == "asked":
                self.say(self.chance.choice(reply.choices or ["3", self.chance.choice(self.host.names() or ["no"])]))

    @initialize(seed=st.integers())
    def seed(self, seed):
        self.chance.seed(seed)

    @rule()
    def any_moves(self):
        for move in self.chance.sample(sorted(scripts(self.game)), 3):
            self.play(self.chance.choice(scripts(self.game)[move]))

    @rule()
    def rules_at_work(self):
        for script in self.chance.sample(scripts(self.game)["topics"], 2):
            self.play(script)

    @rule(word=st.sampled_from(["undo", "redo"]))
    def step_through(self, word):
        self.say(word)

    @rule()
    def restart(self):
        self.host.close()
        self.host = self.open()
        self.compare("a restart")

    @rule(format=st.sampled_from(FORMATS))
    def export_and_import(self, format):
        if sheets := self.host.sheets():
            (path := Path(self.scratch.name, f"party.{format}")).write_text(self.host.export(format), "utf-8")
            assert [sheet.dump() for sheet in read_sheets(path, self.game)] == sheets
            self.host.load(path, replace=True)
            self.compare("an import")

    @invariant()
    def sheets_are_valid(self):
        records = self.snapshot()
        assert {SHEET + name for name in records["cast"]["names"]} == {key for key in records if key.startswith(SHEET)}
        for name in records["cast"]["names"]:
            sheet = self.game.sheet.parse_obj(records[SHEET + name])
            assert (sheet.dump(), sheet.card().name) == (records[SHEET + name], name)
        self.game.state.parse_obj(records.get("table", {}))

    def undo_everything(self):
        while self.last_live():
            assert self.say("undo").status == "done"
        assert self.snapshot() == self.start


@pytest.mark.parametrize("game", games.installed())
def test_undoing_every_turn_restores_the_start(game):
    distinct = set()

    class Game(Play):
        def teardown(self):
            distinct.update(map(str, self.after.values()))
            self.undo_everything()
            super().teardown()

    run_state_machine_as_test(lambda: Game(games.find(game)), settings=SETTINGS)
    assert len(distinct) > 20  # so the turns did change things
