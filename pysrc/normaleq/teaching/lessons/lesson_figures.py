"""What fills a placeholder: a number, a matrix, an equation, or a table of correct digits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypedDict

from normaleq.display.json_numbers import number
from normaleq.errors import InputError
from normaleq.formula.syntax import quote
from normaleq.formula.variables import spelled
from normaleq.report.dependencies import dependencies
from normaleq.report.expression_math import term_math
from normaleq.report.fitted_equation import equation
from normaleq.steps import setup
from normaleq.steps.notation import MOST_COLUMNS, MOST_ROWS, cells, elided
from normaleq.steps.solve import family
from normaleq.teaching.lessons.fit_values import MATRICES, index, term_index
from normaleq.teaching.lessons.float_comparison import (
    METHODS,
    MOST_DIGITS,
    solve_in_floats,
    split_digits,
)
from normaleq.teaching.lessons.open_page import OpenPage
from normaleq.teaching.lessons.placeholders import Placeholder, parse_placeholder
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline

_HIGHEST_DEGREE = 15


class FloatDigits(TypedDict):
    """One coefficient by each method: its right digits, its wrong digits and its power of ten.

    A method that broke down has None.
    """

    term: m.Math
    lines: dict[str, tuple[str, str, int] | None]


class DegreeRow(TypedDict):
    """The correct digits of each method for a polynomial of one degree."""

    degree: int
    digits: list[int]


class DigitsByDegree(TypedDict):
    """How the methods lose digits as the degree rises, from the `most` that are counted."""

    methods: list[str]
    most: int
    rows: list[DegreeRow]


class LessonFigure(TypedDict, total=False):
    """What fills a placeholder: `math`, one of two tables, or an `error`.

    `text` is the same as `math` where plain text loses nothing, and `value` is its number. A
    condition has only whether it `holds`.
    """

    math: Sequence[m.Math]
    text: str | None
    value: float | None
    floats: FloatDigits
    degrees: DigitsByDegree
    holds: bool
    error: str


def _display(blocks: list[m.Block], at: int = -1) -> LessonFigure:
    """One of the displayed formulas in some blocks of Steps: by default the last."""
    return {"math": [block for block in blocks if block["kind"] == "display"][at]["parts"]}


def _equation(asked: Placeholder) -> LessonFigure:
    return {"math": equation(asked.fit) or [m.words("no single equation")]}


def _unknown(asked: Placeholder) -> LessonFigure:
    """The symbol of one coefficient, or the vector of them all."""
    writer = asked.writer
    if asked.arguments:
        return {"math": [writer.unknown(term_index(asked.fit, asked.arguments))]}
    return {"math": [setup.unknown_vector(writer)]}


def _solutions(asked: Placeholder) -> LessonFigure:
    return _display(family(asked.writer)) if asked.fit.solution.relations else _equation(asked)


def _dependency(asked: Placeholder) -> LessonFigure:
    found = dependencies(asked.fit.design, asked.fit.solution)
    text = found[0]["text"] if found else "no column depends on the others"
    return {"math": [m.words(text)], "text": text}


def _floats(asked: Placeholder) -> LessonFigure:
    """One coefficient by each method: by default the last."""
    result, size = solve_in_floats(asked.fit), asked.fit.solution.size
    t = term_index(asked.fit, asked.arguments) if asked.arguments else size - 1
    exact = result.exact[t]
    lines = {"exact": split_digits(exact, exact)} | {
        method: split_digits(values[t], exact) if values else None
        for method, values in result.computed.items()
    }
    return {"floats": {"term": term_math(asked.fit.design.terms[t]), "lines": lines}}


def _degrees(asked: Placeholder) -> LessonFigure:
    """The correct digits of each method, for polynomials in the model's first predictor."""
    highest = index(asked.arguments, 0, _HIGHEST_DEGREE, "degree") + 1
    model = asked.fit.design.model
    if not model.predictors:
        raise InputError("A polynomial needs a predictor.", "Add one to the model.")
    # It refuses a table that is too large, before many fits are made of it.
    solve_in_floats(asked.fit)
    own = asked.page.specification(asked.fit_name)
    rows: list[DegreeRow] = []
    for degree in range(1, highest + 1):
        formula = f"{spelled(model.response)} ~ poly({quote(model.predictors[0])}, {degree})"
        fit = asked.page.context.fit(replace(own, formula=formula))
        if fit.solution.relations:
            break
        result = solve_in_floats(fit)
        rows.append({"degree": degree, "digits": list(map(result.digits, METHODS))})
    return {"degrees": {"methods": list(METHODS), "most": MOST_DIGITS, "rows": rows}}


_DISPLAYS: dict[str, Callable[[Placeholder], LessonFigure]] = {
    "model": lambda asked: _display(setup.equations(asked.writer)["blocks"], -2),
    "unknown": _unknown,
    "equation": _equation,
    "equations": lambda asked: _display(setup.equations(asked.writer)["blocks"]),
    "solutions": _solutions,
    "dependency": _dependency,
    "floats": _floats,
    "degrees": _degrees,
}


def fill_placeholder(page: OpenPage, text: str) -> LessonFigure:
    """What goes in a placeholder's place, or why nothing can."""
    try:
        asked = parse_placeholder(page, text)
        if asked.name in _DISPLAYS:
            return _DISPLAYS[asked.name](asked)
        if asked.name in MATRICES and not asked.arguments:
            (rows, columns), entry = asked.shape, MATRICES[asked.name][2]
            down, across = elided(rows, MOST_ROWS), elided(columns, MOST_COLUMNS)
            entries = cells(down, across, lambda i, j: asked.written(entry(asked.fit, i, j)))
            return {"math": [m.matrix(entries)]}
        value = asked.value()
        node = asked.written(value)
        is_plain = m.unsigned(node).tag == "mn"
        return {"math": [node], "value": number(value), "text": inline(node) if is_plain else None}
    except InputError as error:
        return {"error": error.cause}
