"""The report's predictions, also in the response's own units where the model transforms it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

import numpy as np

from normaleq.analysis import Analysis
from normaleq.choices import Notice
from normaleq.design.cell_values import float_cells
from normaleq.display.json_numbers import number
from normaleq.report.figures import NumberWriter
from normaleq.report.rows import json_floats
from normaleq.stats.inference import Interval
from normaleq.stats.original_units import inverse, undo_steps
from normaleq.stats.predict import Prediction, typed_cell


class OriginalUnits(TypedDict):
    """A prediction of log(y) or the like, taken back to the column y."""

    name: str
    estimate: float | None
    confidence: list[float] | None
    prediction: list[float] | None


class PredictionReport(TypedDict):
    """The model at typed values, with the intervals for the mean and for one new row."""

    values: dict[str, str]
    estimate: float | None
    estimate_exact: str | None
    confidence: Sequence[float | None] | None
    prediction: Sequence[float | None] | None
    original_units: OriginalUnits | None


def in_original_units(analysis: Analysis, prediction: Prediction) -> OriginalUnits | None:
    """None if the response is not transformed, or if the transformation cannot be undone."""
    design, steps = analysis.design, undo_steps(analysis.design)
    if not steps or prediction.estimate is None:
        return None
    others = {
        name: float_cells(typed_cell(design, name, text), np.zeros(1, np.int32))
        for name, text in prediction.values.items()
        if name in design.response.columns
    }

    def undone(*values: Fraction) -> list[float | None]:
        return json_floats(inverse(steps)(np.array(list(map(number, values)), float), others))

    (estimate,) = undone(prediction.estimate)

    def undone_interval(interval: Interval | None) -> list[float] | None:
        ends = [end for end in undone(*(interval or ())) if end is not None]
        holds = len(ends) == 2 and estimate is not None and min(ends) <= estimate <= max(ends)
        return sorted(ends) if holds else None

    return {
        "name": design.model.outcome or "",
        "estimate": estimate,
        "confidence": undone_interval(prediction.confidence),
        "prediction": undone_interval(prediction.prediction),
    }


def as_asked(analysis: Analysis, prediction: Prediction) -> OriginalUnits | None:
    """The prediction of y itself, for an equation such as y = 3 + kx whose response is not y."""
    return in_original_units(analysis, prediction) if analysis.design.model.equation else None


def prediction_report(
    analysis: Analysis, prediction: Prediction, write: NumberWriter
) -> PredictionReport:
    if asked := as_asked(analysis, prediction):
        return {
            "values": prediction.values,
            "estimate": asked["estimate"],
            "estimate_exact": None,
            "confidence": asked["confidence"],
            "prediction": asked["prediction"],
            "original_units": asked,
        }
    return {
        "values": prediction.values,
        "estimate": write(prediction.estimate),
        "estimate_exact": write.exact(prediction.estimate),
        "confidence": write.interval(prediction.confidence),
        "prediction": write.interval(prediction.prediction),
        "original_units": in_original_units(analysis, prediction),
    }


def about_units(analysis: Analysis) -> Notice | None:
    """What the predictions are of, where that is not a bare column."""
    design, steps = analysis.design, undo_steps(analysis.design)
    label, outcome = design.response.label, design.model.outcome
    median = "Undoing a curved transformation gives a median, not a mean."
    if design.model.response.bare().kind == "name":
        return None
    if not steps:
        text = f"Predictions are of {label}, which has no single way back to its columns."
    elif not design.model.equation:
        also = f"are also taken back to {outcome} where that has a value"
        text = f"Predictions are of {label}, and {also}. {median}"
    elif all(step.operation in ("less", "from", "over") for step in steps):
        return None
    else:
        text = f"Predictions are taken back from {label} to {outcome}. {median}"
    return Notice(code="transformed_response", text=text)
