"""What a workbook shows beyond its values, in files that openpyxl writes."""

import datetime as dt
import io
from fractions import Fraction

import openpyxl
import pytest

from normaleq.design.cell_values import exact_cells
from normaleq.reading import from_sheet, read_bytes, to_sheet


def reading_of(rows, change=lambda sheet: None, formats=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in zip(book.active["B"][1:], formats, strict=False):
        cell.number_format = number_format
    change(book.active)
    file = io.BytesIO()
    book.save(file)
    return read_bytes(file.getvalue())


def second_column(values, formats):
    table = reading_of([["x", "y"], *enumerate(values)], formats=formats).table
    column = table.columns[1]
    assert not column.refusal
    assert not column.states.any()
    exact = exact_cells(column, range(len(values)))
    return [exact.at(row) for row in range(len(values))], column.unit


def test_durations_keep_their_fractions_their_sign_and_their_days():
    seconds = [Fraction("9.58"), -90, 108_000, 6_091_200]
    spans = [dt.timedelta(seconds=float(each)) for each in seconds]
    assert second_column(spans, ["[h]:mm:ss.00"] * 4) == (seconds, "s")
    days = [0.5, 1.25, 70.5]
    assert second_column(days, ["h:mm:ss"] * 3) == ([43_200, 108_000, 6_091_200], "s")


@pytest.mark.parametrize("typed", ["30%", 30])
def test_stored_percentages_among_typed_ones_are_read_as_they_are_shown(typed):
    found = second_column([0.232, typed, 1.5], ["0.0%", "General", "0%"])
    assert found == ([Fraction("23.2"), 30, 150], "%")


def test_stored_percentages_alone_keep_their_stored_value():
    assert second_column([0.25, 1.5], ["0%"] * 2) == ([0.25, 1.5], "")


def test_hidden_rows_stay_in_and_are_named_also_in_the_grid():
    def hide(sheet):
        sheet.row_dimensions[4].hidden = True

    reading = reading_of([["A title"], ["x", "y"], [1, 2], [2, 500], [3, 5]], hide)
    for table in (reading.table, from_sheet(to_sheet(reading))):
        assert (table.row_count, table.suspects) == (3, {1: "it is hidden in the workbook"})


def test_merged_cells_in_the_title_the_header_and_the_rows():
    def merge(sheet):
        for cells in ("A1:E1", "A2:A3", "B2:C2", "D2:E2", "A4:A5"):
            sheet.merge_cells(cells)

    head = [["Results"], ["g", "Run 1", None, "Run 2"], [None, "t", "x", "t", "x"]]
    table = reading_of(
        [*head, ["a", 1, 2, 3, 4], [None, 2, 3, 4, 6], ["b", 3, 1, 1, 1]], merge
    ).table
    assert [c.name for c in table.columns] == ["g", "Run 1 t", "Run 1 x", "Run 2 t", "Run 2 x"]
    assert table.columns[0].texts([0, 1, 2]) == ["a", "a", "b"]


def test_formulas_without_a_saved_value_are_named():
    table = reading_of([["x", "y"], [1, 2], [2, "=A3*2"], [3, 5]]).table
    assert "Formulas on line 3 were saved without their values" in table.notes[0]
