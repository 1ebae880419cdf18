"""Lines that are not data: comments, drawn rules and notes under the table."""

from itertools import pairwise

import numpy as np

from normaleq.errors import InputError
from normaleq.reading.layout.body import Body, RowAt
from normaleq.reading.split.aligned import is_rule
from normaleq.reading.split.grid import Grid, filled
from normaleq.reading.values.kinds import is_word
from normaleq.reading.values.vocabulary import NOTE, mentions_total
from normaleq.table import Rows

LONGEST_NOTES = 1000
"""Lines above or below a table."""


def filled_lines(grid: Grid, row: RowAt) -> Rows:
    """The lines that hold something, without the rules that are drawn near either end."""
    lines = np.flatnonzero(grid.initials).astype(np.int32)
    ends = {*range(min(60, len(lines))), *range(max(len(lines) - 15, 0), len(lines))}
    drawn = [i for i in ends if not filled(cells := row(int(lines[i]))) or is_rule(cells)]
    return np.delete(lines, drawn) if drawn else lines


def true_comments(grid: Grid, hashed: Rows, others: Rows, body: Body) -> Rows:
    """Of the lines that start with #, those that are not rows with a label such as "#2 seed"."""
    is_row = grid.widths[hashed] == body.width
    if len(others) and not body.is_data(grid.row(int(others[0]))):
        is_row &= hashed > others[0]
    if not is_row.any():
        return hashed
    columns, has_cell = grid.columns(hashed, body.width), np.zeros(len(hashed), np.bool_)
    for index in body.numeric:
        pieces = columns[index].pieces()
        words = [piece.spread(list(map(is_word, piece.shapes)), np.uint8) for piece in pieces]
        is_row &= np.concatenate(words) == 0
        has_cell |= ~columns[index].among({"", "#"})
    comments: Rows = hashed[~(is_row & has_cell)]
    return comments


def end_of_data(lines: Rows, row: RowAt, body: Body) -> int:
    """How many of the lines come before the notes at the end."""
    end = len(lines)
    for index in range(len(lines) - 1, max(len(lines) - LONGEST_NOTES, 0), -1):
        cells = row(int(lines[index]))
        first = next(filter(None, cells), "")
        apart, uneven = lines[index] - lines[index - 1] > 1, len(cells) != body.width
        values, words = body.values(cells), body.words(cells)
        if values:
            prose = (first.count(" ") > 2 or apart) and (uneven or filled(cells) < body.fill)
            spilt = uneven and (words > values or mentions_total(first))
            is_note = NOTE.match(first) or (words and (prose or spilt))
            if not is_note or (values == len(body.numeric) and not uneven):
                break
            end = index
        elif any(map(is_word, cells)):
            wordy = words and (apart or any(cell.count(" ") > 1 for cell in cells))
            # A last row may have its label and nothing else.
            label = end == len(lines) and cells[0] and first.count(" ") < 2 and not apart
            sparse = not body.is_full(cells) and (not label or words)
            if wordy or sparse or uneven or NOTE.match(first):
                end = index
    return end


def refuse_printouts(lines: Rows, row: RowAt) -> None:
    """Refuse a printout that has dots in place of its middle rows, or is wrapped into blocks."""
    for line, following in pairwise(lines[1:LONGEST_NOTES].tolist()):
        cells, below = [cell for cell in row(line) if cell], row(following)
        restarts = len(cells) == filled(below) - 1 and below[0] == row(int(lines[0]))[0]
        if len(cells) > 1 and set(cells) <= {"..", "...", "…", "⋮"}:
            cause = f"Line {line + 1:,} has dots in place of rows: the table is incomplete."
        elif restarts and all(map(is_word, cells)):
            cause = f"On line {line + 1:,} the table starts again, with more of its columns."
        else:
            continue
        raise InputError(cause, "Export it as CSV: df.to_csv() in pandas, or write.csv(df) in R.")
