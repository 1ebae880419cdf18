"""A fit as a practice problem: its numbers, in the column order that the student chose."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from normaleq.analysis import Analysis, analyse_design
from normaleq.design.cell_values import exact_cells
from normaleq.design.matrix import Design
from normaleq.display.decimals import plain
from normaleq.display.wording import counted
from normaleq.errors import InputError
from normaleq.report.dependencies import dependencies
from normaleq.solving.fraction_algebra import Matrix, Vector, flat
from normaleq.stats.predict import Prediction
from normaleq.teaching.answers import readings
from normaleq.views.context import Context, try_predict

MOST_ROWS, MOST_TERMS = 12, 4
STEPS = ("matrices", "sums", "solve", "sse", "predict")
"""The entries of a step go row by row: [A b], [AᵀA Aᵀb], the coefficients, then one number each."""

Entries = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Problem:
    """A fit to work by hand, and the right answers to each step."""

    analysis: Analysis
    prediction: Prediction | None
    order: tuple[int, ...]
    """For each column, its place in the model as that was set."""

    @property
    def is_reordered(self) -> bool:
        return list(self.order) != sorted(self.order)

    @property
    def size(self) -> int:
        return self.analysis.solution.size

    @cached_property
    def rows(self) -> Matrix:
        """[A b]."""
        design = self.analysis.design
        return [design.at(place)[0] for place in range(len(design.rows))]

    @cached_property
    def weights(self) -> Vector:
        return [self.analysis.design.at(place)[1] for place in range(len(self.rows))]

    @cached_property
    def system(self) -> Matrix:
        """[AᵀA Aᵀb]."""
        entry = self.analysis.solution.equations.entry
        return [[entry(i, j) for j in range(self.size + 1)] for i in range(self.size)]

    @cached_property
    def answers(self) -> dict[str, Vector]:
        solution = self.analysis.solution
        estimate = self.prediction.estimate if self.prediction else None
        return {
            "matrices": flat(self.rows),
            "sums": flat(self.system),
            "solve": list(solution.coefficients),
            "sse": [solution.sse],
        } | ({} if estimate is None else {"predict": [estimate]})


def why_not_practicable(analysis: Analysis) -> InputError | None:
    """Why a fit cannot be practised, if it cannot."""
    design, solution = analysis.design, analysis.solution
    if len(design.rows) > MOST_ROWS:
        cause = f"This fit uses {counted(len(design.rows), 'row')}, too many to work by hand."
        return InputError(cause, f"Keep at most {MOST_ROWS}, or take new numbers.")
    if solution.size > MOST_TERMS:
        cause = f"This model has {solution.size} coefficients, too many to find by hand."
        return InputError(cause, f"Choose one with at most {MOST_TERMS}, or take new numbers.")
    if solution.relations:
        reason = dependencies(design, solution)[0]["text"]
        cause = f"This model has no single answer to check against ({reason})."
        return InputError(cause, "Drop a term or add rows, or take new numbers.")
    return None


def _middle(design: Design, name: str) -> str:
    """A value to predict at: halfway along a column of numbers, else that of the first row."""
    column = design.columns[name]
    if column.kind != "number" or name in design.levels:
        return column.texts(design.rows[:1])[0]
    cells = exact_cells(column, design.rows)
    values = [cells.at(place) for place in range(len(design.rows))]
    return plain((min(values) + max(values)) / 2).replace(".", column.decimal)


def _prediction(context: Context) -> Prediction | None:
    design = context.analysis.design
    middle = {name: _middle(design, name) for name in design.model.predictors}
    outcomes = (*context.predictions, try_predict(context.analysis, middle))
    return next((outcome for outcome in outcomes if isinstance(outcome, Prediction)), None)


def _column_order(problem: Problem, entries: Entries, seen: Sequence[object]) -> tuple[int, ...]:
    """The order of terms that agrees best with the student's A, or else with their sums.

    Failing those it is the order `seen` in a worked step, and only then that of right coefficients.
    """
    last = problem.size
    # A letter such as m belongs to its term, whereas c₁ goes with whichever column is first.
    are_numbered = problem.analysis.design.model.equation is None
    typed = {step: list(map(readings, entries.get(step, ()))) for step in STEPS[:3]}

    def agreeing(step: str, values: Sequence[Fraction]) -> int:
        # One entry shows no order: it may be the 1 on the way to 147.
        pairs = zip(typed[step], values, strict=False) if sum(map(bool, typed[step])) > 1 else ()
        return sum(any(each.matches(value) for each in options) for options, value in pairs)

    def agreement(order: tuple[int, ...]) -> tuple[int, ...]:
        columns = (*order, last)
        return (
            agreeing("matrices", [row[j] for row in problem.rows for j in columns]),
            agreeing("sums", [problem.system[i][j] for i in order for j in columns]),
            list(order) == seen,
            are_numbered
            and agreeing("solve", [problem.answers["solve"][i] for i in order]) == last,
        )

    return max(itertools.permutations(problem.order), key=agreement)


def _reordered(problem: Problem, order: tuple[int, ...]) -> Problem:
    old, prediction = problem.analysis, problem.prediction
    design = replace(old.design, terms=tuple(old.design.terms[t] for t in order))
    analysis = analyse_design(design, old.inference.level)
    if prediction:
        prediction = replace(prediction, row=tuple(prediction.row[t] for t in order))
    return Problem(analysis, prediction, order)


def pose(context: Context, entries: Entries, seen: Sequence[object]) -> Problem:
    """The page's fit as a problem, with its columns in the student's order."""
    as_set = tuple(range(context.analysis.solution.size))
    problem = Problem(context.analysis, _prediction(context), as_set)
    order = _column_order(problem, entries, seen)
    return problem if order == as_set else _reordered(problem, order)
