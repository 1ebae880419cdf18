"""The user's own line for a model in transformed columns. On original axes it is a curve."""

from fractions import Fraction

import numpy as np

from normaleq.design.float_values import float_terms
from normaleq.design.limbs import Floats
from normaleq.display.decimals import shown
from normaleq.display.json_numbers import number
from normaleq.plots.axes.axis import SIZE
from normaleq.plots.fit.curve_drawing import draw_curve
from normaleq.plots.fit.model_curves import ModelCurve, point_count
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.fit.user_line import HANDLES, Handle, turning
from normaleq.plots.scatter.figure import Figure, digits_for
from normaleq.plots.transformed.bends import bend_values, bent
from normaleq.solving.fraction_algebra import Vector, dot


def _rows(layout: Layout, xs: Floats) -> Floats:
    """The rows of A at some values of the bottom axis."""
    terms = float_terms(layout.traced.design, {layout.variable.name: xs})
    return np.transpose(np.broadcast_arrays(*terms))


def _heights(layout: Layout, guess: Vector, offsets: Floats) -> Floats:
    """The guess at values of the bottom axis. Both are counted from their axes' origins."""
    xs, coefficients = offsets + float(layout.x.origin), np.array(list(map(number, guess)), float)
    responses = (_rows(layout, xs) * coefficients).sum(axis=1)
    return layout.heights(responses, {layout.variable.name: xs}) - float(layout.y.origin)


def _handle(figure: Figure, layout: Layout, guess: Vector, here: int, other: int) -> Handle | None:
    """The handle at one position, which leaves the fit at the other as it is."""
    x, y = figure.x, figure.y
    xs = np.array([float(x.value(here)), float(x.value(other))])
    responses = layout.responses(bend_values(y), {layout.variable.name: xs[:1]})
    rows = _rows(layout, xs)
    if not np.isfinite(rows).all():
        return None
    row, pivot = ([Fraction(entry) for entry in each] for each in rows.tolist())
    now = dot(guess, row)
    found = bent(responses - (number(now) or 0))
    if not (found and (steering := turning(guess, row, pivot, now, found.rate))):
        return None
    height = _heights(layout, guess, xs[:1] - float(x.quantity.origin))
    text = "undefined"
    if np.isfinite(height[0]):
        value = y.quantity.origin + Fraction(height[0])
        text = shown(value, digits_for(value, y.span))
    return {"x": here, "y": y.positions(height)[0], "text": text, "bend": found.bend, **steering}


def draw_user_curve(figure: Figure, layout: Layout, guess: Vector) -> list[Handle]:
    """Add the curve, lead the residuals to it, and return its handles."""
    x, points = figure.x, figure.places
    count = 2 if layout.is_straight else point_count(layout.analysis.design, layout.variable.name)
    xs = np.linspace(x.quantity.offset(x.low), x.quantity.offset(x.value(SIZE)), count)
    draw_curve(figure, "own", ModelCurve(xs, _heights(layout, guess, xs), xs * np.nan, xs * np.nan))
    figure.legend.append({"role": "own", "label": "your line"})
    ends = _heights(layout, guess, x.quantity.values[points])
    figure.details["fit"] = figure.y.positions(
        np.where(np.isnan(ends), layout.y.values[points], ends)
    )
    handles = (_handle(figure, layout, guess, *pair) for pair in (HANDLES, HANDLES[::-1]))
    return [handle for handle in handles if handle]
