"""Text that is pasted into the grid, as a block of cells."""

import re
from typing import TypedDict

from normaleq.reading.cells import shape_of
from normaleq.reading.split.grid import fit_row, split_delimited
from normaleq.reading.values.kinds import is_value, shape_kind
from normaleq.reading.values.number_forms import number_form


class Block(TypedDict):
    """Pasted cells, and the signs that they are a whole table."""

    cells: list[list[str]]
    has_names: bool
    """A row of words stands over values."""
    undivided: bool
    """The lines have columns, but no tabs between them."""


def split_block(text: str, decimal: str) -> Block:
    """Cut a paste at tabs, as spreadsheets copy it. `decimal` is the table's mark."""
    grid = split_delimited(re.sub("\r\n?", "\n", text).encode(errors="replace"), "\t")
    width = int(grid.widths.max(initial=0))
    rows = [fit_row(grid.row(line), width) for line in range(len(grid.widths))]

    def is_divided(line: str) -> bool:
        is_one = number_form(shape_of(line), decimal) or shape_kind(shape_of(line)) == "date"
        return not is_one and bool(re.search(r"[,;|]|\S +[-\d]", line))

    several = len(rows) > 1 or bool(re.fullmatch(r"[\[(].*(?:;|[\])],).*\d[\])]+\s*", text))
    valued = [any(map(is_value, row)) for row in rows[:2]]
    return {
        "cells": rows,
        "has_names": valued == [False, True],
        "undivided": several
        and width == 1
        and 2 * sum(is_divided(row[0]) for row in rows) > len(rows),
    }
