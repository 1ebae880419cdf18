"""The report's rows: those left out, with the reason, and those used."""

import binascii
from typing import Any

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.design.matrix import BAD_CELL, BLANK_ROW, EXCLUDED, MISSING_CELL, ZERO_WEIGHT, Design
from normaleq.table import BAD, MISSING, Rows

_CODES = {MISSING_CELL: "missing", BAD_CELL: "bad", EXCLUDED: "excluded", ZERO_WEIGHT: "weight"}
_LONGEST_QUOTE = 40


def rows_with(design: Design, status: int) -> Rows:
    """The rows that have one status."""
    return np.flatnonzero(design.statuses == status).astype(np.int32)


def reasons(design: Design, rows: Rows) -> list[str]:
    """Why each of some rows was left out."""
    statuses = design.statuses[rows]
    why = np.where(statuses == EXCLUDED, "excluded", "its weight is 0").astype(object)
    for column in reversed(list(design.columns.values())):
        states = column.states[rows]
        why[(statuses == MISSING_CELL) & (states == MISSING)] = f"{column.name} is missing"
        bad = np.flatnonzero((statuses == BAD_CELL) & (states == BAD))
        for place, text in zip(bad, column.texts(rows[bad]) if bad.size else [], strict=True):
            quoted = text.strip()[:_LONGEST_QUOTE] + "…" * (len(text.strip()) > _LONGEST_QUOTE)
            why[place] = f"{column.name} is “{quoted}”, which is not a {column.kind}"
    return list(why)


def row_summary(design: Design, most: int | None) -> dict[str, Any]:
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


def observations(analysis: Analysis) -> list[dict[str, Any]]:
    """The first rows used, each with its measures."""
    measures = _measures(analysis)
    rows = zip(*map(json_floats, measures.values()), strict=True)
    return [dict(zip(measures, row, strict=True), row=int(row[0])) for row in rows]


def packed_observations(analysis: Analysis) -> dict[str, str]:
    """The same as columns of little-endian floats in base 64, which is ten times as quick."""
    return {
        name: binascii.b2a_base64(values.astype("<f8").tobytes(), newline=False).decode()
        for name, values in _measures(analysis).items()
    }
