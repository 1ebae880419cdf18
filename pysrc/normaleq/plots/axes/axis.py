"""An axis turns values into positions, which run from 0 to SIZE across the frame."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple, TypedDict

import numpy as np

from normaleq.design.limbs import Floats
from normaleq.plots.axes.date_ticks import date_ticks
from normaleq.plots.axes.quantities import Quantity, extent
from normaleq.plots.axes.ticks import Tick, magnitude, number_ticks, round_step, titled
from normaleq.table import Calendar

SIZE = 10_000
_FAR = 100 * SIZE
"""Positions outside the frame are clipped at this distance."""
_NOISE = 1e-13
_MARGIN = Fraction(1, 16)


class _TickInputs(NamedTuple):
    """All of a quantity that its ticks depend on."""

    name: str
    unit: str
    levels: tuple[str, ...]
    calendar: Calendar | None
    is_whole: bool


AxisRange = tuple[str, str]
"""An axis's lowest value and its span, as exact fractions. The page only sends them back."""


class AxisDescription(TypedDict):
    """An axis as the page gets it.

    Each tick is a position and a label. Ticks that do not all fit are thinned about the one with
    the index `roundest`. With `levels`, the ticks name the levels of a factor.
    """

    title: str
    ticks: list[tuple[int, str]]
    roundest: int
    levels: bool
    range: AxisRange


def _position(value: Fraction, low: Fraction, span: Fraction) -> int:
    return max(-_FAR, min(_FAR, round((value - low) * SIZE / span)))


def _ticks(what: _TickInputs, low: Fraction, span: Fraction) -> tuple[str, list[Tick]]:
    if what.levels:
        return what.name, [Tick(Fraction(code), level) for code, level in enumerate(what.levels)]
    if what.calendar and (ticks := date_ticks(what.calendar, low, span)):
        return titled(what.name, f"fitted as {what.unit}"), ticks
    return number_ticks(what.name, what.unit, low, span, what.is_whole)


@lru_cache(maxsize=32)
def _describe(what: _TickInputs, low: Fraction, span: Fraction) -> AxisDescription:
    """Cached, since a drag asks for the same axes sixty times a second."""
    title, ticks = _ticks(what, low, span)
    return {
        "title": title,
        "ticks": [(_position(tick.value, low, span), tick.label) for tick in ticks],
        "roundest": max(range(len(ticks)), key=lambda i: ticks[i].roundness, default=0),
        "levels": bool(what.levels),
        "range": (str(low), str(span)),
    }


@dataclass(frozen=True)
class Axis:
    """The stretch of a quantity that the frame shows."""

    quantity: Quantity
    low: Fraction
    span: Fraction

    @cached_property
    def _map(self) -> tuple[float, float]:
        return self.quantity.offset(self.low), float(self.span / SIZE)

    def scaled(self, values: Floats) -> Floats:
        """Positions of values counted from the quantity's origin. NaN stays NaN."""
        start, step = self._map
        places = values - start
        places /= step
        return places

    def path(self, values: Floats) -> list[int | None]:
        """Positions rounded to whole numbers, with None for a gap."""
        places = np.minimum(np.maximum(self.scaled(values), -_FAR), _FAR)
        return [None if math.isnan(at) else round(at) for at in places.tolist()]

    def positions(self, values: Floats) -> list[int]:
        """Like `path`, but with 0 in place of a gap."""
        return [at or 0 for at in self.path(values)]

    def at(self, value: Fraction) -> int:
        """The position of one exact value."""
        return _position(value, self.low, self.span)

    def value(self, position: int) -> Fraction:
        """The value at a position."""
        return self.low + self.span * position / SIZE

    def describe(self) -> AxisDescription:
        """What the page needs to draw it, and to ask for it again."""
        what = self.quantity
        inputs = _TickInputs(what.name, what.unit, what.levels, what.calendar, what.is_whole)
        return _describe(inputs, self.low, self.span)


def _as_held(quantity: Quantity, held: AxisRange) -> Axis:
    return Axis(quantity, Fraction(held[0]), Fraction(held[1]))


def between(
    quantity: Quantity, low: Fraction, high: Fraction, held: AxisRange | None = None
) -> Axis:
    """An axis with round ends that takes in two values, and a little more."""
    if held:
        return _as_held(quantity, held)
    margin = (high - low) * _MARGIN
    if not margin:
        margin = 2 * Fraction(10) ** (0 if quantity.calendar else magnitude(low))
    digit, power = round_step(margin / 4)
    step = digit * Fraction(10) ** power
    start = math.floor((low - margin) / step) * step
    return Axis(quantity, start, math.ceil((high + margin) / step) * step - start)


def axis_for(quantity: Quantity, *others: Floats, held: AxisRange | None = None) -> Axis:
    """An axis that takes in all of a quantity's values, and some others."""
    if held:
        return _as_held(quantity, held)
    if quantity.levels:
        return Axis(quantity, Fraction(-1, 2), Fraction(len(quantity.levels)))
    ends = extent(np.concatenate([quantity.extent, *map(extent, others)]))
    low, high = ends.tolist() or (0.0, 0.0)
    if high - low <= _NOISE * abs(high) or high - low < 1e-304:
        low = high
    return between(
        quantity, quantity.origin + Fraction(low), quantity.origin + Fraction(high), held
    )
