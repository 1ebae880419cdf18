"""Workbooks, written here as the XML that spreadsheets save."""

import io
import zipfile

import pytest
from reading_helpers import contents, expected

from normaleq import fit, limits
from normaleq.errors import InputError
from normaleq.reading import Options, from_sheet, read_bytes, to_sheet

RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx_cell(place, value):
    if isinstance(value, str):
        inner = f'"e"><v>{value}</v>' if value[0] == "#" else f'"inlineStr"><is><t>{value}</t></is>'
        return f'<row r="{place.lstrip("ABCDFX")}"><c r="{place}" t={inner}</c></row>'
    return f'<row r="{place.lstrip("ABCDFX")}"><c r="{place}"><v>{value:.17g}</v></c></row>'


def xlsx(**sheets):
    entries = "".join(f'<sheet name="{name}" sheetId="1" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{RELATIONSHIPS}/worksheet" '
        f'Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    members = {
        "_rels/.rels": f'<Relationships><Relationship Id="a" Type="{RELATIONSHIPS}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONSHIPS}"><sheets>{entries}</sheets>'
        "</workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, cells in sheets.items():
        rows = "".join(xlsx_cell(*cell) for cell in cells.items())
        members[f"xl/worksheets/{name}.xml"] = (
            f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        )
    return zipped(members)


def ods(*rows):
    table = f'<table:table table:name="Data">{"".join(rows)}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def ods_row(*values, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{columns}" '
        + (f'office:value-type="float" office:value="{value}"/>' if value else "/>")
        for value in values
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


DATA = {
    "B3": "x",
    "C3": "y",
    "B4": 0.1,
    "C4": 1.234,
    "B5": "#DIV/0!",
    "C5": 2,
    "B6": 3,
    "C6": "1,5",
}
BOOK = xlsx(Cover={"A1": "Results for 2024"}, Data=DATA, More={"A1": 1, "B1": 2, "A2": 3, "B2": 5})


def test_the_first_sheet_with_a_table_is_read_as_it_is_shown():
    reading = read_bytes(BOOK)
    others = [choice["options"] for choice in reading.table.other_tables]
    assert (others, reading.options.sheet) == ([{"sheet": "Cover"}, {"sheet": "More"}], "Data")
    assert reading.options.header == 3
    assert contents(reading.table) == expected("x = 0.1 _ 3 | y = 1.234 2 !")
    assert contents(from_sheet(to_sheet(reading))) == contents(reading.table)


@pytest.mark.parametrize("name", ["More", "more", "3"])
def test_a_sheet_is_chosen_by_name_or_number(name):
    assert contents(read_bytes(BOOK, Options(sheet=name)).table) == expected("x = 1 3 | y = 2 5")


def test_an_unknown_sheet_lists_the_others():
    with pytest.raises(InputError, match="“Cover”, “Data”, “More”") as refusal:
        read_bytes(BOOK, Options(sheet="Other"))
    assert refusal.value.choices[1]["options"] == {"sheet": "Data"}


def test_ods_with_the_empty_rows_that_fill_a_sheet():
    data = ods(ods_row(0.1, 2), ods_row(3, 4), ods_row(None, rows=1_000_000, columns=1024))
    assert contents(read_bytes(data).table) == expected("x = 0.1 3 | y = 2 4")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(Data=DATA | {"XFD1048576": 1}), "1,048,576 rows and 16,384 columns"),
        (ods(ods_row(1, rows=1_000_000, columns=1000)), "1,000,000 rows"),
        (xlsx(Data={}), "no rows"),
        (zipped({"word/document.xml": "<w/>"}), "not a table"),
        (BOOK[:300], "cannot be opened"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "cannot be opened"),
    ],
    ids=["far cell", "repeats", "empty", "document", "cut off", "not xls"],
)
def test_refused_workbooks(data, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(data)


def test_the_limit_is_on_the_unpacked_size(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    with pytest.raises(InputError, match="Unpacked"):
        read_bytes(xlsx(Data={"A1": "x" * 200_000}))


def test_any_refusal_of_a_workbook_lists_its_sheets(tmp_path):
    with pytest.raises(InputError, match="sheet='Data'"):
        read_bytes(BOOK, Options(sheet="Cover"))
    (tmp_path / "book.xlsx").write_bytes(BOOK)
    with pytest.raises(InputError, match=r"(?s)no column called.*sheet='More'"):
        fit(tmp_path / "book.xlsx", "y ~ z")


def test_ods_hidden_rows_merged_cells_and_percentages():
    def row(*cells, more=""):
        return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"

    def cell(value, kind="float", more=""):
        return f'<table:table-cell {more} office:value-type="{kind}" office:value="{value}"/>'

    spanned, covered = 'table:number-rows-spanned="2"', "<table:covered-table-cell/>"
    data = ods(
        row(cell(7, more=spanned), cell(0.25, "percentage")),
        row(covered, cell(30), more='table:visibility="filter"'),
        row(cell(9), cell(0.5, "percentage")),
    )
    table = read_bytes(data).table
    assert contents(table) == expected("x = 7 7 9 | y = 25 30 50")
    assert table.suspects == {1: "it is hidden in the workbook"}
