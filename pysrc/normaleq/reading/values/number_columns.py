"""A column of numbers: its decimal mark, and the doubts that its cells raise."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from normaleq import limits
from normaleq.choices import Choice, Notice, notice
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading.values.decimal_marks import ask_mark, choose_mark, own_mark
from normaleq.reading.values.floats import Floats
from normaleq.reading.values.number_forms import NumberStyle, any_form, style_of, styled_form
from normaleq.reading.values.numbers import Parsed, approximate, parse_numbers
from normaleq.reading.values.questions import Draft, Source, typed_cells
from normaleq.table import GOOD, MISSING, Column


def likely_style(source: Source, counts: Counter[str]) -> NumberStyle:
    return _style(source, counts, own_mark(counts) or ".")


def _style(source: Source, counts: Counter[str], decimal: str) -> NumberStyle:
    style = style_of(counts, decimal, decimal == source.decimal)
    if source.type == "number" and any("%" in shape for shape in counts):
        return style._replace(unit="%")
    return style._replace(unit="", proportions=True) if source.type == "proportion" else style


def draft_numbers(
    source: Source, counts: Counter[str], separator: str, done: tuple[NumberStyle, Parsed] | None
) -> Draft:
    """`done` is a reading in a likely style, which is used if the column turns out to have it."""

    def parse(style: NumberStyle) -> Parsed:
        nonlocal done
        if not done or any(styled_form(s, done[0]) != styled_form(s, style) for s in counts):
            done = style, parse_numbers(source.cells.pieces(), style)
        return done[1]

    own = own_mark(counts, lambda decimal: parse(_style(source, counts, decimal)))

    def finish(shown: set[str]) -> Column:
        mark = choose_mark(source, counts, own, shown, separator)
        style = _style(source, counts, mark.decimal)
        column = number_column(source, style, parse(style))
        doubt = ask_mark(source) if mark.in_doubt else _ask_percent(source, counts, style)
        notices = _assumed(source, counts, style, mark.assumed)
        if any(re.fullmatch(r"\W*00+[.,]?0*\W*", shape) for shape in counts):
            notices += missing_codes(source, column)
        keep = mark.matters and style.other_mark != "mixed"
        return replace(
            column,
            refusal=column.refusal or doubt,
            notices=tuple(notices),
            settings=column.settings
            | ({"decimal": "?" if mark.in_doubt else mark.decimal} if keep else {}),
        )

    # By custom, 1.234 in a comma-separated file has a decimal point.
    usual = separator == "," and any(shape.strip() == "0.000" for shape in counts)
    return Draft(own or ("usual" if usual else ""), finish)


def number_column(source: Source, style: NumberStyle, parsed: Parsed | None = None) -> Column:
    """A column of numbers in a known style."""
    parsed = parsed or parse_numbers(source.cells.pieces(), style)
    states, numbers = parsed.states, parsed.numbers
    if source.missing:
        codes = approximate(parse_numbers(typed_cells(source.missing).pieces(), style))
        if np.isnan(codes).any():
            code = quoted(source.missing[int(np.isnan(codes).argmax())])
            raise InputError(f"The code {code} for missing values is not a number.", "Correct it.")
        coded = np.isclose(approximate(parsed)[:, np.newaxis], codes, 1e-14, 0).any(axis=1)
        states = np.where(coded, np.uint8(MISSING), states)
        numbers = replace(numbers, digits=numbers.digits * ~coded)
    return Column(
        source.name,
        "number",
        states,
        source.cells.texts,
        lambda texts: number_column(replace(source, cells=typed_cells(texts)), style),
        numbers,
        unit=style.unit or source.unit,
        decimal=style.decimal,
        refusal=None if parsed.past_limit is None else _past_limit(source, parsed.past_limit),
        past_limit=parsed.past_limit is not None,
    )


def _past_limit(source: Source, row: int) -> InputError:
    """The refusal of a number that is too long, too large or too small."""
    (text,) = source.cells.texts(np.array([row], np.int32))
    why = f"whose exponent is beyond the limit of ±{limits.EXPONENT}"
    if sum(map(str.isdigit, text.lower().partition("e")[0][:1000])) > limits.CELL_DIGITS:
        why = f"which has more than the limit of {limits.CELL_DIGITS} digits"
    return InputError(
        f"Row {row + 1:,} of {quoted(source.name)} holds {quoted(text)}, {why}.",
        "Round or rescale the column, or read it as text.",
        choices=[source.as_type("Read it as text", "text")],
    )


def _ask_percent(source: Source, counts: Counter[str], style: NumberStyle) -> InputError | None:
    """Beside 30%, a bare 0.2 may be 20% or 0.2%."""
    if source.type or not any("%" in shape for shape in counts):
        return None
    if not any((form := any_form(shape)) and not form.unit for shape in counts):
        return None
    bare = approximate(parse_numbers(source.cells.pieces(), style._replace(unit="")))
    if not (small := (bare != 0) & (abs(bare) < 1)).any():
        return None
    text, hundreds = source.cell(small), f"{bare[small.argmax()] * 100:.12g}"
    choices = [
        source.as_type(f"{text} is {hundreds}%", "proportion"),
        source.as_type(f"{text} is {text}%", "number"),
    ]
    return source.ask(f"among percentages, {quoted(text)} has no % sign", choices)


def _assumed(source: Source, counts: Counter[str], style: NumberStyle, said: str) -> list[Notice]:
    notes: dict[str, list[Choice]] = {said: []} if said else {}
    if style.other_mark == "mixed":
        notes["both “.” and “,” are read as decimal marks"] = []
    if not source.type and any(re.search("00/0|0/00", shape) for shape in counts):
        notes["cells with a “/” are read as fractions"] = [source.as_type("They are dates", "date")]
    name = quoted(source.name)
    return [notice("reading", f"In {name}, {note}.", choices) for note, choices in notes.items()]


def missing_codes(source: Source, column: Column, floats: Floats | None = None) -> list[Notice]:
    """Point out a number such as −999 that lies far from all the others in its column."""
    numbers = column.numbers
    if numbers is None or np.count_nonzero(column.states == GOOD) < 3:
        return []
    plain = isinstance(numbers.exponents, int) and len(numbers.digits) == 1
    order = numbers.digits[0] if plain else approximate(column) if floats is None else floats
    order = np.nan_to_num(order) if column.states.any() else order
    notices = []
    for row in {int(order.argmin()), int(order.argmax())}:
        (text,) = column.texts(np.array([row], np.int32))
        if not re.fullmatch(r"[-−]?99+(?:[.,]9*0*)?", text):
            continue
        values = approximate(column)
        coded = values == values[row]
        rest = values[~coded & (column.states == GOOD)]
        far = len(rest) > 1 and abs(rest - values[row]).min() > np.ptp(rest)
        if (far or values[row] < 0 <= rest.min(initial=0)) and coded.sum() + text.count("9") > 3:
            said = (
                f"In {quoted(source.name)}, {text} stands in {counted(int(coded.sum()), 'row')}, "
                "far from the other values. It is fitted as a number, but may mean “missing”."
            )
            codes = {source.name: [*source.missing, text]}
            choice: Choice = {"label": f"{text} means missing", "options": {"missing": codes}}
            notices.append(notice("missing_code", said, [choice]))
    return notices
