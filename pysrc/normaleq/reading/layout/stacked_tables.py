"""Several tables in one file: where each starts, and which is the one to read."""

import numpy as np

from normaleq.choices import Choice
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.layout.body import RowAt, survey, typical_rows
from normaleq.reading.split.grid import Grid, Row, filled
from normaleq.reading.values.kinds import is_value, is_word
from normaleq.reading.values.vocabulary import SUMMARIES, bare_label
from normaleq.table import Rows

_MOST_TABLES = 50


def _is_names(row: Row) -> bool:
    return sum(map(is_word, row)) > 1 and not any(map(is_value, row))


def split_tables(lines: Rows, row: RowAt) -> list[Rows]:
    """The lines of each table. A new one starts after a gap, with names over values."""
    gaps = (np.flatnonzero(np.diff(lines) > 1) + 1).tolist()
    starts = [0]
    for gap in gaps[:_MOST_TABLES] if 3 * len(gaps) <= len(lines) else []:
        rows = [row(line) for line in lines[gap : gap + 6].tolist()]
        while rows and filled(rows[0]) == 1 and not any(map(is_value, rows[0])):
            del rows[0]
        above = [row(line) for line in lines[starts[-1] : gap][:60].tolist()]
        is_new = len(rows) > 1 and _is_names(rows[0])
        if is_new and all(any(is_value(c) for r in part for c in r) for part in (above, rows[1:])):
            starts.append(gap)
    return np.split(lines, starts[1:])


def table_rank(lines: Rows, grid: Grid) -> tuple[bool, int]:
    """Ranks a table of data above a cover page, a list of settings or a block of summaries."""
    rows = typical_rows(lines, grid)
    body = survey(rows)
    data = [row for row in rows if body.is_data(row) and bare_label(row[0]) not in SUMMARIES]
    is_named = any(map(_is_names, rows[:3]))
    return len(data) > 1, 2 if len(body.numeric) > 1 else int(is_named)


def _header(lines: Rows, row: RowAt) -> int:
    """The line of a table's names, or -1."""
    return next((line for line in lines[:6].tolist() if _is_names(row(line))), -1)


def table_choice(lines: Rows, row: RowAt) -> Choice:
    """The way to read one table of several."""
    header = _header(lines, row)
    names = quoted(", ".join(filter(None, row(max(header, int(lines[0]))))))
    size = counted(int(np.count_nonzero(lines > header)), "row")
    label = f"{names}: {size} from line {max(header, lines[0]) + 1:,}"
    return {"label": label, "options": {"header": header + 1}}


def main_table(tables: list[Rows], grid: Grid) -> Rows:
    """The one table that ranks above the others. Among equals the user must choose."""
    ranks, row = [table_rank(lines, grid) for lines in tables], grid.row
    best = [lines for lines, rank in zip(tables, ranks, strict=True) if rank == max(ranks)]
    if len(best) > 1:
        choices = [table_choice(lines, row) for lines in tables]
        if len({tuple(row(max(_header(lines, row), 0))) for lines in tables}) == 1:
            choices.append({"label": "All of them, as one table", "options": {"joined": True}})
        raise InputError(f"This file holds {len(tables)} tables.", "Choose one.", choices=choices)
    return best[0]
