"""Any text at all gives a reply, and only `done` changes anything."""

import asyncio
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, example, given, seed, settings
from hypothesis import strategies as st

from assistant import games
from assistant.language import corpus


def check_turn(table, text, **how):
    before = table.sheets()
    reply = table.say(text, **how)
    assert reply.status in ("done", "asked", "refused", "ignored")
    assert len(reply.text) < 1900
    assert (reply.text == "") == (reply.status == "ignored")
    assert not re.search(r"[*/\\+=#%<>\[\]|]", reply.speech)
    assert json.loads(json.dumps(reply.to_dict())) == reply.to_dict()
    if reply.status != "done":
        assert (table.sheets(), reply.changes) == (before, [])


@seed(1)
@settings(max_examples=200, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(text=st.text(st.characters(exclude_categories=())), overheard=st.booleans())
@example("", False)
@example("  \n", False)
@example("/restart", False)
@example('/check{"sentence": 1}', False)
@example("Ralph takes " + "9" * 5000, False)
@example("Ralph takes 3, " * 130, False)
@example("roll 0d0 and d" + "9" * 40, False)
@example("add \ud800\x00 ²½", False)
def test_any_characters(table, text, overheard):
    check_turn(table, text, overheard=overheard)


def jumbled(game, chance, count):
    """Requests whole, cut, spliced and shuffled: far likelier to reach a move's corners than random letters."""
    sentences = [line.text.split() for line in corpus.lines_for(game) if line.game or "regression" in line.source]
    for _ in range(count):
        one, other = chance.choice(sentences), chance.choice(sentences)
        cut = chance.randint(0, len(one))
        ways = [one, one[:cut], one[cut:], one[:cut] + other[cut:], [*one, "and", *other], chance.sample(one, len(one))]
        yield " ".join(chance.choice(ways))


@pytest.mark.parametrize("game", games.installed())
def test_jumbled_table_talk(seat, game):
    table, chance = seat(game, party="sample"), random.Random(game)
    for text in jumbled(game, chance, 400):
        check_turn(table, text, overheard=chance.random() < 0.1, role="player" if chance.random() < 0.1 else "dm")


def test_turns_from_threads_and_event_loops_all_count(seat):
    table = seat(changes={"Giant": {"hp": 500}})

    async def inside_a_loop():
        return table.say("the giant takes 1")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: asyncio.run(inside_a_loop()), range(12)))
    assert table.sheet("Giant")["wear"] == 12


def test_a_bug_in_a_move_is_a_refusal_and_changes_nothing(table, home, monkeypatch):
    def broken(scene, request):
        scene.sheet("Ralph").wear = 9
        raise KeyError("oops")

    monkeypatch.delenv("HENCHMAN_STRICT")
    monkeypatch.setattr(games.find("dragonhead").moves["damage"], "resolve", broken)
    assert table.say("Ralph takes 3").status == "refused"
    assert table.sheet("Ralph")["wear"] == 0
    assert "KeyError" in (home / "last-fault.log").read_text()
