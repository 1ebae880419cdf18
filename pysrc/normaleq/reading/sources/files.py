"""A file or a text to a table, with a sentence on how it was read."""

import os
from dataclasses import dataclass, replace

import numpy as np

from normaleq import limits
from normaleq.choices import Choice
from normaleq.display.wording import counted, listed, quoted
from normaleq.errors import InputError, not_a_table
from normaleq.reading.layout.labels import with_labels
from normaleq.reading.layout.layout import Layout, find_layout
from normaleq.reading.layout.names import default_names, distinct_names
from normaleq.reading.options import DATE_ORDERS, Options
from normaleq.reading.sources.decoding import code_page, to_utf8, user_language
from normaleq.reading.sources.tables import check_names, subtotal_rows, with_summaries
from normaleq.reading.split.grid import Split
from normaleq.reading.split.texts import split_text
from normaleq.reading.values.columns import read_columns
from normaleq.reading.values.questions import Source
from normaleq.table import Column, Progress, Table

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPLITTING_SHARE = 0.3
_DEFAULTS = Options()


@dataclass(frozen=True)
class Reading:
    """A table, and the options that it turned out to need."""

    table: Table
    options: Options
    hidden: tuple[int, ...] = ()
    """The rows that a workbook hides, from 0."""


def read_path(path: str | os.PathLike[str], options: Options = _DEFAULTS) -> Reading:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            size = os.fstat(file.fileno()).st_size
            limits.check_size(size)
            data = file.read(-1 if size else limits.FILE_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        cause = f"Cannot open {os.fspath(path)}: {error.strerror}."
        raise InputError(cause, "Check the path.") from None
    return read_bytes(data, options)


def read_bytes(
    data: bytes,
    options: Options = _DEFAULTS,
    progress: Progress = lambda _: None,
    language: str = "",
) -> Reading:
    """Read a workbook, or text in Unicode or in the code page of the user's language."""
    limits.check_size(len(data))
    if not data.startswith(_WORKBOOKS):
        data, legacy = to_utf8(data, options.encoding or code_page(language or user_language()))
        return read_text(data, replace(options, encoding=legacy), progress)
    from normaleq.reading.sources.workbooks import open_sheet

    split, name, others = open_sheet(data, options.sheet)
    try:
        return _read(split, replace(options, sheet=name), progress, others)
    except InputError as error:
        raise error.with_choices(others) from None


def read_text(
    data: bytes, options: Options = _DEFAULTS, progress: Progress = lambda _: None
) -> Reading:
    """Read text that is known to be UTF-8, such as a paste."""
    if options.sheet is not None:
        raise InputError("This file is not a workbook, so it has no sheets.", "Name no sheet.")
    split = split_text(data, options, lambda done: progress(done * _SPLITTING_SHARE))
    return _read(split, replace(options, separator=split.separator), progress, [])


def _read(split: Split, options: Options, progress: Progress, sheets: list[Choice]) -> Reading:
    options = replace(options, header=split.header or options.header)
    layout = find_layout(split.grid, split.separator, options)
    columns, numeric = _columns(split, layout, options, progress)
    # The lines that were looked at may have given a false picture of the columns.
    if numeric != layout.numeric:
        first, layout = layout, find_layout(split.grid, split.separator, options, numeric)
        same = layout.names == first.names and np.array_equal(layout.lines, first.lines)
        if not (same and layout.header):
            columns, numeric = _columns(split, layout, options, progress)
    if options.skip_subtotals and len(
        rows := subtotal_rows(Table(tuple(columns), len(layout.lines)))
    ):
        layout.set_aside(layout.lines[rows], "as totals")
        layout.lines = np.delete(layout.lines, rows)
        columns, numeric = _columns(split, layout, options, progress)
    check_names(options, [column.name for column in columns])
    for column in columns:
        if column.past_limit and column.refusal:
            raise column.refusal
    if not numeric and not options.types:
        causes = [f", and in {quoted(c.name)}, {c.not_numeric}" for c in columns if c.not_numeric]
        raise not_a_table(f"text without a column of numbers{''.join(causes[:1])}")
    options, count = _resolved(options, layout, columns), len(layout.lines)
    size = f"{counted(count, 'row')} and {counted(len(columns), 'column')}"
    form = split.form + f" ({options.encoding})" * bool(options.encoding)
    description = f"Read {size} from {form}, with {listed(_manner(options))}."
    notes, others = (*layout.notes, *split.notes), (*layout.other_tables, *sheets)
    table = Table(tuple(columns), count, description, notes, other_tables=others)
    is_hidden = np.isin(layout.lines, split.hidden) if split.hidden else False
    hidden = () if layout.turned else tuple(np.flatnonzero(is_hidden).tolist())
    return Reading(with_summaries(table, hidden), options, hidden)


def _columns(
    split: Split, layout: Layout, options: Options, progress: Progress
) -> tuple[list[Column], list[int]]:
    """The columns that have a name or a cell, and where the numeric ones are in the grid."""
    cells = layout.grid.columns(layout.lines, len(layout.names))
    kept = [i for i, name in enumerate(layout.names) if name or not cells[i].among({""}).all()]
    names = distinct_names([layout.names[index] for index in kept])
    if not layout.header:
        names = default_names([index in layout.numeric for index in kept])
    sources = [
        Source(
            name,
            cells[index],
            options.types.get(name),
            "." if index in split.stored or (split.stored and layout.turned) else options.decimal,
            options.dates,
            layout.units[index],
            options.missing.get(name, ()),
        )
        for name, index in zip(names, kept, strict=True)
    ]
    columns = read_columns(
        sources,
        split.separator or ",",
        lambda done: progress(_SPLITTING_SHARE + done * (1 - _SPLITTING_SHARE)),
    )
    unnamed = [bool(layout.header) and not layout.names[index] for index in kept]
    numeric = [i for i, c in zip(kept, columns, strict=True) if c.holds_values]
    return with_labels(columns, unnamed, layout.row_names), numeric


def _resolved(options: Options, layout: Layout, columns: list[Column]) -> Options:
    """The options as they turned out. A mark or an order is given if all columns share it."""
    marks = {c.decimal if not c.refusal else None for c in columns if c.kind == "number"}
    orders = {column.settings["dates"] for column in columns if "dates" in column.settings}
    return replace(
        options,
        decimal=options.decimal or (marks.pop() if len(marks) == 1 else None),
        dates=options.dates or (orders.pop() if len(orders) == 1 else None),
        header=layout.header,
        orientation="rows" if layout.turned else "columns",
    )


def _manner(options: Options) -> list[str]:
    names = f"names on line {options.header:,}" if options.header else "no header"
    return [
        "one variable to a row" if options.orientation == "rows" else names,
        *["decimal commas"] * (options.decimal == ","),
        *([f"dates {DATE_ORDERS[options.dates]}"] if options.dates else []),
    ]
