"""Calendar ticks for a column of dates or times."""

import math
from fractions import Fraction

import numpy as np

from normaleq.plots.axes.ticks import Tick, trailing_zeros
from normaleq.table import Calendar

_LENGTHS = {"s": 1, "m": 60, "h": 3_600, "D": 86_400, "M": 2_629_746, "Y": 31_556_952}
_STEPS = {
    "s": (1, 2, 5, 15, 30),
    "m": (1, 2, 5, 15, 30),
    "h": (1, 2, 3, 6, 12),
    "D": (1, 2, 7, 14),
    "M": (1, 2, 3, 6),
    "Y": (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000),
}
_MOST_TICKS = 8
_EPOCH_YEAR = 1970


def _clock(seconds: int, unit: str) -> str:
    hours, rest = divmod(abs(seconds), 3_600)
    return f"{'−' * (seconds < 0)}{hours:02}:{rest // 60:02}" + f":{rest % 60:02}" * (unit == "s")


def _roundness(moment: np.datetime64) -> float:
    """How many of these start at a moment: a minute, hour, day, month, year, decade and so on."""
    starts = [bool(moment == moment.astype(f"M8[{name}]")) for name in "mhDMY"]
    year = int(moment.astype("M8[Y]").astype(np.int64)) + _EPOCH_YEAR
    return sum(starts) + (trailing_zeros(year) if all(starts) else 0)


def date_ticks(calendar: Calendar, low: Fraction, span: Fraction) -> list[Tick]:
    """Whole years, months, days or times of day; none where the span suits none of them."""
    origin, worth, is_clock = calendar
    start, end = math.ceil(origin + low * worth), math.floor(origin + (low + span) * worth)
    choices = [
        (name, count)
        for name in ("smh" if is_clock else _STEPS)
        for count in _STEPS[name]
        if max(worth, (end - start) / _MOST_TICKS) <= count * _LENGTHS[name]
    ]
    if not choices or end - start < 2 or max(abs(start), abs(end)) > 10**12:
        return []
    name, count = choices[0]
    first, last = np.array([start, end], "M8[s]").astype(f"M8[{name}]").astype(np.int64).tolist()
    first -= (first + _EPOCH_YEAR * (name == "Y")) % count
    moments = np.arange(first, last + 1, count, dtype=np.int64).astype(f"M8[{name}]")
    ticks = []
    for moment, second in zip(moments, moments.astype("M8[s]").astype(np.int64), strict=True):
        label = str(moment).partition("T")[0]
        if is_clock or second % _LENGTHS["D"]:
            label = _clock(int(second if is_clock else second % _LENGTHS["D"]), name)
        if second >= start:
            ticks.append(Tick(Fraction(int(second) - origin, worth), label, _roundness(moment)))
    return ticks
