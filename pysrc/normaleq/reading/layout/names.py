"""The names and units of columns, from a header of one line or several."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from normaleq.reading.cells import carry_forward
from normaleq.reading.layout.body import Body
from normaleq.reading.split.grid import Row, filled, fit_row
from normaleq.reading.values.kinds import is_value, is_word
from normaleq.reading.values.number_forms import is_known

INDEX = r"row ?_?\.?names?|unnamed: ?0|\.\.\.1|(?:.*[ _.-])?(?:id|uuid)|(?-i:.*[a-z]I[dD])|#|№"
COUNTER = (
    r"i|j|k|no\.?|nr\.?|n°|num|number|index|idx|row|obs\.?|observation|case|subject|student|pupil"
    r"|person|patient|participant|sample|item|point|individual|record|entry|child|x\.?1?\.\.\."
)
UNIT_SYMBOLS = "[mkµ]?[NVAJWKΩCFT]"
_CORNER = r"name|country|region|state|city|product|group|category|label|variable|company|item"


def is_label_name(name: str) -> bool:
    """Whether a word is likely to head a column of row labels."""
    return bool(re.fullmatch(f"{INDEX}|{COUNTER}|{_CORNER}", name, re.IGNORECASE))


class Heading(NamedTuple):
    """What the lines of a header say."""

    names: Row
    units: Row
    above: bool
    """Whether the line above is part of it, naming groups of columns."""
    below: int
    """How many lines under the first are part of it."""
    unused: list[int]
    """Those among them, from 0, that gave neither names nor units."""


def read_heading(above: Row, first: Row, below: Sequence[Row], body: Body) -> Heading:
    """Take in the lines of words between the names and the data: groups, symbols and units."""
    names, units, unused, count = first, [], [], 0
    grouped = _repeats(first) and 1 < filled(above) <= len(above) <= len(first)
    if grouped:
        names = _joined(above, first)
    for index, row in enumerate(below[:-1]):
        cells = [row[at] for at in body.numeric if at < len(row) and row[at]]
        several = len(cells) > 1 or any(" " in cell or "{" in cell for cell in cells)
        all_words = several and all(map(is_word, cells))
        is_unnamed = len(names) == body.width - 1 or not names[0]
        if body.values(row):
            break
        needs_more = _repeats(names) or not all(names[1:])
        if (found := units_of(row, UNIT_SYMBOLS)) and not (needs_more and all_words):
            units = found
        elif is_unnamed and filled(row) == 1 and row[0]:  # The name that pandas gives an index.
            names = [row[0], *names[-(body.width - 1) :]]
        elif not all_words:
            break
        elif needs_more:
            names = _joined(names, row)
        else:
            unused.append(index)
        count += 1
    return Heading(names, units, grouped, count, unused)


def _repeats(row: Row) -> bool:
    return len(set(row) - {""}) < filled(row)


def _joined(groups: Row, names: Row) -> Row:
    """Names such as "Run 1 Time". A group's name holds until the next one."""
    spread = carry_forward(fit_row(groups, len(names)), {""})
    return [" ".join(dict.fromkeys(pair)).strip() for pair in zip(spread, names, strict=True)]


def units_of(row: Row, symbols: str = "") -> Row | None:
    """The units in a row such as "(cm), (kg)" or "s, m/s", or None for any other row.

    `symbols` matches further units, such as V, which are as likely to be names in a first line.
    """
    cells = [cell for cell in row if cell and cell != "-"]
    if not cells or any(map(is_value, cells)):
        return None
    if all(re.fullmatch(r"<\w+>", cell) for cell in cells):  # A tibble's column types.
        return [""] * len(row)
    pattern = rf"\(.*\)|\[.*\]|\w{{1,4}}/\w{{1,4}}\S*|{symbols}"
    known = sum(bool(re.fullmatch(pattern, cell)) or is_known(cell) for cell in cells)
    return [cell.strip("()[]- ") for cell in row] if 2 * known > len(cells) else None


def default_names(numeric: Sequence[bool]) -> list[str]:
    """Names for columns without a header: x and y, or x1, x2, … and y, and label for text."""
    count = sum(numeric)
    numbers = iter(["x", "y"] if count == 2 else [*(f"x{n}" for n in range(1, count)), "y"])
    return distinct_names([next(numbers) if is_number else "label" for is_number in numeric])


def distinct_names(names: Sequence[str]) -> list[str]:
    """Names on one line each. A blank becomes column3, and a second x becomes x_2."""
    tidy = [" ".join(name.split()).replace("`", "'") for name in names]
    taken, used = set(tidy), set()
    found = []
    repeats: dict[str, int] = {}
    for position, given in enumerate(tidy, 1):
        name = stem = given or f"column{position}"
        while name in used or (name != given and name in taken):
            repeats[stem] = repeats.get(stem, 1) + 1
            name = f"{stem}_{repeats[stem]}"
        used.add(name)
        found.append(name)
    return found
