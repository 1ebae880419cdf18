"""Tables with one variable to a row, as homework sheets print them."""

import re
from collections.abc import Sequence

from normaleq.choices import Choice
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.layout.names import COUNTER
from normaleq.reading.split.grid import Row, TextGrid, filled, transpose
from normaleq.reading.values.kinds import is_value, is_word

MOST_VARIABLES = 40
"""A table with more lines is turned only when the user says so."""
_CALENDAR = re.compile(r"(?i)(?:mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|wed|thu|fri|sat|sun)[a-z]*")


def variable_rows(rows: Sequence[Row], spaced: bool) -> list[Row]:
    """The rows that span the table, without titles, notes and empty columns."""
    rows = [_with_whole_name(row) for row in rows] if spaced else _names_apart(rows)
    most = max((filled(row) for row in rows if any(map(is_value, row))), default=0)
    kept = [row for row in rows if 2 * filled(row) > most and filled(row) > 1]
    lengths = {len(row) for row in kept if sum(map(is_word, row)) < 2}
    kept = [row for row in kept if len(row) in lengths or not lengths or _are_cases(row)]
    used = sorted({index for row in kept for index, cell in enumerate(row) if cell})
    return [[row[index] for index in used if index < len(row)] for row in kept]


def _names_apart(rows: Sequence[Row]) -> Sequence[Row]:
    """Lists such as "H 147, 155, 163", whose first value shares a cell with the name."""
    starts = [row[0].rpartition(" ") for row in rows if row]
    joined = all(is_word(name) and is_value(value) for name, _, value in starts)
    if not joined or len({name for name, _, _ in starts}) < len(rows):
        return rows
    return [[name, value, *row[1:]] for (name, _, value), row in zip(starts, rows, strict=True)]


def _with_whole_name(row: Row) -> Row:
    """A row of values whose name has several words, with that name in one cell."""
    count = next((index for index, cell in enumerate(row) if not is_word(cell)), 0)
    if count < 2 or any(map(is_word, row[count:])):
        return row
    return [" ".join(row[:count]), *row[count:]]


def _are_cases(cells: Row) -> bool:
    """Whether cells count the cases: 1, 2, 3, or A, B, C, or I, II, or Student 1, Student 2."""
    tails = [re.sub(r"^(?:#|[^\W\d]{3,}\.? ?)(?=\d+$)", "", cell).upper() for cell in cells]
    counts = range(len(cells))
    ways = [
        [str(n + 1) for n in counts],
        [str(n) for n in counts],
        [chr(65 + n % 26) for n in counts],
        ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"][: len(cells)],
    ]
    return len(cells) > 1 and tails in ways


def has_names_above(rows: Sequence[Row], variables: Sequence[Row]) -> bool:
    """Whether a line of words has a name for all but one of the cells in the rows of values."""
    width = len(variables[0]) - 1 if variables else 0
    return any(len(row) == width > 2 and all(map(is_word, row)) for row in rows)


def is_sideways(rows: Sequence[Row], titled: bool) -> bool:
    """Whether these rows, from `variable_rows`, are few and long, with a name at each start."""
    if len(rows) < 2:
        return False
    first = rows[0]
    calendar = first[0].lower() in ("month", "day") and _CALENDAR.fullmatch(first[-1])
    cased = len(rows) > 2 and bool(_are_cases(first[1:]) or _are_cases(first) or calendar)
    variables = rows[1:] if cased else rows
    count, cases = len(variables), max(map(len, variables)) - 1
    if not any(is_word(cell) for row in rows for cell in row):
        long = (count <= 3 and cases + 1 >= 2 * count) or (count, cases) == (2, 2)
        return long and not cased and not titled
    names = [row[0] for row in variables]
    if not all(map(is_word, names)) or len(set(names)) < count:
        return False
    numeric = [sum(map(is_value, row)) >= max(sum(map(is_word, row[1:])), 1) for row in variables]
    if sum(numeric) < max(2 - cased, count - count // 2):
        return False
    if not (numeric[0] or cased) and len(set(first)) == len(first):  # An ordinary header.
        return False
    numeric_cases = is_value(first[-1])
    symbols = all(re.fullmatch(r"[a-z][\d₀-₉ᵢ]?", name, re.IGNORECASE) for name in names)
    long = cases > count or (cases == count and symbols and names[-1].lower() == "y")
    # "Block A B C" may name treatments, where "Pupil A B C" surely counts cases.
    lettered = cased and not (calendar or numeric_cases or symbols) and first[0] != "A"
    if not long or not lettered or re.fullmatch(COUNTER, first[0], re.IGNORECASE):
        return long
    if _are_cases(names):
        return False
    choices: list[Choice] = [
        {"label": f"The variables are {quoted(', '.join(cells))}", "options": {"orientation": way}}
        for way, cells in (("columns", first[1:]), ("rows", names))
    ]
    cause = "This table is ambiguous: its variables may run across or down."
    raise InputError(cause, "Choose which is meant.", choices=choices)


def turn(rows: Sequence[Row], spaced: bool) -> TextGrid:
    """Rows as columns."""
    width = max(map(len, rows), default=0)
    rows = [["", *row] if len(row) == width - 1 and _are_cases(row) else row for row in rows]
    for row in rows:
        if spaced and len(row) < width:  # Nothing shows which of its values is the missing one.
            raise InputError(
                f"The row that starts with {quoted(row[0])} has {counted(len(row), 'cell')}, "
                f"but another has {width}.",
                "Give every row a value for each case, with NA for a missing one.",
            )
    rows = [[row[0].rstrip(":=| "), *row[1:]] for row in rows]
    return TextGrid(transpose(rows, width))
