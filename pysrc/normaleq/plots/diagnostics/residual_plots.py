"""Plots of the residuals that show whether a linear model suits the data."""

import math
from fractions import Fraction
from functools import cache
from typing import TypedDict

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.display.decimals import shown
from normaleq.display.wording import listed
from normaleq.plots.axes.axis import SIZE, axis_for
from normaleq.plots.axes.quantities import Quantity, of_fitted, of_response, of_rows
from normaleq.plots.chart import Hold
from normaleq.plots.diagnostics.partial_effects import EffectPages, draw_effects
from normaleq.plots.scatter.figure import Drawing, Figure, furthest_from_zero
from normaleq.plots.scatter.redrawing import Drawn, draw_or_reuse
from normaleq.plots.scatter.scatter_chart import ScatterChart
from normaleq.views.context import Context, Empty

_ZERO = np.zeros(1)
_COOK_LEVELS = (0.5, 1.0)
_CONTOUR_POINTS = 80


class DiagnosticsView(TypedDict):
    """The three residual plots, and the partial effects of a model with several predictors."""

    figures: dict[str, ScatterChart]
    notes: list[str]
    effects: EffectPages | None


@cache
def _normal_table() -> tuple[Floats, Floats]:
    """Normal quantiles by their log odds, in which they are nearly linear and interpolate well."""
    zs = np.linspace(-6, 6, 1201)
    tails = np.array([math.erfc(-z / math.sqrt(2)) for z in zs.tolist()])
    return np.log(tails / tails[::-1]), zs


def normal_scores(count: int) -> Floats:
    """Where sorted normal values are expected, at R's plotting positions."""
    shift = 3 / 8 if count <= 10 else 1 / 2
    below = np.log(np.arange(1, count + 1) - shift)
    return np.asarray(np.interp(below - below[::-1], *_normal_table()), float)


def standardized(analysis: Analysis) -> Floats:
    """Each residual over its own standard deviation; NaN for a row that fits only itself."""
    measures = analysis.influence
    sizes = np.sqrt(measures.sse_share * analysis.inference.residual.df / (1 - measures.leverage))
    return np.where(
        np.isnan(measures.cooks_distance), np.nan, np.copysign(sizes, measures.residual)
    )


def _figure(analysis: Analysis, x: Quantity, y: Quantity, *also_shown: Floats) -> Figure:
    named = [analysis.outlier.place] if analysis.outlier else []
    return Figure(analysis, axis_for(x, *also_shown), axis_for(y, _ZERO), named)


def _residuals_against(analysis: Analysis, x: Quantity, unit: str = "") -> Figure:
    figure = _figure(analysis, x, Quantity("Residual", analysis.influence.residual, unit))
    figure.across("guide", Fraction(0), Fraction(0))
    place = furthest_from_zero(analysis.influence.residual)
    figure.sentences.append(f"Row {analysis.design.rows[place] + 1} is furthest from zero.")
    return figure


def residuals_by_row(analysis: Analysis) -> Figure:
    """The residuals in the table's order.

    They serve where b is a constant, since each fitted value is then just b minus its residual.
    """
    return _residuals_against(analysis, of_rows(analysis.design))


def _against_fitted(analysis: Analysis, response: Quantity) -> Drawing:
    if not analysis.design.response.columns:
        return residuals_by_row(analysis).finish_with_caption(
            heading="Residuals by row",
            meaning="An even band about zero is good. A wave, in rows that follow the curve, "
            "means that the points have another shape.",
        )
    unit = response.calendar.unit if response.calendar else response.unit
    return _residuals_against(analysis, of_fitted(analysis, response), unit).finish_with_caption(
        heading="Residuals against fitted values",
        meaning="An even band about zero is good; a bend asks for another term, "
        "and a funnel means that the spread is not constant.",
    )


