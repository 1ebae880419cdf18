"""The SSE over the coefficients: a parabola for one, and contours for two."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from normaleq.design.terms import Term
from normaleq.display.decimals import rounded, shown
from normaleq.plots.axes.axis import SIZE, Axis, Held, between
from normaleq.plots.axes.quantities import Quantity
from normaleq.plots.axes.ticks import magnitude
from normaleq.plots.geometry.guess import describe_steering
from normaleq.plots.geometry.loss_surface import LossSurface
from normaleq.solving.fraction_algebra import Matrix, Vector, dot, matrix_times, root
from normaleq.views.context import Data

_PARABOLA_POINTS = 60
_CONTOURS = 7
_ENDLESS = 40 * SIZE
"""The half-length at which an ellipse looks like two parallel lines."""
_NARROW, _VERY_NARROW = 0.6, 0.9
"""Squared correlations of two coefficients."""
_ONE, _NONE = Fraction(1), Fraction(0)


def _name(term: Term) -> str:
    return f"Coefficient of {term.label}" if term.parts else "Intercept"


def _axis(name: str, centre: Fraction, half_width: Fraction, held: Held) -> Axis:
    return between(Quantity(name, np.empty(0)), centre - half_width, centre + half_width, held)


def _chart(surface: LossSurface, title: str, x: Axis, y: Axis, guess: Vector, reveal: bool) -> Data:
    least = surface.analysis.solution.sse
    summary = f"At your coefficients the SSE is {shown(least + surface.excess(guess))}."
    legend = [{"role": "guess", "label": "yours"}]
    if reveal and surface.flat_directions:
        summary += f" It is least, {shown(least)}, all along a flat floor with no lowest point."
        legend.append({"role": "fit", "label": "equally good"})
    elif reveal:
        summary += f" It is least, {shown(least)}, at ({', '.join(map(shown, surface.best))})."
        legend.append({"role": "minimum", "label": "minimum"})
    chart = {"title": title, "summary": summary, "x": x.describe(), "y": y.describe()}
    return chart | {"legend": legend, "lines": [], "contours": [], "minimum": None, "way": None}


def parabola(surface: LossSurface, guess: Vector, reveal: bool, held: Sequence[Held]) -> Data:
    """The SSE against one coefficient, with its tangent at the guess."""
    (best,), least, steepness = surface.best, surface.analysis.solution.sse, surface.shape[0][0]
    half_width = root(surface.depth / steepness) if steepness else max(abs(best), _ONE)
    x = _axis(_name(surface.terms[0]), best, half_width, held[0])
    y = between(Quantity("SSE", np.empty(0)), _NONE, least + surface.depth * 5 / 4, held[1])
    chart = _chart(surface, f"SSE against {x.quantity.name}", x, y, guess, reveal)
    across = [SIZE * step // _PARABOLA_POINTS for step in range(_PARABOLA_POINTS + 1)]
    heights = [y.at(least + surface.excess([x.value(position)])) for position in across]
    height, (slope,), run = least + surface.excess(guess), surface.gradient(guess), x.span / 9
    tangent = [(x.at(guess[0] + d), y.at(height + slope * d)) for d in (-run, run)]
    chart["lines"] = [
        {"role": "fit", "x": across, "y": heights},
        {"role": "tangent", "x": [at for at, _ in tangent], "y": [at for _, at in tangent]},
    ]
    chart["legend"].append({"role": "tangent", "label": "gradient"})
    if reveal and steepness:
        chart["minimum"] = [x.at(best), y.at(least)]
    steering = describe_steering([x.low], [x.span / SIZE], [_NONE])
    return chart | {"guess": [x.at(guess[0]), y.at(height)], "steering": steering}


def _sheared(shape: Matrix, shear: Fraction) -> Matrix:
    """The shape in the coordinates c₁ and c₂ + shear·c₁."""
    (a, b), (_, d) = shape
    return [[a - 2 * b * shear + d * shear * shear, b - d * shear], [b - d * shear, d]]


def _correlation(shape: Matrix) -> Fraction:
    """Squared."""
    (a, b), (_, d) = shape
    return b * b / (a * d) if b else _NONE


def _reaches(surface: LossSurface, shape: Matrix) -> Vector:
    """How far each coordinate goes while the SSE rises by no more than the surface's depth."""
    slack = 1 - _correlation(shape) if not surface.flat_directions else _ONE
    return [
        root(surface.depth / shape[k][k] / slack)
        if shape[k][k]
        else max(abs(surface.best[k]), _ONE)
        for k in (0, 1)
    ]


