"""Fitted models as lines on the main plot, with their bands."""

from collections.abc import Sequence

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.display.decimals import percent
from normaleq.plots.axes.axis import SIZE, Axis
from normaleq.plots.axes.quantities import extent
from normaleq.plots.fit.model_curves import (
    ModelCurve,
    along_levels,
    along_numbers,
    is_straight,
    point_count,
)
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.scatter.figure import Figure
from normaleq.solving.solution import Solution


def can_trace(layout: Layout, model: Analysis) -> bool:
    """Whether a model depends on nothing but what the plot shows."""
    design, name = model.design, layout.column.name if layout.column else None
    if layout.kind == "fitted" or not set(design.model.predictors) <= {name, layout.group}:
        return False
    own = layout.analysis.design.levels
    return all(
        set(design.levels.get(name, ())) == set(own.get(name, ()))
        for name in design.model.predictors
    )


def trace(
    layout: Layout,
    axis: Axis,
    model: Analysis,
    solution: Solution,
    predicted_range: Floats,
    bands: bool = False,
) -> list[ModelCurve]:
    """One curve, or one for each group. A curve stops at the data, or at a prediction beyond it."""
    x, design = layout.x, model.design
    if layout.kind == "levels":
        return [along_levels(model, solution, x, {})]
    if not x.extent.size:
        return []
    count = point_count(design, x.name, bands)
    if layout.group is None or layout.group not in design.levels:
        ends = extent(np.concatenate([x.extent, predicted_range]))
        if is_straight(design, x.name):
            ends = np.array([x.offset(axis.low), x.offset(axis.value(SIZE))])
        return [along_numbers(model, solution, x, ends, count, {})]
    curves = []
    for code, level in enumerate(layout.analysis.design.levels[layout.group]):
        ends = extent(x.values[layout.groups == code])
        curves.append(along_numbers(model, solution, x, ends, count, {layout.group: level}))
    return curves


def from_origin(layout: Layout, curves: list[ModelCurve]) -> list[ModelCurve]:
    """The curves, counted from the response's origin."""
    return [curve.counted_from(layout.y.origin) for curve in curves]


def draw_curve(figure: Figure, role: str, curve: ModelCurve, series: int | None = None) -> bool:
    """Add a line, broken where it leaps across a pole. Tells whether any of it shows."""
    xs, ys = curve.x, curve.y
    if len(xs) > 2:
        heights = figure.y.scaled(ys)
        sides = (heights > SIZE).astype(np.int8) - (heights < 0)
        poles = np.flatnonzero(sides[1:] * sides[:-1] < 0) + 1
        xs, ys = np.insert(xs, poles, np.nan), np.insert(ys, poles, np.nan)
    figure.line(role, xs, ys, series)
    return bool((np.isfinite(ys[1:] + xs[1:] + ys[:-1]) & (xs[1:] > xs[:-1])).any())


def draw_bands(
    figure: Figure, curves: list[ModelCurve], roles: Sequence[str], grouped: bool = False
) -> None:
    """Add the prediction band ("spread") or the "confidence" band of each curve, or both."""
    analysis, bands = figure.analysis, figure.layers.setdefault("bands", [])
    level = percent(analysis.inference.level)
    new_row = "a new row of weight 1" if analysis.design.weights else "a new row"
    labels = {
        "confidence": f"{level} confidence (the mean)",
        "spread": f"{level} prediction ({new_row})",
    }
    for role in roles:
        before = len(bands)
        for series, curve in enumerate(curves):
            half = curve.confidence if role == "confidence" else curve.prediction
            if np.isfinite(half + curve.y).any():
                low, high = (figure.y.path(curve.y + side * half) for side in (-1, 1))
                x, group = figure.x.path(curve.x), series if grouped else None
                bands.append({"role": role, "series": group, "x": x, "low": low, "high": high})
        if len(bands) > before:
            figure.legend.append({"role": role, "label": labels[role]})
            figure.sentences.append(f"A band shows the {labels[role]}.")
