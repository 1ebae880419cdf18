"""A table whose cells have been read: what the reader makes and a design is built from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Required, TypedDict

import numpy as np
from numpy.typing import NDArray

from normaleq.choices import Answer, Choice, Notice
from normaleq.errors import InputError

Kind = Literal["number", "date", "text"]
Rows = NDArray[np.int32]
Mask = NDArray[np.bool_]
Progress = Callable[[float], None]

GOOD, MISSING, BAD = 0, 1, 2
"""A cell's state. A bad cell holds something other than a value of its column's kind."""

GROUP_DIGITS = 18
FLOAT_DIGITS = 15
"""A cell with a fractional part and so many significant digits was most likely a float once."""


@dataclass(frozen=True)
class Numbers:
    """Cells digit for digit: row i is Σ digits[g, i]·10^(18g) · 10^exponents[i] / divisors[i].

    `digits` has a signed integer type and, unless a cell is longer than 18 digits, one
    group. A cell that is not good holds 0. `exponents` is a plain int where all rows
    share it, and `divisors` is None unless a cell is a fraction such as 1/3.
    """

    digits: NDArray[np.signedinteger[Any]]
    exponents: NDArray[np.int16] | int
    divisors: NDArray[np.int64] | None = None
    precision: int = 0
    """0 for a column of whole numbers. Otherwise the most significant digits, trailing
    zeros aside, in a cell that has a fractional part; any count up to 14 may be given as 1."""


@dataclass(frozen=True)
class Categories:
    """Row i is levels[codes[i]], or has the code -1 where it is missing."""

    codes: NDArray[np.int32]
    levels: Sequence[str]


class Calendar(NamedTuple):
    """A date column's value v is origin + v·step seconds after 1970, or after midnight."""

    origin: int
    step: int
    is_clock: bool

    @property
    def unit(self) -> str:
        return {86_400: "days", 3_600: "hours", 60: "minutes", 1: "seconds"}[self.step]


class ColumnSettings(TypedDict, total=False):
    """What the page keeps beside a column's cells, so that they are read the same way again.

    `label` is its name while it counts as unnamed, and `base` its index in the file.
    """

    name: Required[str]
    type: str
    unit: str
    decimal: str
    dates: str
    missing: list[str]
    label: str
    base: int


@dataclass(frozen=True)
class Column:
    """One variable. Number and date columns have `numbers`; text columns have `categories`."""

    name: str
    kind: Kind
    states: NDArray[np.uint8]
    texts: Callable[[Rows], list[str]]
    """The cells of some rows, as they were written."""
    read: Callable[[list[str]], "Column"]
    """Read other cells the way this column's were read: same kind, marks, origin and unit."""
    numbers: Numbers | None = None
    categories: Callable[[], Categories] | None = None
    unit: str = ""
    """Such as "%", "$", "kg" or "days since 2020-01-01"."""
    calendar: Calendar | None = None
    epsilon: float = 0
    """The rounding of a column that came as floats of fewer than 64 bits."""
    why_label: str = ""
    """Why it only labels the rows, so that a default model leaves it aside."""
    not_numeric: str = ""
    """Why it is text, if it looks meant as numbers."""
    totals: Mask | None = None
    """The cells of a text column that speak of a total."""
    decimal: str = "."
    """The decimal mark to write a new cell with."""
    refusal: InputError | None = None
    """Why no model may use this column yet, such as cells that read two ways."""
    past_limit: bool = False
    notices: tuple[Notice, ...] = ()
    """What to tell when a model uses it."""
    settings: ColumnSettings = field(default_factory=lambda: ColumnSettings(name=""))
    holds_values: bool = False
    """Whether its cells are numbers or dates, whatever type it was given."""
    other_kind: str = ""
    """"number" or "date", if some cells of a text column can be read as that."""

    @property
    def is_label(self) -> bool:
        return bool(self.why_label)

    def as_numbers(self) -> list[Choice]:
        """The way to read a text column as its other kind, if it has one."""
        options: Answer = {"types": {self.name: self.other_kind}}
        label = f"Read {self.name} as {self.other_kind}s"
        return [{"label": label, "options": options}] if self.other_kind else []


@dataclass(frozen=True)
class Table:
    """Columns of one length, with distinct names, and a sentence on how they were read."""

    columns: tuple[Column, ...]
    row_count: int
    description: str = ""
    notes: tuple[str, ...] = ()
    """What was set aside or assumed on the way, one sentence each."""
    blank_rows: tuple[int, ...] = ()
    """The indexes of rows that hold no data at all and go unmentioned."""
    excluded: Mapping[int, str] = field(default_factory=dict)
    """The indexes of rows that sum up others, each with the reason. They start out excluded."""
    suspects: Mapping[int, str] = field(default_factory=dict)
    """The same for rows that stay in the fit, though they may not be data."""
    other_tables: Sequence[Choice] = ()
    """The file's other sheets and tables."""
