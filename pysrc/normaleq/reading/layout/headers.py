"""Which line the names start on."""

import re
from collections.abc import Sequence
from itertools import pairwise

from normaleq.choices import Choice
from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import shape_of
from normaleq.reading.layout.body import Body
from normaleq.reading.layout.names import UNIT_SYMBOLS, is_label_name, units_of
from normaleq.reading.split.grid import Row, filled
from normaleq.reading.values.kinds import is_value, is_word, shape_kind


def find_header(
    rows: Sequence[Row], lines: Sequence[int], body: Body, separator: str, row_names: bool
) -> tuple[int, bool]:
    """The index of the first row after any titles, and whether it holds names."""
    anchor = next((index for index, row in enumerate(rows) if body.is_data(row)), len(rows) - 1)
    for index in range(anchor + 1, min(anchor + 12, len(rows) - 1)):
        if _follows_preamble(rows[:index], rows[index], body) and body.is_data(rows[index + 1]):
            return index, True

    def fits(row: Row) -> bool:
        if separator != " ":
            return body.is_full(row) or (2 * filled(row) == body.fill and len(row) >= body.width)
        over_index = row_names or _is_indexed(body) or (len(row) > 1 and not _is_sentence(row))
        return len(row) in (body.width, body.width - over_index) and 2 * filled(row) >= body.fill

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
    if not complete and first + 1 < len(rows) and _is_header(rows[first], lines[first], body):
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


def _is_indexed(body: Body) -> bool:
    """Whether the first column may be an index, which R and pandas print with no name."""
    numbers = [row[0] for row in body.rows if shape_kind(shape_of(row[0])) == "number"]
    return not numbers or (body.width > 2 and all(map(str.isdigit, numbers)))


def _follows_preamble(above: Sequence[Row], row: Row, body: Body) -> bool:
    """Whether a row of words is the header after settings such as "Year, 2020"."""
    if body.words(row) < len(body.numeric) or filled(row) < body.fill or units_of(row):
        return False
    short = all(filled(line) < filled(row) or line[0].endswith(":") for line in above)
    return short and len(set(row)) >= filled(row) and all(is_word(line[0]) for line in above)


def _is_header(row: Row, line: int, body: Body) -> bool:
    """Whether a row with values in it is one of names, such as years. If it may be either, ask."""
    below = [other for other in body.rows if other != row]
    columns = [index for index in body.numeric if index < len(row) and is_value(row[index])]
    if not below or not columns or body.words(row):
        return bool(below) and body.words(row) > 0
    names = [row[index] for index in columns]
    under = [other[index] for other in below for index in columns if is_value(other[index])]
    kinds = [{shape_kind(shape_of(cell)) for cell in cells} for cells in (names, under)]
    if under and kinds[0].isdisjoint(kinds[1]):
        return True
    if not all(name.isascii() and name.isdigit() and len(name) < 10 for name in names):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(names)]
    labelled = columns[0] > 0 and all(other[0] for other in below)
    corner = labelled and (not row[0] or is_label_name(row[0]))
    counts = bool(steps) and int(names[0]) <= 1 and set(steps) == {1}
    if all(map(_is_year, names)) and 0 not in steps:
        if corner or (not any(len(c) == 4 and c.isdigit() for c in under) and (steps or labelled)):
            return True
        doubtful = bool(steps) and max(map(abs, steps)) <= 10 and not any(map(_is_year, under))
    elif corner and (row[0] or counts):
        return min(steps, default=1) > 0
    else:
        unlike = len(below) > 1 and len(names) > 2 and not any(map(str.isdigit, under))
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


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and "1700" <= cell <= "2100"
