"""The store's promises, kept through the whole pipeline."""

from assistant import Table

SPENDER = """
    from assistant import Table
    table = Table.open(path)
    table.say("roll a d6")
    print("ready"); input()
    for _ in range({turns}):
        print(table.say("Ann uses 1 arrow").changes[0]["to"])
"""


def archer(tmp_path):
    (tmp_path / "ann.yml").write_text("{name: Ann, counters: {arrows: 5000}}")
    table = Table.open(tmp_path / "shared.db")
    table.load(tmp_path / "ann.yml")
    table.say("roll a d6")  # so that the model is trained here, and once
    return table


def test_two_processes_see_each_others_turns(tmp_path, spawn):
    with archer(tmp_path) as table:
        other = spawn(SPENDER.format(turns=30), tmp_path / "shared.db")
        other.stdout.readline()
        print(file=other.stdin, flush=True)
        mine = [table.say("Ann uses 1 arrow").changes[0]["to"] for _ in range(30)]
        theirs = [int(left) for left in other.communicate()[0].split()]
        assert sorted(mine + theirs) == list(range(4940, 5000))
        assert table.sheet("Ann")["counters"]["arrows"] == 4940


def test_an_answered_turn_survives_a_kill(tmp_path, spawn):
    archer(tmp_path).close()
    player = spawn(SPENDER.format(turns=4000), tmp_path / "shared.db")
    print(file=player.stdin, flush=True)
    lines = [player.stdout.readline() for _ in range(10)]
    player.kill()
    answered = int("".join([*lines, player.stdout.read()]).split()[-1])
    with Table.open(tmp_path / "shared.db") as table:
        left = table.sheet("Ann")["counters"]["arrows"]
        assert left in (answered, answered - 1)
        assert table.say("undo").changes == [{"who": "Ann", "field": "counters.arrows", "from": left, "to": left + 1}]
