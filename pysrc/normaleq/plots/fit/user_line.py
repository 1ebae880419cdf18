"""The line that the user places by hand, and how it compares with the best."""

from fractions import Fraction

from normaleq.display.decimals import shown
from normaleq.plots.axes.axis import SIZE
from normaleq.plots.fit.model_curves import is_straight
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.geometry.guess import Steering, describe_steering
from normaleq.plots.geometry.loss_surface import LossSurface
from normaleq.plots.scatter.figure import Figure, digits_for
from normaleq.solving.fraction_algebra import Vector, dot

_HANDLES = (SIZE // 8, SIZE - SIZE // 8)


class Handle(Steering):
    """A point by which the line is dragged up and down, and its height as `text`."""

    x: int
    y: int
    text: str


def user_line_surface(layout: Layout) -> LossSurface | None:
    """The SSE over the line's coefficients, or None unless the model is one straight line."""
    design = layout.analysis.design
    if layout.kind != "numbers" or design.levels or not is_straight(design, layout.x.name):
        return None
    if sum(bool(term.parts) for term in design.terms) != 1 or layout.analysis.solution.relations:
        return None
    return LossSurface(layout.analysis, tuple(range(len(design.terms))))


def draw_user_line(figure: Figure, surface: LossSurface, guess: Vector) -> list[Handle]:
    """Add the line, lead the residuals to it, and return its handles."""
    x, y = figure.x, figure.y

    def row(position: int) -> Vector:
        return [x.value(position) if term.parts else Fraction(1) for term in surface.terms]

    def height(position: int) -> Fraction:
        return dot(guess, row(position))

    figure.across("own", height(0), height(SIZE))
    figure.legend.append({"role": "own", "label": "your line"})
    handles: list[Handle] = []
    for here, other in (_HANDLES, _HANDLES[::-1]):
        pivot = row(other)
        turn = [pivot[1], -pivot[0]] if len(pivot) == 2 else [Fraction(1)]
        if lift := dot(turn, row(here)):
            rise = y.low - height(here)
            start = [c + t * rise / lift for c, t in zip(guess, turn, strict=True)]
            steering = describe_steering(start, [t * y.span / SIZE / lift for t in turn])
            text = shown(height(here), digits_for(height(here), y.span))
            handles.append({"x": here, "y": y.at(height(here)), "text": text, **steering})
    left, right = (y.quantity.offset(height(end)) for end in (0, SIZE))
    shares = x.scaled(x.quantity.values[figure.places]) / SIZE
    figure.details["fit"] = y.positions(left + shares * (right - left))
    return handles
