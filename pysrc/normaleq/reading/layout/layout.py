"""Finds a table's header and rows in a grid, and notes each line that it sets aside."""

import re
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from normaleq import limits
from normaleq.choices import Choice
from normaleq.display.wording import counted, numbered, quoted
from normaleq.errors import InputError, not_a_table
from normaleq.reading.layout import notes, sideways
from normaleq.reading.layout.body import Body, is_prose, survey, typical_rows
from normaleq.reading.layout.headers import find_header
from normaleq.reading.layout.names import read_heading
from normaleq.reading.layout.ragged import has_row_names, table_width
from normaleq.reading.layout.stacked_tables import main_table, split_tables, table_choice
from normaleq.reading.options import Options
from normaleq.reading.split.aligned import is_rule
from normaleq.reading.split.grid import Grid, Row, filled, fit_row
from normaleq.reading.values.kinds import is_word
from normaleq.table import Rows


@dataclass
class Layout:
    """A table's parts. `header` is the line of the names, from 1, or 0 if there are none."""

    grid: Grid
    turned: bool = False
    lines: Rows = field(default_factory=lambda: np.zeros(0, np.int32))
    header: int = 0
    names: Row = field(default_factory=list)
    units: Row = field(default_factory=list)
    row_names: bool = False
    numeric: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    other_tables: list[Choice] = field(default_factory=list)

    def set_aside(self, lines: Rows, why: str) -> None:
        if len(lines):
            first = " ".join(filter(None, self.grid.row(int(lines[0]))))
            place = numbered("column" if self.turned else "line", (lines + 1).tolist())
            more = "" if len(lines) == 1 else ", …"
            self.notes.append(f"Set aside {why}: {place} ({quoted(first)}{more}).")


def find_layout(
    grid: Grid, separator: str, options: Options, numeric: list[int] | None = None
) -> Layout:
    """`numeric` gives the numeric columns, once they are known from all their cells."""
    layout = Layout(grid)
    lines = np.flatnonzero((grid.initials != 0) & (grid.initials != ord("#")))
    turn = options.orientation == "rows"
    if turn or (not options.orientation and separator and len(lines) <= sideways.MOST_VARIABLES):
        limits.check_columns(len(lines))
        rows = [row for line in lines.tolist() if not is_rule(row := grid.row(line))]
        variables = sideways.variable_rows(rows, separator == " ")
        skipped = sum(map(any, rows)) - len(variables)
        titled = skipped > 0 or ord("#") in grid.initials
        headed = separator != " " and sideways.has_names_above(rows, variables)
        if turn or (
            options.header is None and not headed and sideways.is_sideways(variables, titled)
        ):
            layout, separator = Layout(sideways.turn(variables, separator == " "), True), ""
            if skipped:
                layout.notes.append(f"Set aside as titles or notes: {counted(skipped, 'line')}.")
    return _Finder(layout, separator, options).find(numeric)


