"""Dates and times to numbers: so many days, hours, minutes or seconds since an origin."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.cells import Shapes
from normaleq.reading.values.date_forms import DateForm, Family, date_form
from normaleq.reading.values.numbers import POWERS, States, narrow, settle, state_without_value
from normaleq.table import BAD, GOOD, GROUP_DIGITS, Calendar, Mask, Numbers

Longs = NDArray[np.int64]

DAY = 86_400
_NOTHING = DateForm({})


class DateStyle(NamedTuple):
    """How a column writes its dates or times."""

    family: Family
    order: str = "dmy"
    minutes_first: bool = False
    """Whether 25:30 is minutes and seconds."""
    start: tuple[int, int] = (2000, 1)
    """The year and month from which dates without a year are counted."""


class Moments(NamedTuple):
    """Cells as seconds and nanoseconds since 1970, or since midnight for times alone."""

    states: States
    seconds: Longs
    nanoseconds: NDArray[np.int32]


def parse_moments(pieces: Iterable[Shapes], style: DateStyle) -> Moments:
    """Read every cell in one style."""
    parts = [_parse_piece(piece, style) for piece in pieces]
    return Moments(*(np.concatenate(part) for part in zip(*parts, strict=True)))


def _styled_form(shape: str, style: DateStyle) -> DateForm:
    form = date_form(shape) or _NOTHING
    parts = dict(form.parts)
    if "day_or_year" in parts:
        parts["day" if style.family == "yearless" else "year"] = parts.pop("day_or_year")
    if style.order == "ymd" and "first" in parts and len(parts.get("year", ())) == 2:
        parts |= {"day": parts["year"], "month": parts.pop("second"), "year": parts.pop("first")}
    if style.minutes_first and form.has_short_time:
        parts |= {"seconds": parts["minute"], "minute": parts["hour"], "hour": ()}
    form = form._replace(parts=parts)
    usable = form.family == style.family and ("seconds" in parts or "fraction" not in parts)
    return form if usable else _NOTHING


def _parse_piece(piece: Shapes, style: DateStyle) -> Moments:
    forms = [_styled_form(shape, style) for shape in piece.shapes]
    kinds = [
        GOOD if form.parts else state_without_value(shape)
        for form, shape in zip(forms, piece.shapes, strict=True)
    ]
    states = piece.spread(kinds, np.uint8)
    seconds = np.zeros(len(states), np.int64)
    valid = np.ones(len(states), np.bool_)
    nanoseconds = np.zeros(len(states), np.int32)
    if style.family != "clock":
        seconds += _days(piece, forms, style, valid) * DAY
    if any("hour" in form.parts for form in forms):
        seconds += _time_of_day(piece, forms, style, valid)
        lengths = [len(form.parts.get("fraction", ())) for form in forms]
        if any(lengths):
            weights = piece.spread([10 ** (9 - length) for length in lengths], np.int64)
            nanoseconds[:] = _part(piece, forms, "fraction") * weights
    if any(form.negative for form in forms):
        signs = piece.spread([-1 if form.negative else 1 for form in forms], np.int64)
        carried, nanoseconds[:] = np.divmod(nanoseconds * signs, 10**9)
        seconds = seconds * signs + carried
    states[~valid & (states == GOOD)] = BAD
    return Moments(states, seconds, nanoseconds)


def _part(piece: Shapes, forms: list[DateForm], name: str) -> Longs:
    return piece.field([form.parts.get(name, ()) for form in forms])


def _days(piece: Shapes, forms: list[DateForm], style: DateStyle, valid: Mask) -> Longs:
    year, month, day = (_part(piece, forms, name) for name in ("year", "month", "day"))
    short = [len(form.parts.get("year", ())) == 2 for form in forms]
    if any(short):
        year += piece.spread(short, np.int64) * np.where(year < 69, 2000, 1900)
    month += piece.spread([form.month for form in forms], np.int64)
    day += piece.spread([not {"day", "first"} & set(form.parts) for form in forms], np.int64)
    if any("quarter" in form.parts for form in forms):
        month += np.maximum(3 * _part(piece, forms, "quarter") - 2, 0)
    if any("first" in form.parts for form in forms):
        first, second = _part(piece, forms, "first"), _part(piece, forms, "second")
        day += second if style.order == "mdy" else first
        month += first if style.order == "mdy" else second
    if style.family == "yearless":
        year += style.start[0] + (month < style.start[1])
    months = year * 12 + month - (1970 * 12 + 1)
    low, high = int(months.min(initial=0)), int(months.max(initial=0))
    firsts = np.arange(low, high + 2, dtype=np.int64).view("M8[M]").astype("M8[D]").view(np.int64)
    index = (months - low).astype(np.intp)
    days: Longs = firsts[index] + day - 1
    valid &= (year > 0) & (month >= 1) & (month <= 12) & (day >= 1) & (days < firsts[index + 1])
    return days


def _time_of_day(piece: Shapes, forms: list[DateForm], style: DateStyle, valid: Mask) -> Longs:
    hour, minute, second = (_part(piece, forms, name) for name in ("hour", "minute", "seconds"))
    valid &= ((hour <= 24) | (style.family == "clock")) & (second <= 60)
    valid &= (minute < 60) | (style.minutes_first & (hour == 0))
    if any(form.half for form in forms):
        half = piece.spread([{"": -1, "a": 0, "p": 12}[form.half] for form in forms], np.int64)
        valid &= (half < 0) | (hour <= 12)
        hour = np.where(half < 0, hour, hour % 12 + half)
    minute += 60 * hour
    if any(form.zoned for form in forms):
        offset = 60 * _part(piece, forms, "zone_hour") + _part(piece, forms, "zone_minute")
        minute -= offset * piece.spread([form.east for form in forms], np.int64)
        minute -= piece.spread([60 * form.zone_hours for form in forms], np.int64)
    return 60 * minute + second


def calendar_of(moments: Moments, style: DateStyle) -> Calendar:
    """Count from the first day's midnight, in the largest unit that leaves whole numbers."""
    seconds, clock = moments.seconds[moments.states == GOOD], style.family == "clock"
    origin = 0 if clock or not len(seconds) else int(seconds.min()) // DAY * DAY
    steps = [60, 1] if clock else [DAY, 3_600, 60, 1]
    fine = moments.nanoseconds.any() or style.minutes_first
    step = 1 if fine else next(step for step in steps if not (seconds % step).any())
    return Calendar(origin, step, clock)


def measure(moments: Moments, scale: Calendar) -> Numbers:
    """The moments on a scale, exactly."""
    good = moments.states == GOOD
    seconds = (moments.seconds - scale.origin) * good
    nanoseconds = moments.nanoseconds * good
    if not nanoseconds.any():
        if not (seconds % scale.step).any():
            return Numbers(narrow((seconds // scale.step)[np.newaxis]), 0)
        return Numbers(seconds[np.newaxis], 0, np.full(len(good), scale.step, np.int64), 1)
    places = next(places for places in (3, 6, 9) if not (nanoseconds % 10 ** (9 - places)).any())
    fraction = nanoseconds // 10 ** (9 - places)
    behind = (seconds < 0) & (fraction > 0)
    sign = np.where(seconds < 0, -1, 1)
    high, low = np.divmod(np.abs(seconds + behind), POWERS[GROUP_DIGITS - places])
    low = low * 10**places + np.where(behind, 10**places - fraction, fraction)
    divisors = None if scale.step == 1 else np.full(len(good), scale.step, np.int64)
    settled = settle(Numbers(np.stack([low, high]) * sign, -places, divisors), moments.states)
    return Numbers(settled.digits, settled.exponents, divisors, 1)  # A clock's digits are exact.
