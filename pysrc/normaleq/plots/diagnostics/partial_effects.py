"""Partial effects: the model along each predictor, the others being held at typical values."""

from fractions import Fraction
from typing import TypedDict

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.cell_values import exact_cells
from normaleq.design.matrix import Design
from normaleq.display.decimals import shown
from normaleq.plots.axes.axis import axis_for
from normaleq.plots.axes.quantities import Quantity, level_codes, of_predictor
from normaleq.plots.fit.curve_drawing import draw_bands, draw_curve
from normaleq.plots.fit.model_curves import HeldValues, along_levels, along_numbers, point_count
from normaleq.plots.fit.plot_layout import numeric_predictors
from normaleq.plots.scatter.figure import Drawing, Figure

_AT_ONCE, _AT_ONCE_IF_LARGE = 6, 3


class EffectPages(TypedDict):
    """The predictors on each page of partial effects, and the `page` shown, counted from 0.

    `figures` names that page's plots among the view's, and its `undetermined` predictors have none.
    `held` gives the value at which each predictor is held.
    """

    pages: list[list[str]]
    page: int
    figures: list[str]
    held: list[str]
    undetermined: list[str]


def _typical(design: Design, name: str) -> str | Fraction:
    """The commonest level or the middle value, among rows spread evenly over a large table."""
    rows = design.rows[:: -(-len(design.rows) // limits.LISTED_ROWS)]
    if name in design.levels:
        return design.levels[name][int(np.bincount(level_codes(design, name, rows)).argmax())]
    cells = exact_cells(design.columns[name], rows)
    return cells.at(int(np.argsort(cells.floats())[(len(rows) - 1) // 2]))


def _effect(analysis: Analysis, response: Quantity, name: str, held: HeldValues) -> Drawing | None:
    """One predictor's plot. Each point is the curve's value at its row, plus its residual."""
    design, solution = analysis.design, analysis.solution
    x = of_predictor(design, name)
    if not x.extent.size:
        return None
    if x.levels:
        curve = along_levels(analysis, solution, x, held).counted_from(response.origin)
        heights = curve.y[::3][np.rint(x.values).astype(np.intp)]
    else:
        curve = along_numbers(analysis, solution, x, x.extent, point_count(design, name), held)
        curve = curve.counted_from(response.origin)
        heights = np.interp(x.values, curve.x, curve.y)
    if not np.isfinite(curve.y).all():
        return None
    y = response.like(response.name, heights + analysis.influence.residual)
    named = [analysis.outlier.place] if analysis.outlier else []
    figure = Figure(analysis, axis_for(x), axis_for(y, curve.y), named)
    draw_curve(figure, "fit", curve)
    draw_bands(figure, [curve], ["confidence"])
    change = shown(float(np.ptp(curve.y)), 3)
    meaning = f"Across its {'levels' if x.levels else 'range'}, the fit varies by {change}."
    figure.sentences.append(meaning)
    return figure.finish_with_caption(name, meaning)


def draw_effects(
    analysis: Analysis, response: Quantity, page: object
) -> tuple[dict[str, Drawing], EffectPages | None]:
    """The figures of one page of effects, and the pages. One predictor or a circle has none."""
    design = analysis.design
    names = list(dict.fromkeys(name for term in design.terms for name in term.columns))
    is_both = set(design.levels) & set(numeric_predictors(design))
    if len(names) < 2 or is_both or design.model.is_implicit:
        return {}, None
    size = _AT_ONCE if len(design.rows) <= limits.LISTED_ROWS else _AT_ONCE_IF_LARGE
    pages = [names[start : start + size] for start in range(0, len(names), size)]
    current = page if type(page) is int and 0 <= page < len(pages) else 0
    held = {name: _typical(design, name) for name in design.model.predictors}
    drawn = {name: _effect(analysis, response, name, held) for name in pages[current]}
    values = (value if isinstance(value, str) else shown(value) for value in held.values())
    figures = {f"effect {name}": drawing for name, drawing in drawn.items() if drawing}
    return figures, {
        "pages": pages,
        "page": current,
        "figures": list(figures),
        "held": [f"{name} = {value}" for name, value in zip(held, values, strict=True)],
        "undetermined": [name for name, drawing in drawn.items() if not drawing],
    }
