"""Rows with more or fewer cells than the header, which may have slipped out of their columns."""

import re
from itertools import pairwise

import numpy as np

from normaleq.choices import Choice
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.cells import first_texts
from normaleq.reading.layout.body import Body
from normaleq.reading.split.grid import Grid, Row, filled
from normaleq.reading.values.kinds import is_value
from normaleq.table import Rows


def has_row_names(grid: Grid, lines: Rows, width: int, separator: str) -> bool:
    """Whether each line has one cell more than the names, and that is its first, as R writes."""
    if not (grid.widths[lines] > width).all():
        return False
    first, *_, last = grid.columns(lines, width + 1)
    if last.among({""}).all():
        return False
    if (grid.initials[np.append(lines, lines[0] - 1)] == ord('"')).all():
        return True
    # With commas, "Ann,2,500" may as well be a name and 2500, or 2.5.
    is_cut = separator == "," and all(_may_be_cut(grid.row(line)) for line in lines.tolist())
    return not is_cut and len(set(first_texts(first))) == len(lines)


def _may_be_cut(row: Row) -> bool:
    return any(re.fullmatch(r"\W?\d[\d.]*,\d[\d.]*\W?", f"{a},{b}") for a, b in pairwise(row))


def table_width(
    grid: Grid, lines: Rows, width: int, body: Body, separator: str
) -> tuple[int, Rows]:
    """The number of columns, with any remarks beside the table, and the lines that are short."""
    widths, full = grid.widths[lines], width
    long = lines[widths > width]
    if len(long):
        extras = grid.columns(long, min(int(widths.max()), width + 20))[width:]
        spilt = long[~np.all([cells.among({""}) for cells in extras], axis=0)]
        for line in spilt[:1000].tolist():
            row = grid.row(line)
            remark = width - 1 in body.numeric and not body.words(row[:width])
            if not remark or any(map(is_value, row[width:])):
                raise _uneven(line, row, width, separator, every=len(long) == len(lines))
            full = max(full, len(row))
    short = lines[widths < min(width, body.width)]
    if separator == " ":  # Nothing shows which cell is the missing one.
        for line in short[:1000].tolist():
            if any(map(is_value, row := grid.row(line))):
                raise _uneven(line, row[: filled(row)], width, separator, every=False)
    return full, short


def _uneven(line: int, row: Row, width: int, separator: str, every: bool) -> InputError:
    cells, columns = counted(len(row), "cell"), counted(width, "column")
    cause = f"Line {line + 1:,} has {cells}, but the table has {columns}"
    if len(row) < width:
        return InputError(
            f"{cause}.", "Write NA for a missing value, so that the others keep their columns."
        )
    remedy = "Mend that line, or choose another separator or header line."
    if separator == ",":
        remedy = "Put quotes round a cell that holds a comma, or name every column."
    choice: Choice = {"label": f"{quoted(row[0])} is a row’s name", "options": {"row_names": True}}
    choices = [choice] * (every and len(row) == width + 1)
    return InputError(f"{cause}: {quoted(row[width])} is extra.", remedy, choices=choices)
