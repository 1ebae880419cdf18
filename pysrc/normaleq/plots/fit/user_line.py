"""The line that the user places by hand, and how it compares with the best."""

from fractions import Fraction

from normaleq.display.decimals import shown
from normaleq.plots.axes.axis import SIZE
from normaleq.plots.chart import Bend
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.geometry.guess import Steering, describe_steering
from normaleq.plots.scatter.figure import Figure, digits_for
from normaleq.solving.fraction_algebra import Vector, dot

HANDLES = (SIZE // 8, SIZE - SIZE // 8)


class Handle(Steering):
    """A point by which the line is dragged up and down, and its height as `text`.

    A position goes through the `bend`, unless that is empty, before it steers.
    """

    x: int
    y: int
    text: str
    bend: Bend


def offers_user_line(layout: Layout) -> bool:
    """Whether the model is one straight line, with a slope that the data determines."""
    design = layout.analysis.design
    if layout.kind != "numbers" or design.levels or not layout.is_line:
        return False
    slopes = sum(bool(term.parts) for term in design.terms)
    return slopes == 1 and not layout.analysis.solution.relations


def turning(
    guess: Vector, row: Vector, pivot: Vector, low: Fraction, rate: Fraction
) -> Steering | None:
    """The steering that makes the fit low + p·rate at one row of A, and keeps it at the pivot."""
    turn = [pivot[1], -pivot[0]] if len(pivot) == 2 else [Fraction(1)]
    if not (lift := dot(turn, row)):
        return None
    rise = low - dot(guess, row)
    start = [c + t * rise / lift for c, t in zip(guess, turn, strict=True)]
    return describe_steering(start, [t * rate / lift for t in turn])


def draw_user_line(figure: Figure, guess: Vector) -> list[Handle]:
    """Add the line, lead the residuals to it, and return its handles."""
    x, y, terms = figure.x, figure.y, figure.analysis.design.terms

    def row(position: int) -> Vector:
        return [x.value(position) if term.parts else Fraction(1) for term in terms]

    def height(position: int) -> Fraction:
        return dot(guess, row(position))

    figure.across("own", height(0), height(SIZE))
    figure.legend.append({"role": "own", "label": "your line"})
    handles: list[Handle] = []
    for here, other in (HANDLES, HANDLES[::-1]):
        if steering := turning(guess, row(here), row(other), y.low, y.span / SIZE):
            text = shown(height(here), digits_for(height(here), y.span))
            handles.append(
                {"x": here, "y": y.at(height(here)), "text": text, "bend": [], **steering}
            )
    left, right = (y.quantity.offset(height(end)) for end in (0, SIZE))
    shares = x.scaled(x.quantity.values[figure.places]) / SIZE
    figure.details["fit"] = y.positions(left + shares * (right - left))
    return handles
