"""The SSE over the coefficients: a parabola for one, and contours for two."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np

from normaleq.design.terms import Term
from normaleq.display.decimals import rounded, shown
from normaleq.plots.axes.axis import SIZE, Axis, AxisRange, between
from normaleq.plots.axes.quantities import Quantity
from normaleq.plots.axes.ticks import magnitude
from normaleq.plots.chart import Chart, LegendEntry
from normaleq.plots.geometry.guess import Steering, describe_steering
from normaleq.plots.geometry.loss_surface import LossSurface
from normaleq.solving.fraction_algebra import Matrix, Vector, dot, matrix_times, root

_PARABOLA_POINTS = 60
_CONTOURS = 7
_ENDLESS = 40 * SIZE
"""The half-length at which an ellipse looks like two parallel lines."""
_NARROW, _VERY_NARROW = 0.6, 0.9
"""Squared correlations of two coefficients."""
_ONE, _ZERO = Fraction(1), Fraction(0)


class Contour(TypedDict):
    """An ellipse of equal SSE: its short and long radii, and its label and where that goes."""

    radii: list[int]
    label: str
    at: list[int]


class LossChart(Chart):
    """The SSE over one or two coefficients, with the positions of the guess and the minimum.

    Contours lie about `centre`, with their short radii at `angle` degrees. `downhill` is the unit
    vector from the guess against the gradient.
    """

    guess: list[int]
    minimum: list[int] | None
    steering: Steering
    contours: list[Contour]
    downhill: list[float] | None
    centre: NotRequired[list[int]]
    angle: NotRequired[float]


def _name(term: Term) -> str:
    return f"Coefficient of {term.label}" if term.parts else "Intercept"


def _axis(name: str, centre: Fraction, half_width: Fraction, held: AxisRange | None) -> Axis:
    return between(Quantity(name, np.empty(0)), centre - half_width, centre + half_width, held)


def _chart(
    surface: LossSurface,
    title: str,
    x: Axis,
    y: Axis,
    guess: Vector,
    reveal: bool,
    guess_at: list[int],
    steering: Steering,
) -> LossChart:
    """What the parabola and the contours have in common, with nothing yet drawn."""
    least = surface.analysis.solution.sse
    summary = (
        f"At your coefficients the {surface.sse_name} is {shown(least + surface.excess(guess))}."
    )
    legend: list[LegendEntry] = [{"role": "guess", "label": "yours"}]
    if reveal and surface.flat_directions:
        summary += f" It is least, {shown(least)}, all along a flat floor with no lowest point."
        legend.append({"role": "fit", "label": "equally good"})
    elif reveal:
        summary += f" It is least, {shown(least)}, at {surface.labelled(surface.best)}."
        legend.append({"role": "minimum", "label": "minimum"})
    return {
        "title": title,
        "summary": summary,
        "x": x.describe(),
        "y": y.describe(),
        "legend": legend,
        "lines": [],
        "guess": guess_at,
        "minimum": None,
        "steering": steering,
        "contours": [],
        "downhill": None,
    }


def parabola(
    surface: LossSurface, guess: Vector, reveal: bool, held: Sequence[AxisRange | None]
) -> LossChart:
    """The SSE against one coefficient, with its tangent at the guess."""
    (best,), least, steepness = surface.best, surface.analysis.solution.sse, surface.shape[0][0]
    half_width = root(surface.depth / steepness) if steepness else max(abs(best), _ONE)
    x = _axis(_name(surface.terms[0]), best, half_width, held[0])
    y = between(
        Quantity(surface.sse_name, np.empty(0)), _ZERO, least + surface.depth * 5 / 4, held[1]
    )
    across = [SIZE * step // _PARABOLA_POINTS for step in range(_PARABOLA_POINTS + 1)]
    heights = [y.at(least + surface.excess([x.value(position)])) for position in across]
    height, (slope,), run = least + surface.excess(guess), surface.gradient(guess), x.span / 9
    tangent = [(x.at(guess[0] + d), y.at(height + slope * d)) for d in (-run, run)]
    steering = describe_steering([x.low], [x.span / SIZE], [_ZERO])
    title, guess_at = (
        f"The {surface.sse_name} against {x.quantity.name}",
        [x.at(guess[0]), y.at(height)],
    )
    chart = _chart(surface, title, x, y, guess, reveal, guess_at, steering)
    chart["lines"] = [
        {"role": "fit", "x": across, "y": heights},
        {"role": "tangent", "x": [at for at, _ in tangent], "y": [at for _, at in tangent]},
    ]
    chart["legend"].append({"role": "tangent", "label": "gradient"})
    if reveal and steepness:
        chart["minimum"] = [x.at(best), y.at(least)]
    return chart


def _squared_correlation(shape: Matrix) -> Fraction:
    (a, b), (_, d) = shape
    return b * b / (a * d) if b else _ZERO


def _half_widths(surface: LossSurface, shape: Matrix) -> Vector:
    """How far each coordinate goes while the SSE rises by no more than the surface's depth."""
    slack = 1 - _squared_correlation(shape) if not surface.flat_directions else _ONE
    return [
        root(surface.depth / shape[k][k] / slack)
        if shape[k][k]
        else max(abs(surface.best[k]), _ONE)
        for k in (0, 1)
    ]


