"""A model's values along one predictor, with the others held."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.design.terms import Term
from normaleq.display.json_numbers import number
from normaleq.errors import InputError
from normaleq.formula.syntax import Node
from normaleq.plots.axes.quantities import LEVEL_WIDTH, Quantity
from normaleq.plots.axes.ticks import magnitude
from normaleq.solving.solution import Solution
from normaleq.stats.predict import predict_curve
from normaleq.table import GROUP_DIGITS, Categories, Column, Numbers

_SMOOTH, _WAVY = 97, 601
_GROUP = 10**GROUP_DIGITS

HeldValues = Mapping[str, str | Fraction]
"""A level for each factor that is held, and a value for each number."""


@dataclass(frozen=True)
class ModelCurve:
    """Points of a curve, `x` counted from its quantity's origin, and its bands' half-widths.

    A band that is not symmetric has two rows of them, below the curve and above it.
    """

    x: Floats
    y: Floats
    confidence: Floats
    prediction: Floats
    base: Fraction = Fraction(0)
    """What `y` is counted from."""

    def counted_from(self, origin: Fraction) -> "ModelCurve":
        """The same curve, with its heights counted from another origin."""
        return replace(self, y=self.y + (number(self.base - origin) or 0), base=origin)

    def edges(self, role: str) -> Floats:
        """The lower and the upper edge of the "confidence" band, or of the other."""
        half = self.confidence if role == "confidence" else self.prediction
        return np.asarray(self.y + np.array([[-1], [1]]) * half)


def number_column(column: Column, counts: Sequence[int], power: int) -> Column:
    """A column like another, with the values counts·10^power."""
    groups = range(len(str(max(map(abs, counts)))) // GROUP_DIGITS + 1)
    digits = [[abs(c) // _GROUP**g % _GROUP * (-1 if c < 0 else 1) for c in counts] for g in groups]
    numbers = Numbers(np.array(digits, np.int64), power)
    return replace(column, numbers=numbers, texts=lambda rows: [""] * len(rows))


def _factor_column(column: Column, levels: Sequence[str], codes: Sequence[int]) -> Column:
    categories = Categories(np.array(codes, np.int32), levels)
    return replace(column, categories=lambda: categories)


def _constant_column(column: Column, value: str | Fraction, count: int) -> Column:
    if isinstance(value, str):
        return _factor_column(column, [value], [0] * count)
    power = magnitude(value) - 40
    scaled = value / Fraction(10) ** power
    while scaled and scaled.numerator % 10 == 0:
        scaled, power = scaled / 10, power + 1
    return number_column(column, [round(scaled)] * count, power)


def _parts(design: Design, name: str) -> list[list[Node]]:
    """For each term, its parts that vary with a predictor."""
    return [[p for p in t.parts if isinstance(p, Node) and name in p.names()] for t in design.terms]


def is_straight(design: Design, name: str) -> bool:
    """Whether the model is a straight line along a predictor."""
    return all([p.kind for p in parts] in ([], ["name"]) for parts in _parts(design, name))


def point_count(design: Design, name: str) -> int:
    """How many points draw the model smoothly, or its bands."""
    parts = (part for term in (*design.terms, design.response) for part in term.nodes)
    nodes = (node for part in parts for node in part.walk() if name in node.names())
    return _WAVY if any(n.kind == "call" and n.text in ("sin", "cos") for n in nodes) else _SMOOTH


def evaluate(
    analysis: Analysis, solution: Solution, cells: dict[str, Column], held: HeldValues, count: int
) -> tuple[Floats, Floats, Floats]:
    """The model on some new rows, and the half-widths of its two bands."""
    design = analysis.design
    for name in design.model.predictors:
        if name not in cells:
            cells[name] = _constant_column(design.columns[name], held[name], count)
    try:
        found = predict_curve(design, solution, analysis.inference, cells, count)
    except InputError:  # Between the rows, a function such as sqrt(x^2 - 1) may have no value.
        nothing = np.full(count, np.nan)
        return nothing, nothing, nothing
    return found.estimate, found.confidence, found.prediction


def _straight(
    design: Design, solution: Solution, x: Quantity, ends: Floats, held: HeldValues
) -> ModelCurve:
    """The two ends of a line whose terms are bare columns, in a tenth of the time of a curve."""

    def entry(term: Term, given: HeldValues) -> Fraction:
        parts = (
            given[p.text] if isinstance(p, Node) else given[p.column] == p.level for p in term.parts
        )
        return math.prod((Fraction(part) for part in parts), start=Fraction(1))

    places = ({**held, x.name: x.origin + Fraction(end)} for end in ends.tolist())
    rows = [[entry(term, given) for term in design.terms] for given in places]
    left, right = map(solution.value, rows)
    rise = number(right - left) if all(map(solution.determines, rows)) else None
    unknown = np.full(2, np.nan)
    if rise is None or number(left) is None:
        return ModelCurve(ends, unknown, unknown, unknown)
    return ModelCurve(ends, np.array([0, rise]), unknown, unknown, left)


def even_steps(x: Quantity, ends: Floats, count: int) -> tuple[list[int], int]:
    """Evenly spaced values between two ends, as whole numbers and their power of ten."""
    low, high = (x.origin + Fraction(end) for end in ends.tolist())
    power = magnitude(high - low) - 7 if high > low else magnitude(low) - 40
    worth = Fraction(10) ** power
    first, last = math.ceil(low / worth), math.floor(high / worth)
    return [first + (last - first) * step // (count - 1) for step in range(count)], power


def along_numbers(
    analysis: Analysis,
    solution: Solution,
    x: Quantity,
    ends: Floats,
    count: int,
    held: HeldValues,
) -> ModelCurve:
    """The model at `count` evenly spaced values of a numeric predictor, between two ends."""
    design = analysis.design
    nodes = (part for term in design.terms for part in term.parts if isinstance(part, Node))
    if count == 2 and all(node.kind == "name" for node in nodes):
        return _straight(design, solution, x, ends, held)
    cells = {}
    if column := design.columns.get(x.name):
        cells[x.name] = number_column(column, *even_steps(x, ends, count))
    xs = np.linspace(ends[0], ends[1], count)
    return ModelCurve(xs, *evaluate(analysis, solution, cells, held, count))


def along_levels(
    analysis: Analysis, solution: Solution, x: Quantity, held: HeldValues
) -> ModelCurve:
    """The model at each level of a factor, as a short flat line with a gap after it."""
    count, cells = len(x.levels), {}
    if column := analysis.design.columns.get(x.name):
        cells[x.name] = _factor_column(column, x.levels, range(count))
    half_width = 0.7 * LEVEL_WIDTH
    xs = (np.arange(count)[:, np.newaxis] + np.array([-half_width, half_width, np.nan])).ravel()
    ys, confidence, prediction = np.repeat(evaluate(analysis, solution, cells, held, count), 3, 1)
    return ModelCurve(xs, ys, confidence, prediction)
