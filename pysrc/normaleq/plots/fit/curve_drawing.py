"""Fitted models as lines on the main plot, with their bands."""

from collections.abc import Callable, Sequence

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.display.decimals import percent
from normaleq.plots.axes.axis import SIZE, Axis
from normaleq.plots.axes.quantities import extent
from normaleq.plots.fit.model_curves import HeldValues, ModelCurve
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.scatter.figure import Figure


def can_trace(layout: Layout, model: Analysis) -> bool:
    """Whether a model depends on nothing but what the plot shows."""
    design, name = model.design, layout.column.name if layout.column else None
    if not layout.has_curves or not set(design.model.predictors) <= {name, layout.group}:
        return False
    own = layout.analysis.design.levels
    return all(
        set(design.levels.get(name, ())) == set(own.get(name, ()))
        for name in design.model.predictors
    )


def trace(
    layout: Layout,
    axis: Axis,
    curve: Callable[[Floats, HeldValues], ModelCurve],
    predicted_range: Floats,
    is_straight: bool,
    is_grouped: bool = True,
) -> list[ModelCurve]:
    """One curve, or one for each group. A curve stops at the data, or at a prediction beyond it."""
    x = layout.x
    if not x.extent.size:
        return []
    if layout.group is None or not is_grouped:
        ends = extent(np.concatenate([x.extent, predicted_range]))
        if is_straight:
            ends = np.array([x.offset(axis.low), x.offset(axis.value(SIZE))])
        return [curve(ends, {})]
    levels = enumerate(layout.analysis.design.levels[layout.group])
    return [
        curve(extent(x.values[layout.groups == code]), {layout.group: level})
        for code, level in levels
    ]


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
    figure: Figure,
    curves: list[ModelCurve],
    roles: Sequence[str],
    grouped: bool = False,
    centre: str = "mean",
) -> None:
    """Add the prediction band ("spread") or the "confidence" band of each curve, or both."""
    analysis, bands = figure.analysis, figure.layers.setdefault("bands", [])
    level = percent(analysis.inference.level)
    new_row = "a new row of weight 1" if analysis.design.weights else "a new row"
    labels = {
        "confidence": f"{level} confidence (the {centre})",
        "spread": f"{level} prediction ({new_row})",
    }
    for role in roles:
        before = len(bands)
        for series, curve in enumerate(curves):
            if np.isfinite(edges := curve.edges(role)).any():
                low, high = map(figure.y.path, edges)
                x, group = figure.x.path(curve.x), series if grouped else None
                bands.append({"role": role, "series": group, "x": x, "low": low, "high": high})
        if len(bands) > before:
            figure.legend.append({"role": role, "label": labels[role]})
            figure.sentences.append(f"A band shows the {labels[role]}.")