class _Finder:
    """Narrows a grid's lines down to the rows of data."""

    def __init__(self, layout: Layout, separator: str, options: Options) -> None:
        self.layout, self.grid = layout, layout.grid
        self.row = cache(layout.grid.row)
        self.separator, self.options = separator, options

    def find(self, numeric: list[int] | None) -> Layout:
        layout, grid = self.layout, self.grid
        lines = notes.filled_lines(grid, self.row)
        width = int(grid.widths[lines].max(initial=0))
        limits.check_columns(width)
        lines = self._choose_table(lines)
        is_hashed = grid.initials[lines] == ord("#")
        others = lines[~is_hashed]
        for some in (others, lines):  # Every row may start with #, as colours do.
            rows = typical_rows(some, grid)
            if (body := survey(rows)).numeric:
                break
        body = body._replace(numeric=[i for i in numeric or body.numeric if i < body.width])
        if not len(lines) or (len(lines) == 1 and not body.numeric and filled(rows[0]) > 1):
            raise no_rows()
        if is_prose(rows, body, self.separator) or (
            len(lines) == 1 and width > sideways.MOST_VARIABLES
        ):
            raise not_a_table("text without a column of numbers")
        comments = notes.true_comments(grid, lines[is_hashed], others, body)
        lines = np.delete(lines, np.searchsorted(lines, comments))
        lines = self._take_header(lines, comments, body)
        end = notes.end_of_data(lines, self.row, body) if body.numeric else len(lines)
        layout.set_aside(lines[end:], "as notes under the table")
        layout.lines, layout.numeric = lines[:end], body.numeric
        if not end:
            raise no_rows()
        if self.separator == " ":
            notes.refuse_printouts(layout.lines, self.row)
        self._line_up(body)
        return layout

    def _choose_table(self, lines: Rows) -> Rows:
        header = self.options.header
        if header and (header > len(self.grid.widths) or not filled(self.row(header - 1))):
            raise InputError(
                f"There are no names on line {header:,}.",
                "Give the line that holds them, or 0 if there is none.",
            )
        plain = lines[self.grid.initials[lines] != ord("#")]
        tables = split_tables(plain, self.row) if len(plain) and not self.options.joined else []
        if len(tables) > 1:
            later = [table for table in tables if table[-1] >= (header or 0)] or tables[-1:]
            main = main_table(tables, self.grid) if header is None else later[0]
            others = [table for table in tables if table is not main]
            self.layout.other_tables = [table_choice(table, self.row) for table in others]
            self.layout.set_aside(np.concatenate(others), "as outside the main table")
            before = max((table[-1] for table in others if table[-1] < main[0]), default=-1)
            lines = lines[(lines > before) & (lines <= main[-1])]
        return lines[lines >= header] if header else lines

    def _take_header(self, lines: Rows, comments: Rows, body: Body) -> Rows:
        """Record the names and units, and give the lines that follow them."""
        layout, given = self.layout, self.options.header
        if not len(lines):
            raise no_rows()
        head: list[int] = lines[: notes.LONGEST_NOTES].tolist()
        head = head[: 14 + next((i for i, n in enumerate(head) if body.is_data(self.row(n))), 0)]
        rows = list(map(self.row, head))
        quoted_labels = self.grid.initials[lines[-1]] == ord('"') == self.grid.initials[lines[0]]
        start, named = 0, not body.numeric and given is None
        if given == 0 or named:
            start = next(
                (i for i, row in enumerate(rows) if len(row) >= body.width and body.is_full(row)), 0
            )
        elif given is None and body.numeric:
            row_names = self.options.row_names or bool(quoted_labels)
            start, named = find_header(rows, self.grid, lines, body, self.separator, row_names)
        titles = [line for line in head[:start] if not re.match("(?i)sep=", self.row(line)[0])]
        layout.header, start = given or (head[start] + 1) * named, start + named
        above = comments[comments < head[min(start, len(head) - 1)]]
        if not layout.header and given is None and len(above):
            names = _uncommented(self.row(int(above[-1])), body)
            if len(names) == body.width and any(map(is_word, names)) > body.values(names):
                layout.header = int(above[-1]) + 1
        if layout.header:
            names = _uncommented(self.row(layout.header - 1), body)
            over = self.row(layout.header - 2) if layout.header > 1 else []
            layout.names, layout.units, grouped, below, unused = read_heading(
                over, names, rows[start:], body
            )
            titles = [line for line in titles if not grouped or line != layout.header - 2]
            layout.set_aside(lines[start:][unused], "as further lines of the header")
            start += below
        layout.set_aside(np.array(titles, np.int32), "as titles")
        layout.set_aside(comments[comments >= max(layout.header, lines[0])], "as comments")
        return lines[start:]

    def _line_up(self, body: Body) -> None:
        """Put the names over their columns, and drop the lines that repeat them."""
        layout = self.layout
        if layout.header and any(map(is_word, layout.names)):
            copies = np.array(self.grid.copies(layout.header - 1)[1:], np.int32)
            if len(copies) and (repeats := np.isin(layout.lines, copies)).any():
                layout.set_aside(layout.lines[repeats], "as repeats of the header")
                layout.lines = layout.lines[~repeats]
        if layout.header and len(layout.names) == body.width - 1:
            layout.row_names = self.options.row_names or has_row_names(
                self.grid, layout.lines, len(layout.names), self.separator
            )
            layout.names = [""] * layout.row_names + layout.names
        width = len(layout.names) or body.width
        width, short = table_width(self.grid, layout.lines, width, body, self.separator)
        if len(short):
            place = numbered("line", (short + 1).tolist())
            layout.notes.append(f"Too few cells on {place}: the last ones count as missing.")
        layout.names = fit_row(layout.names, width)
        layout.units = fit_row([""] * (width - len(layout.units) == 1) + layout.units, width)


def _uncommented(row: Row, body: Body) -> Row:
    """Names without the # that makes their line a comment."""
    if row[0] == "#" and len(row) > body.width:
        return row[1:]
    return [row[0].removeprefix("#").strip() or row[0], *row[1:]]


def no_rows() -> InputError:
    return InputError("The table has no rows of data.", "Add rows of numbers under the names.")
