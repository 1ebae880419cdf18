"""Results as CSV, in which text stays text when a spreadsheet opens it."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.matrix import BLANK_ROW, USED
from normaleq.export.number_text import cell_texts, float_texts
from normaleq.report.build import PageReport
from normaleq.report.predictions import OriginalUnits, PredictionReport
from normaleq.report.rows import reasons
from normaleq.table import BAD, Column, Rows

MARK = "\ufeff"
"""The byte order mark, without which Excel does not read UTF-8."""
_MEASURES = ("fitted", "residual", "leverage", "studentized", "cooks_distance")
# Some locales split a line at semicolons, whatever the quotes, so a cell may start after one.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])')
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_VALUE = re.compile(
    rf"true|false|#\S+|(?=.*\d)(?:[-+\d\s.,/:%()$€£]|(?<=\d)e|[ap]m|{_MONTH}(?![a-z]))+",
    re.IGNORECASE,
)
_LONGEST_VALUE = 40


def _quoted(text: str) -> str:
    text = _FORMULA.sub("'", text)
    return '"' + text.replace('"', '""') + '"' if text else ""


def text_cell(text: str) -> str:
    """An apostrophe keeps text from being run as a formula, or read as a number or a date."""
    is_value = _VALUE.fullmatch(text.strip()[:_LONGEST_VALUE])
    return _quoted("'" + text if is_value else text)


def _cell(value: object) -> str:
    return text_cell(value) if isinstance(value, str) else "" if value is None else repr(value)


def _csv(rows: Iterable[Iterable[object]]) -> str:
    return MARK + "".join(",".join(map(_cell, row)) + "\r\n" for row in rows)


def _distinct(names: Sequence[str], taken: Sequence[str]) -> list[str]:
    """A table's names, changed where they are also those of a result."""
    known, result = {*names, *taken}, []
    for name in names:
        longer = (name + " (data)" * count for count in itertools.count(1))
        result.append(next(n for n in longer if n not in known) if name in taken else name)
    return result


def coefficients(report: PageReport) -> str:
    """A line for each term."""
    keys = ("estimate", "estimate_exact", "std_error", "t", "p")
    rows = (
        [term["name"], *map(term.get, keys), *(term["interval"] or [None] * 2), term["vif"]]
        for term in report["terms"]
    )
    return _csv([["term", *keys, "lower", "upper", "vif"], *rows])


def summary(report: PageReport) -> str:
    """A line for each figure of the whole fit, and for each notice."""
    return _csv(
        [
            ("figure", "value"),
            *(
                (key, report.get(key))
                for key in ("model", "weights", "equation", "status", "level")
            ),
            ("rows_used", report["rows"]["used"]),
            ("rows_left_out", report["rows"]["left_out_count"]),
            *((f"parameter {name}", value) for name, value in report["parameters"].items()),
            *report["summary"].items(),
            *(("notice", n["text"]) for n in report["notices"] if n["code"] != "observations_cut"),
        ]
    )


def predictions(report: PageReport, values: Sequence[dict[str, float | str]]) -> str:
    """A line for each prediction at its `values`, and one more for its original units."""
    spans = ("confidence", "prediction")
    ends = [f"{span}_{end}" for span in spans for end in ("lower", "upper")]
    results = ["of", "estimate", "estimate_exact", *ends]

    def cells(each: PredictionReport | OriginalUnits) -> list[object]:
        return [
            each.get("name", report["response"]),
            each["estimate"],
            each.get("estimate_exact"),
            *(each["confidence"] or [None] * 2),
            *(each["prediction"] or [None] * 2),
        ]

    def forms(each: PredictionReport) -> list[PredictionReport | OriginalUnits]:
        """A model with = predicts in original units already."""
        original = each["original_units"]
        return [each] if not original else [original] if report["parameters"] else [each, original]

    rows = [
        [*at.values(), *cells(each)]
        for at, prediction in zip(values, report["predictions"], strict=True)
        for each in forms(prediction)
    ]
    return _csv([[*_distinct(list(values[0] if values else ()), results), *results], *rows])


def _written(texts: list[str], is_text: bool = True) -> list[str]:
    cells = {text: text_cell(text) if is_text else _quoted(text) for text in set(texts)}
    return list(map(cells.__getitem__, texts))


def _column(column: Column, rows: Rows) -> list[str]:
    if column.kind != "number" or column.refusal:
        return _written(column.texts(rows), column.kind != "date" or bool(column.refusal))
    cells, bad = cell_texts(column, rows), np.flatnonzero(column.states[rows] == BAD)
    for place, text in zip(bad.tolist(), column.texts(rows[bad]) if bad.size else (), strict=True):
        cells[place] = text_cell(text)
    return cells


def _measures(analysis: Analysis, rows: Rows) -> Iterator[list[str]]:
    design = analysis.design
    used = design.statuses[rows] == USED
    first = int(np.searchsorted(design.rows, rows[0]))
    for name in _MEASURES:
        values = np.full(len(rows), np.nan)
        values[used] = getattr(analysis.influence, name)[first : first + int(used.sum())]
        yield float_texts(values)
    why = np.full(len(rows), "", object)
    if not used.all():
        why[~used] = _written(reasons(design, rows[~used]))
    yield why.tolist()


def rows_head(analysis: Analysis) -> str:
    """The first line of the table of rows."""
    names, results = [c.name for c in analysis.design.table.columns], [*_MEASURES, "left_out"]
    return _csv([["row", *_distinct(names, ["row", *results]), *results]])


def rows_body(analysis: Analysis, rows: Rows) -> str:
    """Some consecutive rows of the table, each with its measures or why it was left out."""
    rows = rows[analysis.design.statuses[rows] != BLANK_ROW]
    if not rows.size:
        return ""
    pieces = [
        list(map(str, (rows + 1).tolist())),
        *(_column(column, rows) for column in analysis.design.table.columns),
        *_measures(analysis, rows),
    ]
    return "\r\n".join(map(",".join, zip(*pieces, strict=True))) + "\r\n"
