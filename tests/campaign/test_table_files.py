"""Random tables as they stand in people's notes."""

import pytest

from assistant import HenchmanError
from assistant.campaign.table_files import read_tables


@pytest.fixture
def read(tmp_path):
    def read(name, text, notes=None):
        (tmp_path / name).write_text(text, encoding="utf-8")
        tables = read_tables(tmp_path / name, notes=notes)
        return {t.name: (t.dice, *(f"{row.low}..{row.high} {row.text}" for row in t.rows)) for t in tables}

    return read


PIPES = "| d4 | Event |\n|---|---|\n| 1-2 | A cart |\n| 3-4 | Rain |\n"
ROAD = ("d4", "1..2 A cart", "3..4 Rain")
HATS, BOOTS = ("d2", "1..1 Felt", "2..2 Straw"), ("d2", "1..1 Worn", "2..2 New")


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("md", f"# Travel\n\n- Pick a guide.\n- Pick a pace.\n\n> Roads halve the time.\n\n## Road\n\n{PIPES}"),
        ("md", f"# Road\n\n1. Pick a guide\n2. Roll\n\n{PIPES}Then go on.\n\nSee you."),
        ("md", f"# Prices\n\n| Item | Cost |\n|-|-|\n| Rope | 2 sp |\n| Lamp | 1 gp |\n\n# Road\n{PIPES}"),
        ("md", "> [!note]\n>\n" + "".join(f"> {line}\n" for line in PIPES.splitlines())),
        ("md", f"---\ntags: x\n---\n```\n{PIPES}```\n^road"),
        ("md", "| **d4** | **Event** |\n|-|-|\n| **1-2** | A [[Wagon|cart]] |\n\n| 3-4 | [*Rain*](rain.md) |"),
        ("md", "Road\n====\n\nRoll daily.\n\n1-2: A cart\n\n3-4: Rain\n\nThat is all."),
        ("md", "| d4 | Event | d4 | Event |\n|-|-|-|-|\n| 1-2 | A cart | 3-4 | Rain |"),
        ("csv", "Roll,Result,,Roll,Result\n1-2,A cart,,3-4,Rain"),
        ("csv", "1-2,A cart,3-4,Rain"),
        ("csv", "Result,Roll,Result,Roll\nA cart,1-2,Rain,3-4"),
        ("csv", "Event,d4\nRain,3-4\nA cart,1-2"),
        ("csv", "Roll,Event\n1-2,A cart\n\nRoll,Event\n3-4,Rain"),
    ],
)
def test_one_table_wherever_it_stands(read, suffix, text):
    assert read(f"road.{suffix}", text) == {"road": ROAD}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("md", "|dice: 1d2|Hats|\n|-|-|\n|1|Felt|\n|2|Straw|\n^a\n\n|dice: 1d2|Boots|\n|-|-|\n|1|Worn|\n|2|New|\n^b"),
        ("md", "# Clothes\n\n**Hats**\n\n1. Felt\n2. Straw\n\nBoots (d2):\n\n- Worn\n- New"),
        ("md", "# Hats\nFelt\nStraw\n# Boots\n|d2|Result|\n|-|-|\n|1|Worn|\n|2|New|"),
        ("csv", "d2,Hats,d2,Boots\n1,Felt,1,Worn\n2,Straw,2,New"),
        ("csv", "d2,Hats\n1,Felt\n2,Straw\n\nd2,Boots\n1,Worn\n2,New"),
        ("csv", "Hats,\nRoll,Result\n1,Felt\n2,Straw\n,\nBoots,\nRoll,Result\n1,Worn\n2,New"),
    ],
)
def test_several_tables_are_named_by_what_stands_over_them(read, suffix, text):
    assert read(f"all.{suffix}", text) == {"hats": HATS, "boots": BOOTS}


