"""A column of dates or times: its style, or the question to ask where it reads two ways."""

from collections import Counter
from dataclasses import replace

import numpy as np

from normaleq.choices import Choice, notice
from normaleq.display.wording import quoted
from normaleq.errors import InputError
from normaleq.reading.cells import Cells, Shapes
from normaleq.reading.options import DATE_ORDERS
from normaleq.reading.values.date_forms import DateForm, Family, date_form
from normaleq.reading.values.dates import DateStyle, Moments, calendar_of, measure, parse_moments
from normaleq.reading.values.questions import Draft, Source, typed_cells
from normaleq.table import BAD, GOOD, Column


def draft_dates(source: Source, counts: Counter[str], pieces: list[Shapes]) -> Draft | None:
    """None if most cells are no possible date, like the part number 40-17-22."""
    found = [(form, count) for shape, count in counts.items() if (form := date_form(shape))]
    families: Counter[Family] = Counter({"dated": 0})
    for form, count in found:
        families[form.family] += count * ("day_or_year" not in form.parts or form.mark != "-")
    style = DateStyle(max(families, key=families.__getitem__))
    forms = [form for form, _ in found if form.family == style.family]
    if style.family == "clock":
        column = _times(source, forms, pieces)
        return Draft("", lambda _: column)
    open_forms = [form for form in forms if "first" in form.parts]
    short = any(len(form.parts.get("year", ())) == 2 for form in open_forms)
    orders = [source.dates] if source.dates else list(DATE_ORDERS)[: 1 + bool(open_forms) + short]
    readings = {order: parse_moments(pieces, style._replace(order=order)) for order in orders}
    likely = _likely_orders(readings, all(form.mark == "." for form in open_forms))
    bad = np.count_nonzero(readings[likely[0]].states == BAD)
    if 2 * bad > len(source.cells) and len(likely) == 1 and not (source.type or source.dates):
        return None

    def finish(shown: set[str]) -> Column:
        settled = [order for order in likely if order in shown]
        order, *rivals = settled if len(settled) == 1 else likely
        chosen, moments = style._replace(order=order), readings[order]
        if style.family == "yearless":
            chosen = chosen._replace(start=_year_start(moments))
            moments = parse_moments(pieces, chosen)
        column = _column(source, forms, chosen, moments)
        if rivals:
            return replace(column, refusal=_ask_order(source, {o: readings[o] for o in likely}))
        return replace(column, settings=column.settings | ({"dates": order} if open_forms else {}))

    pieces = pieces if style.family == "yearless" else []  # Frees the digits of a long column.
    differ = any(not _same(readings[likely[0]], other) for other in readings.values())
    return Draft(likely[0] if len(likely) == 1 and differ else "", finish)


def _same(first: Moments, second: Moments) -> bool:
    return np.array_equal(first.states, second.states) and np.array_equal(
        first.seconds, second.seconds
    )


def _likely_orders(readings: dict[str, Moments], dotted: bool) -> list[str]:
    """The order that makes most cells dates, then any other that is a fair rival."""
    good = {order: moments.states == GOOD for order, moments in readings.items()}
    best = max(good, key=lambda order: np.count_nonzero(good[order]))

    def span(order: str) -> int:
        return int(np.ptp(readings[order].seconds[good[order]])) if good[order].any() else 0

    def is_rival(order: str) -> bool:
        gains, losses = (
            np.count_nonzero(good[a] > good[b]) for a, b in ((order, best), (best, order))
        )
        if _same(readings[order], readings[best]) or not good[order].any():
            return False
        if order == "ymd":  # The year comes last by custom, unless that scatters the dates.
            return not losses and span(order) < span(best)
        return bool(4 * gains > losses) or not (losses or dotted)

    return [best, *filter(is_rival, readings)]


def _ask_order(source: Source, readings: dict[str, Moments]) -> InputError:
    first, second, *_ = readings.values()
    differ = (first.seconds != second.seconds) & (first.states == GOOD)
    text = source.cell(differ)
    choices: list[Choice] = []
    for order, moments in readings.items():
        seconds, state = moments.seconds[differ.argmax()], moments.states[differ.argmax()]
        day = _day(int(seconds), with_year=text.count("/") != 1) if state == GOOD else "no date"
        label = f"{DATE_ORDERS[order].capitalize()}: {text} is {day}"
        choices.append({"label": label, "options": {"dates": order}})
    return source.ask(f"dates such as {quoted(text)} do not show which part comes first", choices)


