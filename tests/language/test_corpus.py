"""The corpus, and whether the shipped weights still fit what the games declare."""

import json
from collections import Counter

import pytest

from assistant import HenchmanError, games
from assistant.conversation.catalog import moves_for, verbs_for
from assistant.dialogue.training import model_path
from assistant.language import corpus
from assistant.language.frames import MOODS, ROLES
from assistant.language.reader import WEIGHTS
from assistant.language.tokens import split
from assistant.training import checking

LINES = [line for table in corpus.tables() for line in table]


def test_a_line_gives_its_text_context_and_slots():
    line = corpus.parse(r"@asked Well, {save odds: [Pip](who) on [dex](tested)\n\[sic\]}")
    (request,) = line.requests
    assert (line.text, line.context) == ("Well, Pip on dex\n[sic]", {"asked"})
    assert (request.verb, request.mood, line.text[request.start : request.end]) == ("save", "odds", "Pip on dex\n[sic]")
    assert [(span.role, line.text[span.start : span.end]) for span in request.spans] == [
        ("who", "Pip"),
        ("tested", "dex"),
    ]


def test_marks_are_written_as_they_are_read():
    written = "Crash! {damage: [Pip](who) takes [3](amount)}, {condition maybe: and is [out cold](condition)}"
    line = corpus.parse(written)
    words = split(line.text)
    assert corpus.written(line.text, words, line.marks(words)) == written


@pytest.mark.parametrize(
    "written", ["{check: open", "[Pip](who) rolls", "{check: [Pip](hero)}", "{check soon: x}", "{a: {b: x}}", "x}"]
)
def test_a_broken_line_is_named(written):
    with pytest.raises(HenchmanError, match="here:7"):
        corpus.parse(written, source="here:7")


def test_every_line_fits_its_moves():
    assert [f"{line.source}: {fault}" for line in LINES for fault in checking.faults(line)] == []


@pytest.mark.parametrize(
    ("written", "fault"),
    [("{juggle: [Pip](who)}", "no game has the verbs juggle"), ("{undo: [3 gp](price)}", "undo has no price")],
)
def test_a_line_that_does_not_fit_is_caught(written, fault):
    assert list(checking.faults(corpus.parse(written))) == [fault]


@pytest.mark.parametrize("game", games.installed().values(), ids=lambda game: game.name)
def test_every_verb_is_taught(game):
    counts = Counter(request.verb for line in LINES for request in line.requests)
    assert {verb: counts[verb] for verb in verbs_for(game) if counts[verb] < 15} == {}


def test_the_shipped_weights_fit_the_declared_moves():
    """If not, run script/train."""
    labels = json.loads((WEIGHTS / "labels.json").read_text(encoding="utf-8"))
    assert set(labels["verbs"]) == {verb for game in games.installed().values() for verb in verbs_for(game)}
    assert (tuple(labels["roles"]), tuple(labels["moods"])) == (ROLES, MOODS)


def test_the_shipped_rasa_model_is_current():
    """If not, run script/corpus rasa."""
    assert model_path().parent == WEIGHTS.with_name("rasa")


@pytest.mark.parametrize("game", games.installed().values(), ids=lambda game: game.name)
def test_every_request_is_a_declaration_with_a_schema(game):
    for move in moves_for(game).values():
        schema = json.loads(move.request.schema_json())
        assert set(schema.get("properties", {})) == set(move.request.__fields__), move.name
        assert not any(spec.read for spec in move.request.specs().values()), move.name