@pytest.mark.parametrize(
    ("suffix", "text", "entries"),
    [
        ("csv", "Name,Cost\nKey,two silver\nWhistle,one copper", ["Key: two silver", "Whistle: one copper"]),
        ("csv", "Treasure\nRing\nSword", ["Ring", "Sword"]),
        ("csv", "Pockets\nA ring\nA sword\nA gem", ["A ring", "A sword", "A gem"]),
        ("csv", "Treasure\nRing\n\nSword\nGem\nMap", ["Ring", "Sword", "Gem", "Map"]),
        ("csv", "Day,Night\nMonster,Number\nWolves,2\nBear,1", ["Wolves: 2", "Bear: 1"]),
        ("txt", "Deep woods\n\nWolves\nBandits", ["Wolves", "Bandits"]),
        ("txt", "Wolves\n\nBandits\n\nBears", ["Wolves", "Bandits", "Bears"]),
        ("txt", "2 wolves\n3 bandits\n1 bear", ["2 wolves", "3 bandits", "1 bear"]),
        ("txt", "1 Wolves\n2 Bandits\n3 Bears", ["Wolves", "Bandits", "Bears"]),
        ("csv", "Monster,Number\nWolves,2\nBandits,3\nBear,1", ["Wolves: 2", "Bandits: 3", "Bear: 1"]),
        ("csv", "Roll,Monster,Number\n1,Wolves,2\n2,Bandits,3", ["Wolves: 2", "Bandits: 3"]),
        ("md", "- `dice: 2d4` nails\n- 2d6*10 gold or 3d6*10 silver", ["2d4 nails", "2d6*10 gold or 3d6*10 silver"]),
        ("md", "|d2|x|\n|-|-|\n|1|a \\| b|\n|2|c|d|", ["a | b", "c: d"]),
    ],
)
def test_titles_and_headers_are_not_results_and_counts_are_kept(read, suffix, text, entries):
    (table,) = read(f"finds.{suffix}", text).values()
    assert table == (f"d{len(entries)}", *(f"{n}..{n} {entry}" for n, entry in enumerate(entries, 1)))


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("d100,Result\n00-49,a\n50-99,b", ("d100-1", "0..49 a", "50..99 b")),
        ("d%,Result\n01–99,a\n00,b", ("d100", "1..99 a", "100..100 b")),
        ("d10,Result\n1-8,a\n9-0,b", ("d10", "1..8 a", "9..10 b")),
        ("4dF,Result\n-4 to -3,a\n-2--1,b\n0,c\n+1-4,d", ("4df", "-4..-3 a", "-2..-1 b", "0..0 c", "1..4 d")),
        ("2d6,Result\n≤6,a\n7-9,b\n>9,c", ("2d6", "6..6 a", "7..9 b", "10..10 c")),
        ("d4+d6,Result\n2-5,a\n6-10,b", ("d4+d6", "2..5 a", "6..10 b")),
        ("2d20kh1,Result\n1-10,a\n11-20,b", ("2d20kh1", "1..10 a", "11..20 b")),
        ("1-30,a\n31-66,b", ("d100rr>66", "1..30 a", "31..66 b")),
    ],
)
def test_rolls_are_read_as_written(read, text, table):
    assert read("ground.csv", text) == {"ground": table}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("x.csv", 'mild,wild\n"Sparks, briefly.","Frogs, loudly."\nA hum.,A tilt.', "row 1 heads 2 columns"),
        ("x.csv", "2,Wolves\n3,Bandits\n1,Bear", "from row 1.*rolls or counts"),
        ("x.csv", "Monster,Number\nWolves,2\nBear,1\nTotal,3", "row 4 .*totals"),
        ("road.csv", "Roll,Result\none,a\n2,b\n3,c", "row 2 has 'one'"),
        ("road.md", f"{PIPES}\n{PIPES}", "two tables called 'event'.*row 8"),
        ("road.md", "- x\n" * 20_000, "15,000 lines"),
    ],
    ids=range(6),
)
def test_a_doubt_names_its_row(read, name, text, message):
    with pytest.raises(HenchmanError, match=message):
        read(name, text)


def test_what_is_passed_over_or_guessed_is_said(read):
    read("road.md", f"- Pick a guide.\n- Pick a pace.\n\n{PIPES}", notes := [])
    read("foes.txt", "1 bear\n2 wolves", notes)
    assert "passed over what starts in row 1 ('Pick a guide.')" in notes[0]
    assert "took the 1 in row 1 ('1 bear') for a roll" in notes[1]
