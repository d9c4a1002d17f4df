"""The workbooks here are the least that each format allows, written part by part."""

import zipfile
from datetime import date

import pytest

from assistant import HenchmanError, games
from assistant.campaign.sheet_files import left_out, read_sheets
from assistant.campaign.table_files import read_tables
from assistant.frontends.uploads import import_upload
from assistant.host import Host

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
FAR, BROKEN = object(), object()


def xlsx_cell(value, place):
    if value is FAR:
        return '<c r="XFD1048576"><v>1</v></c>'
    if value is BROKEN:
        return f'<c r="{place}" t="e"><v>#REF!</v></c>'
    if isinstance(value, date):
        return f'<c r="{place}" s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def xlsx(sheets):
    numbered = list(enumerate(sheets, 1))
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>' for n, _ in numbered
    )
    book = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    yield "_rels/.rels", f"<Relationships {PACKAGE}>{book}</Relationships>"
    yield "xl/workbook.xml", f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    yield "xl/_rels/workbook.xml.rels", f"<Relationships {PACKAGE}>{links}</Relationships>"
    yield "xl/styles.xml", f'<styleSheet {MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>'
    for n, name in numbered:
        rows = "".join(
            f'<row r="{line}">{"".join(xlsx_cell(v, f"{chr(65 + i)}{line}") for i, v in enumerate(row))}</row>'
            for line, row in enumerate(sheets[name], 1)
        )
        yield f"xl/worksheets/sheet{n}.xml", f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"


def ods_cell(value):
    if value is FAR:
        return '<table:table-cell table:number-columns-repeated="9999999" office:value-type="float" office:value="1"/>'
    if value is BROKEN:
        return '<table:table-cell calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
    if isinstance(value, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if isinstance(value, str):
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def ods(sheets):
    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text", "calcext")
    )
    # As LibreOffice does, each worksheet ends with a million empty rows.
    rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
        + f"{rest}</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    yield "mimetype", "application/vnd.oasis.opendocument.spreadsheet"
    yield "META-INF/manifest.xml", "<manifest/>"
    yield "content.xml", f"<office:document-content {names}>{body}</office:document-content>"


@pytest.fixture(params=[xlsx, ods])
def workbook(request, tmp_path):
    def write(**sheets):
        path = tmp_path / f"mishap.{request.param.__name__}"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
            for name, content in request.param(sheets):
                file.writestr(name, content)
        return path

    return write


def test_sheets_come_from_every_worksheet_with_a_header(workbook):
    path = workbook(
        Party=[["Friday"], [], ["Name", "HP", "Dex"], ["Zoë", 14, 12.0]],
        Enemies=[["Name", "HP"], ["Orc", 8]],
        Plans=[["Buy snacks"]],
    )
    game = games.find("dragonhead")
    sheets = read_sheets(path, game)
    assert [(sheet.name, sheet.side, sheet.hp) for sheet in sheets] == [("Zoë", "party", 14), ("Orc", "foes", 8)]
    assert left_out(path, game) == ["I passed over the worksheet 'Plans', which has no 'name' column."]


def test_tables_are_named_by_their_worksheets(workbook):
    path = workbook(Sheet1=[["d4", "Result"], ["1-3", "a"], [4, "b"]], Fear=[["Run"], ["Freeze"]], About=[["Mine."]])
    assert [(t.name, t.dice, len(t.rows)) for t in read_tables(path)] == [("mishap", "d4", 2), ("fear", "d2", 2)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([date(2025, 1, 3), "a"], "row 2 has '2025-01-03'.*turned into a date"),
        (["1-3", BROKEN], "row 2 .*gives '#REF!'"),
        (["1-3", FAR], "1,000,000 cells"),
        (["1-3", "a" * 6_000_000], "unpacked, it is over 5 MB"),
    ],
)
def test_faults_and_limits(workbook, row, message):
    with pytest.raises(HenchmanError, match=message):
        read_tables(workbook(Sheet1=[["Roll", "Result"], row, [4, "b"]]))


def test_an_upload_keeps_its_name_and_is_never_a_path(workbook, tmp_path):
    host = Host.open(tmp_path / "c.db")
    path = workbook(Sheet1=[["Name"], ["Ann"], ["Bo"]])
    assert import_upload(host, path.name, path.read_bytes(), replace=False).names == ["Ann", "Bo"]
    sent = f"../../Inn keepers{path.suffix}"
    assert import_upload(host, sent, path.read_bytes(), replace=False, tables=True).names == ["inn keepers"]
    with pytest.raises(HenchmanError, match=r"^half\.xlsx: it is not a workbook"):
        import_upload(host, "half.xlsx", path.read_bytes()[:200], replace=False)
    host.close()
