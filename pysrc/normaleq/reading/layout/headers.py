"""Which line the names start on."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from normaleq.choices import Choice
from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import Cells, all_shapes, shape_of
from normaleq.reading.layout.body import Body
from normaleq.reading.layout.names import UNIT_SYMBOLS, is_label_name, units_of
from normaleq.reading.split.grid import Grid, Row, filled
from normaleq.reading.values.kinds import is_value, is_word, shape_kind
from normaleq.table import Rows

_YEARS = frozenset(map(str, range(1700, 2101)))


def find_header(
    rows: Sequence[Row], grid: Grid, lines: Rows, body: Body, separator: str, row_names: bool
) -> tuple[int, bool]:
    """The index in `rows`, the top lines, of the first after any titles, and if it holds names."""
    anchor = next((index for index, row in enumerate(rows) if body.is_data(row)), len(rows) - 1)
    for index in range(anchor + 1, min(anchor + 12, len(rows) - 1)):
        if _follows_preamble(rows[:index], rows[index], body) and body.is_data(rows[index + 1]):
            return index, True

    def below(index: int) -> list[Cells]:
        rest = lines[index + 1 :]
        return grid.columns(rest[grid.widths[rest] == body.width], body.width)

    def fits(row: Row) -> bool:
        if separator != " ":
            return body.is_full(row) or (2 * filled(row) == body.fill and len(row) >= body.width)
        over_index = len(row) == body.width - 1 and (
            row_names or (len(row) > 1 and not _is_sentence(row)) or _is_indexed(below(anchor - 1))
        )
        return (over_index or len(row) == body.width) and 2 * filled(row) >= body.fill

    def merit(index: int) -> tuple[bool, int, int, bool, int]:
        row = rows[index]
        names = min(len(set(row) - {""}), body.fill) - (len(row) > body.width and bool(row[-1]))
        between = sum(any(map(is_value, other)) for other in rows[index:anchor])
        # A title such as "Physics lab, week 3" is cut at its comma, and has no units under it.
        cut = (
            separator in ", "
            and len(row) < 4
            and not any(units_of(r, UNIT_SYMBOLS) for r in rows[index + 2 : anchor])
        )
        title = row[0].endswith(":") or (cut and (_is_sentence(row) or " " in row[0]))
        return not (index and units_of(row)), names, -between, not title, -index

    above = [index for index in range(anchor + 1) if fits(rows[index])]
    wordy = [index for index in above if not body.values(rows[index]) and body.words(rows[index])]
    best = max(wordy, key=merit, default=None)
    rest = [index for index in above if index not in wordy and body.values(rows[index])]
    first = next((i for i in rest if i == anchor or filled(rows[i]) >= body.fill - 1), anchor)
    complete = best is not None and filled(rows[best]) >= body.fill - (len(rows[best]) < body.width)
    if (
        not complete
        and first + 1 < len(rows)
        and _is_header(rows[first], int(lines[first]), below(first), body)
    ):
        return first, True
    if best is not None:
        return best, True
    while first and not body.words(rows[first - 1]) and len(rows[first - 1]) == body.width:
        if not body.values(rows[first - 1]) and any(map(is_word, rows[first - 1])):
            break
        first -= 1
    return first, False


def _is_sentence(row: Row) -> bool:
    return len(row) > 1 and row[0][:1].isupper() and bool(re.match("[a-z]{2}", row[1]))


def _is_indexed(columns: list[Cells]) -> bool:
    """Whether the first column may be an index, which R and pandas print with no name."""
    numbers = (shape for shape in all_shapes(columns[:1]) if shape_kind(shape) == "number")
    return all(len(columns) > 2 and shape.isdigit() for shape in numbers)


def _follows_preamble(above: Sequence[Row], row: Row, body: Body) -> bool:
    """Whether a row of words is the header after settings such as "Year, 2020"."""
    if body.words(row) < len(body.numeric) or filled(row) < body.fill or units_of(row):
        return False
    short = all(filled(line) < filled(row) or line[0].endswith(":") for line in above)
    return short and len(set(row)) >= filled(row) and all(is_word(line[0]) for line in above)


def _is_header(row: Row, line: int, below: list[Cells], body: Body) -> bool:
    """Whether a row with values in it is one of names, such as years. If it may be either, ask."""
    columns = [index for index in body.numeric if index < len(row) and is_value(row[index])]
    if not len(below[0]) or not columns or body.words(row):
        return len(below[0]) > 0 and body.words(row) > 0

    def under() -> Iterator[str]:
        return filter(is_value, all_shapes(below[index] for index in columns))

    names = [row[index] for index in columns]
    if any(under()) and {shape_kind(shape_of(n)) for n in names}.isdisjoint(
        map(shape_kind, under())
    ):
        return True
    if not all(name.isascii() and name.isdigit() and len(name) < 10 for name in names):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(names)]
    labelled = columns[0] > 0 and not below[0].among({""}).any()
    corner = labelled and (not row[0] or is_label_name(row[0]))
    counts = bool(steps) and int(names[0]) <= 1 and set(steps) == {1}
    if _YEARS.issuperset(names) and 0 not in steps:
        if corner or ("0000" not in under() and (steps or labelled)):
            return True
        close = bool(steps) and max(map(abs, steps)) <= 10
        doubtful = close and not any(below[index].among(_YEARS).any() for index in columns)
    elif corner and (row[0] or counts):
        return min(steps, default=1) > 0
    else:
        unlike = len(below[0]) > 1 and len(names) > 2 and not any(map(str.isdigit, under()))
        doubtful = unlike and (counts or (labelled and min(steps) > 0))
    if doubtful:
        cells = quoted(", ".join(row))
        choices: list[Choice] = [
            {"label": f"Data: the first row is {cells}", "options": {"header": 0}},
            {"label": f"Names: the columns are {cells}", "options": {"header": line + 1}},
        ]
        cause = f"Line {line + 1:,} is ambiguous: it may be data, or the names of the columns."
        raise InputError(cause, "Choose which is meant.", choices=choices)
    return False
