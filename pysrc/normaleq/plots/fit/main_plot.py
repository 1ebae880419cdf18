"""The main plot: the rows, the fitted model, its residuals and its predictions."""

import math
from fractions import Fraction
from typing import TypedDict

import numpy as np

from normaleq.display.decimals import shown
from normaleq.plots.chart import Hold, PlotOptions
from normaleq.plots.fit.curve_drawing import can_trace, draw_bands, draw_curve, from_origin, trace
from normaleq.plots.fit.pinned_models import draw_pins
from normaleq.plots.fit.plot_contents import SETTINGS, PlotContents
from normaleq.plots.fit.point_editing import Editing, describe_editing
from normaleq.plots.fit.user_line import Handle, draw_user_line
from normaleq.plots.geometry.guess import Guess, describe_guess
from normaleq.plots.scatter.figure import Figure, digits_for, furthest_from_zero
from normaleq.plots.scatter.redrawing import Drawn, draw_or_reuse
from normaleq.plots.scatter.scatter_chart import ScatterChart
from normaleq.views.context import Context


class MainChart(ScatterChart):
    """A scatter plot whose points can be moved."""

    editing: Editing


class UserLine(Guess):
    """The line that the user places, and the handles that move it."""

    handles: list[Handle]


class PlotOffers(TypedDict):
    """Whether the plot offers its switches for the user's own line and for the bands."""

    own: bool
    bands: bool


class PlotView(TypedDict):
    """The figure "main", and the user's `own` line if it is switched on."""

    figures: dict[str, MainChart]
    own: UserLine | None
    offers: PlotOffers
    practice: bool


def _draw_groups(figure: Figure, contents: PlotContents) -> None:
    group, codes = contents.layout.group, contents.layout.groups
    if group and codes is not None:
        figure.details["series"] = codes[figure.places].tolist()
        for series, level in enumerate(contents.analysis.design.levels[group]):
            label = level if series else f"{group} = {level}"
            figure.legend.append({"role": "group", "series": series, "label": label})


def _draw_fit(figure: Figure, contents: PlotContents) -> None:
    """Add the fitted lines, or mark each fitted value where the data determines no line."""
    layout, curves = contents.layout, contents.curves
    if layout.kind == "fitted":
        figure.diagonal("fit")
        figure.legend.append({"role": "fit", "label": "observed = fitted"})
        figure.sentences.append("Rows that the model fits exactly would lie on the diagonal.")
        return
    drawn = [
        draw_curve(figure, "fit", curve, series=series if layout.group else None)
        for series, curve in enumerate(curves)
    ]
    if not all(drawn):
        figure.layers["marked"] = True
        figure.legend.append({"role": "level", "label": "fitted value"})
        figure.sentences.append("The data settles the fitted values, but not every line.")
    elif len(curves) == 1 and layout.kind != "levels" and np.isfinite(curves[0].y).all():
        ends = [layout.y.origin + Fraction(end) for end in curves[0].y[[0, -1]].tolist()]
        left, right = (shown(end, digits_for(end, figure.y.span)) for end in ends)
        figure.sentences.append(f"The fit goes from {left} at the left to {right} at the right.")


def _draw_residuals(figure: Figure, contents: PlotContents) -> None:
    analysis, places = contents.analysis, figure.places
    residuals = analysis.influence.residual
    figure.details["fit"] = figure.y.positions(contents.layout.fitted.values[places])
    figure.details["residual"] = [
        r if math.isfinite(r) else None for r in residuals[places].tolist()
    ]
    if not analysis.solution.is_perfect:
        place = furthest_from_zero(residuals)
        row, size = analysis.design.rows[place] + 1, shown(float(residuals[place]), 4)
        figure.sentences.append(f"The largest residual is {size}, in row {row}.")


