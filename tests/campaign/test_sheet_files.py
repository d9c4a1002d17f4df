import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import HenchmanError, games
from assistant.campaign.sheet_files import FORMATS, game_named_in, read_sheets, template, write_sheets
from assistant.games.common import belongings
from assistant.games.kit.vocabulary import read_yaml

PARTIES = Path(__file__).parents[1] / "acceptance" / "parties"
every_game = pytest.mark.parametrize("game", games.installed())
every_format = pytest.mark.parametrize("format", FORMATS)

CLEAN = "name,side,abilities.dexterity,hp,conditions\nNo,foes,12,2,prone\nZoë,party,9,14,\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")

    def read(content, suffix="csv", game="dragonhead"):
        path = folder / f"party.{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [sheet.dump() for sheet in read_sheets(path, games.find(game))]

    return read


@every_game
@every_format
def test_a_party_reads_as_its_model_does_and_comes_back_from_every_format(read, game, format):
    rules = games.find(game)
    sheets = read_sheets(PARTIES / f"{game}.yml", rules)
    assert sheets == [rules.sheet.parse_obj(data) for data in read_yaml(PARTIES / f"{game}.yml")["characters"]]
    for party in (sheets, rules.sample_party()):
        written = write_sheets(party, rules, format)
        assert read(written, format, game) == read(written, "txt", game) == [sheet.dump() for sheet in party]


@every_game
@every_format
def test_a_template_is_blank_and_names_its_game(read, tmp_path, game, format):
    rules = games.find(game)
    (path := tmp_path / f"blank.{format}").write_text(template(rules, format))
    assert read_sheets(path, rules) == [rules.sheet(name="New character")]
    assert game_named_in(path) == game


@every_game
def test_any_letter_case_in_headings(read, game):
    rules = games.find(game)
    header, rows = write_sheets(rules.sample_party(), rules, "csv").split("\n", 1)
    spoken = header.upper().replace(".", " ").replace("_", " ")
    assert read(f"{spoken}\n{rows}", game=game) == read(f"{header}\n{rows}", game=game)


@pytest.mark.parametrize(
    "untidy",
    [
        *(CLEAN.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]),
        *(CLEAN.replace(",", delimiter) for delimiter in [";", "\t", " , ", "|"]),
        *(CLEAN.replace("\n", ending) for ending in ["\r\n", "\r", "\n\n", ",,\n,,,,\n"]),
        CLEAN.replace("conditions", "conditions,Remarks").replace("prone", "prone,tall"),
        f"```csv\n{CLEAN}```\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Friday's party, as of May\nName,The Lost Mine\n\n" + CLEAN,
        CLEAN + "# to do: the ogre\n" + CLEAN.partition("\n")[0],
        'Character,SIDE, Dex ,Hit Points,Condition,#notes\n"No" ,Enemy,12.0,+2,Prone,tall\nZoe\u0308,,"9,0",14,-,\n',
    ],
)
def test_an_ordinary_spreadsheet_reads_as_a_clean_one(read, untidy):
    clean = read(CLEAN)
    assert [(sheet["name"], sheet["abilities"]["dexterity"], sheet["hp"]) for sheet in clean] == [
        ("No", 12, 2),
        ("Zoë", 9, 14),
    ]
    assert read(untidy) == clean


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("yml", "Game: DragonHead\nCharacters:\n- {Name: No, Abilities: {DEX: 012}, HP: +2}"),
        ("yml", "name: No\ndex: 12\nhp: 2.0\nskills:\nplayer:"),
        ("yml", "characters:\n  No:\n    dexterity: 12\n    hp: '2'"),
        ("yml", "x-base: &base {hp: 2, dex: 3}\ncharacters:\n- <<: *base\n  name: No\n  dex: 12"),
        ("json", '[{"name": " No ", "abilities": {"Dex": 12.0}, "hp": "+2", "conditions": null}]'),
        ("csv", "name,abilities,hp\nNo,dex 12,2"),
    ],
)
def test_other_shapes(read, suffix, text):
    assert read(text, suffix) == read("name,abilities.dexterity,hp\nNo,12,2")