def _day(seconds: int, with_year: bool) -> str:
    year, month, day = str(np.datetime64(seconds // 86_400, "D")).split("-")
    name = "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * int(month) - 3 : 3 * int(month)]
    return f"{int(day)} {name}" + f" {year}" * with_year


def _year_start(moments: Moments) -> tuple[int, int]:
    """Where dates without a year begin: in January, unless they run in order over New Year."""
    days = (moments.seconds[moments.states == GOOD] // 86_400).astype("M8[D]")
    months, start = days.astype("M8[M]").astype(np.int64) % 12, 0
    for run in (months, months[::-1]):
        steps = np.diff(run)
        if np.count_nonzero(steps < 0) == 1 and run[-1] < run[0] and steps.min() < -6:
            start = int(run[0])
    is_leap = np.datetime64("2000-02-29") in days
    return (2000 if is_leap else 2002) - (start > 1), start + 1


def _times(source: Source, forms: list[DateForm], pieces: list[Shapes]) -> Column:
    """Times alone. 25:30 may be hours and minutes, or minutes and seconds."""
    short = [form for form in forms if form.has_short_time]
    in_hours, in_minutes = DateStyle("clock"), DateStyle("clock", minutes_first=True)
    moments = parse_moments(pieces, in_hours)
    is_open = short and not source.type and not any(form.half or form.zoned for form in forms)
    if source.type == "m:ss" or (is_open and any("fraction" in form.parts for form in short)):
        return _column(source, forms, in_minutes, parse_moments(pieces, in_minutes))
    column = _column(source, forms, in_hours, moments)
    other = parse_moments(pieces, in_minutes) if is_open else moments
    if not (differ := (other.seconds != moments.seconds) & (moments.states == GOOD)).any():
        return column
    text, seconds = source.cell(differ), moments.seconds[differ]
    large, small = divmod(abs(int(seconds[0])) // 60, 60)
    choices = [
        source.as_type(f"{text} is {large} min {small} s", "m:ss"),
        source.as_type(f"{text} is {large} h {small} min", "h:mm"),
    ]
    tidy = not (seconds % 300).any() or all(len(form.parts["hour"]) == 2 for form in short)
    if tidy and short == forms and seconds.min() >= 0 and seconds.max() <= 86_400:
        said = f"In {quoted(source.name)}, cells such as {text} are read as times of day."
        return replace(column, notices=(notice("reading", said, choices[:1]),))
    return replace(column, refusal=source.ask(f"{quoted(text)} may be minutes or hours", choices))


def _column(source: Source, forms: list[DateForm], style: DateStyle, moments: Moments) -> Column:
    calendar = calendar_of(moments, style)
    since = {
        "clock": "00:00",
        "yearless": _day(calendar.origin, with_year=False),
        "dated": str(np.datetime64(calendar.origin // 86_400, "D")),
    }[style.family] + " UTC" * any(form.zoned for form in forms)
    unit = calendar.unit + f" since {since}" * (not style.minutes_first)
    assumed = {
        "a year of two digits is read as one from 1969 to 2068": any(
            len(form.parts.get("year", form.parts.get("day_or_year", ()))) == 2 for form in forms
        )
        and style.family == "dated",
        "times without a zone are read as UTC": len({form.zoned for form in forms}) > 1,
        f"the dates have no year, so all are put within twelve months, and February has "
        f"{29 if style.start[0] <= 2000 else 28} days": style.family == "yearless",
    }
    notices = [f"In {quoted(source.name)}, {note}." for note, holds in assumed.items() if holds]

    def build(cells: Cells, found: Moments) -> Column:
        def read(texts: list[str]) -> Column:
            others = typed_cells(texts)
            return build(others, parse_moments(others.pieces(), style))

        return Column(
            source.name,
            "date",
            found.states,
            cells.texts,
            read,
            measure(found, calendar),
            unit=unit,
            calendar=None if style.family == "yearless" or style.minutes_first else calendar,
            notices=tuple(notice("reading", text) for text in notices),
        )

    return build(source.cells, moments)