def _draw_outlier(figure: Figure, contents: PlotContents) -> None:
    analysis, layout = contents.analysis, contents.layout
    if analysis.outlier is None:
        return
    row = analysis.design.rows[analysis.outlier.place] + 1
    figure.sentences.append(f"Row {row} dominates the fit.")
    if can_trace(layout, analysis):
        curves = trace(
            layout, figure.x, analysis, analysis.outlier.without, contents.predicted_range
        )
        if sum(draw_curve(figure, "without", curve) for curve in from_origin(layout, curves)):
            figure.legend.append({"role": "without", "label": f"fit without row {row}"})


def _draw_model(figure: Figure, contents: PlotContents) -> None:
    """Add the fit and all that goes with it. Its line is in the legend only if others are."""
    _draw_fit(figure, contents)
    is_named = bool(figure.legend)
    _draw_residuals(figure, contents)
    draw_pins(figure, contents.layout, contents.pinned, contents.predicted_range)
    if contents.bands:
        draw_bands(
            figure, contents.curves, ("spread", "confidence"), contents.layout.group is not None
        )
    _draw_outlier(figure, contents)
    if not is_named and (figure.legend or contents.user_line):
        label = "current model" if contents.pinned else "best fit"
        figure.legend.insert(0, {"role": "fit", "label": label})


def _draw_predictions(figure: Figure, contents: PlotContents) -> None:
    marks = figure.layers.setdefault("predictions", [])
    for prediction, across in contents.predictions:
        (x,), text = figure.x.path(np.array([across])), "?"
        y, *interval = figure.y.path(contents.heights(prediction)) if contents.shows_fit else [None]
        if y is not None and prediction.estimate is not None:
            text = contents.analysis.precision.response(prediction.estimate)
            figure.sentences.append(f"The prediction at {prediction.label} is {text}.")
        if x is not None:
            marks.append({"x": x, "y": y, "interval": interval, "label": text})


def _draw_excluded(figure: Figure, contents: PlotContents) -> None:
    rows, xs, ys = contents.layout.excluded
    if rows.size:
        numbers = (rows + 1).tolist()
        figure.layers["excluded"] = {
            "row": numbers,
            "x": figure.x.positions(xs),
            "y": figure.y.positions(ys),
        }
        figure.legend.append({"role": "excluded", "label": "excluded"})


def _draw(context: Context, hold: Hold) -> Drawn[PlotView]:
    contents, outlier = PlotContents(context, hold), context.analysis.outlier
    named = [outlier.place] if outlier and contents.shows_fit else []
    figure = Figure(contents.analysis, contents.x, contents.y, named)
    _draw_groups(figure, contents)
    if contents.shows_fit:
        _draw_model(figure, contents)
    _draw_predictions(figure, contents)
    own: UserLine | None = None
    if contents.user_line:
        guess = contents.user_line.guess(context.settings)
        handles = draw_user_line(figure, contents.user_line, guess)
        own = {
            **describe_guess(contents.user_line, context.settings, contents.shows_fit),
            "handles": handles,
        }
        figure.sentences.append(f"Your line has an SSE of {own['sse']}.")
    _draw_excluded(figure, contents)
    drawing, editing = figure.finish(), describe_editing(contents.layout, contents.x, contents.y)
    data: PlotView = {
        "figures": {"main": {**drawing.chart, "editing": editing}},
        "own": own,
        "offers": {
            "own": contents.surface is not None,
            "bands": contents.offers_bands and not contents.practice,
        },
        "practice": contents.practice,
    }
    return Drawn(data, {"main": drawing})


def main_plot(context: Context, hold: Hold) -> Drawn[PlotView]:
    document = context.document
    # Asking for the pinned fits keeps them in the session, even when nothing is drawn anew.
    pinned = document.get("pinned") if context.pinned else None
    inputs = [document.get("predictions"), pinned, context.is_practice]
    return draw_or_reuse(context, _draw, hold, [*inputs, *map(context.settings.get, SETTINGS)])


def view(context: Context, options: PlotOptions) -> PlotView:
    return main_plot(context, options.get("hold") or {}).view