def test_lists_and_parts_in_cells(read):
    header = "Name,Counters,Counter gold,Attack 1,Attack 1 hit,Attack 1 damage,Attack 1 aspects,Pronouns,XP"
    (sheet,) = read(f'{header}\nAnn,20 arrows; torches: 3,35,bow,12,1D8,"rng 40, rld 2",She/Her,"10,000"')
    assert (sheet["counters"], sheet["pronoun"], sheet["xp"]) == (
        {"arrows": 20, "torches": 3, "gold": 35},
        "she",
        10000,
    )
    assert sheet["attacks"][0].items() >= {"name": "bow", "damage": "1d8", "aspects": ["rng 40", "rld 2"]}.items()


@pytest.mark.parametrize(
    ("suffix", "content", "message"),
    [
        ("csv", "name,dexterty\nAnn,3", r"row 2 \('Ann'\).*'dexterty'. Did you mean 'abilities.dexterity'"),
        ("yml", "- name: Bo\n- name: Ann\n  condtions: []", r"character 2 \('Ann'\).*Did you mean 'conditions'"),
        ("yml", "- {name: Ann, attacks: [{name: bow, damge: 1d6}]}", r"attacks.1: .*Did you mean 'damage'"),
        ("yml", "- {name: Ann, attacks: [{name: bow, hit: 9, damage: 900d6}]}", r"attacks.1.damage: .*500"),
        ("yml", "- {name: Ann, abilities: {dexterty: 3}}", r"Ann.*abilities.*Did you mean 'dexterity'"),
        ("yml", "charcters: []", "Did you mean 'characters'"),
        ("yml", "game: loot\ncharacters: [Ann]", "'loot', and this campaign is dragonhead"),
        ("yml", "- name: Ann\n\thp: 3", "line 2 .*tabs"),
        ("yml", "- name: Ann\n  hp: 3\n  name: Bo", "line 3 .*gives 'name' a second time"),
        ("json", '{"name": "Ann", "hp": 3, "hp": 4}', "'hp' is given twice for 'Ann'"),
        ("json", '{"name": "Ann",\n "hp": }', "line 2"),
        ("json", '{"name": "Ann", "hp": true}', "hp: 'True' is not a number"),
        ("json", '{"name": "Ann", "hp": NaN}', "hp: .* not a number"),
        ("json", '{"name": "Ann", "player": "\\u001b[2J"}', r"player: '\\x1b\[2J' holds a control character"),
        ("csv", "name,hp\nAnn,12.5", "hp: '12.5' is not a whole number"),
        ("csv", "name,xp\nAnn,10.000", "thousands or a decimal"),
        ("csv", "name,hp\nAnn,1e999999999", "limit"),
        ("csv", "name,dex,Dexterity\nAnn,3,4", "abilities.dexterity: it is given twice"),
        ("csv", "name,side\nAnn,prty", "Did you mean 'party'"),
        ("csv", "name,hp\n,3", "row 2: name: it is missing"),
        ("csv", "name\nAnn\nANN", "row 3.*same name"),
        ("csv", "name,hp\nAnn,3,4", "row 2 has '4' in column 3"),
        ("csv", 'name,hp\n"Ann,3\nBo,4', "row 2 .*not closed"),
        ("csv", "name,hp\nAnn,3\nTotal,3", "row 3 .*totals"),
        ("csv", "Ann,3", "no header row"),
        ("csv", "", "no characters"),
        ("xlsx", b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_an_error_says_where_and_what(read, suffix, content, message):
    with pytest.raises(HenchmanError, match=rf"party\.{suffix}.*{message}"):
        read(content, suffix)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
PAST_A_LIMIT = {
    "5 MB": ("yml", "#" * 6_000_000),
    "aliases": ("yml", LAUGHS),
    "not defined": ("yml", "&a [*a]"),
    "nested more": ("yml", "[" * 100_000),
    "30 deep": ("json", "[" * 100_000),
    "deep, which": ("json", "[" * 40 + "]" * 40),
    "2,000 characters, which": ("csv", "name\n" + "Ann\n" * 2001),
    "characters long": ("json", json.dumps({"name": "Ann", "player": "x" * 3000})),
    "1,000 entries": ("json", json.dumps({"name": "Ann", "conditions": ["x"] * 1001})),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_limits(read, limit):
    with pytest.raises(HenchmanError, match=limit):
        read(*reversed(PAST_A_LIMIT[limit]))


def test_exported_text_is_never_a_formula(read):
    game = games.find("dragonhead")
    sheets = [game.sheet(name=f"{start}SUM(A1)", player=f"{start}1+1", conditions=[f"{start}x"]) for start in "=+-@#'"]
    written = write_sheets(sheets, game, "csv")
    assert not [cell for row in csv.reader(io.StringIO(written)) for cell in row if cell.startswith(tuple("=+-@"))]
    assert read(written) == [sheet.dump() for sheet in sheets]


words = st.text("aZé0 .,;:'\"=-#[{}&*!\\", min_size=1, max_size=6).map(lambda text: " ".join(text.split())).filter(bool)
words |= st.sampled_from(["null", "None", "No", "n/a", "1e3", "012", "~", "true", "<<", "Total"])


@every_format
@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(name=words, player=words, conditions=st.lists(words, max_size=2), counter=words)
def test_any_text_comes_back(read, format, name, player, conditions, counter):
    game = games.find("dragonhead")
    name = name if any(map(str.isalpha, name)) else f"{name}x"
    sheet = game.sheet(name=name, player=player, conditions=conditions, counters={counter: 1})
    assert read(write_sheets([sheet], game, format), format) == [sheet.dump()]


@every_game
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_values_give_a_sheet_or_an_error_of_ours(read, game, data):
    keys = st.sampled_from([field.alias for field in games.find(game).sheet.__fields__.values()] + ["1", "item"])
    scalars = st.none() | st.booleans() | st.integers(-2, 20) | st.floats() | words
    values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2))
    character = {"name": "Ann"} | data.draw(st.dictionaries(keys, values, max_size=2))
    try:
        assert len(read(json.dumps([character]), "json", game)) == 1
    except HenchmanError as error:
        assert "party.json, character 1" in str(error)


def test_a_section_row_gives_a_side_and_is_nobody(read):
    sheets = read("Name,HP,Side\nParty,,\nAnn,14,\n,,\nEnemies:,,\nOrc,8,\nSpy,6,party\n")
    assert [(sheet["name"], sheet["side"]) for sheet in sheets] == [("Ann", "party"), ("Orc", "foes"), ("Spy", "party")]


@pytest.mark.parametrize("name", ["Ann 👩\u200d💻", "علی\u200cرضا", "\u200eAnn"])
def test_names_in_any_script(read, name):
    assert read(f"Name\n{name}\n")[0]["name"] == name.lstrip("\u200e")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(name=st.text("aZoëéüßñøÅ", min_size=1, max_size=6))
def test_a_short_file_is_never_taken_for_another_encoding(read, encoding, name):
    assert read(f"name\n{name}\n".encode(encoding))[0]["name"] == name


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("game", games.installed())
def test_gear_that_is_put_away_keeps_its_figures_through_a_file(seat, do, tmp_path, game, format):
    table = seat(game, party="sample")
    for sheet in games.find(game).sample_party():
        for thing in belongings.tangible(games.find(game), sheet):
            do(table, "unequip", who=[sheet.name], whose="name", thing=thing.item.name)
    (path := tmp_path / f"party.{format}").write_text(table._host.export(format), "utf-8")
    assert [sheet.dump() for sheet in read_sheets(path, games.find(game))] == table.sheets()
