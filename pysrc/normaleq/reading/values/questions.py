"""What the readers of the three kinds of column share: their input, and how they ask."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from normaleq.choices import Choice
from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import BLANKS, Cells
from normaleq.reading.fast.byte_cells import cells_of
from normaleq.table import Column, Mask


@dataclass(frozen=True)
class Source:
    """A column's cells and what is already known about them."""

    name: str
    cells: Cells
    type: str | None = None
    decimal: str | None = None
    """A mark, or "?" where nothing may be assumed about 1.234."""
    dates: str | None = None
    unit: str = ""
    missing: Sequence[str] = ()
    two_way: str | None = None
    """The decimal mark to use only if the cells read two ways."""

    def cell(self, where: Mask) -> str:
        """The first of some cells."""
        return self.cells.texts(np.array([where.argmax()], np.int32))[0]

    def ask(self, doubt: str, choices: Sequence[Choice]) -> InputError:
        """The refusal that stands until the user chooses a reading."""
        cause = f"Column {quoted(self.name)} is ambiguous: {doubt}."
        return InputError(cause, "Choose which is meant.", choices=choices)

    def as_type(self, label: str, column_type: str) -> Choice:
        return {"label": label, "options": {"types": {self.name: column_type}}}


class Draft(NamedTuple):
    """A column that has been read by itself, and may yet follow the others."""

    shows: str
    """The decimal mark or the date order that its own cells leave no doubt of."""
    finish: Callable[[set[str]], Column]
    """Gives the column, when told what all the table's columns show."""


def typed_cells(texts: Sequence[str]) -> Cells:
    """Cells that someone typed, perhaps with spaces round them."""
    return cells_of([text.strip(BLANKS) for text in texts])
