"""Which mark is a column's decimal one, or the question to ask where 1,234 reads two ways."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from normaleq.choices import Choice
from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.values.number_forms import OTHER_MARK, any_form, mark_votes, marks_of
from normaleq.reading.values.numbers import Parsed, approximate
from normaleq.reading.values.questions import Source

_POINT_CURRENCIES = {"$", "US$", "USD", "£", "GBP", "¥", "￥", "₹", "₩"}


class Mark(NamedTuple):
    """A column's decimal mark, and how it was arrived at."""

    decimal: str
    matters: bool = True
    """Whether the cells might be read otherwise without it."""
    in_doubt: bool = False
    assumed: str = ""


def _two_way(counts: Counter[str]) -> tuple[list[str], set[str]]:
    """The shapes such as 0,000 that suit both marks, and the marks that are written in them."""
    shapes = [shape for shape in counts if marks_of(shape) == ".,"]
    return shapes, {"," if "," in shape else "." for shape in shapes}


def own_mark(counts: Counter[str], parse: Callable[[str], Parsed] | None = None) -> str:
    """The decimal mark that a column's own cells show, if any."""
    votes = mark_votes(counts)
    if votes["."] or votes[","]:
        return "," if votes[","] > votes["."] else "."
    _, written = _two_way(counts)
    if parse and len(written) == 1:  # No thousands start with a zero, as 0,125 does.
        sizes = abs(approximate(parse(min(written))))
        return min(written) if ((sizes > 0) & (sizes < 1)).any() else ""
    return ""


def choose_mark(
    source: Source, counts: Counter[str], own: str, shown: set[str], separator: str
) -> Mark:
    """Go by the user, then the column's cells, then what other columns show, then by custom."""
    votes, (two_way, written) = mark_votes(counts), _two_way(counts)
    others = shown & {".", ","} or ({"."} if "usual" in shown else set())
    if source.decimal in (".", ","):
        return Mark(source.decimal, bool(votes))
    # A single slip such as 1,23 does not turn a column of 1,234s into decimals.
    slip = written == {own} == {","} and votes[own] == 1 and votes[".,"] > 9 and separator != ";"
    if own and not slip:
        return Mark(own, bool(two_way))
    if source.two_way:
        return Mark(source.two_way, bool(votes))
    if not two_way:
        return Mark(min(others) if len(others) == 1 else ".", matters=False)
    if slip or source.decimal == "?":
        return Mark(".", in_doubt=True)
    # Beside 950, the cell 1,200 is hardly 1.2.
    bare = {shape.count("0") for shape in counts if any_form(shape) and not marks_of(shape)}
    hundreds = max(bare, default=0) == 3 and min(shape.count("0") for shape in two_way) == 4
    # Decimal commas in a comma-separated file say little about 1.234.
    weak = others == {","} and written == {"."} and separator == "," and not hundreds
    if len(others) == 1:
        return Mark(".", in_doubt=True) if weak else Mark(min(others))
    if written == {"."}:
        foreign = others or separator == ";" or hundreds
        return Mark(".", in_doubt=bool(foreign) and separator != ",")
    if written == {","} and not others:
        if {form.unit for shape in two_way if (form := any_form(shape))} <= _POINT_CURRENCIES:
            return Mark(".")
        if hundreds and separator != ";":
            return Mark(".", assumed="commas are read as thousands marks")
    return Mark(".", in_doubt=True)


def ask_mark(source: Source) -> InputError:
    pieces = source.cells.pieces()
    flags = [p.spread([marks_of(shape) == ".," for shape in p.shapes], np.uint8) for p in pieces]
    text = source.cell(np.concatenate(flags).view(np.bool_))
    mark, name = (",", "comma") if "," in text else (".", "point")
    whole, part = text.replace(mark, ""), text.replace(mark, ".")
    choices: list[Choice] = [
        {"label": f"Thousands: {text} is {whole}", "options": {"decimal": OTHER_MARK[mark]}},
        {"label": f"Decimal {name}: {text} is {part}", "options": {"decimal": mark}},
    ]
    return source.ask(f"the {name} in {quoted(text)} may mark thousands or decimals", choices)
