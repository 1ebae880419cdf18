"""The page's sheet: to it, from it, half typed, and over a large table."""

import json

import numpy as np
import pytest
from reading_helpers import WRONG, cells, contents, expected, values

from normaleq.errors import InputError
from normaleq.reading import Options, from_sheet, read_bytes, to_sheet


def sheet_of(*rows, names="xy", **more):
    return {"columns": [{"name": name} for name in names], "rows": list(rows), **more}


def traits(table):
    return [(c.name, c.kind, c.unit, c.is_label, bool(c.refusal), values(c)) for c in table.columns]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("x;y\n1.234;2,5\n2.345;3", {}),
        ("x;y\n1.234;2\n2.345;3", {}),
        ("x;y\n1,234;2\n2,345;3", {"decimal": ","}),
        ("x;y\n1,5;2.5\n2,25;3.5", {"decimal": "."}),
        ("d,y\n01/02/2024,1\n02/02/2024,2", {}),
        ("d,y\n01/02/2024,1\n02/02/2024,2", {"dates": "mdy"}),
        (",x,y\n,cm,kg\n0,1,5%\n1,3,oops\n2,4,6%", {}),
        ('"x" "y"\n"0.5" 1 2\n"1.5" 2 4', {}),
        ("x,y\n1,-999\n2,3\n3,4", {"missing": {"y": -999}}),
        ("x,y\n25:30,1\n3:10,3", {"types": {"x": "m:ss"}}),
        ("c,y\n1,2\n2,3", {"types": {"c": "text"}}),
    ],
)
def test_a_reading_survives_the_sheet(text, options):
    reading = read_bytes(text.encode(), Options(**options))
    sheet = json.loads(json.dumps(to_sheet(reading)))
    assert traits(from_sheet(sheet)) == traits(reading.table)


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        ([["1", "2"], ["3"], ["", ""], []], "x = 1 3 _ _ | y = 2 _ _ _"),
        ([["1", "-"], ["2.", "1e"], [" 3 ", "5"]], "x = 1 2 3 | y = _ ! 5"),
        ([["1", "2,5"], ["2", "3.5"]], "x = 1 2 | y = 2.5 3.5"),
        ([["a", ""], ["b", None]], "x = a b | y = _ _"),
        ([[1, 0.1], [2, 0.2]], "x = 1 2 | y = 0.1 0.2"),
    ],
)
def test_a_sheet_that_is_being_typed(rows, columns):
    assert contents(from_sheet(sheet_of(*rows))) == expected(columns)


def test_empty_sheets():
    assert contents(from_sheet(sheet_of())) == {"x": [], "y": []}
    assert from_sheet(sheet_of(names="")).columns == ()
    assert [column.name for column in from_sheet(sheet_of(names=["", "a", "a"])).columns] == [
        "column1",
        "a",
        "a_2",
    ]


def test_blank_rows_are_passed_over_and_totals_are_excluded():
    table = from_sheet(sheet_of(["a", "1"], ["", ""], ["b", "2"], ["Total", "3"], []))
    assert (table.row_count, table.blank_rows, list(table.excluded)) == (5, (1, 4), [3])
    assert values(table.columns[1]) == cells("1 _ 2 3 _")


def test_a_question_is_answered_for_the_whole_sheet():
    sheet = sheet_of(["1,234", "1"], ["2,345", "2"])
    choice = from_sheet(sheet).columns[0].refusal.choices[1]
    assert values(from_sheet(sheet | choice["options"]).columns[0]) == cells("1.234 2.345")


def test_a_cell_past_a_limit_is_marked_and_blocks_only_its_column():
    x, y = from_sheet(sheet_of(["1e999", "1"], ["2", "2"])).columns
    assert (values(x), y.refusal) == ([WRONG, 2], None)
    assert "±300" in x.refusal.cause


@pytest.mark.parametrize(
    "sheet",
    [None, {}, {"columns": [1], "rows": []}, sheet_of("ab"), sheet_of({"from": 0, "to": 5})],
)
def test_a_damaged_sheet_is_refused(sheet):
    with pytest.raises(InputError, match="damaged"):
        from_sheet(sheet)


@pytest.fixture(scope="module")
def large():
    rows = [f'{n}.5,{"abc"[n % 3]},2024-01-{n % 28 + 1:02},"{n % 9 + 1},000"' for n in range(6000)]
    return read_bytes("\n".join(["x,g,d,k", *rows]).encode())


def test_edits_are_spliced_into_a_large_table(large):
    sheet = to_sheet(large)
    assert sheet["rows"] == [{"from": 0, "to": 6000}]
    sheet["columns"].append({"name": "new"})
    sheet["columns"][0]["name"] = "renamed"
    typed = [["0.125", "z", "2023-12-31", "1", "7"], ["1/3", "a", "soon", "2", ""]]
    sheet["rows"] = [{"from": 0, "to": 2}, *typed, [], {"from": 5999, "to": 6000}]
    table = from_sheet(sheet, large.table)
    found = contents(table)
    assert found["renamed"] == cells("0.5 1.5 0.125 1/3 _ 5999.5")
    assert found["g"] == cells("a b z a _ c")
    assert found["d"] == cells("0 1 -1 ! _ 7")
    assert found["new"] == cells("_ _ 7 _ _ _")
    assert table.columns[0].texts(np.array([5, 2], np.int32)) == ["5999.5", "0.125"]
    assert table.blank_rows == (4,)


def test_a_large_column_can_change_its_type_and_mark(large):
    sheet = to_sheet(large)
    sheet["columns"][2]["type"] = "text"
    sheet["columns"][3]["decimal"] = ","
    found = contents(from_sheet(sheet, large.table))
    assert (found["d"][1], found["k"][1]) == ("2024-01-02", 2)


def test_a_large_column_is_read_again_only_when_its_settings_change(large):
    sheet, cache = to_sheet(large), {}
    sheet["columns"][0]["missing"] = ["1.5"]
    first = from_sheet(sheet, large.table, cache).columns[0]
    assert values(first)[:3] == cells("0.5 _ 2.5")
    assert from_sheet(sheet, large.table, cache).columns[0].states is first.states
    del sheet["columns"][0]["missing"]
    assert values(from_sheet(sheet, large.table, cache).columns[0])[1] == 1.5


def test_a_large_column_takes_a_new_unit_unless_its_cells_have_their_own(large):
    sheet = to_sheet(large)
    sheet["columns"][0]["unit"] = sheet["columns"][2]["unit"] = "cm"
    x, _, d, _ = from_sheet(sheet, large.table).columns
    assert (x.unit, d.unit) == ("cm", "days since 2024-01-01")