def _quantiles(analysis: Analysis, residuals: Quantity) -> Drawing:
    count = int(np.count_nonzero(~np.isnan(residuals.values)))
    scores = np.full(len(residuals.values), np.nan)
    scores[np.argsort(residuals.values)[:count]] = normal_scores(count)
    figure = _figure(analysis, Quantity("Normal quantile", scores), residuals)
    figure.diagonal("guide")
    beyond = int(np.count_nonzero(abs(residuals.values) > 2))
    figure.sentences.append(f"Rows beyond ±2: {beyond:,}, where about one in twenty is usual.")
    return figure.finish_with_caption(
        heading="Normal Q–Q",
        meaning="Points near the line mean roughly normal errors, "
        "which the intervals and p-values assume.",
    )


def _against_leverage(analysis: Analysis, residuals: Quantity) -> Drawing:
    measures = analysis.influence
    figure = _figure(analysis, Quantity("Leverage", measures.leverage), residuals, _ZERO)
    figure.across("guide", Fraction(0), Fraction(0))
    end = min(1.0, float(figure.x.value(SIZE)))
    leverages = np.linspace(end / _CONTOUR_POINTS / 4, end, _CONTOUR_POINTS)
    for series, level in enumerate(_COOK_LEVELS):
        heights = np.sqrt(level * analysis.solution.rank * (1 - leverages) / leverages)
        if heights[-1] < max(figure.y.value(SIZE), -figure.y.low):
            figure.line(f"cook{series}", leverages, heights)
            figure.line(f"cook{series}", leverages, -heights)
            figure.legend.append({"role": f"cook{series}", "label": f"Cook's distance {level:g}"})
    place = furthest_from_zero(measures.cooks_distance)
    distance, row = float(measures.cooks_distance[place]), analysis.design.rows[place] + 1
    most = f"The largest Cook's distance is {shown(distance, 2)}, in row {row}."
    figure.sentences.append(most)
    return figure.finish_with_caption(
        heading="Residuals against leverage",
        meaning="Rows far to the right pull hardest, and one with a Cook's distance past 0.5 "
        f"moves the fit by itself. {most}",
    )


def _notes(analysis: Analysis, residuals: Quantity) -> list[str]:
    if not analysis.inference.residual.df:
        return ["There are no spare rows, so every residual is 0 and none can be standardized."]
    if analysis.solution.is_perfect:
        return ["The model fits every row exactly, so the residuals cannot be standardized."]
    alone = np.flatnonzero(np.isnan(residuals.values))
    if not alone.size:
        return []
    rows = listed([str(row + 1) for row in analysis.design.rows[alone[:8]]], len(alone))
    return [
        f"With leverage 1 a row is fitted exactly whatever its value, so it has no standardized "
        f"residual to draw: {'row' if len(alone) == 1 else 'rows'} {rows}."
    ]


def _draw(context: Context, _hold: Hold) -> Drawn[DiagnosticsView]:
    analysis, response = context.analysis, of_response(context.analysis)
    residuals = Quantity("Standardized residual", standardized(analysis))
    drawings = {"fitted": _against_fitted(analysis, response)}
    if residuals.extent.size:
        drawings["quantiles"] = _quantiles(analysis, residuals)
        drawings["leverage"] = _against_leverage(analysis, residuals)
    effects, pages = draw_effects(analysis, response, context.settings.get("effects"))
    drawings |= effects
    figures = {name: drawing.chart for name, drawing in drawings.items()}
    notes = _notes(analysis, residuals)
    if analysis.design.model.is_implicit:
        notes.append(
            "A residual here is the difference between the equation's two sides at a row, "
            "and not that point's distance from the fit."
        )
    data = DiagnosticsView(figures=figures, notes=notes, effects=pages)
    return Drawn(data, drawings)


def diagnostics(context: Context) -> Drawn[DiagnosticsView]:
    return draw_or_reuse(context, _draw, {}, [context.settings.get("effects")])


def view(context: Context, _options: Empty) -> DiagnosticsView:
    return diagnostics(context).view
