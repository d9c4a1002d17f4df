"""The store's promises, kept through the whole pipeline."""

import pytest

from assistant import Table

PLAYER = """
    from assistant import Table
    table = Table.open(path)
    table.say("roll a d6")
    print("ready"); input()
    for _ in range({turns}):
        print(table.say("Ann takes 1 damage").changes[0]["to"])
"""


def seated(tmp_path):
    (tmp_path / "ann.yml").write_text("{name: Ann, hp: 5000}")
    table = Table.open(tmp_path / "shared.db")
    table.load(tmp_path / "ann.yml")
    table.say("roll a d6")  # so that the model is trained here, and once
    return table


def test_two_processes_see_each_others_turns(tmp_path, spawn):
    with seated(tmp_path) as table:
        other = spawn(PLAYER.format(turns=30), tmp_path / "shared.db")
        other.stdout.readline()
        print(file=other.stdin, flush=True)
        mine = [table.say("Ann takes 1 damage").changes[0]["to"] for _ in range(30)]
        theirs = [int(wear) for wear in other.communicate()[0].split()]
        assert sorted(mine + theirs) == list(range(1, 61))
        assert table.sheet("Ann")["wear"] == 60


def test_an_answered_turn_survives_a_kill(tmp_path, spawn):
    seated(tmp_path).close()
    player = spawn(PLAYER.format(turns=4000), tmp_path / "shared.db")
    print(file=player.stdin, flush=True)
    lines = [player.stdout.readline() for _ in range(10)]
    player.kill()
    answered = int("".join([*lines, player.stdout.read()]).split()[-1])
    with Table.open(tmp_path / "shared.db") as table:
        wear = table.sheet("Ann")["wear"]
        assert wear in (answered, answered + 1)
        assert table.say("undo").changes == [{"who": "Ann", "field": "wear", "from": wear, "to": wear - 1}]


@pytest.mark.parametrize("sentence", ["set Ralph's wear to 2000000000", "add Brunna, she has 2000000000 hit points"])
def test_talk_cannot_make_a_sheet_that_an_import_would_refuse(table, sentence):
    before = table.sheets()
    reply = table.say(sentence)
    assert (reply.status, table.sheets()) == ("refused", before)
    assert "1,000,000,000" in reply.text
