"""The refusal of a model whose exact values would be too long, with the cause of their length."""

from collections.abc import Iterable, Mapping

import numpy as np

from normaleq.design.wide_columns import WIDE_RANGE
from normaleq.errors import InputError
from normaleq.formula.syntax import Node
from normaleq.formula.variables import whole_number
from normaleq.table import Column, Rows


def _size_range(column: Column, rows: Rows) -> int:
    """Over how many powers of ten the cells other than 0 range, going by their exponents."""
    numbers = column.numbers
    if numbers is None or isinstance(numbers.exponents, int):
        return 0
    exponents = numbers.exponents[rows][numbers.digits[:, rows].any(axis=0)]
    return int(np.ptp(exponents)) if exponents.size else 0


def too_many_digits(
    what: str, nodes: Iterable[Node], columns: Mapping[str, Column], rows: Rows
) -> InputError:
    """Refuse `what`, naming its widest column if it has a wide one, and a power only if it has one.

    `nodes` are the expressions that it is made of.
    """
    pieces = [piece for node in nodes for piece in node.walk()]
    has_power = any(p.kind == "power" and (whole_number(p.parts[1]) or 0) > 1 for p in pieces)
    simpler = "Use a lower power" if has_power else "Use fewer or simpler terms"
    cause = f"{what} would need too many digits to compute exactly"
    ranges = {p.text: _size_range(columns[p.text], rows) for p in pieces if p.kind == "name"}
    widest = max(ranges, key=ranges.__getitem__, default="")
    if ranges.get(widest, 0) <= WIDE_RANGE:
        return InputError(f"{cause}.", f"{simpler}, or round the cells to fewer digits.")
    return InputError(
        f"{cause}, as the sizes in {widest} range over about {ranges[widest]} powers of ten.",
        f"{simpler}, take logarithms, or write the negligible cells as 0.",
    )