def _ellipses(surface: LossSurface, shape: Matrix, centre: list[int]) -> tuple[list[Data], float]:
    """Contours of a shape in positions, outermost first, and the angle of their short axes."""
    corners = [
        [Fraction(x - centre[0]), Fraction(y - centre[1])] for x in (SIZE, 0) for y in (SIZE, 0)
    ]
    top, corner = max((dot(matrix_times(shape, c), c), c) for c in corners)
    if not top:
        return [], 0.0
    (a, b), (_, d) = ([entry / top for entry in row] for row in shape)
    steep = float(a + d) / 2 + math.hypot(float(a - d) / 2, b)
    gentle = float(a * d - b * b) / steep
    is_valley = not surface.flat_directions and _correlation(shape) > _VERY_NARROW
    least, contours = surface.analysis.solution.sse, []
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


def straightening(surface: LossSurface) -> tuple[Fraction, str] | None:
    """For a narrow valley, the shear that makes it a round bowl, and the new upright's name."""
    if surface.flat_directions or _correlation(surface.shape) <= _NARROW:
        return None
    shear, (first, second) = surface.shape[0][1] / surface.shape[1][1], surface.terms
    if not second.parts and len(surface.analysis.design.terms) == 2:
        return shear, f"Fit at the mean of {first.label}"
    return (
        shear,
        f"{second.label} {'+' if shear > 0 else '−'} {shown(abs(shear), 3)} × {first.label}",
    )


def contours(
    surface: LossSurface,
    guess: Vector,
    reveal: bool,
    held: Sequence[Held],
    upright: tuple[Fraction, str] | None = None,
) -> Data:
    """The SSE over two coefficients, and the way down from the guess."""
    shear, name = upright or (_NONE, _name(surface.terms[1]))
    shape = _sheared(surface.shape, shear)
    best, mine = ([first, second + shear * first] for first, second in (surface.best, guess))
    x, y = map(_axis, (_name(surface.terms[0]), name), best, _reaches(surface, shape), held)
    title = f"Contours of the SSE over {x.quantity.name} and {name}"
    chart = _chart(surface, title, x, y, guess, reveal)
    units, centre = [x.span / SIZE, y.span / SIZE], [x.at(best[0]), y.at(best[1])]
    drawn = [[shape[i][j] * units[i] * units[j] for j in (0, 1)] for i in (0, 1)]
    chart["contours"], angle = _ellipses(surface, drawn, centre)
    away = [(m - b) / unit for m, b, unit in zip(mine, best, units, strict=True)]
    slope = matrix_times(drawn, away)
    if size := root(dot(slope, slope)):
        chart["way"] = [float(-each / size) for each in slope]
        chart["legend"].append({"role": "downhill", "label": "−gradient"})
    if reveal and len(surface.flat_directions) == 1:
        run, rise = round(-SIZE * math.sin(angle)), round(SIZE * math.cos(angle))
        xs, ys = ([c - way, c + way] for c, way in zip(centre, (run, rise), strict=True))
        chart["lines"] = [{"role": "fit", "x": xs, "y": ys}]
    elif reveal and not surface.flat_directions:
        chart["minimum"] = centre
    steering = describe_steering(
        [x.low, y.low - shear * x.low], [units[0], -shear * units[0]], [_NONE, units[1]]
    )
    place = {"centre": centre, "angle": math.degrees(angle)}
    return chart | place | {"guess": [x.at(mine[0]), y.at(mine[1])], "steering": steering}
