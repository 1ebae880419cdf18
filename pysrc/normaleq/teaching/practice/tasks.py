"""What each step of a practice problem asks, its hint, and its worked answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from normaleq.report.expression_math import expression_math, term_math, unknown_times
from normaleq.steps import results, setup
from normaleq.steps.notation import Writer
from normaleq.steps.solve import solving
from normaleq.teaching.practice.problem import Problem
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline


class AnswerBox(TypedDict):
    """A matrix, vector or number to fill in. `places` has each cell's index among the step's."""

    name: m.Math
    label: str
    places: list[list[int]]


@dataclass(frozen=True)
class Task:
    """One step as it is put to the student."""

    title: str
    boxes: list[AnswerBox]
    hint: Sequence[str | m.Math]
    worked: Callable[[], list[m.Block]]
    note: Sequence[str | m.Math] = ()


def _box(name: m.Math, places: list[list[int]], label: str = "") -> AnswerBox:
    return {"name": name, "label": label or inline(name), "places": places}


def _side_by_side(left: m.Math, right: m.Math, rows: int, size: int) -> list[AnswerBox]:
    starts = range(0, rows * (size + 1), size + 1)
    return [
        _box(left, [list(range(start, start + size)) for start in starts]),
        _box(right, [[start + size] for start in starts]),
    ]


def model_form(w: Writer) -> list[m.Math]:
    """Such as W = c₁·H + c₂."""
    terms = map(unknown_times, w.symbols.unknowns, w.design.terms)
    return [expression_math(w.design.response.nodes[0]), *m.equals_sum(terms)]


def _matrices(w: Writer) -> Task:
    ones = " A constant on its own is multiplied by 1." if w.design.intercept is not None else ""
    hint = (
        "Put one row of the table into the model. The numbers that multiply the coefficients make "
        "that row of ", w.A, ", and the value of ", term_math(w.design.response), " goes in ", w.b,
        f".{ones}",
    )  # fmt: skip
    boxes = _side_by_side(w.A, w.b, len(w.design.rows), w.size)
    return Task("Write the matrices", boxes, hint, lambda: setup.matrices(w)["blocks"])


def _every_sum(w: Writer) -> list[m.Block]:
    square = [(i, j) for i in range(w.size) for j in range(i, w.size)]
    sums = []
    for entry in (*square, *((i, w.size) for i in range(w.size))):
        blocks = setup.normal_equations(Writer(w.analysis, replace(w.style, entry=entry)))["blocks"]
        sums += [block for block in blocks if block.get("role") == "sum"]
    return [*sums, m.prose("As ", w.AtA, " is symmetric, the normal equations are"), blocks[-1]]


def _sums(w: Writer) -> Task:
    i, j = m.symbol("i"), m.symbol("j")
    weighted = ", times that row's weight," if w.design.weights else ""
    hint = (
        "For row ", i, ", column ", j, " of ", w.AtA, ", take columns ", i, " and ", j, " of ", w.A,
        f": multiply their two entries in each row{weighted} and add up. For ", w.Atb,
        ", pair each column with ", w.b, " in the same way.",
    )  # fmt: skip
    boxes = _side_by_side(w.AtA, w.Atb, w.size, w.size)
    return Task("Form the normal equations", boxes, hint, lambda: _every_sum(w))


def _solve(w: Writer, is_reordered: bool) -> Task:
    how = (
        "Subtract a multiple of the first equation from each later one to remove one unknown, "
        "go on until one is left, then substitute back. Keep fractions as long as you can."
        if w.size > 1
        else "There is one equation in one unknown, so divide."
    )
    hint = ("Solve ", m.row(w.AtA, w.x, m.equals(w.Atb)), f". {how}")
    boxes = [_box(w.unknown(t), [[t]]) for t in range(w.size)]
    reordered = ("In your order of the columns, the model is ", m.row(*model_form(w)), ".")
    note = reordered if is_reordered else ()
    return Task("Solve for the coefficients", boxes, hint, lambda: solving(w)["blocks"], note)


def _sse(w: Writer) -> Task:
    weighted = ", multiply each square by its row's weight" if w.design.weights else ""
    hint = (
        "For each row, subtract the fitted value from the observed one. Square each of these "
        f"residuals{weighted}, then add up.",
    )
    return Task(
        "Find the sum of squared errors",
        [_box(m.words("SSE"), [[0]])],
        hint,
        lambda: results.residuals(w)["blocks"],
    )


def tasks(problem: Problem, w: Writer) -> dict[str, Task]:
    """The steps of a problem, by name."""
    solve = _solve(w, problem.is_reordered)
    steps = {"matrices": _matrices(w), "sums": _sums(w), "solve": solve, "sse": _sse(w)}
    if prediction := problem.prediction:
        steps["predict"] = Task(
            f"Predict at {prediction.label}",
            [_box(term_math(w.design.response), [[0]], "Prediction")],
            [f"Put {prediction.label} into the model, with your unrounded coefficients."],
            lambda: results.predicting(w, [prediction])["blocks"],
        )
    return steps