def _ellipses(
    surface: LossSurface, shape: Matrix, centre: list[int]
) -> tuple[list[Contour], float]:
    """The contours of a quadratic form over positions, outermost first, and their angle."""
    corners = [
        [Fraction(x - centre[0]), Fraction(y - centre[1])] for x in (SIZE, 0) for y in (SIZE, 0)
    ]
    top, corner = max((dot(matrix_times(shape, c), c), c) for c in corners)
    if not top:
        return [], 0.0
    (a, b), (_, d) = ([entry / top for entry in row] for row in shape)
    steep = float(a + d) / 2 + math.hypot(float(a - d) / 2, b)
    gentle = float(a * d - b * b) / steep
    is_valley = not surface.flat_directions and _squared_correlation(shape) > _VERY_NARROW
    least = surface.analysis.solution.sse
    contours: list[Contour] = []
    for step in range(_CONTOURS):
        radius = Fraction(7, 8) * (
            Fraction(1, 2**step) if is_valley else 1 - Fraction(step, _CONTOURS)
        )
        rise = top * radius * radius
        digits = 2 + max(0, magnitude(least + rise) - magnitude(rise))
        level = Fraction(rounded(least + rise, digits))
        share = float((level - least) / top)
        long = math.sqrt(share / gentle) if gentle * _ENDLESS**2 > share else _ENDLESS
        at = [
            round(c + math.sqrt(share) * float(way)) for c, way in zip(centre, corner, strict=True)
        ]
        radii = [round(math.sqrt(share / steep)), round(long)]
        contours.append({"radii": radii, "label": shown(level, digits), "at": at})
    return contours, math.atan2(2 * b, a - d) / 2


class Shear(NamedTuple):
    """A change of coordinates that adds to each coefficient a multiple of the other."""

    multiples: Vector
    names: list[str]


def straightening(surface: LossSurface) -> Shear | None:
    """The shear that makes narrow contours round, or None if they are not narrow.

    It moves the intercept if there is one, since that then becomes the fit at the mean.
    """
    if surface.flat_directions or _squared_correlation(surface.shape) <= _NARROW:
        return None
    k = 1 if surface.terms[0].parts else 0
    moved, other = surface.terms[k], surface.terms[1 - k]
    multiples, names = [_ZERO, _ZERO], list(map(_name, surface.terms))
    multiples[k] = by = surface.shape[0][1] / surface.shape[k][k]
    if not moved.parts and len(surface.analysis.design.terms) == 2:
        names[k] = f"Fit at the mean of {other.label}"
    else:
        names[k] = f"{moved.label} {'+' if by > 0 else '−'} {shown(abs(by), 3)} × {other.label}"
    return Shear(multiples, names)


def contours(
    surface: LossSurface,
    guess: Vector,
    reveal: bool,
    held: Sequence[AxisRange | None],
    shear: Shear | None = None,
) -> LossChart:
    """The SSE over two coefficients, and the way down from the guess."""
    (p, q), names = shear or Shear([_ZERO, _ZERO], list(map(_name, surface.terms)))
    # How the coefficients change along each axis.
    ways = [[_ONE, -q], [-p, _ONE]]
    shape = [[dot(u, matrix_times(surface.shape, v)) for v in ways] for u in ways]
    best, mine = ([a + p * b, b + q * a] for a, b in (surface.best, guess))
    x, y = map(_axis, names, best, _half_widths(surface, shape), held)
    title = f"Contours of the {surface.sse_name} over {names[0]} and {names[1]}"
    units, centre = [x.span / SIZE, y.span / SIZE], [x.at(best[0]), y.at(best[1])]
    steps = ([unit * each for each in way] for unit, way in zip(units, ways, strict=True))
    steering = describe_steering([x.low - p * y.low, y.low - q * x.low], *steps)
    chart = _chart(surface, title, x, y, guess, reveal, [x.at(mine[0]), y.at(mine[1])], steering)
    drawn = [[shape[i][j] * units[i] * units[j] for j in (0, 1)] for i in (0, 1)]
    chart["contours"], angle = _ellipses(surface, drawn, centre)
    away = [(m - b) / unit for m, b, unit in zip(mine, best, units, strict=True)]
    slope = matrix_times(drawn, away)
    if size := root(dot(slope, slope)):
        chart["downhill"] = [float(-each / size) for each in slope]
        chart["legend"].append({"role": "downhill", "label": "−gradient"})
    if reveal and len(surface.flat_directions) == 1:
        run, rise = round(-SIZE * math.sin(angle)), round(SIZE * math.cos(angle))
        xs, ys = ([c - way, c + way] for c, way in zip(centre, (run, rise), strict=True))
        chart["lines"] = [{"role": "fit", "x": xs, "y": ys}]
    elif reveal and not surface.flat_directions:
        chart["minimum"] = centre
    return {**chart, "centre": centre, "angle": math.degrees(angle)}
