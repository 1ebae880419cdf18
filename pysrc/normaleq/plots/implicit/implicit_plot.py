"""The points of two columns, and the curve on which they would satisfy the fitted equation."""

from dataclasses import replace

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.plots.axes.axis import axis_for
from normaleq.plots.chart import Hold
from normaleq.plots.diagnostics.residual_plots import residuals_by_row
from normaleq.plots.fit.pinned_models import name_pin, pin_label
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.fit.point_editing import Editing, describe_editing, ruler
from normaleq.plots.implicit.implicit_curves import ImplicitFit, frame_axes, has_equal_axes
from normaleq.plots.scatter.figure import Figure
from normaleq.plots.transformed.bends import within_domain
from normaleq.plots.transformed.scales import response_scale
from normaleq.views.context import Context


def _model_columns(design: Design) -> set[str]:
    return {*design.response.columns, *design.model.predictors}


def curve_columns(design: Design) -> list[str]:
    """The columns across and up, if the model has just two and both hold numbers; else none.

    The one that the model gives goes up, or else the one called y, or else the table's later one.
    """
    response, used = response_scale(design), _model_columns(design)
    names = [column.name for column in design.table.columns if column.name in used]
    names.sort(key=lambda name: (bool(response and response.name == name), name.casefold() == "y"))
    return names if len(names) == 2 and not design.levels else []


def _draw_curves(figure: Figure, role: str, fit: ImplicitFit, series: int | None = None) -> bool:
    """Add the branches as one line. Tells whether any is in view."""
    branches, gap = fit.curves_in(figure.x, figure.y), np.full((2, 1), np.nan)
    if branches:
        xs, ys = np.hstack([piece for branch in branches for piece in (gap, branch)][1:])
        figure.line(role, xs, ys, series)
    return bool(branches)


def _draw_pins(figure: Figure, fit: ImplicitFit, context: Context) -> None:
    for series, model in enumerate(context.pinned):
        if not isinstance(model, Analysis):
            continue
        role, label = "pinned", pin_label(series, model)
        if model.design.levels or not _model_columns(model.design) <= {fit.x.name, fit.y.name}:
            role, label = "absent", f"Model {series + 1} has other columns"
        elif not _draw_curves(
            figure, role, replace(fit, design=model.design, solution=model.solution), series
        ):
            role, label = "absent", f"Model {series + 1} has no curve here"
        name_pin(figure, role, series, label)


def _draw_fit(figure: Figure, fit: ImplicitFit, context: Context) -> None:
    analysis = context.analysis
    is_drawn = _draw_curves(figure, "fit", fit)
    figure.sentences.append("The curve is where the fitted equation holds.")
    if not is_drawn:
        why = "no point in view satisfies the equation"
        why = "the data does not settle the curve" if analysis.solution.relations else why
        figure.legend.append({"role": "absent", "label": why})
        figure.sentences[-1] = f"No curve is drawn, since {why}."
    _draw_pins(figure, fit, context)
    if outlier := analysis.outlier:
        row = analysis.design.rows[outlier.place] + 1
        figure.sentences.append(f"Row {row} dominates the fit.")
        if _draw_curves(figure, "without", replace(fit, solution=outlier.without)):
            figure.legend.append({"role": "without", "label": f"fit without row {row}"})
    if is_drawn and figure.legend:
        figure.legend.insert(
            0, {"role": "fit", "label": "current model" if context.pinned else "best fit"}
        )


def implicit_figure(context: Context, hold: Hold) -> tuple[Figure, Editing]:
    """The curve among its points. Any other equation is drawn as its residuals."""
    analysis, design = context.analysis, context.analysis.design
    if not (names := curve_columns(design)):
        figure = residuals_by_row(analysis)
        return figure, describe_editing(design, None, None)
    across, up = (Layout(analysis, "numbers", design.columns[name]) for name in names)
    fit = ImplicitFit(design, analysis.solution, across.x, up.x)
    excluded: Floats = np.array([across.excluded.x, up.excluded.x])
    if held := hold.get("main"):
        x, y = axis_for(fit.x, held=held[0]), axis_for(fit.y, held=held[1])
    else:
        x, y = frame_axes(fit, [excluded, *([] if context.is_practice else fit.loops())])
    outlier = None if context.is_practice else analysis.outlier
    figure = Figure(analysis, x, y, [outlier.place] if outlier else [])
    if has_equal_axes(fit, x, y):
        figure.layers["aspect"] = float(x.span / y.span)
    if not context.is_practice:
        _draw_fit(figure, fit, context)
    figure.excluded(across.excluded.rows, *excluded)
    rulers = (
        within_domain(design, ruler(design, design.columns[a.quantity.name], a)) for a in (x, y)
    )
    return figure, describe_editing(design, next(rulers), next(rulers))
