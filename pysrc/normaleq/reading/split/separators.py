"""Which mark separates the cells of a text."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import BLANKS
from normaleq.reading.options import SEPARATORS
from normaleq.reading.split.aligned import is_glued, split_aligned
from normaleq.reading.split.grid import Row, split_delimited
from normaleq.reading.values.kinds import is_value, is_word

_RARE = "&:~^"
_NOT_MARKS = bytes(set(range(256)) - set(f"\n#{_RARE}{''.join(SEPARATORS)}".encode()))
_CELL_OF_LINES = re.compile(rb'"(?<![^\n,;\t|]")(?:[^"\n]|"")*+\n(?:[^"]|"")*+"(?![^\r\n,;\t|])')
_MOST_BYTES = 1 << 21
END_LINES = 30
"""So many lines at either end of a text may be titles or notes."""


def typical_lines(data: bytes) -> list[str]:
    """The lines at both ends, and from between them each pattern of marks in its proportion."""
    data = _CELL_OF_LINES.sub(b"text", data)
    ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
    if len(ends) <= 4 * END_LINES:
        return _first_lines(data)
    top, bottom = ends[END_LINES - 1], ends[-END_LINES]
    patterns = data[top + 1 : bottom].translate(None, _NOT_MARKS).split(b"\n")
    lines = [data[:top]]
    for pattern, count in sorted(Counter(patterns).most_common(END_LINES)):
        at = -1
        for _ in range(1 + (count * 2 * END_LINES - 1) // len(patterns)):
            at = patterns.index(pattern, at + 1)
            lines.append(data[ends[END_LINES + at - 1] + 1 : ends[END_LINES + at]])
    return _first_lines(b"\n".join([*lines, data[bottom + 1 :]]))


def _first_lines(data: bytes) -> list[str]:
    """No more than can be judged quickly, so that a text of enormous lines is soon refused."""
    return data[:_MOST_BYTES].decode(errors="ignore").split("\n")


def find_separator(lines: list[str], decimal: str | None) -> str:
    """The mark that best cuts these lines evenly, with values in them and names above."""
    lines = [line.replace("\r", "") for line in lines if line.strip(BLANKS)]
    lines = [line for line in lines if not line.startswith("#")] or lines
    text = "\n".join(lines)
    marks = [mark for mark in SEPARATORS if mark in text or (mark == " " and "\t" in text)]
    marks += [mark for mark in _RARE if lines and mark in lines[0] and mark in lines[-1]]
    if marks == [","]:
        return ";" if _is_one_column(lines, decimal) else ","
    if len(marks) < 2:
        return marks[0] if marks and marks[0] not in _RARE else ","
    return max(marks, key=lambda mark: _score(lines, mark))


def _rows(lines: Sequence[str], mark: str) -> list[Row]:
    if mark == " ":
        return split_aligned([line[:2000] for line in lines])
    data = "\n".join(lines).encode()
    try:
        grid = split_delimited(data, mark)
    except InputError:  # The lines may start or end inside a quoted cell.
        grid = split_delimited(re.sub(rb'"[^"\n]*"|"', b"q", data), mark)
    return [grid.row(line) for line in range(len(grid.widths))]


def _score(lines: Sequence[str], mark: str) -> float:
    rows = _rows(lines, mark)
    numbered = [index for index, row in enumerate(rows) if re.search("[0-9]", "".join(row))]
    widths = Counter(len(rows[index]) for index in numbered or range(len(rows)))
    width = max(widths, key=lambda width: (width > 1, widths[width], width))
    if width == 1:
        return 0
    body = [index for index in numbered if len(rows[index]) == width]
    cells = [cell for index in body for cell in rows[index][-40:] if cell]
    values = sum(map(is_value, cells)) / max(len(cells), 1)
    first = next((index for index in body if any(map(is_value, rows[index]))), len(rows))
    named = any(
        sum(map(is_word, row[:40])) > 1 and width - 1 <= len(row) <= width
        for row in rows[max(first - 3, 0) : first]
    )
    # Names such as 2015 make the header itself the first line with values.
    words = [sum(map(is_word, row[:40])) for row in rows[first : first + 2]]
    named = named or (len(words) == 2 and words[0] > words[1] and first + 1 in body)
    uncut = any(cell[-1] in ",;|" for cell in cells) if mark == " " else any(map(is_glued, cells))
    split_up = sum(count for size, count in widths.items() if size > 1)
    even = (widths[width] + split_up) / (2 * widths.total())
    doubt = 0.2 if mark in _RARE else 0.1 if mark == " " else 0.02 if mark == "," else 0
    return even + 0.3 * named + 0.3 * values + 0.3 * (values > 0) - 0.2 * uncut - doubt


def _is_one_column(lines: list[str], decimal: str | None) -> bool:
    """Whether the commas belong to the numbers, under a single name."""
    if len(lines) < 2 or "," in lines[0] or not is_word(lines[0]):
        return False
    if not all(is_value(line.strip(BLANKS)) for line in lines[1:]):
        return False
    if decimal:
        return True
    example = next(line for line in lines if "," in line)
    raise InputError(
        f"This file is ambiguous: {quoted(example)} may be one number or two, and there is only "
        f"one name, {quoted(lines[0])}.",
        "Choose which is meant.",
        choices=[
            {
                "label": f"Two numbers: {example.replace(',', ' and ')}",
                "options": {"separator": ","},
            },
            {"label": f"One number: {example.replace(',', '.')}", "options": {"decimal": ","}},
            {"label": f"One number: {example.replace(',', '')}", "options": {"decimal": "."}},
        ],
    )
