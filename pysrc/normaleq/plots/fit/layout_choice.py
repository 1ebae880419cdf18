"""Which layout suits a model's predictors."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from normaleq.analysis import Analysis
from normaleq.design.matrix import Design
from normaleq.plots.axes.quantities import response_column
from normaleq.plots.fit.plot_layout import Layout, numeric_predictors
from normaleq.table import GOOD

MOST_GROUPS = 10


class AxesChoice(NamedTuple):
    """The chosen `value` of the setting `axes`, and the `labels` of all, unless there is just one.

    With no `layout`, the model is drawn as an implicit one. `plane` has a layout for each
    predictor of a view that turns.
    """

    value: str
    labels: dict[str, str]
    layout: Layout | None
    plane: list[Layout]


def has_plain_axes(design: Design) -> bool:
    """Whether there is sure to be no other way to draw the model, such as straightened."""
    names = numeric_predictors(design)
    bare = {node.text for term in design.terms for node in term.nodes if node.kind == "name"}
    is_column = response_column(design) and not design.model.is_implicit
    return bool(is_column) and bare.issuperset(names) and (len(names) != 2 or bool(design.levels))


def choose_layout(analysis: Analysis, pinned: Sequence[Analysis], conceal: bool) -> Layout:
    """The layout that suits the model's predictors.

    With `conceal`, the first predictor stands in for the fitted values, which would give away the
    answer to a practice problem.
    """
    design = analysis.design
    numbers, factors = numeric_predictors(design), list(design.levels)
    if len(numbers) == 1 and numbers[0] not in factors and len(factors) <= 1:
        if all(len(levels) <= MOST_GROUPS for levels in design.levels.values()):
            return Layout(analysis, "numbers", design.columns[numbers[0]], *factors)
    elif not numbers and len(factors) == 1:
        return Layout(analysis, "levels", design.columns[factors[0]])
    if numbers or factors:
        if not conceal:
            return Layout(analysis, "fitted")
        kind: Literal["numbers", "levels"] = "numbers" if numbers else "levels"
        return Layout(analysis, kind, design.columns[(numbers or factors)[0]])
    for other in pinned:
        names = other.design.model.predictors
        if len(names) == 1 and not other.design.levels:
            column = other.design.columns[names[0]]
            if (column.states[design.rows] == GOOD).all():
                return Layout(analysis, "numbers", column)
    return Layout(analysis, "rows")
