"""The figure of a fit: the rows, the fitted model, its residuals and its predictions."""

import math
from fractions import Fraction

import numpy as np

from normaleq.display.decimals import shown
from normaleq.plots.fit.curve_drawing import can_trace, draw_bands, draw_curve
from normaleq.plots.fit.plot_contents import PlotContents
from normaleq.plots.scatter.figure import Figure, digits_for, furthest_from_zero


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
    layout, of_what = contents.layout, ""
    fitted = layout.fitted.values[places]
    if not layout.shows_residuals:
        fitted = np.where(np.isnan(fitted), layout.y.values[places], fitted)
        of_what = f" of {analysis.design.response.label}"
    figure.details["fit"] = figure.y.positions(fitted)
    figure.details["residual"] = [
        r if math.isfinite(r) else None for r in residuals[places].tolist()
    ]
    if not analysis.solution.is_perfect:
        place = furthest_from_zero(residuals)
        row, size = analysis.design.rows[place] + 1, shown(float(residuals[place]), 4)
        figure.sentences.append(f"The largest residual{of_what} is {size}, in row {row}.")


def _draw_outlier(figure: Figure, contents: PlotContents) -> None:
    analysis, layout = contents.analysis, contents.layout
    if analysis.outlier is None:
        return
    row = analysis.design.rows[analysis.outlier.place] + 1
    figure.sentences.append(f"Row {row} dominates the fit.")
    if can_trace(layout, analysis):
        curves = contents.curves_of(analysis.outlier.without)
        if sum(draw_curve(figure, "without", curve) for curve in curves):
            figure.legend.append({"role": "without", "label": f"fit without row {row}"})


def _draw_model(figure: Figure, contents: PlotContents) -> None:
    """Add the fit and all that goes with it. Its line is in the legend only if others are."""
    _draw_fit(figure, contents)
    is_named = bool(figure.legend)
    _draw_residuals(figure, contents)
    layout = contents.layout
    for pin in contents.pinned:
        pin.draw(figure, contents.predicted_range)
    if contents.bands:
        roles, centre = ("spread", "confidence"), "mean" if layout.shows_residuals else "median"
        draw_bands(figure, contents.curves, roles, layout.group is not None, centre)
    _draw_outlier(figure, contents)
    if not is_named and (figure.legend or contents.own):
        label = "current model" if contents.pinned else "best fit"
        figure.legend.insert(0, {"role": "fit", "label": label})


def _draw_predictions(figure: Figure, contents: PlotContents) -> None:
    marks = figure.layers.setdefault("predictions", [])
    for prediction, across in contents.predictions:
        (x,), text = figure.x.path(np.array([across])), "?"
        y, *interval = figure.y.path(contents.heights(prediction)) if contents.shows_fit else [None]
        if y is not None:
            text = contents.layout.prediction_text(prediction)
            figure.sentences.append(f"The prediction at {prediction.label} is {text}.")
        if x is not None:
            marks.append({"x": x, "y": y, "interval": interval, "label": text})


def fit_figure(contents: PlotContents) -> Figure:
    """All that the contents ask for, but the user's own line and the excluded rows."""
    outlier = contents.analysis.outlier
    named = [outlier.place] if outlier and contents.shows_fit else []
    figure = Figure(contents.analysis, contents.x, contents.y, named, contents.sample)
    if not contents.layout.shows_residuals:
        figure.layers["residuals_of"] = contents.analysis.design.response.label
    _draw_groups(figure, contents)
    if contents.shows_fit:
        _draw_model(figure, contents)
    _draw_predictions(figure, contents)
    return figure
