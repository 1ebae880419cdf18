"""A sheet of an .xlsx, .xls or .ods workbook to a grid."""

import datetime as dt
import io
from decimal import Decimal
from typing import Any

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from normaleq.choices import Choice
from normaleq.display.wording import numbered, quoted
from normaleq.errors import InputError
from normaleq.limits import check_extent
from normaleq.reading.layout.stacked_tables import table_rank
from normaleq.reading.sources.archives import Markup, read_markup
from normaleq.reading.split.grid import Split, TextGrid, transpose
from normaleq.reading.values.kinds import is_value
from normaleq.reading.values.python_values import text_of


def open_sheet(data: bytes, wanted: str | None) -> tuple[Split, str, list[Choice]]:
    """The sheet with this name or number, or else the first with a table; its name; the others."""
    try:
        markups = read_markup(data) if data.startswith(b"PK") else []
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return _choose(book, dict(zip(book.sheet_names, markups, strict=False)), wanted)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # noqa: BLE001 (a panic in calamine is no Exception)
        raise InputError(
            f"This file cannot be opened as a workbook ({str(error)[:120]}).",
            "Save it again as .xlsx or CSV, without a password.",
        ) from None


def _choose(
    book: CalamineWorkbook, markups: dict[str, Markup], wanted: str | None
) -> tuple[Split, str, list[Choice]]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    choices: list[Choice] = [
        {"label": f"Sheet {quoted(n)}", "options": {"sheet": n}} for n in names
    ]
    tried = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names
    if wanted is not None:
        tried = (
            [name for name in names if name == wanted]
            or [name for name in names if name.strip().casefold() == str(wanted).strip().casefold()]
            or [name for number, name in enumerate(names, 1) if str(number) == str(wanted)]
        )
    if not tried:
        cause = f"The workbook has no sheet {quoted(str(wanted))}."
        raise InputError(cause, f"Its sheets are {', '.join(map(quoted, names))}.", choices=choices)
    ranked = []
    for name in tried:
        markup = markups.get(name) or Markup()
        sheet = book.get_sheet_by_name(name, load_merged_cells=markup.merged is None)
        split = _split(
            sheet, markup, f"sheet {quoted(name)}" + f" of {len(names)}" * (len(names) > 1)
        )
        lines = np.flatnonzero(split.grid.initials).astype(np.int32)
        ranked.append((table_rank(lines, split.grid), len(lines), name, split))
        if ranked[-1][0] == (True, 2):
            break
    *_, name, split = max(ranked, key=lambda each: each[:2])
    return split, name, [choice for choice in choices if choice["options"]["sheet"] != name]


def _split(sheet: CalamineSheet, markup: Markup, form: str) -> Split:
    check_extent(sheet.height, sheet.width)
    top, left = sheet.start or (0, 0)
    columns: list[list[Any]] = list(map(list, zip(*sheet.to_python(), strict=True)))

    def inside(row: int, column: int) -> bool:
        return 0 <= row - top < sheet.height and 0 <= column - left < len(columns)

    ranges = sheet.merged_cell_ranges if markup.merged is None else markup.merged
    merged = [(first, last[0]) for first, last in ranges if inside(*first) and last[0] > first[0]]
    for (row, column), last in merged:
        cells, rows = columns[column - left], range(row - top, min(last - top + 1, sheet.height))
        cells[rows.start : rows.stop] = [cells[rows.start]] * len(rows)
    stored = {
        i for i, cells in enumerate(columns) if any(type(v) is float and v % 1 for v in cells)
    }
    percentages: dict[int, set[int]] = {}
    for row, column in filter(lambda cell: inside(*cell), markup.percentages):
        percentages.setdefault(column - left, set()).add(row - top)
    texts = [_texts(cells, percentages.get(index, set())) for index, cells in enumerate(columns)]
    notes = ["A merged cell holds for each of its rows."] * bool(merged)
    if markup.unsaved:
        place = numbered("line", sorted({row + 1 for row, _ in markup.unsaved}))
        notes.append(
            f"Formulas on {place} were saved without their values, and count as missing. "
            "Open the workbook in a spreadsheet and save it again."
        )
    # Lines keep the sheet's row numbers.
    grid = TextGrid([[] for _ in range(top)] + transpose(texts, sheet.height if texts else 0))
    return Split(grid, "\t", form, stored, markup.hidden_rows, notes)


def _texts(cells: list[Any], percentages: set[int]) -> list[str]:
    """A column's stored values as text, all on one scale."""
    types = set(map(type, cells))
    # A time past 24:00 is stored as a day in 1900, counted from the last days of 1899.
    long_times = (
        [v for v in cells if type(v) is dt.datetime and v.year == 1900] if dt.time in types else []
    )
    if dt.timedelta in types or long_times:
        cells = list(map(_duration, cells))
    if bool in types:
        cells = [str(value).upper() if isinstance(value, bool) else value for value in cells]
    texts = [repr(v).removesuffix(".0") if type(v) is float else text_of(v) for v in cells]
    # Among typed ones, a stored percentage is written as it is shown.
    below = [
        row
        for row in range(min(percentages, default=len(cells)), len(cells))
        if row not in percentages
    ]
    if percentages and (
        any(is_value(texts[row]) for row in below)
        or any("%" in text and is_value(text) for text in texts)
    ):
        for row in percentages:
            if type(cells[row]) in (int, float):
                texts[row] = f"{Decimal(texts[row]).scaleb(2):f}%"
    return texts


def _duration(value: object) -> object:
    if isinstance(value, dt.time):
        return dt.datetime.combine(dt.date.min, value) - dt.datetime.min
    if isinstance(value, dt.datetime) and value.year == 1900:
        return value - dt.datetime(1899, 12, 31 if value.month < 3 else 30)
    return value
