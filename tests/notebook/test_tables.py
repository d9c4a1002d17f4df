import json

import pytest
from typer.testing import CliRunner

from assistant import HenchmanError
from assistant.campaign.table_files import read_tables
from assistant.frontends.cli.app import app

ROWS = [(1, 3, "A strap snaps"), (4, 5, "1d4 rats, all hungry"), (6, 6, "Nothing")]
MISHAP = 'd6,Result\n1-3,A strap snaps\n4-5,"1d4 rats, all hungry"\n6,Nothing\n'


@pytest.fixture
def written(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mishap.csv", MISHAP),
        ("mishap.csv", f"```csv\n{MISHAP}```"),
        ("Mishap table.csv", "Our mishaps;\r\n\r\nRoll;Result\r\n'1-3;A strap snaps\r\n"
                             "4 – 5;1d4 rats, all hungry\r\n6.0;Nothing"),
        ("mishap.csv", 'from,to,what\n1,3,A strap snaps\n6,6,Nothing\n4,5,"1d4 rats, all hungry"'),
        ("mishap.tsv", "1 to 3\tA strap snaps\n4-5\t1d4 rats, all hungry\n6\tNothing"),
        ("x.md", "# The Mishap Table (d6)\n\nRoll once.\n\n| Roll | What |\n|:-:|---|\n"
                 "| 1-3 | A **strap** snaps |\n| 4-5 | 1d4 rats, all hungry |\n| 6 | Nothing |"),
        ("mishap.md", "- 1-3: A strap\n  snaps\n- 4-5: 1d4 rats, all hungry\n- 6: Nothing"),
        ("mishap.txt", "1-3 A strap snaps\n4-5 1d4 rats, all hungry\n6 Nothing"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_forms_of_one_table(written, name, text, encoding):
    (table,) = read_tables(written(name, text, encoding))
    assert (table.name, table.dice, [(r.low, r.high, r.text) for r in table.rows]) == ("mishap", "d6", ROWS)


@pytest.mark.parametrize(
    ("text", "dice", "first"),
    [
        ("Rain\nFog\n3 crows", "d3", "Rain"),
        ("- 3 wolves\n- 2 bears", "d2", "3 wolves"),
        ("1. Rain\n1. Fog", "d2", "Rain"),
        ("2-6 Rain\n7-12 Fog", "2d6", "Rain"),
        ("01-50 Rain\n51-00 Fog", "d100", "Rain"),
        ("11-36 Rain\n41-66 Fog", "d66", "Rain"),
        ("d6\n1-6 Rain\n7+ Fog", "d6", "Rain"),
    ],
)
def test_the_dice_fit_the_rows(written, text, dice, first):
    (table,) = read_tables(written("weather.txt", text))
    assert (table.dice, table.rows[0].text) == (dice, first)


def test_a_document_holds_several(written):
    path = written("all.md", "# Mine\nThese are for Fridays.\n## Fear\n- Run\n- Freeze\n## Crash\n1. Boom\n2. Fizz")
    assert [table.name for table in read_tables(path)] == ["fear", "crash"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-2,a\n4-6,b", r"gap between row 1 \(1-2\) and row 2 \(4-6\): no row has 3"),
        ("1-3,a\n3-6,b", r"row 2 \(3-6\) overlaps row 1"),
        ("d8,x\n1-3,a\n4-6,b", "gap after row 3.*7 to 8"),
        ("2-3,a\n4-20,b", "gap before row 1"),
        ("d4,x\n1-3,a\n4-6,b", "row 3.*past what d4"),
        ("3-1,a\n4-6,b", "row 1.*backwards"),
        ("1-3,a\n,b\n4-6,c", "row 2.*no roll"),
        ("1-3,a\nfour,b\n5-6,c", "row 2 has 'four'"),
        ("1-3,a\n4,\n5-6,c", "row 2 has a roll, but no entry"),
        ("1-3,9999d6 bees\n4-6,c", "row 1 has '9999d6'"),
        ('1-3,"a\n4-6,c', "quotation mark"),
        ("", "no entries"),
        *[
            (f"Roll,Result\n{date},a\n4,b\n5,c", "row 2.*turned into a date")
            for date in ("3-Jan", "Jan-03", "01/03/2025", "2025-01-03", "03.01.2025", "1/3", "45660")
        ],
    ],
)
def test_a_fault_names_its_row(written, text, message):
    with pytest.raises(HenchmanError, match=message):
        read_tables(written("mishap.csv", text))


def test_rolling_on_a_table(evening, written, dice):
    evening.host.load_tables(written("mishap.csv", MISHAP))
    evening.host.load_tables(written("fear.txt", "11-36 Run\n41-66 Drop 2d6 x 10 gold"))
    evening.restart()
    dice.next(d6=[5], d4=[3])
    reply = evening.do("roll on the mishap table")
    assert reply.text.startswith("3 rats, all hungry.")
    assert reply.rulings[0]["dice"] == [[6, 5], [4, 3]]
    dice.next(d6=[4, 1, 2, 3])
    assert evening.do("Megan has to roll on the fear table").rulings[0]["entry"] == "Drop 50 gold"
    dice.next(d6=[5, 1])
    reply = evening.do("roll twice on the mishap table, plus 2")
    assert [ruling["entry"] for ruling in reply.rulings] == ["Nothing", "A strap snaps"]
    assert evening.do("what's 6 on the mishap table?").rulings[0]["entry"] == "Nothing"
    assert evening.say("roll on the treasure table").status == "refused"


def test_an_import_is_one_turn(evening_of, written):
    evening, path = evening_of("dragonhead"), written("mishap.csv", MISHAP)
    evening.host.load_tables(path)
    with pytest.raises(HenchmanError, match="--replace"):
        evening.host.load_tables(path)
    evening.say("delete the mishap table")
    evening.do("yes")
    assert evening.host.tables() == []
    evening.do("undo")
    assert "mishap (d6)" in evening.do("what tables do I have?").text
    evening.do("undo")
    assert evening.host.tables() == []


def test_a_rule_offers_the_dms_table(evening_of, written, dice):
    evening = evening_of("loot")
    evening.host.load_tables(written("cave encounters.txt", "Bats\nA lost miner"))
    dice.next(d10=[10])
    assert "roll on the cave encounters table" in evening.do("they search the room").text


def test_the_command(written, tmp_path):
    def run(*words):
        return CliRunner().invoke(app, ["tables", *words, "--campaign", str(tmp_path / "c.db")])

    assert run(str(written("bad.csv", "1,a\n3,b"))).exit_code == 1
    assert not (tmp_path / "c.db").exists()
    assert "Imported slips: d6, 3 rows" in run(str(written("m.csv", MISHAP)), "--name", "Slips").output
    assert [table["name"] for table in json.loads(run("--json").output)] == ["slips"]


def test_a_die_that_an_entry_names_stays_in_it(evening_of, written, dice):
    evening = evening_of("dragonhead")
    evening.host.load_tables(written("daze.txt", "1-2 Roll a d8 to pick a direction, and go 2d4kh1 feet\n3-4 Stay"))
    dice.next(d4=[1, 2, 3], d8=[5])
    entry = evening.do("roll on the daze table").rulings[0]["entry"]
    assert entry == "Roll a d8 (5) to pick a direction, and go 3 feet"
