"""How a column's cells are written, such as $2,500 or 25%, so that a dragged one keeps its form."""

import re
from collections import Counter
from typing import TypedDict

import numpy as np

from normaleq.design.cell_values import exact_cells
from normaleq.plots.axes.ticks import magnitude
from normaleq.reading.cells import shape_of
from normaleq.reading.values.number_forms import OTHER_MARK, Form, number_form
from normaleq.table import GOOD, Column

Affixes = tuple[str, str]
"""What stands before the digits, and after them."""

_SAMPLE = 250
"""The most cells that are looked at, evenly spaced, since this runs for each frame of a drag."""
_SIGNS = re.compile(r"[-+()\u2212\u2013\u2010\u2011\uff0d]")
# The digits of a shape that the reader has accepted. The mark in ".5" is theirs, but not in "Rs.5".
_DIGITS = re.compile(r"(?:(?<!\w)[.,])?[0¼-¾⅓-⅞](?:.*[0¼-¾⅓-⅞])?(?:[.,]|⁻?[⁰¹²³⁴-⁹]*)")


class CellForm(TypedDict):
    """What to write round the digits of each sign, and between them.

    `group` separates thousands, and `power` leads an exponent; either may be empty. The cell's
    value is its digits times 10^`shift`, as in $250K. `lakhs` groups digits as in 1,00,000.
    """

    positive: Affixes
    negative: Affixes
    decimal: str
    group: str
    lakhs: bool
    power: str
    shift: int


def _unsigned(affixes: Affixes) -> Affixes:
    return _SIGNS.sub("", affixes[0]).lstrip(), _SIGNS.sub("", affixes[1])


def _shift(column: Column, affixes: Affixes) -> int:
    """The power of ten that the column reads for a 1 between these affixes."""
    if not any(affixes):
        return 0
    one = exact_cells(column.read(["1".join(affixes)]), np.zeros(1, np.int32)).at(0)
    return magnitude(one) if one else 0


def _group_mark(shape: str, form: Form) -> str:
    return shape[form.digits[0] :].lstrip("0")[0] if form.grouped else ""


def _power_mark(shape: str, form: Form) -> str:
    if form.ten:
        return shape[form.digits[-1] + 1 : form.ten[0]].lstrip(".,") + "10^"
    return ("E" if re.search(r"[0.,]E\W?0", shape) else "e") if form.exponent else ""


def cell_forms(column: Column) -> tuple[CellForm, dict[str, CellForm]]:
    """The form of most cells, and that of each shape that has another."""
    rows = np.arange(0, len(column.states), len(column.states) // _SAMPLE + 1, dtype=np.int32)
    rows = rows[column.states[rows] == GOOD]
    counts = Counter(shape_of("\0".join(column.texts(rows))).split("\0"))
    found: dict[str, tuple[str, Form, Affixes]] = {}
    for shape, _ in counts.most_common():
        for decimal in (column.decimal, OTHER_MARK[column.decimal]):
            if (form := number_form(shape, decimal)) and (digits := _DIGITS.search(shape)):
                found[shape] = decimal, form, (shape[: digits.start()], shape[digits.end() :])
                break
    # A cell such as $900 does not show how its column writes thousands, or a negative amount.
    groups = {decimal: _group_mark(s, f) for s, (decimal, f, _) in found.items() if f.grouped}
    lakhs = any(",00,000" in shape for shape in found)
    negatives = {_unsigned(affixes): affixes for _, f, affixes in found.values() if f.sign < 0}
    shifts = {bare: _shift(column, bare) for bare in {_unsigned(a) for *_, a in found.values()}}

    def describe(shape: str, decimal: str, form: Form, affixes: Affixes) -> CellForm:
        bare = _unsigned(affixes)
        return {
            "positive": bare if form.sign < 0 else affixes,
            "negative": affixes if form.sign < 0 else negatives.get(bare, ("-" + bare[0], bare[1])),
            "decimal": decimal,
            "group": groups.get(decimal, ""),
            "lakhs": lakhs,
            "power": _power_mark(shape, form),
            "shift": shifts.get(bare, 0),
        }

    forms = {shape: describe(shape, *parts) for shape, parts in found.items()}
    usual = next(iter(forms.values()), describe("0", column.decimal, Form(), ("", "")))
    return usual, {shape: form for shape, form in forms.items() if form != usual}
