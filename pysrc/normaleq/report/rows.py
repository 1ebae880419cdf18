"""The report's rows: those left out, with the reason, and those used."""

import binascii
from typing import Literal, TypedDict

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.design.matrix import (
    BAD_CELL,
    BLANK_ROW,
    EXCLUDED,
    MISSING_CELL,
    SUMMARY_ROW,
    ZERO_WEIGHT,
    Design,
)
from normaleq.table import BAD, MISSING, Rows

LeftOutCode = Literal["missing", "bad", "excluded", "summary", "weight"]
_CODES: dict[int, LeftOutCode] = {
    MISSING_CELL: "missing",
    BAD_CELL: "bad",
    EXCLUDED: "excluded",
    SUMMARY_ROW: "summary",
    ZERO_WEIGHT: "weight",
}
_LONGEST_QUOTE = 40


class LeftOutRow(TypedDict):
    """A row that is not in the fit, numbered from 1."""

    row: int
    reason: str
    code: LeftOutCode


class RowSummary(TypedDict):
    """How many rows the fit uses, and which it does not."""

    used: int
    left_out_count: int
    left_out: list[LeftOutRow]


class Observation(TypedDict):
    """The measures of one row used."""

    row: int
    fitted: float | None
    residual: float | None
    leverage: float | None
    studentized: float | None
    cooks_distance: float | None


def rows_with(design: Design, status: int) -> Rows:
    """The rows that have one status."""
    return np.flatnonzero(design.statuses == status).astype(np.int32)


def reasons(design: Design, rows: Rows) -> list[str]:
    """Why each of some rows was left out."""
    statuses = design.statuses[rows]
    why = np.where(statuses == EXCLUDED, "excluded", "its weight is 0").astype(object)
    for place in np.flatnonzero(statuses == SUMMARY_ROW):
        why[place] = design.table.excluded[int(rows[place])]
    for column in reversed(list(design.columns.values())):
        states = column.states[rows]
        why[(statuses == MISSING_CELL) & (states == MISSING)] = f"{column.name} is missing"
        bad = np.flatnonzero((statuses == BAD_CELL) & (states == BAD))
        for place, text in zip(bad, column.texts(rows[bad]) if bad.size else [], strict=True):
            quoted = text.strip()[:_LONGEST_QUOTE] + "…" * (len(text.strip()) > _LONGEST_QUOTE)
            why[place] = f"{column.name} is “{quoted}”, which is not a {column.kind}"
    return list(why)


def row_summary(design: Design, most: int | None) -> RowSummary:
    """The count of rows used, and the rows left out, up to `most` of them."""
    rows = np.flatnonzero(design.statuses > BLANK_ROW).astype(np.int32)
    some = rows[:most]
    why = reasons(design, some) if some.size else []
    return {
        "used": len(design.rows),
        "left_out_count": len(rows),
        "left_out": [
            {"row": row + 1, "reason": reason, "code": _CODES[status]}
            for row, reason, status in zip(
                some.tolist(), why, design.statuses[some].tolist(), strict=True
            )
        ],
    }


def json_floats(values: Floats) -> list[float | None]:
    """Floats as JSON numbers, with None for what is not finite."""
    finite = np.isfinite(values)
    listed: list[float | None] = (
        values if finite.all() else np.where(finite, values, np.array(None))
    ).tolist()
    return listed


def _measures(analysis: Analysis) -> dict[str, Floats]:
    each = analysis.influence
    columns = {
        "row": analysis.design.rows[: limits.LISTED_ROWS].astype(np.float64) + 1,
        "fitted": each.fitted,
        "residual": each.residual,
        "leverage": each.leverage,
        "studentized": each.studentized,
        "cooks_distance": each.cooks_distance,
    }
    return {name: values[: limits.LISTED_ROWS] for name, values in columns.items()}


def observations(analysis: Analysis) -> list[Observation]:
    """The first rows used, each with its measures."""
    each = {name: json_floats(values) for name, values in _measures(analysis).items()}
    return [
        {
            "row": row + 1,
            "fitted": each["fitted"][i],
            "residual": each["residual"][i],
            "leverage": each["leverage"][i],
            "studentized": each["studentized"][i],
            "cooks_distance": each["cooks_distance"][i],
        }
        for i, row in enumerate(analysis.design.rows[: limits.LISTED_ROWS].tolist())
    ]


def packed_observations(analysis: Analysis) -> dict[str, str]:
    """Each key of `Observation` with its column, as little-endian floats in base 64.

    The page gets these in place of `observations`, since they are ten times as quick to send.
    """
    return {
        name: binascii.b2a_base64(values.astype("<f8").tobytes(), newline=False).decode()
        for name, values in _measures(analysis).items()
    }
