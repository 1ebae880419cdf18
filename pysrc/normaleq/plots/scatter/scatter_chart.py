"""A scatter plot as the page gets it. `Figure` collects these parts."""

from typing import TypedDict

from normaleq.plots.axes.axis import AxisDescription
from normaleq.plots.chart import Chart, Mark, Path
from normaleq.plots.scatter.density import DensityGrid


class Points(TypedDict):
    """The rows that are drawn one by one, numbered from 1, and their positions."""

    row: list[int]
    x: list[int]
    y: list[int]


class PointDetails(TypedDict, total=False):
    """For each point: the height at which its residual ends, the residual, and its group."""

    fit: list[int]
    residual: list[float | None]
    series: list[int]


class DetailedPoints(Points, PointDetails):
    """The points of the rows used."""


class Band(Mark):
    """The area between two curves."""

    x: Path
    low: Path
    high: Path


class PinnedMarks(TypedDict):
    """The fitted values of a pinned model that cannot be drawn as a line."""

    series: int
    x: Path
    y: Path


class PredictionMark(TypedDict):
    """A prediction, with the ends of its interval if shown. It has no `y` while it is hidden."""

    x: int
    y: int | None
    interval: Path
    label: str


class Depth(TypedDict):
    """A third axis, and the positions along it of each kind of mark.

    The `surface` is a grid of heights: a row for each of `rows` along this axis, with an entry for
    each of `columns` along the bottom one.
    """

    axis: AxisDescription
    points: list[int]
    excluded: list[int]
    predictions: list[int]
    surface: list[list[int]]
    rows: list[int]
    columns: list[int]


class Layers(TypedDict, total=False):
    """What only some plots have.

    `marked` asks for a mark at each fitted value, where no line is determined. A diagnostic plot
    has a `heading` and a `meaning`. `aspect` fixes the frame's width over its height.
    `residuals_of` names the response, where the upright axis shows it undone.
    """

    excluded: Points
    bands: list[Band]
    marks: list[PinnedMarks]
    marked: bool
    predictions: list[PredictionMark]
    heading: str
    meaning: str
    aspect: float
    residuals_of: str
    depth: Depth


class ScatterChart(Chart, Layers):
    """The rows as points, or as a density if there are many. `named` rows show their numbers."""

    points: DetailedPoints
    density: DensityGrid | None
    named: list[int]
