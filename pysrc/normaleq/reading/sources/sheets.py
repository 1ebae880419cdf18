"""The page's editable sheet to a table, and back."""

from dataclasses import replace
from itertools import groupby
from typing import Any, NotRequired, TypedDict

import numpy as np

from normaleq import limits
from normaleq.errors import InputError
from normaleq.reading.fast.byte_cells import cells_of
from normaleq.reading.layout.labels import with_labels
from normaleq.reading.layout.names import distinct_names
from normaleq.reading.options import DATE_ORDERS, TYPES, Options, one_of
from normaleq.reading.sources.files import Reading
from normaleq.reading.sources.splicing import Run, as_asked, splice
from normaleq.reading.sources.tables import with_summaries
from normaleq.reading.split.grid import transpose
from normaleq.reading.values.columns import read_columns
from normaleq.reading.values.python_values import text_of
from normaleq.reading.values.questions import Source
from normaleq.table import Column, ColumnSettings, Table

_WRITTEN_CELLS = 100_000
SourceRows = TypedDict("SourceRows", {"from": int, "to": int})
ColumnCache = dict[int, tuple[Source, Column]]
"""Columns of a large table as they were last read again, and the settings for that."""


class Sheet(TypedDict):
    """A table as the page keeps it. The rows of a large one stay in Python, as its `source`."""

    columns: list[ColumnSettings]
    rows: list[list[str] | SourceRows]
    source: NotRequired[str]
    decimal: NotRequired[str]
    dates: NotRequired[str]
    hidden: NotRequired[list[int]]


def to_sheet(reading: Reading) -> Sheet:
    table, count = reading.table, reading.table.row_count
    columns = [column.settings | {"base": index} for index, column in enumerate(table.columns)]
    sheet: Sheet = {"columns": columns, "rows": []}
    if reading.hidden:
        sheet["hidden"] = [row + 1 for row in reading.hidden]
    if count > limits.LISTED_ROWS or count * len(table.columns) > _WRITTEN_CELLS:
        sheet["rows"].append({"from": 0, "to": count})
    else:
        rows = np.arange(count, dtype=np.int32)
        sheet["rows"] += transpose([column.texts(rows) for column in table.columns], count)
    return sheet


def from_sheet(sheet: Sheet, base: Table | None = None, cache: ColumnCache | None = None) -> Table:
    """Read the page's sheet, whose runs of rows are those of `base`."""
    _check(sheet, base)
    options, specs = (
        Options(decimal=sheet.get("decimal"), dates=sheet.get("dates")),
        sheet["columns"],
    )
    names = distinct_names([text_of(spec.get("name")) for spec in specs])
    written: list[list[str]] = []
    runs: list[Run] = []
    blank: list[int] = []
    count = 0
    for _, group in groupby(sheet["rows"], type):
        entries = list(group)
        found = [Run(False, row["from"], row["to"]) for row in entries if isinstance(row, dict)]
        if not found:
            typed = [list(map(text_of, row)) for row in entries]
            blank += [row for row, cells in enumerate(typed, count) if not any(cells)]
            found = [Run(True, len(written), len(written) + len(typed))]
            written += typed
        count += sum(run.end - run.start for run in found)
        runs += found
    texts = transpose(written, len(specs))
    sources = [_source(*each, options) for each in zip(names, specs, texts, strict=True)]
    if base is None or len(written) == count:
        unnamed = [spec.get("label") == name for spec, name in zip(specs, names, strict=True)]
        columns = with_labels(read_columns(sources), unnamed, row_names=True)
    else:
        columns, cache = [], {} if cache is None else cache
        for spec, source, cells in zip(specs, sources, texts, strict=True):
            index, settings = spec.get("base"), replace(source, cells=cells_of([]))
            if index is not None and (index not in cache or cache[index][0] != settings):
                cache[index] = settings, as_asked(base.columns[index], source)
            columns.append(splice(source, cells, None if index is None else cache[index][1], runs))
    hidden = [row - 1 for row in sheet.get("hidden") or () if 0 < row <= count]
    return with_summaries(Table(tuple(columns), count, blank_rows=tuple(blank)), hidden)


def _source(name: str, spec: ColumnSettings, cells: list[str], options: Options) -> Source:
    """A column's own mark and order come first, as they were settled when it was read."""
    dates, unit = spec.get("dates") or options.dates, text_of(spec.get("unit"))
    codes = list(map(text_of, spec.get("missing") or ()))
    type_, decimal = spec.get("type") or None, spec.get("decimal")
    return Source(name, cells_of(cells), type_, decimal, dates, unit, codes, options.decimal)


def _check(sheet: Any, base: Table | None) -> None:
    """A sheet may come from a link, so nothing in it is taken on trust."""

    def within(value: object, high: int) -> bool:
        return type(value) is int and 0 <= value <= high

    def is_row(row: Any) -> bool:
        if base is None or not isinstance(row, dict):
            return isinstance(row, list)
        return within(row.get("to"), base.row_count) and within(row.get("from"), row["to"])

    def is_spec(spec: Any) -> bool:
        if not isinstance(spec, dict) or not isinstance(spec.get("missing") or [], list):
            return False
        one_of("a column's type", spec.get("type") or None, TYPES)
        one_of("the decimal mark", spec.get("decimal"), ".,?")
        one_of("the date order", spec.get("dates"), DATE_ORDERS)
        return (
            base is None or spec.get("base") is None or within(spec["base"], len(base.columns) - 1)
        )

    parts = {"hidden": [], **sheet} if isinstance(sheet, dict) else {}
    for key, is_sound in (
        ("columns", is_spec),
        ("rows", is_row),
        ("hidden", lambda row: type(row) is int),
    ):
        if not isinstance(parts.get(key), list) or not all(map(is_sound, parts[key])):
            raise InputError("The document's table is damaged.", "Open the data or the link again.")
